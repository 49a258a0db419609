// Puts the page together and keeps it up to date.

import { showForm } from "./form.js";
import { ChannelPane, DmPane, drawTabs } from "./panes.js";
import { follow, now, on, request, store } from "./store.js";
import { relative, tickTimestamps } from "./time.js";

const $ = (selector) => document.querySelector(selector);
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
}

/** Bring a conversation into view. A narrow window has room for one or two. */
function show(channel) {
  const chosen = paneOf(channel);
  if (!chosen) return;
  chosen.channel = channel;
  for (const { node } of panes) {
    node.classList.toggle("front", node === chosen.node);
    if (chosen !== panes[0]) node.classList.toggle("beside", node === chosen.node);
  }
  update();
}

function tick() {
  const deadline = store.state?.deadlines.find((stamp) => stamp > now());
  $("#skip").disabled = !deadline || skipping;
  $("#left").textContent = deadline ? relative(deadline).replace("in ", "") : "";
  tickTimestamps();
}

$("#skip").onclick = async () => {
  skipping = true;
  tick();
  await request("skip").catch((error) => panes[0].composer.complain(error.message));
  skipping = false;
  tick();
};
$("#zoom").onclick = () => $("#zoom").close();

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
