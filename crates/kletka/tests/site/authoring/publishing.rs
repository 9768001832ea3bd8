//! What an update keeps, and what must hold before pupils get a version.

use kletka_testing::{Database, Kletka};

use super::{SUM, ask_to_verify, finished, form, home, publish, save, sum_folder};
use crate::school::{assignment_form, create_class, enrol, give};
use crate::site::Site;
use crate::visitor::Visitor;

const PICTURE: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#;

fn latest_file(teacher: &Visitor, path: &str) -> String {
    teacher.get(&format!("{}/files/{path}", home("sum"))).is(200).body
}

fn an_update_keeps_the_teachers_settings(database: &Database) {
    let site = Site::with(database.machine(), &["--workers", "0"]);
    let (admin, kletka) = (&site.admin, &site.kletka);
    let update = |flags: &[&str]| kletka.run(&[&["import", "sum", "--update"], flags].concat());
    let settings = || {
        let mut lines: Vec<_> =
            latest_file(admin, "judge.yaml").lines().map(str::to_owned).collect();
        lines.sort();
        lines.join(", ")
    };
    sum_folder(kletka, "sum");
    // Without a stated checker, this file makes the package unreadable.
    kletka.file("sum/check.exe", "MZ");
    kletka.file("sum/judge.yaml", "time_limit: 1\nrating: 900\n");
    update(&["--checker", "rcmp6", "--time-limit", "5", "--memory-limit", "64"]).succeeds();
    update(&[]).succeeds().prints("the same as version 1");

    kletka.file("sum/judge.yaml", "time_limit: 1\n");
    update(&[]).succeeds().prints("version 2").prints("Time limit, seconds: 5");
    assert_eq!(settings(), r#"checker: "rcmp6", memory_limit: 64, time_limit: 5"#);

    kletka.file("sum/judge.yaml", "time_limit: 3\n");
    update(&["--memory-limit", "128"]).succeeds();
    assert_eq!(settings(), r#"checker: "rcmp6", memory_limit: 128, time_limit: 3"#);

    let edit = form(admin, "sum", "settings").with("memory_limit", "32");
    admin.send(&edit.attaching_as("checker_files", "mine.py", b"exit(0)\n")).is(303);
    let upload = admin.get("/authoring/import").form("/authoring/import");
    let upload = upload.with("slug", "sum").with("update", "on").with("checker", "");
    let upload = upload.attaching_as("files", "1.in", b"1\n").attaching_as("files", "1.out", b"1");
    admin.send(&upload).is(200).says("Memory limit, MiB: 32");
    assert_eq!(settings(), r#"checker: "checker/mine.py", memory_limit: 32"#);
    assert_eq!(latest_file(admin, "checker/mine.py"), "exit(0)\n");

    // A problem from a release that did not record what its package said.
    database.run("UPDATE authored_problems SET package_settings = NULL");
    update(&[]).succeeds();
    assert_eq!(settings(), r#"checker: "checker/mine.py", memory_limit: 32, time_limit: 3"#);
}

#[test]
fn an_update_keeps_settings_in_sqlite() {
    an_update_keeps_the_teachers_settings(&Database::sqlite());
}

#[test]
fn an_update_keeps_settings_in_postgres() {
    an_update_keeps_the_teachers_settings(&Database::postgres());
}

fn pupils_get_only_versions_that_passed(database: &Database) {
    let site = Site::with(database.machine(), &[]);
    let (admin, petya, kletka) = (&site.admin, &site.pupil("petya"), &site.kletka);
    let import = |statement: &str| {
        kletka.file("sum/statement/problem.en.md", statement);
        kletka.run(&["import", "sum", "--update", "--number", "7001"]).succeeds()
    };
    sum_folder(kletka, "sum");
    import("An early wording.");
    import("First wording.");
    let class = create_class(admin, "7A");
    enrol(admin, &class, petya);
    let assignment = assignment_form(admin, &class, "sum");
    admin.send(&assignment).is(409).says("sum has not passed");
    ask_to_verify(admin, "sum", "verify");
    finished(admin, &home("sum")).says("no errors");
    give(admin, &assignment);

    import("Second wording. ![](план.svg) <img src=\"https://example.org/a.png\"> `![](b.png)`")
        .prints("until it passes");
    finished(admin, &home("sum")).says("“план.svg”").says("example.org/a.png").never_says("b.png");
    petya.get("/problems/sum").is(200).says("First wording");
    kletka.file("sum/statement/план.svg", PICTURE);
    import("Third wording. ![](план.svg)");
    finished(admin, &home("sum")).says("no errors");
    petya.get("/problems/sum").says("Third wording");
    site.guest().get("/problems/sum").is(404);

    kletka.run(&["import", "sum", "--slug", "copy", "--number", "7001"]).complains("problem sum");
    publish(admin, "copy").says("7001 belongs to the problem sum");
    kletka.run(&["publish", "copy", "--force"]).exits(1).prints("7001");
    site.guest().get("/problems/copy").is(404);
    publish(admin, "sum").says("Pupils see version 4");
    save(admin, "copy", "settings", &[("number", "700")]);
    publish(admin, "copy").says("Pupils see version 2");
}

#[test]
fn pupils_get_only_passed_versions_from_sqlite() {
    pupils_get_only_versions_that_passed(&Database::sqlite());
}

#[test]
fn pupils_get_only_passed_versions_from_postgres() {
    pupils_get_only_versions_that_passed(&Database::postgres());
}

#[test]
fn a_picture_that_tex_or_a_hint_lacks_stops_publishing() {
    let kletka = Kletka::new();
    kletka.file("quiz/judge.yaml", "kind: answer\nanswers: [\"4\"]\n");
    kletka.file("quiz/statement/problem.en.tex", "Count them. \\includegraphics{board}\n");
    kletka.file("quiz/solution/solution.en.md", "Four.");
    kletka.file("quiz/solution/hints.en.md", "![](corner.png)");
    kletka.run(&["verify", "./quiz"]).exits(1).prints("“board”");
    kletka.run(&["import", "quiz", "--publish"]).exits(1).prints("“board”").prints("“corner.png”");
    kletka.file("quiz/statement/board.svg", PICTURE);
    kletka.file("quiz/solution/corner.png", "");
    kletka.run(&["import", "quiz", "--update", "--publish"]).succeeds();
}

#[test]
fn the_teacher_sees_the_answers_that_the_model_solution_made() {
    let site = Site::open();
    let (admin, kletka) = (&site.admin, &site.kletka);
    let long_input = format!("{}\n", "1 ".repeat(400));
    for (path, text) in [
        ("judge.yaml", "solution: sum.py\n"),
        ("sum.py", SUM),
        ("1.in", "1 2\n"),
        ("1.out", "3\n"),
        ("2.in", "40 2\n"),
        ("3.in", long_input.as_str()),
    ] {
        kletka.file(&format!("sum/{path}"), text);
    }
    kletka.run(&["import", "sum", "--publish"]).succeeds().prints("40 2 → 42");
    let page = admin.get(&home("sum"));
    let shown = page.all_between("<pre>\n", "</pre>");
    let cut_input = format!("{}…", "1 ".repeat(150).trim_end());
    assert_eq!(shown, ["40 2", "42", cut_input.as_str(), "400"]);
    let links = page.all_between("</pre><a class=\"small\" href=\"", "\"");
    assert_eq!(admin.get(&links[3]).is(200).body, "400\n");
}
