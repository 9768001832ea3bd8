//! Measures the rates of false matches and of missed copies, which docs/copying.md reports.

use super::disguise::{Effort, disguised};
use super::likeness::{Corpus, Program};
use super::published;

const TUNING_SAMPLES: &[(&str, &str)] = &[("perimeter", include_str!("samples/perimeter.txt"))];
const HELD_OUT_SAMPLES: &[(&str, &str)] = &[
    ("saddle", include_str!("samples/saddle.txt")),
    ("minesweeper", include_str!("samples/minesweeper.txt")),
    ("transpose", include_str!("samples/transpose.txt")),
];
const LANGUAGES: [(&str, &str); 3] = [("python", "py"), ("pascal", "pas"), ("cpp", "cpp")];
const EFFORTS: [Effort; 3] = [Effort::Renamed, Effort::Reworded, Effort::Padded];

#[derive(Debug, Default, PartialEq)]
struct Errors {
    programs: usize,
    pairs: usize,
    false_pairs: usize,
    /// Copies that were not found, for each entry of `EFFORTS`.
    missed: [usize; 3],
}

fn solutions<'a>(samples: &'a str, language: &str) -> Vec<&'a str> {
    let parts = samples.split("\n=== ").skip(1).filter_map(|part| part.split_once('\n'));
    parts.filter(|(name, _)| *name == language).map(|(_, source)| source).collect()
}

fn corpus(slug: &str, extension: &str, sources: &[&str]) -> Corpus {
    let programs = sources.iter().map(|source| Program::new(extension, source));
    Corpus::new(
        programs.collect(),
        &published(&kletka_course::find(slug).unwrap().load(), extension),
    )
}

/// Treats a problem's solutions in one language as the honest work of a class. Then adds a
/// disguised copy of each in turn, and checks whether it is found.
fn measure(&(slug, samples): &(&str, &str)) -> Errors {
    let mut errors = Errors::default();
    for (language, extension) in LANGUAGES {
        let class = solutions(samples, language);
        let honest = corpus(slug, extension, &class);
        for (index, source) in class.iter().enumerate() {
            errors.programs += 1;
            errors.pairs += index;
            errors.false_pairs +=
                (0..index).filter(|&it| honest.compare(it, index).is_suspicious()).count();
            for (effort, missed) in EFFORTS.into_iter().zip(&mut errors.missed) {
                let copy = disguised(language, source, effort);
                let matches = corpus(slug, extension, &[&class[..], &[&copy]].concat()).matches();
                let is_found =
                    matches.iter().any(|it| (it.earlier, it.later) == (index, class.len()));
                *missed += usize::from(!is_found);
            }
        }
    }
    println!("{slug}: {errors:?}");
    errors
}

#[test]
fn the_error_rates_are_the_published_ones() {
    let row =
        |programs, pairs, false_pairs, missed| Errors { programs, pairs, false_pairs, missed };
    let measured: Vec<Errors> =
        TUNING_SAMPLES.iter().chain(HELD_OUT_SAMPLES).map(measure).collect();
    let published = [
        row(18, 57, 0, [0, 2, 2]),
        row(18, 57, 0, [0, 0, 1]),
        row(14, 34, 1, [0, 0, 1]),
        row(14, 34, 0, [7, 8, 9]),
    ];
    assert_eq!(measured, published);
}

#[test]
fn the_editorial_and_what_most_have_are_no_evidence() {
    let problem = &kletka_course::find("saddle").unwrap().load();
    let editorial = problem.editorial_solutions().find(|it| it.path.ends_with(".py")).unwrap();
    let editorial = String::from_utf8_lossy(&editorial.source);
    assert_eq!(corpus("saddle", "py", &[&editorial, &editorial]).matches(), []);

    let class = solutions(HELD_OUT_SAMPLES[0].1, "python");
    assert_eq!(corpus("saddle", "py", &[class[3]; 3]).matches().len(), 2);
    assert_eq!(corpus("saddle", "py", &[&class[..], &[class[3]; 10]].concat()).matches(), []);
}

#[test]
fn any_text_can_be_compared() {
    let texts =
        ["", "'", "\"\"\"я", "{ (* /*", "++", "var", "inc(", "'\n'\n'\\", &"я+".repeat(9000)];
    for (_, extension) in LANGUAGES {
        let corpus = corpus("saddle", extension, &texts);
        assert_eq!(corpus.matches(), []);
        assert!((1..texts.len()).all(|at| corpus.compare(0, at).likeness == 0.0));
    }
}
