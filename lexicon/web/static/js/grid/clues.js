// The clues: the current one in a bar, and all of them in lists. A fill-in has a bank of words instead.

import { fill, html } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { keepFocus } from "../parts/keys.js";
import { groupBy, lengthOf, plural } from "../parts/text.js";
import { written } from "./attempt.js";

const ARROWS = { right: "→", down: "↓", left: "←", up: "↑" };

function wordChip(word, onWord) {
  return html("button.chip", { type: "button", onclick: () => onWord(word) }, word);
}

export function clueBar(attempt, { onSkip, onTurn, onWord }) {
  const current = html("div.current", { "aria-live": "polite", dir: attempt.puzzle.right_to_left && "rtl" });
  const skip = (name, label, way) => iconButton(name, label, () => onSkip(way));
  const element = html(
    "div.clue-bar",
    { onmousedown: keepFocus },
    skip("previous", "Previous word", -1),
    current,
    skip("next", "Next word", 1),
  );
  let shown;

  /** For an entry with no clue: the words of its length that are not yet in the grid. */
  function candidates(entry) {
    const placed = new Set(attempt.entries.filter((other) => other !== entry).map(written));
    const words = attempt.entries
      .filter((other) => other.cells.length === entry.cells.length)
      .map(({ answer }) => answer);
    return words.filter((word) => !placed.has(word)).sort();
  }

  function refresh() {
    const { entry } = attempt;
    if (entry === shown) return;
    shown = entry;
    const name = html("b", {}, `${entry.number ?? ""} ${entry.heading}`.trim());
    const length = html("span.unseen", {}, `, ${plural(entry.cells.length, "letter")}`);
    const body = entry.clue
      ? html("p", { dir: "auto", onclick: onTurn }, entry.clue)
      : html("div.chips", {}, ...candidates(entry).map((word) => wordChip(word, onWord)));
    fill(current, name, length, body);
  }
  return { element, refresh };
}

export function clueLists(attempt, { onEntry }) {
  const item = (entry) =>
    html(
      "button.clue",
      { type: "button", tabindex: -1, onclick: () => onEntry(entry) },
      html("b", {}, entry.number ?? ARROWS[entry.direction]),
      html("span", { dir: "auto" }, entry.clue),
    );
  const items = new Map(attempt.entries.map((entry) => [entry, item(entry)]));
  const element = [...Map.groupBy(attempt.entries, (entry) => entry.heading)].map(([heading, entries]) =>
    html(
      "section",
      { dir: attempt.puzzle.right_to_left && "rtl" },
      html("h2", {}, heading),
      html("div.scroll", { tabindex: 0 }, ...entries.map((entry) => items.get(entry))),
    ),
  );

  function refresh() {
    for (const [entry, clue] of items) {
      clue.ariaCurrent = entry === attempt.entry;
      clue.classList.toggle("crossing", attempt.cell.entries.includes(entry));
      clue.classList.toggle("done", attempt.isFilled(entry));
    }
    for (const entry of attempt.cell.entries) items.get(entry).scrollIntoView({ block: "nearest" });
  }
  return { element, refresh };
}

/** The answers by length, struck out as they are written in. */
export function wordBank(attempt, { onWord }) {
  const words = attempt.entries.map(({ answer }) => answer).sort();
  const chips = new Map(words.map((word) => [word, wordChip(word, onWord)]));
  const groups = groupBy(chips.keys(), lengthOf).map(([length, group]) => [
    html("h3.tally", {}, plural(length, "letter")),
    html("div.chips", {}, ...group.map((word) => chips.get(word))),
  ]);

  function refresh() {
    const placed = new Set(attempt.entries.map(written));
    for (const [word, chip] of chips) {
      chip.classList.toggle("done", placed.has(word));
      chip.disabled = lengthOf(word) !== attempt.entry.cells.length;
    }
  }
  return { element: html("section", {}, html("h2", {}, "Words"), html("div.scroll", {}, groups)), refresh };
}
