//! A programming language's comments, strings and keywords, for the judge and the site alike.
//!
//! The syntaxes are data, in `built_in.toml`. A language that is not there has no syntax: all of
//! its source counts as code, and none of it is coloured.

mod code;
mod constants;
mod lexer;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use self::code::Code;
pub use self::lexer::{Lexeme, LexemeKind};

/// Languages of one family write their statements alike, so advice for one fits the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Pascal,
    Python,
    Kumir,
    /// C and the languages that took its braces and operators.
    Braces,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Syntax {
    /// What [`Self::named`] finds it by.
    names: Vec<String>,
    pub family: Family,
    /// The opening and closing delimiters of each kind of comment.
    comments: Vec<(String, String)>,
    /// Delimiters of strings that end with their line at the latest.
    quotes: Vec<String>,
    multiline_quotes: Vec<String>,
    /// Whether a backslash in a string protects the next character.
    escapes: bool,
    /// Whether there are raw strings, `R"(…)"`, and separators in numbers, `1'000`.
    cpp_literals: bool,
    pub ignores_case: bool,
    /// Separated by white space.
    keywords: String,
}

impl Syntax {
    /// A built-in syntax, by a language's id, a file extension or the name of a block of Markdown.
    pub fn named(name: &str) -> Option<&'static Self> {
        #[derive(Deserialize)]
        struct File {
            syntax: Vec<Syntax>,
        }
        static BUILT_IN: LazyLock<File> = LazyLock::new(|| {
            toml::from_str(include_str!("built_in.toml")).expect("the file is fixed")
        });
        let has_name = |syntax: &&Self| syntax.names.iter().any(|it| it.eq_ignore_ascii_case(name));
        BUILT_IN.syntax.iter().find(has_name)
    }

    pub fn of_file(name: &str) -> Option<&'static Self> {
        Self::named(name.rsplit_once('.')?.1)
    }

    /// An empty delimiter would match everywhere, so such a syntax must be refused.
    pub fn has_empty_delimiter(&self) -> bool {
        let of_comments = self.comments.iter().flat_map(|(open, close)| [open, close]);
        of_comments.chain(&self.quotes).chain(&self.multiline_quotes).any(String::is_empty)
    }

    pub fn keywords(&self) -> impl Iterator<Item = &str> {
        self.keywords.split_ascii_whitespace()
    }

    pub fn is_keyword(&self, word: &str) -> bool {
        if self.ignores_case {
            let word = word.to_lowercase();
            return self.keywords().any(|keyword| keyword == word);
        }
        self.keywords().any(|keyword| keyword == word)
    }
}
