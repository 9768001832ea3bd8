// The problem page: the editor, shortcuts, opening a file, and "Run" without leaving the page.

import { all, one } from "./dom.js";
import { keepDraft } from "./draft.js";

/** @param {HTMLFormElement} form */
export function enableWorkbench(form) {
  const area = one("#source", HTMLTextAreaElement);
  const languages = one("#language", HTMLSelectElement);
  const run = one("#run-button", HTMLButtonElement);
  const send = one("#send-button", HTMLButtonElement);

  keepDraft(form, area, languages);
  openFiles(one("#file", HTMLInputElement), area, languages);

  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (event.shiftKey || event.target === one("#input", HTMLElement) ? run : send).click();
  });
  form.addEventListener("submit", (event) => {
    if (event.submitter !== run) return;
    event.preventDefault();
    runInPlace(form, run);
  });

  if (form.dataset.editor) {
    import(form.dataset.editor).then((/** @type {typeof import("../editor/editor.js")} */ editor) =>
      editor.attach(area, languages, form.dataset.nonce ?? ""));
  }
}

/**
 * Shows a chosen file in the editor. One that is not UTF-8 text stays in the form instead, and
 * the server decodes it or says what it is.
 * @param {HTMLInputElement} picker
 * @param {HTMLTextAreaElement} area
 * @param {HTMLSelectElement} languages
 */
function openFiles(picker, area, languages) {
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > Number(picker.dataset.maxBytes)) {
      picker.value = "";
      one("#draft-status", HTMLElement).textContent = picker.dataset.tooLarge ?? "";
      return;
    }
    const extension = file.name.toLowerCase().split(".").pop() ?? "";
    const fitting = [...languages.selectedOptions, ...languages.options].find((option) =>
      option.dataset.extensions?.split(" ").includes(extension));
    if (fitting) {
      fitting.selected = true;
      languages.dispatchEvent(new Event("change"));
    }
    const text = await file.text();
    if (!text.trim() || text.includes("\ufffd") || text.includes("\0")) return;
    picker.value = "";
    area.value = text;
    area.dispatchEvent(new Event("input"));
  });
  // Whoever goes on typing means to send what they see, not a file chosen earlier.
  area.addEventListener("input", () => (picker.value = ""));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} run
 */
async function runInPlace(form, run) {
  const box = one("#run-result", HTMLElement);
  if (box.ariaBusy === "true") return;
  box.ariaBusy = "true";
  box.textContent = box.dataset.running ?? "";
  const body = new FormData(form);
  body.set(run.name, run.value);
  try {
    const reply = await fetch(form.action, { method: "POST", body });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const result = page.querySelector("#run-result");
    if (result) {
      box.replaceChildren(...result.childNodes);
      for (const element of all("[data-needs-script]", HTMLElement, box)) element.hidden = false;
      // The column beside the statement first has to learn its new height.
      requestAnimationFrame(() => requestAnimationFrame(() => box.scrollIntoView({ block: "nearest" })));
    } else {
      // The reply is another page, such as the log-in form that carries the code along.
      form.append(Object.assign(document.createElement("input"), {
        type: "hidden", name: run.name, value: run.value,
      }));
      form.submit();
    }
  } catch {
    box.textContent = box.dataset.failed ?? "";
  }
  box.ariaBusy = "false";
}
