// Draws a field as SVG, and makes the controls that stand round it. One unit is one cell.

import { one } from "./dom.js";
import { SIDES } from "./robot-field.js";

const CELL_PIXELS = 32;
/** Room for the outer half of the border. */
const MARGIN = 0.1;

/** @typedef {import("./robot-field.js").Field} Field */
/** @typedef {import("./robot-field.js").Point} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Frame */

/**
 * A phrase in the reader's language.
 * @param {string} name
 */
export function word(name) {
  return one("#robot-words", HTMLElement).dataset[name] ?? "";
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} name
 * @param {() => void} onclick
 */
export function button(name, onclick) {
  return element("button", { type: "button", className: "compact", onclick }, word(name));
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 */
export function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(text);
  return made;
}

/** @param {Point[]} cells */
export function squares(cells) {
  return cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
}

/**
 * @param {Point} point
 * @param {import("./robot-field.js").Side} side
 */
export function edge({ x, y }, { dx, dy }) {
  return `M${x + Math.max(dx, 0)} ${y + Math.max(dy, 0)}${dx ? "v1" : "h1"}`;
}

/** @param {Point} point */
export function diamond({ x, y }) {
  return `M${x + 0.5} ${y + 0.15}l.35 .35-.35 .35-.35-.35z`;
}

/**
 * @param {SVGSVGElement} board
 * @param {Frame} frame
 */
export function fit(board, { left, top, right, bottom }) {
  const [width, height] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
  board.setAttribute("viewBox", `${left - MARGIN} ${top - MARGIN} ${width} ${height}`);
  board.setAttribute("width", String(Math.round(width * CELL_PIXELS)));
}

export function emptyBoard() {
  return shape("svg", { class: "robot-board", role: "img", "aria-label": word("picture") });
}

/**
 * What never changes during a run: the ruling of `frame`, the walls and the cells' letters.
 * @param {Field} field
 * @param {Frame} frame
 */
export function scenery(field, { left, top, right, bottom }) {
  let ruling = "";
  for (let x = left; x <= right; x++) ruling += `M${x} ${top}V${bottom}`;
  for (let y = top; y <= bottom; y++) ruling += `M${left} ${y}H${right}`;
  const points = [...field.points()];
  const walls = points.flatMap((point) =>
    Object.values(SIDES).filter((side) => field.hasWall(point, side)).map((side) => edge(point, side)));
  const letters = points.flatMap((point) => {
    const [, , upper = "$", lower = "$", dot = "0"] = field.cell(point).rest;
    const text = (upper + lower).split("$").join("") || (dot === "0" ? "" : "•");
    return text ? [shape("text", { x: point.x + 0.5, y: point.y + 0.67 }, text)] : [];
  });
  return [shape("path", { class: "ruling", d: ruling }), shape("path", { class: "walls", d: walls.join("") }), ...letters];
}
