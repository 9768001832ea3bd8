//! Runs a translated program.
//!
//! Calls are kept on the heap, so the depth of recursion does not depend on the native stack.

mod maths;
mod memory;
mod reader;
mod robot;
mod streams;
mod strings;
mod trace;

use std::cmp::Ordering;
use std::fmt::Write as _;
use std::rc::Rc;

use self::maths::Random;
use self::memory::Memory;
pub use self::robot::Robot;
pub use self::streams::Streams;
use self::trace::Moment;
pub use self::trace::Tracer;
use crate::builtin::{Builtin, Strings};
use crate::code::{Algorithm, Instruction, Program, Slot};
use crate::error::{Error, Outcome, fail};
use crate::value::{Table, Type, Value};

/// Low enough to report endless recursion before small frames fill a usual memory limit.
const MAX_CALL_DEPTH: usize = 1_100_000;

/// All that a program can affect.
pub struct World {
    pub streams: Streams,
    /// With a Robot a program has no files, so that it cannot forge the record of its walk.
    pub robot: Option<Robot>,
    pub tracer: Option<Tracer>,
}

/// Where to go back to when a call ends.
struct Caller<'a> {
    algorithm: &'a Algorithm,
    base: usize,
    next: u32,
    result: Slot,
}

struct Machine<'a> {
    memory: Memory<'a>,
    callers: Vec<Caller<'a>>,
    world: &'a mut World,
    random: Random,
    /// Reused, to save an allocation for each standard call and each printed value.
    arguments: Vec<Value>,
    printed: String,
}

#[derive(PartialEq)]
enum Ending {
    Returned,
    Stopped,
}

pub fn run(program: &Program, world: &mut World) -> Result<(), Error> {
    let stack = program.stack_bottom.clone();
    let memory = Memory { program, base: stack.len(), stack, algorithm: &program.algorithms[0] };
    let (callers, random, arguments, printed) = Default::default();
    let mut machine = Machine { memory, callers, world, random, arguments, printed };
    let mut next = 0;
    let outcome = machine.run_entries(&mut next);
    let flushed = world.streams.flush();
    outcome.and(flushed).map_err(|fault| fault.at(program.lines[next - 1]))
}

