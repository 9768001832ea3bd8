//! Turns a program into tokens that do not depend on its names, comments or layout.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::sync::LazyLock;

use foldhash::quality::FixedState;
use kletka_problem::{Code, Family};

/// The rest of a longer program is not compared, so that one huge source cannot slow a report.
const MAX_TOKENS: usize = 5000;

/// The words that show how a program works, in any language. Other keywords, such as the names of
/// types, are treated as names on purpose: a copier can swap them freely.
const STRUCTURE: &str = "and break case cin class continue cout def div downto elif else \
    false for function if in lambda mod not or procedure repeat return switch to true until \
    while xor yield";
/// The same for Kumir, with the Robot's commands and conditions.
const KUMIR_STRUCTURE: &str = "алг если иначе выбор при нц пока для шаг раз выход и или не да нет ввод \
    вывод нс знач вверх вниз влево вправо закрасить сверху снизу слева справа свободно стена закрашена чистая";
/// Kumir's words that are ignored, like those of [`LAYOUT`].
const KUMIR_LAYOUT: &str =
    "нач кон кц то все всё от до арг цел вещ лог сим лит таб целтаб вещтаб логтаб симтаб литтаб";
/// These count as built-ins only when called, since `sum` and `max` are also used as variables.
const FUNCTIONS: &str = "abs all any append dec enumerate inc input int join len list map \
    max min ord print printf range read scanf set sorted split str sum write zip";
/// Tokens that are ignored, because a copier can add, drop or swap them without understanding the
/// program.
const LAYOUT: &str = "begin end then do std const unsigned long short int auto bool ( ) \
    { } ; : , [ ] \\";
/// A statement that starts with one of these is skipped, as it says nothing about the solution.
const PREAMBLE: [&str; 3] = ["#", "import", "использовать"];
/// So is one that starts with one of these and a second word. Before a sign, they are variables.
const PREAMBLE_BEFORE_WORD: [&str; 6] = ["from", "using", "uses", "program", "package", "use"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    /// A name that the author chose, numbered in the order of first appearance.
    Name(usize),
    /// The hash of any other word, sign or literal.
    Fixed(u64),
}

pub struct LocatedToken {
    pub token: Token,
    /// Counted from 1.
    pub line: usize,
}

/// A word, a string literal or a punctuation character of the source.
#[derive(Clone, Copy)]
struct Piece<'a> {
    text: &'a str,
    /// Its byte offset in the source.
    start: usize,
    line: usize,
    is_literal: bool,
}

/// Which of the lists above have a word.
#[derive(Clone, Copy, Default)]
struct Roles {
    structure: bool,
    function: bool,
    layout: bool,
    kumir_structure: bool,
    kumir_layout: bool,
}

impl Roles {
    fn of(word: &str) -> Self {
        static ALL: LazyLock<HashMap<&str, Roles, FixedState>> = LazyLock::new(|| {
            let lists = [STRUCTURE, FUNCTIONS, LAYOUT, KUMIR_STRUCTURE, KUMIR_LAYOUT];
            let roles = |word: &str| {
                let [structure, function, layout, kumir_structure, kumir_layout] =
                    lists.map(|list| list.split(' ').any(|it| it == word));
                Roles { structure, function, layout, kumir_structure, kumir_layout }
            };
            lists.iter().flat_map(|list| list.split(' ')).map(|it| (it, roles(it))).collect()
        });
        ALL.get(word).copied().unwrap_or_default()
    }
}

pub fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Tokenises `source`. `extension` is the usual file extension of its language.
pub fn read(extension: &str, source: &str) -> Vec<LocatedToken> {
    let code = Code::new(&format!("program.{extension}"), source);
    let is_pascal = code.family == Family::Pascal;
    let is_kumir = code.family == Family::Kumir;
    let bare = if is_pascal { code.bare.to_ascii_lowercase() } else { code.bare.clone() };
    let mut pieces = without_preamble(&pieces(&code, &bare));
    if is_kumir {
        pieces = with_whole_names(&pieces, &bare);
    }
    pieces = normalise_increments(&pieces);
    if is_pascal {
        pieces = without_variable_sections(&pieces);
    }
    let mut names = HashMap::new();
    let mut tokens: Vec<LocatedToken> = Vec::new();
    for (index, &Piece { text, line, is_literal, .. }) in pieces.iter().enumerate() {
        let is_called = pieces.get(index + 1).is_some_and(|next| next.text == "(");
        let text = match text {
            "True" => "true",
            "False" => "false",
            "readln" => "read",
            "writeln" => "write",
            _ => text,
        };
        let roles = Roles::of(text);
        let is_built_in =
            roles.structure || (is_kumir && roles.kumir_structure) || (is_called && roles.function);
        let token = if is_literal {
            Token::Fixed(hash(("literal", text)))
        } else if !is_built_in && (roles.layout || (is_kumir && roles.kumir_layout)) {
            continue;
        } else if !is_built_in && is_word(text) {
            let next = names.len();
            Token::Name(*names.entry(text).or_insert(next))
        } else {
            Token::Fixed(hash(text))
        };
        tokens.push(LocatedToken { token, line });
    }
    tokens
}

