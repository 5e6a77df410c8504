// All that `explain` knows of a word, and every decision that can be made about it.

import { button, fill, html } from "../js/parts/dom.js";
import { clueForm, dropdown, panel, pendingTable, table, tags, warningList, wordLink } from "./parts.js";
import { ask, decide, inTurn } from "./server.js";

function standing(found) {
  const profile = ([name, { why_not: whyNot }]) => [
    `In ${name}`,
    whyNot ? html("span.muted", {}, `No: ${whyNot}`) : "Yes",
  ];
  const facts = [
    ["Tier", `${found.tier}. ${found.reason}`],
    ["Level", [found.offensive, found.offensive_reason].filter(Boolean).join(". ")],
    ["Score", `${found.score}`],
    ["Form", found.lemma === found.word ? found.form : [`${found.form} of `, wordLink(found.lemma)]],
    ["Root", wordLink(found.root)],
    ["Sources", found.sources.join(", ") || "None"],
    ...found.corrections.map((text) => ["Corrected", text]),
    ...Object.entries(found.profiles).map(profile),
  ];
  return html("dl", {}, ...facts.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
}

function sense({ word, source, part_of_speech: part, labels, text, quotations }) {
  const about = [word, source, part, ...labels].filter(Boolean).join(" · ");
  const quoted = quotations.map((quotation) => html("blockquote.muted", {}, quotation));
  return html("li", {}, text, " ", html("span.muted", {}, about), quoted);
}

export async function wordView({ site, word }) {
  const view = html("main.word");
  const run = inTurn();
  let warnings = [];

  const act = (action) =>
    run(async () => {
      warnings = [];
      await action();
      await load();
    });

  function draw(found) {
    const settle = (choice) =>
      act(async () => {
        warnings = await decide({ word: found.word, ...choice });
      });
    const clue = ({ text, source, difficulty, defects, kept }, at) => {
      const doubt = found.doubts.find((each) => each.clue === text);
      const remarks = kept ? (doubt?.reasons ?? []) : [`Dropped: ${defects.join(", ")}`];
      const best = { new_clue: text };
      return [
        [html(kept ? "p" : "p.absent", {}, text), remarks.map((remark) => html("p.muted", {}, remark))],
        html("span.muted", {}, [difficulty, source].filter(Boolean).join(" · ")),
        html(
          "div.row.ends",
          {},
          doubt && button("Keep", () => settle({ clue: text, verdict: "keep" }), ".small"),
          (at > 0 || !kept) && button("Make best", () => settle(best), ".small"),
          kept && button("Drop", () => settle({ clue: text, verdict: "drop" }), ".small"),
        ),
      ];
    };
    const setting = (label, column, values) => {
      const chosen = found.pending.findLast(({ action }) => action === column)?.value ?? found[column];
      const options = values.map((value) => [value, `${label}: ${value}`]);
      return dropdown(label, options, chosen, (verdict) => settle({ verdict }));
    };
    const aboutWord = found.doubts.filter((doubt) => !doubt.clue).flatMap((doubt) => doubt.reasons);
    fill(
      view,
      html(
        "div.row.bar",
        {},
        html("h2.answer", {}, found.display),
        tags(found),
        setting("Tier", "tier", site.choices.tier),
        setting("Level", "offensive", site.levels),
        button("Block", () => settle({ verdict: "block" }), ".small"),
      ),
      warningList([...warnings, ...aboutWord]),
      html(
        "div.stack",
        {},
        found.pending.length > 0 && panel("Waiting for a build", pendingTable(found.pending, act)),
        panel(
          "Clues",
          found.clues.length > 0 && table(["Clue", "From", ""], found.clues.map(clue)),
          clueForm("", (text) => settle({ new_clue: text })),
        ),
        found.senses.length > 0 && panel("Definitions", html("ul.senses", {}, found.senses.map(sense))),
      ),
      html("aside", {}, panel("Standing", standing(found)), suggestions(found)),
    );
  }

  async function load() {
    const found = await ask("word", { word: decodeURIComponent(word ?? "") });
    if (found.known) draw(found);
    else
      fill(
        view,
        html("div.stack", {}, panel(`No source lists ${found.word.toUpperCase()}`), suggestions(found)),
      );
  }

  await load();
  return view;
}

function suggestions(found) {
  const links = found.suggestions.map((word) => wordLink(word));
  return links.length > 0 && panel("Did you mean", html("div.row", {}, links));
}
