//! A teacher's course: editing it without losing work, and taking it to another school.

use std::io::{Cursor, Write};

use kletka_testing::Database;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{PICTURE, add_unit, create_course, id_in, unit_form};
use crate::site::Site;
use crate::visitor::{Reply, Visitor};

fn steps(page: &Reply) -> Vec<String> {
    page.all_between("data-step=\"", "\"")
}

/// A hidden problem whose one answer is `answer`.
fn import_problem(site: &Site, slug: &str, number: &str, answer: &str) {
    site.kletka.file(&format!("{slug}/judge.yaml"), format!("kind: answer\nanswers: [{answer}]"));
    site.kletka.file(&format!("{slug}/en.md"), format!("# Riddle\n\nType {answer}."));
    site.kletka.run(&["import", &format!("./{slug}"), "--number", number]).succeeds();
}

fn import_course(teacher: &Visitor, bytes: &[u8]) -> Reply {
    teacher.send(&teacher.get("/own-courses").form("/own-courses/import").attaching("a.zip", bytes))
}

#[test]
fn a_copied_course_is_changed_and_moves_to_another_school() {
    let site = Site::without_judging();
    let (olga, colleague) = (site.staff("olga", "teacher"), site.staff("ivan", "teacher"));
    import_problem(&site, "riddle", "7001", "seven");
    let copying = olga.get("/courses/data").form("/courses/data/copy");
    let id = id_in(&olga.send(&copying).is(303).header("location"));
    let (course, walk) = (format!("/courses/{id}"), format!("/own-courses/{id}/units/walk"));
    assert_eq!(steps(&olga.get(&course)), steps(&olga.get("/courses/data")));
    colleague.get(&walk).is(403).says("Make yourself a copy");

    // Each refusal keeps what was typed.
    let lesson = "My <script>own</script> words ![](поле.svg)";
    let form = unit_form(&olga, &walk, "Tables <b>").with("lesson_en", lesson);
    let form = form.with("problems", "№ 7001, mirror — Mirror, 2\nriddle\n");
    for (refused, status, reason) in [
        (form.clone().with("added", "no-such"), 400, "no-such"),
        (form.clone().with("title_en", " "), 400, "Type a title"),
        (form.clone().attaching_as("pictures", "a.exe", b"x"), 400, "not a picture"),
        (form.clone().attaching_as("pictures", "a.png", &vec![0; 3 << 20]), 413, "2 MiB"),
        (form.clone().with("base", "earlier"), 409, "changed elsewhere"),
    ] {
        olga.send(&refused).is(status).says(reason).says("own&#60;/script&#62; words");
    }
    site.guest().send(&form).is(401).says("own&#60;/script&#62; words");
    olga.send(&form.attaching_as("pictures", "поле.svg", PICTURE)).is(303);
    let extra = add_unit(&olga, &id, "Walk");
    olga.send(&unit_form(&olga, &extra, "Again").with("problems", "riddle")).is(303);
    let outline = olga.get(&format!("/own-courses/{id}")).says("pupils will not see them");
    olga.send(&outline.form(&format!("{extra}/move")).with("position", "0")).is(303);
    assert_eq!(steps(&olga.get(&course))[0], "riddle");
    assert_eq!(steps(&olga.get(&format!("{course}/units/walk"))), ["riddle", "mirror"]);
    olga.get("/course/walk").never_says("own words");
    let file = olga.get(&format!("{course}/export")).is(200).bytes;

    // A new problem does not take the place of a deleted one with its slug.
    let home = crate::authoring::home("riddle");
    let deleting = site.admin.get(&home).form(&format!("{home}/delete"));
    site.admin.send(&deleting).is(303);
    import_problem(&site, "riddle", "7001", "nine");
    assert_eq!(steps(&olga.get(&format!("{course}/units/walk"))), ["mirror"]);

    // The other school has a problem of its own under that slug and number.
    let database = Database::sqlite();
    let other = Site::with(database.machine(), &["--workers", "0"]);
    let teacher = &other.admin;
    import_problem(&other, "riddle", "7001", "eight");
    database.run(
        "CREATE TRIGGER failing BEFORE INSERT ON courses BEGIN SELECT RAISE(ABORT, 'no room'); END",
    );
    import_course(teacher, &file).is(500);
    teacher.get("/problems/riddle-2").is(404);
    database.run("DROP TRIGGER failing");
    let imported =
        import_course(teacher, &file).is(200).says("called riddle-2").says("7001 is taken");
    let id = imported.between("id=\"imported\" href=\"/own-courses/", "\"");
    let (outline, lesson) = (format!("/own-courses/{id}"), format!("/courses/{id}/units/walk"));
    let head = teacher.get(&outline).form(&outline).with("title_en", "Ours").with("public", "on");
    teacher.send(&head).is(303);
    let guest = other.guest();
    guest.get("/").says("Ours");
    assert_eq!(steps(&guest.get(&lesson)), ["mirror"], "a hidden problem stays hidden");
    teacher.send(&teacher.get(&outline).form(&format!("{outline}/publish"))).is(303);
    let page = guest.get(&lesson).says("Tables &#60;b&#62;").never_says("<script>own");
    assert_eq!(steps(&page), ["riddle-2", "mirror"]);
    let picture = guest.get(&format!("/courses/{}", page.between("<img src=\"/courses/", "\"")));
    assert!(
        picture.bytes == PICTURE && picture.header("content-security-policy").contains("sandbox")
    );
    guest.get("/problems/riddle-2").says("Type seven");
    teacher.get("/problems/7001").says("Type eight");

    import_course(teacher, &file).is(303);
    teacher.get("/problems/riddle-3").is(404);
    a_faulty_file_imports_nothing(teacher);
}

fn a_faulty_file_imports_nothing(teacher: &Visitor) {
    let last = create_course(teacher, "Last\u{fffe}of\u{ffff}all").parse::<u32>().unwrap();
    teacher.get(&format!("/courses/{last}")).says("Last of all");
    let head = ("courses/a.yaml", "title: {en: A}\nunits: [one]");
    let (list, lesson) = (("units/one/unit.yaml", "problems: [p]"), ("units/one/en.md", "# One"));
    for (files, reason) in [
        (vec![("1.in", "1")], "exactly one course"),
        (vec![head, ("courses/b.yaml", "title: [")], "exactly one course"),
        (vec![head, list], "no title"),
        (vec![head, lesson], "unit.yaml"),
        (vec![("courses/a.yaml", "title: {en: A}\nunits: [../x]")], "../x"),
        (vec![head, list, lesson, ("problems/p/judge.yaml", "kind: answer")], "judge.yaml"),
    ] {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in files {
            let stored =
                SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
            zip.start_file(format!("wrapper/{name}"), stored).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        import_course(teacher, &zip.finish().unwrap().into_inner()).is(400).says(reason);
    }
    teacher.get(&format!("/courses/{}", last + 1)).is(404);
    teacher.get("/problems/p").is(404);
}
