// Copy buttons: `data-copy` holds a link, or is empty for the `pre` in the same `.copyable`.

import { all, one } from "./dom.js";

const CONFIRM_MS = 1500;

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A school's site is plain HTTP, where browsers have no `navigator.clipboard`.
    const area = document.createElement("textarea");
    area.className = "visually-hidden pinned";
    area.value = text;
    document.body.append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    return copied;
  }
}

/** @param {HTMLElement} button */
function textOf(button) {
  if (button.dataset.copy) return new URL(button.dataset.copy, location.href).href;
  return one("pre", HTMLElement, button.closest(".copyable") ?? button).textContent ?? "";
}

/** Blocks of code in an editorial's text come from Markdown, which has no buttons. */
function addButtonsToCode() {
  for (const code of all("#editorial-text pre", HTMLElement)) {
    const button = Object.assign(document.createElement("button"), {
      type: "button", className: "link", ariaLive: "polite", textContent: document.body.dataset.copyLabel,
    });
    button.dataset.copy = "";
    const box = Object.assign(document.createElement("div"), { className: "copyable" });
    code.replaceWith(box);
    box.append(button, code);
  }
}

export function enableCopying() {
  addButtonsToCode();
  document.addEventListener("click", async ({ target: button }) => {
    if (!(button instanceof HTMLElement) || button.dataset.copy === undefined) return;
    if (!(await copy(textOf(button)))) return;
    button.focus();
    button.dataset.label = button.dataset.label ?? button.textContent ?? "";
    button.textContent = document.body.dataset.copied ?? "";
    setTimeout(() => (button.textContent = button.dataset.label ?? ""), CONFIRM_MS);
  });
}
