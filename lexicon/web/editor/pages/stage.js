// The grid, drawn as the games draw it, and the keys and pointer that work on it.

import { drawSquares } from "../js/grid/squares.js";
import { fill, html } from "../js/parts/dom.js";
import { capital, isLetter, spelledOut } from "../js/parts/text.js";

/** Letters and blocks are shown at once. The server's draft then confirms them, or takes them back. */
function keysOf(session) {
  const { board } = session;

  function block() {
    if (!session.view.has_blocks) return;
    session.change("block", board.chosen);
    if (!board.selection.length) board.step(1, true);
  }

  function erase() {
    if (board.cell.mark === "block" && !board.selection.length) return session.change("block", board.chosen);
    session.change("erase", board.chosen);
    for (const cell of board.chosen) if (!cell.mark) cell.letter = "";
  }

  const arrow = (direction) => (event) => board.arrow(direction, event.shiftKey);
  return {
    letter({ key }) {
      for (const each of spelledOut(key, board.puzzle)) {
        session.change("letter", [board.cell], each);
        if (!board.cell.mark) board.cell.letter = capital(each, board.puzzle.language);
        board.step(1);
      }
    },
    ".": block,
    "#": block,
    Delete: erase,
    Backspace() {
      if (!board.cell.letter && !board.cell.mark && !board.selection.length) board.step(-1);
      erase();
    },
    ArrowRight: arrow("right"),
    ArrowDown: arrow("down"),
    ArrowLeft: arrow("left"),
    ArrowUp: arrow("up"),
    Home: () => board.go(board.entry?.cells[0] ?? board.cell),
    End: () => board.go(board.entry?.cells.at(-1) ?? board.cell),
    " ": () => board.turn(),
    Tab: ({ shiftKey }) => board.skip(shiftKey ? -1 : 1),
    Enter() {
      const input = document.querySelector(board.entry?.isFull && session.view.has_clues ? "#clue" : "#word");
      input.focus();
      input.select();
    },
    Escape: () =>
      board.selection.length ? board.go(board.cell) : document.querySelector(".tools button:enabled").focus(),
  };
}

export function stage(session) {
  const { board } = session;
  const keys = keysOf(session);
  let squares;
  let dragging = false;

  function cellAt({ clientX, clientY }) {
    const square = document.elementFromPoint(clientX, clientY)?.closest(".square");
    return square && board.cells.get(square.id.split("-").slice(1).join());
  }

  function onkeydown(event) {
    const act = isLetter(event.key) ? keys.letter : keys[event.key];
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!act || shortcut) return;
    event.preventDefault();
    session.move(() => act(event));
  }

  function onpointerdown(event) {
    const cell = cellAt(event);
    if (!cell || event.button) return;
    dragging = true;
    const turning = cell === board.cell && !board.selection.length;
    session.move(() => (turning ? board.turn() : board.go(cell, event.shiftKey)));
  }

  function onpointermove(event) {
    dragging &&= event.buttons === 1;
    const cell = dragging && cellAt(event);
    if (cell && cell !== board.cell) session.move(() => board.go(cell, true));
  }

  function oncontextmenu(event) {
    if (!session.view.has_blocks || !cellAt(event)) return;
    event.preventDefault();
    session.change("block", [cellAt(event)]);
  }

  const element = html("div.stage", { onkeydown, onpointerdown, onpointermove, oncontextmenu });

  function annotate() {
    const selected = new Set(board.selection);
    const cells = [...board.cells.values()];
    for (const [place, letter] of squares.lettersOf(cells).entries()) {
      const cell = cells[place];
      const { classList } = letter.parentElement;
      classList.toggle("selected", selected.has(cell));
      classList.toggle(
        "stuck",
        cell.entries.some((entry) => !entry.isFull && session.counts.get(entry.key) === 0),
      );
      letter.dataset.forced = session.forced.get(`${cell.row},${cell.col}`) ?? "";
    }
  }

  function draw() {
    const focused = element.contains(document.activeElement);
    squares = drawSquares(board, { onCell() {}, onEntry: (entry) => session.move(() => board.enter(entry)) });
    fill(element, squares.element);
    if (focused) squares.element.focus({ preventScroll: true });
    squares.refresh();
    annotate();
  }

  session.on("draft", draw);
  session.on("cursor", () => squares.refresh());
  session.on("cursor advice", annotate);
  return element;
}

export const focusGrid = () => document.querySelector(".grid").focus({ preventScroll: true });
