//! Writing a problem through the forms, without script.

use kletka_testing::Database;

use super::{
    SUM, SUM_OF_SIZES, create, form, home, judged, publish, rejudge, save, test_field, zipped,
};
use crate::site::Site;

/// Accepts any two numbers that add up to the input.
const CHECKER: &str = "import sys
total, output = int(open(sys.argv[1]).read()), open(sys.argv[2]).read().split()
sys.exit(0 if sum(map(int, output)) == total else 1)
";

fn a_problem_is_written_changed_and_rejudged(database: &Database) {
    let site = Site::with(database.machine(), &[]);
    let (olga, petya) = (&site.staff("olga", "teacher"), &site.pupil("petya"));
    crate::school::enrol(olga, &crate::school::create_class(olga, "7A"), petya);
    let slug = &create(olga, "Сумма", "code");
    assert_eq!(slug, "summa");
    publish(olga, slug).says("found errors");
    save(olga, slug, "statement", &[("statement_ru", "Сложите $a<b$. <script>alert(1)</script>")]);
    save(olga, slug, "settings", &[("time_limit", "4"), ("tags", "суммы")]);
    save(
        olga,
        slug,
        "editorial",
        &[("editorial_ru", "Плюс."), ("hints_ru", "Первая\n---\nВторая")],
    );
    save(olga, slug, "tests", &[("new_input", "1 2"), ("new_answer", "4"), ("solution", SUM)]);
    let tests = zipped(&[
        ("t/1.in", b"10 20\r\n"),
        ("t/2.in", b"0 0\r\n"),
        ("t/10.in", b"5 6\r\n"),
        ("t/10.out", b"11"),
    ]);
    let groups = [
        ("group_tests_1", "2-3"),
        ("group_points_1", "30"),
        ("group_name_2", "все"),
        ("group_tests_2", "4-"),
        ("group_points_2", "70"),
        ("group_requires_2", "1"),
    ];
    let with_groups = groups
        .iter()
        .fold(form(olga, slug, "tests").with("group_name_1", ""), |form, (name, text)| {
            form.with(name, text)
        });
    olga.send(&with_groups.attaching_as("tests", "t.zip", &tests)).is(303);

    publish(olga, slug).says("found errors").says("sample/1");
    petya.get("/problems/summa").is(404);
    save(olga, slug, "tests", &[(&test_field(olga, slug, "answer", 1), "")]);
    publish(olga, slug).says("no errors").says("Pupils see version 7");
    olga.get(&format!("{}/edit/tests", home(slug))).says("placeholder=\"30\n\"");
    petya.get("/problems/summa").is(200).says("<math").says("суммы").never_says("<script>alert");
    let wrong =
        judged(petya, slug, SUM_OF_SIZES).says("100 of 100").between("href=\"/submissions/", "/");
    judged(petya, slug, SUM).says("100 of 100");
    petya.get("/problems/summa/editorial").is(200).says("Плюс");

    // Test 2 goes, and the groups follow their tests; the new one joins the open range.
    let removal = &test_field(olga, slug, "remove", 2);
    save(olga, slug, "tests", &[("new_input", "-5 1"), (removal, "on")]);
    olga.get(&format!("{}/edit/tests", home(slug)))
        .says("tests_1\" value=\"2\"")
        .says("tests_2\" value=\"3-\"");
    save(olga, slug, "statement", &[("statement_ru", "Бывают отрицательные.")]);
    petya.get("/problems/summa").says("Сложите").never_says("отрицательные");
    let outdated =
        rejudge(olga, slug).says("would change: 0 of 2").form("/problems/summa/rejudge/apply");
    publish(olga, slug).says("Pupils see version 9");
    petya.get("/problems/summa").says("отрицательные");
    olga.send(&outdated).is(409).says("out of date");

    let preview = rejudge(olga, slug)
        .says("would change: 1 of 2")
        .says(&format!("petya, #{wrong}"))
        .says("· 30");
    petya.get(&format!("/submissions/{wrong}")).says("100 of 100");
    olga.send(&preview.form("/problems/summa/rejudge/apply")).is(303);
    petya.get(&format!("/submissions/{wrong}")).says("30 of 100");
    database.assert_counters_are_right();
    assert_eq!(
        database.count("problems WHERE slug = 'summa' AND accepted = 1 AND rejected = 1"),
        1
    );

    let restore = olga.get(&home(slug)).form(&format!("{}/restore", home(slug)));
    olga.send(&restore.with("number", "7")).is(303);
    publish(olga, slug).says("Pupils see version 10");
    petya.get("/problems/summa").says("Сложите");
}

