// A search of every word, as it is typed.

import { fill, html } from "../js/parts/dom.js";
import { plural } from "../js/parts/text.js";
import { dropdown, table, tags, warningList, wordLink } from "./parts.js";
import { ask } from "./server.js";

export async function searchView({ site, query, signal }) {
  const results = html("section.panel.results");
  let latest = 0;

  async function search(name, value) {
    if (name) query.set(name, value);
    if (!signal.aborted) history.replaceState(null, "", `#/search?${query}`);
    const turn = ++latest;
    const found = await ask("search", query).catch((error) => ({ error }));
    if (turn !== latest) return;
    if (found.error) return fill(results, warningList([found.error.message]));
    const { count, words } = found;
    const shown = count > words.length ? `, of which these are the ${words.length} most frequent` : "";
    const row = (entry) => [wordLink(entry.word, entry.display), entry.clue, tags(entry)];
    fill(
      results,
      html("p.muted", { role: "status" }, plural(count, "word"), shown),
      count > 0 && table(["Word", "Best clue", "Standing"], words.map(row)),
    );
  }

  const input = html("input", {
    type: "search",
    value: query.get("text"),
    placeholder: "A word, or a pattern such as c?t or *ing",
    "aria-label": "Word or pattern",
    "data-start": true,
    maxlength: 100,
    oninput: () => search("text", input.value),
    onkeydown: ({ key }) => key === "Enter" && results.querySelector("a")?.click(),
  });
  const filter = ([name, values]) => {
    const options = [["", `Any ${name}`], ...values.map((value) => [value, value])];
    return dropdown(name, options, query.get(name), (value) => search(name, value));
  };
  await search();
  return html("main", {}, html("div.row", {}, input, Object.entries(site.choices).map(filter)), results);
}
