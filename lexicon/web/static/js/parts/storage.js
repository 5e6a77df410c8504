// Settings and saved games, kept in the browser. Each record carries the version of its format.

import { toast } from "./toast.js";

const FORMAT = 1;
let warned = false;

function stored(name) {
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
  if (stored(name).format > FORMAT) return; // a later release's record is not ours to spoil
  try {
    localStorage.setItem(`wordquarry:${name}`, JSON.stringify({ format: FORMAT, ...fields }));
  } catch {
    if (!warned) toast("This browser will not save your progress.");
    warned = true;
  }
}

/** `latest` holds the address last played in each game, and `zoom` each style's choice of it. */
export const settings = () => read("settings", { theme: "", speed: 4, latest: {}, zoom: {} });

export const changeSettings = (changes) => write("settings", { ...settings(), ...changes });

export const loadGame = (puzzle, fresh) => read(`game:${puzzle.id}`, fresh);

export const saveGame = (puzzle, progress) => write(`game:${puzzle.id}`, progress);
