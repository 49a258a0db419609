// The two kinds of pane: the shared conversations (channel, threads, group DM), and one player's DMs.

import { Composer } from "./composer.js";
import { el, redraw } from "./dom.js";
import { Log } from "./log.js";
import { avatar } from "./message.js";
import { act, emit, person, remember, seat, store } from "./store.js";

export const whatIsKept = () =>
  store.state.kept ? "Games are kept over a restart." : "Nothing is kept once it stops.";

class Pane {
  logs = new Map();

  constructor(label, channel, player) {
    this.label = label;
    this.channel = channel;
    this.composer = new Composer(
      label,
      () => ({ player: player(), channel: this.channel }),
      () => this.logs.get(this.channel).toEnd(),
    );
  }

  get unread() {
    return [...this.logs.values()].some((log) => log.unread);
  }

  update() {
    for (const [channel, log] of this.logs) {
      log.node.hidden = channel !== this.channel;
      log.update(store.state.messages[channel] ?? []);
      if (log.visible) log.unread = false;
    }
  }

  prompt(text) {
    this.composer.box.placeholder = this.composer.box.ariaLabel = text;
  }
}

export class DmPane extends Pane {
  constructor(player) {
    super(player.name, player.dm, () => player.id);
    const intro = el(
      "p.empty",
      {},
      `What the bot sends ${player.name} arrives here. Answer below: `,
      "Enter sends, Shift+Enter starts a new line, and / lists the commands.",
    );
    this.logs.set(player.dm, new Log(intro));
    this.prompt(`Write as ${player.name}`);
    this.node = el(
      "section.pane.dm",
      { "data-seat": seat(player.id), "aria-label": `${player.name}’s DMs` },
      el("header", {}, avatar(player.id), el("h2", {}, player.name), el("small", {}, "DMs")),
      this.logs.get(player.dm).node,
      this.composer.node,
    );
  }
}

export class ChannelPane extends Pane {
  constructor(channel) {
    super(`#${channel.name}`, channel.id, () => store.acting);
    const { group, guests } = store.state;
    const ask = (action) =>
      act({ ...action, ...this.composer.place() }).catch((error) => this.composer.complain(error.message));
    this.tabs = el("nav", { "aria-label": "Channels" });
    this.invite = el(
      "button.invite",
      { title: "Simulated guests join the newest table", onclick: () => ask({ do: "invite" }) },
      `+ ${guests.length} guests`,
    );
    this.locale = el(
      "select",
      { onchange: () => ask({ do: "locale", locale: this.locale.value }) },
      Object.entries(store.state.locales).map(([value, name]) => el("option", { value }, name)),
    );
    this.actors = el("div.actors", { role: "radiogroup", "aria-label": "Acting as" });
    this.actors.append(el("span", {}, "Acting as"), ...store.state.players.map(actorChoice));
    this.logs.set(channel.id, new Log(this.#welcome()));
    const about = "A group DM without the bot. Each player has added the app to their own account, so it can only reply. Type / for what it offers here.";
    this.logs.set(group.id, new Log(el("p.empty", {}, about)));
    this.node = el(
      "section.pane.channel",
      { "aria-label": "Channel" },
      el("header", {}, this.tabs, this.invite, this.locale),
      [...this.logs.values()].map((log) => log.node),
      this.actors,
      this.composer.node,
    );
  }

  update() {
    const { group, invitable } = store.state;
    const channels = [...store.state.channels, group];
    for (const { id } of channels.filter((channel) => !this.logs.has(channel.id))) {
      this.logs.set(id, new Log());
      this.actors.before(this.logs.get(id).node);
    }
    if (!channels.some(({ id }) => id === this.channel)) this.channel = channels[0].id;
    super.update();
    const tabs = channels.map((channel) => ({
      label: `${channel === group ? "👥" : channel.thread ? "🧵" : "#"} ${channel.name}`,
      current: channel.id === this.channel,
      unread: this.logs.get(channel.id).unread,
      choose: () => emit("show", channel.id),
    }));
    drawTabs(this.tabs, tabs);
    const acting = person(store.acting);
    this.invite.hidden = !invitable || this.channel === group.id;
    this.locale.title = this.locale.ariaLabel = "The language of Discord";
    if (document.activeElement !== this.locale) this.locale.value = store.state.locale;
    this.actors.dataset.seat = this.composer.node.dataset.seat = seat(store.acting);
    this.prompt(`Type / for commands, as ${acting.name}`);
  }

  #welcome() {
    const starter = ({ name, description }) =>
      el(
        "button.starter",
        { onclick: () => this.composer.run(`/${name}`) },
        el("b", {}, `/${name}`),
        el("small", {}, description),
      );
    const step = (title, ...rest) => el("li", {}, el("b", {}, title), " ", rest);
    return el(
      "div.welcome",
      {},
      el("h2", {}, "Let’s play!"),
      el(
        "ol",
        {},
        step("Start a game.", "Pick one, or type / below.", store.state.starters.map(starter)),
        step("Bring the others.", "Switch player with “Acting as”, below, or fill the lobby with guests, above."),
        step("Answer in the DMs.", "Each player has their own."),
        step("No need to wait.", "“Skip to the deadline” moves the clock on."),
      ),
      el("small", {}, whatIsKept(), !store.state.kept && [" To keep games, start it with ", el("code", {}, "rumpus play --database FILE"), "."]),
    );
  }
}

function actorChoice(player) {
  const onchange = () => {
    store.acting = player.id;
    remember("acting", player.id);
    emit("change");
  };
  return el(
    "label.actor",
    { "data-seat": seat(player.id) },
    el("input", { type: "radio", name: "actor", checked: player.id === store.acting, onchange }),
    avatar(player.id),
    player.name,
    player.moderator && el("small", { title: "A moderator: has Manage Server" }, "mod"),
  );
}

export function drawTabs(node, tabs) {
  redraw(node, tabs, () =>
    tabs.map(({ label, current, unread, choose }) =>
      el(unread ? "button.tab.unread" : "button.tab", { ariaCurrent: current, onclick: choose }, label),
    ),
  );
}
