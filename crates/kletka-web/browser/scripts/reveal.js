// Brings a refusal or a result into view. On a phone it can be several screens away.

/**
 * Scrolls as little as possible. Of something taller than the window, the beginning is shown.
 * @param {Element} element
 */
export function reveal(element) {
  // The column beside the statement first has to learn its new height.
  requestAnimationFrame(() => requestAnimationFrame(() => {
    const isTall = element.getBoundingClientRect().height > window.innerHeight;
    element.scrollIntoView({ block: isTall ? "start" : "nearest" });
  }));
}

/** For a page that is the reply to a form. */
export function revealReply() {
  const reply = document.querySelector("[role=alert]:not([hidden])") ??
    document.querySelector("#run-result > *")?.parentElement;
  if (reply) reveal(reply);
}
