// A message's buttons and select menus.

import { el } from "./dom.js";
import { link } from "./markdown.js";
import { act, actorFor, emit, members, store } from "./store.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };
// Where user, role and channel selects find their options.
const SOURCES = {
  5: [members, "@"],
  6: [() => store.state.roles, "@"],
  8: [() => store.state.channels, "#"],
};

export const rows = (message) =>
  message.rows.map((row) =>
    el("div.row", {}, row.map((c) => (c.type === BUTTON ? button : select)(message, c))),
  );

const face = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");

async function use(node, message, control, action) {
  node.classList.add("waiting");
  const { channel, id } = message;
  const player = actorFor(message);
  await act({ ...action, player, channel, message: id, custom_id: control.custom_id }).catch(
    (error) => emit("problem", { channel, text: error.message }),
  );
  node.classList.remove("waiting");
}

function button(message, control) {
  if (control.url) {
    const node = link(control.url, face(control), " ↗");
    node.className = "button secondary";
    return node;
  }
  const node = el(
    `button.button.${BUTTON_STYLES[control.style]}`,
    { disabled: control.disabled, onclick: () => use(node, message, control, { do: "press" }) },
    face(control),
  );
  return node;
}

function optionsOf(control) {
  if (control.options) return control.options;
  const [source, sign] = SOURCES[control.type];
  const chosen = (control.default_values ?? []).map((value) => String(value.id));
  const threads = control.channel_types?.includes(11) ?? true;
  return source()
    .filter((thing) => thing.name !== "@everyone" && (threads || !thing.thread))
    .map(({ id, name }) => ({ value: id, label: sign + name, default: chosen.includes(id) }));
}

function close(select) {
  select.querySelector("summary").focus({ preventScroll: true });
  select.open = false;
}

/** Arrows, Home and End move through a menu, Enter ticks a box as Space does, and Escape closes it. */
function steer(select, event) {
  const items = [...select.querySelectorAll(".menu :is(button, input):enabled")];
  const at = items.indexOf(event.target);
  const moves = { ArrowDown: (at + 1) % items.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 };
  if (event.key in moves) {
    select.open = true;
    items.at(moves[event.key]).focus();
  } else if (event.key === "Escape") close(select);
  else if (event.key === "Enter" && event.target.type === "checkbox") event.target.click();
  else return;
  event.preventDefault();
}

function select(message, control) {
  const { min_values: least = 1, max_values: most = 1 } = control;
  const options = optionsOf(control);
  const choose = (values) => {
    close(node);
    use(node, message, control, { do: "choose", values });
  };
  const caption = (option) =>
    el("span", {}, face(option), option.description && el("small", {}, option.description));

  let menu;
  if (most === 1 && least === 1) {
    menu = options.map((option) =>
      el("button.option", { onclick: () => choose([option.value]) }, caption(option)),
    );
  } else {
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    const check = () => (done.disabled = ticked().length < least || ticked().length > most);
    const boxes = options.map(({ value, default: checked }) =>
      el("input", { type: "checkbox", value, checked, onchange: check }),
    );
    const done = el("button.button.primary", { onclick: () => choose(ticked()) }, "Done");
    check();
    menu = [
      options.map((option, index) => el("label.option", {}, boxes[index], caption(option))),
      el("footer", {}, el("small", {}, `Choose ${least} to ${most}`), done),
    ];
  }

  const current = options.filter((option) => option.default).map(face).join(", ");
  const node = el(
    "details.select",
    {
      name: "select",
      inert: control.disabled,
      onkeydown: (event) => steer(node, event),
      onfocusout: ({ relatedTarget: next }) => {
        if (next && !node.contains(next) && !next.contains(node)) node.open = false;
      },
      ontoggle: () => node.open && node.scrollIntoView({ block: "nearest" }),
    },
    el("summary", { title: control.placeholder }, current || control.placeholder || "Choose"),
    el("div.menu", {}, menu),
  );
  return node;
}
