//! The generators, validators and solutions of Polygon's packages.

use kletka_testing::package::examples::{polygon, standard};
use kletka_testing::package::{RIGHT, assert_holds, of_tests, wrong_on};

#[test]
fn a_standard_package_gets_its_tests_generated() {
    let fixture = standard();
    assert_eq!(of_tests(&fixture.report(&wrong_on(&[7])), "verdict"), "AC AC WA");
    assert_eq!(of_tests(&fixture.report(&wrong_on(&[5])), "verdict"), "AC WA SKIP");
    fixture.verify().succeeds();
    fixture.put("files/gen.py", "print(9)\nprint(1, file=open('3', 'w'))");
    assert_holds(&fixture.faults().0, &["tests/02", "files/v.py"]);
    fixture.put("files/gen.py", "1 / 0");
    assert_holds(&fixture.faults().0, &["files/gen.py", "ZeroDivisionError"]);
}

#[test]
fn solutions_are_held_to_their_tags() {
    let tagged = |tag, name| {
        format!(r#"<solution tag="{tag}"><source path="{name}.py" type="python.3"/></solution>"#)
    };
    let tags = [
        ("wrong-answer", "wa"),
        ("rejected", "re"),
        ("do-not-run", "absent"),
        ("time-limit-exceeded", "ok"),
    ];
    let solutions = tags.map(|(tag, name)| tagged(tag, name)).concat();
    let fixture = polygon("<tests><test/></tests>", &format!("<solutions>{solutions}</solutions>"));
    fixture.put("wa.py", "print(0)").put("re.py", "1 / 0").put("ok.py", RIGHT);
    let errors = fixture.with_pairs("tests/0#", "tests/0#.a", &[1]).faults().0;
    assert!(
        errors.starts_with("ok.py: No test gives any of: TLE.") && !errors.contains('\n'),
        "{errors}"
    );
}
