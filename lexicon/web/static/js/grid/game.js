// Crosswords of every style, and fill-ins.

import { bullets } from "../parts/dialog.js";
import { html } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { keepFocus, listenForKeys } from "../parts/keys.js";
import { move, ripple } from "../parts/motion.js";
import { changeSettings, settings, watchGame } from "../parts/storage.js";
import { capital, letterFor, plural, spelledOut } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { Attempt } from "./attempt.js";
import { clueBar, clueLists, wordBank } from "./clues.js";
import { keyboard } from "./keyboard.js";
import { drawSquares } from "./squares.js";
import { clockTime, toolbar } from "./toolbar.js";

const AIMS = {
  american: "Answer each clue in the squares that start at its number.",
  freeform: "Answer each clue in the squares that start at its number.",
  arrow: "Each clue's number is in the grid, with an arrow that points along its answer.",
  swedish:
    "The clues are in the grid. Each answer starts at its clue's arrow and runs the way that it points.",
  "fill-in":
    "Fit every listed word into the grid, in the only way that they will go. Press a word to write it in.",
};

const rules = (style) =>
  bullets(
    AIMS[style],
    "Press a square to go there, and press it again, or Space, to turn between across and down.",
    "The arrow keys move. Tab or Enter goes to the next unfinished word, and Shift+Tab to the one before.",
    "Backspace rubs out. Escape leaves the grid for the buttons above it.",
  );

function summary(attempt) {
  const revealed = attempt.allCells.filter((cell) => cell.mark === "revealed").length;
  const help = revealed ? `with ${plural(revealed, "letter")} revealed` : "with nothing revealed";
  return html("p", {}, `You finished in ${clockTime(attempt.seconds)}, ${help}.`);
}

/** A button that turns one of the layout's classes on and off. */
function layoutSwitch(layout, name, label, onSwitch) {
  const element = iconButton(name, label, () => {
    const on = layout.classList.toggle(name);
    element.ariaPressed = on;
    onSwitch(on);
  });
  element.ariaPressed = layout.classList.contains(name);
  return element;
}

function keysOf(attempt, change) {
  const acts = {
    ArrowRight: () => attempt.arrow("right"),
    ArrowDown: () => attempt.arrow("down"),
    ArrowLeft: () => attempt.arrow("left"),
    ArrowUp: () => attempt.arrow("up"),
    Tab: ({ shiftKey }) => attempt.skip(shiftKey ? -1 : 1),
    Enter: ({ shiftKey }) => attempt.skip(shiftKey ? -1 : 1),
    Home: () => attempt.select(attempt.entry.cells[0]),
    End: () => attempt.select(attempt.entry.cells.at(-1)),
    " ": () => attempt.turn(),
    Backspace: () => attempt.erase(),
    Delete: () => attempt.write(attempt.cell, ""),
  };
  return Object.fromEntries(
    Object.entries(acts).map(([key, act]) => [key, (event) => change(() => act(event))]),
  );
}

export function playGrid(puzzle, { printing, signal, finish, keepResult }) {
  const style = puzzle.style ?? "fill-in";
  const attempt = new Attempt(puzzle);
  const letters = [...new Set(attempt.allCells.map((cell) => cell.answer))];
  const layout = html("div.crossword", { "data-style": style });
  layout.classList.toggle(
    "zoom",
    settings().zoom[style] ?? (style === "swedish" || puzzle.grid[0].length > 21),
  );

  /** Every action goes through here, to be drawn, saved and judged. */
  function change(act, { scroll = true } = {}) {
    attempt.load();
    const [wasSolved, wasFull] = [attempt.isSolved, attempt.isFull];
    act();
    attempt.save();
    refresh({ scroll });
    if (attempt.isSolved && !wasSolved) {
      ripple(squares.lettersOf(attempt.allCells), "pop");
      finish("Solved!", summary(attempt));
    } else if (attempt.isFull && !wasFull) toast("The grid is full, but something is not right yet");
  }

  /** After a choice from the lists, which on a phone cover the grid. */
  function backToGrid(act) {
    if (layout.classList.contains("list")) listSwitch.click();
    squares.element.focus({ preventScroll: true });
    change(act);
  }

  const on = {
    // The grid holds still under a finger, so that a second tap lands on the same square.
    onCell: (cell) =>
      change(() => (cell === attempt.cell ? attempt.turn() : attempt.select(cell)), { scroll: false }),
    onEntry: (entry) => backToGrid(() => attempt.enter(entry)),
    onWord: (word) =>
      attempt.clash(word) ? toast(attempt.clash(word)) : backToGrid(() => attempt.writeWord(word)),
    onSkip: (way) => change(() => attempt.skip(way)),
    onTurn: () => change(() => attempt.turn()),
    onErase: () => change(() => attempt.erase()),
    onLetter(letter) {
      move(squares.lettersOf([attempt.cell])[0], "pop");
      change(() => attempt.type(letter));
    },
  };
  const squares = drawSquares(attempt, on);
  const bar = clueBar(attempt, on);
  const lists = [];
  const clued = puzzle.entries.filter((entry) => entry.clue).length;
  if (clued) lists.push(clueLists(attempt, on));
  if (clued < puzzle.entries.length || puzzle.word_bank) lists.push(wordBank(attempt, on));

  function refresh({ scroll = true } = {}) {
    if (attempt.isSolved) keepResult("Solved!", summary(attempt));
    layout.classList.toggle("solved", attempt.isSolved);
    for (const part of [squares, bar, ...lists]) part.refresh({ scroll });
  }

  const listSwitch = layoutSwitch(layout, "list", clued ? "All clues" : "All words", () => refresh());
  const zoomSwitch = layoutSwitch(layout, "zoom", "Larger squares", (zoomed) => {
    changeSettings({ zoom: { ...settings().zoom, [style]: zoomed } });
    refresh();
  });
  const tools = toolbar(attempt, { printing, signal, change, switches: [zoomSwitch, listSwitch] });
  const letter = ({ key }) => {
    for (const each of spelledOut(key, puzzle))
      on.onLetter(letterFor(capital(each, puzzle.language), letters, puzzle));
  };
  const leave = () => tools.querySelector("button").focus();
  listenForKeys(squares.element, { ...keysOf(attempt, change), letter, Escape: leave }, signal);

  function reload() {
    attempt.load();
    refresh({ scroll: false });
  }
  watchGame(puzzle, reload, signal);

  layout.append(
    tools,
    bar.element,
    html("div.lists", { onmousedown: keepFocus }, ...lists.map((list) => list.element)),
    keyboard(letters, puzzle.right_to_left, on),
    html("div.stage", {}, squares.element), // last, because Tab does not leave it
  );
  refresh();
  requestAnimationFrame(() => refresh()); // to scroll to the cursor, once the page is showing
  return { body: layout, rules: rules(style) };
}