#[test]
fn a_problem_is_written_in_sqlite() {
    a_problem_is_written_changed_and_rejudged(&Database::sqlite());
}

#[test]
fn a_problem_is_written_in_postgres() {
    a_problem_is_written_changed_and_rejudged(&Database::postgres());
}

#[test]
fn an_uploaded_checker_must_build_and_then_decides() {
    let site = Site::open();
    let admin = &site.admin;
    let slug = &create(admin, "Split", "code");
    save(admin, slug, "tests", &[("new_input", "10"), ("new_answer", "5 5"), ("samples", "0")]);
    admin
        .send(&form(admin, slug, "settings").attaching_as("checker_files", "check.exe", b"MZ"))
        .is(400);
    admin
        .send(&form(admin, slug, "settings").attaching_as("checker_files", "check.pas", b"begin"))
        .is(303);
    publish(admin, slug).says("found errors").says("check.pas");
    admin
        .send(&form(admin, slug, "settings").attaching_as(
            "checker_files",
            "check.py",
            CHECKER.as_bytes(),
        ))
        .is(303);
    publish(admin, slug).says("no errors");
    judged(admin, slug, "print(3, 7)").says("100 of 100");
    judged(admin, slug, "print(3, 8)").says(" 0 of 100");
}

#[test]
fn an_answer_problem_needs_no_worker_and_a_mended_key_is_rejudged() {
    let database = Database::postgres();
    let site = Site::with(database.machine(), &["--workers", "0"]);
    let (admin, petya) = (&site.admin, &site.pupil("petya"));
    let slug = &create(admin, "ЕГЭ 17", "answer");
    let statement = form(admin, slug, "statement").with("statement_ru", "Сколько пар в файле?");
    // In CP1251, and long enough to be sent in several pieces.
    let pairs = b"\xcf\xe0\xf0\xe0\r\n".repeat(50_000);
    let statement = statement.attaching_as("attachments", "17 данные.txt", &pairs);
    admin.send(&statement.attaching_as("pictures", "моя схема (1).png", b"\x89PNG")).is(303);
    publish(admin, slug).says("found errors");
    save(admin, slug, "settings", &[("answers", "007 12\nсемь")]);
    publish(admin, slug).says("Pupils see version 3");

    let path = &format!("/problems/{slug}");
    let page = petya.get(path).is(200).never_says("007 12");
    let [picture, data] = ["src", "href"].map(|key| {
        format!("{path}/files/{}", page.between(&format!("{key}=\"{path}/files/"), "\""))
    });
    assert!(petya.get(&data).is(200).bytes == pairs);
    assert_eq!(petya.get(&picture).is(200).header("content-type"), "image/png");
    petya.get(&format!("{path}/files/judge.yaml")).is(404);
    for answer in ["8 12", "007  12"] {
        petya.send(&petya.get(path).form(path).with("answer", answer)).is(303);
    }
    assert_eq!(database.count("submissions WHERE verdict = 'AC' AND id = 2"), 1);

    save(admin, slug, "settings", &[("answers", "8 12")]);
    publish(admin, slug);
    let preview = rejudge(admin, slug).says("would change: 2 of 2");
    admin.send(&preview.form(&format!("{path}/rejudge/apply"))).is(303);
    assert_eq!(database.count("submissions WHERE verdict = 'AC' AND id = 1"), 1);
    database.assert_counters_are_right();

    admin.send(&admin.get(&home(slug)).form(&format!("{}/hide", home(slug)))).is(303);
    petya.get(path).is(404);
    petya.get("/submissions/1").is(200);
}

