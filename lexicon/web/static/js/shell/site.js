// Where puzzles come from. The server makes any that is asked for; an exported site has a stock of them.
// Either way, the puzzle at `#/bee/7-classic/12` is the file `puzzles/bee/7-classic/12.json`.

import { isBegun, keepPuzzle, keptPuzzle, latest, noteLatest } from "../parts/storage.js";
import { toast } from "../parts/toast.js";

const DEALS = 12; // puzzles that a server is asked for, in search of one that is unplayed

export async function fetchOk(url) {
  const response = await fetch(url).catch(() => {
    throw new Error("The site is not answering. If it runs on this computer, start it again.");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const isPuzzle = response.status === 404 && url.startsWith("puzzles/");
  throw new Error(
    error ?? (isPuzzle ? "There is no such puzzle here." : `The site answered ${response.status}.`),
  );
}

export const fetchJson = async (url) => (await fetchOk(url)).json();

/** `served`, the `menus` of each game, the `stock` of each variant, the `opened` files, and `topics`. */
export const site = await fetchJson("site.json").catch((error) => ({ menus: {}, error }));

const upcoming = new Map(); // by game and variant, the address of the next new puzzle
const ahead = new Map(); // by address, puzzles that were asked for early

export const isOffered = (game, variant) => site.served || `${game}/${variant}` in site.stock;

export function fetchPuzzle(address) {
  if (!/^[\w-]+\/[\w-]+\/\w+$/.test(address)) throw new Error("That address names no puzzle.");
  const early = ahead.get(address);
  ahead.delete(address);
  return early ?? fetchJson(`puzzles/${address}.json`);
}

/** The puzzle at an address, unless one that it used to give was begun and is still kept. */
export async function resume(address) {
  const puzzle = await fetchPuzzle(address);
  const [game] = address.split("/");
  const kept = keptPuzzle(game);
  if (kept.address === address && kept.puzzle.id !== puzzle.id && isBegun(kept.puzzle))
    return { ...kept.puzzle, isOutdated: true };
  // Release 1 kept only the address.
  if (site.served && !kept.address && latest()[game] === address && !isBegun(puzzle))
    toast("This may not be the puzzle that you left, since wordquarry has been upgraded.");
  return puzzle;
}

const randomAddress = (shelf) => `${shelf}/${Math.floor(Math.random() * 1e6)}`;

/** Addresses to try for a new game: a few at random from a server, or else the whole stock in turn. */
function candidates(shelf) {
  if (site.served) {
    const prepared = upcoming.get(shelf) ?? randomAddress(shelf);
    upcoming.delete(shelf);
    return [prepared, ...Array.from({ length: DEALS - 1 }, () => randomAddress(shelf))];
  }
  if (!site.stock[shelf]) throw new Error("This site has no such puzzles.");
  const stock = site.stock[shelf].map((seed) => `${shelf}/${seed}`);
  const next = stock.indexOf(latest()[shelf]) + 1;
  return [...stock.slice(next), ...stock.slice(0, next)];
}

/** The address and the puzzle of a game that has not been begun, if there is one. */
export async function deal(shelf, signal) {
  let first;
  for (const address of candidates(shelf)) {
    const dealt = { address, puzzle: await fetchPuzzle(address) };
    signal.throwIfAborted();
    if (!isBegun(dealt.puzzle)) return dealt;
    first ??= dealt;
  }
  toast("No unplayed puzzle of this kind is left, so here is one of yours again. New has other kinds.");
  return first;
}

/** Has the server make the next puzzle while the player is still choosing, or playing. */
export function prepare(game, variant) {
  if (!site.served || !site.menus[game]?.quick || upcoming.has(`${game}/${variant}`)) return;
  const address = randomAddress(`${game}/${variant}`);
  const early = fetchPuzzle(address);
  early.catch(() => ahead.delete(address)); // it is asked for again, and fails in the open
  upcoming.set(`${game}/${variant}`, address);
  ahead.set(address, early);
}

export function remember(address, puzzle) {
  const [game, variant] = address.split("/");
  if (variant === "file") return;
  noteLatest({ [game]: address, [`${game}/${variant}`]: address });
  if (site.served) keepPuzzle(game, address, puzzle);
}

/** The puzzle that was last played in a game, if this site still has it. */
export function latestAddress(game) {
  const address = String(latest()[game] ?? "");
  const [, variant, seed] = address.split("/");
  return site.served || site.stock[`${game}/${variant}`]?.includes(Number(seed)) ? address : "";
}

/** The one to go on with, or else that of a new game. */
export function currentAddress(game) {
  if (!site.menus[game]) throw new Error("This site does not have that game.");
  return latestAddress(game) || `${game}/${site.menus[game].usual}`;
}

/** Goes to an address, and draws it afresh even if it is the one on show. */
export function go(address) {
  if (location.hash === `#/${address}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = `#/${address}`;
}
