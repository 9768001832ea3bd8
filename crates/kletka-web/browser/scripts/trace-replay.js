// Turns a trace's changes into the whole state at each step. `trace.rs` in the model documents them.

/**
 * @typedef {{ items: (Value | null)[], first?: number, cut?: boolean }} List
 * @typedef {{ text: string, first?: number, cut?: boolean, double_quotes?: boolean }} Text
 * @typedef {string | List | Text} Value
 * @typedef {[string, Value | null]} Change
 * @typedef {Map<string, Value>} Variables
 */

/**
 * @typedef {object} Step
 * @property {number} line 0 after the program's end.
 * @property {number} [depth]
 * @property {string} [call]
 * @property {Change[]} [globals]
 * @property {Change[]} [locals]
 * @property {number} [read]
 * @property {number} [printed]
 */

/**
 * @typedef {object} Call
 * @property {string} name Empty for the main program.
 * @property {Change[]} parameters Its variables at its first step.
 * @property {number} depth
 * @property {number} line
 * @property {number} stepIndex Of its latest step.
 * @property {Variables} variables
 * @property {Call | undefined} caller
 */

/**
 * States share what has not changed, so a value is new exactly if it is another object.
 * @typedef {object} State
 * @property {Step} step
 * @property {Call} call
 * @property {Variables} globals
 * @property {Variables} earlierGlobals
 * @property {Variables} earlierLocals
 */

const MAX_VARIABLES = 100;

/**
 * @param {Variables} variables
 * @param {Change[]} changes
 */
function changed(variables, changes = []) {
  if (changes.length === 0) return variables;
  const result = new Map(variables);
  for (const [name, value] of changes) {
    if (value === null) result.delete(name);
    else if (result.size < MAX_VARIABLES || result.has(name)) result.set(name, value);
  }
  return result;
}

/** @param {Step[]} steps */
export function replay(steps) {
  /** @type {Variables} */
  let globals = new Map();
  /** @type {Call | undefined} */
  let call;
  return steps.map((step, stepIndex) => {
    const depth = step.depth ?? 0;
    while (call && (call.depth > depth || (call.depth === depth && step.call))) call = call.caller;
    const open = call?.depth === depth
      ? call
      : { name: step.call ?? "", parameters: step.locals ?? [], depth, variables: new Map(), caller: call };
    const earlierGlobals = globals;
    globals = changed(globals, step.globals);
    call = { ...open, line: step.line, stepIndex, variables: changed(open.variables, step.locals) };
    /** @type {State} */
    const state = {
      step, call, globals,
      earlierGlobals: stepIndex === 0 ? globals : earlierGlobals,
      earlierLocals: open.variables,
    };
    return state;
  });
}

/**
 * The open calls, the innermost first.
 * @param {State} state
 */
export function callsOf(state) {
  const calls = [];
  for (let call = /** @type {Call | undefined} */ (state.call); call; call = call.caller) calls.push(call);
  return calls;
}

/**
 * The step whose line printed a character, or -1 if the trace ends before that.
 * @param {State[]} states
 * @param {string[]} lines
 * @param {number} offset
 */
export function stepThatPrinted(states, lines, offset) {
  const after = states.findIndex(({ step }) => (step.printed ?? 0) > offset);
  const before = states[after - 1];
  if (!before) return after;
  // In `print(f(x))`, the last step before the output lies inside `f`.
  const prints = /print|write|cout|puts|putc|вывод|<</i;
  return (callsOf(before).find(({ line }) => prints.test(lines[line - 1] ?? "")) ?? before.call).stepIndex;
}
