// The form of a course's unit: a problem that is picked joins the list at once.

import { one } from "./dom.js";

const list = one("#problems", HTMLTextAreaElement);
const picker = one("#added", HTMLSelectElement);

one("#add-problem", HTMLButtonElement).addEventListener("click", () => {
  if (!picker.value) return;
  list.value = `${list.value.trimEnd()}\n${picker.value}\n`.trimStart();
  list.scrollTop = list.scrollHeight;
  picker.value = "";
});
