// Spelling Bee. The puzzle comes with its answers, their points and its ranks.

import { confirmFirst } from "../parts/dialog.js";
import { button, fill, html } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { listenForKeys } from "../parts/keys.js";
import { celebrate, move } from "../parts/motion.js";
import { loadGame, saveGame, watchGame } from "../parts/storage.js";
import { lengthOf, letterFor, plural, SHORTEST, sum } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { definitionOf, glossary, spellingControls, spellingLine, table } from "../parts/words.js";
import { rules, showAnswers, showHints, showRanks } from "./dialogs.js";
import { playableHive } from "./hive.js";

const isWord = (bee, word) => bee.answers.includes(word) || bee.bonus.includes(word);

function refusal(bee, found, word) {
  const stranger = [...word].find((letter) => !(bee.center + bee.outer).includes(letter));
  if (stranger) return `Bad letter: ${stranger.toUpperCase()} is not in the hive`;
  if (found.includes(word)) return "Already found";
  if (isWord(bee, word)) return null;
  if (lengthOf(word) < SHORTEST) return "Too short";
  return word.includes(bee.center) ? "Not in the word list" : "Missing the centre letter";
}

/** The rank, and a track with a stop for each rank. */
function scoreBar(bee) {
  const ranks = Object.entries(bee.ranks).sort(([, a], [, b]) => a - b);
  const [name, next, marker] = [html("b"), html("span.muted"), html("span.marker")];
  const stops = ranks.map(() => html("i"));
  const onclick = () => showRanks(ranks, name.textContent);
  const track = html("span.track", {}, stops, marker);
  const element = html("button.score", { type: "button", title: "Ranks", onclick }, name, next, track);

  function show(score) {
    const place = ranks.findLastIndex(([, points], place) => place === 0 || points <= score);
    const [above, needed] = ranks[place + 1] ?? [];
    if (name.textContent && name.textContent !== ranks[place][0]) move(name, "pop");
    fill(name, ranks[place][0]);
    fill(next, above ? `${needed - score} to ${above}` : "Every word found");
    fill(marker, score, html("span.unseen", {}, " points"));
    track.style.setProperty("--share", place / Math.max(ranks.length - 1, 1));
    for (const [stop, dot] of stops.entries()) dot.classList.toggle("reached", stop <= place);
  }
  return { element, show };
}

export function playBee(bee, { signal, finish, keepResult }) {
  const letters = [bee.center, ...bee.outer];
  let found = [];
  const answersFound = () => found.filter((word) => bee.answers.includes(word));
  let typed = [];

  const lookOf = (letter) => (letter === bee.center ? "centre" : !letters.includes(letter) && "stranger");
  const line = spellingLine("Type or tap", lookOf);
  const hive = playableHive(bee.center, bee.outer, type);
  const score = scoreBar(bee);
  const [heading, list] = [html("h2"), html("div")];

  function spell(next) {
    typed = next;
    line.show(typed);
  }

  function type(letter) {
    hive.press(letter);
    if (typed.length < 40) spell([...typed, letter]);
  }

  const result = () => [
    "Queen Bee!",
    html("p", {}, `You found every word, for ${plural(bee.max_score, "point")}.`),
  ];

  function showProgress() {
    found = loadGame(bee, { found: [] }).found.filter((word) => isWord(bee, word));
    if (answersFound().length === bee.answers.length) keepResult(...result());
    const tagOf = (word) => (bee.bonus.includes(word) ? "bonus" : bee.pangrams.includes(word) && "pangram");
    const empty = html("p.empty", {}, "The words that you find gather here, each with its meaning.");
    score.show(sum(answersFound().map((word) => bee.points[word])));
    fill(heading, `${answersFound().length} of ${plural(bee.answers.length, "word")}`);
    fill(list, found.length ? glossary(bee, found.toReversed(), tagOf) : empty);
  }

  function praise(word) {
    const points = bee.points[word];
    if (bee.bonus.includes(word)) return toast("Bonus word!", "good");
    if (bee.pangrams.includes(word)) {
      toast(`Pangram! +${points}`, "grand");
      hive.cheer();
      celebrate();
    } else toast(`${points > 6 ? "Splendid" : points > 1 ? "Nice" : "Good"}! +${points}`, "good");
    if (answersFound().length === bee.answers.length) finish(...result());
  }

  function submit() {
    const word = typed.join("");
    if (!word) return;
    spell([]);
    showProgress();
    const reason = refusal(bee, found, word);
    if (reason) return line.refuse(reason);
    saveGame(bee, { found: [...found, word] });
    showProgress();
    move(list.querySelector("li"), "arrive");
    line.define(word, definitionOf(bee, word));
    praise(word);
  }

  const erase = () => spell(typed.slice(0, -1));
  const letter = ({ key }) => type(letterFor(key.toLocaleLowerCase(bee.language ?? "en"), letters, bee));
  const keys = { letter, Enter: submit, Backspace: erase, Escape: () => spell([]), " ": hive.shuffle };
  listenForKeys(line.element, keys, signal);
  watchGame(bee, showProgress, signal);
  showProgress();

  const reveal = () =>
    confirmFirst("See the answers?", "This shows every word in the hive.", "Show answers", () =>
      showAnswers(bee, found),
    );
  const helps = [button("Hints", () => showHints(bee, found), ".small"), button("Answers", reveal, ".small")];
  const shuffle = iconButton("shuffle", "Shuffle", hive.shuffle, "");
  const body = table(
    [score.element, line.element, hive.element, spellingControls({ erase, between: shuffle, submit })],
    [html("header", {}, heading, helps), list],
  );
  return { body, rules: rules(bee) };
}
