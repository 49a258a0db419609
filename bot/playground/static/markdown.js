// Discord's markdown, as DOM nodes.

import { el } from "./dom.js";
import { emit, person, store } from "./store.js";
import { timestamp } from "./time.js";

const JUMP = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?/;

/** A link. One to a Discord message or channel jumps within the page. */
export function link(url, ...children) {
  const [, channel, message] = JUMP.exec(url) ?? [];
  if (channel) return jumpLink(channel, message, ...children);
  const href = /^https?:\/\//.test(url) ? url : null;
  return el("a", { href, target: "_blank", rel: "noreferrer" }, children);
}

export function jumpLink(channel, message, ...children) {
  const onclick = (event) => {
    event.preventDefault();
    emit("jump", { channel, message });
  };
  return el("a", { href: "#", onclick }, children);
}

const mention = (text) => el("span.mention", {}, text);
const nameIn = (things, id) => things.find((thing) => thing.id === id)?.name ?? "unknown";
const channelMention = (id) => mention(`#${nameIn(store.state.channels, id)}`);
const styled = (tag) => (match) => el(tag, {}, inline(match[1]));

function spoiler(match) {
  const show = () => node.classList.add("shown");
  const node = el("span.spoiler", { tabIndex: 0, onclick: show, onfocus: show }, inline(match[1]));
  return node;
}

function bareLink([url]) {
  const channel = JUMP.exec(url)?.[1];
  return link(url, channel ? channelMention(channel) : url);
}

// The first rule that matches at the current place wins.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (m) => m[1]],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, (m) => el("code", {}, m[2])],
  [/<@!?(\d+)>/y, (m) => mention(`@${person(m[1])?.name ?? "unknown"}`)],
  [/<@&(\d+)>/y, (m) => mention(`@${nameIn(store.state.roles, m[1]).replace(/^@/, "")}`)],
  [/<#(\d+)>/y, (m) => jumpLink(m[1], null, channelMention(m[1]))],
  [/<(\/[\w -]+):\d+>/y, (m) => mention(m[1])],
  [/@(?:everyone|here)/y, (m) => mention(m[0])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (m) => timestamp(Number(m[1]), m[2])],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (m) => link(m[2], inline(m[1]))],
  [/<(https?:\/\/[^\s>]+)>/y, (m) => bareLink([m[1]])],
  [/https?:\/\/[^\s<]+[^\s<.,:;"')\]]/y, bareLink],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, spoiler],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled("u")],
  [/~~((?:\\.|[^\\])+?)~~/sy, styled("s")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, styled("em")],
  [/(?<!\w)_((?:__|\\.|[^\\_])+?)_(?!\w)/sy, styled("em")],
];

export function inline(text) {
  const nodes = [""];
  for (let at = 0; at < text.length; ) {
    let piece = text[at];
    let length = 1;
    for (const [pattern, build] of INLINE) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      [piece, length] = [build(match), match[0].length];
      break;
    }
    if (typeof piece === "string") nodes[nodes.length - 1] += piece;
    else nodes.push(piece, "");
    at += length;
  }
  return nodes;
}

const ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +(.*)/;

function list(match) {
  const items = match[0].trimEnd().split("\n").map((line) => ITEM.exec(line) ?? ["", "", "", line]);
  const start = items[0][2];
  const rows = items.map((item) => el(item[1] ? "li.nested" : "li", {}, inline(item[3])));
  return start ? el("ol", { start }, rows) : el("ul", {}, rows);
}

const BLOCKS = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (m) => el("pre", {}, m[1])],
  [/>>> (.*)/sy, (m) => el("blockquote", {}, markdown(m[1]))],
  [/(?:> .*\n?)+/y, (m) => el("blockquote", {}, markdown(m[0].replace(/^> /gm, "")))],
  [/(#{1,3}) +(.+)\n?/y, (m) => el(`h${m[1].length + 2}`, {}, inline(m[2]))],
  [/-# +(.+)\n?/y, (m) => el("p.subtext", {}, inline(m[1]))],
  [/(?: *[-*] +\S.*\n?)+|(?: *\d{1,9}\. +\S.*\n?)+/y, list],
  // A paragraph runs up to the next code block, or the next line that starts another block.
  [
    /.+?(?:(?<=\n)(?=>>> |> |#{1,3} |-# | *[-*] +\S| *\d{1,9}\. +\S)|(?=```.+?```)|$)/sy,
    (m) => el("p", {}, inline(m[0])),
  ],
];

export function markdown(text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of BLOCKS) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(build(match));
      at += match[0].length;
      break;
    }
  }
  return nodes;
}
