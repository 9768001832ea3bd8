// Drafts live on the server. One that the server has not confirmed (the session ended, the network
// is down, the page was left at once) waits in the browser under its author's id. Every page of
// that author sends it on, and it is deleted here as soon as the server has it.

import { all, one } from "./dom.js";

/** Browsers refuse larger requests that are to outlive the page. */
const KEEPALIVE_BYTES = 60000;
/** Logging out goes ahead even if the server is slow to take the drafts. */
const LOG_OUT_PATIENCE_MS = 5000;

/**
 * The fields of a request that saves a draft.
 * @typedef {object} Draft
 * @property {string} source
 * @property {string} language
 * @property {string} input
 * @property {string} base What the page had last seen of the server's drafts.
 * @property {string} tab
 */

/**
 * @typedef {object} Receipt
 * @property {"saved" | "apart" | "ended" | "failed"} outcome `apart` is saved beside another draft.
 * @property {string} base For the next save.
 */

/**
 * @typedef {object} Delivery
 * @property {string} url
 * @property {Draft} draft
 * @property {Receipt} receipt
 */

const [logOutForm] = all("form[data-person]", HTMLFormElement);
const owner = logOutForm?.dataset.person ?? "";

/**
 * @param {string} url
 * @param {Draft} draft
 */
function keyOf(url, draft) {
  return `draft ${owner} ${url} ${draft.tab}`.trimEnd();
}

/**
 * Gives `undefined` where storage is full or forbidden; the server's copy is the one that matters.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {Draft | undefined}
 */
function load(key) {
  return withStorage((storage) => {
    const json = storage.getItem(key);
    return json ? { base: "", tab: "", input: "", ...JSON.parse(json) } : undefined;
  });
}

/**
 * @param {string} url
 * @param {Draft} draft
 */
export function hold(url, draft) {
  withStorage((storage) => storage.setItem(keyOf(url, draft), JSON.stringify(draft)));
}

/**
 * @param {string} url
 * @param {Draft} draft
 * @returns {Promise<Receipt>}
 */
export async function deliver(url, draft) {
  const csrf = one("[name=csrf]", HTMLInputElement).value;
  const { source, language, input, base, tab } = draft;
  const body = new URLSearchParams({ csrf, owner, source, language, input, base, tab });
  const keepalive = body.toString().length < KEEPALIVE_BYTES;
  const reply = await fetch(url, { method: "POST", body, keepalive }).catch(() => null);
  if (reply?.status !== 204) return { outcome: reply?.status === 401 ? "ended" : "failed", base };

  // More may have been typed while the request was under way.
  const key = keyOf(url, draft);
  const held = load(key);
  if (held?.source === source && held.input === input && held.language === language) {
    withStorage((storage) => storage.removeItem(key));
  }
  const outcome = reply.headers.get("draft-is-main") === "true" ? "saved" : "apart";
  return { outcome, base: reply.headers.get("draft-base") ?? base };
}

/** @returns {Promise<Delivery[]>} */
export async function deliverAll() {
  const deliveries = [];
  for (const key of withStorage(Object.keys) ?? []) {
    const [kind, author, url] = key.split(" ");
    const draft = kind === "draft" && author === owner ? load(key) : undefined;
    if (url && draft) deliveries.push({ url, draft, receipt: await deliver(url, draft) });
  }
  return deliveries;
}

/** The next pupil on this PC must find nothing, and after logging out nothing can be sent. */
export function deliverBeforeLoggingOut() {
  logOutForm?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const patience = new Promise((resolve) => setTimeout(resolve, LOG_OUT_PATIENCE_MS));
    await Promise.race([deliverAll(), patience]);
    logOutForm.submit();
  });
}
