//! The languages that Kletka knows. Each is a TOML file, described in `docs/languages.md`.

mod fallback;
pub(crate) mod java;
mod pattern;
mod recipe;
pub(crate) mod support;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use kletka_kit::Message;
use kletka_problem::text::{self, Encoding, UTF_8};
use kletka_problem::{Code, Family, Syntax};
use toml::Table;

pub(crate) use fallback::{CompileCommand, Extra};
pub use recipe::Build;
pub(crate) use recipe::{Precompiled, Recipe, Values, matches_pattern};

macro_rules! built_in {
    ($($id:literal),*) => { [$(($id, include_str!(concat!("../../languages/", $id, ".toml")))),*] };
}

/// In the order in which they are offered. An extension belongs to the first that lists it.
const BUILT_IN: [(&str, &str); 11] = built_in![
    "pascal",
    "python",
    "pypy",
    "c",
    "cpp",
    "java",
    "rust",
    "javascript",
    "csharp",
    "pascalabc",
    "kumir"
];

/// What a language file inherits with `like = "mono"`.
const MONO_DEFINITION: &str = include_str!("../../languages/mono.toml");

#[derive(Clone, Debug)]
pub struct Language {
    pub id: String,
    pub name: String,
    /// In lower case, without the dot; the usual one comes first.
    pub extensions: Vec<String>,
    pub syntax: Option<Syntax>,
    pub(crate) recipe: Arc<Recipe>,
    /// The parsed file, kept so that another language can inherit from it with `like`.
    pub(crate) definition: Arc<Table>,
}

#[derive(Clone, Debug, Default)]
pub struct Languages {
    all: Vec<Language>,
    faults: Vec<Message>,
}

impl Language {
    /// `source`, read by this language's syntax and named as logs and tracebacks name it.
    pub fn code<'a>(&self, source: &'a str) -> Code<'a> {
        Code::with_syntax(self.syntax.as_ref(), &self.source_name(source), source)
    }

    pub fn family(&self) -> Family {
        self.syntax.as_ref().map_or(Family::Other, |syntax| syntax.family)
    }

    /// The name under which `source` is compiled. Java wants that of the public class.
    pub(crate) fn source_name(&self, source: &str) -> String {
        let class = self.recipe.java_classes.then(|| java::public_class(source)).flatten();
        class.map_or_else(|| self.recipe.source.clone(), |class| format!("{class}.java"))
    }

    /// `source` after the language's `rewrite` rules.
    pub(crate) fn rewritten(&self, source: &str) -> String {
        let rewrites = self.recipe.rewrite.iter();
        rewrites.fold(source.to_owned(), |text, it| it.applied(self.syntax.as_ref(), text))
    }

    /// `encoding` if the language's strings consist of bytes. Any other language is run in UTF-8.
    pub(crate) fn run_encoding(&self, encoding: &'static Encoding) -> &'static Encoding {
        if self.recipe.byte_strings.is_some() { encoding } else { UTF_8 }
    }

    /// Whether [`Build::Checked`] differs from the plain build.
    pub fn has_checked_build(&self) -> bool {
        self.recipe.checked.is_some()
    }

    pub fn can_be_traced(&self) -> bool {
        self.recipe.traced.is_some()
    }

    pub(crate) fn has_build(&self, build: Build) -> bool {
        build == Build::Plain || self.recipe.special_build(build).is_some()
    }

    pub(crate) fn owns_file(&self, name: &str) -> bool {
        let extension = name.trim_end().rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase());
        extension.is_some_and(|extension| self.extensions.contains(&extension))
    }
}

