//! What each of TeX's commands becomes.

use kletka_kit::Message;
use kletka_problem::Locale;

use super::markdown::{self, BREAK, emphasised, one_line};
use super::{Converter, Scanner};

/// Commands that only affect the page layout. As in the tables below, spaces separate the names.
const IGNORED: &str = "noindent indent center centering raggedright raggedleft hline toprule midrule \
    bottomrule small footnotesize scriptsize tiny normalsize large Large LARGE huge Huge rm sf sc \
    normalfont rmfamily sffamily scshape upshape mdseries hfill vfill hfil newpage clearpage \
    pagebreak nopagebreak sloppy relax protect ignorespaces maketitle Example Examples \
    displaystyle xspace nobreak allowbreak begingroup endgroup unskip - / @ !";
/// Layout commands that take arguments, with the number of arguments to skip.
const IGNORED_WITH_ARGUMENTS: [(&str, usize); 4] = [
    (
        "vspace hspace label cline cmidrule color pagestyle thispagestyle usepackage documentclass \
      graphicspath selectlanguage phantom rowcolor cellcolor setmainfont end nonumber",
        1,
    ),
    ("setlength addtolength setcounter exmp exmpfile rule", 2),
    ("definecolor", 3),
    ("newenvironment renewenvironment", 3),
];
/// Commands replaced by their last argument, with the number of arguments to skip before it.
const WRAPPERS: [(&str, usize); 3] = [
    (
        "text textrm textsf textsc textup textmd textnormal mbox hbox fbox makebox framebox centerline \
      underline uline sout MakeUppercase numprint num mathrm",
        0,
    ),
    ("textcolor colorbox parbox raisebox scalebox", 1),
    ("multicolumn multirow resizebox", 2),
];
const SYMBOLS: [(&str, &str); 22] = [
    ("ldots dots textellipsis", "…"),
    ("textbackslash backslash", "\\"),
    ("textasciitilde", "~"),
    ("textasciicircum", "^"),
    ("textunderscore", "_"),
    ("textbar", "|"),
    ("textless", "<"),
    ("textgreater", ">"),
    ("textquotedbl dq", "\""),
    ("textquotesingle", "'"),
    ("textemdash", "—"),
    ("textendash", "–"),
    ("guillemotleft flqq", "«"),
    ("guillemotright frqq", "»"),
    ("No textnumero", "№"),
    ("S", "§"),
    ("copyright textcopyright", "©"),
    ("texttrademark", "™"),
    ("textdegree", "°"),
    ("LaTeX", "LaTeX"),
    ("TeX", "TeX"),
    ("quad qquad enspace space ; :", " "),
];
const LETTERS: [(&str, &str); 9] = [
    (",", "\u{202f}"),
    ("thinspace", "\u{202f}"),
    ("aa", "å"),
    ("AA", "Å"),
    ("o", "ø"),
    ("O", "Ø"),
    ("ss", "ß"),
    ("ae", "æ"),
    ("i", "i"),
];
const ACCENTS: [(&str, char); 7] = [
    ("'", '\u{301}'),
    ("`", '\u{300}'),
    ("\"", '\u{308}'),
    ("^", '\u{302}'),
    ("~", '\u{303}'),
    ("c", '\u{327}'),
    ("v", '\u{30c}'),
];
/// The commands of `olymp.sty` and the environments of Kattis, in Russian and English.
const HEADINGS: [(&str, &str, &str); 7] = [
    ("InputFile Input", "Входные данные", "Input"),
    ("OutputFile Output", "Выходные данные", "Output"),
    ("Interaction", "Протокол взаимодействия", "Interaction"),
    ("Scoring Subtasks", "Система оценки", "Scoring"),
    ("Note Notes", "Примечание", "Note"),
    ("Explanation Explanations", "Пояснение", "Explanation"),
    ("Constraints", "Ограничения", "Constraints"),
];

fn is_listed(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name && !name.is_empty())
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(names, _)| is_listed(names, name)).map(|&(_, value)| value)
}

