import { button, html } from "./dom.js";
import { iconButton } from "./icons.js";

/** A modal dialog. Escape, the cross, the backdrop and any button among its `.actions` close it. */
export function openDialog(title, ...content) {
  const onclick = ({ target }) => {
    if (target === dialog || target.closest(".actions > *")) dialog.close();
  };
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = html(
    "dialog",
    { "aria-label": title, onclick, onclose: () => dialog.remove() },
    html("header", {}, html("h2", {}, title), close),
    // The focus starts here and not on a button, so that one Enter too many closes nothing.
    html("div.content", { tabindex: 0, autofocus: true }, content),
  );
  (document.querySelector(".page") ?? document.body).append(dialog);
  dialog.showModal();
  return dialog;
}

export const actions = (...buttons) => html("div.actions", {}, buttons);

export const bullets = (...lines) => html("ul.bullets", {}, ...lines.map((line) => html("li", {}, line)));

/** Asks before something that cannot be undone. */
export function confirmFirst(title, warning, verb, act) {
  openDialog(title, html("p", {}, warning), actions(button("Keep playing"), button(verb, act, ".primary")));
}
