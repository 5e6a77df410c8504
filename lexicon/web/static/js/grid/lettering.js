// Sets a clue in the largest type that fits its square. Sizes are in hundredths of the square's side.

const [WIDTH, LEADING] = [92, 1.04];
const [LARGEST, SMALLEST, COMFORTABLE] = [20, 8, 13.5];

const ruler = new OffscreenCanvas(1, 1).getContext("2d");
ruler.font = `100px ${getComputedStyle(document.documentElement).getPropertyValue("--narrow")}`;

const widthOf = (text, size) => (ruler.measureText(text).width * size) / 100;

/** Splits a word that is too wide near its middle, between a consonant and a syllable if it can. */
function hyphenate(word, size) {
  const letters = [...word];
  if (widthOf(word, size) <= WIDTH || letters.length < 6) return [word];
  const middle = Math.ceil(letters.length / 2);
  const startsSyllable = (place) => /^[^aeiouhy][aeiouy]/i.test(letters.slice(place).join(""));
  const cut = [middle, middle + 1, middle - 1].find(startsSyllable) ?? middle;
  return [`${letters.slice(0, cut).join("")}-`, letters.slice(cut).join("")].flatMap((part) =>
    hyphenate(part, size),
  );
}

function wrap(words, size) {
  const lines = [];
  for (const word of words) {
    const longer = lines.length && lines.at(-1) + (lines.at(-1).endsWith("-") ? "" : " ") + word;
    if (longer && widthOf(longer, size) <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Words are kept whole for as long as the type stays comfortable to read. */
export function typeset(text, height) {
  const words = text.split(/\s+|(?<=-)/);
  for (let size = LARGEST; ; size -= 0.5) {
    const lines = wrap(size < COMFORTABLE ? words.flatMap((word) => hyphenate(word, size)) : words, size);
    const fits =
      lines.length * size * LEADING <= height && lines.every((line) => widthOf(line, size) <= WIDTH);
    if (fits || size <= SMALLEST) return { lines, size };
  }
}
