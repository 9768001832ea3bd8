//! Reads Pascal's types, and writes the code that tells `support/kletka_trace.pas` their layout.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use crate::instrument::tokens::Tokens;

const WHOLE_TYPES: &str = "integer longint int64 byte word shortint smallint cardinal longword qword \
    dword uint64 int32 uint32 int16 uint16 int8 uint8 sizeint nativeint ptrint";
/// Deeper parts of a type are not shown.
const MAX_DEPTH: usize = 5;
const MAX_DIMENSIONS: usize = 3;
const MAX_FIELDS: usize = 12;
/// The code for one variable would otherwise grow exponentially with records in records.
const MAX_PARTS: usize = 60;
/// A name is repeated many times in that code. The compiler ignores the rest of a longer one.
pub const MAX_NAME_BYTES: usize = 127;
/// The longest string constant that every dialect accepts.
const MAX_CONSTANT_BYTES: usize = 255;

#[derive(Clone)]
pub enum Shape<'a> {
    /// The name of a `kletka_kind`.
    Simple(&'static str),
    /// An integer or an enumeration. Holds the enumeration's names, each followed by a comma.
    Whole(Rc<str>),
    Set(Rc<Self>),
    /// Also an open array.
    Array(Rc<Self>),
    DynamicArray(Rc<Self>),
    Record(Rc<[(&'a str, Self)]>),
}

const OPAQUE: Shape = Shape::Simple("kletka_opaque");

/// The declared types, by their names in lower case.
#[derive(Default)]
pub struct Types<'a>(HashMap<String, Vec<Shape<'a>>>);

impl<'a> Types<'a> {
    pub fn declare(&mut self, name: &str, shape: Shape<'a>) {
        self.0.entry(name.to_lowercase()).or_default().push(shape);
    }

    /// Brings back the type that the name hid, if any.
    pub fn forget(&mut self, name: &str) {
        self.0.entry(name.to_lowercase()).or_default().pop();
    }

    /// The shape of the type that fills `range`.
    pub fn read(&self, tokens: &Tokens<'a>, range: Range<usize>) -> Shape<'a> {
        self.read_within(tokens, range, MAX_DEPTH)
    }

    fn read_within(&self, tokens: &Tokens<'a>, range: Range<usize>, depth: usize) -> Shape<'a> {
        let at = range.start + usize::from(tokens.is_any(range.start, "packed type"));
        let Some(depth) = depth.checked_sub(1).filter(|_| at < range.end) else { return OPAQUE };
        let item = || {
            let of = tokens.find(at..range.end, "of");
            Rc::new(self.read_within(tokens, of + 1..range.end, depth))
        };
        match tokens.text(at).to_ascii_lowercase().as_str() {
            "array" if tokens.is(at + 1, "[") => {
                let (mut shape, indices) = (Shape::Array(item()), tokens.inside(at + 1));
                let mut comma = tokens.find(indices.clone(), ",");
                for _ in 0..MAX_DIMENSIONS {
                    if comma < indices.end {
                        shape = Shape::Array(Rc::new(shape));
                        comma = tokens.find(comma + 1..indices.end, ",");
                    }
                }
                shape
            }
            "array" => Shape::DynamicArray(item()),
            "set" => Shape::Set(item()),
            "record" => self.record(tokens, at + 1..range.end - 1, depth),
            "^" => Shape::Simple("kletka_pointer"),
            "string" if tokens.is(at + 1, "[") => Shape::Simple("kletka_short_string"),
            "(" if tokens.skip(at) == range.end => enumeration(tokens, tokens.inside(at)),
            name if at + 1 == range.end => {
                let declared = self.0.get(name).and_then(|shapes| shapes.last());
                declared.cloned().unwrap_or_else(|| standard(tokens, at))
            }
            "bitpacked" | "class" | "object" | "file" | "procedure" | "function" => OPAQUE,
            _ if tokens.find(at..range.end, "..") == range.end => OPAQUE,
            first if first.starts_with(['\'', '#']) => Shape::Simple("kletka_char"),
            _ => Shape::Whole("".into()),
        }
    }

    /// Stops at a variant part, or at a method.
    fn record(&self, tokens: &Tokens<'a>, range: Range<usize>, depth: usize) -> Shape<'a> {
        let (mut fields, mut at) = (Vec::new(), range.start);
        while at < range.end && tokens.is_any(at + 1, ": ,") && fields.len() < MAX_FIELDS {
            let colon = tokens.find(at..range.end, ":");
            let end = end_of_type(tokens, colon + 1).min(range.end);
            let shape = self.read_within(tokens, colon + 1..end, depth);
            fields.extend((at..colon).step_by(2).map(|name| (tokens.text(name), shape.clone())));
            at = end + 1;
        }
        fields.retain(|(name, _)| name.len() <= MAX_NAME_BYTES);
        fields.truncate(MAX_FIELDS);
        if fields.is_empty() { OPAQUE } else { Shape::Record(fields.into()) }
    }
}

/// The index of the `;`, `=` or other token that follows the type which begins at `start`.
pub fn end_of_type(tokens: &Tokens, start: usize) -> usize {
    let (mut at, mut open_bodies) = (start, 0_usize);
    while at < tokens.len() {
        let is_class_body = at == start
            && tokens.is_any(at, "class interface")
            && !tokens.is(at + 1, "of")
            && !tokens.is(if tokens.is(at + 1, "(") { tokens.skip(at + 1) } else { at + 1 }, ";");
        let is_object_body = tokens.is(at, "object") && !tokens.is(at - 1, "of");
        if tokens.is(at, "record") || is_class_body || is_object_body {
            open_bodies += 1;
        } else if open_bodies == 0 && tokens.is_any(at, "; = ) end absolute") {
            break;
        } else if tokens.is(at, "end") {
            open_bodies -= 1;
        }
        at = tokens.skip(at);
    }
    at
}

fn standard<'a>(tokens: &Tokens, at: usize) -> Shape<'a> {
    let kinds = [
        ("real double single extended", "kletka_real"),
        ("boolean", "kletka_boolean"),
        ("char ansichar", "kletka_char"),
        ("string ansistring utf8string shortstring", "kletka_string"),
        ("text textfile", "kletka_text"),
    ];
    match kinds.iter().find(|(names, _)| tokens.is_any(at, names)) {
        Some((_, kind)) => Shape::Simple(kind),
        None if tokens.is_any(at, WHOLE_TYPES) => Shape::Whole("".into()),
        None => OPAQUE,
    }
}

fn enumeration<'a>(tokens: &Tokens, range: Range<usize>) -> Shape<'a> {
    let names: String = range.clone().map(|at| tokens.text(at)).chain([","]).collect();
    let is_plain = tokens.find(range.clone(), "= :=") == range.end;
    Shape::Whole(if is_plain && names.len() <= MAX_CONSTANT_BYTES { &names } else { "" }.into())
}

impl Shape<'_> {
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Simple("kletka_opaque"))
    }

    /// An expression for the `kletka_shape` of the variable `name`.
    pub fn code(&self, name: &str) -> String {
        self.code_of(name, 0, 0, &mut { MAX_PARTS })
    }

    /// `path` leads to a value of this shape through `arrays` arrays, of which `dynamic` are
    /// dynamic. The standard routines are qualified, since `low` and `high` are popular names.
    fn code_of(&self, path: &str, arrays: usize, dynamic: usize, parts_left: &mut usize) -> String {
        let size = format!("system.sizeof({path})");
        let lowest = format!("system.ord(system.low({path}))");
        let first = format!("{path}[system.low({path})]");
        *parts_left = parts_left.saturating_sub(1);
        match self {
            Self::Simple(kind) => format!("kletka_simple({kind}, {size})"),
            Self::Whole(names) => format!("kletka_whole({size}, {lowest}, '{names}')"),
            Self::Set(item) => {
                let item = match &**item {
                    Self::Whole(names) => format!("kletka_whole(4, 0, '{names}')"),
                    Self::Simple(kind) => format!("kletka_simple({kind}, 1)"),
                    _ => "kletka_simple(kletka_opaque, 0)".to_owned(),
                };
                format!("kletka_set({size}, {lowest}, {item})")
            }
            Self::Array(item) if arrays < MAX_DIMENSIONS => {
                let item = item.code_of(&first, arrays + 1, dynamic, parts_left);
                let highest = format!("system.ord(system.high({path}))");
                format!("kletka_array({lowest}, {highest}, system.sizeof({first}), {item})")
            }
            Self::DynamicArray(item) if arrays < MAX_DIMENSIONS => {
                let item = item.code_of(&first, arrays + 1, dynamic + 1, parts_left);
                format!("kletka_dynamic_array(system.sizeof({first}), {item})")
            }
            // A field's address is computed, which must not follow a pointer that is still nil.
            Self::Record(fields) if dynamic < 2 && *parts_left > 0 => {
                fields.iter().rfold("kletka_none".to_owned(), |next, (name, shape)| {
                    let part = format!("{path}.{name}");
                    let shape = shape.code_of(&part, arrays, dynamic, parts_left);
                    format!("kletka_field('{name}', {path}, {part}, {shape}, {next})")
                })
            }
            _ => "kletka_simple(kletka_opaque, 0)".to_owned(),
        }
    }
}
