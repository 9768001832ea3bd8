//! Reads the file names, limits and examples from a statement written for `olymp.sty`, the TeX
//! package of Russian olympiads.

use kletka_problem::Example;

use super::scan::{self, Scanner};

const PROBLEM_START: &str = "\\begin{problem}";

pub struct Olymp {
    /// After the title: the input file, the output file, the time and the memory, as written.
    pub head: [String; 4],
    pub examples: Vec<Example>,
}

impl Olymp {
    /// `None` unless the source is of exactly one problem.
    pub fn read(source: &str) -> Option<Self> {
        let text = scan::without_comments(source).0;
        let body = text
            .split_once(PROBLEM_START)
            .map(|it| it.1)
            .filter(|body| !body.contains(PROBLEM_START))?;
        let mut scanner = Scanner::new(body);
        scanner.argument();
        let head = [(); 4].map(|()| match scanner.rest.trim_start().starts_with('{') {
            true => scanner.argument().trim().replace("\\_", "_"),
            false => String::new(),
        });
        let examples = body.split("\\exmp").skip(1).filter(|it| it.trim_start().starts_with('{'));
        let examples = examples.map(|arguments| {
            let mut scanner = Scanner::new(arguments);
            let [input, output] = [(); 2].map(|()| plain(scanner.argument()));
            Example { input, output }
        });
        Some(Self { head, examples: examples.collect() })
    }
}

/// An example keeps its lines and blanks, and has little markup.
fn plain(source: &str) -> String {
    let mut text = source.trim_matches(['\n', '\r']).replace('~', " ").replace("{}", "");
    for letter in ["#", "$", "%", "&", "_", "{", "}", " "] {
        text = text.replace(&format!("\\{letter}"), letter);
    }
    text.trim_end().to_owned() + "\n"
}
