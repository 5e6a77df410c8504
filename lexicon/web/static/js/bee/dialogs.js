import { bullets, openDialog } from "../parts/dialog.js";
import { html } from "../parts/dom.js";
import { groupBy, lengthOf, plural, SHORTEST } from "../parts/text.js";
import { glossary } from "../parts/words.js";

export const rules = (bee) =>
  bullets(
    `Make words of ${SHORTEST} letters or more. Each must use the centre letter, and may repeat any letter.`,
    "A four-letter word scores 1 point, and a longer one a point for each letter.",
    `A pangram uses every letter in the hive, and scores ${lengthOf(bee.outer) + 1} more.`,
    "Rare words are a bonus: they are welcome, but score nothing and are never needed.",
    "Type or tap the letters. Enter submits, Backspace deletes and Space shuffles.",
  );

export function showRanks(ranks, reached) {
  const row = ([name, points]) =>
    html(
      "li",
      { "aria-current": name === reached && "step" },
      html("span", {}, name),
      plural(points, "point"),
    );
  openDialog("Ranks", html("ol.ranks", {}, ranks.toReversed().map(row)));
}

/** How many words are left, by first letter and by length. */
function countsTable(words) {
  const lengths = groupBy(words, lengthOf).map(([length]) => length);
  const row = (heading, group) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, heading),
      lengths.map((length) =>
        html("td", {}, group.filter((word) => lengthOf(word) === length).length || "·"),
      ),
      html("td", {}, group.length),
    );
  const headings = ["", ...lengths, "All"].map((text) => html("th", { scope: "col" }, text));
  const rows = groupBy(words, ([first]) => first).map(([first, group]) => row(first, group));
  const table = html("table.counts", {}, html("tr", {}, headings), rows, row("All", words));
  return html("div.wide", { tabindex: 0 }, table);
}

export function showHints(bee, found) {
  const left = bee.answers.filter((word) => !found.includes(word));
  const among = (words) => words.filter((word) => left.includes(word)).length;
  const perfect = among(bee.perfect) ? ` (${among(bee.perfect)} perfect, with no letter repeated)` : "";
  const starts = groupBy(left, ([first, second]) => first + second);
  openDialog(
    "Hints",
    html(
      "p",
      {},
      `Still to find: ${plural(left.length, "word")}, with ${plural(among(bee.pangrams), "pangram")}${perfect}.`,
    ),
    bee.bingo && html("p", {}, "Bingo: every letter of this hive starts a word."),
    left.length > 0 && [
      html("h3", {}, "By first letter and length"),
      countsTable(left),
      html("h3", {}, "How they start"),
      html(
        "ul.chips",
        {},
        ...starts.map(([start, words]) => html("li.chip", {}, `${start} × ${words.length}`)),
      ),
    ],
  );
}

export function showAnswers(bee, found) {
  const tagOf = (word) => (found.includes(word) ? "found" : bee.pangrams.includes(word) && "pangram");
  openDialog(
    "Answers",
    glossary(bee, bee.answers.toSorted(), tagOf),
    bee.bonus.length > 0 && [html("h3", {}, "Bonus words"), glossary(bee, bee.bonus.toSorted(), tagOf)],
  );
}
