// Perfect pangrams. The puzzle comes with the words that fit its alphabet, and with every solution,
// the most familiar first. A solution names one word of each set of anagrams.

import { bullets } from "../parts/dialog.js";
import { button, fill, html } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { listenForKeys } from "../parts/keys.js";
import { move } from "../parts/motion.js";
import { loadGame, saveGame, watchGame } from "../parts/storage.js";
import { letterFor, plural } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { spellingControls, spellingLine, table } from "../parts/words.js";
import { letterRack, suggestions } from "./rack.js";

const DOUBLE_TAP = 400; // ms

const rules = ({ shortest }) =>
  bullets(
    "Pick words until every letter has been used exactly once. Vowels are precious: spend them slowly.",
    `A word needs at least ${plural(shortest, "letter")}.`,
    "Type a word, tap out its letters, or take it from the list. Press a word that you picked to put it back.",
    "After each word you are told whether a solution still exists. A hint names a word that leads to one.",
  );

const lettersOf = (word) => [...word].sort().join("");

/** For each solution that holds the words picked, the words that it still needs. */
function waysOn(puzzle, picked) {
  const sets = new Set(picked.map(lettersOf));
  return puzzle.solutions
    .map((words) => [words, words.filter((word) => !sets.has(lettersOf(word)))])
    .filter(([words, rest]) => words.length - rest.length === sets.size)
    .map(([, rest]) => rest);
}

function verdict(ways, left) {
  if (!left.length) return ["Perfect!", "Every letter, once"];
  const outlook = ways.length ? `${plural(ways.length, "way")} to finish` : "No solution from here";
  return [`${plural(left.length, "letter")} left`, outlook];
}

/** A pick moves everything, so the second tap of two would land on some other word or letter. */
function ignoreSecondTaps(signal) {
  let last = null;
  const onClick = (event) => {
    const isNear = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < 24;
    if (event.detail && isNear && event.timeStamp - last.timeStamp < DOUBLE_TAP) event.stopPropagation();
    else last = event.detail && event.target.closest(".chip") ? event : null;
  };
  document.addEventListener("click", onClick, { capture: true, signal });
}

export function playPangrams(puzzle, { signal, finish, keepResult }) {
  const alphabet = [...puzzle.alphabet];
  const isWord = (word) => puzzle.words.includes(word) || puzzle.unlisted.includes(word);
  const saved = () => loadGame(puzzle, { picked: [] }).picked.filter(isWord);
  let picked = [];
  let typed = [];
  const isLeft = (letter) => alphabet.includes(letter) && !picked.some((word) => word.includes(letter));

  const line = spellingLine("Type or tap", (letter) => !isLeft(letter) && "stranger");
  const [rack, choices] = [letterRack(alphabet, type), suggestions(puzzle.words, pick)];
  const [status, hand] = [html("div.score", { role: "status" }), html("div.chips.hand")];

  function spell(next) {
    typed = next;
    for (const part of [line, rack, choices]) part.show(typed, isLeft);
  }

  const result = () => ["A perfect pangram!", html("p.pangram", {}, picked.join(" "))];

  function hold(words) {
    picked = words;
    const ways = waysOn(puzzle, picked);
    const [count, outlook] = verdict(ways, alphabet.filter(isLeft));
    fill(status, html("b", {}, count), html("span.outlook", { "data-stuck": !ways.length }, outlook));
    fill(hand, picked.map(held));
    if (!alphabet.some(isLeft)) keepResult(...result());
    spell([]);
  }

  function change(words) {
    hold(words);
    saveGame(puzzle, { picked });
    line.element.focus({ preventScroll: true }); // the button that was pressed has gone
    status.scrollIntoView({ block: "nearest" }); // on a phone, the list is far below it
  }

  function held(word) {
    const onclick = () => change(saved().filter((other) => other !== word));
    return html(
      "button.chip",
      { type: "button", "aria-label": `Put back ${word}`, onclick },
      word,
      icon("close"),
    );
  }

  function pick(word) {
    hold(saved());
    if (![...word].every(isLeft)) return;
    change([...picked, word]);
    move(hand.lastChild, "arrive");
    if (!alphabet.some(isLeft)) finish(...result());
  }

  function type(letter) {
    rack.press(letter);
    if (typed.length < alphabet.length) spell([...typed, letter]);
  }

  function submit() {
    const word = typed.join("");
    const spent = typed.find((letter, place) => !isLeft(letter) || typed.indexOf(letter) < place);
    if (!word) return;
    if (!spent && isWord(word)) return pick(word);
    if (spent) line.refuse(`You have no ${spent.toUpperCase()} to spare`);
    else line.refuse(typed.length < puzzle.shortest ? "Too short" : "Not in the word list");
    spell([]);
  }

  function hint() {
    const [rest] = waysOn(puzzle, picked);
    if (!rest) {
      const blamed = picked.find((_, place) => !waysOn(puzzle, picked.slice(0, place + 1)).length);
      return toast(`The trail went cold at ${blamed.toUpperCase()}. Put it back.`);
    }
    if (!rest.length) return;
    spell([...rest[0]]);
    toast(`Try ${rest[0].toUpperCase()}`, "good");
    line.element.focus({ preventScroll: true });
  }

  const erase = () => spell(typed.slice(0, -1));
  const letter = ({ key }) => type(letterFor(key.toLowerCase(), alphabet));
  listenForKeys(line.element, { letter, Enter: submit, Backspace: erase, Escape: () => spell([]) }, signal);
  watchGame(puzzle, () => hold(saved()), signal);
  hold(saved());
  ignoreSecondTaps(signal);

  const controls = spellingControls({ erase, submit, between: button("Hint", hint) });
  const body = table([status, hand, line.element, rack.element, controls], choices.element);
  return { body, rules: rules(puzzle) };
}
