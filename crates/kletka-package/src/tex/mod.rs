//! The TeX of statements, turned into our Markdown, so that one sanitising renderer shows all.
//!
//! This is no TeX engine: it knows what problem authors write. Formulas pass through as they are.

mod commands;
mod environments;
mod markdown;
mod olymp;
mod scan;

use std::collections::{BTreeMap, HashMap};

use kletka_kit::Message;
use kletka_problem::Locale;

pub use markdown::escape;
use markdown::{CODE_END, CODE_START};
pub use olymp::Olymp;
use scan::Scanner;

const MAX_DEPTH: usize = 48;
const MAX_WARNINGS: usize = 100;
/// The limit on the total text processed, including macro expansions.
const MAX_WORK_BYTES: usize = 8 << 20;

pub struct Context<'a> {
    /// The language of the headings that commands such as `\InputFile` produce.
    pub locale: Locale,
    pub pictures: &'a [&'a str],
    pub constants: &'a BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Converted {
    pub markdown: String,
    pub title: Option<String>,
    /// Figures in PDF, which a page cannot show inline. The text gives their file names instead.
    pub pdf_figures: Vec<String>,
    /// Each with its line in the TeX source, if that is known.
    pub warnings: Vec<(Option<u32>, Message)>,
}

struct Converter<'a> {
    context: &'a Context<'a>,
    source: &'a str,
    /// The contents of verbatim commands. Markers in the text refer to them by index.
    verbatim: Vec<String>,
    /// The author's macros by name: the number of arguments, and the body.
    macros: HashMap<String, (usize, String)>,
    footnotes: Vec<String>,
    result: Converted,
    is_code: bool,
    depth: usize,
    work_bytes: usize,
}

pub fn to_markdown(source: &str, context: &Context) -> Converted {
    let (text, verbatim) = scan::without_comments(source);
    let mut converter = Converter {
        context,
        source,
        verbatim,
        macros: HashMap::new(),
        footnotes: Vec::new(),
        result: Converted::default(),
        is_code: false,
        depth: 0,
        work_bytes: 0,
    };
    let mut text = converter.convert(&text);
    for (index, note) in converter.footnotes.iter().enumerate() {
        text += &format!("\n\n[^{}]: {note}", index + 1);
    }
    Converted { markdown: markdown::finish(&text), ..converter.result }
}