impl Machine<'_> {
    fn run_entries(&mut self, next: &mut usize) -> Outcome {
        let program = self.memory.program;
        for &entry in &program.entries {
            let memory = &mut self.memory;
            memory.algorithm = &program.algorithms[entry];
            memory.stack.truncate(memory.base);
            memory.stack.resize(memory.base + memory.algorithm.frame_size, Value::Unset);
            *next = memory.algorithm.start as usize;
            if self.execute(next)? == Ending::Stopped {
                break;
            }
        }
        self.trace(0);
        Ok(())
    }

    /// After an error, `next` is one past the instruction that failed.
    fn execute(&mut self, next: &mut usize) -> Outcome<Ending> {
        use Instruction::*;
        let program = self.memory.program;
        loop {
            let memory = &mut self.memory;
            let instruction = &program.instructions[*next];
            *next += 1;
            let mut jump_if = |condition: bool, target: u32| {
                if condition {
                    *next = target as usize;
                }
            };
            match *instruction {
                Copy { to, from } => {
                    memory.value(from)?;
                    memory.copy(from.address(memory.base), to.address(memory.base));
                }
                AddInts { to, a, b } => {
                    let sum = memory.int(a)?.checked_add(memory.int(b)?);
                    memory.set_int(to, sum.ok_or_else(maths::overflow)?);
                }
                SubtractInts { to, a, b } => {
                    let difference = memory.int(a)?.checked_sub(memory.int(b)?);
                    memory.set_int(to, difference.ok_or_else(maths::overflow)?);
                }
                MultiplyInts { to, a, b } => {
                    let product = memory.int(a)?.checked_mul(memory.int(b)?);
                    memory.set_int(to, product.ok_or_else(maths::overflow)?);
                }
                Div { to, a, b } => {
                    memory.set_int(to, memory.int(a)?.div_euclid(maths::divisor(memory.int(b)?)?))
                }
                Mod { to, a, b } => {
                    memory.set_int(to, memory.int(a)?.rem_euclid(maths::divisor(memory.int(b)?)?))
                }
                IntPower { to, a, b } => {
                    memory.set_int(to, maths::int_power(memory.int(a)?, memory.int(b)?)?)
                }
                Reals { operation, to, a, b } => {
                    memory.set(
                        to,
                        Value::Real(maths::of_reals(operation, memory.real(a)?, memory.real(b)?)?),
                    );
                }
                Length { to, text } => memory.set_int(to, memory.text(text)?.len() as i32),
                Char { to, text, index } => {
                    let text = memory.text(text)?;
                    memory.set(
                        to,
                        Value::Char(text[strings::char_index(text.len(), memory.int(index)?)?]),
                    );
                }
                Item { to, table: slot, ref at } => {
                    let (table, position) = memory.item(slot, at)?;
                    match table.get(position) {
                        Value::Unset => return Err(memory.unset_item(slot, table, at)),
                        Value::Int(number) => memory.set_int(to, number),
                        other => memory.set(to, other),
                    }
                }
                SetItem { table, ref at, from } => {
                    let (table, position) = memory.item(table, at)?;
                    table.set(position, memory.value(from)?);
                }
                Jump { target } => jump_if(true, target),
                JumpIf { truth, is, target } => {
                    jump_if(matches!(memory.value(truth)?, Value::Truth(it) if *it == is), target);
                }
                JumpIfInts { comparison, a, b, target } => {
                    jump_if(comparison.holds(memory.int(a)?.cmp(&memory.int(b)?)), target);
                }
                JumpIfOthers { comparison, a, b, target } => {
                    jump_if(comparison.holds(compare(memory.value(a)?, memory.value(b)?)), target);
                }
                StartCount { counter, last, step, variable, target } => {
                    let (first, last, step) =
                        (memory.int(counter)?, memory.int(last)?, memory.int(step)?);
                    if step == 0 {
                        fail!("шаг цикла равен нулю");
                    }
                    let has_round = has_not_passed_last(first, last, step);
                    if has_round {
                        memory.set_int(variable, first);
                    }
                    jump_if(!has_round, target);
                }
                Count { counter, last, step, variable, target } => {
                    let (last, step) = (memory.int(last)?, memory.int(step)?);
                    let number = memory.int(counter)?.checked_add(step);
                    if let Some(number) =
                        number.filter(|&number| has_not_passed_last(number, last, step))
                    {
                        memory.set_int(counter, number);
                        memory.set_int(variable, number);
                        *next = target as usize;
                    }
                }
                Call { to, algorithm, ref arguments } => {
                    *next =
                        self.call(&program.algorithms[algorithm as usize], arguments, to, *next)?;
                }
                CheckResult => {
                    if matches!(memory.get(Slot::RESULT), Value::Unset) {
                        fail!(
                            "алгоритм «{}» закончился, ничего не записав в «знач»",
                            memory.algorithm.name
                        );
                    }
                }
                Return => {
                    let Some(caller) = self.callers.pop() else { return Ok(Ending::Returned) };
                    memory.copy(
                        Slot::RESULT.address(memory.base),
                        caller.result.address(caller.base),
                    );
                    memory.stack.truncate(memory.base);
                    (memory.algorithm, memory.base, *next) =
                        (caller.algorithm, caller.base, caller.next as usize);
                }
                Builtin { to, ref builtin, ref arguments } => {
                    let result =
                        self.call_builtin(**builtin, arguments, program.lines[*next - 1])?;
                    self.memory.set(to, result);
                }
                Stop => return Ok(Ending::Stopped),
                Step => {
                    self.trace(program.lines[*next - 1]);
                    if self.world.tracer.as_ref().is_some_and(Tracer::is_full) {
                        return Ok(Ending::Stopped);
                    }
                }
                _ => self.execute_slow(instruction)?,
            }
        }
    }

    /// Instructions slow enough that one more call does not matter. This keeps the main loop small.
    #[inline(never)]
    fn execute_slow(&mut self, instruction: &Instruction) -> Outcome {
        use Instruction::*;
        let memory = &mut self.memory;
        let evaluate = |bounds: &[(Slot, Slot)]| -> Outcome<Vec<_>> {
            bounds
                .iter()
                .map(|&(first, last)| Ok((memory.int(first)?, memory.int(last)?)))
                .collect()
        };
        let (to, value) = match *instruction {
            Convert { to, from } => match *memory.value(from)? {
                Value::Int(number) => (to, Value::Real(number.into())),
                Value::Char(letter) => (to, Value::Text(Rc::new(vec![letter]))),
                _ => unreachable!("only these two types are converted"),
            },
            Join { to, a, b } if to == a => {
                let tail = memory.text(b)?.clone();
                memory.text_to_change(to)?.extend_from_slice(&tail);
                return Ok(());
            }
            Join { to, a, b } => {
                (to, Value::Text(Rc::new([&memory.text(a)?[..], memory.text(b)?].concat())))
            }
            Slice { to, text, first, last } => {
                let text = memory.text(text)?.clone();
                let range =
                    strings::slice_range(text.len(), memory.int(first)?, memory.int(last)?)?;
                // A slice in a loop reuses the memory of the one before it.
                if let Value::Text(old) = memory.place(to)
                    && let Some(old) = Rc::get_mut(old)
                {
                    text[range].clone_into(old);
                    return Ok(());
                }
                (to, Value::Text(Rc::new(text[range].to_vec())))
            }
            SetChar { text, index, from } => {
                let Value::Char(letter) = *memory.get(from) else { return Err(memory.unset(from)) };
                let index = strings::char_index(memory.text(text)?.len(), memory.int(index)?)?;
                memory.text_to_change(text)?[index] = letter;
                return Ok(());
            }
            SetSlice { text, first, last, from } => {
                let range = strings::slice_range(
                    memory.text(text)?.len(),
                    memory.int(first)?,
                    memory.int(last)?,
                )?;
                let part = memory.text(from)?.clone();
                memory.text_to_change(text)?.splice(range, part.iter().copied());
                return Ok(());
            }
            NewTable { to, kind, ref bounds } => {
                (to, Value::Table(Rc::new(Table::new(kind, &evaluate(bounds)?)?)))
            }
            ReceiveTable { table, mode, ref bounds } => (
                table,
                Value::Table(Rc::new(memory.table(table)?.received(mode, &evaluate(bounds)?))),
            ),
            Link { to, variable } => (to, Value::Link(variable.address(memory.base))),
            Load { to, link } => match memory.follow(memory.get(link)) {
                Value::Unset => return Err(memory.unset(link)),
                value => (to, value),
            },
            Store { link, from } => {
                return memory.value(from).cloned().map(|value| memory.store(link, value));
            }
            Forget { link } => {
                memory.store(link, Value::Unset);
                return Ok(());
            }
            Format { to, value, width, decimals } => {
                let decimals = decimals.map(|slot| memory.int(slot)).transpose()?;
                (to, strings::format(memory.value(value)?, memory.int(width)?, decimals)?)
            }
            Read { file, to, kind } => return self.read(file, to, kind),
            ReadTable { table, kind } => {
                let (table, reader) = (memory.table(table)?, self.world.streams.reader(None)?);
                return table
                    .positions()
                    .try_for_each(|at| reader.read(kind).map(|it| table.set(at, &it)));
            }
            Write { file, value } => return self.write(file, value),
            FailAssertion { keyword } => fail!("условие после «{keyword}» не выполняется"),
            _ => unreachable!("the main loop runs {instruction:?}"),
        };
        memory.set(to, value);
        Ok(())
    }

    fn file_number(&self, file: Option<Slot>) -> Outcome<Option<u32>> {
        let Some(slot) = file else { return Ok(None) };
        let Value::File(number) = *self.memory.get(slot) else {
            return Err(self.memory.unset(slot));
        };
        Ok(Some(number))
    }

    fn read(&mut self, file: Option<Slot>, to: Slot, kind: Option<Type>) -> Outcome {
        let file = self.file_number(file)?;
        let reader = self.world.streams.reader(file)?;
        match kind {
            Some(kind) => self.memory.set(to, reader.read(kind)?),
            None => reader.skip_line(),
        }
        Ok(())
    }

    /// A whole table is written only as a result of the main algorithm.
    fn write(&mut self, file: Option<Slot>, value: Slot) -> Outcome {
        self.printed.clear();
        match self.memory.value(value)? {
            Value::Table(table) => {
                let items: Vec<_> = table.positions().map(|it| table.get(it).to_string()).collect();
                self.printed = items.join(" ");
            }
            value => _ = write!(self.printed, "{value}"),
        }
        self.world.streams.write(self.file_number(file)?, &self.printed)
    }

    fn call_builtin(&mut self, builtin: Builtin, slots: &[Slot], line: u32) -> Outcome<Value> {
        let (memory, arguments) = (&mut self.memory, &mut self.arguments);
        arguments.clear();
        for (index, &slot) in slots.iter().enumerate() {
            let value = memory.follow(memory.get(slot));
            let is_result = matches!((builtin, index), (Builtin::Strings(Strings::Parse(_)), 1));
            if matches!(value, Value::Unset) && !is_result {
                return Err(memory.unset(slot));
            }
            arguments.push(value);
        }
        match (builtin, &mut self.world.robot) {
            (Builtin::Maths(function), _) => maths::call(function, arguments, &mut self.random),
            (Builtin::Strings(function), _) => {
                let result = strings::call(function, arguments)?;
                slots
                    .iter()
                    .zip(arguments.drain(..))
                    .for_each(|(&slot, value)| memory.store(slot, value));
                Ok(result)
            }
            (Builtin::Files(function), None) => {
                self.world.streams.call(function, arguments.first())
            }
            (Builtin::Files(_), Some(_)) => fail!("в задачах с Роботом файлов нет"),
            (Builtin::Robot(command), Some(robot)) => robot.obey(command, line),
            (Builtin::Robot(_), None) => {
                fail!("у Робота нет поля: оно есть только в задачах для Робота")
            }
        }
    }

    /// The call depth in a trace: 0 in the main algorithm, whose generated caller does not count,
    /// and in a module's introduction.
    fn depth(&self) -> usize {
        let program = self.memory.program;
        let is_under_main =
            self.callers.first().is_some_and(|it| Some(it.algorithm.start) == program.main_caller);
        self.callers.len() - usize::from(is_under_main)
    }

    fn trace(&mut self, line: u32) {
        let depth = self.depth();
        let World { streams, robot, tracer } = &mut *self.world;
        if let Some(tracer) = tracer.as_mut().filter(|tracer| !tracer.is_full()) {
            let walk = robot.as_ref().map(|robot| &robot.walk);
            tracer.step(&self.memory, Moment { line, depth, progress: streams.progress(), walk });
        }
    }
}

