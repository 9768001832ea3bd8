// The problem page: the editor, shortcuts, opening a file, and "Run" and hints without leaving
// the page.

import { all, one } from "./dom.js";
import { reveal } from "./reveal.js";
import { editFields, playWalks } from "./robot.js";

/** @param {HTMLFormElement} form */
export function enableWorkbench(form) {
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement) || button.id !== "open-hint") return;
    event.preventDefault();
    openHintInPlace(form, button);
  });
  if (form.querySelector("#source")) enableEditor(form);
}

/** @param {HTMLFormElement} form */
function enableEditor(form) {
  const area = one("#source", HTMLTextAreaElement);
  const languages = one("#language", HTMLSelectElement);
  const run = one("#run-button", HTMLButtonElement);
  // A program in the playground, or for an answer problem, is only run.
  const [send = run] = all("#send-button", HTMLButtonElement, form);

  openFiles(form, area, languages);
  editFields(form);

  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (event.shiftKey || event.target === one("#input", HTMLElement) ? run : send).click();
  });
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement) || !button.matches("#run-button, #trace-button")) return;
    event.preventDefault();
    runInPlace(form, button);
  });

  if (form.dataset.editor) {
    import(form.dataset.editor).then((/** @type {typeof import("../editor/editor.js")} */ editor) =>
      editor.attach(area, languages, form.dataset.nonce ?? ""));
  }
}

/**
 * Sends a form, and gives the page that comes back.
 * @param {string} url
 * @param {FormData | URLSearchParams} body
 */
async function pageAfter(url, body) {
  const reply = await fetch(url, { method: "POST", body });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  return { page, isAccepted: reply.ok };
}

/**
 * Sends the form as the browser does without script.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 */
function submitWith(form, button) {
  form.append(Object.assign(document.createElement("input"), {
    type: "hidden", name: button.name, value: button.value,
  }));
  form.submit();
}

/**
 * A file that is not plain UTF-8 is decoded by the server, exactly as it would be for judging.
 * @param {HTMLFormElement} form
 * @param {File} file
 * @returns {Promise<{ text?: string, refusal?: string }>} Neither, if the server did not answer.
 */
async function readProgram(form, file) {
  const text = await file.text();
  if (text.trim() && !text.includes("\ufffd") && !text.includes("\0")) return { text };
  const body = new FormData(form);
  body.set("intent", "open");
  const { page, isAccepted } = await pageAfter(form.action, body);
  if (isAccepted) return { text: one("#source", HTMLTextAreaElement, page).defaultValue };
  return { refusal: page.querySelector("[role=alert]")?.textContent ?? undefined };
}

/**
 * Moves a chosen file into the editor. The file never stays in the form, so what is run and sent
 * is always what the pupil sees.
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} area
 * @param {HTMLSelectElement} languages
 */
function openFiles(form, area, languages) {
  const picker = one("#file", HTMLInputElement);
  const complaint = one("#file-refusal", HTMLElement);

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    /** @type {Awaited<ReturnType<typeof readProgram>>} */
    const { text, refusal } = file.size > Number(picker.dataset.maxBytes)
      ? { refusal: picker.dataset.tooLarge }
      : await readProgram(form, file).catch(() => ({}));
    // Another file may have been chosen meanwhile.
    if (picker.files?.[0] !== file) return;
    picker.value = "";
    complaint.hidden = text !== undefined;
    if (text === undefined) {
      complaint.textContent = `${file.name}: ${refusal ?? picker.dataset.failed}`;
      reveal(complaint);
      return;
    }
    const extension = file.name.toLowerCase().split(".").pop() ?? "";
    const fitting = [...languages.selectedOptions, ...languages.options].find((option) =>
      option.dataset.extensions?.split(" ").includes(extension));
    if (fitting) {
      fitting.selected = true;
      languages.dispatchEvent(new Event("change"));
    }
    area.value = text;
    area.dispatchEvent(new Event("input"));
  });
}

/**
 * The editor keeps its cursor and its history, and the last run's result stays.
 * @param {HTMLFormElement} workbench
 * @param {HTMLButtonElement} button
 */
async function openHintInPlace(workbench, button) {
  const form = one("#help form", HTMLFormElement);
  const fields = all("input", HTMLInputElement, form).map(({ name, value }) => [name, value]);
  const reply = await pageAfter(form.action, new URLSearchParams(fields)).catch(() => null);
  const help = reply?.page.querySelector("#help");
  if (!help) return submitWith(workbench, button);
  one("#help", HTMLElement).replaceWith(help);
  one(`#hint-${button.value}`, HTMLElement).focus();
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
    const { page } = await pageAfter(form.action, body);
    const result = page.querySelector("#run-result");
    if (result) {
      box.replaceChildren(...result.childNodes);
      for (const part of all("[data-changes-with-run]", HTMLElement)) {
        part.replaceWith(page.getElementById(part.id) ?? part);
      }
      await playWalks(box, String(body.get("source")));
      for (const element of all("[data-needs-script]", HTMLElement, box)) element.hidden = false;
    } else {
      // The reply is another page, such as the log-in form that carries the code along.
      submitWith(form, run);
    }
  } catch {
    box.textContent = box.dataset.failed ?? "";
  }
  box.ariaBusy = "false";
  reveal(box);
}
