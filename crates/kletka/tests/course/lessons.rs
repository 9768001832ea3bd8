//! Every piece of code in a lesson prints what the lesson says.

use std::collections::HashSet;

use kletka_judge::Languages;
use kletka_problem::Unit;
use kletka_render::markdown::{self, Context, Piece};
use kletka_testing::Kletka;
use libtest_mimic::Trial;

/// The languages that a piece may come in.
const LANGUAGE_SETS: [&[&str]; 2] = [&["python", "pascal", "cpp"], &["kumir"]];

pub fn trials() -> impl Iterator<Item = Trial> {
    let units = kletka_course::library().courses().iter().flat_map(|course| &course.units);
    units.map(|unit| {
        Trial::test(format!("lesson::{}", unit.slug), move || {
            has_its_pictures(unit);
            pieces_print_their_output(unit);
            Ok(())
        })
    })
}

fn has_its_pictures(unit: &Unit) {
    let library = kletka_course::library();
    let pictures = kletka_package::unit_pictures(library.course_files().paths(), &unit.slug);
    let images = |name: &str| pictures.iter().find(|known| *known == name).cloned();
    let context = Context::new(kletka_problem::Locale::En).library(library).images(&images);
    for text in unit.lesson.values() {
        markdown::check(text).unwrap();
        assert_eq!(markdown::missing_pictures(text, &context), [""; 0]);
    }
}

fn pieces_print_their_output(unit: &Unit) {
    let pieces: Vec<Piece> = unit.lesson.values().flat_map(|text| markdown::pieces(text)).collect();
    let (kletka, mut seen) = (Kletka::new(), HashSet::new());
    for piece in pieces.iter().filter(|piece| piece.is_runnable()) {
        let languages: Vec<&str> = piece.programs.iter().map(|it| it.language.as_str()).collect();
        assert!(LANGUAGE_SETS.contains(&&languages[..]), "{piece:?}");
        let Piece { programs, field, input, output } = piece;
        for program in programs.iter().filter(|it| seen.insert((&it.source, field, input, output)))
        {
            let language = Languages::built_in().get(&program.language).unwrap();
            let file = format!("piece.{}", language.extensions[0]);
            kletka.file(&file, &program.source);
            let mut arguments = vec!["run", &file];
            if let Some(field) = field {
                kletka.file("piece.fil", field);
                arguments.extend(["--field", "piece.fil"]);
            }
            let run = kletka.run_with_input(&arguments, input.as_deref().unwrap_or_default());
            let printed = run.succeeds().stdout;
            if let Some(output) = output {
                assert_eq!(words_by_line(&printed), words_by_line(output), "{}", program.source);
            }
        }
    }
    assert!(!seen.is_empty(), "the lesson has nothing to run");
}

fn words_by_line(text: &str) -> Vec<Vec<&str>> {
    text.trim_end().lines().map(|line| line.split_whitespace().collect()).collect()
}
