// The step-by-step viewer, `parts/trace.html`. It is a custom element, so it starts wherever a
// run's result is put into a page.

import { all, element, one } from "./dom.js";
import { callsOf, replay, stepThatPrinted } from "./trace-replay.js";
import { findSubscripts, placesAt } from "./trace-subscripts.js";
import { contains, drawValue, usedExtents } from "./trace-values.js";

/**
 * @typedef {import("./trace-replay.js").State} State
 * @typedef {import("./trace-replay.js").Variables} Variables
 */

/**
 * @typedef {object} Trace
 * @property {import("./trace-replay.js").Step[]} steps
 * @property {string} input
 * @property {string} output
 * @property {{ start: number, end: number } | null} wrong The characters of the first wrong value.
 */

const MAX_SHOWN_CALLS = 8;
/** A presenter's clicker sends Page Up and Page Down. */
const MOVES = new Map([
  ["ArrowLeft", -1], ["PageUp", -1], ["ArrowRight", 1], ["PageDown", 1], ["Home", -Infinity], ["End", Infinity],
]);

/** @param {HTMLElement} row */
function codeOf(row) {
  const parts = [...one("td", HTMLElement, row).childNodes];
  const isCode = (/** @type {Node} */ part) => !(part instanceof Element && part.matches(".hl-comment, .hl-string"));
  return parts.filter(isCode).map((part) => part.textContent).join("");
}

/**
 * Scrolls only the box, never the page.
 * @param {HTMLElement} box
 * @param {Element | null | undefined} part
 */
function reveal(box, part) {
  if (!part) return;
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
}

