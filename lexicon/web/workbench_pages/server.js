// Talking to the server, which has written each decision to disk by the time that it answers.

import { toast } from "../js/parts/toast.js";

const HISTORY = "wordquarry-review-undo";
const LONGEST_HISTORY = 200;

async function answer(address, options) {
  const response = await fetch(`api/${address}`, options).catch(() => {
    throw new Error("The workbench is not running, so nothing was saved. Run wordquarry review again.");
  });
  const found = await response.json();
  if (!response.ok) throw new Error(found.error);
  return found;
}

export const ask = (name, query = {}) => answer(`${name}?${new URLSearchParams(query)}`);

export function tell(name, body = {}) {
  const headers = { "Content-Type": "application/json" };
  return answer(name, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Runs actions one after another, so that a quick second key acts on the next doubt, and shows failures. */
export function inTurn() {
  let last = Promise.resolve();
  return (act) => {
    last = last.then(act).catch((error) => toast(error.message));
  };
}

// Each tab undoes its own decisions, and remembers them through a reload.
const history = () => JSON.parse(sessionStorage.getItem(HISTORY) ?? "[]");
const remember = (steps) => sessionStorage.setItem(HISTORY, JSON.stringify(steps.slice(-LONGEST_HISTORY)));

/** Gives the warnings about a new clue. `place` is where in the queue an undo should return to. */
export async function decide(decision, place) {
  const { rows, warnings } = await tell("decide", decision);
  if (rows.length) remember([...history(), { rows, place }]);
  return warnings;
}

/** Gives the step that was undone, if there was one. */
export async function undo() {
  const steps = history();
  const step = steps.pop();
  if (!step) return toast("There is nothing to undo.");
  remember(steps);
  await tell("undo", step.rows);
  return step;
}
