// What the letter games have in common: the word being spelled, and lists of words.

import { button, fill, html } from "./dom.js";
import { keepFocus } from "./keys.js";
import { move } from "./motion.js";
import { toast } from "./toast.js";

/** The line on which a word is spelled. `lookOf` gives each letter's class. */
export function spellingLine(prompt, lookOf = () => "") {
  const element = html("div.spelling", {
    role: "textbox",
    tabindex: 0,
    "aria-label": "Your word",
    "aria-live": "polite",
    "data-prompt": prompt,
    "data-start": true,
  });
  return {
    element,
    show(letters) {
      element.style.setProperty("--length", letters.length);
      fill(element, ...letters.map((letter) => html("span", { class: lookOf(letter) }, letter)));
    },
    /** On a phone the list is out of sight, so the empty line says what the last word means. */
    define(word, definition) {
      element.dataset.prompt = definition ? `${word.toUpperCase()}: ${definition}` : prompt;
    },
    refuse(reason) {
      toast(reason);
      move(element, "shake");
    },
  };
}

export function spellingControls({ erase, between, submit }) {
  return html(
    "div.controls",
    { onmousedown: keepFocus },
    button("Delete", erase),
    between,
    button("Enter", submit, ".primary"),
  );
}

export const definitionOf = (puzzle, word) =>
  Object.hasOwn(puzzle.definitions, word) ? puzzle.definitions[word] : "";

/** Words with their definitions. `tagOf` gives the note beside a word, if it has one. */
export function glossary(puzzle, words, tagOf = () => "") {
  const item = (word, tag) =>
    html(
      "li",
      { "data-word": word },
      html("b", {}, word),
      tag && html("span.tag", { "data-tag": tag }, tag),
      html("p", { dir: "auto" }, definitionOf(puzzle, word)),
    );
  return html("ul.glossary", {}, ...words.map((word) => item(word, tagOf(word))));
}

export function meter(label, value, most) {
  const attributes = { "aria-label": label, "aria-valuenow": value, "aria-valuemax": most };
  return html("div.meter", { role: "progressbar", "--share": most ? value / most : 0, ...attributes });
}

/** The board on one side and a panel on the other; on a phone, one above the other. */
export function table(board, panel) {
  return html("div.table", {}, html("div.play", {}, board), html("section.panel", { tabindex: 0 }, panel));
}
