// The list above a message box that completes slash commands.

import { el } from "./dom.js";
import { post } from "./store.js";

export class Picker {
  node = el("div.picker", { hidden: true, onmousedown: (event) => event.preventDefault() });
  #rows = [];
  #at = 0;
  #text = null;
  #asked = 0;

  /** `take(row)` is called with the chosen row; a row without text means "send the line". */
  constructor(take) {
    this.take = take;
  }

  close() {
    this.#asked++;
    this.#text = null;
    this.node.hidden = true;
  }

  async open(place, text) {
    if (!text.startsWith("/")) return this.close();
    const asked = ++this.#asked;
    const found = await post("suggest", { ...place, text }).catch((error) => ({
      title: error.message,
      rows: [],
    }));
    if (asked !== this.#asked) return;
    const send = { label: "Send", hint: "or press Enter" };
    this.#rows = found.ready ? [send, ...found.rows] : found.rows;
    this.#text = text;
    const option = (row) =>
      el(
        "div.choice",
        { role: "option", onclick: () => this.take(row) },
        el("b", {}, row.label),
        el("small", {}, row.hint),
      );
    this.node.replaceChildren(
      el("p", {}, found.title),
      el("div", { role: "listbox", "aria-label": "Suggestions" }, this.#rows.map(option)),
    );
    this.node.hidden = false;
    this.#move(0);
  }

  /** Handle a key, unless the list is for older text. Says whether it did. */
  key(key, text) {
    const count = this.#rows.length;
    if (text !== this.#text) return false;
    if (key === "Escape") this.close();
    else if (!count) return false;
    else if (key === "ArrowDown") this.#move((this.#at + 1) % count);
    else if (key === "ArrowUp") this.#move((this.#at + count - 1) % count);
    else if (key === "Enter") this.take(this.#rows[this.#at]);
    else if (key === "Tab") {
      const row = this.#rows.slice(this.#at).find((candidate) => candidate.text);
      if (!row) return false;
      this.take(row);
    } else return false;
    return true;
  }

  #move(at) {
    this.#at = at;
    const options = this.node.querySelectorAll(".choice");
    options.forEach((option, index) => (option.ariaSelected = index === at));
    options[at]?.scrollIntoView({ block: "nearest" });
  }
}
