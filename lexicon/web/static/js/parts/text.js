// Letters and words, in any script.

/** The fewest letters in a word of a Bee or a Squaredle. */
export const SHORTEST = 4;

export const isLetter = (key) => /^[\p{L}\p{M}]$/u.test(key);

/** In letters: `length` would count some of them twice. */
export const lengthOf = (word) => [...word].length;

export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The keys that one stands for in a grid, where German writes Ä as AE unless it has that letter. */
export function spelledOut(key, { grid, spelled = {} }) {
  const spelling = spelled[key.toLowerCase()];
  return spelling?.length > 1 && !grid.join("").includes(capital(key)) ? [...spelling] : [key];
}

/** The letter that a key stands for: the puzzle's own if it has it, else the key with no accent. */
export function letterFor(key, letters, { language, spelled = {} } = {}) {
  const upper = (letter) => letter.toLocaleUpperCase(language ?? "en");
  const own = (typed) => letters.find((letter) => upper(letter) === upper(typed));
  const bare = key
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  const respelled = spelled[key.toLowerCase()];
  if (respelled?.length === 1) return own(respelled) ?? respelled;
  return own(key) ?? own(bare) ?? bare;
}

/** `[key, items]` pairs, in the order of their keys. */
export function groupBy(items, keyOf) {
  return [...Map.groupBy(items, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** One capital for one letter: `toUpperCase` would turn ß into two. */
export const capital = (letter, language) =>
  letter === "ß" ? "ẞ" : [...letter.toLocaleUpperCase(language ?? "en")][0];
