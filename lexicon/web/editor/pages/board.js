// The draft's squares and entries, with the cursor and the selection. It is what `drawSquares` draws.

import { isAcross, STEPS } from "../js/grid/attempt.js";

export const placesOf = (cells) => cells.map(({ row, col }) => [row, col]);

export class Board {
  /** By `"row,col"`. Where blocks can be moved, they are cells too, with the mark "block". */
  cells = new Map();
  direction = "right";
  #at = "0,0";
  #anchor = null; // the selection's other corner

  load({ puzzle, entries, has_blocks }) {
    this.puzzle = puzzle;
    this.cells = new Map();
    for (const [row, line] of puzzle.grid.entries()) {
      for (const [col, sign] of [...line].entries()) {
        if (sign === "*" || (sign === "#" && !has_blocks)) continue;
        const [letter, mark] = ["#.".includes(sign) ? "" : sign, sign === "#" ? "block" : ""];
        this.cells.set(`${row},${col}`, { row, col, letter, mark, entries: [] });
      }
    }
    this.entries = entries.map((entry) => ({
      ...entry,
      key: JSON.stringify(entry.cells),
      isFull: !entry.answer.includes("."),
      cells: entry.cells.map((place) => this.cells.get(String(place))),
    }));
    for (const entry of this.entries) {
      for (const cell of entry.cells) {
        cell.entries.push(entry);
        if (entry.locked) cell.mark = "locked";
      }
    }
    if (!this.cells.has(this.#at)) this.enter(this.entries[0]);
    if (!this.cells.has(this.#anchor)) this.#anchor = null;
  }

  get cell() {
    return this.cells.get(this.#at);
  }

  /** None on a block. */
  get entry() {
    const { entries } = this.cell;
    return entries.find((entry) => isAcross(entry.direction) === isAcross(this.direction)) ?? entries[0];
  }

  /** The rectangle between the anchor and the cursor; empty if nothing is selected. */
  get selection() {
    if (!this.#anchor || this.#anchor === this.#at) return [];
    const [from, to] = [this.cells.get(this.#anchor), this.cell];
    const between = (cell, side) => (cell[side] - from[side]) * (cell[side] - to[side]) <= 0;
    return [...this.cells.values()].filter((cell) => between(cell, "row") && between(cell, "col"));
  }

  /** What a tool acts on. */
  get chosen() {
    return this.selection.length ? this.selection : [this.cell];
  }

  go({ row, col }, selecting = false) {
    this.#anchor = selecting ? (this.#anchor ?? this.#at) : null;
    this.#at = `${row},${col}`;
  }

  enter(entry) {
    this.go(entry.cells[0]);
    this.direction = entry.direction;
  }

  turn() {
    this.direction = isAcross(this.entry?.direction ?? this.direction) ? "down" : "right";
  }

  #next(direction, far = 1) {
    const [down, across] = STEPS[direction];
    return this.cells.get(`${this.cell.row + far * down},${this.cell.col + far * across}`);
  }

  /** An arrow across the current word turns the cursor first. Otherwise it moves, leaping clue cells. */
  arrow(direction, selecting) {
    const before = this.entry;
    this.direction = direction;
    if (this.entry !== before && !selecting) return;
    const reach = Math.max(this.puzzle.grid.length, this.puzzle.grid[0].length);
    for (let far = 1; far < reach; far++) {
      if (this.#next(direction, far)) return this.go(this.#next(direction, far), selecting);
    }
  }

  /** On (1) or back (-1) by one square, the way that the word runs. */
  step(way, ontoBlocks = false) {
    const across = this.puzzle.right_to_left ? "left" : "right";
    const forwards = isAcross(this.direction) ? across : "down";
    const next = this.#next(ontoBlocks ? forwards : (this.entry?.direction ?? forwards), way);
    this.go(next && (ontoBlocks || next.mark !== "block") ? next : this.cell);
  }

  skip(way) {
    this.enter(this.entries.at((this.entries.indexOf(this.entry) + way) % this.entries.length));
  }
}
