// The solver: every word on any board, each word's paths, and the search that finds them.

import { button, fill, html } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { groupBy, lengthOf, plural } from "../parts/text.js";
import { definitionOf, table } from "../parts/words.js";
import { page } from "../shell/masthead.js";
import { go } from "../shell/site.js";
import { drawBoard } from "./board.js";
import { rowsOf, solve } from "./solving.js";
import { searchControls } from "./watching.js";

const EXAMPLE = "mine/lare/tu_g/eqod";
const TANGLE = 12; // with more paths than this, a word's are shown one at a time at first

function boardForm(text, problem) {
  const input = html("input", {
    value: text,
    maxlength: 200,
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": "Board",
    "aria-describedby": "board-help",
    "data-start": Boolean(problem),
  });
  const onsubmit = (event) => {
    event.preventDefault();
    go(`solver/${rowsOf(input.value).map(encodeURIComponent).join("/")}`);
  };
  const help = problem ?? "Letters row by row, with / between rows and _ for a gap.";
  return html(
    "form.board-form",
    { onsubmit },
    input,
    html("button.button.primary", {}, "Solve"),
    html("p.muted", { id: "board-help", role: problem && "alert" }, help),
  );
}

/** Buttons that step through a word's paths. `place` is null for all of them at once. */
function pathStepper(paths, trace) {
  const label = html("span", { "aria-live": "polite" });
  let place = paths.length > TANGLE ? 0 : null;
  function show(next) {
    place = next;
    trace(place === null ? paths : [paths[place]]);
    fill(label, place === null ? "All paths" : `Path ${place + 1} of ${paths.length}`);
  }
  const step = (way) => show(((place ?? (way > 0 ? -1 : 0)) + way + paths.length) % paths.length);
  show(place);
  return [
    iconButton("previous", "Previous path", () => step(-1)),
    label,
    iconButton("next", "Next path", () => step(1)),
    button("All", () => show(null), ".small"),
  ];
}

function solution(solved, signal) {
  const board = drawBoard(solved.board);
  const caption = html("p.caption", { "aria-live": "polite" });
  const stepper = html("div.controls.stepper");
  const chips = new Map(solved.words.map((entry) => [entry.word, chip(entry)]));

  function show(paths, title, text) {
    board.trace(paths);
    fill(stepper, paths.length > 1 && pathStepper(paths, board.trace));
    fill(caption, html("b", {}, title), html("span", {}, text));
    for (const [word, element] of chips) element.ariaPressed = word === title;
  }

  function chip({ word, required, paths, capped }) {
    const tally = plural(paths.length, "path") + (capped ? " shown, of more" : "");
    const onclick = () => {
      watching.stop();
      show(paths, word, [tally, definitionOf(solved, word)].filter(Boolean).join(" · "));
      board.element.scrollIntoView({ block: "nearest" });
    };
    const count = paths.length > 1 && html("small", {}, `×${paths.length}`);
    return html("button.chip", { type: "button", "data-bonus": !required, onclick }, word, count);
  }

  function rest(searching) {
    caption.ariaLive = searching ? "off" : "polite";
    for (const element of chips.values()) element.disabled = searching;
    show([], "", "Pick a word to see all of its paths.");
  }

  const watching = searchControls(solved.board, {
    onStart: () => rest(true),
    onStep: ({ path, text }, verdict) => show([path], text, verdict),
    onWord: (word) => chips.get(word)?.removeAttribute("disabled"),
    onEnd: () => rest(false),
  });
  signal.addEventListener("abort", watching.stop);
  rest(false);

  const bonus = solved.words.filter(({ required }) => !required).length;
  const groups = groupBy([...chips.keys()].sort(), lengthOf).toReversed();
  const list = [
    html(
      "header",
      {},
      html("h2", {}, plural(chips.size - bonus, "word")),
      html("span.muted", {}, `and ${bonus} bonus, in italics`),
    ),
    groups.map(([length, words]) => [
      html("h3.tally", {}, `${length} letters`),
      html("div.chips", {}, ...words.map((word) => chips.get(word))),
    ]),
  ];
  return { play: [board.element, caption, stepper, watching.element], list };
}

export async function solverPage(typed, signal) {
  const text = typed ?? EXAMPLE;
  const body = await solve(text).then(
    (solved) => {
      const { play, list } = solution(solved, signal);
      return table([boardForm(text), play], list);
    },
    (error) =>
      table(boardForm(text, error.message), html("p.empty", {}, "The board's words will be listed here.")),
  );
  return page({ title: "Squaredle solver", stone: "jade" }, html("main.game.solver", {}, body));
}
