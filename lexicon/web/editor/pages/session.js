// The page's copy of the draft, kept in step with the server's, which is on disk by the time that it answers.

import { connect, inTurn } from "../js/parts/server.js";
import { toast } from "../js/parts/toast.js";
import { Board, placesOf } from "./board.js";

const POLL = 700; // ms between looks for another tab's changes
export const { ask, tell, request } = connect(
  "The editor has stopped. Run wordquarry edit again: the draft is kept.",
);

/** Runs `act`, one at a time. Calls that come meanwhile are merged into one more. */
function whenFree(act) {
  let [running, again] = [false, false];
  return async function run() {
    again = running;
    if (running) return;
    running = true;
    await act().catch(() => {}); // the grid has moved on, or the poll will report that the server is gone
    running = false;
    if (again) run();
  };
}

/** Its events are "draft" (a new one), "cursor", "advice" and "status". */
export class Session extends EventTarget {
  board = new Board();
  slot = null; // the words and clues for the entry whose `key` it has
  counts = new Map(); // of the words that each unfinished entry can take, by its key
  forced = new Map();
  findings = { faults: [], notes: [] };
  trouble = "";
  #waiting = 0;
  #inTurn = inTurn();

  async start() {
    this.#show(await ask("draft"));
    setInterval(
      whenFree(() => this.#poll()),
      POLL,
    );
  }

  on(events, listener) {
    for (const name of events.split(" ")) this.addEventListener(name, listener);
  }

  #emit(name) {
    this.dispatchEvent(new Event(name));
  }

  #show(view) {
    this.view = view;
    this.board.load(view);
    this.#emit("draft");
    this.#askSlot();
    this.#askOutlook();
    this.#askFindings();
  }

  async #poll() {
    if (this.#waiting) return;
    const known = this.view;
    const found = await ask("draft", { revision: known.revision }).catch((error) => ({ error }));
    if (this.#waiting || this.view !== known) return;
    const trouble = found.error?.message ?? "";
    if (found.puzzle) this.#show(found);
    if (trouble === this.trouble && Boolean(found.busy) === this.view.busy) return;
    [this.trouble, this.view.busy] = [trouble, Boolean(found.busy)];
    this.#emit("status");
  }

  #askSlot = whenFree(async () => {
    const { entry } = this.board;
    if (!entry || this.#waiting) return;
    this.slot = { ...(await ask("slot", { cells: entry.key })), key: entry.key, answer: entry.answer };
    this.#emit("advice");
  });

  #askOutlook = whenFree(async () => {
    const { counts, forced } = await ask("outlook");
    this.counts = new Map(counts.map(([cells, count]) => [JSON.stringify(cells), count]));
    this.forced = new Map(forced.map(([cell, letter]) => [String(cell), letter]));
    this.#emit("advice");
  });

  #askFindings = whenFree(async () => {
    this.findings = await ask("findings");
    this.#emit("advice");
  });

  move(act) {
    const before = this.board.entry;
    act(this.board);
    this.#emit("cursor");
    if (this.board.entry !== before) this.#askSlot();
  }

  /** The draft is drawn after the last of a quick run of changes, or typed letters would flicker. */
  send(name, body) {
    this.#waiting++;
    return this.#inTurn(async () => {
      let view = this.view;
      try {
        view = await tell(name, body);
        return true;
      } finally {
        this.view = view;
        if (!--this.#waiting) this.#show(view);
      }
    });
  }

  change(action, cells = [], text = "", typing = false) {
    return this.send("change", { action, cells: placesOf(cells), text, typing });
  }

  /** A fill takes a while, so it does not hold up the changes after it. */
  async search(action, cells, text) {
    await this.#inTurn(() => {});
    this.view.busy = true;
    this.#emit("status");
    await tell("search", { action, cells: placesOf(cells), text }).catch((error) => toast(error.message));
    await this.#poll();
  }

  /** Resolves once every change so far has been made. */
  settled() {
    return this.#inTurn(() => {});
  }
}