class Viewer {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Trace} */
    this.trace = JSON.parse(this.part("script").textContent ?? "");
    this.states = replay(this.trace.steps);
    this.extents = usedExtents(this.trace.steps);
    this.rows = all(".listing tr", HTMLElement, root);
    const lines = this.rows.map(codeOf);
    this.subscripts = findSubscripts(lines);
    this.slider = one("input", HTMLInputElement, root);
    this.wrongStep = -1;
    if (this.trace.wrong) {
      const isMissing = this.trace.wrong.start === this.trace.wrong.end;
      const last = this.states.length - 1;
      const ending = this.states[last]?.step.line === 0 ? last : -1;
      this.wrongStep = isMissing ? ending : stepThatPrinted(this.states, lines, this.trace.wrong.start);
    }
  }

  /** @param {string} selector */
  part(selector) {
    return one(selector, HTMLElement, this.root);
  }

  listen() {
    const move = (/** @type {number} */ distance) => this.show(this.slider.valueAsNumber + distance);
    this.slider.addEventListener("input", () => move(0));
    for (const button of all("[data-move]", HTMLElement, this.root)) {
      button.addEventListener("click", () => move(Number(button.dataset.move)));
    }
    this.root.addEventListener("keydown", (event) => {
      const distance = MOVES.get(event.key);
      if (!distance || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(distance);
    });
    const jump = this.part(".trace-jump");
    jump.hidden = this.wrongStep < 0;
    jump.addEventListener("click", () => this.show(this.wrongStep));
    const enlarge = this.part(".trace-enlarge");
    enlarge.hidden = !document.fullscreenEnabled;
    enlarge.addEventListener("click", () =>
      (document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen()));
  }

  /** @param {number} wanted */
  show(wanted) {
    const index = Math.min(Math.max(wanted, 0), this.states.length - 1);
    const state = this.states[index];
    if (!state) return;
    const { line, read = 0, printed = 0 } = state.step;
    const earlier = this.states[index - 1]?.step;
    this.slider.valueAsNumber = index;
    this.part(".trace-number").textContent = String(index + 1);
    this.part(".trace-ended").hidden = line !== 0;
    this.part(".trace-wrong").hidden = index !== this.wrongStep;
    this.markLines(line, earlier?.line ?? 0);
    this.showCalls(state);
    this.showVariables(state);
    this.showText(".trace-input", [...this.trace.input], earlier?.read ?? 0, read);
    this.showText(".trace-output", [...this.trace.output].slice(0, printed), earlier?.printed ?? 0, printed);
  }

  /**
   * @param {number} line
   * @param {number} earlierLine
   */
  markLines(line, earlierLine) {
    for (const row of all("tr.current, tr.earlier", HTMLElement, this.root)) row.className = "";
    this.rows[earlierLine - 1]?.classList.add("earlier");
    this.rows[line - 1]?.classList.add("current");
    reveal(this.part(".trace-code"), this.rows[line - 1]);
  }

  /** @param {State} state */
  showCalls(state) {
    const list = this.part(".trace-calls ol");
    const calls = callsOf(state);
    const items = calls.slice(0, MAX_SHOWN_CALLS).map(({ name, line, parameters }) => {
      const numbers = parameters.filter(([, value]) => typeof value === "string").slice(0, 4);
      const summary = numbers.map(([variable, value]) => `${variable} = ${value}`).join(", ");
      return element("li", "",
        name ? element("code", "", `${name}(${summary})`) : list.dataset.main ?? "",
        element("small", "", line ? ` ${list.dataset.line} ${line}` : ""));
    });
    const rest = calls.length - items.length;
    list.replaceChildren(...items, rest > 0 ? element("li", "muted", `… +${rest}`) : "");
    this.part(".trace-calls").hidden = state.call.depth === 0;
  }

  /** @param {State} state */
  showVariables(state) {
    const { call, globals } = state;
    const visible = [...call.variables, ...globals];
    /** @param {string} name */
    const lookUp = (name) => {
      const [, value] = visible.find(([known]) => known === name)
        ?? visible.find(([known]) => known.toLowerCase() === name.toLowerCase()) ?? [];
      return typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : NaN;
    };
    /**
     * @param {string} selector
     * @param {Variables} variables
     * @param {Variables} earlier
     */
    const fill = (selector, variables, earlier) => {
      const drawn = [...variables].map(([name, value]) => {
        const uses = this.subscripts.get(name.toLowerCase()) ?? [];
        const places = placesAt(uses, call.line, lookUp, (place) => contains(value, place));
        const dimensions = uses.reduce((most, { indices }) => Math.max(most, indices.length), 0);
        const extent = this.extents.get(name) ?? { rows: 0, columns: 0 };
        const picture = drawValue(value, earlier.get(name), places, extent, dimensions);
        const entry = element("div", picture.matches("code") ? "" : "trace-wide",
          element("dt", "", name), element("dd", "", picture));
        entry.dataset.variable = name;
        return entry;
      });
      this.part(`${selector} dl`).replaceChildren(...drawn);
      this.part(selector).hidden = drawn.length === 0;
    };
    this.part(".trace-locals h3 code").textContent = call.name;
    fill(".trace-locals", call.variables, state.earlierLocals);
    fill(".trace-globals", globals, state.earlierGlobals);
    this.part(".trace-globals").classList.toggle("alone", call.variables.size === 0 && call.depth === 0);
  }

  /**
   * Shows what earlier steps have read or printed, what the last one has, and the rest.
   * @param {string} selector
   * @param {string[]} characters
   * @param {number} start
   * @param {number} end
   */
  showText(selector, characters, start, end) {
    const box = this.part(selector);
    const wrong = selector === ".trace-output" && this.trace.wrong || { start: 0, end: 0 };
    const cuts = [...new Set([0, start, end, wrong.start, wrong.end, characters.length])].sort((a, b) => a - b);
    const pieces = cuts.map((from, index) => {
      const isWrong = from >= wrong.start && from < wrong.end;
      const age = from < start ? "old" : from < end ? "changed" : "ahead";
      return element("span", isWrong ? "wrong" : age, characters.slice(from, cuts[index + 1] ?? from).join(""));
    });
    box.replaceChildren(...pieces.filter((piece) => piece.textContent));
    reveal(box, box.querySelector(".changed, .ahead") ?? box.lastElementChild);
  }
}

export function enableTraces() {
  customElements.define("trace-viewer", class extends HTMLElement {
    connectedCallback() {
      if (this.viewer) return;
      this.viewer = new Viewer(this);
      this.hidden = false;
      this.viewer.listen();
      this.viewer.show(0);
      this.viewer.slider.focus({ preventScroll: true });
    }
  });
}
