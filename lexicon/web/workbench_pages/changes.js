// The decisions that wait for a build, the button that builds them, and what the build changed.

import { button, fill, html } from "../js/parts/dom.js";
import { capitalized, plural } from "../js/parts/text.js";
import { figure, panel, pendingTable, table, warningList, wordLink } from "./parts.js";
import { ask, inTurn, tell } from "./server.js";

const POLL = 700; // ms
const NEWEST_SHOWN = 500;
const TITLES = {
  sources: "Sources changed",
  added: "Words added",
  removed: "Words removed",
  tiers: "Tiers changed",
  kinds: "Kinds changed",
  offensive: "Levels changed",
  scores: "Scores changed",
  clues: "Best clues changed",
};

function difference([name, { count, first }]) {
  const value = (shown) => shown ?? html("span.absent", {}, "None");
  const row = (change) => [change.source ?? wordLink(change.word), value(change.old), value(change.new)];
  const isList = name === "added" || name === "removed";
  return panel(
    `${TITLES[name] ?? capitalized(name)}: ${figure(count)}`,
    isList
      ? html("div.row", {}, ...first.map((word) => wordLink(word)))
      : table(["Word", "Was", "Now"], first.map(row)),
    count > first.length && html("p.muted", {}, "wordquarry diff --json lists the rest."),
  );
}

function lastBuild(last) {
  if (last.error) return warningList([`The build failed, and the lexicon is as it was. ${last.error}`]);
  const changes = Object.entries(last.changes);
  return [
    html("h2", {}, "The last build"),
    changes.length ? changes.map(difference) : html("p", {}, "No word, tier or clue has changed."),
  ];
}

export async function changesView({ signal }) {
  const view = html("main.changes");
  const run = inTurn();
  let timer;

  const act = (action) =>
    run(async () => {
      await action();
      await load();
    });

  async function load() {
    const { build, file, pending, due, building, last } = await ask("changes");
    clearTimeout(timer);
    if (building) timer = setTimeout(() => signal.aborted || run(load), POLL);
    const start = button(building ? "Building…" : "Build", () => act(() => tell("build")), ".primary");
    start.disabled = building || !due;
    const state = due ? `A build is due: ${due}.` : `Lexicon ${build} is up to date.`;
    fill(
      view,
      html(
        "div.row.bar",
        {},
        html("h2", {}, `${plural(pending.length, "change")} to build`),
        html("p.status.muted", { role: "status" }, building ? "You can go on reviewing meanwhile." : state),
        start,
      ),
      pending.length > 0 &&
        panel(
          "The newest first",
          pendingTable(pending.toReversed().slice(0, NEWEST_SHOWN), act),
          html("p.muted.address", {}, `They are saved in ${file}`),
        ),
      last && !building && lastBuild(last),
    );
  }

  await load();
  addEventListener("focus", () => run(load), { signal });
  return view;
}
