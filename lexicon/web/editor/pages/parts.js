// What the editor's panels are made of.

import { button, html } from "../js/parts/dom.js";
import { focusGrid } from "./stage.js";

/** A button that hands the keys back to the grid. */
export function tool(label, hint, act, look = "") {
  const press = () => {
    focusGrid();
    act();
  };
  return Object.assign(button(label, press, `.small${look}`), { title: hint });
}

export function menu(label, options, choose) {
  const onchange = ({ target }) => choose(target.value);
  const choices = Object.entries(options).map(([value, text]) => html("option", { value }, text));
  return html("select", { "aria-label": label, title: label, onchange }, choices);
}

/** A text field. Enter and Escape go back to the grid. */
export function field(attributes, onEnter = () => {}) {
  function onkeydown(event) {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") onEnter(event.target.value);
    focusGrid();
  }
  return html("input", { type: "text", dir: "auto", autocomplete: "off", onkeydown, ...attributes });
}

/** The server's text must not overwrite what is being typed, unless that can no longer reach the server. */
export function showUnlessTyping(input, text, { trouble }) {
  input.readOnly = Boolean(trouble);
  if (trouble || input !== document.activeElement || !document.hasFocus()) input.value = text;
}

export function findingsList({ faults, notes }, go) {
  const item = (look) => (finding) =>
    html(
      `li.${look}`,
      {},
      html(
        "button",
        { type: "button", onclick: () => go?.(finding) },
        html("b", {}, finding.kind),
        finding.message,
      ),
    );
  return [...faults.map(item("fault")), ...notes.map(item("note"))];
}

/** Calls `draw` only when what it shows has changed, so that a list keeps its focus and its scrolling. */
export function whenChanged(draw) {
  let shown;
  return (...state) => {
    const now = JSON.stringify(state);
    if (now !== shown) draw(...state);
    shown = now;
  };
}
