import { hivePicture } from "../bee/hive.js";
import { html } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { GAMES } from "./games.js";
import { page } from "./masthead.js";
import { latestAddress, site } from "./site.js";

// A capital is a coloured tile, a small letter or a dot a plain one, `#` or an arrow a dark one.
const PICTURES = {
  squaredle: ["TRso", "eAIn", "p Ld"],
  american: ["#.c..", "CLUES", "..e.#"],
  swedish: ["↴↓↓↴↓", "→WORD", "→...."],
  arrow: ["  ↓ u", "→AIMS", "  t e"],
  freeform: ["f   s", "LOOSE", "y   a"],
  "fill-in": ["..f#.", "#FITS", "..n#."],
  "word-search": ["tSrao", "enPil", "dohYs"],
  pangrams: ["FJORD", "waltz", " quip"],
};

function tile(mark, place) {
  const isLetter = /[a-z]/i.test(mark);
  const look =
    { " ": "none", ".": "plain" }[mark] ?? (isLetter ? (/[A-Z]/.test(mark) ? "lit" : "plain") : "dark");
  return html(`i.${look}`, { "--place": place }, !"#. ".includes(mark) && mark);
}

function tiles(rows) {
  return html(
    "div.tiles",
    { "--columns": rows[0].length, "aria-hidden": "true" },
    [...rows.join("")].map(tile),
  );
}

function card(game, { address, title, text, verb }) {
  return html(
    "a.card",
    { href: `#/${address}`, "data-stone": GAMES[game].stone },
    html("div.picture", {}, game === "bee" ? hivePicture("e", "hndoyw") : tiles(PICTURES[game])),
    html("h3", { dir: "auto" }, title),
    html("p", {}, text),
    html("span.verb", {}, verb, icon("next")),
  );
}

function gameCard(game) {
  const { name, blurb } = GAMES[game];
  return card(game, {
    address: game,
    title: name,
    text: blurb,
    verb: latestAddress(game) ? "Continue" : "Play",
  });
}

function fileCard({ address, title }) {
  const [game] = address.split("/");
  return card(game, { address, title: title || GAMES[game].name, text: GAMES[game].blurb, verb: "Play" });
}

export function homePage() {
  const games = Object.keys(GAMES).filter((game) => site.menus[game]);
  const supply = site.served
    ? "Every puzzle is cut fresh, just for you."
    : "Your progress waits for you here.";
  const hero = html(
    "section.hero",
    {},
    html("h2", { "aria-label": "Dig for words" }, "Dig for", tiles(["WORDS"])),
    html("p", {}, `Hives, trails and grids, made of words worth knowing. ${supply}`),
  );
  const solver = html(
    "a.aside",
    { href: "#/solver", "data-stone": "jade" },
    html("h3", {}, "Squaredle solver"),
    html("p", {}, "Enter any board to see every word in it, or watch the search find them."),
    icon("next"),
  );
  const cards = html("nav.cards", { "aria-label": "Games" }, site.opened.map(fileCard), games.map(gameCard));
  return page({ title: "Wordquarry" }, html("main.home", {}, hero, cards, site.menus.squaredle && solver));
}
