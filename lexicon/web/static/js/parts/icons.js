import { html, svg } from "./dom.js";

const STROKES = {
  close: "M6 6l12 12M18 6L6 18",
  delete: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  flag: "M6 21V4M6 4h12l-3 4.5 3 4.5H6",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.6a2.5 2.5 0 113.6 2.2c-.8.4-1.1.9-1.1 1.7M12 16.8v.1",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  next: "M9 5l7 7-7 7",
  previous: "M15 5l-7 7 7 7",
  share:
    "M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7l-1 1M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1-1",
  shuffle: "M20 11a8 8 0 00-14.5-3.5M5 3.5v4.5h4.5M4 13a8 8 0 0014.5 3.5M19 20.5V16h-4.5",
  theme: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  zoom: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20M8 10.5h5M10.5 8v5",
};

export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: STROKES[name] }));
}

export function iconButton(name, label, onclick, look = ".quiet") {
  const attributes = { type: "button", title: label, "aria-label": label, "data-icon": name, onclick };
  return html(`button.button.round${look}`, attributes, icon(name));
}
