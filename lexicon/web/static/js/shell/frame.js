// What surrounds every game: its title, its rules, sharing it, and starting another.

import { actions, confirmFirst, openDialog } from "../parts/dialog.js";
import { button, html } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { celebrate } from "../parts/motion.js";
import { saveGame } from "../parts/storage.js";
import { toast } from "../parts/toast.js";
import { chooseGame, describe } from "./chooser.js";
import { GAMES } from "./games.js";
import { page } from "./masthead.js";
import { go, prepare, remember, site } from "./site.js";

async function share() {
  try {
    await navigator.clipboard.writeText(location.href);
    toast("Link to this puzzle copied");
  } catch {
    openDialog("Share this puzzle", html("p.address", {}, location.href));
  }
}

function heading(address, { title, author }) {
  const [game, variant, seed] = address.split("/");
  const { name } = GAMES[game];
  if (variant === "file") return { title: title || name, subtitle: author && `By ${author}` };
  return { title: name, subtitle: [describe(game, variant), html("span.seed", {}, ` · No. ${seed}`)] };
}

export function gamePage(address, puzzle, signal) {
  const [game, variant] = address.split("/");
  const { stone, play } = GAMES[game];
  const isFile = variant === "file";

  function startOver() {
    confirmFirst("Start over?", "Your progress in this puzzle will be wiped.", "Start over", () => {
      saveGame(puzzle, {});
      go(address);
    });
  }

  let openResult;
  const result = iconButton("flag", "Your result", () => openResult());
  result.hidden = true;

  /** The result is kept behind a button, so that it can be read again. */
  function keepResult(title, ...summary) {
    const onward = () => (isFile ? [] : button("New game", () => chooseGame(game, variant), ".primary"));
    openResult = () => openDialog(title, summary, actions(button("Admire it"), onward()));
    result.hidden = false;
  }

  function finish(title, ...summary) {
    keepResult(title, ...summary);
    openResult();
    celebrate();
  }

  const { title, subtitle } = heading(address, puzzle);
  const name = isFile ? title : `${title} No. ${address.split("/")[2]}`;
  const printing = site.served && !puzzle.isOutdated && { address, title: name };
  const { body, rules } = play(puzzle, { printing, signal, finish, keepResult });
  const credits = html("p.credits", {}, puzzle.credits.join(" "));
  const tools = [
    result,
    iconButton("share", "Copy a link to this puzzle", share),
    iconButton("help", "How to play", () => openDialog("How to play", rules, credits)),
    isFile
      ? button("Restart", startOver)
      : button("New", () => chooseGame(game, variant, button("Start this one over", startOver)), ".primary"),
  ];
  remember(address, puzzle);
  if (site.menus[game] && !isFile) prepare(game, variant);
  return page({ title, subtitle, stone, tools }, html("main.game", { lang: puzzle.language }, body));
}
