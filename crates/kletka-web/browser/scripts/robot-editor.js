// Changes a field by clicks. The text area with its `.fil` text stays the form's field.

import { button, diamond, element, emptyBoard, fit, scenery, shape, squares, word } from "./robot-board.js";
import { Field, MAX_SIDE, SIDES, linesOf } from "./robot-field.js";

const BLANK_FIELD = "9 6\n1 1\n";
/** A click this near to a cell's side, in cells, is meant for the wall. */
const WALL_REACH = 0.22;
const USUAL_STRETCH = { fewest: 1, most: 8 };

/**
 * An empty text area stands for the field in `data-robot-field`, until that is changed.
 * `data-for-author` adds what only a problem's fields have.
 * @param {HTMLTextAreaElement} area
 */
export function editField(area) {
  const isForAuthor = "forAuthor" in area.dataset;
  const board = emptyBoard();
  const settings = element("div", { className: "row small" });
  const stretches = element("div", { className: "stack tight small" });
  const complaint = element("p", { className: "notice warn" }, word("unreadable"));
  const tool = element("select", {}, new Option(word("paint"), "paint"), new Option(word("place"), "place"));
  const source = element("details", {}, element("summary", { className: "small" }, word("text")));
  const help = element("p", { className: "muted small" }, `${word("help")} ${isForAuthor ? word("stretch") : ""}`);
  const tools = element("p", { className: "row small" }, element("label", {}, `${word("click")} `, tool));
  area.before(element("div", { className: "robot-editor stack tight" }, help, tools, complaint, board, stretches, settings, source));
  source.append(area);
  /** @type {Field | null} */
  let field = null;

  function load() {
    field = Field.read(area.value.trim() || area.dataset.robotField || BLANK_FIELD);
    complaint.hidden = field !== null;
    if (!field) source.open = true;
    for (const part of [board, settings, stretches]) part.replaceChildren();
    if (!field) return;
    settings.append(...settingsOf(field, isForAuthor, save));
    if (!isForAuthor) settings.append(button("reset", () => (write(""), load())));
    draw(field);
    listStretches(field);
  }

  /** @param {string} text */
  function write(text) {
    area.value = text;
    area.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: board }));
  }

  /** @param {Field} changed */
  function draw(changed) {
    const frame = { left: 0, top: 0, right: changed.width, bottom: changed.height };
    fit(board, isForAuthor ? { ...frame, left: -1, top: -1 } : frame);
    const painted = [...changed.points()].filter((point) => changed.cell(point).painted);
    board.replaceChildren(
      ...(isForAuthor ? numbers(changed) : []),
      shape("path", { class: "paint", d: squares(painted) }),
      ...scenery(changed, frame),
      shape("path", { class: "robot", d: diamond(changed.robot) }),
    );
  }

  /** @param {Field} changed */
  function listStretches(changed) {
    stretches.replaceChildren(...changed.stretches.map((stretch) => stretchRow(stretch, () => write(String(changed)))));
  }

  function save() {
    if (!field) return;
    write(String(field));
    draw(field);
    listStretches(field);
  }

  board.addEventListener("click", ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
    if (field && applyClick(field, x, y, tool.value, isForAuthor)) save();
  });
  area.addEventListener("input", (event) => {
    if (!(event instanceof CustomEvent && event.detail === board)) load();
  });
  load();
}

/**
 * Returns whether the click was on something that can be changed.
 * @param {Field} field
 * @param {number} x
 * @param {number} y
 * @param {string} tool
 * @param {boolean} hasNumbers
 */
function applyClick(field, x, y, tool, hasNumbers) {
  const point = { x: Math.floor(x), y: Math.floor(y) };
  if (hasNumbers && point.y === -1 && field.contains({ ...point, y: 0 })) return toggleStretch(field, "x", point.x);
  if (hasNumbers && point.x === -1 && field.contains({ ...point, x: 0 })) return toggleStretch(field, "y", point.y);
  if (!field.contains(point)) return false;
  const [across, down] = [x - point.x - 0.5, y - point.y - 0.5];
  if (Math.max(Math.abs(across), Math.abs(down)) > 0.5 - WALL_REACH) {
    const [sideways, upright] = [across < 0 ? SIDES.L : SIDES.R, down < 0 ? SIDES.U : SIDES.D];
    const side = Math.abs(across) > Math.abs(down) ? sideways : upright;
    field.setWall(point, side, !field.hasWall(point, side));
  } else if (tool === "place") {
    field.robot = point;
  } else {
    field.cell(point).painted = !field.cell(point).painted;
  }
  return true;
}

/**
 * @param {Field} field
 * @param {string} axis
 * @param {number} line
 */
function toggleStretch(field, axis, line) {
  const band = field.bandAt(axis, line);
  if (band) field.keepBands((other) => other !== band);
  else field.stretches.push({ bands: [`${axis}${line}`], ...USUAL_STRETCH });
  return true;
}

/**
 * The numbers of the columns and rows, from 0 as in the file, with the stretchable ones tinted.
 * @param {Field} field
 */
function numbers(field) {
  const columns = Array.from({ length: field.width }, (_, x) => ({ x, y: -1, line: x, axis: "x" }));
  const rows = Array.from({ length: field.height }, (_, y) => ({ x: -1, y, line: y, axis: "y" }));
  return [...columns, ...rows].flatMap(({ x, y, line, axis }) => {
    const [width, height] = axis === "x" ? [1, field.height + 1] : [field.width + 1, 1];
    const tint = field.bandAt(axis, line) ? [shape("rect", { class: "stretched", x, y, width, height })] : [];
    return [...tint, shape("text", { class: "number", x: x + 0.5, y: y + 0.65 }, String(line))];
  });
}

/**
 * @param {string} label
 * @param {number} value
 * @param {number} least
 * @param {(value: number) => void} onChange
 */
function numberBox(label, value, least, onChange) {
  const box = element("input", { type: "number", min: String(least), max: String(MAX_SIDE), value: String(value) });
  box.addEventListener("change", () => {
    box.value = String(Math.min(Math.max(Math.round(Number(box.value)), least), MAX_SIDE));
    onChange(Number(box.value));
  });
  // Enter would send the form, and with it the pupil's program.
  box.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), box.blur()));
  return element("label", {}, `${word(label)} `, box);
}

/**
 * @param {import("./robot-field.js").Stretch} stretch
 * @param {() => void} save
 */
function stretchRow(stretch, save) {
  const names = stretch.bands.map((band) => {
    const { first, last } = linesOf(band);
    return `${word(band[0] === "x" ? "column" : "row")} ${first}${last > first ? `–${last}` : ""}`;
  });
  /** @param {"fewest" | "most"} end */
  const box = (end) => numberBox(end, stretch[end], 0, (value) => ((stretch[end] = value), save()));
  return element("p", { className: "row" }, element("b", {}, names.join(", ")), box("fewest"), box("most"), word("times"));
}

/**
 * @param {Field} field
 * @param {boolean} isForAuthor
 * @param {() => void} save
 */
function settingsOf(field, isForAuthor, save) {
  const ticks = (isForAuthor ? ["endless", "finish"] : []).map((flag) => {
    const box = element("input", { type: "checkbox", checked: field.flags.has(flag) });
    box.addEventListener("change", () => (field.flags[box.checked ? "add" : "delete"](flag), save()));
    return element("label", { className: "check" }, box, ` ${word(flag)}`);
  });
  return [
    numberBox("width", field.width, 1, (width) => (field.resize(width, field.height), save())),
    numberBox("height", field.height, 1, (height) => (field.resize(field.width, height), save())),
    ...ticks,
  ];
}