#[test]
fn nothing_typed_is_lost_and_only_the_owner_changes_a_problem() {
    let site = Site::without_judging();
    let (olga, ivan) = (&site.staff("olga", "teacher"), &site.staff("ivan", "teacher"));
    let slug = &create(olga, "Sum", "code");
    let typed =
        |teacher, section| form(teacher, slug, section).with("statement_en", "\nMy long text");
    let refused = form(olga, slug, "settings").with("tags", "my tag").with("time_limit", "soon");
    olga.send(&refused).is(400).says("my tag").says("value=\"soon\"");
    olga.send(&refused.with("time_limit", "1").with("input_file", "a/b")).is(400).says("my tag");
    let tests = form(olga, slug, "tests").with("new_input", "7 8").with("solution", "print(15)");
    let tests =
        tests.with("group_name_1", "").with("group_points_1", "5").with("group_tests_1", "9");
    olga.send(&tests).is(400).says("7 8</textarea>").says("print(15)");
    olga.send(&typed(olga, "statement").with("csrf", "stale"))
        .is(403)
        .says(">\n\nMy long text</textarea>");
    site.guest().send(&typed(olga, "statement")).is(401).says("My long text");
    // Little is kept of a form whose sender is unknown.
    let padded = typed(olga, "statement").with("padding", &"x".repeat(9 << 20));
    assert!(site.guest().send(&padded).is(401).says("My long text").bytes.len() < 300 << 10);

    ivan.send(&typed(ivan, "statement")).is(403).says("My long text").says("Only the owner");
    let guard = ivan
        .get("/authoring")
        .form("/authoring")
        .with("number", "1")
        .with("goal", "publish")
        .with("login", "ivan");
    for action in ["verify", "restore", "owner", "delete"] {
        let action = format!("{}/{action}", home(slug));
        ivan.send(&crate::visitor::Form { action, ..guard.clone() }).is(403);
    }
    let owner = olga.get(&home(slug)).form(&format!("{}/owner", home(slug)));
    olga.send(&owner.with("login", "")).is(303);

    // Two people edit at once: other parts are joined, and the same part is shown before it is replaced.
    let (text, limit) =
        (typed(olga, "statement"), form(olga, slug, "settings").with("time_limit", "7"));
    save(ivan, slug, "statement", &[("statement_en", "Ivan's")]);
    olga.send(&limit).is(303);
    olga.send(&limit).is(303);
    let conflict = olga.send(&text).is(409).says("Version 3 was saved").says("My long text");
    olga.send(&conflict.form(&text.action).with("statement_en", "Ours")).is(303);
    olga.get(&format!("{}/edit/settings", home(slug))).says("value=\"7\"");
    olga.get(&home(slug)).says("Version 4");
}

#[test]
fn an_editorials_picture_opens_with_the_editorial() {
    let site = Site::without_judging();
    let (admin, petya) = (&site.admin, &site.pupil("petya"));
    let slug = &create(admin, "Maze", "answer");
    save(admin, slug, "statement", &[("statement_ru", "Сколько шагов?")]);
    save(admin, slug, "settings", &[("answers", "7")]);
    let editorial = form(admin, slug, "editorial").with("editorial_ru", "Вот путь.");
    admin.send(&editorial.attaching_as("pictures", "way.png", b"\x89PNG")).is(303);
    publish(admin, slug);

    let [picture, editorial] =
        ["files/way.png", "editorial"].map(|end| format!("/problems/{slug}/{end}"));
    site.guest().get(&format!("/api/v1/problems/{slug}")).is(200).never_says("way.png");
    petya.get(&picture).is(404);
    petya.send(&petya.get(&editorial).form(&editorial)).is(303);
    petya.get(&picture).is(200);
}

#[test]
fn empty_text_does_not_erase_a_file() {
    let site = Site::without_judging();
    let (admin, slug) = (&site.admin, &create(&site.admin, "Sum", "code"));
    save(admin, slug, "files", &[("path", "notes.txt"), ("text", "")]);
    save(admin, slug, "files", &[("path", "notes.txt"), ("text", "Keep me")]);
    let blanking = form(admin, slug, "files").with("path", "notes.txt").with("text", " \r\n");
    admin.send(&blanking).is(400).says("would erase it");
    admin.get(&format!("{}/files/notes.txt", home(slug))).is(200).says("Keep me");
}
