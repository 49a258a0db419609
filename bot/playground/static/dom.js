// Building nodes. Strings only ever become text nodes, never markup.

/** `el("button.small", {onclick}, "Label")`: a tag with classes, properties and children. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.includes("-") || name === "role") node.setAttribute(name, value);
    else node[name] = value;
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const drawnFrom = new WeakMap();

/** Refill a node only if `data` differs from last time, so that open menus and focus survive. */
export function redraw(node, data, draw) {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(node) === signature) return false;
  drawnFrom.set(node, signature);
  node.replaceChildren(...[draw()].flat(Infinity).filter(Boolean));
  return true;
}
