// Solving any board: by the server if there is one, else here, with the same words.

import { lengthOf, SHORTEST } from "../parts/text.js";
import { fetchJson, site } from "../shell/site.js";
import { search } from "./search.js";

const MOST_STEPS = 1_500_000;
const MOST_PATHS = 1000;
const MOST_SIDE = 10;

let loading;

/** `words` says whether each is required, and `starts` holds every beginning of a longer word. */
export function dictionary() {
  loading ??= fetchJson("words.json").then(({ required, bonus }) => {
    const words = new Map([...bonus.map((word) => [word, false]), ...required.map((word) => [word, true])]);
    const starts = new Set();
    for (const word of words.keys()) {
      for (let end = word.length - 1; end > 0 && !starts.has(word.slice(0, end)); end--)
        starts.add(word.slice(0, end));
    }
    return { words, starts };
  });
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/** As the command reads it: spaces and commas part cells or, if nothing else does, rows. */
export function rowsOf(typed) {
  let rows = typed.trim().split(/[/|\n]/);
  const parts = rows[0].split(/[\s,;]+/);
  if (rows.length === 1 && parts.every((part) => lengthOf(part) > 1)) rows = parts;
  return rows.map((row) => row.replace(/[\s,;]+/g, ""));
}

function parseBoard(typed) {
  const text = rowsOf(
    typed
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase(),
  ).join("/");
  if (!/[^_/]/.test(text)) throw new Error("The board has no letters. Type them row by row.");
  if (!/^[\p{L}_/]+$/u.test(text)) throw new Error("Use letters, _ for a gap, and / between rows.");
  const side = Math.sqrt(lengthOf(text));
  if (!text.includes("/") && !Number.isInteger(side)) {
    const [fewer, more] = [Math.floor(side) ** 2, Math.ceil(side) ** 2];
    throw new Error(
      `${lengthOf(text)} letters make no square. Give ${fewer} or ${more}, or put / between rows.`,
    );
  }
  const rows = text.match(text.includes("/") ? /[^/]+/g : new RegExp(`.{${side}}`, "gu"));
  if (new Set(rows.map(lengthOf)).size !== 1)
    throw new Error("Every row needs the same length. Use _ for a gap.");
  if (Math.max(rows.length, lengthOf(rows[0])) > MOST_SIDE)
    throw new Error(`A side may be ${MOST_SIDE} tiles at most.`);
  return rows;
}

async function solveHere(board) {
  const { words, starts } = await dictionary();
  const found = new Map();
  let steps = 0;
  for (const { path, text } of search(board, (start) => starts.has(start))) {
    if (++steps > MOST_STEPS) throw new Error("This board has too many paths to search in a browser.");
    if (path.length < SHORTEST || !words.has(text)) continue;
    if (!found.has(text)) found.set(text, { word: text, required: words.get(text), paths: [] });
    if (found.get(text).paths.length < MOST_PATHS) found.get(text).paths.push(path);
    else found.get(text).capped = true;
  }
  return { board, words: [...found.values()], definitions: {} };
}

export async function solve(typed) {
  const rows = parseBoard(typed);
  return site.served
    ? fetchJson(`solve?${new URLSearchParams({ board: `${rows.join("/")}/` })}`)
    : solveHere(rows);
}
