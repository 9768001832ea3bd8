//! Makes logins from pupils' names: easy to read off a printed slip, and all in Latin letters, so
//! that nobody has to switch the keyboard's layout.

use std::collections::HashSet;

use crate::text::fold;

const MAX_SURNAME_LETTERS: usize = 20;
/// The Latin spellings of `а` to `я`, in order.
const RUSSIAN_IN_LATIN: [&str; 32] = [
    "a", "b", "v", "g", "d", "e", "zh", "z", "i", "y", "k", "l", "m", "n", "o", "p", "r", "s", "t",
    "u", "f", "kh", "ts", "ch", "sh", "sch", "", "y", "", "e", "yu", "ya",
];
/// Letters of other Cyrillic and Latin alphabets, each group with its nearest ASCII spelling.
const OTHER_LETTERS: [(&str, &str); 14] = [
    ("әàáâãäåą", "a"),
    ("çćč", "c"),
    ("єèéêëę", "e"),
    ("ғґğ", "g"),
    ("һҳ", "h"),
    ("іїӣìíîïı", "i"),
    ("қҡ", "k"),
    ("ł", "l"),
    ("ңñń", "n"),
    ("өòóôõöø", "o"),
    ("ҫśşšß", "s"),
    ("үұўӯùúûü", "u"),
    ("ҙźżž", "z"),
    ("җҷ", "zh"),
];

fn in_latin(word: &str) -> String {
    let mut latin = String::new();
    for letter in word.chars() {
        match letter {
            'a'..='z' => latin.push(letter),
            'а'..='я' => latin += RUSSIAN_IN_LATIN[letter as usize - 'а' as usize],
            _ => latin
                .extend(OTHER_LETTERS.iter().find(|(all, _)| all.contains(letter)).map(|it| it.1)),
        }
    }
    latin
}

/// Makes `ivanov.p` for Иванов Пётр, or `ivanov.p2` if that is in `taken`. Adds the new login to
/// `taken`.
pub(super) fn new_login(name: &str, taken: &mut HashSet<String>) -> String {
    let name = fold(name);
    let mut words = name.split(' ').filter(|word| !in_latin(word).is_empty());
    let mut stem = words.next().map_or_else(|| "pupil".to_owned(), in_latin);
    stem.truncate(MAX_SURNAME_LETTERS);
    let letters = words.next().unwrap_or_default().chars();
    if let Some(initial) = letters.map(|it| in_latin(&it.to_string())).find(|it| !it.is_empty()) {
        stem = format!("{stem}.{initial}");
    }
    let mut login = stem.clone();
    for number in 2.. {
        if taken.insert(login.clone()) {
            break;
        }
        login = format!("{stem}{number}");
    }
    login
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_is_the_surname_and_an_initial_and_is_never_given_twice() {
        let mut taken = HashSet::new();
        for (name, login) in [
            ("Иванов Пётр Ильич", "ivanov.p"),
            ("ИВАНОВ Павел", "ivanov.p2"),
            ("Щёкина-Ильина Юлия", "schekinailina.yu"),
            ("Әлиев Қанат", "aliev.k"),
            ("O'Neil Éva", "oneil.e"),
            ("Ким", "kim"),
            ("=1+1", "pupil"),
            ("王 小明", "pupil2"),
        ] {
            assert_eq!(new_login(name, &mut taken), login);
        }
    }
}
