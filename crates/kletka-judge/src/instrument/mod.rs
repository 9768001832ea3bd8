//! Inserts calls into a Pascal, C or C++ source, so that the program records its own run: a
//! *step* call reports the line that was reached, and a *watch* call registers a variable to show.
//!
//! Nothing is removed or moved. The parsers know statements and declarations but not expressions,
//! and take what they do not recognise for a plain statement. They accept any text, in time that is
//! near to linear; a source that they misread fails to compile, and gets no trace.

mod c;
mod pascal;
mod tokens;

use serde::Deserialize;

/// The value of `instrument` in a language's `[traced]` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grammar {
    Pascal,
    C,
    Cpp,
}

impl Grammar {
    /// `None` if the source is not a whole program, or is too deeply nested or too large.
    pub fn instrument(self, source: &str) -> Option<String> {
        match self {
            Self::Pascal => pascal::instrument(source),
            Self::C => c::instrument(source, false),
            Self::Cpp => c::instrument(source, true),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const GRAMMARS: [Grammar; 3] = [Grammar::Pascal, Grammar::C, Grammar::Cpp];
    const PIECES: &str = "begin end end. if then else for do while repeat until case of var type \
        record array procedure function class struct template operator typedef int auto x я 1 'a' \
        \" ( ) [ ] { } < > ; : :: , = := * & .. #define #if \\ // (* main(){ try on asm";

    #[test]
    fn deep_nesting_is_refused_without_filling_the_stack() {
        for (start, repeated) in [
            ("", "begin "),
            ("", "procedure p;"),
            ("var a:", "array of "),
            ("var a:", "record b:"),
            ("int main(){", "if(1)"),
            ("int main(){", "[]{\n"),
            ("", "struct a{"),
            ("", "namespace{"),
            ("int ", "(*"),
            ("int main(){", "a<"),
        ] {
            let source = format!("{start}{}", repeated.repeat(2000));
            for grammar in GRAMMARS {
                let instrumented = grammar.instrument(&source).unwrap_or_default();
                assert!(instrumented.len() < 2 * source.len(), "{grammar:?} {repeated}");
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_source_is_kept_whole(
            start in prop::sample::select(&["", "begin ", "int main() {"][..]),
            pieces in prop::collection::vec(
                prop::sample::select(PIECES.split(' ').chain(["\n"]).collect::<Vec<_>>()),
                0..40,
            ),
        ) {
            let source = format!("{start}{} end.", pieces.join(" "));
            for instrumented in GRAMMARS.iter().filter_map(|grammar| grammar.instrument(&source)) {
                let mut rest = instrumented.chars();
                prop_assert!(source.chars().all(|wanted| rest.any(|found| found == wanted)));
            }
        }
    }
}