impl Converter<'_> {
    /// Counts `source` as work done. False, with a warning, past the limit on depth or on work.
    fn may_enter(&mut self, source: &str) -> bool {
        self.work_bytes += source.len() + 16;
        let has_room = self.depth < MAX_DEPTH && self.work_bytes < MAX_WORK_BYTES;
        if !has_room {
            self.warn("\0", Message::new("package-tex-too-deep"));
        }
        has_room
    }

    fn convert(&mut self, source: &str) -> String {
        let mut out = String::new();
        if !self.may_enter(source) {
            return out;
        }
        self.depth += 1;
        let mut scanner = Scanner::new(source);
        while !scanner.rest.is_empty() {
            self.step(&mut scanner, &mut out);
        }
        self.depth -= 1;
        out
    }

    fn step(&mut self, scanner: &mut Scanner, out: &mut String) {
        const LIGATURES: [(&str, &str); 10] = [
            ("---", "—"),
            ("\"---", "—"),
            ("--", "–"),
            ("<<", "«"),
            (">>", "»"),
            ("``", "“"),
            ("''", "”"),
            ("\"=", "-"),
            ("`", "‘"),
            ("~", "\u{a0}"),
        ];
        if scanner.rest.starts_with(char::is_whitespace) {
            match scanner.skip_blanks().matches('\n').count() {
                0 | 1 if out.ends_with(['\n', ' ']) => {}
                0 | 1 => self.push(" ", out),
                _ => out.push_str("\n\n"),
            }
        } else if scanner.rest.starts_with('{') {
            *out += &self.convert(scanner.argument());
        } else if let Some((formula, is_display)) = scanner.formula() {
            *out += &self.formula(formula, is_display);
        } else if let Some(name) = scanner.command() {
            self.command(name, scanner, out);
        } else if let Some(index) = scanner.verbatim() {
            *out += &markdown::code(self.verbatim.get(index).map_or("", String::as_str));
        } else if let Some((_, letter)) = LIGATURES.iter().find(|(from, _)| {
            (!self.is_code || ["~", "``", "''"].contains(from)) && scanner.eat(from)
        }) {
            self.push(letter, out);
        } else if !scanner.eat("}") {
            self.push(scanner.letter(), out);
        }
    }

    /// Adds plain text.
    fn push(&self, text: &str, out: &mut String) {
        if self.is_code {
            if out.ends_with(CODE_END) {
                out.pop();
            } else {
                out.push(CODE_START);
            }
            out.push_str(&text.replace('\u{a0}', " "));
            out.push(CODE_END);
        } else {
            markdown::push_escaped(text, out);
        }
    }

    fn as_code(&mut self, source: &str) -> String {
        let was_code = std::mem::replace(&mut self.is_code, true);
        let text = self.convert(source);
        self.is_code = was_code;
        text
    }

    fn formula(&mut self, source: &str, is_display: bool) -> String {
        let formula = self.expanded(source).split_whitespace().collect::<Vec<_>>().join(" ");
        // In Markdown a formula cannot contain `$` or end in a space.
        let formula = formula.replace("\\$", "\\char36{}").replace('$', "");
        let end = if formula.ends_with('\\') && !formula.ends_with("\\\\") { " {}" } else { "" };
        match is_display {
            _ if formula.is_empty() => String::new(),
            true => format!("\n\n$${formula}{end}$$\n\n"),
            false => format!("${formula}{end}$"),
        }
    }

    /// A formula with the author's macros and constants put in.
    fn expanded(&mut self, source: &str) -> String {
        let mut out = String::new();
        if !self.may_enter(source) {
            return out;
        }
        self.depth += 1;
        let mut scanner = Scanner::new(source);
        while !scanner.rest.is_empty() {
            match scanner.command() {
                None => out += scanner.letter(),
                Some("label") => scanner.skip_arguments(1),
                Some("mbox" | "hbox") => out += "\\text",
                Some(name) => match self.expansion(name, &mut scanner) {
                    Some(body) => out += &format!("{{{}}}", self.expanded(&body)),
                    None => out.extend(["\\", name]),
                },
            }
        }
        self.depth -= 1;
        out
    }

    /// What `\constant` or an author's macro expands to. `None` for any other command.
    fn expansion(&mut self, name: &str, scanner: &mut Scanner) -> Option<String> {
        if name == "constant" {
            let key = scanner.argument();
            let value = self.context.constants.get(key).cloned();
            if value.is_none() {
                self.warn(key, Message::new("package-unknown-key").quoting("key", key));
            }
            return Some(value.unwrap_or_default());
        }
        let (count, body) = self.macros.get(name)?;
        let arguments: Vec<&str> = (0..*count).map(|_| scanner.argument()).collect();
        let mut pieces = body.split('#');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        self.work_bytes += body.len();
        for piece in pieces {
            let number = piece.chars().next().and_then(|digit| digit.to_digit(10));
            match number.and_then(|number| arguments.get((number as usize).checked_sub(1)?)) {
                _ if text.len() + self.work_bytes > MAX_WORK_BYTES => break,
                Some(argument) => text.extend([argument, &piece[1..]]),
                None => text.extend(["#", piece]),
            }
        }
        Some(text)
    }

    /// Warns once, at the first line that has `mark`.
    fn warn(&mut self, mark: &str, warning: Message) {
        let warnings = &mut self.result.warnings;
        if warnings.len() < MAX_WARNINGS && warnings.iter().all(|(_, known)| *known != warning) {
            let line = self.source.lines().position(|line| line.contains(mark));
            warnings.push((line.map(|index| index as u32 + 1), warning));
        }
    }
}
