use kletka_input::Precision;

use crate::{SAMPLES, many_inputs, parsed};

fn infer(tests: &[&str]) -> Option<String> {
    kletka_input::infer(tests, Precision::Close)
}

fn inferred(tests: &[String]) -> Option<String> {
    infer(&tests.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn the_description_behind_some_tests_is_found_again() {
    for source in [
        "a: -1000..1000, b: -1000..1000\n",
        "a: -100.00..100.00\n",
        "n: 1..100\na[n]: -10^9..10^9\n",
        "n: 1..100, a: 1..n\nb[n]: 0..9 sorted\n",
        "n: 1..30, m: 1..30\nrepeat n: a[m]: 0..9\n",
        "n: 1..30, a: 1..30\nrepeat n: s: /[#.]{a}/\n",
        "n: 1..50, m: 1..50\na[n]: 1..10^9\nrepeat m: b: 1..n, c: b..n\n",
        "repeat 1..100 until 0: a: 1..3*10^4\n",
        "repeat 1..100: a: 1..9, b: 1..9\n",
        "n: 1..10\nrepeat n:\n  m: 1..10\n  a[m]: 1..100\n",
        "n: 1..100\nrepeat n-1: a: 1..n, b: 1..n tree\n",
        "n: 1..100\na[n]: 1..n distinct\n",
        "n: 1..20\nrepeat n: m: 0..5, a[m]: 1..9\n",
        "s: /[a-z]{1,80}/\n",
    ] {
        assert_eq!(inferred(&many_inputs(&parsed(source), 24)).as_deref(), Some(source));
    }
}

#[test]
fn a_guess_accepts_the_tests_and_refuses_one_with_a_line_removed() {
    for source in SAMPLES {
        let tests = many_inputs(&parsed(source), 16);
        let guess = inferred(&tests).unwrap_or_else(|| panic!("nothing fits {source}"));
        let description = parsed(&guess);
        description.check().unwrap_or_else(|fault| panic!("{guess}: {fault:?}"));
        for test in &tests {
            assert!(description.read(test).is_ok(), "{guess}: {test}");
            let without_last_line = &test[..test.trim_end().rfind('\n').map_or(0, |at| at + 1)];
            let is_counted = parsed(source).read(without_last_line).is_err();
            assert!(!is_counted || description.read(without_last_line).is_err(), "{guess}: {test}");
        }
    }
}

#[test]
fn a_few_typed_tests_are_enough() {
    assert_eq!(infer(&["3\n1 5 2\n", "1\n7"]).unwrap(), "n: 1..3\na[n]: 1..7\n");
    assert_eq!(infer(&["1\n2\n3\n", "2\n5\n1\n"]).unwrap(), "a: 1..2\nb: 2..5\nc: 1..3\n");
    assert_eq!(infer(&[]), None);
    assert_eq!(infer(&["", "\n"]), None);
}

#[test]
fn a_rough_guess_holds_no_value_of_the_tests() {
    let rough = kletka_input::infer(&["3\n-777 555 9\nkey\n", "2\n4 5\nyek\n"], Precision::Rough);
    assert_eq!(rough.unwrap(), "n: 1..10\na[n]: -1000..1000\ns: /[a-z]{1,10}/\n");
}
