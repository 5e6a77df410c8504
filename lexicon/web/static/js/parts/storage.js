// Settings and saved games, kept in the browser. Each record carries the version of its format.

import { toast } from "./toast.js";

const FORMAT = 1;
const unsaved = new Map(); // records that the browser would not keep, which last as long as the page
let warned = false;

function stored(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`wordquarry:${name}`)) ?? {};
  } catch {
    return {}; // storage is turned off, or the record is damaged
  }
}

/** The record's fields, with the default for any that is missing or of the wrong type. */
function read(name, defaults) {
  const record = stored(name);
  const sound = (field) =>
    record.format === FORMAT && record[field]?.constructor === defaults[field].constructor;
  return Object.fromEntries(
    Object.keys(defaults).map((field) => [field, (sound(field) ? record : defaults)[field]]),
  );
}

function write(name, fields) {
  const record = { format: FORMAT, ...fields };
  // A later release's record is not ours to spoil.
  if (unsaved.has(name) || stored(name).format > FORMAT) return void unsaved.set(name, record);
  try {
    localStorage.setItem(`wordquarry:${name}`, JSON.stringify(record));
  } catch {
    unsaved.set(name, record);
    if (!warned) toast("This browser will not save your progress.");
    warned = true;
  }
}

/** `zoom` holds each style's choice of it. `latest` is release 1's, which all the sites of a host shared. */
export const settings = () => read("settings", { theme: "", speed: 4, latest: {}, zoom: {} });

export const changeSettings = (changes) => write("settings", { ...settings(), ...changes });

const SITE = `site:${new URL(".", location.href).pathname}`;

/** The address last played on this site, by game and by game and variant. */
export const latest = () => ({ ...settings().latest, ...read(SITE, { latest: {} }).latest });

export const noteLatest = (changes) => write(SITE, { latest: { ...latest(), ...changes } });

/** A game's last puzzle itself, since a new lexicon or release may give another at its address. */
export const keptPuzzle = (game) => read(`puzzle:${game}`, { address: "", puzzle: {} });

export const keepPuzzle = (game, address, puzzle) => write(`puzzle:${game}`, { address, puzzle });

/** Another tab may be playing too, so a game loads its progress again before each change to it. */
export const loadGame = (puzzle, fresh) => read(`game:${puzzle.id}`, fresh);

export const saveGame = (puzzle, progress) => write(`game:${puzzle.id}`, progress);

/** Calls `reload` whenever another tab may have changed this game. */
export function watchGame(puzzle, reload, signal) {
  const isOurs = ({ key }) => key === null || key === `wordquarry:game:${puzzle.id}`;
  addEventListener("storage", (event) => isOurs(event) && reload(), { signal });
  addEventListener("pageshow", reload, { signal }); // a page that was frozen hears of nothing
}

/** Whether any word or letter has been entered. Time on the clock does not count. */
export const isBegun = (puzzle) =>
  Object.values(stored(`game:${puzzle.id}`)).some((field) => Object.keys(field ?? {}).length > 0);
