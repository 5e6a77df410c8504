// Above the grid: the clock, checking and revealing, zoom, the list of clues, and the PDF.

import { actions, openDialog } from "../parts/dialog.js";
import { button, fill, html } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { keepFocus } from "../parts/keys.js";
import { plural } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { fetchOk } from "../shell/site.js";

export const clockTime = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Counts only the time for which the unsolved puzzle is in view. */
function clock(attempt, signal) {
  const element = html("span.clock", { role: "timer" }, clockTime(attempt.seconds));
  const ticking = setInterval(() => {
    if (document.hidden || !document.hasFocus() || attempt.isSolved || document.querySelector("dialog[open]"))
      return;
    attempt.load();
    fill(element, clockTime(++attempt.seconds));
    attempt.save();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return element;
}

function scopeButton(verb, note, attempt, act) {
  const scopes = {
    Letter: () => [attempt.cell],
    Word: () => attempt.entry.cells,
    Puzzle: () => attempt.allCells,
  };
  const choices = () => Object.entries(scopes).map(([name, cells]) => button(name, () => act(cells())));
  return button(verb, () => openDialog(verb, html("p", {}, note), actions(choices())), ".small");
}

function report(cells) {
  const wrong = cells.filter((cell) => cell.mark === "wrong").length;
  if (wrong) toast(`${plural(wrong, "letter")} wrong`);
  else if (cells.some((cell) => cell.letter)) toast("All right so far", "good");
  else toast("Nothing to check yet");
}

async function downloadPdf({ address, title }, solution) {
  const response = await fetchOk(`puzzles/${address}.pdf?${new URLSearchParams({ title, solution })}`);
  const href = URL.createObjectURL(await response.blob());
  html("a", { href, download: `${title}${solution ? " with solution" : ""}.pdf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function chooseDownload(printing) {
  const status = html("p", { role: "status" }, "The solution would have a page of its own.");
  async function download(solution) {
    fill(status, "Setting the page…");
    for (const choice of choices) choice.disabled = true;
    try {
      await downloadPdf(printing, solution);
      dialog.close();
    } catch (error) {
      fill(status, error.message);
      for (const choice of choices) choice.disabled = false;
    }
  }
  const choices = [
    button("With solution", () => download(true)),
    button("Puzzle only", () => download(false), ".primary"),
  ];
  const dialog = openDialog("Download as PDF", status, html("div.controls", {}, choices));
}

/** There is no `printing` unless a server can set this puzzle as a page. */
export const downloadButton = (printing) =>
  printing && iconButton("download", "Download as PDF", () => chooseDownload(printing));

export function toolbar(attempt, { printing, signal, change, switches }) {
  const check = (cells) => {
    change(() => attempt.check(cells));
    report(cells);
  };
  const reveal = (cells) => change(() => attempt.reveal(cells));
  return html(
    "div.toolbar",
    { onmousedown: keepFocus },
    clock(attempt, signal),
    scopeButton("Check", "Wrong letters are struck through, and right ones are locked in.", attempt, check),
    scopeButton("Reveal", "Revealed letters are marked with a corner.", attempt, reveal),
    switches,
    downloadButton(printing),
  );
}
