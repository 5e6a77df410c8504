// Talking to the server, which has written each decision to disk by the time that it answers.

import { connect } from "../js/parts/server.js";
import { toast } from "../js/parts/toast.js";

const HISTORY = "wordquarry-review-undo";
const LONGEST_HISTORY = 200;

export { inTurn } from "../js/parts/server.js";
export const { ask, tell } = connect(
  "The workbench is not running, so nothing was saved. Run wordquarry review again.",
);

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
