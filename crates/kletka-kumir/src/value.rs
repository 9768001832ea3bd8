//! Kumir's types and run-time values, including its tables (arrays).

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use crate::error::{Outcome, fail};
use crate::number;

/// A table with more items is refused: it would fit no memory limit.
const MAX_ITEMS: usize = 1 << 30;
pub const MAX_DIMENSIONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Real,
    Truth,
    Char,
    Text,
    File,
}

impl Type {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Int | Self::Real)
    }

    pub fn is_textual(self) -> bool {
        matches!(self, Self::Char | Self::Text)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Int => "цел",
            Self::Real => "вещ",
            Self::Truth => "лог",
            Self::Char => "сим",
            Self::Text => "лит",
            Self::File => "файл",
        })
    }
}

/// How an argument is passed: `арг`, `рез` or `аргрез`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    In,
    Out,
    InOut,
}

/// Shared until it is changed.
pub type Text = Rc<Vec<char>>;

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Unset,
    Int(i32),
    /// Always finite.
    Real(f64),
    Truth(bool),
    Char(char),
    /// The number of an open file.
    File(u32),
    /// A `рез` or `аргрез` parameter that stands for the variable at this place of the stack.
    Link(usize),
    Text(Text),
    Table(Rc<Table>),
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(Rc::new(text.chars().collect()))
    }
}

/// As `вывод` prints it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(number) => number.fmt(out),
            Self::Real(number) => out.write_str(&number::real_to_text(*number)),
            Self::Truth(truth) => out.write_str(if *truth { "да" } else { "нет" }),
            Self::Char(letter) => letter.fmt(out),
            Self::Text(text) => out.write_str(&text.iter().collect::<String>()),
            Self::File(_) => out.write_str("файл"),
            Self::Unset | Self::Link(_) | Self::Table(_) => out.write_str("?"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Axis {
    pub first: i32,
    pub last: i32,
    stride: usize,
}

/// An array, as a view of shared items: a parameter may see only a part of its argument's items.
#[derive(Debug)]
pub struct Table {
    kind: Type,
    pub axes: Vec<Axis>,
    start: usize,
    /// Views share the outer pointer. Copies share the inner one until either is changed.
    items: Rc<RefCell<Rc<Items>>>,
}

#[derive(Clone, Debug)]
enum Items {
    /// Each value's bits, inverted so that 0 means "no value". A new table is then zeroed memory,
    /// which costs nothing until it is touched.
    Packed(Vec<u64>),
    Texts(Vec<Option<Text>>),
}

impl Table {
    pub fn new(kind: Type, bounds: &[(i32, i32)]) -> Outcome<Self> {
        let mut axes = vec![Axis::default(); bounds.len()];
        let mut count = 1_usize;
        for (axis, &(first, last)) in axes.iter_mut().zip(bounds).rev() {
            if first > last {
                fail!("у таблицы не может быть границ {first}:{last}: левая больше правой");
            }
            *axis = Axis { first, last, stride: count };
            count = count.saturating_mul((last.abs_diff(first) as usize).saturating_add(1));
        }
        if count > MAX_ITEMS {
            fail!("таблица слишком велика: в ней больше миллиарда элементов");
        }
        let items = match kind {
            Type::Text => Items::Texts(vec![None; count]),
            _ => Items::Packed(vec![0; count]),
        };
        Ok(Self { kind, axes, start: 0, items: Rc::new(RefCell::new(Rc::new(items))) })
    }

    /// What an algorithm sees: the items that are also within its own `bounds`, under the same
    /// indices. As `арг` they are a copy, and as `рез` they lose their values.
    pub fn received(&self, mode: Mode, bounds: &[(i32, i32)]) -> Self {
        let (mut axes, mut start) = (self.axes.clone(), self.start);
        for (axis, &(first, last)) in axes.iter_mut().zip(bounds) {
            let (first, last) = (first.max(axis.first), last.min(axis.last));
            if first <= last {
                start += first.abs_diff(axis.first) as usize * axis.stride;
            }
            (axis.first, axis.last) = (first, last);
        }
        let items = match mode {
            Mode::In => Rc::new(RefCell::clone(&self.items)),
            Mode::Out | Mode::InOut => self.items.clone(),
        };
        let table = Self { kind: self.kind, axes, start, items };
        if mode == Mode::Out {
            table.positions().for_each(|position| table.set(position, &Value::Unset));
        }
        table
    }

    /// The place of an item, or `None` if an index is out of bounds.
    #[inline]
    pub fn position(&self, indices: &[i32]) -> Option<usize> {
        let mut position = self.start;
        for (axis, &index) in self.axes.iter().zip(indices) {
            if index < axis.first || index > axis.last {
                return None;
            }
            position += index.abs_diff(axis.first) as usize * axis.stride;
        }
        Some(position)
    }

    #[inline]
    pub fn get(&self, position: usize) -> Value {
        let bits = match &**self.items.borrow() {
            Items::Texts(texts) => {
                return texts[position].clone().map_or(Value::Unset, Value::Text);
            }
            Items::Packed(packed) if packed[position] == 0 => return Value::Unset,
            Items::Packed(packed) => !packed[position],
        };
        match self.kind {
            Type::Real => Value::Real(f64::from_bits(bits)),
            Type::Truth => Value::Truth(bits != 0),
            Type::Char => Value::Char(char::from_u32(bits as u32).unwrap_or_default()),
            Type::File => Value::File(bits as u32),
            Type::Int | Type::Text => Value::Int(bits as i32),
        }
    }

    #[inline]
    pub fn set(&self, position: usize, value: &Value) {
        match (Rc::make_mut(&mut self.items.borrow_mut()), value) {
            (Items::Texts(texts), Value::Text(text)) => texts[position] = Some(text.clone()),
            (Items::Texts(texts), _) => texts[position] = None,
            (Items::Packed(packed), _) => {
                packed[position] = match *value {
                    Value::Int(number) => !u64::from(number.cast_unsigned()),
                    Value::Real(number) => !number.to_bits(),
                    Value::Truth(truth) => !u64::from(truth),
                    Value::Char(letter) => !u64::from(letter),
                    Value::File(number) => !u64::from(number),
                    _ => 0,
                }
            }
        }
    }

    /// The places of all items, the last index changing fastest.
    pub fn positions(&self) -> impl Iterator<Item = usize> {
        let length =
            |axis: &Axis| (i64::from(axis.last) - i64::from(axis.first) + 1).max(0) as usize;
        (0..self.axes.iter().map(length).product()).map(move |mut number: usize| {
            let mut position = self.start;
            for axis in self.axes.iter().rev() {
                position += number % length(axis) * axis.stride;
                number /= length(axis);
            }
            position
        })
    }
}
