// A lesson's pieces of code: an editor for each, and "Run" without leaving the page.

import { all, one } from "./dom.js";
import { playWalks } from "./robot.js";

const lesson = one("#lesson", HTMLElement);

/** @param {string | undefined} text */
function notice(text) {
  return Object.assign(document.createElement("p"), { className: "notice", textContent: text });
}

/**
 * The result of a run, or why there is none.
 * @param {HTMLFormElement} piece
 * @returns {Promise<Node[]>}
 */
async function resultOf(piece) {
  const fields = [...new FormData(piece)].map(([name, value]) => [name, String(value)]);
  try {
    const reply = await fetch(piece.action, { method: "POST", body: new URLSearchParams(fields) });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const result = page.querySelector("#run-result");
    if (result) return [...result.childNodes];
    const reason = reply.ok ? null : page.querySelector("[role=alert]");
    return [notice(reason?.textContent ?? lesson.dataset.failed)];
  } catch {
    return [notice(lesson.dataset.failed)];
  }
}

/** @param {HTMLFormElement} piece */
function enable(piece) {
  const source = one("[name=source]", HTMLTextAreaElement, piece);
  const run = one("[data-run]", HTMLButtonElement, piece);
  const result = one("[data-result]", HTMLElement, piece);
  // What the author's program prints would be mistaken for the output of a changed one.
  const printed = one("[data-printed]", HTMLElement, piece);
  let isRunning = false;

  piece.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isRunning) return;
    isRunning = true;
    const program = source.value;
    result.hidden = false;
    result.replaceChildren(notice(lesson.dataset.running));
    result.replaceChildren(...(await resultOf(piece)));
    printed.hidden = true;
    isRunning = false;
    await playWalks(result, program);
  });
  piece.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run.click();
  });
  piece.addEventListener("reset", () => {
    source.value = source.defaultValue;
    source.dispatchEvent(new Event("input"));
    result.hidden = true;
    printed.hidden = false;
  });

  if (lesson.dataset.editor) {
    import(lesson.dataset.editor).then((/** @type {typeof import("../editor/editor.js")} */ editor) =>
      editor.attach(source, one("[name=language]", HTMLInputElement, piece), lesson.dataset.nonce ?? ""));
  }
}

all("form.piece", HTMLFormElement).forEach(enable);
