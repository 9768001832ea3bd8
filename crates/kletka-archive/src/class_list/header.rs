//! Recognises the column headings, titles and totals of a class list by their words.

use super::name;
use crate::text::fold;

const FULL_NAME: &[&str] = &["фио", "фи", "fio", "fullname"];
const SURNAME: &[&str] = &["фамилия", "фамилии", "фамилию", "surname", "lastname", "familyname"];
const GIVEN_NAME: &[&str] =
    &["имя", "имена", "зовут", "name", "firstname", "givenname", "forename"];
const PATRONYMIC: &[&str] = &["отчество", "patronymic", "middlename"];
const WORDS_BEFORE_NAME: &[&str] = &["first", "last", "middle", "given", "family", "full"];
const FILLERS: &[&str] = &["п", "пп", "n", "no", "s", "полное"];
const PUPIL_IN_ENGLISH: &[&str] = &["student", "students", "pupil", "pupils"];
const PUPIL_PREFIXES: &[&str] =
    &["ученик", "учениц", "учащ", "обучающ", "участник", "ребен", "студент"];
const NOT_PUPIL_PREFIXES: &[&str] = &[
    "родител",
    "мать",
    "матер",
    "мам",
    "отец",
    "отца",
    "пап",
    "учител",
    "руководител",
    "преподавател",
    "представител",
    "опекун",
    "пользовател",
    "файл",
    "parent",
    "mother",
    "father",
    "teacher",
    "guardian",
    "user",
    "file",
    "school",
    "class",
];
/// This list and the next hold whole words. They identify non-pupil rows when formatting cannot, as
/// in a list that is a single column in capitals.
const FOOTER_WORDS: &[&str] = &[
    "классный",
    "руководитель",
    "учитель",
    "преподаватель",
    "директор",
    "завуч",
    "итого",
    "всего",
    "teacher",
    "total",
];
const TITLE_WORDS: &[&str] = &[
    "список",
    "класс",
    "класса",
    "школа",
    "гимназия",
    "лицей",
    "группа",
    "подгруппа",
    "журнал",
    "отчет",
    "дата",
    "подпись",
    "страница",
    "учебный",
    "предмет",
    "примечание",
    "мальчиков",
    "девочек",
    "мальчики",
    "девочки",
    "сформировано",
    "сформирован",
    "выгружено",
    "источник",
    "балл",
    "баллы",
    "оценка",
    "отметка",
    "средний",
    "среднее",
    "максимум",
    "количество",
    "успеваемость",
    "points",
    "score",
    "average",
    "class",
    "list",
    "school",
    "group",
    "report",
    "date",
    "note",
    "generated",
    "exported",
    "source",
];

/// What a column's heading says that it holds. Parts are joined in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The full name.
    Whole,
    /// The full name, with the surname last.
    WholeReversed,
    Surname,
    Given,
    Patronymic,
}

fn words(cell: &str) -> Vec<String> {
    let folded = fold(cell).replace("ф. и. о", "фио").replace("ф.и.о", "фио");
    let folded = folded.replace("ф. и.", "фи ").replace("ф.и", "фи");
    let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

fn starts_with_any(word: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| word.starts_with(prefix))
}

/// "Ученикова" and "Ребенко" begin like words for a pupil, but are surnames.
fn means_pupil(word: &str) -> bool {
    let is_russian = starts_with_any(word, PUPIL_PREFIXES) && !word.contains(char::is_numeric);
    is_russian && !name::is_surname(word) || PUPIL_IN_ENGLISH.contains(&word)
}

pub fn is_about_somebody_else(heading: &str) -> bool {
    words(heading).iter().any(|word| starts_with_any(word, NOT_PUPIL_PREFIXES))
}

/// The part of a pupil's name that this cell is a heading for, if it is one.
pub fn part(cell: &str) -> Option<Part> {
    let mut words = words(cell);
    // "First" is a heading by itself and before "name", and nowhere else.
    if matches!(&words[..], [only] if WORDS_BEFORE_NAME.contains(&only.as_str())) {
        words.push("name".to_owned());
    }
    for at in (1..words.len()).rev() {
        if words[at] == "name" && WORDS_BEFORE_NAME.contains(&words[at - 1].as_str()) {
            let name = words.remove(at);
            words[at - 1] += &name;
        }
    }
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    if words.is_empty() || is_about_somebody_else(cell) {
        return None;
    }
    words.retain(|word| !means_pupil(word));
    // In a survey question the keyword can be anywhere: "Укажите вашу фамилию". "name" and "фи" are
    // too ambiguous for that: "Course name" is not a person's name, and Фи may be part of one.
    let is_out_of_place = |at: usize| {
        matches!(words[at].as_str(), "name" | "фи")
            && at > 0
            && words[at - 1] != "your"
            && !words[..at].iter().any(|word| SURNAME.contains(&word.as_str()))
    };
    let position_of = |known: &[&str]| {
        (0..words.len()).find(|&at| known.contains(&words[at].as_str()) && !is_out_of_place(at))
    };
    let positions = [FULL_NAME, SURNAME, GIVEN_NAME, PATRONYMIC].map(position_of);
    match positions {
        _ if words.is_empty() => Some(Part::Whole),
        [None, None, None, None] => None,
        [None, Some(surname), Some(given), _] if given < surname => Some(Part::WholeReversed),
        [Some(_), ..] | [_, Some(_), Some(_), _] => Some(Part::Whole),
        [_, Some(_), None, _] => Some(Part::Surname),
        [_, None, Some(_), _] => Some(Part::Given),
        [_, None, None, _] => Some(Part::Patronymic),
    }
}

pub fn is_class_heading(cell: &str) -> bool {
    words(cell).last().is_some_and(|word| matches!(word.as_str(), "класс" | "class"))
}

/// A total, or the label beside a teacher's name.
pub fn is_footer(cell: &str) -> bool {
    words(cell).iter().any(|word| FOOTER_WORDS.contains(&word.as_str()))
}

/// A total, the label beside a teacher's name, or a title.
pub fn is_title_or_footer(cell: &str) -> bool {
    is_footer(cell) || words(cell).iter().any(|word| TITLE_WORDS.contains(&word.as_str()))
}
