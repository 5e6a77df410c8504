import { isLetter } from "./text.js";

/** Letters are always the game's. A focused button or list keeps the keys that work it. */
function isForGame({ key, target }, home) {
  if (isLetter(key) || key === "Backspace") return true;
  if (target.closest("button, a, [role=button]")) return key.startsWith("Arrow");
  return target === document.body || home.contains(target);
}

/**
 * Sends the page's key presses to `handlers`, by the key's name; `letter` gets every letter.
 * Each moves the focus to `home`, so that the next Enter goes to the game and not to the last button used.
 */
export function listenForKeys(home, handlers, signal) {
  const onKey = (event) => {
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (shortcut || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const handler = isLetter(event.key) ? handlers.letter : handlers[event.key];
    if (!handler || !isForGame(event, home)) return;
    event.preventDefault();
    if (!home.contains(event.target)) home.focus({ preventScroll: true });
    handler(event);
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** As an `onmousedown` listener: a click then leaves the focus, and so the keys, with the game. */
export function keepFocus(event) {
  event.preventDefault();
  // A closed dialog leaves it on the button that opened it, which Enter would press again.
  if (document.activeElement.matches("button, a")) {
    document.querySelector("[data-start]")?.focus({ preventScroll: true });
  }
}
