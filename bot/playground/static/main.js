// Puts the page together and keeps it up to date.

import { keepFocus } from "./focus.js";
import { showForm } from "./form.js";
import { ChannelPane, DmPane, drawTabs, whatIsKept } from "./panes.js";
import { follow, now, on, recall, remember, request, store } from "./store.js";
import { relative, tickTimestamps } from "./time.js";

const $ = (selector) => document.querySelector(selector);
// The bot acts on a deadline this many seconds after its countdown ends.
const GRACE = 1;
const panes = [];
let skipping = false;

const paneOf = (channel) => panes.find((pane) => pane.logs.has(channel));

function update() {
  if (!panes.length) {
    const { channels, players } = store.state;
    panes.push(new ChannelPane(channels[0]), ...players.map((player) => new DmPane(player)));
    $("main").append(...panes.map((pane) => pane.node));
    panes[0].node.classList.add("front");
    panes[1].node.classList.add("beside");
    $("#kept").textContent = whatIsKept();
    panes.forEach((pane) => pane.update());
    if (recall("shown")) show(recall("shown"));
  }
  panes.forEach((pane) => pane.update());
  const tabs = panes.map((pane) => ({
    label: pane.label,
    current: pane.node.offsetParent !== null,
    unread: pane.unread,
    choose: () => show(pane.channel),
  }));
  drawTabs($("#tabs"), tabs);
  tick();
  keepFocus();
}

/** Bring a conversation into view. A narrow window has room for one or two. */
function show(channel) {
  const chosen = paneOf(channel);
  if (!chosen) return;
  chosen.channel = channel;
  remember("shown", channel);
  for (const { node } of panes) {
    node.classList.toggle("front", node === chosen.node);
    if (chosen !== panes[0]) node.classList.toggle("beside", node === chosen.node);
  }
  update();
}

function tick() {
  const stop = store.state?.stops.find(({ at }) => at > now());
  // Not `disabled`, which would drop the keyboard's focus.
  $("#skip").ariaDisabled = !stop || skipping;
  $("#left").textContent = stop ? relative(stop.at - GRACE, "en").replace("in ", "") : "";
  const label = `Skip to the ${stop?.what ?? "deadline"}`;
  if ($("#stop").textContent !== label) $("#stop").textContent = label;
  tickTimestamps();
}

$("#skip").onclick = async () => {
  if ($("#skip").ariaDisabled === "true") return;
  skipping = true;
  tick();
  await request("skip").catch((error) => panes[0].composer.complain(error.message));
  skipping = false;
  tick();
};
$("#zoom").onclick = () => $("#zoom").close();

$("#form").onclose = keepFocus;

on("change", update);
on("show", show);
on("form", showForm);
on("online", (online) => ($("#offline").hidden = online));
on("problem", ({ channel, text }) => paneOf(channel).composer.complain(text));
on("jump", ({ channel, message }) => {
  show(channel);
  paneOf(channel)?.logs.get(channel).reveal(message);
});
on("compose", ({ channel, id, mode }) => {
  const message = store.state.messages[channel].find((candidate) => candidate.id === id);
  paneOf(channel).composer.begin(mode, message);
});
on("zoom", (image) => {
  $("#zoom").replaceChildren(image);
  $("#zoom").showModal();
});

addEventListener("resize", () => store.state && update());
setInterval(tick, 250);
follow();
