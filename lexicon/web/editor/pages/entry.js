// The current entry: the words that it could take, and its clue.

import { fill, html } from "../js/parts/dom.js";
import { plural } from "../js/parts/text.js";
import { field, findingsList, showUnlessTyping, tool, whenChanged } from "./parts.js";
import { focusGrid } from "./stage.js";

function summary(entry, slot) {
  if (!slot) return "Looking…";
  const fitting = slot.words.filter((word) => word.fits).length;
  // A list that has room for words that do not fit holds all of those that do.
  const count = fitting < slot.words.length ? fitting : slot.count;
  if (entry.isFull) return `${plural(count, "other word")} with no refill`;
  if (count) return `${plural(count, "word")} with fillable crossings`;
  return slot.words.length ? "No word leaves the crossings fillable" : "No word has these letters";
}

function wordsPart(session) {
  const { board } = session;

  /** A word that would spoil a finished crossing is put in by refilling around it. */
  function put(text, fits) {
    const { entry } = board;
    if (entry.isFull && !fits) session.search("refit", entry.cells, text);
    else session.change("word", entry.cells, text);
  }

  function row({ word, score, fits, changes }) {
    const onclick = () => {
      focusGrid();
      put(word, fits);
    };
    const ban = { type: "button", title: `Ban ${word}`, "aria-label": `Ban ${word}` };
    return html(
      "li",
      { "data-fits": String(fits) },
      html(
        "button.pick",
        { type: "button", onclick, title: !fits && "This leaves a crossing with no word" },
        html("span", {}, word),
        changes > 0 && html("small", {}, `changes ${changes}`),
        html("small.score", {}, score),
      ),
      html("button.ban", { ...ban, onclick: () => session.change("ban", [], word) }, "×"),
    );
  }

  const typed = field(
    { id: "word", "aria-label": "Your own word or phrase", placeholder: "Your own word or phrase" },
    (text) => {
      if (text.trim()) put(text, false);
      typed.value = "";
    },
  );
  const [count, list] = [html("p.muted.count", { role: "status" }), html("ol.words")];
  const draw = whenChanged((words) => {
    fill(list, words.map(row)).scrollTop = 0;
  });

  function refresh(entry, slot) {
    typed.disabled = entry.locked;
    fill(count, entry.locked ? "Locked" : summary(entry, slot));
    draw(entry.locked ? [] : (slot?.words ?? []));
  }
  return { element: html("div.part.offers", {}, typed, count, list), refresh };
}

function cluePart(session) {
  let shown; // the entry that the field is showing
  const write = (text, typing) => session.change("clue", shown.cells, text, typing);
  const oninput = ({ target }) => write(target.value, true);
  const input = field({
    id: "clue",
    "aria-label": "Clue",
    placeholder: "Write a clue",
    maxlength: 1000,
    oninput,
  });
  const [list, found] = [html("ol.options"), html("ul.findings", { "aria-live": "polite" })];

  function option({ text, difficulty, gives_away }, current) {
    const remark = gives_away.length ? `holds ${gives_away.join(", ")}` : difficulty;
    const attributes = {
      type: "button",
      "aria-current": text === current && "true",
      onclick: () => write(text),
    };
    return html("li", {}, html("button.pick", attributes, html("span", {}, text), html("small", {}, remark)));
  }

  const draw = whenChanged((clues, current, findings) => {
    fill(
      list,
      clues.map((clue) => option(clue, current)),
    );
    fill(found, findingsList(findings));
  });
  const element = html("div.part.cluing", {}, input, found, list);

  function refresh(entry, slot) {
    element.hidden = !session.view.has_clues || !(entry.isFull || entry.text);
    const ours = (findings) => findings.filter(({ answers }) => answers.includes(entry.answer));
    if (entry.key !== shown?.key) input.value = entry.text;
    shown = entry;
    showUnlessTyping(input, entry.text, session);
    const { faults, notes } = session.findings;
    draw(slot?.clues ?? [], entry.text, { faults: ours(faults), notes: ours(notes) });
  }
  return { element, refresh };
}

export function entryPanel(session) {
  const { board } = session;
  const parts = [cluePart(session), wordsPart(session)];
  const [place, answer] = [html("h2"), html("p.answer")];
  const lock = tool("Lock", "Keep this answer, whatever is filled or cleared", () =>
    session.change("lock", board.entry.cells),
  );
  const another = tool("Another", "Put in the best other word, and refill as little as may be", () =>
    session.search("refit", board.entry.cells),
  );
  const ban = tool("Ban", "Never offer or fill in this word", () =>
    session.change("ban", [], board.entry.answer),
  );
  const body = html(
    "div.body",
    {},
    answer,
    html("div.row", {}, lock, another, ban),
    parts.map((part) => part.element),
  );

  function refresh() {
    const { entry } = board;
    fill(place, entry?.place ?? (board.cell.mark === "block" ? "A block" : "A square in no entry"));
    body.hidden = !entry;
    if (!entry) return;
    fill(answer, html("bdi", {}, entry.answer.replaceAll(".", "·")), html("small", {}, entry.cells.length));
    lock.ariaPressed = entry.locked;
    ban.ariaPressed = session.view.banned.includes(entry.answer.toLowerCase());
    lock.disabled = ban.disabled = !entry.isFull;
    another.disabled = !entry.isFull || entry.locked || session.view.busy;
    const { slot } = session;
    for (const part of parts)
      part.refresh(entry, slot?.key === entry.key && slot.answer === entry.answer ? slot : null);
  }

  session.on("draft cursor advice status", refresh);
  return html("section.panel.entry", { "aria-label": "This entry" }, place, body);
}
