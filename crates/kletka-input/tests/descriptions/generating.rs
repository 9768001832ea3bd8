use std::collections::HashSet;

use kletka_input::{Decimal, Hints, Recipe};

use crate::{SAMPLES, many_inputs, numbers, parsed};

#[test]
fn whatever_is_generated_or_varied_is_valid() {
    for source in SAMPLES {
        let description = parsed(source);
        description.check().unwrap();
        let texts = many_inputs(&description, 80);
        for (seed, text) in (0..).zip(&texts) {
            let input =
                description.read(text).unwrap_or_else(|why| panic!("{source}: {text}: {why:?}"));
            if let Some(varied) = description.vary(&input, seed) {
                assert_eq!(description.read(&description.write(&varied)), Ok(varied));
            }
        }
        assert!(texts.iter().collect::<HashSet<_>>().len() > 15, "{source}");
    }
}

#[test]
fn the_largest_inputs_reach_the_limits() {
    let first_lines = |source| -> Vec<String> {
        let texts = many_inputs(&parsed(source), 0);
        texts.iter().map(|text| text.lines().next().unwrap().to_owned()).collect()
    };
    for (source, wanted) in [
        ("n: 1..30, m: 1..40\nrepeat n: a[m]: 0..9", &["1 1", "30 40", "30 1", "1 40"][..]),
        ("n: 1..900, m: 1..900\nwhere n * m <= 900\nrepeat n: a[m]: 0..1", &["900 1", "1 900"]),
        ("n: 1..300\na[n]: 1..20 distinct", &["20"]),
        ("n: 1..300\nrepeat n: x: 1..8, y: 1..8 distinct", &["64"]),
        (
            "n: 1..30, m: 0..1000\nrepeat m: u: 1..n, v: 1..n simple connected",
            &["1 0", "30 435", "30 29"],
        ),
        ("h: 1..100\na: 1..h-1", &["2", "100"]),
    ] {
        let found = first_lines(source);
        assert!(wanted.iter().all(|line| found.iter().any(|it| it == line)), "{source}: {found:?}");
    }
}

#[test]
fn inputs_find_what_chance_does_not() {
    let hints = |constants: &[&str]| Hints {
        numbers: constants.iter().map(|it| Decimal::parse(it).unwrap()).collect(),
        texts: vec!["abc".to_owned()],
    };
    let reaches = |source: &str, hints: Hints, is_wanted: &dyn Fn(&str) -> bool| {
        let description = parsed(source);
        let recipes = (0..300).map(|seed| Recipe::assorted([4, 12, 1000][seed as usize % 3], seed));
        let recipes = recipes.chain((0..150).map(Recipe::near_constants));
        let mut inputs = recipes.map(|recipe| description.generate(&recipe, &hints).unwrap());
        assert!(inputs.any(|input| is_wanted(description.write(&input).trim())), "{source}");
    };
    let number = |text: &str| numbers(text)[0];
    reaches("x: 1..10^9", hints(&["31337"]), &|it| it == "31337");
    reaches("x: 1..10^9\ntry 31337", hints(&[]), &|it| it == "31336");
    reaches("y: 1..30000", hints(&["4", "100", "400"]), &|it| {
        number(it) > 400 && number(it) % 400 == 100
    });
    reaches("x: 1..10^18", hints(&[]), &|it| {
        number(it) > 1 << 55 && number(it).isqrt().pow(2) == number(it)
    });
    reaches("x: 1..10^9", hints(&[]), &|it| it.len() > 6 && it.chars().rev().eq(it.chars()));
    reaches("s: /[a-z]{9,99}/", hints(&[]), &|it| {
        it.chars().rev().eq(it.chars()) && it[..1] != it[1..2]
    });
    reaches("s: /[a-z]{1,99}/", hints(&[]), &|it| it.contains("abcabc"));
    reaches(
        "a[3]: 1..10^9",
        hints(&[]),
        &|it| matches!(numbers(it)[..], [a, b, c] if a + b == c && a > 999),
    );
    reaches("a[9]: -10^9..10^9", hints(&[]), &|it| numbers(it).iter().all(|&number| number < -1));
}

#[test]
fn a_complete_graph_of_a_thousand_vertices_can_be_made() {
    parsed("n: 1..1000, m: 0..n*(n-1)/2\nrepeat m: u: 1..n, v: 1..n simple connected")
        .check()
        .unwrap();
}
