// Draws a variable's value: a list as a row of cells, and a list of lists as a grid.

import { element } from "./dom.js";

/**
 * @typedef {import("./trace-replay.js").Value} Value
 * @typedef {import("./trace-replay.js").List} List
 * @typedef {import("./trace-subscripts.js").Place} Place
 * @typedef {{ rows: number, columns: number }} Extent A row of cells has only `rows`.
 */

/** A longer dimension is shown only as far as the program uses it. */
const ALWAYS_SHOWN = 10;
/** What the cells of a large array hold before the program touches them. */
const BLANKS = new Set(["0", "0.0", "false", "#0", "'\\0'", "NULL", "nil"]);

/**
 * @param {Value | null | undefined} value
 * @returns {string}
 */
export function asText(value) {
  if (value === null || value === undefined) return "?";
  if (typeof value === "string") return value;
  if ("items" in value) return `[${[...value.items.map(asText), ...(value.cut ? ["…"] : [])].join(", ")}]`;
  const quote = value.double_quotes ? '"' : "'";
  return quote + value.text.replace(/\n/g, "\\n") + (value.cut ? "…" : "") + quote;
}

/**
 * A list, or a string as the list of its characters.
 * @param {Value | null | undefined} value
 * @returns {List | undefined}
 */
function asList(value) {
  if (!value || typeof value === "string") return undefined;
  return "items" in value ? value : { ...value, items: [...value.text].map((it) => (it === "\n" ? "↵" : it)) };
}

/** @param {Value | null | undefined} value */
function isList(value) {
  return Boolean(value) && typeof value === "object" && "items" in Object(value);
}

/**
 * How many items there are up to the last one that is not blank.
 * @param {Value | null} value
 * @returns {number}
 */
function usedLength(value) {
  if (value === null || typeof value === "string") return Number(value !== null && !BLANKS.has(value));
  if ("text" in value) return value.text.length;
  return value.items.reduce((/** @type {number} */ used, item, index) => (usedLength(item) ? index + 1 : used), 0);
}

/**
 * How much of each array is ever used, by its name, so that a grid keeps its size from step to step.
 * @param {import("./trace-replay.js").Step[]} steps
 */
export function usedExtents(steps) {
  /** @type {Map<string, Extent>} */
  const extents = new Map();
  for (const [name, value] of steps.flatMap((step) => [...step.globals ?? [], ...step.locals ?? []])) {
    const known = extents.get(name) ?? { rows: 0, columns: 0 };
    const items = isList(value) ? asList(value)?.items ?? [] : [];
    extents.set(name, {
      rows: Math.max(known.rows, usedLength(value)),
      columns: Math.max(known.columns, ...items.map(usedLength)),
    });
  }
  return extents;
}

/**
 * @param {Value} value
 * @param {Place} place
 */
export function contains(value, place) {
  /** @type {Value | null | undefined} */
  let part = value;
  for (const { value: index } of place) {
    const list = asList(part);
    part = list?.items[index - (list.first ?? 0)];
    if (part === undefined) return false;
  }
  return true;
}

/**
 * The indices to show along one dimension, each with the labels of the places that have it.
 * @param {{ length: number, first?: number, cut?: boolean }} whole
 * @param {number} used
 * @param {Place[]} places
 * @param {number} dimension
 */
function axis({ length, first = 0, cut }, used, places, dimension) {
  const marks = places.flatMap((place) => place[dimension] ?? []);
  const needed = Math.max(used, 3, ...marks.map(({ value }) => value - first + 1));
  const shown = length <= ALWAYS_SHOWN ? length : Math.min(length, needed);
  const indices = Array.from({ length: shown }, (_, offset) => {
    const index = first + offset;
    const labels = marks.filter(({ value, label }) => value === index && label !== String(index));
    return { offset, index, label: [...new Set(labels.map(({ label }) => label))].join(", ") };
  });
  return { indices, isCut: Boolean(cut) || shown < length };
}

/**
 * @param {string} tag
 * @param {Value | null | undefined} item
 * @param {Value | null | undefined} earlier `undefined` if the cell is new.
 * @param {boolean} isMarked
 */
function cell(tag, item, earlier, isMarked) {
  const drawn = element(tag, "trace-cell", item === null ? "" : asText(item));
  drawn.classList.toggle("changed", item !== null && asText(item) !== asText(earlier));
  drawn.classList.toggle("indexed", isMarked);
  return drawn;
}

/**
 * @param {List} list
 * @param {List | undefined} earlier
 * @param {Place[]} places
 * @param {number} used
 */
function row(list, earlier, places, used) {
  const { indices, isCut } = axis({ ...list, length: list.items.length }, used, places, 0);
  const cells = indices.map(({ offset, index, label }) => element("div", "",
    element("small", "", String(index)),
    cell("span", list.items[offset], earlier?.items[offset], places.some(([first]) => first?.value === index)),
    element("b", "", label)));
  return element("div", "trace-row", ...cells, isCut ? element("div", "trace-more", "…") : "");
}

/**
 * @param {List} list
 * @param {List | undefined} earlier
 * @param {Place[]} places
 * @param {Extent} used
 */
function grid(list, earlier, places, used) {
  const lines = list.items.map(asList);
  const length = Math.max(...lines.map((line) => line?.items.length ?? 0));
  const whole = { length, first: lines.find(Boolean)?.first, cut: lines.some((line) => line?.cut) };
  const rows = axis({ ...list, length: lines.length }, used.rows, places, 0);
  const columns = axis(whole, used.columns, places, 1);
  /** @param {{ index: number, label: string }} heading */
  const header = ({ index, label }) => element("th", "", element("b", "", label), element("small", "", String(index)));
  const body = rows.indices.map((heading) => {
    const items = lines[heading.offset]?.items ?? [];
    const earlierItems = asList(earlier?.items[heading.offset])?.items;
    const cells = columns.indices.map(({ offset, index }) => {
      const isMarked = places.some(([first, second]) => first?.value === heading.index && second?.value === index);
      return offset < items.length ? cell("td", items[offset], earlierItems?.[offset], isMarked) : element("td", "");
    });
    return element("tr", "", header(heading), ...cells);
  });
  const more = () => element("th", "", "…");
  return element("div", "scrolls", element("table", "trace-grid",
    element("thead", "", element("tr", "", element("td", ""), ...columns.indices.map(header), columns.isCut ? more() : "")),
    element("tbody", "", ...body, rows.isCut ? element("tr", "", more()) : "")));
}

/**
 * @param {Value} value
 * @param {Value | undefined} earlier
 * @param {Place[]} places
 * @param {Extent} used
 * @param {number} dimensions How many indices the source gives it. Strings that it indexes get cells.
 */
export function drawValue(value, earlier, places, used, dimensions) {
  const list = isList(value) || dimensions > 0 ? asList(value) : undefined;
  if (!list || list.items.length === 0) {
    return element("code", asText(value) === asText(earlier) ? "" : "changed", asText(value));
  }
  const isGrid = list.items.some((item) => (dimensions > 1 ? asList(item) : isList(item)));
  return isGrid ? grid(list, asList(earlier), places, used) : row(list, asList(earlier), places, used.rows);
}
