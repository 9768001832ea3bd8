//! TeX formulas, as MathML and as a line of text. One that cannot be read is shown as it was typed.

use std::sync::LazyLock;
use std::thread;

use math_core::{LatexToMathML, MathDisplay};

use super::sanitise;
use crate::escape::{escaped, unescaped};

/// The converter has no recursion limit. It recurses at most once for each command, group,
/// subscript or superscript, so a formula with more than this many runs on a thread with a stack
/// sized to fit.
const SHALLOW_LEVELS: usize = 8;
const MAX_LEVELS: usize = 1000;
const STACK_BYTES_PER_LEVEL: usize = 256 << 10;

/// Each character may become an element in the sanitiser's memory.
const MAX_FORMULA_BYTES: usize = 5000;

/// The characters that have superscript and subscript forms, in the order of the next two lists.
const SCRIPT_CHARS: &str = "0123456789+−";
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉₊₋";
/// Invisible operators, and Unicode variation selectors.
const INVISIBLE: [char; 5] = ['\u{2061}', '\u{2063}', '\u{2062}', '\u{fe00}', '\u{fe01}'];

pub fn html(tex: &str, is_block: bool) -> String {
    let display = if is_block { MathDisplay::Block } else { MathDisplay::Inline };
    let Some(mut mathml) = mathml(tex, display) else {
        return format!("<code>{}</code>", escaped(tex));
    };
    // Styles are dropped, so a cell's alignment moves to an attribute that the stylesheet knows.
    for side in ["left", "right"] {
        let aligned = format!("<mtd columnalign=\"{side}\" style=\"");
        mathml = mathml.replace(&format!("<mtd style=\"text-align: {side}"), &aligned);
    }
    sanitise::formula(&mathml)
}

/// `1 \le N^2` becomes `1 ≤ N²`.
pub fn text(tex: &str) -> String {
    let Some(mathml) = mathml(tex, MathDisplay::Inline) else { return tex.to_owned() };
    let mut open = vec![Element::default()];
    for piece in mathml.split('<').skip(1) {
        let (tag, content) = piece.split_once('>').unwrap_or_default();
        if !tag.starts_with('/') {
            let name = tag.split([' ', '/']).next().unwrap_or_default();
            open.push(Element { name, content, children: Vec::new() });
        }
        if (tag.starts_with('/') || tag.ends_with('/')) && open.len() > 1 {
            let element = open.pop().unwrap_or_default();
            let last = open.len() - 1;
            open[last].children.push((element.name == "mo", element.text()));
        }
    }
    let text = open.swap_remove(0).text();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn mathml(tex: &str, display: MathDisplay) -> Option<String> {
    static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(LatexToMathML::default);
    if tex.len() > MAX_FORMULA_BYTES {
        return None;
    }
    let convert = || Some(CONVERTER.convert_with_local_state(tex, display).ok()?.mathml);
    match tex.matches(['\\', '{', '^', '_']).count() {
        0..=SHALLOW_LEVELS => convert(),
        levels @ ..=MAX_LEVELS => thread::scope(|scope| {
            let with_large_stack =
                thread::Builder::new().stack_size(levels * STACK_BYTES_PER_LEVEL);
            with_large_stack.spawn_scoped(scope, convert).ok()?.join().ok()?
        }),
        _ => None,
    }
}

#[derive(Default)]
struct Element<'a> {
    name: &'a str,
    content: &'a str,
    /// For each child: whether it is an operator, and its text.
    children: Vec<(bool, String)>,
}

impl Element<'_> {
    fn text(&self) -> String {
        let child = |index: usize| self.children.get(index).map_or("", |child| child.1.trim());
        let (lowered, raised) =
            (|i| script('_', child(i), SUBSCRIPTS), |i| script('^', child(i), SUPERSCRIPTS));
        match self.name {
            "msub" | "munder" => format!("{}{}", child(0), lowered(1)),
            "msup" | "mover" => format!("{}{}", child(0), raised(1)),
            "msubsup" | "munderover" => format!("{}{}{} ", child(0), lowered(1), raised(2)),
            "mfrac" => format!("{}/{}", bracketed(child(0)), bracketed(child(1))),
            "msqrt" => format!("√{}", bracketed(&self.row())),
            "mroot" => format!("{}√{}", script('^', child(1), SUPERSCRIPTS), bracketed(child(0))),
            "mspace" => " ".to_owned(),
            "mtd" => self.row() + " ",
            "mtr" => format!("{}; ", self.row().trim()),
            "mtable" => self.row().trim_end_matches("; ").to_owned(),
            // A name such as `log` stands apart from its argument.
            "mo" if self.content.chars().all(char::is_alphabetic) => format!(" {} ", self.content),
            _ if self.children.is_empty() => unescaped(self.content).replace(INVISIBLE, ""),
            _ => self.row(),
        }
    }

    fn row(&self) -> String {
        let mut row = String::new();
        let mut follows_operand = false;
        for (is_operator, text) in &self.children {
            let needs_spaces = *is_operator && !"()[]{}|⌊⌋⌈⌉!/.…′".contains(text.as_str());
            row += &match text.as_str() {
                "," | ";" => format!("{text} "),
                "−" | "+" | "±" if !follows_operand => text.clone(),
                _ if needs_spaces => format!(" {text} "),
                _ => text.clone(),
            };
            follows_operand = !needs_spaces && !"([{".contains(text.as_str());
        }
        row
    }
}

fn script(sign: char, text: &str, digits: &str) -> String {
    let text = text.replace(' ', "");
    let small = |c| digits.chars().nth(SCRIPT_CHARS.chars().position(|known| known == c)?);
    match text.chars().map(small).collect() {
        Some(small) => small,
        None if text == "∘" => "°".to_owned(),
        None if text == "′" => text,
        None => format!("{sign}{}", bracketed(&text)),
    }
}

fn bracketed(text: &str) -> String {
    if text.chars().all(char::is_alphanumeric) { text.to_owned() } else { format!("({text})") }
}
