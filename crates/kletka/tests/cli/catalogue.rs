//! `problems` and `show`.

use kletka_testing::Kletka;
use serde_json::json;

#[test]
fn the_course_is_listed_without_a_database() {
    let kletka = Kletka::new();
    let table = kletka.run(&["problems", "--locale", "ru"]).succeeds().prints("Шахматная доска");
    assert_eq!(table.stdout.lines().count(), 1 + kletka_course::all().count());

    let list = kletka.run(&["problems", "--json"]).succeeds().json();
    assert_eq!(list["total"], kletka_course::all().count());
    assert_eq!(list.get("next_cursor"), Some(&json!(null)));
    let items = list["items"].as_array().unwrap();
    let item = items.iter().find(|item| item["slug"] == "perimeter").unwrap();
    let expected = json!({"number": 38194, "title": "Chessboard", "kind": "code", "rating": 800,
                          "accepted": 0, "rejected": 0});
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&item[key], value));
    assert!(item["tags"].is_array() && item["difficulty"].is_string(), "{item}");
    assert!(!kletka.data().exists());
}

#[test]
fn a_statement_has_its_limits_formulas_pictures_and_examples() {
    let shown = Kletka::new().run(&["show", "cities"]).succeeds();
    shown
        .prints("256 MiB")
        .prints("2 ≤ N ≤ 50")
        .prints("┌──")
        .prints("Examples")
        .never_says("\x1b");
}

#[test]
fn no_statement_of_the_course_shows_its_markup() {
    let kletka = Kletka::new();
    // Each takes a process of its own, so only a sample is shown.
    for (problem, locale) in kletka_course::all().step_by(9).flat_map(|it| [(it, "ru"), (it, "en")])
    {
        let mut shown = kletka.run(&["show", problem.slug, "--locale", locale]).succeeds();
        for markup in ["$", "{{", "{$", "\\le"] {
            shown = shown.never_says(markup);
        }
        // Some answers are drawn in asterisks, but none has them before a letter.
        assert!(
            !shown.stdout.split("**").skip(1).any(|after| after.starts_with(char::is_alphabetic))
        );
    }
}

#[test]
fn showing_an_unfinished_problem_names_the_setting_that_cannot_be_read() {
    let kletka = Kletka::new();
    kletka.file("p/judge.yaml", "kind: Answer\n");
    kletka.file("p/en.md", "# Sum\n\nAdd them.\n");
    kletka.run(&["show", "./p"]).succeeds().prints("Add them.").complains("`Answer`");
}
