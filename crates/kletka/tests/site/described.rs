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
}
