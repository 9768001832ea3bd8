use kletka_input::{Description, Hints, Recipe};

use crate::{SAMPLES, generated, numbers, parsed};

/// Shrinks `text`, checking that every input that is tried is valid. Also gives their count.
fn shrunk(description: &Description, text: &str, fails: &dyn Fn(&str) -> bool) -> (String, usize) {
    let mut input = description.read(text).unwrap();
    let mut runs = 0;
    let mut first_failing = |texts: &[&str]| {
        assert!(
            texts
                .iter()
                .all(|text| description.read(text).is_ok_and(|it| description.write(&it) == *text)),
            "{texts:?}"
        );
        runs += texts.len();
        Ok::<_, ()>(texts.iter().position(|text| fails(text)))
    };
    description.shrink(&mut input, &Hints::default(), &mut first_failing).unwrap();
    (description.write(&input), runs)
}

#[test]
fn whatever_is_shrunk_is_valid_and_still_fails() {
    for source in SAMPLES {
        let description = parsed(source);
        let smallest = generated(&description, &Recipe::SMALLEST);
        for seed in 0..4 {
            let text = generated(&description, &Recipe::assorted(12, seed));
            let digit_sum = |text: &str| text.bytes().map(usize::from).sum::<usize>() % 3;
            let (result, _) =
                shrunk(&description, &text, &|other| digit_sum(other) == digit_sum(&text));
            assert!(digit_sum(&result) == digit_sum(&text) && result.len() <= text.len());
            let (result, _) = shrunk(&description, &text, &|_| true);
            assert!(result.len() <= smallest.len() + 6, "{source}: {text:?} gave {result:?}");
        }
    }
}

#[test]
fn a_large_failure_shrinks_to_the_smallest() {
    type Fails = fn(&str) -> bool;
    let cases: [(&str, Fails, &str); 9] = [
        (
            "n: 1..1000\na[n]: -1000..1000",
            |it| numbers(it)[1..].iter().any(|&a| a >= 300),
            "1\n300\n",
        ),
        ("n: 1..1000\na[n]: 1..1000", |it| !numbers(it)[1..].is_sorted(), "2\n2 1\n"),
        ("x: 1..10^9", |it| numbers(it)[0].pow(2) > i32::MAX.into(), "46341\n"),
        ("x: -100.00..100.00", |it| it.contains('.'), "0."),
        ("repeat 1..500 until 0: x: 1..30000", |it| it.lines().count() > 3, "1\n1\n1\n0\n"),
        ("s: /[a-z]{1,9}( [a-z]{1,9}){0,40}/", |it| it.contains(' '), "a a\n"),
        ("n: 1..40, m: 1..40\nrepeat n: row: /[.#]{m}/", |it| it.contains("##"), "1 2\n##\n"),
        ("n: 1..99\np[n]: permutation", |it| !numbers(it)[1..].is_sorted(), "2\n2 1\n"),
        (
            "n: 1..30, m: 0..60\nrepeat m: u: 1..n, v: 1..n simple connected",
            |it| numbers(it)[1] >= numbers(it)[0],
            "3 3",
        ),
    ];
    for (source, fails, smallest) in cases {
        let description = parsed(source);
        let mut large = (0..).map(|seed| generated(&description, &Recipe::assorted(1000, seed)));
        let (result, runs) = shrunk(
            &description,
            &large.find(|text| text.len() > smallest.len() && fails(text)).unwrap(),
            &fails,
        );
        assert!(result.starts_with(smallest) && runs < 400, "{source}: {result:?} in {runs} runs");
    }
}

#[test]
fn giving_up_keeps_the_best_input_so_far() {
    let description = parsed("n: 1..9\na[n]: 1..9");
    let mut input = description.read("4\n5 6 7 8\n").unwrap();
    let mut has_answered = false;
    let mut first_failing = |texts: &[&str]| match has_answered {
        true => Err("spent"),
        false => {
            has_answered = !texts.is_empty();
            Ok(has_answered.then_some(0))
        }
    };
    assert_eq!(description.shrink(&mut input, &Hints::default(), &mut first_failing), Err("spent"));
    assert!(description.write(&input).len() < "4\n5 6 7 8\n".len());
}

#[test]
fn a_long_input_that_needs_its_length_gets_short_values_within_a_few_runs() {
    let description = Description::parse("n: 1..20000\na[n]: 0..10^9").unwrap();
    let hints = Hints::default();
    let mut input = description.generate(&Recipe::LARGEST, &hints).unwrap();
    let mut runs = 0;
    let mut first_failing = |inputs: &[&str]| {
        runs += inputs.len();
        if runs > 20 {
            return Err("spent");
        }
        Ok(inputs.iter().position(|input| input.starts_with("20000\n")))
    };
    assert_eq!(description.shrink(&mut input, &hints, &mut first_failing), Err("spent"));
    assert_eq!(description.write(&input), format!("20000\n{}0\n", "0 ".repeat(19_999)));
}
