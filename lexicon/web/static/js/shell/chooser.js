// The dialog for a new game. A variant is one value from each choice of the game's menu: `7-laconic`.
// In a themed game, `children` and a topic may follow: `9-easy-children-solar_system`.

import { actions, openDialog } from "../parts/dialog.js";
import { button, html } from "../parts/dom.js";
import { capitalized } from "../parts/text.js";
import { go, isOffered, prepare, site } from "./site.js";

const NOTES = { laconic: "few words", classic: "a fair haul", garrulous: "a great many" };

const labelOf = (choice, value) => (choice === "size" ? `${value} × ${value}` : capitalized(value));

function valuesOf(game, variant = "") {
  const { choices, usual } = site.menus[game];
  const values = variant.split("-");
  return Object.values(choices).every((offered, place) => offered.includes(values[place]))
    ? values
    : usual.split("-");
}

const isThemed = (game) => site.served && site.menus[game].themed;

function themeOf(game, variant = "") {
  const extras = isThemed(game) ? variant.split("-").slice(Object.keys(site.menus[game].choices).length) : [];
  return {
    forChildren: extras.includes("children"),
    topic: extras.find((value) => Object.hasOwn(site.topics, value)) ?? "",
  };
}

export function describe(game, variant) {
  const values = valuesOf(game, variant);
  const { forChildren, topic } = themeOf(game, variant);
  const labels = Object.keys(site.menus[game].choices).map((choice, place) =>
    choice === "letters" ? `${values[place]} letters` : labelOf(choice, values[place]),
  );
  return [topic && site.topics[topic], ...labels, forChildren && "For children"].filter(Boolean).join(" · ");
}

function themeFields(theme, changed) {
  const titles = Object.entries(site.topics).sort(([, one], [, other]) => one.localeCompare(other));
  const topics = html(
    "select",
    { "aria-label": "Topic", onchange: () => changed({ topic: topics.value }) },
    [["", "Any topic"], ...titles].map(([value, title]) =>
      html("option", { value, selected: value === theme.topic }, title),
    ),
  );
  const children = html("input", {
    type: "checkbox",
    checked: theme.forChildren,
    onchange: () => changed({ forChildren: children.checked }),
  });
  return html(
    "fieldset.choice",
    {},
    html("legend", {}, "Words"),
    topics,
    html("label", {}, children, "For children"),
  );
}

export function chooseGame(game, variant, ...otherActions) {
  const chosen = valuesOf(game, variant);
  const theme = themeOf(game, variant);
  const wanted = () => [...chosen, theme.forChildren && "children", theme.topic].filter(Boolean).join("-");
  const start = button("Play", () => go(`${game}/${wanted()}`), ".primary");
  const missing = html("p.muted", { hidden: true }, "This site has none of those. Try another mix.");

  function choose(place, value) {
    chosen[place] = value;
    start.disabled = !isOffered(game, wanted());
    missing.hidden = !start.disabled;
    prepare(game, wanted());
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
  if (isThemed(game)) groups.push(themeFields(theme, (change) => Object.assign(theme, change)));
  openDialog("New game", groups, missing, actions(otherActions, start));
  choose(0, chosen[0]);
  start.focus();
}
