// The whole draft: how far it has come, what is wrong with it, its entries and the banned words.

import { fill, html } from "../js/parts/dom.js";
import { plural, sum } from "../js/parts/text.js";
import { findingsList, tool, whenChanged } from "./parts.js";
import { focusGrid } from "./stage.js";

function figures({ entries, puzzle }, hasClues) {
  const mean = sum(entries.map((entry) => entry.cells.length)) / entries.length;
  const blocks = puzzle.grid.join("").split("#").length - 1;
  const filled = `${entries.filter((entry) => entry.isFull).length} of ${entries.length} filled`;
  const clued = hasClues && `${entries.filter((entry) => entry.text).length} clued`;
  return [filled, clued, plural(blocks, "block"), `mean\u00a0length\u00a0${mean.toFixed(1)}`]
    .filter(Boolean)
    .join(" · ");
}

export function overviewPanel(session) {
  const { board } = session;
  const [progress, found, banned] = [html("p.muted.progress"), html("ul.findings"), html("div.chips")];
  const list = html("ol.entries");
  const clueAll = tool("Clue the rest", "Give each unclued answer the list's best clue", () =>
    session.change("clue-the-rest"),
  );

  function go(wanted) {
    const entry = board.entries.find(wanted);
    if (entry) session.move(() => board.enter(entry));
    focusGrid();
  }

  function row({ key, place, answer, text, count }) {
    const attributes = { type: "button", "data-key": key, onclick: () => go((entry) => entry.key === key) };
    const remark = count === undefined ? text : plural(count, "word");
    return html(
      "li",
      { "data-stuck": count === 0 },
      html(
        "button",
        attributes,
        html("small", {}, place),
        html("b", {}, answer.replaceAll(".", "·")),
        html("span", { dir: "auto" }, remark),
      ),
    );
  }

  const drawEntries = whenChanged((rows) => fill(list, rows.map(row)));
  const drawFindings = whenChanged((findings) =>
    fill(
      found,
      findingsList(findings, ({ answers, key }) =>
        go((entry) => entry.key === key || entry.answer === answers[0]),
      ),
    ),
  );
  const drawBanned = whenChanged((words) => {
    const chip = (word) =>
      html(
        "button.chip",
        { type: "button", title: "Allow it again", onclick: () => session.change("ban", [], word) },
        `${word} ×`,
      );
    fill(banned, words.length > 0 && html("span.muted", {}, "Banned"), words.map(chip));
  });

  function refresh() {
    const rows = board.entries.map(({ key, place, answer, text, isFull }) => {
      return { key, place, answer, text, count: isFull ? undefined : session.counts.get(key) };
    });
    const stuck = rows
      .filter(({ count }) => count === 0)
      .map(({ key, place }) => ({ key, kind: "no word", answers: [], message: `Nothing fits ${place}.` }));
    fill(progress, figures(board, session.view.has_clues));
    clueAll.hidden = !session.view.has_clues || !board.entries.some((entry) => entry.isFull && !entry.text);
    drawFindings({ faults: [...stuck, ...session.findings.faults], notes: session.findings.notes });
    drawBanned(session.view.banned);
    drawEntries(rows);
    markCurrent();
  }

  function markCurrent() {
    for (const each of list.querySelectorAll("button"))
      each.ariaCurrent = each.dataset.key === board.entry?.key;
  }

  /** Only the list scrolls: on a phone, `scrollIntoView` would take the grid off the screen. */
  function follow() {
    markCurrent();
    const current = list.querySelector("[aria-current=true]");
    const top = current && current.offsetTop - list.scrollTop;
    if (top < 0 || top > list.clientHeight - current?.offsetHeight)
      list.scrollTop = current.offsetTop - list.clientHeight / 3;
  }

  session.on("draft advice", refresh);
  session.on("cursor", follow);
  return html(
    "section.panel.overview",
    { "aria-label": "The whole puzzle" },
    progress,
    found,
    banned,
    clueAll,
    list,
  );
}
