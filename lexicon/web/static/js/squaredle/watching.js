// The search, slowed down so that it can be watched.

import { button, fill, html } from "../parts/dom.js";
import { changeSettings, settings } from "../parts/storage.js";
import { plural, SHORTEST } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { search } from "./search.js";
import { dictionary } from "./solving.js";

/** Controls that run the search on a board, calling `onStart`, `onStep(step, verdict)`, `onWord` and `onEnd`. */
export function searchControls(rows, { onStart, onStep, onWord, onEnd }) {
  const toggle = button("Watch the search", () => (frame ? pause() : resume()).catch(fail), ".primary");
  const onchange = () => changeSettings({ speed: speed.valueAsNumber });
  const speed = html("input", { type: "range", min: 0, max: 14, value: settings().speed, onchange });
  const tally = html("p.muted");
  const fail = (error) => toast(error.message);
  let run = null; // the search under way
  let frame = 0;

  async function begin() {
    const { words, starts } = await dictionary();
    if (run) return;
    run = { words, starts, steps: search(rows, (text) => starts.has(text)), tried: 0, owed: 1 };
    onStart();
  }

  function advance(count) {
    let step;
    for (let taken = 0; taken < count; taken++) {
      step = run.steps.next().value;
      if (!step) return stop();
      run.tried++;
      if (step.path.length >= SHORTEST && run.words.has(step.text)) onWord(step.text);
    }
    if (!step) return;
    const isWord = step.path.length >= SHORTEST && run.words.has(step.text);
    onStep(step, isWord ? "a word!" : run.starts.has(step.text) ? "may lead to a word" : "a dead end");
    fill(tally, `${plural(run.tried, "path")} tried`);
  }

  function tick(before) {
    frame = requestAnimationFrame((now) => {
      tick(now);
      run.owed += (2 ** speed.valueAsNumber * Math.min(now - (before ?? now), 100)) / 1000;
      const count = Math.floor(run.owed);
      run.owed -= count;
      advance(count);
    });
  }

  async function resume() {
    await begin();
    if (!frame) tick();
    fill(toggle, "Pause");
  }

  async function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    fill(toggle, run ? "Resume" : "Watch the search");
  }

  async function stepOnce() {
    await begin();
    pause();
    advance(1);
  }

  function stop() {
    if (!run) return;
    fill(tally, `${plural(run.tried, "path")} tried`);
    run = null;
    pause();
    onEnd();
  }

  const buttons = html(
    "div.controls",
    {},
    toggle,
    button("Step", () => stepOnce().catch(fail)),
    button("Stop", stop),
  );
  return { element: html("div.watching", {}, buttons, html("label", {}, "Speed", speed), tally), stop };
}