impl<'a> Machine<'a> {
    /// Returns the number of the algorithm's first instruction.
    #[inline(always)]
    fn call(
        &mut self,
        algorithm: &'a Algorithm,
        arguments: &[Slot],
        result: Slot,
        next: usize,
    ) -> Outcome<usize> {
        if self.callers.len() > MAX_CALL_DEPTH {
            fail!("рекурсия не кончается: вложенных вызовов больше миллиона");
        }
        let memory = &mut self.memory;
        let base = memory.stack.len();
        memory.stack.extend((0..algorithm.frame_size).map(|_| Value::Unset));
        for (address, &argument) in (base + 1..).zip(arguments) {
            memory.value(argument)?;
            memory.copy(argument.address(memory.base), address);
        }
        self.callers.push(Caller {
            algorithm: memory.algorithm,
            base: memory.base,
            next: next as u32,
            result,
        });
        (memory.algorithm, memory.base) = (algorithm, base);
        if self.world.tracer.is_some() {
            let depth = self.depth();
            self.world.tracer.iter_mut().for_each(|tracer| tracer.enter(depth));
        }
        Ok(algorithm.start as usize)
    }
}

#[inline(always)]
fn has_not_passed_last(number: i32, last: i32, step: i32) -> bool {
    if step > 0 { number <= last } else { number >= last }
}

#[inline]
fn compare(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Real(a), Value::Real(b)) => a.partial_cmp(b).unwrap_or(Ordering::Equal),
        (Value::Char(a), Value::Char(b)) => a.cmp(b),
        (Value::Text(a), Value::Text(b)) => a.cmp(b),
        (Value::Truth(a), Value::Truth(b)) => a.cmp(b),
        (Value::File(a), Value::File(b)) => a.cmp(b),
        _ => unreachable!("both sides were given one type"),
    }
}
