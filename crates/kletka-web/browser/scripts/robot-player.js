// Replays a run of the Robot, by itself or one command at a time.

import { button, diamond, edge, element, emptyBoard, fit, scenery, shape, squares, word } from "./robot-board.js";
import { Field, SIDES, next } from "./robot-field.js";

const SLOWEST_STEP_MS = 250;
/** A long walk is played faster, so that it takes about this long. */
const WHOLE_WALK_MS = 8000;
const FRAME_MS = 30;
/** The picture of an endless field grows by up to this many cells on each side. */
const MAX_MARGIN = 3;

/** @typedef {import("./robot-field.js").Point} Point */
/** @typedef {{ place: Point, line: number, paints?: boolean, hit?: import("./robot-field.js").Side }} Moment */

/**
 * The start, and the state after each command of a record such as `walk R4 P5`.
 * @param {Field} field
 * @param {string} record
 */
function momentsOf(field, record) {
  let place = field.robot;
  /** @type {Moment[]} */
  const moments = [{ place, line: 0 }];
  for (const [, letter, number] of record.matchAll(/ ([LRDUP])(\d+)/g)) {
    const side = Object.entries(SIDES).find(([known]) => known === letter)?.[1];
    const line = Number(number);
    if (side && field.hasWall(place, side)) return [...moments, { place, line, hit: side }];
    if (side) place = next(place, side);
    moments.push({ place, line, paints: !side });
  }
  return moments;
}

/**
 * @param {Field} field
 * @param {Moment[]} moments
 */
function frameAround(field, moments) {
  const frame = { left: 0, top: 0, right: field.width, bottom: field.height };
  for (const { place: { x, y } } of moments) {
    frame.left = Math.max(Math.min(frame.left, x), -MAX_MARGIN);
    frame.top = Math.max(Math.min(frame.top, y), -MAX_MARGIN);
    frame.right = Math.min(Math.max(frame.right, x + 1), field.width + MAX_MARGIN);
    frame.bottom = Math.min(Math.max(frame.bottom, y + 1), field.height + MAX_MARGIN);
  }
  return frame;
}

/**
 * Animates the walk in `box`. The server's picture, which marks wrong cells, shows at the end.
 * @param {HTMLElement} box
 * @param {string} source The program that made the walk.
 */
export function playWalk(box, source) {
  const field = Field.read(box.dataset.field ?? "");
  const result = box.querySelector(".drawing");
  if (!field || !(result instanceof HTMLElement)) return;
  const moments = momentsOf(field, box.dataset.walk ?? "");
  const last = moments.length - 1;
  const frame = frameAround(field, moments);
  const paintedAtStart = [...field.points()].filter((point) => field.cell(point).painted);
  const sourceLines = source.split("\n");

  const board = emptyBoard();
  const [paint, trail, hit, robot] = [
    shape("path", { class: "paint" }), shape("path", { class: "trail" }),
    shape("path", { class: "hit" }), shape("path", { class: "robot" }),
  ];
  fit(board, frame);
  board.append(paint, ...scenery(field, frame), trail, hit, robot);
  const slider = element("input", { type: "range", min: "0", max: String(last), value: "0", ariaLabel: word("position") });
  const status = element("p", { className: "small robot-status" });
  let timer = 0;

  /** @param {number} wanted */
  function show(wanted) {
    const done = Math.min(Math.max(wanted, 0), last);
    const past = moments.slice(0, done + 1);
    const { place, line, hit: side } = past[done] ?? { place: { x: 0, y: 0 }, line: 0 };
    paint.setAttribute("d", squares([...paintedAtStart, ...past.filter((it) => it.paints).map((it) => it.place)]));
    trail.setAttribute("d", `M${past.map((it) => `${it.place.x + 0.5} ${it.place.y + 0.5}`).join("L")}`);
    hit.setAttribute("d", side ? edge(place, side) : "");
    robot.setAttribute("d", diamond(place));
    slider.value = String(done);
    status.replaceChildren(`${done} / ${last}`);
    if (line) status.append(` · ${word("line")} ${line}: `, element("code", {}, sourceLines[line - 1]?.trim() ?? ""));
    box.classList.toggle("is-playing", done < last);
    if (done === last) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    toggle.textContent = word("play");
  }

  function play() {
    const stepMs = Math.min(SLOWEST_STEP_MS, WHOLE_WALK_MS / Math.max(last, 1));
    const steps = Math.ceil(FRAME_MS / stepMs);
    toggle.textContent = word("pause");
    timer = setInterval(() => (box.isConnected ? show(slider.valueAsNumber + steps) : pause()), stepMs * steps);
    show(slider.valueAsNumber % Math.max(last, 1));
  }

  /** @param {number} steps */
  const move = (steps) => (pause(), show(slider.valueAsNumber + steps));
  const toggle = button("play", () => (timer ? pause() : play()));
  slider.addEventListener("input", (event) => (event.stopPropagation(), move(0)));
  result.before(board);
  const controls = element("p", { className: "row" }, toggle, button("back", () => move(-1)), button("forward", () => move(1)), slider);
  // A screen reader is told the run's result, and not every step of the animation.
  box.append(element("div", { className: "stack tight robot-controls", ariaLive: "off" }, controls, status));
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) show(last);
  else play();
}
