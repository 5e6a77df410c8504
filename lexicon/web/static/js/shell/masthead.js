import { html } from "../parts/dom.js";
import { themeButton } from "./theme.js";

/** A whole page: the bar at the top, in the colour of `stone`, and what goes under it. */
export function page({ title, subtitle, stone = "amber", tools = [] }, main) {
  const home = html(
    "a.logo",
    { href: "#/", "aria-label": "Wordquarry: all games" },
    html("img", { src: "icon.svg", alt: "", width: 30, height: 30 }),
  );
  const heading = html(
    "div.heading",
    {},
    html("h1", { dir: "auto" }, title),
    subtitle && html("p", {}, subtitle),
  );
  const masthead = html("header.masthead", {}, home, heading, themeButton(), tools);
  return html("div.page", { "data-stone": stone }, masthead, main);
}
