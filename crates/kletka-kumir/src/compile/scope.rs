//! The names that a statement can use.

use std::collections::HashMap;

use super::declaration::Header;
use super::tree::{Callee, Variable};
use crate::builtin::{self, Parameter};
use crate::error::{Fault, Outcome, fail, fault};
use crate::value::Type;

/// Letters that look the same in Latin and in Russian, in the same order.
const LATIN_LOOKALIKES: &str = "abcehkmoptxy";
const RUSSIAN_LOOKALIKES: &str = "авсенкмортху";

#[derive(Default)]
pub struct Scope<'a> {
    /// In the order of the source.
    pub headers: Vec<Header<'a>>,
    /// Each name's index in `headers`.
    pub algorithms: HashMap<&'a str, usize>,
    /// 0 for the program itself, and from 1 for each `исп`.
    pub module: usize,
    /// The global variables of the current module, which Kumir calls common.
    pub common: HashMap<String, Variable>,
    pub locals: HashMap<String, Variable>,
    pub uses_robot: bool,
}

pub struct Callable {
    pub callee: Callee,
    pub parameters: Vec<Parameter>,
    pub result: Option<Type>,
}

impl Scope<'_> {
    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.locals.get(name).or_else(|| self.common.get(name))
    }

    pub fn callable(&self, name: &str) -> Outcome<Callable> {
        if let Some(&index) = self.algorithms.get(name) {
            let header = &self.headers[index];
            if header.is_broken {
                fail!("в заголовке алгоритма «{name}» есть ошибка (строка {})", header.line);
            }
            if name.starts_with('_') && header.module != self.module {
                fail!("алгоритм «{name}» доступен только внутри своего исполнителя");
            }
            let parameters = header.parameters.iter().map(|it| it.shape).collect();
            return Ok(Callable { callee: Callee::Own(index), parameters, result: header.result });
        }
        let Some(found) = builtin::find(name) else { return Err(self.unknown_name_fault(name)) };
        if found.builtin.is_robots() && !self.uses_robot {
            fail!("«{name}» — команда Робота; начните программу строкой «использовать Робот»");
        }
        let callee = Callee::Builtin(found.builtin);
        Ok(Callable { callee, parameters: found.parameters, result: found.result })
    }

    fn is_known(&self, name: &str) -> bool {
        self.variable(name).is_some()
            || self.algorithms.contains_key(name)
            || builtin::find(name).is_some()
    }

    fn unknown_name_fault(&self, name: &str) -> Fault {
        let variables = self.locals.keys().chain(self.common.keys()).map(String::as_str);
        let own = variables.chain(self.algorithms.keys().copied());
        let (lower, wanted) = (name.to_lowercase(), lookalike_key(name));
        let standard = [lower.as_str(), &wanted].into_iter().filter(|it| self.is_known(it));
        if let Some(twin) = own.filter(|it| lookalike_key(it) == wanted).chain(standard).min() {
            return fault!(
                "имя «{name}» не описано, но есть «{twin}»: заглавные и строчные, русские и латинские буквы различаются"
            );
        }
        let mut splits =
            name.match_indices(' ').take(4).map(|(at, _)| (&name[..at], &name[at + 1..]));
        if let Some((first, second)) = splits.find(|(a, b)| self.is_known(a) && self.is_known(b)) {
            return fault!(
                "между «{first}» и «{second}» нужен перевод строки, «;» или знак действия"
            );
        }
        match name.split_once(' ') {
            Some(("вверх" | "вниз" | "влево" | "вправо", "свободно" | "стена")) =>
            {
                fault!("в условиях Робота пишут «сверху», «снизу», «слева» или «справа»")
            }
            _ => fault!("имя «{name}» не описано: нет ни такой величины, ни такого алгоритма"),
        }
    }
}

/// The same for names that differ only in letter case or alphabet.
fn lookalike_key(name: &str) -> String {
    let russian =
        |letter| LATIN_LOOKALIKES.find(letter).and_then(|at| RUSSIAN_LOOKALIKES.chars().nth(at));
    name.to_lowercase().chars().map(|letter| russian(letter).unwrap_or(letter)).collect()
}
