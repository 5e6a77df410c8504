// What there is to choose from: the letters, and the words that they still spell.

import { fill, html } from "../parts/dom.js";
import { keepFocus } from "../parts/keys.js";
import { move, ripple } from "../parts/motion.js";
import { plural } from "../parts/text.js";

const SUGGESTIONS = 80;

export function letterRack(alphabet, type) {
  const tile = (letter) => html("button.stone", { type: "button", onclick: () => type(letter) }, letter);
  const tiles = new Map(alphabet.map((letter) => [letter, tile(letter)]));
  const attributes = {
    role: "group",
    "aria-label": "Letters",
    "--count": tiles.size,
    onmousedown: keepFocus,
  };
  ripple([...tiles.values()], "arrive");
  return {
    element: html("div.rack", attributes, ...tiles.values()),
    press: (letter) => tiles.has(letter) && move(tiles.get(letter), "press"),
    show(typed, isLeft) {
      for (const [letter, element] of tiles) {
        element.disabled = !isLeft(letter);
        element.classList.toggle("lit", typed.includes(letter) && isLeft(letter));
      }
    },
  };
}

export function suggestions(words, pick) {
  const [heading, list] = [html("h2"), html("div.chips")];
  const chip = (word) => html("button.chip", { type: "button", onclick: () => pick(word) }, word);
  return {
    element: [html("header", {}, heading), list],
    show(typed, isLeft) {
      const start = typed.join("");
      const fitting = words.filter((word) => word.startsWith(start) && [...word].every(isLeft));
      const more =
        fitting.length > SUGGESTIONS && html("p.muted", {}, "Spell the start of a word to see others.");
      fill(heading, `${plural(fitting.length, "word")} to pick from`);
      fill(list, fitting.slice(0, SUGGESTIONS).map(chip), more);
    },
  };
}
