// Shows the view that the address names: `#/`, `#/search?text=`, `#/word/WORD` or `#/changes`.

import { fill, html } from "../js/parts/dom.js";
import { applyTheme, themeButton } from "../js/shell/theme.js";
import { changesView } from "./changes.js";
import { queueView } from "./queue.js";
import { searchView } from "./search.js";
import { ask } from "./server.js";
import { wordView } from "./word.js";

const VIEWS = { "": queueView, search: searchView, word: wordView, changes: changesView };
const TABS = { "": "Doubts", search: "Search", changes: "Changes" };

let visit = new AbortController();

function frame(name, view) {
  const tab = ([address, label]) =>
    html("a.button.small.quiet", { href: `#/${address}`, "aria-current": address === name && "page" }, label);
  const masthead = html(
    "header.masthead",
    {},
    html(
      "a.logo",
      { href: "#/", "aria-label": "Doubts" },
      html("img", { src: "icon.svg", alt: "", width: 30 }),
    ),
    html("div.heading", {}, html("h1", {}, "Workbench")),
    html("nav", {}, Object.entries(TABS).map(tab)),
    themeButton(),
  );
  return html("div.page.workbench", { "data-stone": "turquoise" }, masthead, view);
}

/** A view's listeners and timers all hang on one signal, so nothing of it outlives the visit. */
async function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)/);
  const [name, word] = path.split("/");
  let view;
  try {
    if (!Object.hasOwn(VIEWS, name)) throw new Error("There is no such page.");
    view = await VIEWS[name]({ site: await ask("site"), word, query: new URLSearchParams(query), signal });
  } catch (error) {
    view = html("main.notice", {}, html("h2", {}, "That did not work"), html("p", {}, error.message));
  }
  if (signal.aborted) return;
  fill(document.querySelector("#page"), frame(name, view));
  scrollTo(0, 0);
  view.querySelector("[data-start]")?.focus({ preventScroll: true });
}

applyTheme();
addEventListener("hashchange", navigate);
navigate();
