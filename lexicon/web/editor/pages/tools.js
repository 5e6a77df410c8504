// The bar over the grid, and the masthead with the title and the files.

import { actions, bullets, openDialog } from "../js/parts/dialog.js";
import { button, fill, html } from "../js/parts/dom.js";
import { iconButton } from "../js/parts/icons.js";
import { toast } from "../js/parts/toast.js";
import { themeButton } from "../js/shell/theme.js";
import { field, menu, showUnlessTyping, tool } from "./parts.js";
import { request, tell } from "./session.js";

const SYMMETRIES = { rotational: "Rotational symmetry", mirror: "Mirror symmetry", none: "No symmetry" };
const SCORES = { 0: "Any score", 35: "Score 35+", 50: "Score 50+", 70: "Score 70+" };
const FORMATS = {
  pdf: "To print, with its solution",
  puz: "Across Lite",
  ipuz: "ipuz",
  jpz: "Crossword Compiler",
  xd: "xd",
  json: "wordquarry",
  svg: "A picture",
  txt: "Plain text",
};

export function toolbar(session) {
  const { board } = session;
  const marking = (action) => () => session.change(action, board.chosen);
  const undo = tool("Undo", "Ctrl+Z", () => session.send("undo"));
  const redo = tool("Redo", "Ctrl+Shift+Z", () => session.send("redo"));
  const block = tool("Block", "Full stop, or a right click", marking("block"));
  const circle = tool("Circle", "Circle the square or the selection", marking("circled"));
  const shade = tool("Shade", "Shade the square or the selection", marking("shaded"));
  const symmetry = menu("Symmetry of blocks", SYMMETRIES, (value) =>
    session.send("settings", { symmetry: value }),
  );
  const score = menu("Words to offer and fill with", SCORES, (value) =>
    session.send("settings", { min_score: Number(value) }),
  );
  const fillIn = tool("", "Fill the open squares", () => session.search("fill", board.selection), ".primary");
  const refill = tool("", "Fill afresh, keeping locked entries", () =>
    session.search("refill", board.selection),
  );
  const clear = tool("", "Erase the letters, but for locked entries", () =>
    session.change("erase", board.selection),
  );
  const cancel = tool("Cancel", "Stop, and leave the grid as it was", () =>
    tell("cancel").catch((error) => toast(error.message)),
  );
  const working = html("span.working", { role: "status" }, "Filling…");

  function refresh() {
    const { view } = session;
    const area = board.selection.length > 0;
    [undo.disabled, redo.disabled] = [!view.can_undo, !view.can_redo];
    block.hidden = symmetry.hidden = !view.has_blocks;
    [symmetry.value, score.value] = [view.symmetry, view.min_score];
    fill(fillIn, area ? "Fill area" : "Fill the rest");
    fill(refill, area ? "Refill area" : "Refill all");
    fill(clear, area ? "Clear area" : "Clear all");
    fillIn.hidden = refill.hidden = clear.hidden = view.busy;
    working.hidden = cancel.hidden = !view.busy;
  }

  session.on("draft cursor status", refresh);
  const group = (...tools) => html("div.row", {}, tools);
  return html(
    "div.tools",
    {},
    group(undo, redo),
    group(block, circle, shade, symmetry),
    group(score, fillIn, refill, clear, working, cancel),
  );
}

export async function save(session) {
  if (await session.send("save")) toast(`Saved as ${session.view.file}`, "good");
}

async function download(session, extension) {
  await session.settled();
  const response = await request(`download/${extension}`);
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  const href = URL.createObjectURL(await response.blob());
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function chooseFormat(session) {
  const choice = ([extension, description]) =>
    button(
      [html("b", {}, `.${extension}`), description],
      () => download(session, extension).catch((error) => toast(error.message)),
      ".format",
    );
  const offered = Object.entries(FORMATS).filter(([extension]) => session.view.formats.includes(extension));
  const { entries } = session.board;
  const lacking = entries.filter((entry) => !entry.isFull || (session.view.has_clues && !entry.text)).length;
  const faults = session.findings.faults.length;
  const caution =
    lacking + faults > 0 &&
    html("p", {}, `Entries that lack letters or a clue: ${lacking}. Other faults: ${faults}.`);
  openDialog("Download", caution, actions(offered.map(choice)));
}

function chooseSize(session) {
  const side = () => html("input", { type: "number", min: 2, max: 100, value: 15 });
  const [width, height] = [side(), side()];
  const start = () => session.send("new", { width: Number(width.value), height: Number(height.value) });
  openDialog(
    "New grid",
    html("div.row", {}, html("label", {}, "Columns ", width), html("label", {}, "Rows ", height)),
    html("p.muted", {}, "Undo brings back the grid that you have now."),
    actions(button("Start", start, ".primary")),
  );
}

const showHelp = () =>
  openDialog(
    "How to edit",
    bullets(
      "Type letters into the grid. A full stop or a right click adds or removes a block.",
      "Press a square again, or Space, to turn. Tab goes to the next entry, Enter to its word or clue, and Escape back.",
      "Press a listed word to write it in. Grey words would leave a crossing with none. A red entry has no word, and a faint letter is the only one that fits.",
      "Drag, or hold Shift with the arrow keys, to select an area to fill, clear, circle or shade.",
      "Lock your theme entries, and no fill or key will change them.",
      "The draft is kept after every change. Save writes the puzzle's file.",
    ),
  );

export function masthead(session) {
  const heading = (name, label) => {
    const oninput = ({ target }) => session.send("settings", { [name]: target.value });
    return field({ id: name, "aria-label": label, placeholder: label, maxlength: 300, oninput });
  };
  const [title, author] = [heading("title", "Title"), heading("author", "Author")];
  const state = html("p.muted.state", { role: "status" });
  const fresh = button("New", () => chooseSize(session), ".small");

  function refresh() {
    const { puzzle, file, saved, can_start_again } = session.view;
    showUnlessTyping(title, puzzle.title, session);
    showUnlessTyping(author, puzzle.author, session);
    document.title = `${puzzle.title || "Editor"} · Wordquarry`;
    const name = file.split(/[\\/]/).at(-1);
    fill(state, session.trouble || (name && saved ? name : `Draft kept${name && `; ${name} is not saved`}`));
    state.classList.toggle("trouble", Boolean(session.trouble));
    fresh.hidden = !can_start_again;
  }

  session.on("draft status", refresh);
  return html(
    "header.masthead",
    {},
    html("span.logo", {}, html("img", { src: "icon.svg", alt: "", width: 30 })),
    html("h1.unseen", {}, "Crossword editor"),
    title,
    author,
    state,
    iconButton("help", "How to edit", showHelp),
    themeButton(),
    fresh,
    button("Download", () => chooseFormat(session), ".small"),
    button("Save", () => save(session), ".small.primary"),
  );
}
