import { fill, html } from "./dom.js";

let fading;

/** A passing message, which screen readers speak. The tone is `plain`, `good` or `grand`. */
export function toast(message, tone = "plain") {
  const place = document.querySelector("#toast");
  fill(place, html(`p.${tone}`, {}, message));
  clearTimeout(fading);
  fading = setTimeout(() => fill(place), 1400 + 45 * message.length);
}
