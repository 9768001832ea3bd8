//! A translated program: instructions for a machine whose registers are the slots of a stack.
//!
//! The bottom of the stack holds the constants and the common (global) variables. Each call adds a
//! frame: the result `знач`, then the parameters, then variables and intermediate values. Types are
//! checked during translation, so a slot that lacks the expected type at run time is unassigned.

use std::cmp::Ordering;

use crate::builtin::Builtin;
use crate::value::{MAX_DIMENSIONS, Mode, Type, Value};

/// A place in the current frame, or at the bottom of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u32);

impl Slot {
    const LOCAL: u32 = 1 << 31;
    /// Where a function keeps `знач`.
    pub const RESULT: Self = Self::local(0);

    pub const fn local(index: usize) -> Self {
        Self(index as u32 | Self::LOCAL)
    }

    pub const fn global(index: usize) -> Self {
        Self(index as u32)
    }

    /// The place in the stack, if the current frame starts at `base`.
    #[inline(always)]
    pub fn address(self, base: usize) -> usize {
        (self.0 & !Self::LOCAL) as usize + if self.0 & Self::LOCAL != 0 { base } else { 0 }
    }
}

/// The orderings for which a comparison holds, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison(u8);

impl Comparison {
    pub const LESS: Self = Self(0b001);
    pub const EQUAL: Self = Self(0b010);
    pub const GREATER: Self = Self(0b100);

    pub const fn negated(self) -> Self {
        Self(self.0 ^ 0b111)
    }

    #[inline(always)]
    pub fn holds(self, ordering: Ordering) -> bool {
        self.0 >> (ordering as i8 + 1) & 1 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

/// The number of an instruction.
pub type Target = u32;

/// A table has as many indices as axes; the other slots are not read.
pub type Indices = [Slot; MAX_DIMENSIONS];

#[derive(Debug)]
pub enum Instruction {
    Copy {
        to: Slot,
        from: Slot,
    },
    AddInts {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    SubtractInts {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    MultiplyInts {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Div {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Mod {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    IntPower {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Reals {
        operation: Arithmetic,
        to: Slot,
        a: Slot,
        b: Slot,
    },
    /// `цел` to `вещ`, or `сим` to `лит`.
    Convert {
        to: Slot,
        from: Slot,
    },

    Join {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Length {
        to: Slot,
        text: Slot,
    },
    Char {
        to: Slot,
        text: Slot,
        index: Slot,
    },
    SetChar {
        text: Slot,
        index: Slot,
        from: Slot,
    },
    Slice {
        to: Slot,
        text: Slot,
        first: Slot,
        last: Slot,
    },
    SetSlice {
        text: Slot,
        first: Slot,
        last: Slot,
        from: Slot,
    },

    NewTable {
        to: Slot,
        kind: Type,
        bounds: Box<[(Slot, Slot)]>,
    },
    /// Replaces a table that was passed to an algorithm by the view that its header describes.
    ReceiveTable {
        table: Slot,
        mode: Mode,
        bounds: Box<[(Slot, Slot)]>,
    },
    Item {
        to: Slot,
        table: Slot,
        at: Indices,
    },
    SetItem {
        table: Slot,
        at: Indices,
        from: Slot,
    },

    Link {
        to: Slot,
        variable: Slot,
    },
    Load {
        to: Slot,
        link: Slot,
    },
    Store {
        link: Slot,
        from: Slot,
    },
    /// Unsets the variable that a `рез` (output) parameter stands for.
    Forget {
        link: Slot,
    },

    Jump {
        target: Target,
    },
    JumpIf {
        truth: Slot,
        is: bool,
        target: Target,
    },
    JumpIfInts {
        comparison: Comparison,
        a: Slot,
        b: Slot,
        target: Target,
    },
    JumpIfOthers {
        comparison: Comparison,
        a: Slot,
        b: Slot,
        target: Target,
    },
    /// Jumps if a counted loop has no first round, and sets its variable otherwise.
    StartCount {
        counter: Slot,
        last: Slot,
        step: Slot,
        variable: Slot,
        target: Target,
    },
    /// Jumps if a counted loop has another round, for which it sets the variable.
    Count {
        counter: Slot,
        last: Slot,
        step: Slot,
        variable: Slot,
        target: Target,
    },
    Call {
        to: Slot,
        algorithm: u32,
        arguments: Box<[Slot]>,
    },
    Builtin {
        to: Slot,
        builtin: Box<Builtin>,
        arguments: Box<[Slot]>,
    },
    /// Fails if a function has put nothing into `знач`.
    CheckResult,
    Return,
    Stop,
    /// `утв`, `дано` or `надо` did not hold.
    FailAssertion {
        keyword: &'static str,
    },

    /// With no `file`, these use the console. `Read` with no `kind` skips the rest of a line.
    Read {
        file: Option<Slot>,
        to: Slot,
        kind: Option<Type>,
    },
    /// Reads every item from the console, for a parameter of the main algorithm.
    ReadTable {
        table: Slot,
        kind: Type,
    },
    Write {
        file: Option<Slot>,
        value: Slot,
    },
    Format {
        to: Slot,
        value: Slot,
        width: Slot,
        decimals: Option<Slot>,
    },
    /// Stands before each statement of a traced program.
    Step,
}

impl Instruction {
    pub fn aim_at(&mut self, place: Target) {
        if let Self::Jump { target }
        | Self::JumpIf { target, .. }
        | Self::JumpIfInts { target, .. }
        | Self::JumpIfOthers { target, .. }
        | Self::StartCount { target, .. } = self
        {
            *target = place;
        }
    }
}

#[derive(Debug, Default)]
pub struct Algorithm {
    pub name: String,
    pub start: Target,
    pub frame_size: usize,
    /// Its own variables, for messages and traces.
    pub variables: Vec<(String, Slot)>,
}

#[derive(Debug, Default)]
pub struct Program {
    pub instructions: Vec<Instruction>,
    /// The source line of each instruction.
    pub lines: Vec<u32>,
    /// A module's introduction, the code before its first algorithm, counts as one too.
    pub algorithms: Vec<Algorithm>,
    /// The algorithms to run, one after another.
    pub entries: Vec<usize>,
    /// The entry that calls the main algorithm, by its first instruction.
    pub main_caller: Option<Target>,
    pub stack_bottom: Vec<Value>,
    pub common_variables: Vec<(String, Slot)>,
}
