import { button, html } from "../parts/dom.js";
import { chooseGame } from "./chooser.js";
import { GAMES } from "./games.js";
import { page } from "./masthead.js";
import { site } from "./site.js";

/** Stands in for a page that is on its way or, given an error, one that cannot be had. */
export function noticePage(address, error) {
  const [game, variant] = address.split("/");
  const { name = "Wordquarry", stone } = Object.hasOwn(GAMES, game) ? GAMES[game] : {};
  const waiting = [
    html("div.quarrying", {}, ...[0, 1, 2, 3].map((place) => html("i", { "--place": place }))),
    html("h2", { role: "status" }, "Quarrying your puzzle"),
    html("p.late", {}, "The first of each kind takes longest, while the tools are sharpened."),
  ];
  const failed = error && [
    html("h2", {}, "Nothing but rubble here"),
    html("p", { role: "alert" }, error.message),
    html(
      "div.controls",
      {},
      site.error
        ? button("Try again", () => location.reload(), ".primary")
        : html("a.button", { href: "#/" }, "All games"),
      Object.hasOwn(site.menus, game) && button("New game", () => chooseGame(game, variant), ".primary"),
    ),
  ];
  return page({ title: name, stone }, html("main.notice", {}, failed ?? waiting));
}
