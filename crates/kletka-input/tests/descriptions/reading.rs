use crate::parsed;

#[test]
fn an_input_is_refused_with_its_cause() {
    let array = "n: 1..5\na[n]: -9..9";
    let graph = "n: 1..5, m: 0..9\nrepeat m: u: 1..n, v: 1..n simple connected";
    for (source, text, code) in [
        (array, "", "described-missing-line"),
        (array, "2\n", "described-missing-line"),
        (array, "2 1 1\n", "described-extra-value"),
        (array, "2\n1\n1\n", "described-item-count"),
        (array, "2\n1 2 3\n", "described-item-count"),
        (array, "1\n10\n", "described-out-of-range"),
        (array, "1\n99999999999999999999\n", "described-out-of-range"),
        (array, "1\n1.0\n", "described-not-integer"),
        (array, "1\n07\n", "described-not-integer"),
        (array, "1\n1\n1\n", "described-extra-line"),
        ("a: 1..9, b: 1..9", "1\n2\n", "described-missing-value"),
        ("x: 0.00..1.00", "0.125\n", "described-not-real"),
        ("a: 1..9, b: 1..9\nwhere a != b", "3 3\n", "described-condition"),
        ("m: 1..9\ns: /[.#]{m}/", "2\n...\n", "described-no-match"),
        ("a[3]: 1..9 distinct", "1 2 1\n", "described-repeated-item"),
        ("a[3]: 1..9 sorted", "1 2 1\n", "described-unsorted-items"),
        ("repeat 2: x: 1..9, y: 1..9 distinct", "1 2\n1 2\n", "described-repeated-line"),
        ("repeat 2: x: 1..9 sorted", "2\n1\n", "described-unsorted-lines"),
        ("repeat 1..2 until 0: x: 1..9", "1\n", "described-no-last-line"),
        ("repeat 1..2 until 0: x: 1..9", "0\n", "described-row-count"),
        ("repeat 1..2: x: 1..9", "1\n2\n3\n", "described-row-count"),
        (
            "n: 1..10^18\nrepeat n: repeat 0: x: 1..9",
            "1000000000000000000\n",
            "described-row-count",
        ),
        ("n: 1..3\np[n]: permutation", "2\n1 3\n", "described-out-of-range"),
        (graph, "2 1\n1 1\n", "described-loop"),
        (graph, "2 2\n1 2\n2 1\n", "described-repeated-edge"),
        (graph, "3 1\n1 2\n", "described-disconnected"),
        ("n: 1..5\nrepeat n-1: u: 1..n, v: 1..n tree", "4\n1 2\n2 3\n3 1\n", "described-cycle"),
    ] {
        assert_eq!(
            parsed(source).read(text).map_err(|why| why.code),
            Err(code.to_owned()),
            "{text:?}"
        );
    }
}

#[test]
fn harmless_spacing_changes_nothing() {
    let description = parsed("n: 0..5\na[n]: -9..9\ns: /[a-z ]{1,9}/");
    let clean = description.read("2\n1 2\na b\n").unwrap();
    for text in ["2\r\n1 2\r\na b\r\n", " 2 \n1\t 2 \na b", "2\n1 2\na b\n\n \n"] {
        assert_eq!(description.read(text).as_ref(), Ok(&clean), "{text:?}");
    }
    assert!(parsed("n: 0..5\na[n]: 1..9").read("0\n").is_ok());
}

#[test]
fn a_pattern_matches_what_a_regular_expression_would() {
    for (pattern, matching, other) in [
        ("[a-z]{1,3}( [a-z]{1,3}){0,2}", "ab c def", "ab  c"),
        ("(a|ab)(c|bcd)", "abcd", "abd"),
        ("[ab]{0,3}b{2}", "abbb", "aba"),
        ("(a?){3}b", "ab", "aaaab"),
        (r"\d{2}:\d{2}", "07:30", "7:30"),
        ("^[^ ]{1,5}$", "ёж!", "ё ж"),
        ("[/]{1,2}", "//", "///"),
    ] {
        let description = parsed(&format!("s: /{pattern}/"));
        assert!(description.read(matching).is_ok(), "{pattern}");
        assert!(description.read(other).is_err(), "{pattern}");
    }
    assert!(parsed("s: /[a-z]{1,200000}/").read(&"q".repeat(200_000)).is_ok());
}

#[test]
fn narrower_limits_refuse_more() {
    let description = parsed("n: 1..100\na[n]: -1000..1000");
    let narrowed = description.narrowed("n: 1..2, a: 0..10^6").unwrap();
    assert!(narrowed.read("2\n0 1000\n").is_ok());
    for text in ["3\n1 2 3\n", "1\n-1\n", "1\n1001\n"] {
        assert!(narrowed.read(text).is_err(), "{text}");
    }
    assert_eq!(
        description.narrowed("m: 1..2").unwrap_err().message.code,
        "description-unknown-name"
    );
}

#[test]
fn a_limit_narrows_every_field_of_its_name() {
    let repeat = "repeat 1:\n  x: 1..100, y: 1..100\n";
    let narrowed = parsed(&repeat.repeat(2)).narrowed("x: 1..10, y: 1..x").unwrap();
    assert!(narrowed.read("1 1\n10 10\n").is_ok());
    for text in ["11 1\n1 1\n", "1 1\n11 1\n", "9 9\n2 3\n"] {
        assert!(narrowed.read(text).is_err(), "{text}");
    }
}

#[test]
fn a_number_with_an_exponent_keeps_its_fraction() {
    let real = parsed("x: 0..1.25e1");
    assert!(real.read("12.5\n").is_ok() && real.read("12.6\n").is_err());
    let whole = parsed("x: 0..2.5e3");
    assert!(whole.read("2500\n").is_ok() && whole.read("1.5\n").is_err());
}

#[test]
fn tables_rows_and_graphs_are_drawn_and_single_numbers_are_not() {
    let draw = |source, text| {
        let description = parsed(source);
        description.draw(&description.read(text).unwrap())
    };
    let sides = |source, text| {
        let tiles = draw(source, text).unwrap().boards.remove(0).tiles;
        (tiles.height(), tiles.width())
    };
    assert_eq!(draw("a: 1..9, b: 1..9", "1 2"), None);
    assert_eq!(sides("n: 1..9\na[n]: 1..9", "3\n1 2 3"), (1, 3));
    assert_eq!(sides("repeat 1..9 until 0: x: 1..9", "1\n2\n0"), (1, 2));
    assert_eq!(sides("n: 1..9\nrepeat n: a[3]: 1..9", "2\n1 2 3\n4 5 6"), (2, 3));
    assert_eq!(sides("n: 1..9\nrepeat n: row: /[.#]{n}/", "2\n.#\n#."), (2, 2));
    let graph = draw("n: 1..9\nrepeat n-1: u: 1..n, v: 1..n, w: 1..9 tree", "2\n2 1 7")
        .unwrap()
        .graphs
        .remove(0);
    assert_eq!((graph.vertices.len(), graph.edges[0].from, &*graph.edges[0].label), (2, 1, "7"));
}
