//! Splits TeX into commands, arguments and formulas. Anything unclosed extends to the
//! end of the text.

/// Markers around the index of a piece of verbatim text.
const VERBATIM_START: char = '\u{3}';
const VERBATIM_END: char = '\u{4}';

pub const VERBATIM_ENVIRONMENTS: [&str; 4] = ["verbatim", "Verbatim", "lstlisting", "minted"];

pub struct Scanner<'a> {
    pub rest: &'a str,
}

/// Drops comments, and moves verbatim text (where `%` and braces are literal) into a separate list.
pub fn without_comments(source: &str) -> (String, Vec<String>) {
    let source = source.replace(|c: char| c.is_control() && !c.is_whitespace(), "");
    let mut scanner = Scanner::new(&source);
    let (mut text, mut verbatim) = (String::new(), Vec::new());
    let mut keep = |piece: &str| {
        verbatim.push(piece.to_owned());
        format!("{VERBATIM_START}{}{VERBATIM_END}", verbatim.len() - 1)
    };
    while !scanner.rest.is_empty() {
        if scanner.eat("%") {
            scanner.until("\n");
            // A blank line after a comment still ends the paragraph.
            scanner.rest = scanner.rest.trim_start_matches([' ', '\t']);
            if scanner.rest.starts_with('\n') {
                text.push('\n');
            }
            continue;
        }
        match scanner.command() {
            None => text += scanner.letter(),
            Some("verb" | "lstinline") => {
                scanner.eat("*");
                let fence = scanner.letter();
                text += &keep(scanner.until(if fence == "{" { "}" } else { fence }));
            }
            Some(name @ ("url" | "href")) => {
                text += &format!("\\{name}{{{}}}", keep(scanner.argument()))
            }
            Some("begin") => {
                let name = scanner.argument();
                text += &format!("\\begin{{{name}}}");
                if VERBATIM_ENVIRONMENTS.contains(&name) {
                    if name != "verbatim" && scanner.rest.starts_with(['[', '{']) {
                        scanner.until("\n");
                    }
                    let end = format!("\\end{{{name}}}");
                    text += &(keep(scanner.until(&end)) + &end);
                }
            }
            Some(name) => text.extend(["\\", name]),
        }
    }
    (text, verbatim)
}

impl<'a> Scanner<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub fn letter(&mut self) -> &'a str {
        self.take(self.rest.chars().next().map_or(0, char::len_utf8))
    }

    pub fn skip_blanks(&mut self) -> &'a str {
        self.take(self.rest.len() - self.rest.trim_start().len())
    }

    /// The text before `end`, which is skipped too.
    pub fn until(&mut self, end: &str) -> &'a str {
        let (text, rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        self.rest = rest;
        text
    }

    /// The name of the command that comes next: letters, or one other character.
    pub fn command(&mut self) -> Option<&'a str> {
        if !self.eat("\\") {
            return None;
        }
        Some(match self.rest.bytes().take_while(u8::is_ascii_alphabetic).count() {
            0 => self.letter(),
            length => self.take(length),
        })
    }

    /// The text before `end`, where that is outside braces and is not part of a command.
    pub fn until_outside(&mut self, end: &str) -> &'a str {
        let start = self.rest;
        let mut depth = 0_usize;
        while !self.rest.is_empty() {
            let length = start.len() - self.rest.len();
            if depth == 0 && self.eat(end) {
                return &start[..length];
            }
            if self.command().is_none() {
                match self.letter() {
                    "{" => depth += 1,
                    "}" => depth = depth.saturating_sub(1),
                    _ => {}
                }
            }
        }
        start
    }

    /// What is in braces, or else one command or character.
    pub fn argument(&mut self) -> &'a str {
        self.skip_blanks();
        if self.eat("{") {
            return self.until_outside("}");
        }
        let start = self.rest;
        if self.command().is_none() {
            self.letter();
        }
        &start[..start.len() - self.rest.len()]
    }

    pub fn skip_arguments(&mut self, count: usize) {
        for _ in 0..count {
            self.argument();
        }
    }

    /// What is in square brackets, if they come next.
    pub fn option(&mut self) -> Option<&'a str> {
        self.rest = self.rest.trim_start_matches(' ').strip_prefix('[')?;
        Some(self.until_outside("]"))
    }

    /// A formula, and whether it is displayed.
    pub fn formula(&mut self) -> Option<(&'a str, bool)> {
        // Codeforces writes inline formulas between triple dollars.
        let fences = [
            ("$$$", "$$$", false),
            ("$$", "$$", true),
            ("$", "$", false),
            ("\\[", "\\]", true),
            ("\\(", "\\)", false),
        ];
        let (_, end, is_display) = fences.into_iter().find(|(start, ..)| self.eat(start))?;
        Some((self.until_outside(end), is_display))
    }

    pub fn verbatim(&mut self) -> Option<usize> {
        self.rest = self.rest.strip_prefix(VERBATIM_START)?;
        let digits = self.take(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = self.rest.trim_start_matches(VERBATIM_END);
        Some(digits.parse().unwrap_or(usize::MAX))
    }

    /// The body of the environment that has just begun.
    pub fn environment(&mut self, name: &str) -> &'a str {
        let start = self.rest;
        let mut depth = 1;
        while let Some(at) = self.rest.find('\\') {
            self.take(at);
            let length = start.len() - self.rest.len();
            match self.command() {
                Some("begin") if self.argument() == name => depth += 1,
                Some("end") if self.argument() == name => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                return &start[..length];
            }
        }
        self.rest = "";
        start
    }

    /// Splits at a separator such as `&` or `\item`, outside braces and inner environments.
    pub fn split(mut self, separator: &str) -> Vec<&'a str> {
        let mut pieces = Vec::new();
        let mut start = self.rest;
        while !self.rest.is_empty() {
            let before = self.rest;
            if self.rest.starts_with('{') {
                self.argument();
                continue;
            }
            match self.command() {
                Some("begin") => {
                    let name = self.argument();
                    self.environment(name);
                }
                Some(_) => {}
                None => _ = self.letter(),
            }
            if &before[..before.len() - self.rest.len()] == separator {
                pieces.push(&start[..start.len() - before.len()]);
                start = self.rest;
            }
        }
        pieces.push(start);
        pieces
    }
}
