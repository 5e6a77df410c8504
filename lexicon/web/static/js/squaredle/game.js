// Squaredle. The puzzle comes with every word on the board, and each word's paths.

import { bullets, confirmFirst, openDialog } from "../parts/dialog.js";
import { button, fill, html } from "../parts/dom.js";
import { listenForKeys } from "../parts/keys.js";
import { loadGame, saveGame, watchGame } from "../parts/storage.js";
import { groupBy, lengthOf, letterFor, plural, SHORTEST } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { definitionOf, glossary, meter, spellingControls, spellingLine, table } from "../parts/words.js";
import { sameCell } from "./search.js";
import { tracingBoard } from "./tracing.js";

const rules = () =>
  bullets(
    `Find words of ${SHORTEST} letters or more, through tiles that touch at a side or a corner. No tile may be used twice in a word.`,
    "Drag across the tiles and let go. Or tap them one by one and tap the last again. Or type, and press Enter.",
    "The number on a tile counts the words still to find that start there. A tile fades when no word needs it.",
    "Rare words are a bonus: they are welcome, but never needed.",
  );

function byLength(puzzle, required, found) {
  return groupBy(required, lengthOf).map(([length, words]) => {
    const got = words.filter((word) => found.includes(word)).sort();
    const count = html("span", {}, `${got.length} of ${words.length}`);
    const heading = html(
      "h3.tally",
      {},
      `${length} letters`,
      meter(`${length} letters`, got.length, words.length),
      count,
    );
    return [heading, glossary(puzzle, got)];
  });
}

export function playSquaredle(puzzle, { signal, finish, keepResult }) {
  const known = new Map(puzzle.words.map((entry) => [entry.word, entry]));
  const required = [...known.keys()].filter((word) => known.get(word).required);
  let found = [];
  const missing = () => required.filter((word) => !found.includes(word));
  const bonusOf = (words) => words.filter((word) => !known.get(word).required).sort();

  const line = spellingLine("Drag, tap or type");
  const board = tracingBoard(puzzle.board, { show: line.show, submit });
  const [score, list] = [html("div.score"), html("div")];

  const result = () => ["Board cleared!", html("p", {}, `You found all ${plural(required.length, "word")}.`)];

  function showProgress() {
    found = loadGame(puzzle, { found: [] }).found.filter((word) => known.has(word));
    if (!missing().length) keepResult(...result());
    const left = missing().map((word) => known.get(word).paths);
    const [got, bonus] = [required.length - left.length, bonusOf(found)];
    board.annotate((cell) => ({
      starts: left.filter((paths) => paths.some(([first]) => sameCell(first, cell))).length,
      spent: !left.flat(2).some((step) => sameCell(step, cell)),
    }));
    fill(
      score,
      html("b", {}, `${got} of ${plural(required.length, "word")}`),
      html("span.muted", {}, bonus.length > 0 && `and ${bonus.length} bonus`),
      meter("Words found", got, required.length),
    );
    const extras = bonus.length > 0 && [html("h3.tally", {}, "Bonus words"), glossary(puzzle, bonus)];
    fill(list, byLength(puzzle, required, found), extras);
  }

  function submit(word, path) {
    if (!path) return line.refuse(`No trail spells ${word.toUpperCase()}`);
    showProgress();
    if (found.includes(word)) return line.refuse("Already found");
    if (!known.has(word))
      return line.refuse(lengthOf(word) < SHORTEST ? "Too short" : "Not in the word list");
    saveGame(puzzle, { found: [...found, word] });
    showProgress();
    line.define(word, definitionOf(puzzle, word));
    board.animate(path, "pop");
    if (!known.get(word).required) return toast(`Bonus word: ${word.toUpperCase()}`, "good");
    toast(`${word.toUpperCase()}!`, lengthOf(word) > 6 ? "grand" : "good");
    if (!missing().length) finish(...result());
  }

  function letter({ key }) {
    const typed = letterFor(
      key.toLocaleLowerCase(puzzle.language ?? "en"),
      [...puzzle.board.join("")],
      puzzle,
    );
    if (!board.type(typed)) line.refuse(`No trail leads on to ${typed.toUpperCase()}`);
  }

  function showAnswers() {
    const tagOf = (word) => (found.includes(word) ? "found" : !known.get(word).required && "bonus");
    openDialog("Answers", glossary(puzzle, [...required.toSorted(), ...bonusOf([...known.keys()])], tagOf));
  }

  listenForKeys(
    line.element,
    { letter, Enter: board.enter, Backspace: board.erase, Escape: board.clear },
    signal,
  );
  watchGame(puzzle, showProgress, signal);
  showProgress();

  const reveal = () =>
    confirmFirst("See the answers?", "This shows every word on the board.", "Show answers", showAnswers);
  const body = table(
    [score, line.element, board.element, spellingControls({ erase: board.erase, submit: board.enter })],
    [html("header", {}, html("h2", {}, "Your words"), button("Answers", reveal, ".small")), list],
  );
  return { body, rules: rules() };
}
