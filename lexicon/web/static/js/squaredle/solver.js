// The solver: every word on any board, each word's paths, and the search that finds them.

import { fill, html } from "../parts/dom.js";
import { groupBy, lengthOf, plural } from "../parts/text.js";
import { definitionOf, table } from "../parts/words.js";
import { page } from "../shell/masthead.js";
import { go } from "../shell/site.js";
import { drawBoard } from "./board.js";
import { solve } from "./solving.js";
import { searchControls } from "./watching.js";

const EXAMPLE = "mine/lare/tu_g/eqod";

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
    go(
      `solver/${input.value
        .trim()
        .split(/[\s/]+/)
        .map(encodeURIComponent)
        .join("/")}`,
    );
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

function solution(solved, signal) {
  const board = drawBoard(solved.board);
  const caption = html("p.caption", { "aria-live": "polite" });
  const chips = new Map(solved.words.map((entry) => [entry.word, chip(entry)]));

  function show(paths, title, text) {
    board.trace(paths);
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
  return { play: [board.element, caption, watching.element], list };
}

export async function solverPage(typed, signal) {
  const text = typed || EXAMPLE;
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
