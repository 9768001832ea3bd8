// Kumir for CodeMirror: colours, and the indents that its own editor makes.

/** @param {string} list */
const words = (list) => new Set(list.split(" "));

const KEYWORDS = words(
  "алг арг аргрез ввод все всё выбор вывод выход дано для до если знач и или иначе исп использовать " +
  "кон кон_исп кц кц_при надо нач не нс нц от пауза пока при раз раза рез стоп то утв шаг",
);
const TYPES = words("вещ вещтаб лит литтаб лог логтаб сим симтаб таб цел целтаб");
const ROBOT = words(
  "вверх вниз влево вправо закрасить сверху снизу слева справа свободно стена клетка закрашена чистая",
);
const OPENERS = words("выбор если исп нач нц");
const CLOSERS = words("все всё кон кон_исп кц кц_при");
const WORD = /^[\p{L}_@][\p{L}\d_@]*/u;

/**
 * @typedef {object} Block
 * @property {number} opener The indentation of the line that opened it.
 * @property {number} branch That of the line that began its current branch.
 */

/**
 * @typedef {object} State
 * @property {Block[]} blocks The open ones, innermost last.
 * @property {string} previous The word before this one on its line.
 */

/**
 * @param {string} word
 * @param {number} indentation
 * @param {State} state
 */
function follow(word, indentation, state) {
  const isSecondHalf = ["кон исп", "кц при"].includes(`${state.previous} ${word}`);
  state.previous = word;
  if (isSecondHalf) return;
  if (OPENERS.has(word)) state.blocks.push({ opener: indentation, branch: indentation });
  if (CLOSERS.has(word)) state.blocks.pop();
  // CodeMirror copies a state only one level deep, so a block is replaced and not changed.
  const block = ["то", "иначе", "при"].includes(word) ? state.blocks.pop() : undefined;
  if (block) state.blocks.push({ opener: block.opener, branch: indentation });
}

/** @type {import("@codemirror/language").StreamParser<State>} */
export const kumir = {
  name: "kumir",
  startState: () => ({ blocks: [], previous: "" }),

  token(stream, state) {
    if (stream.sol()) state.previous = "";
    if (stream.eatSpace()) return null;
    if (stream.match(/^[|#].*/)) return "comment";
    if (stream.match(/^("[^"]*"?|'[^']*'?)/)) return "string";
    if (stream.match(/^(\$[\da-f]+|\d+(\.\d*)?([eе][+-]?\d+)?)/i)) return "number";
    if (!stream.match(WORD)) {
      stream.next();
      return null;
    }
    const word = stream.current();
    follow(word, stream.indentation(), state);
    if (word === "да" || word === "нет") return "atom";
    if (TYPES.has(word) || ROBOT.has(word)) return "typeName";
    return KEYWORDS.has(word) ? "keyword" : null;
  },

  indent(state, rest, { unit }) {
    const first = WORD.exec(rest)?.[0] ?? "";
    const block = state.blocks[state.blocks.length - 1];
    if (!block) return 0;
    if (CLOSERS.has(first)) return block.opener;
    if (first === "то" || first === "при") return block.opener + unit;
    return first === "иначе" ? block.branch : block.branch + unit;
  },

  languageData: {
    commentTokens: { line: "|" },
    // One more letter undoes it, when the word turns out to be a name such as `конец`.
    indentOnInput: /^\s*(все|всё|кон|кц|то|иначе|при).?$/,
  },
};
