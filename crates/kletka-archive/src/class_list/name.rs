//! Recognises people's names in a class list, and normalises their case and word order.

pub const MAX_CHARS: usize = 100;
const MAX_WORDS: usize = 6;
const PATRONYMIC_ENDINGS: &[&str] =
    &["вич", "вна", "ьич", "мич", "кич", "тич", "чна", "vich", "vna", "ұлы", "қызы"];
/// These follow the father's name as words of their own, in lower case.
const PATRONYMIC_WORDS: &[&str] = &["оглы", "кызы", "угли", "уулу", "гызы"];
const SURNAME_ENDINGS: &[&str] = &[
    "ов",
    "ова",
    "ев",
    "ева",
    "ёв",
    "ёва",
    "кин",
    "кина",
    "хин",
    "хина",
    "шин",
    "шина",
    "цын",
    "цына",
    "ский",
    "ская",
    "цкий",
    "цкая",
    "енко",
    "чук",
    "швили",
    "дзе",
    "ov",
    "ova",
    "ev",
    "eva",
    "kin",
    "sky",
    "skaya",
    "enko",
];
const ADJECTIVE_ENDINGS: &[&str] = &["ий", "ая"];
/// Excludes first names such as Лев, Ева and Яков, which end like surnames.
const MIN_SURNAME_CHARS: usize = 5;
const PLACEHOLDER_WORDS: &[&str] = &[
    "да",
    "нет",
    "муж",
    "жен",
    "мужской",
    "женский",
    "отсутствует",
    "yes",
    "no",
    "male",
    "female",
    "null",
    "none",
    "n/a",
];

/// A cell without what is typed around a name: its number or bullet, commas, a date of birth.
pub fn bare(cell: &str) -> String {
    let is_date_or_email = |word: &str| {
        let is_date =
            word.split(['.', '/', '-']).filter(|it| it.parse::<u16>().is_ok()).count() == 3;
        is_date || word.contains('@')
    };
    let unnumbered = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_bullet = unnumbered.trim_start_matches(['.', ')', '-', '–', '—', '•', '*', ' ']);
    let has_number_or_bullet = after_bullet.len() < unnumbered.len()
        && (unnumbered.len() < cell.len() || unnumbered.contains(' '))
        && after_bullet.starts_with(char::is_alphabetic);
    let text = if has_number_or_bullet { after_bullet } else { cell };
    let words = text.split(' ').map(|word| word.trim_end_matches([',', ';'])).enumerate();
    let words = words.take_while(|&(index, word)| index < 2 || !is_date_or_email(word));
    let words: Vec<&str> = words.map(|(_, word)| word).filter(|word| !word.is_empty()).collect();
    // Some keyboards type these letters as a base letter and a combining mark.
    [("е\u{308}", "ё"), ("Е\u{308}", "Ё"), ("и\u{306}", "й"), ("И\u{306}", "Й")]
        .iter()
        .fold(words.join(" "), |name, (pair, letter)| name.replace(pair, letter))
}

/// Whether the cell is a filler such as a dash or "нет".
pub fn is_placeholder(cell: &str) -> bool {
    !cell.chars().any(char::is_alphanumeric) && !is_garbled(cell)
        || PLACEHOLDER_WORDS.contains(&cell.to_lowercase().as_str())
}

/// Whether letters were lost by saving the file in the wrong encoding.
pub fn is_garbled(text: &str) -> bool {
    text.contains("???") || text.contains('\u{fffd}')
}

pub fn word_count(name: &str) -> usize {
    name.split_whitespace().count()
}

pub fn is_short_enough(name: &str) -> bool {
    word_count(name) <= MAX_WORDS && name.chars().count() <= MAX_CHARS
}

pub fn is_name_like(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphabetic() || " -‑'’ʼ`.()\u{301}".contains(c);
    text.chars().all(is_allowed)
        && text.chars().filter(|c| c.is_alphabetic()).count() >= 2
        && is_short_enough(text)
        && !is_placeholder(text)
}

/// Like "Иванов Иван", and unlike "Осенние каникулы".
pub fn is_capitalised(name: &str) -> bool {
    name.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count() >= 2
}

/// Capitalised, and not merely typed all in capitals.
pub fn is_in_title_case(name: &str) -> bool {
    is_capitalised(name) && name.contains(char::is_lowercase)
}

/// Like "Осенние каникулы": only the first of several words has a capital.
pub fn is_sentence(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && word_count(text) > 1 && is_written_as_prose(text)
}

/// Ordinary words, written without the two capitals of a full name.
pub fn is_written_as_prose(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || " -–—.,:;!?()%/№«»\"'".contains(c);
    // "Ученик 2" is a name that a teacher gives to a spare account.
    let is_numbered_word =
        text.split_once(' ').is_some_and(|(_, rest)| rest.parse::<u16>().is_ok());
    text.chars().all(is_allowed)
        && text.contains(char::is_alphabetic)
        && !is_capitalised(text)
        && !is_numbered_word
}

/// Whether the text has a patronymic, or a surname where one may stand.
pub fn has_name_ending(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    let has_surname = if is_in_title_case(text) {
        text.split(' ').any(is_surname)
    } else {
        // Without capitals to go by, "городская олимпиада" and "число уроков" must not pass.
        is_surname(first) && !(is_sentence(text) && ends_with_any(first, ADJECTIVE_ENDINGS))
    };
    has_surname || text.split(' ').skip(1).any(is_patronymic)
}

fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    let word = word.to_lowercase();
    endings.iter().any(|ending| word.ends_with(ending))
}

pub fn is_patronymic(text: &str) -> bool {
    ends_with_any(text, PATRONYMIC_ENDINGS) || ends_with_any(text, PATRONYMIC_WORDS)
}

pub fn is_surname(word: &str) -> bool {
    word.chars().count() >= MIN_SURNAME_CHARS && ends_with_any(word, SURNAME_ENDINGS)
}

/// Whether the surname comes last, if the words show it.
pub fn is_reversed(name: &str) -> Option<bool> {
    match name.split(' ').collect::<Vec<_>>()[..] {
        [_, _, last] if is_patronymic(last) => Some(false),
        [_, middle, _] if is_patronymic(middle) => Some(true),
        [first, .., last] if is_surname(first) != is_surname(last) => Some(is_surname(last)),
        _ => None,
    }
}

pub fn surname_first(name: &str) -> String {
    name.rsplit_once(' ').map_or_else(|| name.to_owned(), |(rest, last)| format!("{last} {rest}"))
}

/// Fixes a name typed all in upper or all in lower case. Mixed case is assumed to be intended.
pub fn in_usual_case(name: &str) -> String {
    let is_all_lower = name == name.to_lowercase();
    let capitalised = |part: &str| {
        let mut letters = part.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let fix_case = |word: &str| {
        let lower = word.to_lowercase();
        if !is_all_lower && word != word.to_uppercase() {
            word.to_owned()
        } else if PATRONYMIC_WORDS.contains(&lower.as_str()) {
            lower
        } else {
            lower.split_inclusive(['-', '.', '\'', '’', '(']).map(capitalised).collect()
        }
    };
    if !is_name_like(name) {
        return name.to_owned();
    }
    name.split(' ').map(fix_case).collect::<Vec<_>>().join(" ")
}
