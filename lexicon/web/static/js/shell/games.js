// The games, in the order of the home page.
// `play(puzzle, page)` gives a game's `body` and its `rules`; `stone` names its colour.

import { playBee } from "../bee/game.js";
import { playGrid } from "../grid/game.js";
import { playPangrams } from "../pangrams/game.js";
import { playSquaredle } from "../squaredle/game.js";
import { playWordSearch } from "../word_search/game.js";

export const GAMES = {
  bee: {
    name: "Spelling Bee",
    blurb: "A hive of letters, one at its heart. How many words can you make?",
    stone: "amber",
    play: playBee,
  },
  squaredle: {
    name: "Squaredle",
    blurb: "Trace a trail through touching tiles until the board has no words left.",
    stone: "jade",
    play: playSquaredle,
  },
  american: {
    name: "Crossword",
    blurb: "The newspaper classic, from a mini to a full grid.",
    stone: "lapis",
    play: playGrid,
  },
  swedish: {
    name: "Swedish",
    blurb: "The magazine arrowword, with its clues in the squares.",
    stone: "coral",
    play: playGrid,
  },
  arrow: {
    name: "Arrow",
    blurb: "Find the number, then follow where it points.",
    stone: "turquoise",
    play: playGrid,
  },
  freeform: {
    name: "Freeform",
    blurb: "A loose weave of words, with room to breathe.",
    stone: "rose",
    play: playGrid,
  },
  "fill-in": {
    name: "Fill-in",
    blurb: "No clues. You have every word, but where does it go?",
    stone: "olivine",
    play: playGrid,
  },
  "word-search": {
    name: "Word Search",
    blurb: "Every word is in plain sight. Can you spot them all?",
    stone: "tourmaline",
    play: playWordSearch,
  },
  pangrams: {
    name: "Perfect Pangrams",
    blurb: "Spend every letter exactly once, with none to spare.",
    stone: "amethyst",
    play: playPangrams,
  },
};
