// Saves a problem's program or answer, and the input for "Run", while they are typed.

import { all, one } from "./dom.js";
import { deliver, hold } from "./outbox.js";

const SAVE_AFTER_MS = 800;

/**
 * @param {HTMLFormElement} form
 * @param {Promise<import("./outbox.js").Delivery[]>} leftovers What earlier pages had not saved.
 */
export function keepDraft(form, leftovers) {
  const url = form.dataset.draft ?? "";
  const area = one("#source, #answer", HTMLTextAreaElement, form);
  // A typed answer has neither.
  const [languages] = all("#language", HTMLSelectElement, form);
  const [input] = all("#input", HTMLTextAreaElement, form);
  const base = one("[name=base]", HTMLInputElement, form);
  const tab = one("[name=tab]", HTMLInputElement, form);
  const status = one("[data-saved]", HTMLElement, form);
  let timer = 0;
  let isTouched = false;
  let isUnsaved = false;
  // Saves go one after another, so that an earlier text cannot arrive after a later one.
  let saving = Promise.resolve();
  tab.value = crypto.getRandomValues(new Uint32Array(2)).join("-");

  function current() {
    return {
      source: area.value,
      language: languages?.value ?? "",
      input: input?.value ?? "",
      base: base.value,
      tab: tab.value,
    };
  }

  /** @param {import("./outbox.js").Receipt} receipt */
  function accept(receipt) {
    base.value = receipt.base;
    status.textContent = status.dataset[receipt.outcome] ?? "";
    if (receipt.outcome === "failed" || receipt.outcome === "ended") isUnsaved = true;
  }

  async function saveNow() {
    if (!isUnsaved) return;
    isUnsaved = false;
    accept(await deliver(url, current()));
  }

  function save() {
    clearTimeout(timer);
    saving = saving.then(saveNow);
  }

  function changed() {
    isTouched = isUnsaved = true;
    status.textContent = "";
    hold(url, current());
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  }

  /** @param {import("./outbox.js").Draft} draft */
  function show(draft) {
    if (languages && [...languages.options].some(({ value }) => value === draft.language)) {
      languages.value = draft.language;
      languages.dispatchEvent(new Event("change"));
    }
    if (input && draft.input) {
      input.value = draft.input;
      input.closest("details")?.setAttribute("open", "");
    }
    area.value = draft.source;
    area.dispatchEvent(new Event("input"));
  }

  area.addEventListener("input", () => {
    // Reloading must now bring the draft, and not the attempt that it began from.
    history.replaceState(null, "", location.pathname + location.hash);
    changed();
  });
  input?.addEventListener("input", changed);
  languages?.addEventListener("change", changed);
  window.addEventListener("online", save);
  document.addEventListener("visibilitychange", save);
  // A page that is going cannot wait for its turn.
  window.addEventListener("pagehide", saveNow);

  leftovers.then((deliveries) => {
    const leftover = deliveries.find((delivery) => delivery.url === url && delivery.receipt.outcome !== "apart");
    if (!leftover || isTouched || new URLSearchParams(location.search).has("from")) return;
    const { draft, receipt } = leftover;
    // A text that the server still lacks goes on under the tab that typed it, to be held only once.
    if (receipt.outcome !== "saved") tab.value = draft.tab;
    base.value = receipt.base;
    if (draft.source !== area.value || draft.input !== (input?.value ?? "")) show(draft);
  });
}
