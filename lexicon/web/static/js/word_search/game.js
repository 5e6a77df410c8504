// Word search. The puzzle comes with the cells of each word.

import { downloadButton } from "../grid/toolbar.js";
import { bullets, confirmFirst } from "../parts/dialog.js";
import { button, fill, html } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { move } from "../parts/motion.js";
import { loadGame, saveGame, watchGame } from "../parts/storage.js";
import { plural } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { meter } from "../parts/words.js";
import { hueOf } from "../squaredle/board.js";
import { sameCell } from "../squaredle/search.js";
import { drawBoard } from "./board.js";
import { listenForLines } from "./marking.js";

const rules = ({ ways }) =>
  bullets(
    `Find each listed word in a straight line. Here they run ${ways}. Words may cross, and each is in the grid just once.`,
    "Drag from one end of a word to the other. Or press one end, and then the other.",
    "With a keyboard, move with the arrows, and press Enter or Space on each end. Escape lets go.",
    "Hint marks where a word starts. The magnifier gives larger letters that scroll; then press each end of a word.",
  );

/** Either end may come first. */
function liesOn({ cells }, line) {
  const ends = [cells[0], cells.at(-1)];
  return [line[0], line.at(-1)].every((end) => ends.some((cell) => sameCell(cell, end)));
}

export function playWordSearch(puzzle, { printing, signal, finish, keepResult }) {
  const entries = puzzle.entries.map((entry, place) => ({ ...entry, place }));
  const saved = () => loadGame(puzzle, { found: [], hinted: [], revealed: [] });
  let progress;
  const isFound = ({ answer }) => progress.found.includes(answer);
  const isRevealed = ({ answer }) => progress.revealed.includes(answer);
  const missing = () => entries.filter((entry) => !isFound(entry) && !isRevealed(entry));
  const hinted = () => missing().find(({ answer }) => progress.hinted.includes(answer));

  const board = drawBoard(puzzle.grid);
  const score = html("div.score");
  const list = html("ul.sought", { "aria-label": "Words to find" });
  const marked = html("p.marked", { "aria-live": "polite", "data-prompt": `Words run ${puzzle.ways}` });
  const stage = html("div.search-stage", {}, board.element);
  const show = (cells) => fill(marked, board.spell(cells).join(""));
  const marking = listenForLines(board, { show, submit, signal });

  function item(entry) {
    const state = isFound(entry) ? "found" : isRevealed(entry) && "revealed";
    return html(
      "li",
      { "data-state": state || (entry === hinted() && "hinted"), "--hue": hueOf(entry.place) },
      html("bdi", {}, entry.label),
      state && html("span.unseen", {}, `, ${state}`),
    );
  }

  function result() {
    const hints = entries.filter(({ answer }) => progress.hinted.includes(answer)).length;
    const help = hints ? plural(hints, "hint") : "no hints";
    return ["All found!", html("p", {}, `You found ${plural(entries.length, "word")}, with ${help}.`)];
  }

  function showProgress() {
    progress = saved();
    if (entries.every(isFound)) keepResult(...result());
    const count = entries.filter(isFound).length;
    board.showFound(entries.filter((entry) => isFound(entry) || isRevealed(entry)));
    board.showHint(hinted()?.cells.slice(0, 1) ?? []);
    const tally = html("b", {}, `${count} of ${entries.length}`);
    fill(score, tally, meter("Words found", count, entries.length));
    fill(list, entries.map(item));
    for (const control of [hintButton, answersButton]) control.disabled = !missing().length;
  }

  function record(field, ...changed) {
    progress = saved();
    progress[field].push(...changed.map(({ answer }) => answer));
    saveGame(puzzle, progress);
    showProgress();
  }

  function submit(line) {
    const entry = entries.find((each) => liesOn(each, line));
    if (!entry) {
      move(marked, "shake");
      return toast("Not in the list");
    }
    if (!missing().includes(entry)) return toast("Already found");
    record("found", entry);
    board.animate(entry.cells, "pop");
    toast(`${entry.label}!`, "good");
    if (!missing().length) finish(...result());
  }

  function hint() {
    if (!hinted()) record("hinted", missing()[0]);
    const { label, cells } = hinted();
    const [row, col] = cells[0];
    marking.step(cells[0]);
    board.letters.focus({ preventScroll: true });
    toast(`${label} starts in row ${row + 1}, column ${col + 1}`);
  }

  function zoom() {
    zoomButton.setAttribute("aria-pressed", stage.classList.toggle("zoomed"));
  }

  const reveal = () =>
    confirmFirst("See the answers?", "This loops every word, and ends the game.", "Show answers", () =>
      record("revealed", ...missing()),
    );
  const hintButton = button("Hint", hint, ".small");
  const answersButton = button("Answers", reveal, ".small");
  const zoomButton = iconButton("zoom", "Larger letters", zoom);
  zoomButton.setAttribute("aria-pressed", false);
  watchGame(puzzle, showProgress, signal);
  showProgress();

  const tools = [hintButton, answersButton, zoomButton, downloadButton(printing)];
  const body = html(
    "div.word-search",
    {},
    html("div.play", {}, marked, stage),
    html(
      "section.panel",
      { tabindex: 0, "aria-label": "Words" },
      html("header", {}, score, tools),
      list,
      puzzle.note && html("p.muted", {}, puzzle.note),
    ),
  );
  return { body, rules: rules(puzzle) };
}
