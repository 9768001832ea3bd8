//! Disguises a copied program as a pupil would, to measure how well copies are found. Each step
//! keeps the program correct.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// New names, comments and layout.
    Renamed,
    /// Also rewrites some expressions in equivalent forms.
    Reworded,
    /// Also inserts a statement that does nothing after about every third statement.
    Padded,
}

/// The words of the samples that belong to a language or its library.
const RESERVED: &str = "abs and any append array assign auto begin bool boolean break byte case \
    char cin close collections const continue cout count dec def defaultdict div divmod do elif else \
    emplace_back empty end endl enumerate exit false False fillchar first for from function get if \
    import in inc input insert int integer ios isdigit items join len list longint main map math \
    max maxlongint min min_element mod namespace not of open or ord output pair pos print printf \
    procedure program push_back puts range read readline readln repeat reset result return rewrite \
    scanf second sep set size sizeof sorted split std stdin str string strip sum sync_with_stdio sys \
    then to true True tuple union until update uses using var vector while write writeln yield zip add";

pub fn disguised(language: &str, source: &str, effort: Effort) -> String {
    let comment = if language == "python" { "#" } else { "//" };
    let mut names = HashMap::new();
    let lines: Vec<&str> = source.lines().collect();
    let (mut copy, mut statements) = (format!("{comment} my own work\n"), 0);
    for (index, &line) in lines.iter().enumerate() {
        let mut line = line.to_owned();
        if line.starts_with("#include") {
            copy += &(line + "\n");
            continue;
        }
        if effort >= Effort::Reworded {
            line = reworded(language, &line);
        }
        let indent = " ".repeat(2 * (line.len() - line.trim_start().len()));
        copy +=
            &format!("{indent}{}  {comment} step {index}\n\n", renamed(line.trim(), &mut names));
        if let Some(no_op) = no_op_statement(language, &lines[..=index], statements) {
            statements += 1;
            if effort == Effort::Padded && statements % 3 == 1 {
                copy += &format!("{indent}{no_op}\n");
            }
        }
    }
    copy
}

fn renamed(line: &str, names: &mut HashMap<String, String>) -> String {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut result, mut rest) = (String::new(), line);
    while let Some(first) = rest.chars().next() {
        let is_f_string = rest.starts_with("f\"");
        let length = match first {
            '\'' | '"' => rest[1..].find(first).map_or(rest.len(), |at| at + 2),
            _ if is_f_string => rest[2..].find('"').map_or(rest.len(), |at| at + 3),
            _ => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(1),
        };
        let (piece, after) = rest.split_at(length);
        let is_name =
            (first.is_alphabetic() || first == '_') && !RESERVED.split(' ').any(|it| it == piece);
        let is_between_words = result.ends_with(is_in_word) && after.starts_with(is_in_word);
        if is_f_string {
            result += &format!("f\"{}\"", renamed(&piece[2..length - 1], names));
        } else if is_name {
            let next = format!("name{}", names.len());
            result += names.entry(piece.to_owned()).or_insert(next);
        } else if piece != " " || result.ends_with('}') || is_between_words {
            result += piece;
        }
        rest = after;
    }
    result
}

fn reworded(language: &str, line: &str) -> String {
    let mut line = line.to_owned();
    let words: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
    if let [name, sign, _] = &words[..]
        && sign == "+="
    {
        line = line.replace("+=", &format!("= {name} +"));
    }
    let swaps: &[(&str, &str)] = match language {
        "python" => &[
            ("range(n)", "range(0, n)"),
            ("(i + 1,", "(1 + i,"),
            (" == 0:", " <= 0:"),
            (" == 1:", " - 1 == 0:"),
        ],
        "pascal" => &[
            ("of integer", "of longint"),
            ("i, j]", "i][j]"),
            (" = 0 then", " < 1 then"),
            ("+ 1;", "- -1;"),
        ],
        _ => &[
            ("i++", "++i"),
            ("j++", "j += 1"),
            ("i < n", "n > i"),
            ("endl", "\"\\n\""),
            ("return 0;", ""),
        ],
    };
    swaps.iter().fold(line, |line, (old, new)| line.replace(old, new))
}

/// A statement that does nothing, to insert after the last of `lines`. `None` unless that line is a
/// complete statement in a body.
fn no_op_statement(language: &str, lines: &[&str], number: usize) -> Option<String> {
    let line = lines.last()?.trim();
    match language {
        "python" if line.ends_with([':', ')']) && line.starts_with("out = [(") => None,
        "python" if line.starts_with("if ") && !line.ends_with(':') => None,
        "python" => (!line.is_empty() && !line.ends_with(':')).then(|| format!("idle = {number}")),
        "pascal" => {
            let last_unindented = lines.iter().rev().find(|it| !it.starts_with(' '))?;
            let is_in_case = line.starts_with('\'') || line.starts_with("else");
            (*last_unindented == "begin" && line.ends_with(';') && !is_in_case)
                .then(|| "if false then halt;".into())
        }
        _ => (line.ends_with(';') && lines.last()?.starts_with(' '))
            .then(|| format!("int idle{number} = 0;")),
    }
}
