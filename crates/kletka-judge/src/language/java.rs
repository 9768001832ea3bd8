//! Finds a Java program's public class, which names its source file, and its main class.

use std::sync::LazyLock;

use kletka_sandbox::File;
use regex::Regex;

/// The name of the top-level public class, if there is one.
pub fn public_class(source: &str) -> Option<&str> {
    // Comments and literals are tokens too, so that the words and braces in them are passed over.
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let token =
            r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|[\w$]+|[{}]"#;
        Regex::new(token).expect("the pattern is valid")
    });
    let tokens = TOKEN.find_iter(source).map(|token| token.as_str());
    let mut tokens = tokens.filter(|token| !token.starts_with(['/', '"', '\'']));
    let (mut depth, mut is_public) = (0, false);
    while let Some(token) = tokens.next() {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" if depth == 0 => is_public = true,
            "class" | "interface" | "enum" | "record" if depth == 0 && is_public => {
                // A longer name cannot be a file name. Ignore it, and let javac report the error.
                return tokens.next().filter(|name| name.len() < 200);
            }
            _ => {}
        }
    }
    None
}

/// The full name of the class with a `main`. Of several, prefers one whose `main` takes `String[]`,
/// and then the one named after the source file.
pub fn main_class(classes: &[File], source_name: &str) -> Option<String> {
    let holds = |file: &File, text: &[u8]| file.content.windows(text.len()).any(|it| it == text);
    // A class file stores each name once: the tag byte 1, a two-byte length, and the text.
    let has_main = |file: &&File| holds(file, b"\x01\x00\x04main");
    let takes_arguments = |file| holds(file, b"([Ljava/lang/String;)V");
    let stem = |name: &str| name.rsplit('/').next()?.split('.').next().map(str::to_owned);
    let best = classes.iter().filter(has_main).min_by_key(|file| {
        (!takes_arguments(file), stem(&file.name) != stem(source_name), file.name.len())
    })?;
    Some(best.name.strip_suffix(".class")?.replace('/', "."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_is_found_past_comments_and_nested_ones() {
        let source = "package a.b; // public class No\nclass A { public class B {} char c = '{'; \
                      String s = \"\\\"{\"; }\npublic /* class X */ final class Задача {}";
        assert_eq!(public_class(source), Some("Задача"));
        assert_eq!(public_class("class A { public static class B {} }"), None);
    }
}
