// The grid of letters, as a table that a screen reader can walk, over a drawing of the loops.

import { fill, html, svg } from "../parts/dom.js";
import { ripple } from "../parts/motion.js";
import { lengthOf } from "../parts/text.js";
import { hueOf } from "../squaredle/board.js";

/** A stroke with round ends, from the middle of the first cell to the middle of the last. */
function loop(cells, look, hue) {
  const [[y1, x1], [y2, x2]] = [cells[0], cells.at(-1)];
  return svg(`line.${look}`, { x1, y1, x2, y2, "--hue": hue });
}

export function drawBoard(grid) {
  const [width, height] = [lengthOf(grid[0]), grid.length];
  const squares = grid.map((line, row) =>
    [...line].map((letter, col) => html("span", { role: "gridcell", id: `cell-${row}-${col}` }, letter)),
  );
  const squareAt = ([row, col]) => squares[row][col];
  const [loops, stroke] = [svg("g"), svg("g")];
  const letters = html(
    "div.letters",
    { role: "grid", tabindex: 0, dir: "ltr", "aria-label": "Letters", "data-start": true },
    squares.map((row) => html("div", { role: "row" }, row)),
  );
  const element = html(
    "div.search-board",
    { "--columns": width, "--rows": height },
    svg("svg", { viewBox: `-0.5 -0.5 ${width} ${height}`, "aria-hidden": "true" }, loops, stroke),
    letters,
  );

  /** Gives an attribute to these cells' squares, and takes it from all others. */
  function mark(attribute, cells, value = "") {
    for (const square of letters.querySelectorAll(`[${attribute}]`)) square.removeAttribute(attribute);
    for (const cell of cells) squareAt(cell).setAttribute(attribute, value);
  }

  return {
    element,
    letters,
    width,
    height,
    spell: (cells) => cells.map((cell) => squareAt(cell).textContent),
    animate: (cells, name) => ripple(cells.map(squareAt), name),
    /** Each has its `cells`, and its `place` in the list, which gives its colour. */
    showFound(entries) {
      fill(loops, ...entries.map(({ cells, place }) => loop(cells, "found", hueOf(place))));
    },
    showStroke(cells) {
      fill(stroke, cells.length > 0 && loop(cells, "stroke"));
      mark("aria-selected", cells, "true");
    },
    showHint(cells) {
      mark("data-hint", cells);
    },
    showCursor(cell) {
      mark("data-cursor", [cell]);
      letters.setAttribute("aria-activedescendant", squareAt(cell).id);
    },
    bringIntoView: (cell) => squareAt(cell).scrollIntoView({ block: "nearest", inline: "nearest" }),
    /** Where a pointer is, as a row and a column with fractions. A cell's middle is at whole numbers. */
    pointAt({ clientX, clientY }) {
      const box = letters.getBoundingClientRect();
      return [
        ((clientY - box.top) / box.height) * height - 0.5,
        ((clientX - box.left) / box.width) * width - 0.5,
      ];
    },
  };
}