/// Splits the source into pieces. `bare` is its text with comments and strings' contents blanked.
fn pieces<'a>(code: &Code<'a>, bare: &'a str) -> Vec<Piece<'a>> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut literals = code.literals.iter().peekable();
    let (mut pieces, mut line, mut at) = (Vec::new(), 1, 0);
    while let Some(first) = bare[at..].chars().next().filter(|_| pieces.len() < MAX_TOKENS) {
        if let Some(inside) = literals.next_if(|inside| inside.start <= at) {
            pieces.push(Piece {
                text: &code.text[inside.clone()],
                start: inside.start,
                line,
                is_literal: true,
            });
        }
        let length = match is_in_word(first) {
            true => bare[at..].find(|c| !is_in_word(c)).unwrap_or(bare.len() - at),
            false => first.len_utf8(),
        };
        if !first.is_whitespace() && !matches!(first, '\'' | '"' | '`') {
            pieces.push(Piece { text: &bare[at..at + length], start: at, line, is_literal: false });
        }
        line += usize::from(first == '\n');
        at += length;
    }
    pieces
}

fn without_preamble<'a>(pieces: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let statements = pieces.chunk_by(|a, b| a.line == b.line && a.text != ";");
    let is_preamble = |statement: &[Piece]| {
        let first = statement[0];
        let has_second_word = statement.get(1).is_some_and(|second| is_word(second.text));
        let is_listed = PREAMBLE.contains(&first.text)
            || (has_second_word && PREAMBLE_BEFORE_WORD.contains(&first.text));
        is_listed && !first.is_literal
    };
    statements.filter(|statement| !is_preamble(statement)).flatten().copied().collect()
}

/// Joins the words of each of Kumir's names, which may have several. Drops the main algorithm's name,
/// which is optional.
fn with_whole_names<'a>(pieces: &[Piece<'a>], bare: &'a str) -> Vec<Piece<'a>> {
    let is_part_of_name = |piece: &Piece| {
        let roles = Roles::of(piece.text);
        !piece.is_literal && is_word(piece.text) && !roles.kumir_structure && !roles.kumir_layout
    };
    let mut joined = Vec::new();
    for words in
        pieces.chunk_by(|a, b| a.line == b.line && is_part_of_name(a) && is_part_of_name(b))
    {
        let mut whole = words[0];
        if let [first, .., last] = words {
            whole.text = &bare[first.start..last.start + last.text.len()];
        }
        joined.push(whole);
    }
    if let Some(main) = joined.iter().position(|piece| piece.text == "алг")
        && joined.get(main + 1).is_some_and(is_part_of_name)
    {
        joined.remove(main + 1);
    }
    joined
}

/// Drops Pascal's `var` sections, since a copier can reorder them and change the types.
fn without_variable_sections<'a>(pieces: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let mut is_declaring = false;
    let kept = pieces.iter().enumerate().filter(|&(index, piece)| {
        let is_parameter = index > 0 && pieces[index - 1].text == "(";
        match piece.text {
            "var" if !is_parameter => is_declaring = true,
            "begin" | "const" | "function" | "procedure" => is_declaring = false,
            _ => {}
        }
        !is_declaring
    });
    kept.map(|(_, &piece)| piece).collect()
}

/// Writes `x = x + …`, `x++`, `++x` and `inc(x)` as `x += …`, and likewise with a minus.
fn normalise_increments<'a>(pieces: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let texts: Vec<&str> =
        pieces.iter().map(|it| if it.is_literal { "" } else { it.text }).collect();
    let (mut normalised, mut at) = (Vec::with_capacity(pieces.len()), 0);
    while let Some(&piece) = pieces.get(at) {
        let (length, replacement) = match texts[at..] {
            [x, "=", y, sign @ ("+" | "-"), ..] if x == y && is_word(x) => (4, vec![x, sign, "="]),
            [x, ":", "=", y, sign @ ("+" | "-"), ..] if x == y => (5, vec![x, sign, "="]),
            [x, a @ ("+" | "-"), b, ..] | [a @ ("+" | "-"), b, x, ..] if a == b && is_word(x) => {
                (3, vec![x, a, "=", "1"])
            }
            ["inc", "(", x, ")", ..] => (4, vec![x, "+", "=", "1"]),
            ["dec", "(", x, ")", ..] => (4, vec![x, "-", "=", "1"]),
            _ => {
                normalised.push(piece);
                at += 1;
                continue;
            }
        };
        normalised.extend(replacement.into_iter().map(|text| Piece { text, ..piece }));
        at += length;
    }
    normalised
}

fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kumir(source: &str) -> Vec<Token> {
        read("kum", source).into_iter().map(|located| located.token).collect()
    }

    #[test]
    fn a_variable_may_be_named_as_another_language_begins_its_preamble() {
        let python =
            |source: &str| read("py", source).iter().map(|it| it.token).collect::<Vec<_>>();
        let original = "x = [1]\nx[0] += 2\nx.sort()\n";
        for name in ["use", "program", "package"] {
            let disguised = format!("import sys\n{}", original.replace('x', name));
            assert_eq!(python(&disguised), python(original), "{name}");
        }
    }

    #[test]
    fn a_disguised_kumir_program_has_the_same_tokens() {
        let original = "использовать Робот\nалг\nнач\nцел n\nn := 0\nнц пока справа свободно\n\
            вправо\nесли снизу стена то закрасить все\nn := n + 1\nкц\nвывод n, нс\nкон";
        for disguised in [
            original.replace('n', "счёт"),
            original.replace('n', "число шагов"),
            original.replace("алг", "алг моя работа | сам писал"),
            original.replace("вправо\n", "  вправо;  ").replace("все", "всё").replace("цел", "вещ"),
        ] {
            assert_eq!(kumir(&disguised), kumir(original), "{disguised}");
        }
        for (old, new) in [("вправо", "влево"), ("снизу", "сверху"), ("стена", "свободно")]
        {
            assert_ne!(kumir(&original.replace(old, new)), kumir(original), "{new}");
        }
    }
}
