// The message box under a conversation: typing, replying, editing and attaching a file.

import { el } from "./dom.js";
import { gist } from "./message.js";
import { Picker } from "./picker.js";
import { act, recall, remember, store } from "./store.js";

const UPLOAD_LIMIT = 10 * 1024 * 1024;

const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Attach it again.`));
    reader.readAsDataURL(file);
  });

export class Composer {
  #about = null; // {mode: "reply" or "edit", message, draft}
  #file = null;

  /** `place()` gives the player and channel; `sent()` is called as a message leaves. */
  constructor(name, place, sent) {
    this.place = place;
    this.sent = sent;
    this.picker = new Picker((row) => this.#take(row));
    this.box = el("textarea", {
      rows: 1,
      spellcheck: false,
      oninput: () => this.#typed(),
      onfocus: () => this.#typed(),
      onblur: () => this.picker.close(),
      onkeydown: (event) => this.#key(event),
    });
    this.chooser = el("input", { type: "file", hidden: true, onchange: () => this.#attach() });
    this.notes = el("div.notes");
    this.problem = el("p.problem", { role: "alert", hidden: true });
    const tool = (sign, title, onclick) =>
      el("button.tool", { title, "aria-label": title, onclick }, sign);
    this.node = el(
      "div.composer",
      {},
      this.picker.node,
      this.problem,
      this.notes,
      el(
        "div.box",
        {},
        tool("+", "Attach a file", () => this.chooser.click()),
        this.box,
        tool("/", "Commands", () => this.type(this.box.value || "/")),
        tool("↑", "Send", () => this.send()),
      ),
      this.chooser,
    );
    const draft = recall(`draft ${name}`);
    this.box.value = draft?.text ?? "";
    // An edit is of a message that only the launch it was begun in is sure to have.
    if (draft?.launch === store.state.launch) this.#about = draft.about;
    this.#drawNotes();
    addEventListener("pagehide", () => {
      const { launch } = store.state;
      remember(`draft ${name}`, { text: this.box.value, about: this.#about, launch });
    });
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) requestAnimationFrame(() => this.#fit());
      width = contentRect.width;
    }).observe(this.node);
  }

  type(text) {
    this.box.value = text;
    this.box.focus();
    this.#typed();
  }

  complain(text) {
    this.problem.textContent = text;
    this.problem.hidden = !text;
  }

  /** Start a reply or an edit. An edit puts the draft aside until it is over. */
  begin(mode, message) {
    this.#end();
    this.#about = { mode, message, draft: mode === "edit" ? this.box.value : "" };
    this.#drawNotes();
    this.type(mode === "edit" ? message.content : this.box.value);
  }

  /** Send what is in the box, which is free at once; it comes back if it is refused. */
  send() {
    const [text, about, file] = [this.box.value, this.#about, this.#file];
    if (!text.trim() && !file) return;
    this.box.value = "";
    this.#file = null;
    this.#end();
    this.#typed();
    this.sent();
    this.#deliver(text, about, file).catch((error) => {
      this.box.value = [text, this.box.value].filter(Boolean).join("\n");
      if (about) this.#about ??= { ...about, draft: "" };
      this.#file ??= file;
      this.#drawNotes();
      this.#fit();
      this.complain(error.message);
    });
  }

  /** Send a line without touching the draft. */
  run(text) {
    this.sent();
    this.#deliver(text).catch((error) => this.complain(error.message));
  }

  async #deliver(text, about, file) {
    const action = { ...this.place(), text };
    if (about?.mode === "edit") return act({ ...action, do: "edit", message: about.message.id });
    const upload = file && { name: file.name, data: await base64(file) };
    return act({ ...action, do: "send", reply_to: about?.message.id, file: upload });
  }

  #end() {
    if (this.#about?.mode === "edit") this.box.value = this.#about.draft;
    this.#about = null;
    this.#drawNotes();
    this.#fit();
  }

  #typed() {
    this.complain("");
    this.#fit();
    this.picker.open(this.place(), this.box.value);
  }

  #fit() {
    this.box.style.height = "";
    if (this.box.value) this.box.style.height = `${this.box.scrollHeight}px`;
  }

  #key(event) {
    if (event.isComposing || event.shiftKey) return;
    if (this.picker.key(event.key, this.box.value)) event.preventDefault();
    else if (event.key === "Escape") this.#end();
    else if (event.key === "Enter") {
      event.preventDefault();
      this.send();
    }
  }

  #take(row) {
    if (!row.text) return this.send();
    this.type(row.text);
    if (row.upload) this.chooser.click();
  }

  #attach() {
    const [file] = this.chooser.files;
    this.chooser.value = "";
    this.box.focus();
    if (file?.size > UPLOAD_LIMIT) return this.complain("Discord takes files of up to 10 MB.");
    this.#file = file;
    this.#drawNotes();
  }

  #drawNotes() {
    const note = (text, onclick) =>
      el("p", {}, el("span", {}, text), el("button", { onclick, "aria-label": "Cancel" }, "×"));
    const detach = () => {
      this.#file = null;
      this.#drawNotes();
    };
    const about = this.#about;
    const doing = about?.mode === "edit" ? "Editing" : "Replying to";
    const notes = [
      about && note(`${doing}: ${gist(about.message)}`, () => this.#end()),
      this.#file && note(`📎 ${this.#file.name}`, detach),
    ];
    this.notes.replaceChildren(...notes.filter(Boolean));
  }
}
