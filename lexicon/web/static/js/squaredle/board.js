// The board, drawn in three layers so that trails run over the tiles and under their letters.

import { fill, pressable, svg } from "../parts/dom.js";
import { keepFocus } from "../parts/keys.js";
import { ripple } from "../parts/motion.js";
import { lengthOf } from "../parts/text.js";
import { cellsOf, letterAt, sameCell } from "./search.js";

const middleOf = ([row, col]) => [col * 100 + 50, row * 100 + 50];

/** Far apart on the colour wheel however many there are, by the golden angle. */
export const hueOf = (place) => (165 + place * 137.5) % 360;

/** Several trails are drawn thinner and side by side, so that each shows where they share a step. */
function trail(path, place, count) {
  const angle = Math.PI / 8 + (2 * Math.PI * place) / count;
  const spread = count > 1 ? Math.min(6 + 3 * count, 26) : 0;
  const points = path
    .map(middleOf)
    .map(([x, y]) => [x + spread * Math.cos(angle), y + spread * Math.sin(angle)]);
  const width = Math.max(26 / count, 6);
  return svg(
    "g.trail",
    { "--hue": hueOf(place), "stroke-width": width },
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx: points[0][0], cy: points[0][1], r: count > 1 ? width : 25 }),
  );
}

/** With `press`, each tile can be reached and pressed from the keyboard. */
export function drawBoard(board, press) {
  const [columns, rows] = [lengthOf(board[0]), board.length];
  const tiles = cellsOf(board).map((cell) => {
    const [x, y] = middleOf(cell);
    const letter = letterAt(board, cell);
    const label = `${letter}, row ${cell[0] + 1}, column ${cell[1] + 1}`;
    const shape = { x: x - 45, y: y - 46, width: 90, height: 88, rx: 18 };
    const face = svg("rect.tile", { ...shape, ...(press && pressable(label, () => press(cell))) });
    return {
      cell,
      face,
      letter: svg("text", { x, y }, letter),
      note: svg("text.note", { x: x - 29, y: y + 28 }),
    };
  });
  const trails = svg("g");
  const element = svg(
    "svg.board",
    {
      viewBox: `0 0 ${columns * 100} ${rows * 100}`,
      role: press ? "group" : "img",
      "aria-label": `Board: ${board.join(", ")}`,
      "--shape": columns / rows,
      onmousedown: keepFocus,
    },
    tiles.map(({ face }) => face),
    trails,
    svg("g", { "aria-hidden": "true" }, ...tiles.map(({ letter, note }) => [letter, note])),
  );
  const tileAt = (cell) => tiles.find((tile) => sameCell(tile.cell, cell));
  const animate = (path, name) => {
    for (const layer of ["face", "letter"])
      ripple(
        path.map((cell) => tileAt(cell)[layer]),
        name,
      );
  };
  animate(cellsOf(board), "arrive");

  return {
    element,
    animate,
    trace(paths) {
      const drawn = paths.filter((path) => path.length);
      fill(trails, ...drawn.map((path, place) => trail(path, place, drawn.length)));
      for (const { cell, face } of tiles)
        face.classList.toggle(
          "lit",
          drawn.flat().some((on) => sameCell(on, cell)),
        );
    },
    /** `describe(cell)` gives the number in a tile's corner, and whether the tile is spent. */
    annotate(describe) {
      for (const { cell, face, letter, note } of tiles) {
        const { starts, spent } = describe(cell);
        fill(note, starts || "");
        for (const part of [face, letter]) part.classList.toggle("spent", spent);
      }
    },
    /** The cell whose middle is within `reach` tiles of a pointer. */
    cellNear({ clientX, clientY }, reach) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM().inverse());
      const cell = [Math.floor(y / 100), Math.floor(x / 100)];
      const [midX, midY] = middleOf(cell);
      return Math.hypot(x - midX, y - midY) <= reach * 100 ? tileAt(cell)?.cell : undefined;
    },
  };
}
