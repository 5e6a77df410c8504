// The hive: a polygon with a side for each outer letter, and a ring of cells around it.

import { pressable, svg } from "../parts/dom.js";
import { keepFocus } from "../parts/keys.js";
import { move, ripple } from "../parts/motion.js";

const polar = (radius, angle) => [100 * radius * Math.sin(angle), -100 * radius * Math.cos(angle)];

/** Each cell's middle and corners, the centre's first. With six sides, this is exactly a honeycomb. */
function shapes(sides) {
  const half = Math.PI / sides;
  const inner = sides === 6 ? 1 : 0.93 / Math.cos(half);
  const shoulder = 2 + (sides - 6) * 0.13;
  const ring = Array.from({ length: sides }, (_, side) => 2 * half * side);
  const petal = (angle) => ({
    middle: polar(sides === 6 ? Math.sqrt(3) : 1.8, angle),
    corners: [
      polar(inner, angle - half),
      polar(shoulder, angle - half),
      polar(Math.sqrt(7), angle - 0.363 * half),
      polar(Math.sqrt(7), angle + 0.363 * half),
      polar(shoulder, angle + half),
      polar(inner, angle + half),
    ],
  });
  return [{ middle: [0, 0], corners: ring.map((angle) => polar(inner, angle + half)) }, ...ring.map(petal)];
}

function cell({ middle: [x, y], corners }, letter, attributes = {}) {
  const points = corners.join(" ");
  return svg(
    "g.cell",
    { "--x": `${x}px`, "--y": `${y}px`, ...attributes },
    svg("polygon", { points }),
    svg("text", { x, y }, letter),
  );
}

const drawing = (attributes, cells) =>
  svg("svg.hive", { viewBox: "-270 -270 540 540", ...attributes }, cells);

export function hivePicture(center, outer) {
  const letters = [center, ...outer];
  const cells = shapes(letters.length - 1).map((shape, place) => cell(shape, letters[place]));
  return drawing({ "aria-hidden": "true" }, cells);
}

function shuffled(letters) {
  const order = letters.map((letter) => [Math.random(), letter]).sort(([a], [b]) => a - b);
  const mixed = order.map(([, letter]) => letter);
  return letters.length > 1 && mixed.join() === letters.join() ? shuffled(letters) : mixed;
}

export function playableHive(center, outer, type) {
  const element = drawing({ role: "group", "aria-label": "Hive", onmousedown: keepFocus });
  let letters = [center, ...outer];

  function draw() {
    const cells = shapes(letters.length - 1).map((shape, place) => {
      const letter = letters[place];
      const label = place ? letter : `${letter}, the centre letter`;
      return cell(shape, letter, { ...pressable(label, () => type(letter)), onclick: () => type(letter) });
    });
    element.replaceChildren(...cells);
    return cells;
  }

  ripple(draw(), "arrive");
  return {
    element,
    press(letter) {
      if (letters.includes(letter)) move(element.children[letters.indexOf(letter)], "press");
    },
    shuffle() {
      letters = [center, ...shuffled(letters.slice(1))];
      ripple(draw().slice(1), "arrive");
    },
    cheer: () => ripple([...element.children], "pop"),
  };
}
