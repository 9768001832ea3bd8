//! Packages through the site: in by upload, out by export.

use kletka_testing::seven_zip::SOLID;

use super::{SUM, create, form, home, save, zipped};
use crate::site::Site;
use crate::visitor::{Form, Visitor};

const IMPORT: &str = "/authoring/import";
const PICTURE: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#;

fn upload(teacher: &Visitor) -> Form {
    teacher.get(IMPORT).form(IMPORT)
}

#[test]
fn a_plain_folder_is_uploaded_with_what_it_lacks_and_exported_again() {
    let site = Site::without_judging();
    let olga = site.staff("olga", "teacher");
    let broken =
        zipped(&[("hall/01", b"1 2\r\n"), ("hall/01.a", b"3\r\n"), ("hall/02", b"2 2\r\n")]);
    let form = upload(&olga)
        .with("title", "Зал <b>")
        .with("time_limit", "0,5")
        .with("input_file", "hall.in");
    let refused = olga.send(&form.clone().attaching_as("files", "Зал.zip", &broken));
    refused.is(400).says("02.a").says("value=\"hall.in\"");
    olga.get(&home("hall")).is(404);

    let whole =
        zipped(&[("hall/01", b"1 2\r\n"), ("hall/01.a", b"3\r\n"), ("__MACOSX/hall/._01", b"\0")]);
    let form = form.attaching_as("files", "Зал.zip", &whole);
    olga.send(&form).is(200).says("hall: imported");
    olga.send(&form).is(409).says("hall is taken");
    olga.get("/problems/hall")
        .is(200)
        .says("Зал &#60;b&#62;")
        .says("hall.in")
        .says("Per test: 0.5 s");
    site.pupil("petya").get("/problems/hall").is(404);
    let show = Form {
        action: "/problems/hall/visibility".to_owned(),
        ..olga.get("/authoring").form("/authoring")
    };
    olga.send(&show.with("hidden", "false")).is(409).says("not been verified");

    site.kletka.file("sum.py", SUM);
    for format in ["2025-09", "legacy", "source"] {
        let zip = olga.get(&format!("/problems/hall/export/{format}")).is(200);
        assert!(zip.header("content-disposition").ends_with("hall.zip"));
        site.kletka.file("hall.zip", zip.bytes);
        site.kletka.run(&["judge", "hall.zip", "sum.py"]).succeeds();
    }
    site.kletka.file("built-in.zip", olga.get("/problems/perimeter/export/2025-09").is(200).bytes);
    site.kletka.run(&["show", "built-in.zip"]).succeeds().prints("Chessboard");
}

#[test]
fn an_imported_package_keeps_what_an_edit_does_not_touch() {
    let site = Site::without_judging();
    let package = zipped(&[
        ("sum/problem.yaml", b"validator_flags: float_tolerance 0.5\n"),
        ("sum/.timelimit", b"3\n"),
        (
            "sum/problem_statement/problem.en.tex",
            b"\\problemname{Sum}\nAdd \\textbf{them}. \\includegraphics{plan.svg}\n",
        ),
        ("sum/problem_statement/plan.svg", PICTURE),
        ("sum/data/secret/1.in", b"1 2\n"),
        ("sum/data/secret/1.ans", b"3.2\n"),
    ]);
    let admin = &site.admin;
    admin.send(&upload(admin).attaching_as("files", "sum.zip", &package)).is(200);
    admin.get(&format!("{}/edit/statement", home("sum"))).says("Add **them**.");
    save(admin, "sum", "statement", &[("statement_en", "Sum up. ![](plan.svg)")]);
    save(
        admin,
        "sum",
        "settings",
        &[("checker", "own"), ("time_limit", "3"), ("memory_limit", "64")],
    );
    admin.get(&format!("{}/edit/tests", home("sum"))).says("in its own way");
    let files = form(admin, "sum", "files").with("path", "data/secret/2.in").with("text", "5 5");
    admin.send(&files.clone().with("path", "../2.in")).is(400).says("5 5");
    admin
        .send(&files.with("folder", "data/secret").attaching_as("files", "2.ans", b"10\n"))
        .is(303);

    site.kletka.file("edited.zip", admin.get("/problems/sum/export/source").is(200).bytes);
    site.kletka.file("sum.py", SUM);
    site.kletka.run(&["show", "edited.zip"]).succeeds().prints("Sum up").prints("64");
    let report = site.kletka.run(&["judge", "edited.zip", "sum.py", "--json"]).succeeds().json();
    assert_eq!(report["tests"].as_array().unwrap().len(), 2);
    let page = admin.get(&format!("{}/edit/statement", home("sum"))).says("<h1>Sum</h1>");
    let picture = format!("/authoring{}", page.between("<img src=\"/authoring", "\""));
    assert!(picture.contains("/statement/plan.svg"));
    assert_eq!(admin.get(&picture).is(200).bytes, PICTURE);
}

#[test]
fn a_7z_archive_is_taken_as_a_problem_and_as_more_tests() {
    let site = Site::without_judging();
    let admin = &site.admin;
    admin.send(&upload(admin).attaching_as("files", "Тур.7z", SOLID)).is(200).says("dvazhdy");

    let slug = create(admin, "Twice", "code");
    admin.send(&form(admin, &slug, "tests").attaching_as("tests", "tests.7z", SOLID)).is(303);
    assert_eq!(admin.get(&format!("{}/files/tests/3.ans", home(&slug))).is(200).bytes, b"6\n");
}
