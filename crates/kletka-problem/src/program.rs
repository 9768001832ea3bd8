//! The programs and files that come with a problem.

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use kletka_kit::Message;

use crate::Folder;
use crate::folder::unreadable;

/// A small file, held in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Relative, with `/`, and never leading out of the folder that it is put in.
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl File {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into().into() }
    }
}

/// A file that may be large, read from the package when it is needed.
#[derive(Clone)]
pub struct Asset {
    /// What the statement, a download or a program calls it.
    pub name: String,
    /// Where it is in the package.
    pub path: String,
    pub folder: Arc<dyn Folder>,
}

impl Asset {
    pub fn read(&self) -> Result<Vec<u8>, Message> {
        self.folder.read(&self.path).map_err(|error| unreadable(&self.path, &error))
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>, Message> {
        self.folder.open(&self.path).map_err(|error| unreadable(&self.path, &error))
    }
}

impl fmt::Debug for Asset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Asset").field(&self.path).finish()
    }
}

/// An author's program: a checker, interactor, validator, grader or generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// Where it is in the package, for messages.
    pub path: String,
    /// All that goes into the folder where it is built, headers included.
    pub files: Vec<File>,
    pub build: Build,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Build {
    /// `sources` are compiled together; the first has the entry point. `language` is a language
    /// id such as `cpp`.
    Sources { language: String, sources: Vec<String> },
    /// The file `build`, if there is one, is run once; the program is then the file `run`.
    Scripts,
}

impl Program {
    pub fn file(&self, name: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name == name)
    }
}

/// How a checker, an interactor or an input validator is called, and how it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    /// Checker and interactor: `PROGRAM input answer feedback/ ARGS`, the output on standard
    /// input. Validator: `PROGRAM ARGS`. 42 accepts and 43 rejects.
    Kattis,
    /// Checker: `PROGRAM input output answer`. Interactor: `PROGRAM input output answer`, and the
    /// checker then judges the `output` that it wrote. Validator: `PROGRAM ARGS`. 0 accepts.
    Testlib,
    /// Called like [`Self::Testlib`], with ejudge's exit codes.
    Ejudge,
}

/// A checker, an interactor or an input validator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    pub program: Program,
    pub protocol: Protocol,
}

impl Referee {
    /// Whether a testlib program's own source has a call that gives points or a share of them.
    pub fn may_give_points(&self) -> bool {
        self.may_give_absolute_points() || self.calls(&["_pc(", "quitwithpc("])
    }

    /// Whether its source has a call that gives a number of points, as opposed to a percentage.
    pub fn may_give_absolute_points(&self) -> bool {
        self.calls(&["quitp(", "(_points"])
    }

    fn calls(&self, calls: &[&str]) -> bool {
        let source = self.program.files.first().map(|file| file.bytes.to_ascii_lowercase());
        let source = String::from_utf8_lossy(source.as_deref().unwrap_or_default());
        let mut code = source.lines().map(|line| line.split("//").next().unwrap_or_default());
        self.protocol != Protocol::Kattis
            && code.any(|line| calls.iter().any(|it| line.contains(it)))
    }
}

impl Protocol {
    /// Whether an input validator that exited with this code found the input valid.
    pub fn is_valid_input(self, exit_code: i32) -> bool {
        exit_code == if self == Self::Kattis { 42 } else { 0 }
    }
}

/// Files that replace a submission's own before it is compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Include {
    /// `None` stands for every language that has no entry of its own.
    pub language: Option<String>,
    pub files: Vec<File>,
}

/// The id of the language that a source file is in, by its extension.
pub fn language_of(path: &str) -> Option<&'static str> {
    let extension = path.rsplit_once('.')?.1;
    if extension == "C" && path.bytes().any(|byte| byte.is_ascii_lowercase()) {
        return Some("cpp");
    }
    Some(match extension.to_ascii_lowercase().as_str() {
        "pas" | "pp" | "dpr" | "lpr" => "pascal",
        "py" | "py3" => "python",
        "c" => "c",
        "cc" | "cpp" | "cxx" | "c++" => "cpp",
        "java" => "java",
        "rs" => "rust",
        "js" => "javascript",
        "kum" => "kumir",
        "cs" => "csharp",
        // Not built in, but an administrator may have added them.
        "py2" => "python2",
        "kt" => "kotlin",
        "go" => "go",
        "hs" => "haskell",
        "rb" => "ruby",
        "php" => "php",
        "ml" => "ocaml",
        "lisp" | "cl" => "lisp",
        "scala" => "scala",
        "pl" => "prolog",
        _ => return None,
    })
}
