// Marking a line of letters: by dragging along it, by pressing its two ends, or with the arrow keys.

import { listenForKeys } from "../parts/keys.js";
import { sameCell } from "../squaredle/search.js";

const EIGHTH_TURN = Math.PI / 4;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const within = (value, count) => Math.max(0, Math.min(count - 1, Math.round(value)));

/** Calls `show(cells)` as the line changes, and `submit(cells)` when it is done. */
export function listenForLines(board, { show, submit, signal }) {
  let cursor = [0, 0];
  let line = []; // its first cell is the anchor
  let pressed = null; // while a pointer is down: the anchor that it found, and whether it has left its cell

  const nearest = ([row, col]) => [within(row, board.height), within(col, board.width)];

  /** The straight line from a cell that comes closest to a point, so that a finger need not be exact. */
  function lineTowards([row, col], [toRow, toCol]) {
    const angle = Math.round(Math.atan2(toRow - row, toCol - col) / EIGHTH_TURN) * EIGHTH_TURN;
    const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    const steps = Math.round(((toRow - row) * down + (toCol - col) * across) / (down ** 2 + across ** 2));
    const cells = Array.from({ length: steps + 1 }, (_, step) => [row + step * down, col + step * across]);
    return cells.filter((cell) => sameCell(cell, nearest(cell)));
  }

  function follow(cells) {
    line = cells;
    board.showStroke(line);
    show(line);
  }

  function finish() {
    const cells = line;
    follow([]);
    if (cells.length > 1) submit(cells);
  }

  function moveTo(cell) {
    cursor = cell;
    board.showCursor(cursor);
  }

  /** A second press ends the line. If it is out of line with the first, it starts another. */
  function press(cell, anchor) {
    const cells = anchor ? lineTowards(anchor, cell) : [];
    if (!anchor || !sameCell(cells.at(-1), cell)) return follow([cell]);
    follow(cells);
    finish();
  }

  function onDown(event) {
    if (!event.isPrimary || event.button) return;
    board.letters.setPointerCapture(event.pointerId);
    pressed = { anchor: line[0], dragged: false };
    moveTo(nearest(board.pointAt(event)));
    follow([cursor]);
  }

  function onMove(event) {
    if (!pressed || !event.isPrimary || !line.length) return;
    follow(lineTowards(line[0], board.pointAt(event)));
    pressed.dragged ||= line.length > 1;
  }

  function onUp(event) {
    if (!pressed || !event.isPrimary || !line.length) return;
    if (pressed.dragged) finish();
    else press(cursor, pressed.anchor);
    pressed = null;
  }

  /** The browser has taken the touch to scroll a large grid, which must not lose the first end of a word. */
  function onCancel() {
    if (pressed) follow(pressed.anchor ? [pressed.anchor] : []);
    pressed = null;
  }

  function step(cell) {
    moveTo(nearest(cell));
    board.bringIntoView(cursor);
    if (line.length) follow(lineTowards(line[0], cursor));
  }

  const byArrow = ({ key }) => step([cursor[0] + ARROWS[key][0], cursor[1] + ARROWS[key][1]]);
  const byPress = () => press(cursor, line[0]);
  const keys = {
    ...Object.fromEntries(Object.keys(ARROWS).map((key) => [key, byArrow])),
    Home: () => step([cursor[0], 0]),
    End: () => step([cursor[0], board.width - 1]),
    Enter: byPress,
    " ": byPress,
    Escape: () => follow([]),
  };
  listenForKeys(board.letters, keys, signal);
  board.letters.addEventListener("pointerdown", onDown);
  board.letters.addEventListener("pointermove", onMove);
  board.letters.addEventListener("pointerup", onUp);
  board.letters.addEventListener("pointercancel", onCancel);
  // Or the browser takes a brisk stroke for a fling, and spends the next tap on stopping it.
  const holdStill = (event) => board.element.closest(".zoomed") || event.preventDefault();
  board.letters.addEventListener("touchstart", holdStill, { passive: false });
  // Or the tap that ends the game also clicks on the dialog that opens under it.
  board.letters.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  moveTo(cursor);
  return { step };
}
