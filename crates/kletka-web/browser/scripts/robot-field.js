// A field for Kumir's Robot, and the text of its `.fil` file.

/** The bit of each side in a cell's walls, by the letter of the command that goes there. */
export const SIDES = {
  L: { bit: 1, dx: -1, dy: 0, opposite: 2 },
  R: { bit: 2, dx: 1, dy: 0, opposite: 1 },
  D: { bit: 4, dx: 0, dy: 1, opposite: 8 },
  U: { bit: 8, dx: 0, dy: -1, opposite: 4 },
};
export const MAX_SIDE = 128;
const PLAIN_CELL = ["0", "0", "$", "$", "0"];

/** @typedef {typeof SIDES.L} Side */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ walls: number, painted: boolean, rest: string[] }} Cell `rest` is kept as it was read. */
/** @typedef {{ bands: string[], fewest: number, most: number }} Stretch Bands are like `x3` and `y1-2`. */

/** @param {string} band */
export function linesOf(band) {
  const [first = 0, last = first] = band.slice(1).split("-").map(Number);
  return { first, last };
}

export class Field {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.robot = { x: 0, y: 0 };
    /** @type {Map<string, Cell>} */
    this.cells = new Map();
    /** @type {Stretch[]} */
    this.stretches = [];
    /** @type {Set<string>} `endless` and `finish`. */
    this.flags = new Set();
  }

  /**
   * The server has the last word on a field. This only refuses what it could not draw.
   * @param {string} text
   */
  static read(text) {
    const lines = text.split("\n").map((line) => line.trim()).filter(Boolean);
    const [size = [], robot = [], ...cells] = lines.filter((line) => line[0] !== ";").map((line) => line.split(/\s+/));
    const [width = 0, height = 0] = size.map(Number);
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) return null;
    const field = new Field(width, height);
    field.robot = { x: Number(robot[0]), y: Number(robot[1]) };
    if (!field.contains(field.robot)) return null;
    for (const [x, y, walls, painted, ...rest] of cells) {
      const point = { x: Number(x), y: Number(y) };
      if (!field.contains(point) || painted === undefined) return null;
      Object.assign(field.cell(point), { painted: painted !== "0", rest });
      for (const side of Object.values(SIDES)) if (Number(walls) & side.bit) field.setWall(point, side, true);
    }
    for (const line of lines) {
      const [word, ...bands] = /^;\s*kletka:\s*(.*)/.exec(line)?.[1]?.split(/\s+/) ?? [];
      const [fewest = 1, most = 1] = bands.pop()?.split("..").map(Number) ?? [];
      if (word === "stretch") field.stretches.push({ bands, fewest, most });
      else if (word) field.flags.add(word);
    }
    return field;
  }

  toString() {
    const lines = [
      ...[...this.flags].map((flag) => `; kletka: ${flag}`),
      ...this.stretches.map(({ bands, fewest, most }) => `; kletka: stretch ${bands.join(" ")} ${fewest}..${most}`),
      `${this.width} ${this.height}`,
      `${this.robot.x} ${this.robot.y}`,
    ];
    for (const point of this.points()) {
      const { walls, painted, rest } = this.cell(point);
      const others = PLAIN_CELL.map((plain, index) => rest[index] ?? plain).join(" ");
      if (walls || painted || others !== PLAIN_CELL.join(" ")) {
        lines.push(`${point.x} ${point.y} ${walls} ${Number(painted)} ${others}`);
      }
    }
    return `${lines.join("\n")}\n`;
  }

  /** @param {Point} point */
  contains({ x, y }) {
    return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  * points() {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) yield { x, y };
  }

  /** @param {Point} point */
  cell({ x, y }) {
    const cell = this.cells.get(`${x} ${y}`) ?? { walls: 0, painted: false, rest: [] };
    this.cells.set(`${x} ${y}`, cell);
    return cell;
  }

  /**
   * @param {Point} point
   * @param {Side} side
   */
  hasWall(point, side) {
    const isInner = this.contains(point) && this.contains(next(point, side));
    return isInner ? (this.cell(point).walls & side.bit) !== 0 : !this.flags.has("endless");
  }

  /**
   * Does nothing at the border.
   * @param {Point} point
   * @param {Side} side
   * @param {boolean} isWall
   */
  setWall(point, side, isWall) {
    if (!this.contains(point) || !this.contains(next(point, side))) return;
    const [here, there] = [this.cell(point), this.cell(next(point, side))];
    here.walls = isWall ? here.walls | side.bit : here.walls & ~side.bit;
    there.walls = isWall ? there.walls | side.opposite : there.walls & ~side.opposite;
  }

  /**
   * Cells that fall outside are remembered until the page is left, in case it grows again.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    Object.assign(this, { width, height });
    this.robot = { x: Math.min(this.robot.x, width - 1), y: Math.min(this.robot.y, height - 1) };
    this.keepBands((band) => linesOf(band).last < (band[0] === "x" ? width : height));
  }

  /** @param {(band: string) => boolean} isKept */
  keepBands(isKept) {
    for (const stretch of this.stretches) stretch.bands = stretch.bands.filter(isKept);
    this.stretches = this.stretches.filter(({ bands }) => bands.length > 0);
  }

  /**
   * The stretchable band that holds a column or a row, if any.
   * @param {string} axis `x` or `y`.
   * @param {number} line
   */
  bandAt(axis, line) {
    return this.stretches.flatMap(({ bands }) => bands)
      .find((band) => band[0] === axis && linesOf(band).first <= line && line <= linesOf(band).last);
  }
}

/**
 * @param {Point} point
 * @param {Side} side
 */
export function next({ x, y }, { dx, dy }) {
  return { x: x + dx, y: y + dy };
}
