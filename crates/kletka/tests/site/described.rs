//! A described problem on the site: its chosen tests are stored with its version.

use crate::site::{Site, settled, wait_for_languages};

#[test]
fn a_described_problem_is_published_explained_and_exported() {
    let site = Site::open();
    let kletka = &site.kletka;
    kletka.file("max/judge.yaml", "solution: a.py\ninput: 'a: 1..4, b: 1..4'");
    kletka.file("max/a.py", "print(max(map(int, input().split())))");
    kletka.file("max/statement.en.md", "Print the greater number.");
    kletka.run(&["import", "./max", "--publish"]).succeeds();

    let pupil = site.pupil("petya");
    wait_for_languages(&pupil, &["python"]);
    let path = "/problems/max";
    let page = pupil.get(path).is(200).says("The only line holds integers");
    let form =
        page.form(path).with("language", "python").with("source", "print(input().split()[0])");
    let submission = pupil.send(&form).is(303).header("location");
    settled(&pupil, &submission)
        .says("data-verdict=\"WA\"")
        .says("id=\"counterexample\"")
        .says("1 2");

    kletka.run(&["export", "max", "exported"]).succeeds();
    kletka.run(&["judge", "./exported/max", "max/a.py"]).succeeds();
    kletka.run(&["verify", "./exported/max"]).succeeds();
    assert!(kletka.folder().join("exported/max/input_validators/described/validate.py").exists());
    let statement = kletka.folder().join("exported/max/statement/problem.en.md");
    assert!(std::fs::read_to_string(statement).unwrap().contains("The only line holds"));
}

#[test]
fn an_update_that_does_not_bear_on_the_tests_keeps_them() {
    let kletka = kletka_testing::Kletka::new();
    // Its answers differ at every run, so tests that are chosen anew would show.
    kletka.file("dice/a.py", "import os\nprint(os.urandom(8).hex())");
    let stored_example = |time_limit: u32| {
        let settings = format!("solution: a.py\ninput: 'n: 1..2'\ntime_limit: {time_limit}");
        kletka.file("dice/judge.yaml", settings);
        kletka.run(&["import", "./dice", "--update"]).succeeds();
        let shown =
            kletka.run(&["show", "dice"]).succeeds().prints(&format!("{time_limit} s")).stdout;
        shown.split_once("Example").unwrap().1.to_owned()
    };
    assert_eq!(stored_example(1), stored_example(3));
}
