// Keeps a message's picture in view together with its buttons, as a board game needs.

const MARGIN = 18;
const TALLEST = 380;
/** The share of the room that text below the picture may take before it has to scroll. */
const TEXT_SHARE = 0.5;

export function fitPicture(message, height) {
  const picture = message.querySelector(".embed > .picture");
  if (!picture || message.querySelector(".select[open]")) return;
  const box = (node) => node.getBoundingClientRect();
  const text = picture.parentNode.nextElementSibling;
  const below = () => box(message).bottom - box(picture).bottom + MARGIN;
  if (text?.matches(".embed")) {
    const beside = box(text).left > box(picture).right;
    const room = height - (box(message).bottom - box(text).bottom) - 2 * MARGIN;
    const most = `${Math.round(beside ? room : Math.max(room - TALLEST, room * TEXT_SHARE))}px`;
    if (text.style.maxHeight !== most) {
      Object.assign(text.style, { maxHeight: most, overflowY: "auto" });
      // Its end has the decision that the buttons are for.
      text.scrollTop = text.scrollHeight;
    }
  }
  picture.style.maxHeight = `${Math.floor(Math.max(100, Math.min(TALLEST, height - below())))}px`;
}
