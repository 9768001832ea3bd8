// The problem editor: a preview that follows the typing, and forms that stay on the screen, with
// their texts and chosen files, until the server has accepted them.

import { all, one } from "./dom.js";
import { editFields } from "./robot.js";

const PREVIEW_AFTER_MS = 300;
/** A changed solution has to be compiled and run, so it waits for a longer pause in typing. */
const RUN_AFTER_MS = 1000;
const SCROLL_KEY = "authoring scroll";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} box
 */
function followTyping(form, box) {
  const area = one(`#${box.dataset.previewOf}`, HTMLTextAreaElement, form);
  // Other fields that the preview depends on.
  const names = box.dataset.previewWith?.split(" ") ?? [];
  let timer = 0;
  let request = new AbortController();

  async function redraw() {
    // A slow reply must not replace a later one, nor keep one of the browser's few connections.
    request.abort();
    request = new AbortController();
    const csrf = one("[name=csrf]", HTMLInputElement, form).value;
    const body = new URLSearchParams({ csrf, section: form.dataset.section ?? "", text: area.value });
    const fields = new FormData(form);
    for (const name of names) body.set(name, String(fields.get(name) ?? ""));
    const html = await fetch(form.dataset.preview ?? "", { method: "POST", body, signal: request.signal })
      .then((reply) => (reply.ok && !reply.redirected ? reply.text() : null))
      .catch(() => null);
    if (html !== null) box.innerHTML = html;
  }

  /** @param {number} pause */
  function redrawAfter(pause) {
    clearTimeout(timer);
    timer = setTimeout(redraw, pause);
  }

  area.addEventListener("input", () => redrawAfter(PREVIEW_AFTER_MS));
  for (const name of names) {
    form.querySelector(`#${name}`)?.addEventListener("input", () => redrawAfter(RUN_AFTER_MS));
  }
  if (box.querySelector("[data-unanswered]")) redraw();
}

/** @param {HTMLFormElement} form */
function showPreviews(form) {
  for (const box of all("[data-preview-of]", HTMLElement, form)) followTyping(form, box);
}

/**
 * Puts the fields of `joined` into `form`. The file pickers stay, with the files chosen in them.
 * @param {HTMLFormElement} form
 * @param {HTMLFormElement} joined
 */
function takeFields(form, joined) {
  for (const picker of all("input[type=file]", HTMLInputElement, form)) {
    joined.querySelector(`#${picker.id}`)?.replaceWith(picker);
  }
  form.replaceChildren(...joined.childNodes);
  showPreviews(form);
  editFields(form);
}

/**
 * A button with `data-fills` puts its value into that text area.
 * @param {HTMLFormElement} form
 */
function offerTemplates(form) {
  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement) || !target.dataset.fills) return;
    const area = one(`#${target.dataset.fills}`, HTMLTextAreaElement, form);
    area.focus();
    area.select();
    // Unlike setting the value, this can be undone with Ctrl+Z.
    document.execCommand("insertText", false, target.value);
  });
}

/** @param {string} text */
function complaint(text) {
  const notice = document.createElement("p");
  notice.className = "notice bad";
  notice.setAttribute("role", "alert");
  notice.textContent = text;
  return notice;
}

/** @param {HTMLFormElement} form */
function keepUntilAccepted(form) {
  const outcome = one("#outcome", HTMLElement);
  if (!form.querySelector("#sending")) return;
  let unsaved = false;

  /** @param {Node[]} notices */
  function show(notices) {
    outcome.replaceChildren(...notices);
    outcome.scrollIntoView({ block: "center" });
  }

  /** @param {HTMLElement | null} button */
  async function send(button) {
    const body = new FormData(form);
    if (button instanceof HTMLButtonElement && button.name) body.set(button.name, button.value);
    const reply = await fetch(form.action, { method: "POST", body });
    if (reply.status === 401 || new URL(reply.url).pathname === "/login") {
      return show([complaint(form.dataset.ended ?? "")]);
    }
    if (reply.ok) unsaved = false;
    if (reply.redirected) {
      sessionStorage.setItem(SCROLL_KEY, String(scrollY));
      return location.assign(reply.url);
    }
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    // Somebody else has saved the same part, and the server's page joins the two.
    const [joined] = all("form[data-section]", HTMLFormElement, page);
    if (reply.status === 409 && joined) takeFields(form, joined);
    // The token is new after logging in again in another tab.
    const [token] = all("[name=csrf]", HTMLInputElement, page);
    if (token) one("[name=csrf]", HTMLInputElement, form).value = token.value;
    const notices = all("#outcome > *", HTMLElement, page);
    const reason = page.querySelector("[role=alert]")?.textContent ?? form.dataset.failed ?? "";
    show(notices.length > 0 ? notices : [complaint(reason)]);
    if (reply.ok) form.reset();
  }

  form.addEventListener("input", () => (unsaved = true));
  window.addEventListener("beforeunload", (event) => {
    if (!unsaved) return;
    event.preventDefault();
    // Older browsers ask only when this is set.
    event.returnValue = "unsaved";
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const sending = one("#sending", HTMLElement, form);
    if (!sending.hidden) return;
    sending.hidden = false;
    await send(event.submitter).catch(() => show([complaint(form.dataset.failed ?? "")]));
    sending.hidden = true;
  });
}

for (const form of all("form[data-keeps]", HTMLFormElement)) {
  keepUntilAccepted(form);
  offerTemplates(form);
  showPreviews(form);
  editFields(form);
}
// Adding tests one after another should not mean scrolling down each time.
if (location.pathname.endsWith("/tests")) scrollTo(0, Number(sessionStorage.getItem(SCROLL_KEY)));
sessionStorage.removeItem(SCROLL_KEY);
