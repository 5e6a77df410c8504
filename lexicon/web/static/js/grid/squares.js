// The grid on the page: letter squares, blocks, and clue squares with their arrows.

import { fill, html, svg } from "../parts/dom.js";
import { typeset } from "./lettering.js";

/** The arrow from a clue's box, drawn in the square of its answer's first letter. */
function arrow({ box, number, cells: [first] }) {
  const points = box.arrow.map(([x, y]) => [100 * (x - first.col), 100 * (y - first.row)]);
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const [dx, dy] = [Math.sign(x - fromX), Math.sign(y - fromY)];
  const size = number ? 19 : 11; // a numbered grid is drawn smaller
  const neck = [x - size * dx, y - size * dy];
  const head = [
    [x, y],
    ...[0.6 * size, -0.6 * size].map((side) => [neck[0] + side * dy, neck[1] + side * dx]),
  ];
  return svg(
    "svg.arrow",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("polyline", { points: points.with(-1, neck).join(" ") }),
    svg("polygon", { points: head.join(" ") }),
  );
}

/** What a clue's box shows: its number if it has one, else the clue itself. */
function clueLabel({ box, clue, number }) {
  if (number) return html("span.number", {}, number);
  const { lines, size } = typeset(clue, 100 * box.height - 5);
  return html("span.wording", { "--size": size, "--share": box.height, dir: "auto" }, lines.join("\n"));
}

function describe(cell) {
  const state = [cell.letter || "blank", cell.mark].filter(Boolean).join(", ");
  return `Row ${cell.row + 1}, column ${cell.col + 1}: ${state}`;
}

export function drawSquares(attempt, { onCell, onEntry }) {
  const { grid, style, circled = [], shaded = [] } = attempt.puzzle;
  const squares = new Map(); // by cell
  const labels = new Map(); // by entry
  const clued = Map.groupBy(attempt.entries, (entry) => String(entry.clue_cell));

  function letterSquare(cell) {
    const starting = cell.entries.filter((entry) => entry.cells[0] === cell);
    const number = starting.find((entry) => entry.number && !entry.clue_cell)?.number;
    const arrows = starting.filter((entry) => entry.box).map(arrow);
    const attributes = { role: "gridcell", id: `cell-${cell.row}-${cell.col}`, onclick: () => onCell(cell) };
    const isHere = ([row, col]) => row === cell.row && col === cell.col;
    Object.assign(attributes, { "data-circled": circled.some(isHere), "data-shaded": shaded.some(isHere) });
    squares.set(cell, html("div.square", attributes, number && html("small", {}, number), arrows, html("b")));
    return squares.get(cell);
  }

  function clueSquare(sharers) {
    sharers.sort((a, b) => a.box.top - b.box.top);
    for (const entry of sharers) {
      labels.set(entry, clueLabel(entry));
      labels.get(entry).addEventListener("click", () => onEntry(entry));
    }
    return html("div.clues", { role: "gridcell" }, ...sharers.map((entry) => labels.get(entry)));
  }

  function square(key) {
    if (attempt.cells.has(key)) return letterSquare(attempt.cells.get(key));
    return clued.has(key) ? clueSquare(clued.get(key)) : html("div.block", { role: "gridcell" });
  }

  const rows = grid.map((letters, row) =>
    html("div", { role: "row" }, ...[...letters].map((_, col) => square(`${row},${col}`))),
  );
  const element = html(
    "div.grid",
    {
      role: "grid",
      tabindex: 0,
      "aria-label": "Puzzle grid. Tab goes to the next word, and Escape leaves the grid.",
      "data-style": style ?? "fill-in",
      "data-start": true,
      "data-right-to-left": attempt.puzzle.right_to_left,
      "--columns": rows[0].children.length,
      "--rows": rows.length,
    },
    rows,
  );

  function refresh({ scroll = true } = {}) {
    for (const [cell, square] of squares) {
      square.classList.toggle("in-word", cell.entries.includes(attempt.entry));
      square.classList.toggle("cursor", cell === attempt.cell);
      if (square.ariaLabel === describe(cell)) continue;
      square.ariaLabel = describe(cell);
      square.dataset.mark = cell.mark;
      fill(square.lastChild, cell.letter);
    }
    for (const [entry, label] of labels) label.classList.toggle("current", entry === attempt.entry);
    element.setAttribute("aria-activedescendant", squares.get(attempt.cell).id);
    if (!scroll) return;
    // As much of the word as there is room for, and the cursor above all.
    for (const cell of [attempt.entry?.cells.at(-1) ?? attempt.cell, attempt.cell]) {
      squares.get(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  return { element, refresh, lettersOf: (cells) => cells.map((cell) => squares.get(cell).lastChild) };
}
