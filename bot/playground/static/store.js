// The latest state from the server, and the requests that change it.

/** What this tab was doing, kept over a reload. */
export const recall = (key) => JSON.parse(sessionStorage.getItem(key));
export const remember = (key, value) => sessionStorage.setItem(key, JSON.stringify(value));

export const store = { state: null, acting: recall("acting"), lead: 0 };
const events = new EventTarget();

export const on = (name, listener) => events.addEventListener(name, (e) => listener(e.detail));
export const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

/** Simulated time, in seconds. */
export const now = () => Date.now() / 1000 + store.lead;

export const members = () => [...store.state.players, ...store.state.guests];
export const person = (id) => [store.state.bot, ...members()].find((p) => p.id === id);
export const seat = (id) => members().findIndex((member) => member.id === id);
export const dmOwner = (channel) => store.state.players.find((player) => player.dm === channel);

/** Who acts on a message: the one who can see it, or else the chosen player. */
export const actorFor = (message) =>
  message.only_for ?? dmOwner(message.channel)?.id ?? store.acting;

function accept(state) {
  const known = store.state;
  if (known && known.launch !== state.launch) return location.reload();
  if (known && state.version < known.version) return;
  store.state = state;
  store.acting ??= state.players[0].id;
  store.lead = state.now - Date.now() / 1000;
  emit("change");
}

/** Throws an Error whose message is fit to show. */
export async function post(path, body = {}) {
  const response = await fetch(`/api/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("The playground is not running.");
  });
  const reply = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Error(reply.error);
  if (reply.state) accept(reply.state);
  return reply;
}

let waiting = 0;
let previous = Promise.resolve();

/** A request that changes something. These go in order, and the page is marked busy meanwhile. */
export async function request(path, body) {
  document.body.ariaBusy = ++waiting > 0;
  try {
    const send = () => post(path, body);
    return await (previous = previous.then(send, send));
  } finally {
    document.body.ariaBusy = --waiting > 0;
  }
}

export async function act(action) {
  const { form } = await request("act", action);
  if (form) emit("form", { form, player: action.player, channel: action.channel });
}

/** Follow the server for good; each request is held until there is news. */
export async function follow() {
  for (let online = false; ; ) {
    const state = await fetch(`/api/state?seen=${online ? store.state.version : ""}`)
      .then((response) => response.json())
      .catch(() => null);
    online = Boolean(state);
    emit("online", online);
    if (state) accept(state);
    else await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
