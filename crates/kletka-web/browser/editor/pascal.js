// Pascal for CodeMirror. The stock mode does not indent, which is what a beginner needs most.

/** @param {string} list */
const words = (list) => new Set(list.split(" "));

const KEYWORDS = words(
  "and array begin break case const continue div do downto else end exit file for function goto " +
  "if in label mod nil not of or procedure program record repeat set shl shr then to type until " +
  "uses var while with xor",
);
const TYPES = words(
  "ansistring boolean byte cardinal char double extended int64 integer longint qword real " +
  "shortint single smallint string text word",
);
const OPENERS = words("begin case record repeat");
const CLOSERS = words("end until");
/** What follows one of these on the next line is a single statement, one level deeper. */
const HANGING = words("do else then");
const SECTIONS = words("const type var");

/**
 * @typedef {object} State
 * @property {string} commentEnd What closes the comment we are in, if we are in one.
 * @property {number[]} blocks The indentation of the line that opened each open block.
 * @property {number} hanging The indentation of a line that ended in `do`, `then` or `else`, or -1.
 * @property {number} section The indentation of the `var`, `const` or `type` we are under, or -1.
 */

/**
 * @param {string} word
 * @param {import("@codemirror/language").StringStream} stream
 * @param {State} state
 */
function follow(word, stream, state) {
  if (OPENERS.has(word)) state.blocks.push(stream.indentation());
  if (CLOSERS.has(word)) state.blocks.pop();
  if (HANGING.has(word)) state.hanging = stream.indentation();
  if (SECTIONS.has(word) && stream.match(/^\s*$/, false)) state.section = stream.indentation();
  if (["begin", "function", "procedure"].includes(word)) state.section = -1;
}

/** @type {import("@codemirror/language").StreamParser<State>} */
export const pascal = {
  name: "pascal",
  startState: () => ({ commentEnd: "", blocks: [], hanging: -1, section: -1 }),

  token(stream, state) {
    if (!state.commentEnd && stream.match("{")) state.commentEnd = "}";
    if (!state.commentEnd && stream.match("(*")) state.commentEnd = "*)";
    if (state.commentEnd) {
      if (!stream.skipTo(state.commentEnd)) stream.skipToEnd();
      if (stream.match(state.commentEnd)) state.commentEnd = "";
      return "comment";
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return "comment";
    state.hanging = -1;
    if (stream.match(/^('[^']*'?|#\d+)/)) return "string";
    if (stream.match(/^(\$[\da-f]+|\d+(\.\d+)?(e[+-]?\d+)?)/i)) return "number";
    if (!stream.match(/^\w+/)) {
      stream.next();
      return null;
    }
    const word = stream.current().toLowerCase();
    follow(word, stream, state);
    if (word === "true" || word === "false") return "atom";
    if (TYPES.has(word)) return "typeName";
    return KEYWORDS.has(word) ? "keyword" : null;
  },

  indent(state, rest, { unit }) {
    const first = /^\w*/.exec(rest.toLowerCase())?.[0] ?? "";
    const block = state.blocks[state.blocks.length - 1] ?? -unit;
    if (state.commentEnd) return null;
    if (CLOSERS.has(first)) return Math.max(block, 0);
    if (state.hanging >= 0) return state.hanging + (first === "begin" ? 0 : unit);
    const leavesSection = SECTIONS.has(first) || ["begin", "function", "procedure"].includes(first);
    if (state.section < 0) return block + unit;
    return leavesSection ? state.section : Math.max(block, state.section) + unit;
  },

  languageData: {
    commentTokens: { line: "//" },
    indentOnInput: /^\s*(begin|end[;.]?|until|function|procedure)$/i,
  },
};
