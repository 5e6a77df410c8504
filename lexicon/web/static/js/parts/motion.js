// Movement that answers the player, and keeps still for those who ask for less of it.

import { html } from "./dom.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const MOVES = {
  press: [{ scale: [1, 0.86, 1] }, 200],
  pop: [{ scale: [1, 1.16, 1] }, 320],
  shake: [{ translate: ["0", "-8px", "7px", "-5px", "3px", "0"] }, 360],
  arrive: [{ scale: [0.3, 1.08, 1], opacity: [0, 1, 1] }, 380],
};

export function move(element, name, delay = 0) {
  const [frames, duration] = MOVES[name];
  if (!stillness.matches) element.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" });
}

/** The same move on each element in turn. */
export function ripple(elements, name) {
  const gap = Math.min(35, 500 / elements.length);
  for (const [place, element] of elements.entries()) move(element, name, place * gap);
}

/** Throws a handful of coloured stone chips into the air. */
export function celebrate() {
  if (stillness.matches) return;
  const chips = Array.from({ length: 56 }, () =>
    html("i", { "--across": Math.random() * 2 - 1, "--up": Math.random(), "--spin": Math.random() * 2 - 1 }),
  );
  const shower = html("div.shower", { popover: "manual", "aria-hidden": "true" }, chips);
  document.body.append(shower);
  shower.showPopover(); // above any dialog
  setTimeout(() => shower.remove(), 1900);
}
