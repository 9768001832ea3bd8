//! Turns expressions into instructions, and hands out the slots of a frame.

use super::tree::{Callee, Expression, Node};
use crate::builtin::{Builtin, Maths, Strings};
use crate::code::{Arithmetic, Indices, Instruction, Program, Slot, Target};
use crate::value::{Type, Value};

/// Jumps whose target is not known yet.
pub type Jumps = Vec<usize>;

#[derive(Default)]
pub struct Emitter {
    pub program: Program,
    /// The line that new instructions belong to.
    pub line: u32,
    pub frame_size: usize,
    /// Slots for intermediate values: those of the current statement, and those to be reused.
    busy_temporaries: Vec<Slot>,
    free_temporaries: Vec<Slot>,
}

impl Emitter {
    pub fn start_frame(&mut self) {
        self.frame_size = 1;
        self.busy_temporaries.clear();
        self.free_temporaries.clear();
    }

    pub fn end_statement(&mut self) {
        self.free_temporaries.append(&mut self.busy_temporaries);
    }

    pub fn new_local(&mut self) -> Slot {
        self.frame_size += 1;
        Slot::local(self.frame_size - 1)
    }

    pub fn new_global(&mut self, value: Value) -> Slot {
        self.program.stack_bottom.push(value);
        Slot::global(self.program.stack_bottom.len() - 1)
    }

    /// A slot that is good until the end of the statement.
    pub fn temporary(&mut self) -> Slot {
        let slot = self.free_temporaries.pop().unwrap_or_else(|| self.new_local());
        self.busy_temporaries.push(slot);
        slot
    }

    pub fn here(&self) -> Target {
        self.program.instructions.len() as Target
    }

    /// Returns the instruction's number.
    pub fn emit(&mut self, instruction: Instruction) -> usize {
        self.program.instructions.push(instruction);
        self.program.lines.push(self.line);
        self.program.instructions.len() - 1
    }

    pub fn jump(&mut self) -> usize {
        self.emit(Instruction::Jump { target: 0 })
    }

    /// Makes the jumps lead to the next instruction.
    pub fn patch_jumps_to_here(&mut self, jumps: Jumps) {
        let here = self.here();
        for jump in jumps {
            self.program.instructions[jump].aim_at(here);
        }
    }

    /// A slot with the expression's value. A plain variable gives its own slot, with no copying.
    pub fn value(&mut self, expression: &Expression) -> Slot {
        match &expression.node {
            Node::Constant(value) => self.new_global(value.clone()),
            Node::Variable(variable) if !variable.is_link => variable.slot,
            _ => self.copy(expression),
        }
    }

    fn copy(&mut self, expression: &Expression) -> Slot {
        let to = self.temporary();
        self.compute(expression, to);
        to
    }

    /// Evaluates from left to right. A variable is copied if a later operand could change it.
    pub fn values(&mut self, operands: &[Expression]) -> Vec<Slot> {
        let last_effect = operands.iter().rposition(|operand| operand.has_effects).unwrap_or(0);
        let slot = |(index, operand)| {
            if index < last_effect { self.copy(operand) } else { self.value(operand) }
        };
        operands.iter().enumerate().map(slot).collect()
    }

    fn indices(&mut self, operands: &[Expression]) -> Indices {
        let slots = self.values(operands);
        std::array::from_fn(|axis| slots[axis.min(slots.len() - 1)])
    }

    /// Puts the value into `to`, which is written only after all the operands are read.
    pub fn compute(&mut self, expression: &Expression, to: Slot) {
        let operands = &expression.operands;
        let instruction = match &expression.node {
            Node::Variable(variable) if variable.is_link => {
                Instruction::Load { to, link: variable.slot }
            }
            Node::Constant(_) | Node::Variable(_) => {
                Instruction::Copy { to, from: self.value(expression) }
            }
            Node::Item(table) => {
                Instruction::Item { to, table: table.slot, at: self.indices(operands) }
            }
            Node::Char => {
                let slots = self.values(operands);
                Instruction::Char { to, text: slots[0], index: slots[1] }
            }
            Node::Slice => {
                let slots = self.values(operands);
                Instruction::Slice { to, text: slots[0], first: slots[1], last: slots[2] }
            }
            Node::Link => match &operands[0].node {
                Node::Variable(variable) if variable.is_link => {
                    Instruction::Copy { to, from: variable.slot }
                }
                _ => Instruction::Link { to, variable: self.value(&operands[0]) },
            },
            Node::Convert => Instruction::Convert { to, from: self.value(&operands[0]) },
            Node::Arithmetic(operation) => {
                let slots = self.values(operands);
                arithmetic(*operation, expression.kind, to, slots[0], slots[1])
            }
            Node::Call(callee) => call(*callee, to, self.values(operands)),
            Node::Compare(_) | Node::Not | Node::And | Node::Or => {
                let if_false = self.jump_if(expression, false);
                let [yes, no] = [true, false].map(|truth| self.new_global(Value::Truth(truth)));
                self.emit(Instruction::Copy { to, from: yes });
                let to_end = self.jump();
                self.patch_jumps_to_here(if_false);
                self.emit(Instruction::Copy { to, from: no });
                return self.patch_jumps_to_here(vec![to_end]);
            }
        };
        self.emit(instruction);
    }

