// The crossword editor's one page.

import { fill, html } from "../js/parts/dom.js";
import { toast } from "../js/parts/toast.js";
import { applyTheme } from "../js/shell/theme.js";
import { entryPanel } from "./entry.js";
import { overviewPanel } from "./overview.js";
import { Session } from "./session.js";
import { focusGrid, stage } from "./stage.js";
import { masthead, save, toolbar } from "./tools.js";

const session = new Session();

/** A text field keeps its own undo. */
function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  const step = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
  if (key === "s") save(session);
  else if (step && !event.target.matches("input")) session.send(step);
  else return;
  event.preventDefault();
}

async function open() {
  const main = html(
    "main",
    {},
    toolbar(session),
    stage(session),
    entryPanel(session),
    overviewPanel(session),
  );
  const page = html("div.page.editor", { "data-stone": "lapis" }, masthead(session), main);
  await session.start();
  fill(document.querySelector("#page"), page);
  addEventListener("keydown", onShortcut);
  if (!session.board.entry) session.move((board) => board.skip(1));
  focusGrid();
  const { notice } = session.view;
  if (notice && sessionStorage.getItem("wordquarry-editor-notice") !== notice) toast(notice);
  sessionStorage.setItem("wordquarry-editor-notice", notice);
}

applyTheme();
open().catch((error) => {
  const notice = html("main.notice", {}, html("h1", {}, "That did not work"), html("p", {}, error.message));
  fill(document.querySelector("#page"), notice);
});
