// Small comforts in the teacher's forms, which work without them.

import { all } from "./dom.js";
import { enableOrdering } from "./order.js";

/** The server's clock is often set to UTC, while the teacher's knows the school's zone. */
function guessZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const select of all("select[data-guess]", HTMLSelectElement)) {
    if ([...select.options].some((option) => option.value === zone)) select.value = zone;
  }
}

/**
 * A problem that stands in several units has a box in each.
 * @param {HTMLInputElement} box
 */
function tickTwins(box) {
  for (const twin of all(`[name="${box.name}"]`, HTMLInputElement)) twin.checked = box.checked;
}

/**
 * A unit's box stands for all of its problems.
 * @param {HTMLElement} unit
 */
function followUnit(unit) {
  const [whole, ...problems] = all("input", HTMLInputElement, unit);
  if (!whole) return;
  const spread = () => problems.forEach((problem) => (problem.checked = whole.checked));
  const gather = () => {
    whole.checked = problems.every((problem) => problem.checked);
    whole.indeterminate = !whole.checked && problems.some((problem) => problem.checked);
  };
  if (whole.checked) spread();
  gather();
  unit.addEventListener("change", (event) => {
    if (event.target === whole) spread();
    problems.forEach(tickTwins);
  });
  document.addEventListener("change", gather);
}

/**
 * Whoever types a time for a class, or ticks one of its pupils, means to give it the assignment.
 * @param {HTMLElement} row
 */
function followClass(row) {
  const [chosen, ...fields] = all("input", HTMLInputElement, row);
  for (const field of fields) {
    field.addEventListener("change", () => {
      if (chosen && (field.type === "checkbox" ? field.checked : field.value)) chosen.checked = true;
    });
  }
}

guessZone();
all("[data-unit]", HTMLElement).forEach(followUnit);
all("[data-class]", HTMLElement).forEach(followClass);
all("form#plan", HTMLFormElement).forEach(enableOrdering);
