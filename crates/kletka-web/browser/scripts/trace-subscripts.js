// Finds out from the source which cells of an array its index variables point at.

/**
 * One use of an array, such as `a[i][j + 1]` or `a[i, j + 1]`.
 * @typedef {{ line: number, indices: string[] }} Subscript
 * @typedef {{ label: string, value: number }[]} Place One index for each dimension.
 * @typedef {(name: string) => number} Lookup Gives NaN for what is not a whole number.
 */

const NAME = /^[\p{L}_][\p{L}\d_]*$/u;
const WORD_WITH_BRACKETS = /([\p{L}\d_]+)((?: ?\[[^[\]]{1,60}\])*)/gu;

/**
 * The uses of each array, by its name in lower case, since Pascal ignores case.
 * @param {string[]} lines Without comments and strings.
 */
export function findSubscripts(lines) {
  /** @type {Map<string, Subscript[]>} */
  const found = new Map();
  lines.forEach((text, index) => {
    for (const [, name = "", brackets = ""] of text.matchAll(WORD_WITH_BRACKETS)) {
      if (!brackets) continue;
      const indices = brackets.replace(/\s/g, "").slice(1, -1).split(/\]\[|,/);
      const uses = found.get(name.toLowerCase()) ?? [];
      uses.push({ line: index + 1, indices });
      found.set(name.toLowerCase(), uses);
    }
  });
  return found;
}

/**
 * Whole-number arithmetic on names and numbers, with brackets. Anything else gives NaN.
 * @param {string} expression
 * @param {Lookup} lookUp
 */
function evaluate(expression, lookUp) {
  const tokens = expression.match(/[\p{L}\d_]+|\/\/|./gu) ?? [];
  let next = 0;

  /** @returns {number} */
  function factor() {
    const token = tokens[next++] ?? "";
    if (token === "-") return -factor();
    if (token !== "(") return /^\d+$/.test(token) ? Number(token) : lookUp(token);
    const value = sum();
    return tokens[next++] === ")" ? value : NaN;
  }

  function product() {
    let value = factor();
    for (let sign = tokens[next]; sign && ["*", "%", "/", "//"].includes(sign); sign = tokens[next]) {
      next++;
      const operand = factor();
      if (sign === "*") value *= operand;
      // The languages disagree about dividing negative numbers.
      else if (value < 0 || operand <= 0) value = NaN;
      else value = sign === "%" ? value % operand : Math.floor(value / operand);
    }
    return value;
  }

  function sum() {
    let value = product();
    while (tokens[next] === "+" || tokens[next] === "-") value += (tokens[next++] === "+" ? 1 : -1) * product();
    return value;
  }

  const value = sum();
  return next === tokens.length ? value : NaN;
}

/**
 * The places that the current line uses. If it uses none, the place of the nearest use whose
 * indices are plain variables, so that the mark stays while a loop's other lines run.
 * @param {Subscript[]} uses
 * @param {number} line
 * @param {Lookup} lookUp
 * @param {(place: Place) => boolean} isInside Rules out declarations, such as `int a[n]`.
 * @returns {Place[]}
 */
export function placesAt(uses, line, lookUp, isInside) {
  /** @param {Subscript[]} chosen */
  const places = (chosen) => chosen
    .map(({ indices }) => indices.map((label) => ({ label, value: evaluate(label, lookUp) })))
    .filter(isInside);
  const current = places(uses.filter((use) => use.line === line));
  if (current.length > 0 || line === 0) return current;
  const plain = uses.filter(({ indices }) => indices.every((index) => NAME.test(index)));
  plain.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
  return places(plain).slice(0, 1);
}