impl Languages {
    pub fn built_in() -> &'static Self {
        static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
            let mut languages = Languages::default();
            for (id, definition) in BUILT_IN {
                let language = languages.read(id, definition);
                languages.all.push(language.unwrap_or_else(|error| panic!("{id}.toml: {error}")));
            }
            languages
        });
        &LANGUAGES
    }

    /// The built-in languages and those in the folder `extra`, where `ID.toml` adds or replaces
    /// the language `ID`. A broken file is left out and noted among the [`Self::faults`].
    pub fn load(extra: Option<&Path>) -> Self {
        let mut languages = Self::built_in().clone();
        let entries = extra.and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let Some(id) = name.strip_suffix(".toml").filter(|id| !id.starts_with('.')) else {
                continue;
            };
            let bytes = std::fs::read(&path).map_err(|error| error.to_string());
            if let Err(detail) = bytes.and_then(|bytes| languages.add(id, &text::decode(&bytes))) {
                let fault = Message::new("judge-bad-language-file").with("detail", detail);
                languages.faults.push(fault.with("file", path.display().to_string()));
            }
        }
        languages
    }

    pub fn all(&self) -> &[Language] {
        &self.all
    }

    pub fn get(&self, id: &str) -> Option<&Language> {
        self.all.iter().find(|language| language.id == id)
    }

    /// Goes by the extension, in any letter case.
    pub fn for_file(&self, name: &str) -> Option<&Language> {
        self.all.iter().find(|language| language.owns_file(name))
    }

    /// The language that `source` is in, if it plainly is not the one that was `chosen`.
    pub(crate) fn other_that_fits(&self, chosen: &Language, source: &str) -> Option<&Language> {
        let code = chosen.code(source);
        let match_count = |language: &Language| {
            language.recipe.looks_like.as_ref().map(|pattern| pattern.count_in(&code.bare))
        };
        let chosen_count = match_count(chosen)?;
        // On a tie, the earlier language wins: C before C++, and Python before PyPy.
        let best = self.all.iter().rev().max_by_key(|language| match_count(language))?;
        (match_count(best)? > 2 * chosen_count).then_some(best)
    }

    /// The dialect that `source` is plainly written in, though it was sent as `chosen`.
    pub(crate) fn taking_over(&self, chosen: &Language, source: &str) -> Option<&Language> {
        self.all.iter().find(|language| {
            let rule = language.recipe.takes_over.as_ref();
            rule.is_some_and(|it| it.from == chosen.id && it.when.is_in(&chosen.code(source).bare))
        })
    }

    /// The id of the language that the sender meant. Forms default to Python, so if that is
    /// `chosen` and `source` is plainly in another language, returns that one. Otherwise `chosen`.
    pub fn correct_default_choice<'a>(&'a self, chosen: &'a str, source: &str) -> &'a str {
        let default = self.get(chosen).filter(|language| language.id == "python");
        default.and_then(|it| self.other_that_fits(it, source)).map_or(chosen, |other| &other.id)
    }

    pub fn faults(&self) -> &[Message] {
        &self.faults
    }

    fn add(&mut self, id: &str, text: &str) -> Result<(), String> {
        let language = self.read(id, text)?;
        language.recipe.check_patterns()?;
        match self.all.iter_mut().find(|known| known.id == id) {
            Some(known) => *known = language,
            None => self.all.push(language),
        }
        Ok(())
    }

    pub(crate) fn read(&self, id: &str, text: &str) -> Result<Language, String> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        if id.is_empty() || !id.chars().all(is_plain) {
            return Err("the file's name may hold only a-z, 0-9, `-` and `_`".into());
        }
        let parse = |text: &str| text.parse::<Table>().map_err(|error| error.to_string());
        let mut own = parse(text)?;
        let mut definition = match own.remove("like") {
            Some(like) => match like.as_str().and_then(|id| self.get(id)) {
                Some(parent) => Table::clone(&parent.definition),
                None if like.as_str() == Some("mono") => parse(MONO_DEFINITION)?,
                None => return Err(format!("`like` names no known language: {like}")),
            },
            None => Table::new(),
        };
        definition.extend(own);
        let recipe = Recipe::read(definition.clone())?;
        let extensions = recipe.extensions.iter();
        Ok(Language {
            id: id.to_owned(),
            name: recipe.name.clone(),
            extensions: extensions.map(|it| it.trim_start_matches('.').to_lowercase()).collect(),
            syntax: recipe.syntax()?,
            recipe: Arc::new(recipe),
            definition: Arc::new(definition),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_gives_the_language() {
        let id = |name| Languages::built_in().for_file(name).map(|language| language.id.as_str());
        for name in ["SOL.PAS", "a.pp", "a.dpr", "C:\\my.files\\задача.Pas"] {
            assert_eq!(id(name), Some("pascal"));
        }
        assert_eq!([id("a.cxx"), id("a.cc"), id("A.CPP")], [Some("cpp"); 3]);
        assert_eq!([id("a.py"), id("A.C")], [Some("python"), Some("c")]);
        assert_eq!([id("pas"), id("a.txt"), id("a.py/b")], [None; 3]);
    }

    #[test]
    fn a_source_in_another_language_is_recognised() {
        let languages = Languages::built_in();
        let other = |chosen, source| {
            let other = languages.other_that_fits(languages.get(chosen).unwrap(), source);
            other.map(|language| language.id.as_str())
        };
        let sources = [
            ("pascal", "VAR a, b: integer;\nBEGIN\n  readln(a, b);\n  writeln(a + b)\nEND."),
            ("python", "a, b = map(int, input().split())\nprint(a + b)"),
            ("python", "print(5)"),
            ("cpp", "#include <iostream>\nusing namespace std;\nint main() { cout << 5; }"),
            ("java", "public class A {\n public static void main(String[] a) {} }"),
        ];
        for (id, source) in sources {
            for chosen in ["pascal", "python", "c", "cpp", "java"] {
                assert_eq!(
                    other(chosen, source),
                    (chosen != id).then_some(id),
                    "{chosen} {source}"
                );
            }
        }
        assert_eq!(other("cpp", "#include <stdio.h>\nint main() { oops }"), None);
        assert_eq!(other("pascal", "##\nprint(ReadInteger + 1)"), None);
        assert_eq!(other("pascal", "begin\nprint(1)\nend."), None);
        assert_eq!(other("python", "begin = 1\nif (end := 2) > begin\n  f('end.')"), None);
    }

    #[test]
    fn a_definition_names_or_gives_its_syntax() {
        let bare = |syntax: &str| {
            let definition = format!("like = 'c'\nsource = 'a.lua'\n{syntax}");
            Languages::built_in().read("own", &definition).map(|it| it.code("a--b#c").bare)
        };
        assert_eq!(bare("").unwrap(), "a--b#c");
        assert_eq!(bare("syntax = 'python'").unwrap(), "a--b  ");
        assert_eq!(bare("syntax.comments = [['--', \"\\n\"]]").unwrap(), "a     ");
        for broken in ["syntax = 'lua'", "syntax.quotes = ['']", "syntax.comment = []"] {
            assert!(bare(broken).is_err(), "{broken}");
        }
    }

    #[test]
    fn a_folder_adds_and_replaces_and_a_broken_file_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, text| std::fs::write(folder.path().join(name), text).unwrap();
        write("snake.toml", "\u{feff}like = 'python'\r\nname = 'Змея'\r\nextensions = ['.SN']\r\n");
        write("c.toml", "like = 'c'\nname = 'Plain C'");
        write("typo.toml", "like = 'c'\nflag = []");
        write("regex.toml", "like = 'c'\nout_of_memory = '('");
        write("notes.txt", "not a language");
        let languages = Languages::load(Some(folder.path()));
        assert_eq!(languages.for_file("a.sn").unwrap().name, "Змея");
        assert_eq!(languages.get("c").unwrap().name, "Plain C");
        assert_eq!((languages.all().len(), languages.faults().len()), (BUILT_IN.len() + 1, 2));
    }
}
