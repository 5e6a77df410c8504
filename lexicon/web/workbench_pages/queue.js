// The queue of doubts, worked by keyboard.

import { button, fill, html } from "../js/parts/dom.js";
import { capitalized, plural } from "../js/parts/text.js";
import { clueForm, dropdown, figure, panel, tags, warningList, wordLink } from "./parts.js";
import { ask, decide, inTurn, undo } from "./server.js";

const MOST_CHOICES = 9; // one for each digit

const keyed = (key, label, press, look = "") => button([html("kbd", {}, key), label], press, look);

function outcome({ word, verdict, new_clue: clue }) {
  const said = { keep: "kept", drop: "clue dropped", block: "blocked" }[verdict] ?? `set to ${verdict}`;
  return `${word.toUpperCase()}: ${clue ? `now “${clue}”` : said}`;
}

export async function queueView({ site, query, signal }) {
  const view = html("main.queue");
  const menus = { t: site.choices.tier, l: site.levels };
  const run = inTurn();
  let place = { kind: query.get("kind") ?? "", start: query.get("start") ?? 0 };
  let queue;
  let mode = null; // "r" while a clue is written, and "t" or "l" while a menu is open
  let status = "";
  let warnings = [];

  async function load(changes = {}) {
    queue = await ask("queue", { ...place, ...changes });
    place = { ...place, ...changes, start: queue.start };
    if (!signal.aborted) history.replaceState(null, "", `#/?${new URLSearchParams(place)}`);
    mode = null;
    draw();
  }

  async function settle(choice) {
    const [{ word, clue }] = queue.doubts;
    const decision = { word, clue, ...choice };
    warnings = await decide(decision, place);
    status = outcome(decision);
    await load();
  }

  async function takeBack() {
    const step = await undo();
    if (step) [status, warnings] = [`${step.rows[0].word.toUpperCase()}: undone`, []];
    await load(step?.place);
  }

  function enter(next) {
    mode = next;
    draw();
    view.querySelector(".writing input")?.select();
  }

  function choose(number) {
    if (mode in menus) return menus[mode][number - 1] && settle({ verdict: menus[mode][number - 1] });
    const other = queue.doubts[0].others[number - 1];
    return other && settle({ new_clue: other.text });
  }

  const keys = {
    k: () => settle({ verdict: "keep" }),
    d: () => settle({ verdict: "drop" }),
    b: () => settle({ verdict: "block" }),
    r: () => enter("r"),
    t: () => enter("t"),
    l: () => enter("l"),
    w: () => location.assign(`#/word/${queue.doubts[0].word}`),
    u: takeBack,
    arrowright: () => load({ start: place.start + 1 }),
    arrowleft: () => load({ start: Math.max(0, place.start - 1) }),
    escape: () => enter(null),
  };
  const isDigit = (key) => /^[1-9]$/.test(key);
  const press = (key) => () =>
    run(() => {
      if (queue.doubts.length === 0 && key !== "u") return;
      return isDigit(key) ? choose(Number(key)) : keys[key]();
    });

  function onKey(event) {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || !(Object.hasOwn(keys, key) || isDigit(key))) return;
    if (event.target.matches("input, select") && key !== "escape") return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("arrow")) press(key)(); // a key held down must decide only once
  }

  function actions(doubt) {
    const cancel = keyed("Esc", "Cancel", press("escape"));
    if (mode === "r") return [clueForm(doubt.clue, (text) => run(() => settle({ new_clue: text }))), cancel];
    if (mode in menus)
      return [menus[mode].map((name, at) => keyed(`${at + 1}`, name, press(`${at + 1}`))), cancel];
    return [
      keyed("K", "Keep", press("k"), ".primary"),
      doubt.clue && keyed("D", "Drop", press("d")),
      keyed("R", doubt.clue ? "Rewrite" : "Write", press("r")),
      keyed("B", "Block", press("b")),
      keyed("T", "Tier", press("t")),
      keyed("L", "Level", press("l")),
    ];
  }

  function card(doubt) {
    const other = ({ text, source, difficulty }, at) =>
      html(
        "li",
        {},
        keyed(`${at + 1}`, text, () => run(() => settle({ new_clue: text })), ".small.quiet"),
        html("span.muted", {}, [difficulty, source].filter(Boolean).join(" · ")),
      );
    const sense = ({ text, source }) => html("li", {}, text, " ", html("span.muted", {}, source));
    return html(
      "article.panel.doubt",
      {},
      html(
        "div.subject",
        { "aria-live": "polite" },
        html("header", {}, html("h2", {}, wordLink(doubt.word, doubt.entry.display)), tags(doubt.entry)),
        html(doubt.clue ? "p.clue" : "p.clue.absent", { dir: "auto" }, doubt.clue || "No clue"),
        html("ul.bullets", {}, ...doubt.reasons.map((reason) => html("li", {}, reason))),
      ),
      html("div.row", {}, actions(doubt)),
      doubt.others.length > 0 && [
        html("h3", {}, "Or use one of its other clues"),
        html("ol.others", {}, doubt.others.slice(0, MOST_CHOICES).map(other)),
      ],
      doubt.senses.length > 0 && [
        html("h3", {}, "Definitions"),
        html("ul.senses", {}, doubt.senses.map(sense)),
      ],
    );
  }

  function draw() {
    const [doubt, ...coming] = queue.doubts;
    const kinds = Object.keys(site.doubt_kinds)
      .filter((kind) => queue.kinds[kind] || kind === place.kind)
      .map((kind) => [kind, `${capitalized(kind)} (${figure(queue.kinds[kind] ?? 0)})`]);
    const next = ({ word, clue }) =>
      html("li", {}, wordLink(word), html("span.muted", {}, clue || "No clue"));
    fill(
      view,
      html(
        "div.row.bar",
        {},
        dropdown("Kind of doubt", [["", "All doubts"], ...kinds], place.kind, (kind) =>
          run(() => load({ kind, start: 0 })),
        ),
        html("p.count", {}, doubt ? `${figure(place.start + 1)} of ${figure(queue.open)}` : "None open"),
        html("p.status.muted", { role: "status" }, status),
        keyed("U", "Undo", press("u"), ".small"),
        keyed("←", "Back", press("arrowleft"), ".small"),
        keyed("→", "Skip", press("arrowright"), ".small"),
      ),
      warningList([
        ...warnings,
        ...(queue.no_model ? [`Meanings were not compared. ${queue.no_model}`] : []),
      ]),
      doubt
        ? card(doubt)
        : panel("Nothing is in doubt here", html("p", {}, "Build, and the new clues are checked.")),
      html(
        "aside",
        {},
        coming.length > 0 && panel("Next", html("ol.coming", {}, coming.map(next))),
        html("a.button", { href: "#/changes" }, `${plural(queue.pending, "change")} to build`),
      ),
    );
  }

  await load();
  document.addEventListener("keydown", onKey, { signal });
  // Another tab may have decided meanwhile.
  addEventListener("focus", () => run(() => mode || load()), { signal });
  return view;
}
