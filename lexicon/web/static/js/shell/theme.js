// Light or dark: the system's choice, until the player makes one.

import { iconButton } from "../parts/icons.js";
import { changeSettings, settings } from "../parts/storage.js";

const root = document.documentElement;

export function applyTheme(theme = settings().theme) {
  root.style.colorScheme = theme;
}

export function themeButton() {
  return iconButton("theme", "Switch between light and dark", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
    changeSettings({ theme });
    applyTheme(theme);
  });
}