    /// Jumps if the condition equals `wanted`. `и` and `или` skip an operand that cannot matter.
    pub fn jump_if(&mut self, condition: &Expression, wanted: bool) -> Jumps {
        let operands = &condition.operands;
        match condition.node {
            Node::Not => self.jump_if(&operands[0], !wanted),
            Node::And | Node::Or => {
                let short_circuit_value = matches!(condition.node, Node::Or);
                let mut short_circuit_jumps = self.jump_if(&operands[0], short_circuit_value);
                let mut jumps = self.jump_if(&operands[1], wanted);
                if short_circuit_value == wanted {
                    jumps.append(&mut short_circuit_jumps);
                }
                self.patch_jumps_to_here(short_circuit_jumps);
                jumps
            }
            Node::Compare(ref comparisons) => {
                let slots = self.values(operands);
                let mut jumps = Jumps::new();
                for (index, comparison) in comparisons.iter().enumerate() {
                    let is_last = index + 1 == comparisons.len();
                    let comparison =
                        if wanted && is_last { *comparison } else { comparison.negated() };
                    let (a, b) = (slots[index], slots[index + 1]);
                    jumps.push(self.emit(match operands[0].kind {
                        Type::Int => Instruction::JumpIfInts { comparison, a, b, target: 0 },
                        _ => Instruction::JumpIfOthers { comparison, a, b, target: 0 },
                    }));
                }
                if wanted {
                    self.patch_jumps_to_here(jumps.drain(..comparisons.len() - 1).collect());
                }
                jumps
            }
            _ => {
                let truth = self.value(condition);
                vec![self.emit(Instruction::JumpIf { truth, is: wanted, target: 0 })]
            }
        }
    }

    pub fn assign(&mut self, place: &Expression, value: &Expression) {
        match &place.node {
            Node::Variable(variable) if !variable.is_link => self.compute(value, variable.slot),
            _ => {
                let from = if place.has_effects { self.copy(value) } else { self.value(value) };
                self.store(place, from);
            }
        }
    }

    /// `place` has passed [`Expression::check_writable`].
    pub fn store(&mut self, place: &Expression, from: Slot) {
        let instruction = match &place.node {
            Node::Variable(variable) if variable.is_link => {
                Instruction::Store { link: variable.slot, from }
            }
            Node::Variable(variable) => Instruction::Copy { to: variable.slot, from },
            Node::Item(table) => {
                Instruction::SetItem { table: table.slot, at: self.indices(&place.operands), from }
            }
            _ => return self.store_in_text(&place.operands[0], &place.operands[1..], from),
        };
        self.emit(instruction);
    }

    fn store_in_text(&mut self, whole: &Expression, indices: &[Expression], from: Slot) {
        let at = self.values(indices);
        let change = |text| match at[..] {
            [first, last] => Instruction::SetSlice { text, first, last, from },
            _ => Instruction::SetChar { text, index: at[0], from },
        };
        let (load, store, text) = match &whole.node {
            Node::Item(table) => {
                let (table, at, text) =
                    (table.slot, self.indices(&whole.operands), self.temporary());
                (
                    Instruction::Item { to: text, table, at },
                    Instruction::SetItem { table, at, from: text },
                    text,
                )
            }
            Node::Variable(variable) if variable.is_link => {
                let (link, text) = (variable.slot, self.temporary());
                (
                    Instruction::Load { to: text, link },
                    Instruction::Store { link, from: text },
                    text,
                )
            }
            _ => {
                let text = self.value(whole);
                self.emit(change(text));
                return;
            }
        };
        for instruction in [load, change(text), store] {
            self.emit(instruction);
        }
    }
}

fn arithmetic(operation: Arithmetic, kind: Type, to: Slot, a: Slot, b: Slot) -> Instruction {
    match (kind, operation) {
        (Type::Text, _) => Instruction::Join { to, a, b },
        (Type::Int, Arithmetic::Add) => Instruction::AddInts { to, a, b },
        (Type::Int, Arithmetic::Subtract) => Instruction::SubtractInts { to, a, b },
        (Type::Int, Arithmetic::Multiply) => Instruction::MultiplyInts { to, a, b },
        (Type::Int, _) => Instruction::IntPower { to, a, b },
        _ => Instruction::Reals { operation, to, a, b },
    }
}

pub fn call(callee: Callee, to: Slot, slots: Vec<Slot>) -> Instruction {
    match callee {
        Callee::Own(index) => {
            Instruction::Call { to, algorithm: index as u32, arguments: slots.into() }
        }
        Callee::Builtin(Builtin::Maths(Maths::Div)) => {
            Instruction::Div { to, a: slots[0], b: slots[1] }
        }
        Callee::Builtin(Builtin::Maths(Maths::Mod)) => {
            Instruction::Mod { to, a: slots[0], b: slots[1] }
        }
        Callee::Builtin(Builtin::Strings(Strings::Length)) => {
            Instruction::Length { to, text: slots[0] }
        }
        Callee::Builtin(builtin) => {
            Instruction::Builtin { to, builtin: Box::new(builtin), arguments: slots.into() }
        }
    }
}
