// Shows the page that the address names: `#/`, `#/solver/BOARD`, `#/GAME/VARIANT/SEED`,
// `#/GAME/VARIANT` for a new game, or `#/GAME` for the one last played.

import { gamePage } from "./shell/frame.js";
import { GAMES } from "./shell/games.js";
import { homePage } from "./shell/home.js";
import { noticePage } from "./shell/notice.js";
import { currentAddress, deal, resume, site } from "./shell/site.js";
import { applyTheme } from "./shell/theme.js";
import { solverPage } from "./squaredle/solver.js";

let visit = new AbortController();

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // the solver says what is wrong with it
  }
}

async function pageAt(given, signal) {
  if (site.error) throw new Error(`The list of games could not be loaded. ${site.error.message}`);
  const [name, ...rest] = given.split("/");
  if (!name) return homePage();
  if (name === "solver") return solverPage(rest.length ? decoded(rest.join("/")) : undefined, signal);
  if (!Object.hasOwn(GAMES, name)) throw new Error("There is no such game.");
  const wanted = rest.some(Boolean) ? given : currentAddress(name);
  const isNew = wanted.split("/").length === 2;
  const { address, puzzle } = isNew
    ? await deal(wanted, signal)
    : { address: wanted, puzzle: await resume(wanted) };
  signal.throwIfAborted();
  history.replaceState(null, "", `#/${address}`);
  return gamePage(address, puzzle, signal);
}

function show(page) {
  const root = document.querySelector("#page");
  root.replaceChildren(page);
  document.title = [...new Set([root.querySelector("h1").textContent, "Wordquarry"])].join(" · ");
  scrollTo(0, 0);
  root.querySelector("[data-start]")?.focus({ preventScroll: true });
}

/** A page's listeners and timers all hang on one signal, so nothing of it outlives the visit. */
async function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const address = location.hash.replace(/^#\/?/, "");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const slow = setTimeout(() => signal.aborted || show(noticePage(address)), 250);
  const page = await pageAt(address, signal).catch((error) => noticePage(address, error));
  clearTimeout(slow);
  if (!signal.aborted) show(page);
}

applyTheme();
addEventListener("hashchange", navigate);
navigate();
