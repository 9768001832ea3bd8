//! Finds problems by words. A word matches a text that contains it or has another form of it, so
//! «матрица» finds «матрицы». It also matches the name of a problem's tag or topic.

use std::collections::HashSet;

use kletka_kit::Message;
use kletka_problem::Locale;
use rust_stemmers::{Algorithm, Stemmer};

use super::topics::topic_of;
use crate::db::sql;
use crate::text::{fold, like_pattern};
use crate::{Archive, Error, Result, off_thread};

const MAX_SEARCH_CHARS: usize = 200;
/// A shorter stem would start half the words of the language.
const MIN_STEM_CHARS: usize = 3;

/// One word of a search, normalised by [`fold`].
struct Term<'a> {
    word: &'a str,
    stemmer: Stemmer,
    stem: String,
    /// What every form of the word starts with.
    prefix: String,
}

impl<'a> Term<'a> {
    fn new(word: &'a str) -> Self {
        let is_english = word.is_ascii();
        let stemmer =
            Stemmer::create(if is_english { Algorithm::English } else { Algorithm::Russian });
        let stem = stemmer.stem(word).into_owned();
        // The English stem of both "city" and "cities" is "citi".
        let prefix = stem.strip_suffix('i').unwrap_or(&stem);
        let is_usable = word.starts_with(prefix) && prefix.chars().count() >= MIN_STEM_CHARS;
        let prefix = if is_usable { prefix } else { word }.to_owned();
        Self { word, stemmer, stem, prefix }
    }

    fn is_in(&self, folded: &str) -> bool {
        let is_word_form_at = |at: usize| {
            let word = folded[at..].split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            !folded[..at].ends_with(char::is_alphabetic) && self.stemmer.stem(word) == self.stem
        };
        folded.contains(self.word)
            || folded.match_indices(&self.prefix).any(|(at, _)| is_word_form_at(at))
    }
}

/// The folded names of a tag and of its topic, in both languages.
fn names_of_tag(tag: &str) -> String {
    let mut names = vec![tag.to_owned()];
    for id in [tag, topic_of(tag)].map(|name| format!("tag-{name}")) {
        let locales = Locale::ALL.into_iter().filter(|&it| kletka_render::has_phrase(it, &id));
        names.extend(locales.map(|locale| kletka_render::phrase(locale, &id)));
    }
    fold(&names.join(" "))
}

impl Archive {
    /// The ids of the problems that match every word; `None` if there are no words.
    pub(super) async fn search(&self, folded: &str) -> Result<Option<HashSet<i64>>> {
        if folded.is_empty() {
            return Ok(None);
        }
        if folded.chars().count() > MAX_SEARCH_CHARS {
            let message = Message::new("archive-long-search").with("count", MAX_SEARCH_CHARS);
            return Err(Error::invalid(message));
        }
        let (texts, library) = (self.built_in_texts.clone(), self.library);
        // The first call blocks while it builds the texts, so make it on another thread.
        off_thread(move || texts.searchable(library).len()).await?;
        let mut found: Option<HashSet<i64>> = None;
        for word in folded.split(' ').collect::<HashSet<_>>() {
            let mut ids = self.matching(&Term::new(word)).await?;
            ids.retain(|id| found.as_ref().is_none_or(|found| found.contains(id)));
            if found.insert(ids).is_empty() {
                break;
            }
        }
        Ok(found)
    }

    async fn matching(&self, term: &Term<'_>) -> Result<HashSet<i64>> {
        // To fetch less, a text that contains the word itself comes back as just that word. Only
        // texts that may have another form of it come back whole.
        let query = sql!(
            "SELECT problem_id, CASE WHEN folded LIKE $1 ESCAPE '!' THEN $2 ELSE folded END AS words
             FROM problem_texts WHERE folded LIKE $3 ESCAPE '!'",
            like_pattern(term.word),
            term.word,
            like_pattern(&term.prefix),
        );
        let mut ids = HashSet::new();
        for row in self.db.all(query).await? {
            if term.is_in(&row.get::<String>("words")?) {
                ids.insert(row.get("problem_id")?);
            }
        }
        let (contents, texts) =
            (self.contents().await?, self.built_in_texts.searchable(self.library));
        let tags: HashSet<_> =
            contents.tags.keys().filter(|tag| term.is_in(&names_of_tag(tag))).collect();
        for item in &contents.items {
            let (details, card) = (&item.details, &item.details.card);
            let is_in_built_in = |text: &String| {
                term.is_in(text)
                    || details.slug.contains(term.word)
                    || card.number.is_some_and(|number| number.to_string().contains(term.word))
            };
            if card.tags.iter().any(|tag| tags.contains(tag))
                || details
                    .library_slug()
                    .and_then(|slug| texts.get(slug))
                    .is_some_and(is_in_built_in)
            {
                ids.insert(item.id);
            }
        }
        Ok(ids)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_finds_its_forms_and_no_strangers() {
        for (word, text, is_found) in [
            ("матрица", "сумма (матрицы)", true),
            ("матрицами", "две матрицы", true),
            ("простое", "простых чисел", true),
            ("поле", "на полях", true),
            ("поле", "получить положительное", false),
            ("игра", "тигры", false),
            ("city", "two cities", true),
            ("cities", "capacity", false),
            ("матр", "матрица", true),
        ] {
            assert_eq!(Term::new(word).is_in(text), is_found, "{word} in {text}");
        }
    }
}
