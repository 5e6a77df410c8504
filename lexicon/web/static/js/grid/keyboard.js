// The on-screen keyboard, in the puzzle's own script.

import { html } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { keepFocus } from "../parts/keys.js";

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map((row) => [...row]);
// Whole alphabets, so that the keys do not give away which letters the grid lacks.
const ALPHABETS = [
  "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
  "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
  "אבגדהוזחטיכלמנסעפצקרשת",
  "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
];
const ROW = 11;

function evenRows(keys) {
  const count = Math.ceil(keys.length / ROW);
  const size = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * size, (row + 1) * size));
}

function layout(letters) {
  const others = letters.filter((letter) => !/[A-Z]/.test(letter));
  const alphabets = ALPHABETS.filter((alphabet) => others.some((letter) => alphabet.includes(letter)));
  const rows = evenRows([...new Set([...others, ...alphabets.join("")])].sort());
  return others.length < letters.length ? [...rows, ...QWERTY] : rows;
}

export function keyboard(letters, rightToLeft, { onLetter, onErase }) {
  const key = (letter) => html("button", { type: "button", onclick: () => onLetter(letter) }, letter);
  const rows = layout(letters).map((row) => html("div", { dir: rightToLeft && "rtl" }, row.map(key)));
  rows
    .at(-1)
    .append(
      html("button.wide", { type: "button", "aria-label": "Delete", onclick: onErase }, icon("delete")),
    );
  // A computer's own keyboard may well lack the letters of another script.
  const foreign = letters.some((letter) => !/[A-Z]/.test(letter));
  return html(
    "div.keyboard",
    { role: "group", "aria-label": "Keyboard", "data-needed": foreign, onmousedown: keepFocus },
    rows,
  );
}
