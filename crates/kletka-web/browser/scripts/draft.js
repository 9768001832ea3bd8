// Drafts live on the server. Text that the server has not confirmed (the session ended, the
// network is down) waits in the browser under its author's id, and comes back only to them.

import { one } from "./dom.js";

const SAVE_AFTER_MS = 800;
/** Browsers refuse larger requests that are to outlive the page. */
const KEEPALIVE_BYTES = 60000;

/**
 * @typedef {object} Unsaved
 * @property {string} source
 * @property {string} language
 * @property {string[]} replaces Texts that the server may hold and that are older than this one.
 */

/**
 * @param {string} key
 * @param {Unsaved | null} unsaved
 */
function store(key, unsaved) {
  try {
    if (unsaved) localStorage.setItem(key, JSON.stringify(unsaved));
    else localStorage.removeItem(key);
  } catch {
    // Storage is full or forbidden; the server's copy is the one that matters.
  }
}

/**
 * @param {string} key
 * @returns {Unsaved | null}
 */
function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} area
 * @param {HTMLSelectElement} languages
 */
export function keepDraft(form, area, languages) {
  const url = form.dataset.draft ?? "";
  const field = (/** @type {string} */ name) => one(`[name=${name}]`, HTMLInputElement, form).value;
  const key = `draft ${field("owner")} ${url}`;
  const status = one("#draft-status", HTMLElement);
  let replaces = [area.defaultValue];
  let timer = 0;
  let pending = false;
  // Looking at an earlier attempt leaves the draft alone. Editing it makes it the draft.
  let showsAttempt = new URLSearchParams(location.search).has("from");

  function remember() {
    store(key, { source: area.value, language: languages.value, replaces });
  }

  async function save() {
    clearTimeout(timer);
    if (!pending) return;
    pending = false;
    const source = area.value;
    replaces = [replaces[0], ...replaces.slice(1).slice(-1), source];
    const body = new URLSearchParams({
      csrf: field("csrf"), owner: field("owner"), language: languages.value, source,
    });
    const keepalive = body.toString().length < KEEPALIVE_BYTES;
    const reply = await fetch(url, { method: "POST", body, keepalive }).catch(() => null);
    if (reply?.status === 204) {
      replaces = [source];
      if (area.value === source) store(key, null);
      else remember();
      status.textContent = status.dataset.saved ?? "";
    } else {
      pending = true;
      status.textContent = status.dataset[reply?.status === 401 ? "ended" : "failed"] ?? "";
    }
  }

  function changed() {
    if (showsAttempt) history.replaceState(null, "", location.pathname + location.hash);
    showsAttempt = false;
    pending = true;
    remember();
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  }

  area.addEventListener("input", changed);
  languages.addEventListener("change", changed);
  window.addEventListener("pagehide", save);
  window.addEventListener("online", save);
  document.addEventListener("visibilitychange", save);

  if (showsAttempt) return;
  const unsaved = load(key);
  if (unsaved?.replaces.includes(area.value)) {
    area.value = unsaved.source;
    if ([...languages.options].some(({ value }) => value === unsaved.language)) {
      languages.value = unsaved.language;
    }
    changed();
  } else {
    store(key, null);
  }
}
