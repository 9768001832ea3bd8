// A part of a page, such as a submission's result, redrawn as the server sends it.

import { all } from "./dom.js";

const RELOAD_AFTER_MS = 3000;
const ASK_AGAIN_AFTER_MS = 10000;

/** @param {HTMLElement} box */
export function followResult(box) {
  const url = box.dataset.events ?? "";
  const announcer = document.querySelector("#announcer");
  /** @type {EventSource | undefined} */
  let events;
  let finished = false;

  /** @param {MessageEvent<string>} event */
  function redraw(event) {
    const opened = all("details[open][id]", HTMLElement, box).map((details) => details.id);
    const focused = document.activeElement?.id;
    const scrolled = all(".scrolls", HTMLElement, box).map((table) => table.scrollLeft);
    box.innerHTML = JSON.parse(event.data);
    all(".scrolls", HTMLElement, box).forEach((table, index) => (table.scrollLeft = scrolled[index] ?? 0));
    box.dispatchEvent(new Event("redrawn"));
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    for (const element of all("[data-needs-script]", HTMLElement, box)) element.hidden = false;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    const headline = box.querySelector("#verdict")?.textContent;
    if (announcer && headline && announcer.textContent !== headline) announcer.textContent = headline;
  }

  // A browser opens six connections to a plain-HTTP host, so a hidden tab gives its own back.
  function listenWhileVisible() {
    events?.close();
    if (finished || document.hidden) return;
    const source = new EventSource(url);
    source.addEventListener("result", redraw);
    source.addEventListener("end", () => {
      finished = true;
      source.close();
    });
    source.addEventListener("error", () => {
      // The browser retries a lost connection by itself, but not a refusal.
      if (source.readyState !== EventSource.CLOSED) return;
      // A page on which somebody may be typing asks again instead of reloading.
      if (box.hasAttribute("data-never-reload")) setTimeout(listenWhileVisible, ASK_AGAIN_AFTER_MS);
      else setTimeout(() => location.reload(), RELOAD_AFTER_MS);
    });
    events = source;
  }

  document.addEventListener("visibilitychange", listenWhileVisible);
  listenWhileVisible();
}
