// Discord's timestamps, in the chosen language. Relative ones count down by themselves.

import { el } from "./dom.js";
import { now, store } from "./store.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { day: 86400, hour: 3600, minute: 60, second: 1 };

export const format = (stamp, style) =>
  new Date(stamp * 1000).toLocaleString(store.state.locale, STYLES[style]);

/** "in 1:42" within the hour; otherwise "in 2 days" or "5 minutes ago". */
export function relative(stamp, locale = store.state.locale) {
  const words = new Intl.RelativeTimeFormat(locale);
  const left = Math.ceil(stamp - now());
  if (left > 0 && left < UNITS.hour) {
    const [lead] = words.format(2, "minute").split("2");
    return `${lead}${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }
  const unit = Object.keys(UNITS).find((name) => Math.abs(left) >= UNITS[name]);
  if (unit) return words.format(Math.round(left / UNITS[unit]), unit);
  return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(0, "second");
}

export function timestamp(stamp, style = "f") {
  const title = format(stamp, "F");
  if (style !== "R") return el("time", { title }, format(stamp, style));
  return el("time", { title, "data-stamp": stamp }, relative(stamp));
}

export function tickTimestamps() {
  for (const node of document.querySelectorAll("time[data-stamp]")) {
    const text = relative(Number(node.dataset.stamp));
    if (node.textContent !== text) node.textContent = text;
  }
}
