// One message: its header, text, embeds, files and controls.

import { rows } from "./controls.js";
import { el, redraw } from "./dom.js";
import { inline, jumpLink, link, markdown } from "./markdown.js";
import { dmOwner, emit, person, seat, store } from "./store.js";
import { format } from "./time.js";

export function avatar(id) {
  if (id === store.state.bot.id) return el("img.avatar", { src: "icon.svg", alt: "" });
  return el("span.avatar", { "data-seat": seat(id), "aria-hidden": true }, person(id).name[0]);
}

const name = (id) => el("b.name", { "data-seat": seat(id) }, person(id).name);

/** A message's first words, for a reply to quote. */
export function gist({ content, embeds, files }) {
  const text = content || embeds[0]?.title || embeds[0]?.description || files[0]?.name || "";
  return markdown(text)[0]?.textContent ?? "";
}

export function messageNode(message) {
  const parts = ["div.head", "div.body", "div.rows", "div.foot"].map((part) => el(part));
  const node = el("article.message", { id: `m${message.id}`, tabIndex: -1 }, parts);
  if (message.only_for) node.dataset.seat = seat(message.only_for);
  return node;
}

/** Redraw the parts of a message that have changed, and say whether any had. */
export function updateMessage(node, message) {
  const [head, body, controls, foot] = node.children;
  const { rows: controlRows, ...rest } = message;
  redraw(head, message.id, () => header(message));
  redraw(foot, message.only_for, () => message.only_for && privateNote(node, message));
  const moved = redraw(controls, controlRows, () => rows(message));
  node.classList.toggle("board", message.embeds.length === 2 && "image" in message.embeds[0]);
  return redraw(body, rest, () => contents(message)) || moved;
}

function header(message) {
  const { id, channel, author, command, reply_to: replyTo } = message;
  const quoted = store.state.messages[channel].find((other) => other.id === replyTo);
  const tool = (label, mode) =>
    el("button", { onclick: () => emit("compose", { channel, id, mode }) }, label);
  const fromBot = author === store.state.bot.id;
  return [
    command && el("div.cause", {}, name(command.player), " used ", el("code", {}, `/${command.name}`)),
    quoted && el("div.cause", {}, jumpLink(channel, replyTo, "↱ ", gist(quoted))),
    el(
      "div.byline",
      {},
      avatar(author),
      name(author),
      fromBot && el("span.badge", {}, "APP"),
      el("small", { title: format(message.at, "F") }, format(message.at, "t")),
      el(
        "span.tools",
        {},
        !message.only_for && tool("Reply", "reply"),
        !fromBot && dmOwner(channel) && tool("Edit", "edit"),
      ),
    ),
  ];
}

function privateNote(node, message) {
  const hide = () => {
    node.hidden = true;
    emit("change");
  };
  const dismiss = el("button", { onclick: hide }, "Dismiss");
  return ["Only ", name(message.only_for), " can see this · ", dismiss];
}

function contents(message) {
  if (message.thinking) return el("p.quiet", {}, "Thinking…");
  if (message.thread) {
    return el("p.quiet", {}, "Started a thread: ", jumpLink(message.thread, null, message.content));
  }
  const loose = new Set(message.files);
  const embedded = (image) => {
    const url = image?.url;
    const file = message.files.find((f) => url === f.source || url === `attachment://${f.name}`);
    loose.delete(file);
    return file && picture(file);
  };
  // A player's own words are shown as typed, which is how the bot reads them.
  const fromBot = message.author === store.state.bot.id;
  return [
    el("div.text", {}, fromBot ? markdown(message.content) : message.content),
    message.embeds.map((data) => embed(data, embedded)),
    [...loose].map((file) => (file.picture ? picture(file) : download(file))),
    message.edited && !fromBot && el("small", {}, "(edited)"),
  ];
}

function embed(data, embedded) {
  const title = data.title && inline(data.title);
  const thumbnail = embedded(data.thumbnail);
  const field = ({ name: heading, value, inline: narrow }) =>
    el(
      narrow ? "div.field.narrow" : "div.field",
      {},
      el("b", {}, inline(heading)),
      el("div.text", {}, markdown(value)),
    );
  const node = el(
    "div.embed",
    {},
    thumbnail && el("div.thumbnail", {}, thumbnail),
    data.author && el("div.author", {}, data.author.name),
    title && el("div.title", {}, data.url ? link(data.url, title) : title),
    data.description && el("div.text", {}, markdown(data.description)),
    data.fields?.length && el("div.fields", {}, data.fields.map(field)),
    embedded(data.image),
    data.footer && el("small.footer", {}, data.footer.text),
  );
  if (data.color) node.style.borderLeftColor = `#${data.color.toString(16).padStart(6, "0")}`;
  return node;
}

function picture(file) {
  const image = () => el("img.picture", { src: file.url, alt: file.alt ?? file.name });
  return Object.assign(image(), { onclick: () => emit("zoom", image()) });
}

function download(file) {
  const size = el("small", {}, `${Math.ceil(file.size / 1024)} KB`);
  return el("a.file", { href: file.url, download: file.name }, `📄 ${file.name} `, size);
}
