// A passing message at the foot of the page.

import { element, make } from "./dom.js";

const SHOWN_MS = 6000;
let timer = 0;

/**
 * @param {(Node | string)[]} message
 * @param {() => void} [undo]
 */
export function toast(message, undo) {
  element("toast").replaceChildren(make("span", {}, ...message));
  if (undo) element("toast").append(make("button", { onclick: undo }, "Undo"));
  clearTimeout(timer);
  // An offer to undo waits for the next change, however long that takes.
  if (!undo) timer = setTimeout(dismissToast, SHOWN_MS);
}

export function dismissToast() {
  element("toast").replaceChildren();
}
