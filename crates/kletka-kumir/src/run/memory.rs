//! A running program's stack of values, and the errors for unset values and bad indices.

use std::rc::Rc;

use crate::code::{Algorithm, Indices, Program, Slot};
use crate::error::{Fault, Outcome, fault};
use crate::value::{MAX_DIMENSIONS, Table, Text, Value};

pub struct Memory<'a> {
    pub program: &'a Program,
    pub stack: Vec<Value>,
    /// Where the current frame starts.
    pub base: usize,
    pub algorithm: &'a Algorithm,
}

/// Most values own nothing, and this check is cheaper than a call of their destructor.
#[inline(always)]
fn put(place: &mut Value, value: Value) {
    if matches!(place, Value::Text(_) | Value::Table(_)) {
        *place = Value::Unset;
    }
    std::mem::forget(std::mem::replace(place, value));
}

impl Memory<'_> {
    #[inline(always)]
    pub fn get(&self, slot: Slot) -> &Value {
        &self.stack[slot.address(self.base)]
    }

    #[inline(always)]
    pub fn place(&mut self, slot: Slot) -> &mut Value {
        &mut self.stack[slot.address(self.base)]
    }

    #[inline(always)]
    pub fn set(&mut self, slot: Slot, value: Value) {
        put(self.place(slot), value);
    }

    /// Takes stack addresses. Of a number, only its own bytes are read: reading a whole `Value`
    /// just after a part of it was written stalls the processor.
    #[inline(always)]
    pub fn copy(&mut self, from: usize, to: usize) {
        match self.stack[from] {
            Value::Int(number) => put(&mut self.stack[to], Value::Int(number)),
            Value::Real(number) => put(&mut self.stack[to], Value::Real(number)),
            ref other => self.stack[to] = other.clone(),
        }
    }

    #[inline(always)]
    pub fn set_int(&mut self, slot: Slot, number: i32) {
        match self.place(slot) {
            Value::Int(old) => *old = number,
            place => put(place, Value::Int(number)),
        }
    }

    /// Fails if the slot has no value, as the typed methods below do.
    #[inline(always)]
    pub fn value(&self, slot: Slot) -> Outcome<&Value> {
        match self.get(slot) {
            Value::Unset => Err(self.unset(slot)),
            value => Ok(value),
        }
    }

    #[inline(always)]
    pub fn int(&self, slot: Slot) -> Outcome<i32> {
        if let Value::Int(number) = *self.get(slot) { Ok(number) } else { Err(self.unset(slot)) }
    }

    #[inline(always)]
    pub fn real(&self, slot: Slot) -> Outcome<f64> {
        if let Value::Real(number) = *self.get(slot) { Ok(number) } else { Err(self.unset(slot)) }
    }

    #[inline(always)]
    pub fn text(&self, slot: Slot) -> Outcome<&Text> {
        if let Value::Text(text) = self.get(slot) { Ok(text) } else { Err(self.unset(slot)) }
    }

    /// Copies the text first if it is shared.
    pub fn text_to_change(&mut self, slot: Slot) -> Outcome<&mut Vec<char>> {
        self.text(slot)?;
        let Value::Text(text) = self.place(slot) else { unreachable!("it was a text just now") };
        Ok(Rc::make_mut(text))
    }

    #[inline(always)]
    pub fn table(&self, slot: Slot) -> Outcome<&Rc<Table>> {
        if let Value::Table(table) = self.get(slot) { Ok(table) } else { Err(self.unset(slot)) }
    }

    /// The table, and the item's position in it.
    #[inline(always)]
    pub fn item(&self, slot: Slot, at: &Indices) -> Outcome<(&Rc<Table>, usize)> {
        let table = self.table(slot)?;
        let position = if table.axes.len() == 1 {
            table.position(&[self.int(at[0])?])
        } else {
            table.position(&[self.int(at[0])?, self.int(at[1])?, self.int(at[MAX_DIMENSIONS - 1])?])
        };
        position
            .map(|position| (table, position))
            .ok_or_else(|| self.out_of_bounds(slot, table, at))
    }

    /// What a link stands for. Any other value stands for itself.
    pub fn follow(&self, link: &Value) -> Value {
        match link {
            Value::Link(address) => self.stack[*address].clone(),
            value => value.clone(),
        }
    }

    /// Does nothing if the slot holds no link.
    pub fn store(&mut self, link: Slot, value: Value) {
        if let Value::Link(address) = *self.get(link) {
            self.stack[address] = value;
        }
    }

    fn name(&self, slot: Slot) -> Option<&str> {
        let mut variables = self.algorithm.variables.iter().chain(&self.program.common_variables);
        variables.find(|(_, known)| *known == slot).map(|(name, _)| name.as_str())
    }

    #[cold]
    pub fn unset(&self, slot: Slot) -> Fault {
        match self.name(slot) {
            Some(name) => fault!("величине «{name}» ещё не присвоено значение"),
            None => fault!("используется величина, которой ещё не присвоено значение"),
        }
    }

    fn item_name(&self, slot: Slot, table: &Table, at: &Indices) -> String {
        let indices: Vec<_> =
            at[..table.axes.len()].iter().map(|&it| self.get(it).to_string()).collect();
        format!("{}[{}]", self.name(slot).unwrap_or_default(), indices.join(", "))
    }

    #[cold]
    pub fn unset_item(&self, slot: Slot, table: &Table, at: &Indices) -> Fault {
        fault!("элементу {} ещё не присвоено значение", self.item_name(slot, table, at))
    }

    #[cold]
    fn out_of_bounds(&self, slot: Slot, table: &Table, at: &Indices) -> Fault {
        let bounds: Vec<_> =
            table.axes.iter().map(|it| format!("{}:{}", it.first, it.last)).collect();
        fault!(
            "элемента {} нет: границы таблицы — [{}]",
            self.item_name(slot, table, at),
            bounds.join(", ")
        )
    }
}
