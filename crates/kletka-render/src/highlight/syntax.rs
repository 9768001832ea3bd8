//! As much of each language as colouring needs.

pub struct Syntax {
    /// The opening and closing delimiters of each kind of comment.
    pub comments: &'static [(&'static str, &'static str)],
    /// String delimiters, longest first.
    pub quotes: &'static [&'static str],
    pub has_escapes: bool,
    ignores_case: bool,
    keywords: &'static str,
}

const C: Syntax = Syntax {
    comments: &[("//", "\n"), ("/*", "*/")],
    quotes: &["\"", "'"],
    has_escapes: true,
    ignores_case: false,
    keywords: "#define #elif #else #endif #if #ifdef #ifndef #include #pragma auto bool break case \
        catch char class const constexpr continue default delete do double else enum extern false \
        float for goto if inline int long namespace new nullptr operator private public return \
        short signed sizeof static struct switch template this throw true try typedef typename \
        union unsigned using void while",
};

const JAVA: Syntax = Syntax {
    quotes: &["\"\"\"", "\"", "'"],
    keywords: "boolean break byte case catch char class continue default do double else enum \
        extends false final finally float for if implements import instanceof int interface long \
        new null package private protected public record return short static super switch this \
        throw throws true try var void while",
    ..C
};

const JAVASCRIPT: Syntax = Syntax {
    quotes: &["\"", "'", "`"],
    keywords: "async await break case catch class const continue default delete do else export \
        extends false finally for function if import in instanceof let new null of return switch \
        this throw true try typeof undefined var while yield",
    ..C
};

const RUST: Syntax = Syntax {
    // An apostrophe can start a lifetime, which has no end.
    quotes: &["\""],
    keywords: "as break const continue dyn else enum false fn for if impl in let loop match mod \
        move mut pub ref return self Self static struct trait true type unsafe use where while",
    ..C
};

const PASCAL: Syntax = Syntax {
    comments: &[("//", "\n"), ("{", "}"), ("(*", "*)")],
    quotes: &["'"],
    has_escapes: false,
    ignores_case: true,
    keywords: "and array begin boolean break byte case char const continue div do double downto \
        else end exit false file for function goto if in int64 integer label longint mod nil not \
        of or procedure program real record repeat set shl shr string then to true type until uses \
        var while with word xor",
};

const PYTHON: Syntax = Syntax {
    comments: &[("#", "\n")],
    quotes: &["\"\"\"", "'''", "\"", "'"],
    keywords: "and as assert break class continue def del elif else except False finally for from \
        global if import in is lambda None nonlocal not or pass raise return True try while with \
        yield",
    ..C
};

impl Syntax {
    /// By a language's id, or by the name that Markdown gives a block of code.
    pub fn of(language: &str) -> Option<&'static Self> {
        Some(match language {
            "c" | "cpp" | "c++" => &C,
            "java" => &JAVA,
            "javascript" | "js" => &JAVASCRIPT,
            "rust" => &RUST,
            "pascal" | "pas" | "delphi" | "pascalabc" => &PASCAL,
            "python" | "pypy" | "py" => &PYTHON,
            _ => return None,
        })
    }

    pub fn is_keyword(&self, word: &str) -> bool {
        let is_word =
            |known: &str| known == word || self.ignores_case && known.eq_ignore_ascii_case(word);
        self.keywords.split(' ').any(is_word)
    }
}
