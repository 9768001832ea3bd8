//! Polygon's packages.

use kletka_problem::Locale;
use kletka_render::markdown;
use kletka_testing::package::assert_holds;
use kletka_testing::package::examples::{full_with_groups, polygon};

use crate::reading::{ReadFixture, examples, file_names};

#[test]
fn groups_have_policies_and_dependencies() {
    let fixture = full_with_groups();
    fixture.scores(&[], "AC 100/100").scores(&[2], "WA 50/100");
    fixture.scores(&[4], "WA 30/100").scores(&[5], "WA 90/100");
    assert_eq!(file_names(&fixture.problem()), "twice.in -");
}

#[test]
fn the_statement_is_put_together_from_its_sections() {
    let properties = r#"{"legend": "Дано число~$n$.", "input": "Одно \\textbf{число}.", "output": null,
        "sampleTests": [{"input": "21\r\n", "output": "42\r\n"}]}"#;
    let fixture = full_with_groups().with("statements/russian/problem-properties.json", properties);
    let shown = || markdown::plain(fixture.problem().statement.text(Locale::Ru));
    assert_holds(&shown(), &["Дано число", "Входные данные", "Одно число."]);
    let problem = fixture.problem();
    assert_eq!([problem.title.text(Locale::Ru), &examples(&problem)], ["Дважды", "21 42"]);
    fixture.put("statement/problem.ru.md", "Новое условие.");
    assert_eq!(shown(), "Новое условие.");
}

#[test]
fn faults_are_named_with_their_lines() {
    polygon("<tests><test>", "").is_unreadable("problem.xml:10: Cannot read this XML");
    polygon(r#"<tests><test cmd="other 1"/></tests>"#, "")
        .is_unreadable("problem.xml:9: A test calls the generator “other”");
    let fixture = full_with_groups();
    let config = std::fs::read_to_string(fixture.kletka.folder().join("p/problem.xml")).unwrap();
    fixture
        .put("problem.xml", config.replace("<judging", r#"<judging run-count="2""#))
        .is_unreadable("run-count");
}
