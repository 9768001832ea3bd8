//! Damaged sources and fields are refused or accepted, and never cause a panic.

use kletka_kumir::check;
use kletka_kumir::robot::Field;

use crate::fields::FAMILY;
use crate::language::PROGRAMS;

const PIECES: &str = "алг нач кон исп нц кц при если то иначе все выбор для раз не таб рез лит знач выход \
                      ( ) [ ] { } : := , ; \" | - ** < $ 0 1е 2147483648 т x \n";

/// Up to four words of `text` are dropped, doubled or replaced.
fn damaged(text: &str, seed: u64) -> String {
    let mut state = seed;
    let mut below = |limit: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let mut words: Vec<_> = text.split_inclusive([' ', '(', '[', ',', '\n', '.']).collect();
    for _ in 0..=below(4) {
        let (place, other) = (below(words.len()), words[below(words.len())]);
        match below(3) {
            0 => _ = words.remove(place),
            1 => words.insert(place, other),
            _ => _ = words.splice(place..=place, [pieces[below(pieces.len())], " "]),
        }
    }
    words.concat()
}

#[test]
fn errors_of_a_damaged_source_lie_within_it() {
    let mut refused = 0;
    for seed in 0..1500 {
        let source = damaged(PROGRAMS[seed % PROGRAMS.len()].0, seed as u64);
        let errors = check(&source);
        let lines = 1..=source.lines().count() as u32;
        assert!(errors.iter().all(|error| lines.contains(&error.line)), "{source}\n{errors:?}");
        refused += usize::from(!errors.is_empty());
    }
    assert!((1000..1500).contains(&refused), "{refused}");
}

#[test]
fn deep_expressions_are_refused_before_the_stack_runs_out() {
    for piece in ["(", "1 + ", "-(", "sin(", "не (", "1 < "] {
        let errors = check(&format!("вывод {}1", piece.repeat(20_000)));
        assert!(errors[0].text.contains("слишком"), "{piece}: {errors:?}");
    }
}

#[test]
fn a_damaged_field_that_is_read_can_be_stretched_and_written() {
    let fields: Vec<Field> =
        (0..1500).filter_map(|seed| damaged(FAMILY, seed).parse().ok()).collect();
    assert!(fields.len() > 50, "{}", fields.len());
    for field in fields {
        for member in field.test_lengths(4).iter().map(|it| field.member(it)).chain([field.clone()])
        {
            assert_eq!(member.to_string().parse(), Ok(member));
        }
    }
}
