// A scrolling list of one channel's messages. It follows new ones unless the reader has scrolled up.

import { el } from "./dom.js";
import { fitPicture } from "./fit.js";
import { messageNode, updateMessage } from "./message.js";

// Only the newest pictures are still played on.
const FITTED = 3;

export class Log {
  unread = false;
  #nodes = new Map();
  #following = true;
  #top = 0;

  constructor(intro) {
    this.list = el("div.list", {}, intro);
    this.more = el("button.more", { hidden: true, onclick: () => this.toEnd() }, "New messages ↓");
    this.scroller = el("div.log", { role: "log", tabIndex: -1, onscroll: () => this.#scrolled() }, this.list);
    this.node = el("div.history", {}, this.scroller, this.more);
    // Pictures that load late and a growing message box both move the end.
    const observer = new ResizeObserver(() => this.#settle());
    observer.observe(this.list);
    observer.observe(this.scroller);
    // The observer sees nothing if a picture takes the place of one of its size within a frame.
    this.list.addEventListener("load", () => this.#settle(), { capture: true });
  }

  get visible() {
    return this.node.offsetParent !== null;
  }

  update(messages) {
    this.#scrolled();
    const ids = new Set(messages.map((message) => message.id));
    for (const [id, node] of this.#nodes) {
      if (ids.has(id)) continue;
      node.remove();
      this.#nodes.delete(id);
    }
    for (const message of messages) {
      if (!this.#nodes.has(message.id)) {
        this.#nodes.set(message.id, this.list.appendChild(messageNode(message)));
        this.more.hidden = this.#following;
      }
      if (updateMessage(this.#nodes.get(message.id), message)) this.unread = true;
    }
    this.#settle();
  }

  #settle() {
    const inPlay = this.visible ? [...this.list.querySelectorAll(".message:has(.row):has(.picture)")] : [];
    for (const node of inPlay.slice(-FITTED)) fitPicture(node, this.scroller.clientHeight);
    if (this.#following) this.toEnd();
  }

  toEnd() {
    this.#following = true;
    this.more.hidden = true;
    if (!this.#nodes.size) return;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#top = this.scroller.scrollTop;
  }

  reveal(id) {
    const node = this.#nodes.get(id);
    if (!node) return this.toEnd();
    this.#following = false;
    node.scrollIntoView({ block: "start" });
    this.#scrolled();
    node.animate({ backgroundColor: ["#f4b32e55", "transparent"] }, 1500);
  }

  #scrolled() {
    if (!this.visible) return;
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (scrollHeight - scrollTop - clientHeight < 8) {
      this.#following = true;
      this.more.hidden = true;
    } else if (scrollTop < this.#top) this.#following = false;
    this.#top = scrollTop;
  }
}
