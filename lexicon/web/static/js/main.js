// Shows the page that the address names: `#/`, `#/solver/BOARD`, `#/GAME` or `#/GAME/VARIANT/SEED`.

import { gamePage } from "./shell/frame.js";
import { GAMES } from "./shell/games.js";
import { homePage } from "./shell/home.js";
import { noticePage } from "./shell/notice.js";
import { currentAddress, fetchPuzzle } from "./shell/site.js";
import { applyTheme } from "./shell/theme.js";
import { solverPage } from "./squaredle/solver.js";

let visit = new AbortController();

async function pageAt(address, signal) {
  const [name, ...rest] = address.split("/");
  if (!name) return homePage();
  if (name === "solver") return solverPage(decodeURIComponent(rest.join("/")), signal);
  if (!Object.hasOwn(GAMES, name)) throw new Error("There is no such game.");
  const puzzleAddress = rest.length ? address : currentAddress(name);
  const puzzle = await fetchPuzzle(puzzleAddress);
  signal.throwIfAborted();
  history.replaceState(null, "", `#/${puzzleAddress}`);
  return gamePage(puzzleAddress, puzzle, signal);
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
