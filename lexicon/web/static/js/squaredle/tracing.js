// Spelling a word on the board: by dragging, by tapping tile after tile, or by typing.

import { drawBoard } from "./board.js";
import { pathOf, sameCell, spelled, touches } from "./search.js";

const MOST_UNTRACED = 20;

/** Calls `show(letters)` as the word changes, and `submit(word, path)` when it is done, with no path if it has none. */
export function tracingBoard(rows, { show, submit }) {
  const board = drawBoard(rows, tap);
  let path = [];
  let untraced = []; // typed letters that no trail leads on to
  let pressed = null; // while a pointer is down: where, and what it has done since

  function follow(next, beyond = []) {
    [path, untraced] = [next, beyond];
    board.trace([path]);
    show([...spelled(rows, path), ...untraced]);
  }

  function enter() {
    const [word, traced] = [spelled(rows, path) + untraced.join(""), untraced.length ? null : path];
    follow([]);
    if (word) submit(word, traced);
  }

  const placeOf = (cell) => path.findIndex((step) => sameCell(step, cell));

  /** Goes back to a tile on the trail, on to one that touches its end, or else starts afresh. */
  function tap(cell) {
    if (placeOf(cell) >= 0) follow(path.slice(0, placeOf(cell) + 1));
    else follow(path.length && touches(path.at(-1), cell) ? [...path, cell] : [cell]);
    board.animate([cell], "press");
  }

  function onDown(event) {
    const cell = board.cellNear(event, 1);
    if (!cell || !event.isPrimary || event.button) return;
    board.element.setPointerCapture(event.pointerId);
    pressed = { cell, again: path.length > 0 && sameCell(path.at(-1), cell), dragged: false };
    tap(cell);
  }

  function onMove(event) {
    // Only the middle of a tile counts, or a diagonal stroke would catch the tiles beside it.
    const cell = pressed && path.length && board.cellNear(event, 0.42);
    if (!cell || !touches(path.at(-1), cell)) return;
    if (!pressed.dragged) follow([pressed.cell]); // a drag starts afresh, whatever was tapped before
    if (placeOf(cell) >= 0 && placeOf(cell) !== path.length - 2) return;
    pressed.dragged = true;
    tap(cell);
  }

  function onUp() {
    if (pressed?.dragged || pressed?.again) path.length > 1 ? enter() : follow([]);
    pressed = null;
  }

  board.element.addEventListener("pointerdown", onDown);
  board.element.addEventListener("pointermove", onMove);
  board.element.addEventListener("pointerup", onUp);
  // Or the browser takes a brisk trail for a fling, and spends the next tap on stopping it.
  board.element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  board.element.addEventListener("lostpointercapture", () => {
    pressed = null;
  });

  return {
    ...board,
    enter,
    erase: () => (untraced.length ? follow(path, untraced.slice(0, -1)) : follow(path.slice(0, -1))),
    clear: () => follow([]),
    /** False if no trail spells the word with this letter added. */
    type(letter) {
      const next = !untraced.length && pathOf(rows, spelled(rows, path) + letter);
      if (next) follow(next);
      else follow(path, [...untraced, letter].slice(0, MOST_UNTRACED));
      return Boolean(next);
    },
  };
}
