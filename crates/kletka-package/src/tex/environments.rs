//! What each of TeX's environments becomes.

use kletka_kit::Message;

use super::markdown::{self, CODE_END, CODE_START, KEPT_LINE, one_line, tidy};
use super::scan::VERBATIM_ENVIRONMENTS;
use super::{Converter, Scanner};

/// Wider tables are unreadable, and costly because every row is padded to the longest.
const MAX_COLUMNS: usize = 100;

impl Converter<'_> {
    pub(super) fn environment(&mut self, name: &str, body: &str) -> String {
        let mut scanner = Scanner::new(body);
        let mut skip = |count: usize| {
            while scanner.option().is_some() {}
            scanner.skip_arguments(count);
            scanner.rest
        };
        let text = match name.trim_end_matches('*') {
            "itemize" | "description" | "compactitem" | "shortitems" => self.list(skip(0), false),
            "enumerate" | "compactenum" | "shortnums" => self.list(skip(0), true),
            "tabularx" | "tabulary" => self.table(skip(2)),
            "tabular" | "longtable" => self.table(skip(if name.ends_with('*') { 2 } else { 1 })),
            "center" | "centering" | "flushleft" | "flushright" | "document" | "small"
            | "samepage" => self.convert(body),
            "figure" | "table" => self.convert(skip(0)),
            "minipage" | "subfigure" | "multicols" | "tutorial" => self.convert(skip(1)),
            "wrapfigure" | "wraptable" => self.convert(skip(2)),
            "quote" | "quotation" => {
                format!(
                    "> {}",
                    tidy(&self.convert(body)).replace(['\n', KEPT_LINE], &format!("{KEPT_LINE}> "))
                )
            }
            "equation" | "displaymath" => self.formula(body, true),
            "math" => return self.formula(body, false),
            "align" | "eqnarray" | "gather" | "multline" => {
                self.formula(&format!("\\begin{{aligned}}{body}\\end{{aligned}}"), true)
            }
            "problem" => self.olymp_problem(body),
            "example" | "examplewide" | "examplethree" => "{{remainingsamples}}".to_owned(),
            "comment" => String::new(),
            name if VERBATIM_ENVIRONMENTS.contains(&name) => {
                let text = Scanner::new(body).verbatim().and_then(|index| self.verbatim.get(index));
                markdown::code_block(text.map_or("", String::as_str))
            }
            name => match self.heading(name) {
                Some(heading) => heading + &self.convert(body),
                None => {
                    let command = format!("\\begin{{{name}}}");
                    self.warn(
                        &command,
                        Message::new("package-tex-command").quoting("command", &command),
                    );
                    // A drawing's source is no use as text.
                    if name.ends_with("picture") { String::new() } else { self.convert(body) }
                }
            },
        };
        format!("\n\n{text}\n\n")
    }

    /// `olymp.sty`'s `problem`: takes the title, and skips the file names and the limits, which the
    /// page shows separately.
    fn olymp_problem(&mut self, body: &str) -> String {
        let mut scanner = Scanner::new(body);
        self.set_title(scanner.argument());
        for _ in 0..4 {
            if scanner.rest.trim_start().starts_with('{') {
                scanner.argument();
            }
        }
        self.convert(scanner.rest)
    }

    fn list(&mut self, body: &str, is_numbered: bool) -> String {
        let pieces = Scanner::new(body).split("\\item");
        let before = self.convert(pieces[0]);
        let items = pieces[1..].iter().enumerate().map(|(index, source)| {
            let mut scanner = Scanner::new(source);
            let label =
                scanner.option().map(|label| markdown::emphasised(&self.convert(label), "**"));
            let text = format!(
                "{} {}",
                label.unwrap_or_default(),
                self.convert(scanner.rest).trim_start()
            );
            markdown::item(
                &if is_numbered { format!("{}. ", index + 1) } else { "- ".to_owned() },
                &text,
            )
        });
        format!("{before}\n\n{}", items.collect::<Vec<_>>().join(&KEPT_LINE.to_string()))
    }

    /// A Markdown table must have a header row, so the first row becomes it.
    fn table(&mut self, body: &str) -> String {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for row in Scanner::new(body).split("\\\\") {
            let mut scanner = Scanner::new(row);
            scanner.option();
            let mut cells = Vec::new();
            for source in scanner.split("&").into_iter().take(MAX_COLUMNS) {
                cells.push(cell(&self.convert(source)));
                let span = source
                    .split_once("\\multicolumn")
                    .and_then(|(_, rest)| Scanner::new(rest).argument().parse().ok());
                cells.resize(
                    (cells.len() + span.unwrap_or(1_usize).clamp(1, MAX_COLUMNS) - 1)
                        .min(MAX_COLUMNS),
                    String::new(),
                );
            }
            if cells.len() > 1 || !cells[0].is_empty() {
                rows.push(cells);
            }
        }
        let Some(width) = rows.iter().map(Vec::len).max() else { return String::new() };
        rows[0].resize(width, String::new());
        rows.insert(1, vec!["---".to_owned(); width]);
        let lines: Vec<String> =
            rows.iter().map(|cells| format!("| {} |", cells.join(" | "))).collect();
        lines.join(&KEPT_LINE.to_string())
    }
}

/// In Markdown `|` ends a cell even inside a formula or code, so there it is escaped or replaced.
fn cell(text: &str) -> String {
    let (mut out, mut in_formula, mut in_code, mut is_escaped) =
        (String::new(), false, false, false);
    for letter in one_line(text).chars() {
        match letter {
            '|' if in_code => out += "\\|",
            '|' if in_formula => out += if is_escaped { "Vert{}" } else { "\\vert{}" },
            _ => out.push(letter),
        }
        in_code = (in_code || letter == CODE_START) && letter != CODE_END;
        in_formula ^= letter == '$' && !is_escaped && !in_code;
        is_escaped = letter == '\\' && !is_escaped;
    }
    out
}
