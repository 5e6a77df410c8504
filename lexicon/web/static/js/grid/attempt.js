// An attempt at a crossword or a fill-in: the letters so far, and the cursor. It knows nothing of the page.

import { loadGame, saveGame } from "../parts/storage.js";

export const STEPS = { right: [0, 1], down: [1, 0], left: [0, -1], up: [-1, 0] };

export const isAcross = (direction) => STEPS[direction][0] === 0;

export const written = (entry) => entry.cells.map((cell) => cell.letter || " ").join("");

export class Attempt {
  /** By `"row,col"`. A cell's mark is "given", "revealed", "right", "wrong" or "". */
  cells = new Map();

  /** The letters typed since `enter`, unless the player has moved or rubbed out since. */
  #typed = null;

  constructor(puzzle) {
    this.puzzle = puzzle;
    this.entries = puzzle.entries.map((entry) => this.#lay(entry));
    this.load();
    this.enter(this.entries.find((entry) => !this.isFilled(entry)) ?? this.entries[0]);
  }

  load() {
    const { letters, marks, seconds } = loadGame(this.puzzle, { letters: {}, marks: {}, seconds: 0 });
    this.seconds = seconds;
    for (const [key, cell] of this.cells)
      Object.assign(cell, { letter: letters[key] ?? "", mark: marks[key] ?? "" });
    for (const given of this.puzzle.givens ?? []) {
      const cell = this.cells.get(String(given));
      Object.assign(cell, { letter: cell.answer, mark: "given" });
    }
  }

  #lay(entry) {
    const laid = { ...entry };
    laid.cells = [...entry.answer].map((answer, place) => {
      const [row, col] = entry.cells[place];
      const cell = this.cells.get(`${row},${col}`) ?? { row, col, answer, entries: [] };
      this.cells.set(`${row},${col}`, cell);
      cell.entries.push(laid);
      return cell;
    });
    return laid;
  }

  save() {
    const field = (name) =>
      Object.fromEntries(
        [...this.cells]
          .filter(([, cell]) => cell[name] && cell.mark !== "given")
          .map(([key, cell]) => [key, cell[name]]),
      );
    saveGame(this.puzzle, { letters: field("letter"), marks: field("mark"), seconds: this.seconds });
  }

  get allCells() {
    return [...this.cells.values()];
  }

  get isSolved() {
    return this.allCells.every((cell) => cell.letter === cell.answer);
  }

  get isFull() {
    return this.allCells.every((cell) => cell.letter);
  }

  isFilled(entry) {
    return entry.cells.every((cell) => cell.letter);
  }

  // Moving

  enter(entry) {
    this.entry = entry;
    this.cell = entry.cells.find((cell) => !cell.letter) ?? entry.cells[0];
    this.#typed = { from: entry.cells.indexOf(this.cell), letters: [] };
  }

  select(cell, direction = this.entry.direction) {
    this.#typed = null;
    this.cell = cell;
    this.entry =
      cell.entries.find((entry) => isAcross(entry.direction) === isAcross(direction)) ?? cell.entries[0];
  }

  turn() {
    this.select(this.cell);
    this.entry = this.cell.entries.find((entry) => entry !== this.entry) ?? this.entry;
  }

  /** An arrow across the current word turns the cursor first. Otherwise it moves, leaping any blocks. */
  arrow(direction) {
    const before = this.entry;
    this.select(this.cell, direction);
    if (this.entry !== before) return;
    const [down, across] = STEPS[direction];
    const reach = Math.max(this.puzzle.grid.length, this.puzzle.grid[0].length);
    for (let far = 1; far < reach; far++) {
      const cell = this.cells.get(`${this.cell.row + far * down},${this.cell.col + far * across}`);
      if (cell) return this.select(cell, direction);
    }
  }

  /** On (1) or back (-1) to the nearest unfinished entry, or the very next if there is none. */
  skip(way) {
    const [from, count] = [this.entries.indexOf(this.entry), this.entries.length];
    const round = this.entries.map((_, far) => this.entries.at((from + way * (far + 1)) % count));
    this.enter(round.find((entry) => !this.isFilled(entry)) ?? round[0]);
  }

  #step(way) {
    this.cell = this.entry.cells[this.entry.cells.indexOf(this.cell) + way] ?? this.cell;
  }

  // Writing

  /** A letter that is known to be right stays put. */
  write(cell, letter) {
    if (["", "wrong"].includes(cell.mark) && !this.isSolved) Object.assign(cell, { letter, mark: "" });
  }

  /** After `enter`, a player may type from the first empty square, or else the whole answer. */
  type(letter) {
    this.#typed?.letters.push(letter);
    const isWhole = this.#isTypingWhole();
    if (isWhole) this.cell = this.entry.cells[0];
    for (const each of isWhole ? this.#typed.letters : [letter]) {
      this.write(this.cell, each);
      this.#step(1);
    }
    if (isWhole) this.#typed = null;
  }

  /** It shows once the letters outnumber the squares that were left, and repeat those that were passed. */
  #isTypingWhole() {
    if (!this.#typed?.from) return false;
    const { from, letters } = this.#typed;
    const passed = this.entry.cells.slice(0, from);
    return (
      letters.length > this.entry.cells.length - from &&
      passed.every((cell, place) => cell.letter === letters[place])
    );
  }

  erase() {
    this.#typed = null;
    const before = this.cell.letter;
    this.write(this.cell, "");
    if (this.cell.letter !== before) return;
    this.#step(-1);
    this.write(this.cell, "");
  }

  /** Why the word cannot go in the current entry, if a sure letter or a finished crossing is in its way. */
  clash(word) {
    for (const [place, letter] of [...word].entries()) {
      const cell = this.entry.cells[place];
      if (!cell.letter || cell.letter === letter) continue;
      const crossing = cell.entries.find((entry) => entry !== this.entry && this.isFilled(entry));
      if (!["", "wrong"].includes(cell.mark))
        return `${word} does not fit: letter ${place + 1} is ${cell.letter}`;
      if (crossing) return `${word} does not fit: it would spoil ${written(crossing)}`;
    }
    return null;
  }

  writeWord(word) {
    for (const [place, letter] of [...word].entries()) this.write(this.entry.cells[place], letter);
  }

  check(cells) {
    for (const cell of cells.filter(({ letter, mark }) => letter && !mark)) {
      cell.mark = cell.letter === cell.answer ? "right" : "wrong";
    }
  }

  reveal(cells) {
    for (const cell of cells.filter(({ letter, answer }) => letter !== answer)) {
      Object.assign(cell, { letter: cell.answer, mark: "revealed" });
    }
  }
}
