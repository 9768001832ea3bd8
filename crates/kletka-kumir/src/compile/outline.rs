//! Finds the modules and algorithms of a program, before any statement is translated.

use super::lexer::Statement;
use crate::error::Error;

/// In statements. It keeps a source that consists of errors from taking quadratic time.
const MAX_LOOKAHEAD: usize = 500;

/// The program itself, or one `исп`.
#[derive(Default)]
pub struct Module<'a> {
    /// What stands before the first algorithm.
    pub introduction: &'a [Statement],
    pub algorithms: Vec<Outline<'a>>,
}

pub struct Outline<'a> {
    pub header: &'a Statement,
    /// `дано` and `надо`.
    pub conditions: &'a [Statement],
    pub body: &'a [Statement],
    pub last_line: u32,
}

struct Reader<'a, 'b> {
    rest: &'a [Statement],
    errors: &'b mut Vec<Error>,
}

/// The program itself comes first.
pub fn modules<'a>(statements: &'a [Statement], errors: &mut Vec<Error>) -> Vec<Module<'a>> {
    let mut reader = Reader { rest: statements, errors };
    let mut modules = vec![Module::default()];
    while let Some(next) = reader.rest.first() {
        if let Some(opener) = reader.take("исп") {
            if opener.tokens.len() != 2 {
                reader.report(opener, "после «исп» пишут имя исполнителя");
            }
            let mut module = Module::default();
            reader.read_into(&mut module);
            modules.push(module);
            if reader.take("кон_исп").is_none() {
                reader.report(opener, "у этого «исп» нет своего «кон_исп»");
            }
        } else if reader.take("кон_исп").is_some() {
            reader.report(next, "для этого «кон_исп» выше нет своего «исп»");
        } else {
            reader.read_into(&mut modules[0]);
        }
    }
    modules
}

impl<'a> Reader<'a, '_> {
    fn report(&mut self, statement: &Statement, text: &str) {
        self.errors.push(Error { line: statement.line, text: text.to_owned() });
    }

    /// Reports a missing `нач` or `кон`, or a nested algorithm if that is what seems to hide it.
    fn report_missing(&mut self, statement: &Statement, text: &str) {
        let mut open_algorithms = 0;
        let comes_later = self.rest.iter().take(MAX_LOOKAHEAD).any(|it| {
            open_algorithms += i32::from(it.keyword() == "алг") - i32::from(it.keyword() == "кон");
            open_algorithms < 0
        });
        match self.rest.first() {
            Some(next) if next.keyword() == "алг" && comes_later => {
                self.report(
                    next,
                    "один алгоритм нельзя описать внутри другого; перенесите его за «кон»",
                );
            }
            _ => self.report(statement, text),
        }
    }

    fn take(&mut self, keyword: &str) -> Option<&'a Statement> {
        self.rest.first().filter(|next| next.keyword() == keyword)?;
        self.rest.split_off_first()
    }

    /// Takes the statements before one of `keywords`, the next algorithm or the module's end.
    fn take_until(&mut self, keywords: &[&str]) -> &'a [Statement] {
        let ends = |word| keywords.contains(&word) || ["алг", "исп", "кон_исп"].contains(&word);
        let end = self.rest.iter().position(|it| ends(it.keyword())).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }

    fn read_into(&mut self, module: &mut Module<'a>) {
        if module.introduction.is_empty() && module.algorithms.is_empty() {
            module.introduction = self.take_until(&[]);
        }
        loop {
            if let [stray, ..] = self.take_until(&[]) {
                self.report(stray, "эта строка стоит после «кон», вне всех алгоритмов");
            }
            let Some(header) = self.take("алг") else { return };
            module.algorithms.push(self.algorithm(header));
        }
    }

    fn algorithm(&mut self, header: &'a Statement) -> Outline<'a> {
        let conditions = self.take_until(&["нач", "кон"]);
        let Some(beginning) = self.take("нач") else {
            self.report_missing(header, "у этого алгоритма нет «нач»");
            self.take("кон");
            return Outline { header, conditions: &[], body: &[], last_line: header.line };
        };
        let body = self.take_until(&["кон"]);
        let end = self.take("кон").unwrap_or_else(|| {
            self.report_missing(beginning, "у этого «нач» нет своего «кон»");
            beginning
        });
        Outline { header, conditions, body, last_line: end.line }
    }
}