impl Converter<'_> {
    pub(super) fn command(&mut self, name: &str, scanner: &mut Scanner, out: &mut String) {
        if let Some(body) = self.expansion(name, scanner) {
            *out += &self.convert(&body);
            return;
        }
        if name == "\\" || name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            scanner.eat("*");
        }
        if let Some(text) = self.markup(name, scanner).or_else(|| self.heading(name)) {
            *out += &text;
        } else if let Some(symbol) = look_up(&SYMBOLS, name).or_else(|| look_up(&LETTERS, name)) {
            self.push(symbol, out);
        } else if let Some(accent) = look_up(&ACCENTS, name) {
            match scanner.argument() {
                "" => self.push(name, out),
                letter => *out += &format!("{}{accent}", self.convert(letter)),
            }
        } else if let Some(count) = look_up(&IGNORED_WITH_ARGUMENTS, name) {
            scanner.option();
            scanner.skip_arguments(count);
        } else if let Some(count) = look_up(&WRAPPERS, name) {
            while scanner.option().is_some() {}
            scanner.skip_arguments(count);
            *out += &self.convert(scanner.argument());
        } else if is_listed(IGNORED, name) {
        } else if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            // An unknown command is dropped with a warning. Its arguments stay as ordinary text.
            let command = format!("\\{name}");
            self.warn(&command, Message::new("package-tex-command").quoting("command", &command));
        } else {
            self.push(if name.trim().is_empty() { " " } else { name }, out);
        }
    }

    pub(super) fn heading(&self, name: &str) -> Option<String> {
        let (_, ru, en) = HEADINGS.iter().find(|(names, ..)| is_listed(names, name))?;
        Some(format!("\n\n## {}\n\n", if self.context.locale == Locale::Ru { ru } else { en }))
    }

    fn markup(&mut self, name: &str, scanner: &mut Scanner) -> Option<String> {
        let applies_to_rest = !name.starts_with("text") && !["emph", "t"].contains(&name);
        let mut styled = || {
            if applies_to_rest {
                std::mem::take(&mut scanner.rest).trim_start()
            } else {
                scanner.argument()
            }
        };
        Some(match name {
            "textbf" | "bf" | "bfseries" => emphasised(&self.convert(styled()), "**"),
            "textit" | "textsl" | "emph" | "it" | "em" | "sl" | "itshape" => {
                emphasised(&self.convert(styled()), "*")
            }
            "texttt" | "t" | "tt" | "ttfamily" => self.as_code(styled()),
            "section" | "subsection" | "subsubsection" | "paragraph" => {
                let marks = if name == "section" { "##" } else { "###" };
                format!("\n\n{marks} {}\n\n", self.line(scanner))
            }
            "par" | "medskip" | "bigskip" | "smallskip" | "item" => "\n\n".to_owned(),
            "\\" | "newline" | "linebreak" => {
                scanner.option();
                BREAK.to_string()
            }
            "begin" => {
                let name = scanner.argument();
                self.environment(name, scanner.environment(name))
            }
            "problemname" => {
                self.set_title(scanner.argument());
                String::new()
            }
            "nextsample" | "remainingsamples" => format!("\n\n{{{{{name}}}}}\n\n"),
            "caption" => format!("\n\n{}\n\n", emphasised(&self.line(scanner), "*")),
            "footnote" => {
                let note = self.line(scanner);
                self.footnotes.push(note);
                format!("[^{}]", self.footnotes.len())
            }
            "includegraphics" => {
                scanner.option();
                self.picture(scanner.argument())
            }
            "illustration" => {
                scanner.argument();
                let picture = self.picture(scanner.argument());
                format!("\n\n{picture}\n\n{}\n\n", emphasised(&self.line(scanner), "*"))
            }
            "epigraph" => format!("\n\n> {} — {}\n\n", self.line(scanner), self.line(scanner)),
            "url" | "href" => self.link(name == "href", scanner),
            "textsuperscript" => {
                self.formula(&format!("^{{\\text{{{}}}}}", scanner.argument()), false)
            }
            "textsubscript" => {
                self.formula(&format!("_{{\\text{{{}}}}}", scanner.argument()), false)
            }
            "ensuremath" => self.formula(scanner.argument(), false),
            "def" | "gdef" | "newcommand" | "renewcommand" | "providecommand" => {
                self.define(name.ends_with("def"), scanner);
                String::new()
            }
            _ => return None,
        })
    }

    fn line(&mut self, scanner: &mut Scanner) -> String {
        scanner.option();
        one_line(&self.convert(scanner.argument()))
    }

    /// A title is plain text.
    pub(super) fn set_title(&mut self, source: &str) {
        let title = markdown::finish(&one_line(&self.convert(source)));
        let mut letters = title.trim().chars();
        let mut plain = String::new();
        while let Some(letter) = letters.next() {
            match letter {
                '\\' => plain.extend(letters.next()),
                '*' | '`' | '$' => {}
                _ => plain.push(letter),
            }
        }
        self.result.title = Some(plain).filter(|title| !title.is_empty());
    }

    fn define(&mut self, is_def: bool, scanner: &mut Scanner) {
        let name = scanner.argument().trim().trim_start_matches('\\');
        let count = if is_def {
            let (parameters, rest) =
                scanner.rest.split_at(scanner.rest.find('{').unwrap_or(scanner.rest.len()));
            scanner.rest = rest;
            parameters.matches('#').count()
        } else {
            scanner.option().and_then(|count| count.trim().parse().ok()).unwrap_or(0)
        };
        scanner.option();
        self.macros.insert(name.to_owned(), (count.min(9), scanner.argument().to_owned()));
    }

    /// Matches a picture's name ignoring the extension, as TeX does, and the case, as Windows does.
    fn picture(&mut self, written: &str) -> String {
        let name = written.trim().trim_start_matches("./").replace(['"', '{', '}'], "");
        let base = |name: &str| name.rsplit_once('.').map_or(name, |(base, _)| base).to_lowercase();
        let is_pdf = |name: &str| name.to_lowercase().ends_with(".pdf");
        let pictures = self.context.pictures.iter();
        let alike =
            pictures.filter(|known| [name.to_lowercase(), base(&name)].contains(&base(known)));
        let found = alike.min_by_key(|known| (is_pdf(known), **known != name));
        match found.filter(|name| !name.contains(['<', '>', '\\'])) {
            Some(name) if is_pdf(name) => {
                self.warn(written, Message::new("package-tex-pdf").quoting("file", name));
                self.result.pdf_figures.push((*name).to_owned());
                let word =
                    if self.context.locale == Locale::Ru { "Рисунок" } else { "Figure" };
                format!("({word}: {})", markdown::code(name))
            }
            Some(name) => format!("![](<{name}>)"),
            None => {
                self.warn(written, Message::new("package-tex-picture").quoting("file", &name));
                // Keep the broken link, so that the problem cannot be published without
                // the picture.
                format!("![](<{}>)", name.replace(['<', '>', '\\', '\n'], ""))
            }
        }
    }

    fn link(&mut self, has_text: bool, scanner: &mut Scanner) -> String {
        let index = Scanner::new(scanner.argument()).verbatim();
        let address = index.and_then(|index| self.verbatim.get(index)).cloned().unwrap_or_default();
        let address = address.replace(['\\', '<', '>', '\n'], "");
        let text = if has_text { self.line(scanner) } else { markdown::escape(&address) };
        format!("[{}](<{address}>)", text.trim_end())
    }
}
