// What script adds to every page. Each page works without it.

import { enableCopying } from "./copy.js";
import { countDown } from "./countdown.js";
import { all } from "./dom.js";
import { keepDraft } from "./draft.js";
import { followResult } from "./live.js";
import { deliverAll, deliverBeforeLoggingOut } from "./outbox.js";
import { revealReply } from "./reveal.js";
import { enableTraces } from "./trace.js";
import { enableWorkbench } from "./workbench.js";

/** Long enough to swallow a double click, short enough to try again after a failed request. */
const RESEND_AFTER_MS = 2000;

function sendFormsOnce() {
  /** @type {WeakSet<EventTarget>} */
  const sent = new WeakSet();
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form || event.defaultPrevented) return;
    if (sent.has(form)) event.preventDefault();
    sent.add(form);
    setTimeout(() => sent.delete(form), RESEND_AFTER_MS);
  });
}

/** A server that refuses a file while it is being sent looks to the browser like a broken link. */
function refuseLargeFiles() {
  for (const picker of all("input[data-limit]", HTMLInputElement)) {
    picker.addEventListener("change", () => {
      const bytes = [...(picker.files ?? [])].reduce((sum, file) => sum + file.size, 0);
      picker.setCustomValidity(bytes > Number(picker.dataset.limit) ? picker.dataset.tooLarge ?? "" : "");
      picker.reportValidity();
    });
  }
}

/** @param {HTMLElement} column */
function keepInSight(column) {
  new ResizeObserver(() => column.style.setProperty("--height", `${column.offsetHeight}px`)).observe(column);
  column.classList.add("follows");
}

/** Until the school's zone is chosen, the reader's is a better guess than the server's. */
function showLocalTimes() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang === "ru" ? "ru" : "en-GB", {
    dateStyle: "short",
    timeStyle: "short",
  });
  for (const time of all("time[data-local]", HTMLTimeElement)) {
    time.textContent = format.format(new Date(time.dateTime));
  }
}

for (const element of all("[data-needs-script]", HTMLElement)) element.hidden = false;
for (const button of all("[data-print]", HTMLElement)) {
  button.addEventListener("click", () => window.print());
}
for (const menu of all("details#more", HTMLDetailsElement)) {
  document.addEventListener("click", (event) => (menu.open = menu.open && event.composedPath().includes(menu)));
}
sendFormsOnce();
refuseLargeFiles();
showLocalTimes();
enableCopying();
enableTraces();
all("[data-events]", HTMLElement).forEach(followResult);
all("[data-now]", HTMLElement).forEach(countDown);
all("#solve", HTMLElement).forEach(keepInSight);
deliverBeforeLoggingOut();
const leftovers = deliverAll();
for (const form of all("form[data-draft]", HTMLFormElement)) keepDraft(form, leftovers);
all("form#workbench", HTMLFormElement).forEach(enableWorkbench);
revealReply();
