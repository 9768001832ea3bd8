//! What every problem's code promises, whatever the problem.

use kletka_kit::{Board, Choices, Picture};
use kletka_problem::{CheckError, Kind};

use crate::common::logic;
use crate::folders::{PROBLEMS, assert_captions_exist, of_kind};

/// Hostile outputs, of which none is anybody's right answer.
fn hostile_outputs(answer: &str) -> Vec<String> {
    let fixed = ["", "\n\n", "-1", "1 -2147483648 2147483647", "99999999999999999999", "\0", "я ё"];
    let mut outputs: Vec<String> = fixed.map(str::to_owned).into();
    outputs.extend(["1 ", "1", "1 1\n", "я\n"].map(|piece| piece.repeat(3000)));
    outputs.extend([answer.repeat(2), format!("{answer} 7"), format!("Answer: {answer}")]);
    outputs
}

/// The answer with one character dropped or replaced; it may still be right.
fn corrupted(answer: &str, choices: &mut Choices) -> String {
    let mut characters: Vec<char> = answer.chars().collect();
    let at = choices.index(characters.len());
    match choices.pick(&[None, Some('0'), Some('2'), Some('9'), Some('-'), Some('\n'), Some('я')])
    {
        Some(other) => characters[at] = other,
        None => drop(characters.remove(at)),
    }
    characters.into_iter().collect()
}

fn assert_drawable(slug: &str, picture: &Picture) {
    assert_captions_exist(picture);
    for board in &picture.boards {
        let side = board.tiles.height().max(board.tiles.width());
        assert!(side as usize <= Board::MAX_SIDE, "{slug} draws a side of {side}");
        assert!(board.path.iter().all(|&at| board.tiles.contains(at)), "{slug}");
    }
}

#[test]
fn the_examples_agree_with_the_solver_however_they_are_saved() {
    for problem in of_kind(Kind::Code) {
        let (slug, logic) = (&problem.slug, logic(&problem.slug));
        for example in problem.examples() {
            let solved = logic.solve(&example.input).expect(slug);
            assert_eq!(logic.check(&example.input, &solved, &example.output), Ok(()), "{slug}");
            assert_eq!(logic.check(&example.input, &example.output, &solved), Ok(()), "{slug}");
            let resaved = |text: &str| format!("{}\r\n", text.replace('\n', " \r\n"));
            assert_eq!(logic.solve(&resaved(&example.input)).as_ref(), Ok(&solved), "{slug}");
            assert_eq!(logic.check(&example.input, &solved, &resaved(&solved)), Ok(()), "{slug}");
        }
    }
}

#[test]
fn secret_tests_are_valid_and_distinct_and_the_small_come_first() {
    for problem in of_kind(Kind::Code) {
        let (slug, logic) = (&problem.slug, logic(&problem.slug));
        let recipes = logic.recipes();
        let inputs: Vec<String> = recipes.iter().map(|recipe| recipe.input()).collect();
        assert!(inputs.len() >= 10, "{slug} has few tests");
        for (index, input) in inputs.iter().enumerate() {
            assert_eq!(logic.validate(input), Ok(()), "{slug}, test {}", index + 1);
            assert!(!inputs[..index].contains(input), "{slug} repeats test {}", index + 1);
        }
        let sizes: Vec<_> = recipes.iter().zip(&inputs).map(|(r, i)| (&r.group, i.len())).collect();
        for group in sizes.chunk_by(|a, b| a.0 == b.0) {
            let first_third = &group[..group.len() / 3];
            assert!(first_third.iter().all(|&(_, bytes)| bytes <= 300), "{slug}: {group:?}");
        }
    }
}

#[test]
fn any_lowered_or_shortened_record_gives_a_valid_input() {
    for problem in of_kind(Kind::Code) {
        let (slug, logic) = (&problem.slug, logic(&problem.slug));
        for seed in 0..96 {
            let size = (seed / 4) as i32 % 8 + 1;
            let mut choices = Choices::varied(seed);
            let input = logic.generate(size, &mut choices);
            let mut record = choices.into_record();
            assert_eq!(logic.generate(size, &mut Choices::replay(record.clone())), input, "{slug}");
            let mut edits = Choices::seeded(seed);
            for _ in 0..6 {
                let input = logic.generate(size, &mut Choices::replay(record.clone()));
                assert_eq!(logic.validate(&input), Ok(()), "{slug} on\n{input}");
                let at = edits.index(record.len().max(1));
                match edits.int(0..=2) {
                    0 if !record.is_empty() => record[at] /= 2,
                    1 if !record.is_empty() => drop(record.remove(at)),
                    _ => record.truncate(at),
                }
            }
        }
    }
}

#[test]
fn a_generator_keeps_to_the_limits_at_any_size_and_with_any_record() {
    for problem in PROBLEMS.iter() {
        let (slug, logic) = (&problem.slug, logic(&problem.slug));
        let zeros = || Choices::replay(Vec::new());
        let largest = || Choices::replay(vec![u64::MAX; 1000]);
        for size in [1, 1_000_000] {
            for mut choices in [zeros(), largest(), Choices::varied(3)] {
                let input = logic.generate(size, &mut choices);
                assert_eq!(logic.validate(&input), Ok(()), "{slug} at size {size}");
            }
        }
    }
}

#[test]
fn hostile_outputs_are_refused_and_never_break_a_checker_or_a_drawing() {
    for problem in PROBLEMS.iter() {
        let (slug, logic) = (&problem.slug, logic(&problem.slug));
        for seed in 0..8 {
            let mut choices = Choices::varied(seed);
            let input = logic.generate(seed as i32 / 2 + 1, &mut choices);
            let answer = logic.solve(&input).expect(slug);
            assert_eq!(logic.check(&input, &answer, &answer), Ok(()), "{slug} on\n{input}");
            let pictures = [logic.draw_input(&input), logic.draw_output(&input, &answer)];
            assert!(pictures.iter().any(Option::is_some), "{slug} draws nothing for\n{input}");
            pictures.iter().flatten().for_each(|picture| assert_drawable(slug, picture));
            for output in hostile_outputs(&answer) {
                let ruling = logic.check(&input, &answer, &output);
                assert!(matches!(ruling, Err(CheckError::WrongOutput(_))), "{slug}: {output:?}");
                // A wrong output need not have the shape of a picture.
                logic.draw_output(&input, &output).inspect(|it| assert_drawable(slug, it));
            }
            for _ in 0..40 {
                let output = corrupted(&answer, &mut choices);
                let picture = logic.draw_output(&input, &output);
                // A mark belongs to the last board of the output's picture.
                if let Err(CheckError::WrongOutput(error)) = logic.check(&input, &answer, &output)
                    && let Some(board) = picture.as_ref().and_then(|picture| picture.boards.last())
                {
                    let is_inside = error.cells.iter().all(|&at| board.tiles.contains(at));
                    assert!(is_inside, "{slug} marks {error:?} for {output:?}");
                }
                picture.inspect(|it| assert_drawable(slug, it));
            }
        }
    }
}
