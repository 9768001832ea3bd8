// The list of an assignment's problems, which follows the ticks and is reordered by dragging or buttons.

import { all, one } from "./dom.js";

const TICK_PREFIX = "problem-";

/** @param {HTMLFormElement} form */
export function enableOrdering(form) {
  const list = one("#order", HTMLElement, form);
  const rows = () => all("li", HTMLElement, list);
  /** @type {HTMLElement | null} */
  let dragged = null;

  /** @param {EventTarget | null} target */
  const rowOf = (target) => (target instanceof Element ? target.closest("li") : null);

  /**
   * @param {string} slug
   * @param {string} title
   */
  function addRow(slug, title) {
    const row = document.importNode(one("li", HTMLElement, one("#order-row", HTMLTemplateElement, form).content), true);
    row.dataset.problem = slug;
    one("[data-title]", HTMLElement, row).textContent = title;
    one("input", HTMLInputElement, row).name += slug;
    for (const control of all("[data-needs-script]", HTMLElement, row)) control.hidden = false;
    list.append(row);
  }

  function followTicks() {
    const ticks = all(`[name^="${TICK_PREFIX}"]:checked`, HTMLInputElement, form);
    const titles = new Map(ticks.map((tick) => [tick.name.slice(TICK_PREFIX.length), tick.parentElement?.textContent ?? ""]));
    for (const row of rows()) {
      if (!titles.delete(row.dataset.problem ?? "")) row.remove();
    }
    for (const [slug, title] of titles) addRow(slug, title.trim());
    one("#order-box", HTMLElement, form).hidden = ticks.length === 0;
  }

  list.addEventListener("click", (event) => {
    const row = rowOf(event.target);
    if (!row || !(event.target instanceof HTMLButtonElement)) return;
    // The neighbour is the one that moves, so that the button keeps the focus.
    const { previousElementSibling: above, nextElementSibling: below } = row;
    if (event.target.dataset.move === "up" && above) row.after(above);
    if (event.target.dataset.move === "down" && below) row.before(below);
  });
  list.addEventListener("dragstart", (event) => {
    dragged = rowOf(event.target);
    if (!dragged) return;
    dragged.classList.add("dragged");
    // Firefox starts no drag without data.
    event.dataTransfer?.setData("application/x-kletka-problem", dragged.dataset.problem ?? "");
    event.dataTransfer?.setDragImage(dragged, 0, 0);
  });
  list.addEventListener("dragover", (event) => {
    const row = rowOf(event.target);
    if (!dragged || !row) return;
    event.preventDefault();
    if (rows().indexOf(row) < rows().indexOf(dragged)) row.before(dragged);
    else if (row !== dragged) row.after(dragged);
  });
  list.addEventListener("drop", (event) => event.preventDefault());
  list.addEventListener("dragend", () => {
    dragged?.classList.remove("dragged");
    dragged = null;
  });
  form.addEventListener("change", followTicks);
  followTicks();
}
