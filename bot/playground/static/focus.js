// Keeps the keyboard's place when the control that had focus is redrawn, disabled or removed.

let last = null;
/** The message or log that holds the focus until it has a control to give it to. */
let standIn = null;

addEventListener("focusin", ({ target }) => {
  if (target === standIn || target.closest("dialog")) return;
  standIn = null;
  const [message, log, group] = [".message", ".log", "nav, header, .pane"].map((s) => target.closest(s));
  last = { target, message, log, group, label: target.title || target.textContent };
});
addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("dialog")) last = standIn = null;
});

const usable = (node) => node?.checkVisibility() && !node.disabled && !node.closest("[inert]");
const controls = (node) => [...node.querySelectorAll(".row > .button, summary, .tab")].filter(usable);

/** The same control if it is back, else the main one of its message, else whatever held it. */
function successor({ target, message, log, group, label }) {
  if (usable(target)) return target;
  const same = (node) => controls(node).findLast((it) => (it.title || it.textContent) === label);
  if (!log) return group && (same(group) ?? controls(group)[0]);
  // A card that moves to the end of the channel is deleted and posted again.
  const newest = () => [...log.querySelectorAll(".message:has(.row)")].findLast(usable);
  const holder = usable(message) ? message : newest();
  if (!holder) return log;
  return same(holder) ?? controls(holder).find((it) => it.matches(".primary")) ?? holder;
}

export function keepFocus() {
  const { activeElement: active, body } = document;
  if (!last || document.querySelector("dialog[open]")) return;
  if (active !== body && active !== standIn && usable(active)) return;
  const next = successor(last);
  standIn = next?.matches(".message, .log") ? next : null;
  next?.focus({ preventScroll: true });
}
