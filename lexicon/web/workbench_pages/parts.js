// What several views show.

import { button, html } from "../js/parts/dom.js";
import { tell } from "./server.js";

export const figure = (number) => number.toLocaleString("en");

export const wordLink = (word, label = word) => html("a.answer", { href: `#/word/${word}` }, label);

export const panel = (title, ...content) => html("section.panel", {}, html("h3", {}, title), content);

export function tags({ tier, kind, offensive, age, frequency_rank: rank }) {
  const facts = [tier, kind !== "word" && kind, age && `age ${age}`, rank && `rank ${figure(rank)}`];
  return html(
    "ul.tags",
    {},
    facts.map((fact) => fact && html("li", {}, fact)),
    offensive !== "none" && html("li.wrong", {}, offensive),
  );
}

export function table(headings, rows) {
  const line = (cells) => html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  const head = html(
    "tr",
    {},
    ...headings.map((text) => html("th", {}, text || html("span.unseen", {}, "Action"))),
  );
  return html(
    "div.scrolling",
    {},
    html("table", {}, html("thead", {}, head), html("tbody", {}, rows.map(line))),
  );
}

export function dropdown(label, options, chosen, onchange) {
  const option = ([value, text]) => html("option", { value, selected: value === chosen }, text);
  const select = html(
    "select",
    { "aria-label": label, onchange: () => onchange(select.value) },
    options.map(option),
  );
  return select;
}

/** Rows of corrections.csv that are not built yet. `act` runs an action, and then shows its outcome. */
export function pendingTable(rows, act) {
  const line = (row) => [
    wordLink(row.word),
    row.action,
    row.value,
    html("span.muted", {}, row.note),
    button("Undo", () => act(() => tell("undo", [row])), ".small"),
  ];
  return table(["Word", "Decision", "Value", "Note", ""], rows.map(line));
}

/** A field for a new clue. Enter gives it to `save`. */
export function clueForm(text, save) {
  const input = html("input", {
    value: text,
    "aria-label": "New clue",
    placeholder: "A new clue",
    maxlength: 200,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) save(input.value.trim());
  };
  return html("form.writing", { onsubmit }, input, html("button.button.primary", {}, "Save"));
}

export const warningList = (warnings) =>
  warnings.length > 0 &&
  html("div.warning", { role: "alert" }, ...warnings.map((text) => html("p", {}, text)));
