import { isLetter } from "./text.js";

const OWN_KEYS = "button, a, summary, [role=button]";

/**
 * Sends the page's key presses to `handlers`, by the key's name; `letter` gets every letter.
 * Typing moves the focus to `home`, so that the next Enter goes to the game and not to the last button used.
 */
export function listenForKeys(home, handlers, signal) {
  const onKey = (event) => {
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (shortcut || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const typing = isLetter(event.key) || event.key === "Backspace";
    const handler = isLetter(event.key) ? handlers.letter : handlers[event.key];
    if (!handler || (!typing && event.target.closest(OWN_KEYS))) return;
    if (!typing && event.target !== document.body && !home.contains(event.target)) return;
    event.preventDefault();
    if (!home.contains(event.target)) home.focus({ preventScroll: true });
    handler(event);
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** As an `onmousedown` listener: a click then leaves the focus, and so the keys, with the game. */
export const keepFocus = (event) => event.preventDefault();
