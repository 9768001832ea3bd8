//! Every phrase exists once, in both languages, with the same arguments.

#[path = "../src/phrases.rs"]
mod embedded;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use kletka_problem::Locale;
use regex::Regex;

/// Its arguments are the same text in each language.
const AUTHOR_TEXT: &str = "author-text";

fn files(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extensions));
        } else if extensions.iter().any(|extension| path.extension() == Some(extension.as_ref())) {
            found.push(path);
        }
    }
    found
}

/// Each id with the names of its arguments.
fn phrases(locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "([^"]+)""#).unwrap();
    let mut phrases = BTreeMap::new();
    for source in embedded::files(locale) {
        let resource =
            fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
                let place = errors[0].slice.clone().unwrap_or_default();
                panic!("{}: {}", errors[0], &source[place])
            });
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let names = variable.captures_iter(&tree).map(|found| found[1].to_owned()).collect();
            let id = message.id.name;
            assert!(phrases.insert(id.to_owned(), names).is_none(), "{id} is defined twice");
        }
    }
    phrases
}

#[test]
fn every_file_is_embedded() {
    for locale in Locale::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(locale.code());
        let embedded = embedded::files(locale).len() - kletka_course::phrases(locale).len();
        assert_eq!(embedded, files(&folder, &["ftl"]).len(), "add the new file to src/phrases.rs");
    }
}

#[test]
fn both_languages_have_the_same_phrases_and_arguments() {
    let [ru, en] = Locale::ALL.map(phrases);
    let ids: BTreeSet<&String> = ru.keys().chain(en.keys()).collect();
    let differs = |id: &&String| *id != AUTHOR_TEXT && ru.get(*id) != en.get(*id);
    let different: Vec<_> = ids.into_iter().filter(differs).collect();
    assert!(different.is_empty(), "these differ between ru and en: {different:#?}");
}

#[test]
fn every_code_in_the_sources_has_a_phrase() {
    let known = phrases(Locale::En);
    let call = r"(?:Message::new|\.error|refuse_word|\bphrase|\bt)\(\s*(?:[\w.()]+,\s*)?";
    let code = Regex::new(&format!(r#"{call}"([a-z][a-z0-9]*(?:-[A-Za-z0-9_]+)+)""#)).unwrap();
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let folders = crates.flat_map(|entry| {
        let root = entry.unwrap().path();
        [root.join("src"), root.join("templates")]
    });
    let mut used = BTreeMap::new();
    for path in folders.flat_map(|folder| files(&folder, &["rs", "html"])) {
        let source = fs::read_to_string(&path).unwrap();
        let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        used.extend(code.captures_iter(product).map(|found| (found[1].to_owned(), path.clone())));
    }
    assert!(used.contains_key("compare-token"), "the search for codes is broken");
    used.retain(|code, _| !known.contains_key(code));
    assert!(used.is_empty(), "these have no phrase: {used:#?}");
}
