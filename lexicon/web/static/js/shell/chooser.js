// The dialog for a new game. A variant is one value from each choice of the game's menu: `7-laconic`.

import { actions, openDialog } from "../parts/dialog.js";
import { button, html } from "../parts/dom.js";
import { capitalized } from "../parts/text.js";
import { go, isOffered, newAddress, prepare, site } from "./site.js";

const NOTES = { laconic: "few words", classic: "a fair haul", garrulous: "a great many" };

const labelOf = (choice, value) => (choice === "size" ? `${value} × ${value}` : capitalized(value));

function valuesOf(game, variant = "") {
  const { choices, usual } = site.menus[game];
  const values = variant.split("-");
  return Object.values(choices).every((offered, place) => offered.includes(values[place]))
    ? values
    : usual.split("-");
}

export function describe(game, variant) {
  const values = valuesOf(game, variant);
  return Object.keys(site.menus[game].choices)
    .map((choice, place) =>
      choice === "letters" ? `${values[place]} letters` : labelOf(choice, values[place]),
    )
    .join(" · ");
}

export function chooseGame(game, variant, ...otherActions) {
  const chosen = valuesOf(game, variant);
  const start = button("Play", () => go(newAddress(game, chosen.join("-"))), ".primary");
  const missing = html("p.muted", { hidden: true }, "This site has none of those. Try another mix.");

  function choose(place, value) {
    chosen[place] = value;
    start.disabled = !isOffered(game, chosen.join("-"));
    missing.hidden = !start.disabled;
    prepare(game, chosen.join("-"));
  }

  const option = (name, place, value) =>
    html(
      "label",
      {},
      html("input", {
        type: "radio",
        name,
        checked: value === chosen[place],
        onchange: () => choose(place, value),
      }),
      labelOf(name, value),
      NOTES[value] && html("small", {}, NOTES[value]),
    );
  const groups = Object.entries(site.menus[game].choices).map(([name, values], place) =>
    html(
      "fieldset.choice",
      {},
      html("legend", {}, name),
      values.map((value) => option(name, place, value)),
    ),
  );
  openDialog("New game", groups, missing, actions(otherActions, start));
  choose(0, chosen[0]);
  start.focus();
}
