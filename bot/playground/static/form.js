// A form (Discord's modal) that the bot has opened for a player.

import { el } from "./dom.js";
import { avatar } from "./message.js";
import { act, person } from "./store.js";

const PARAGRAPH = 2;
const dialog = document.querySelector("#form");

function field(node) {
  const input = node.component ?? node.components?.[0];
  if (!input) return el("p", {}, node.content);
  const long = input.style === PARAGRAPH;
  return el(
    "label",
    {},
    el("b", {}, node.label ?? input.label),
    node.description && el("small", {}, node.description),
    el(long ? "textarea" : "input", {
      name: input.custom_id,
      value: input.value,
      placeholder: input.placeholder,
      required: input.required ?? true,
      minLength: input.min_length,
      maxLength: input.max_length ?? 4000,
      rows: long ? 8 : null,
      autocomplete: "off",
    }),
  );
}

export function showForm({ form, player, channel }) {
  const problem = el("p.problem", { role: "alert", hidden: true });
  const submit = el("button.button.primary", {}, "Submit");
  const cancel = { type: "button", onclick: () => dialog.close() };
  const onsubmit = async (event) => {
    event.preventDefault();
    const inputs = [...node.querySelectorAll("[name]")];
    const values = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    submit.disabled = true;
    try {
      await act({ do: "submit", player, channel, form: form.id, values });
      if (node.isConnected) dialog.close();
    } catch (error) {
      Object.assign(problem, { textContent: error.message, hidden: false });
    }
    submit.disabled = false;
  };
  const node = el(
    "form",
    { onsubmit },
    el("h2", {}, form.title),
    el("p.who", {}, avatar(player), `Only ${person(player).name} can see this`),
    form.components.map(field),
    problem,
    el("footer", {}, el("button.button.secondary", cancel, "Cancel"), submit),
  );
  dialog.replaceChildren(node);
  dialog.ariaLabel = form.title;
  if (!dialog.open) dialog.showModal();
}
