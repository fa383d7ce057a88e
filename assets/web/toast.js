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
  clearTimeout(timer);
  if (undo) {
    // An offer to undo waits, however long the user takes.
    const close = make("button", { onclick: dismissToast, ariaLabel: "Dismiss" }, "×");
    element("toast").append(make("button", { onclick: undo }, "Undo"), close);
  } else {
    timer = setTimeout(dismissToast, SHOWN_MS);
  }
}

export function dismissToast() {
  element("toast").replaceChildren();
}
