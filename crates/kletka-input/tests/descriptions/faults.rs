use kletka_input::{Description, Hints, Recipe};

use crate::{SAMPLES, generated, parsed};

#[test]
fn a_fault_has_its_line_and_column() {
    for (source, line, column, code) in [
        ("", 1, 1, "description-empty"),
        ("n 1..5", 1, 3, "description-unexpected"),
        ("n: 1-100", 1, 9, "description-ends-early"),
        ("n: 1..1 000", 1, 9, "description-bad-number"),
        ("x: 0..1,5", 1, 9, "description-unexpected"),
        ("n: 1..5\nа[m]: 1..5", 2, 3, "description-unknown-name"),
        ("n: 1..5, n: 1..5", 1, 10, "description-name-taken"),
        ("n: 5..1", 1, 4, "description-empty-range"),
        ("n: 1..10^19", 1, 4, "description-bound-too-large"),
        ("n: 1..5 $", 1, 9, "description-character"),
        ("s: /[a-z]+/", 1, 10, "description-unbounded"),
        ("s: /[a-z]{1,k}/", 1, 13, "description-unknown-name"),
        ("s: /[a-z/", 1, 4, "description-open-pattern"),
        ("s: /(a/", 1, 4, "description-bad-pattern"),
        ("s: /[a ]{3}/, n: 1..5", 1, 1, "description-must-end-line"),
        ("a[3]: 1..5\nk: 1..a", 2, 7, "description-not-a-number"),
        ("a[1.5]: 1..5", 1, 3, "description-bad-count"),
        ("n: 1..5\nwhere n", 2, 7, "description-not-a-condition"),
        ("n: 1..5\n  m: 1..5", 2, 3, "description-indent"),
        ("repeat 3:\nx: 1..5", 1, 1, "description-empty-repeat"),
        ("repeat 1..3: x: 1..5\ny: 1..5", 1, 1, "description-open-ended"),
        ("n: 1..5 sorted", 1, 9, "description-nothing-to-order"),
        ("repeat 3: u: 1..5, v: 1..6 tree", 1, 28, "description-bad-graph"),
        ("a: 1..5, b: 1..5\nwhere a + b > 10", 2, 7, "description-unsatisfiable"),
        ("a[11]: 1..10 distinct", 1, 3, "description-unsatisfiable"),
        ("n: 1..10^9\na[n]: 0..9", 2, 3, "description-too-large"),
        ("s: /a{1,10^9}/", 1, 7, "description-too-large"),
    ] {
        let fault = Description::parse(source).and_then(|parsed| parsed.check()).unwrap_err();
        assert_eq!(
            (fault.line, fault.column, &*fault.message.code),
            (line, column, code),
            "{source}"
        );
    }
}

#[test]
fn a_word_processors_spelling_means_the_same() {
    let plain = parsed("n: 2..2*10^3, x: -5..5\nwhere x != 0 and n >= 3");
    let fancy = parsed(
        "  n\u{a0}: 2…2·10**3; x: −5 .. 5  # a note\r\n\n  where x ≠ 0 AND 3 ≤ n <= 2e3\r\n",
    );
    for recipe in plain.essential_recipes() {
        assert_eq!(generated(&plain, &recipe), generated(&fancy, &recipe));
    }
}

#[test]
fn damaged_descriptions_neither_panic_nor_hang() {
    let pieces: Vec<&str> = "0|9|-|..|:|,|[|]|(|)|{|}|/|\\|\n|\n  |^|*|%|.5|я|n| repeat | where | until 0| tree| distinct|?".split('|').collect();
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    let mut usable = 0;
    for round in 0..6000 {
        let mut source: Vec<String> =
            SAMPLES[round % SAMPLES.len()].chars().map(String::from).collect();
        for _ in 0..=below(2) {
            let at = below(source.len());
            match below(3) {
                0 => source[at].clear(),
                1 => source[at] = pieces[below(pieces.len())].to_owned(),
                _ => source[at] += pieces[below(pieces.len())],
            }
        }
        let Ok(description) = Description::parse(&source.concat()) else { continue };
        assert!(!description.in_words().is_empty());
        if let Ok(input) =
            description.generate(&Recipe::assorted(4, round as u64), &Hints::default())
        {
            assert_eq!(description.read(&description.write(&input)).as_ref(), Ok(&input));
            description.draw(&input);
            description.vary(&input, round as u64);
            usable += 1;
        }
    }
    assert!(usable > 500, "only {usable} damaged descriptions were still usable");
}

#[test]
fn deep_nesting_is_refused() {
    for source in [
        format!("n: 1..{}5{}", "(".repeat(100), ")".repeat(100)),
        format!("n: 1..{}5", "-".repeat(100)),
        format!("s: /{}a{}/", "(".repeat(100), ")".repeat(100)),
        format!("{}x: 1..5", "repeat 2: ".repeat(50)),
        "n: 1..5\n".repeat(2000),
    ] {
        assert!(Description::parse(&source).is_err(), "{source}");
    }
}
