// The hive: a polygon with a side for each outer letter, and a ring of cells around it.

import { pressable, svg } from "../parts/dom.js";
import { keepFocus } from "../parts/keys.js";
import { move, ripple } from "../parts/motion.js";

const polar = (radius, angle) => [100 * radius * Math.sin(angle), -100 * radius * Math.cos(angle)];

/** A regular polygon that stands on the side of the centre's. Six of them make a honeycomb. */
function twin(half, radius, angle, centre) {
  const [x, y] = polar(2 * radius * Math.cos(half), angle);
  return { middle: [x, y], corners: centre.map(([across, down]) => [x - across, y - down]) };
}

/** More than six of those would overlap, so they are narrowed to petals. */
function petal(half, radius, angle) {
  const edge = [
    [radius, half],
    [2.2, half],
    [2.65, 0.36 * half],
  ];
  const side = (way) => edge.map(([reach, turn]) => polar(reach, angle + way * turn));
  return { middle: polar(1.8, angle), corners: [...side(-1), ...side(1).reverse()] };
}

/** Each cell's middle and corners, the centre's first. */
function shapes(sides) {
  const half = Math.PI / sides;
  const radius = sides < 5 ? 1.2 : 1;
  const ring = Array.from({ length: sides }, (_, side) => 2 * half * side);
  const centre = ring.map((angle) => polar(radius, angle + half));
  const outer = ring.map((angle) => (sides > 6 ? petal : twin)(half, radius, angle, centre));
  return [{ middle: [0, 0], corners: centre }, ...outer];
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
  const element = drawing({
    role: "group",
    "aria-label": "Hive",
    "--sides": [...outer].length,
    onmousedown: keepFocus,
  });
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
