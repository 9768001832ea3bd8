// The time that a participant has left, by the server's clock.

import { all } from "./dom.js";

const TICK_MS = 500;

/** @param {number} milliseconds */
function format(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const padded = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${padded(seconds / 60)}:${padded(seconds)}`;
}

/** @param {HTMLElement} box It knows the server's time, and its content may be redrawn. */
export function countDown(box) {
  const ahead = Number(box.dataset.now) - Date.now();
  function tick() {
    for (const timer of all("[data-ends-at]", HTMLElement, box)) {
      timer.textContent = format(Number(timer.dataset.endsAt) - ahead - Date.now());
    }
  }
  box.addEventListener("redrawn", tick);
  setInterval(tick, TICK_MS);
  tick();
}
