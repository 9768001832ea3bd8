//! Deadlines as they are typed, and marks as they are exported.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use kletka_testing::Database;

use super::{assignment_form, create_class, enrol, give, last_part};
use crate::site::{Site, create_account};

#[test]
fn a_deadline_is_in_the_schools_zone_and_names_stay_text() {
    let database = Database::sqlite();
    let site = Site::with(database.machine().with_env("TZ", "UTC"), &["--workers", "0"]);
    let teacher = &site.admin;
    let class = create_class(teacher, "7A");
    let problem = "/problems/rotate-by-hand";
    for (login, name, sent_at) in [("first", "=1+1", "18:58"), ("second", "О\"Нил\nЭва", "19:01")]
    {
        let pupil = site.guest();
        create_account(&pupil, "/register", login, name).is(303);
        enrol(teacher, &class, &pupil);
        pupil.send(&pupil.get(problem).form(problem).with("answer", "1")).is(303);
        let at: jiff::Timestamp = format!("2020-03-02T{sent_at}Z").parse().unwrap();
        database.run(&format!(
            "UPDATE submissions SET created_at = {} WHERE id = (SELECT MAX(id) FROM submissions)",
            at.as_millisecond()
        ));
    }
    let (opens, due) =
        (format!("opens-{}", last_part(&class)), format!("due-{}", last_part(&class)));
    let form =
        assignment_form(teacher, &class, "rotate-by-hand").with("zone", "Asia/Yekaterinburg");
    let form = form.with(&opens, "01.03.2020 08:00");
    for (typed, words) in
        [("2020-02-30T10:00", "is not a date"), ("2020-02-02T10:00", "must come after")]
    {
        teacher.send(&form.clone().with(&due, typed)).is(400).says(words).says("value=\"Grids\"");
    }
    let assignment = give(teacher, &form.with(&due, "2020-03-02T23:59"));
    teacher.get(&assignment).says("ended 02/03/2020, 23:59");
    teacher.get(&format!("{assignment}/edit")).says("value=\"2020-03-02T23:59\"");

    let csv = teacher.get(&format!("{assignment}/marks/csv")).is(200);
    let rows = ["1;'=1+1;7A;0;0;0;;2;;", "2;\"О\"\"Нил Эва\";7A;;;;0;not attempted;;"];
    assert_eq!(csv.body.lines().skip(1).collect::<Vec<_>>(), rows);
    assert!(csv.header("content-disposition").ends_with("Grids%207A.csv"));
    let xlsx = teacher.get(&format!("{assignment}/marks/xlsx")).is(200).bytes;
    let cells = Xlsx::new(Cursor::new(xlsx)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    let found = [(1, 1), (1, 3), (2, 3)].map(|place| cells[place].clone());
    assert_eq!(found, [Data::String("=1+1".into()), Data::Float(0.0), Data::Empty]);
}

#[test]
fn deleting_a_pupil_cannot_take_another_teachers_marks() {
    let site = Site::without_judging();
    let (olga, ivan) = (&site.staff("olga", "teacher"), &site.staff("ivan", "teacher"));
    let pupil = site.pupil("anna");
    let id = last_part(&site.page_of("anna")).to_owned();
    let (old, new) = (create_class(olga, "7A"), create_class(ivan, "8A"));
    enrol(olga, &old, &pupil);
    enrol(ivan, &new, &pupil);
    let results = format!("{}/pupils/{id}", give(olga, &assignment_form(olga, &old, "life")));
    let mark = olga.get(&results).form(&format!("{results}/mark"));
    olga.send(&mark.with("mark", "4").with("reason", "Oral")).is(303);

    let [old, new] = [old, new].map(|class| format!("{class}/pupils/{id}"));
    olga.send(&olga.get(&old).form(&format!("{old}/move")).with("to", "")).is(303);
    ivan.send(&ivan.get(&new).form(&format!("{new}/delete"))).is(409);
    olga.get(&results).is(200).says("Oral");
}

#[test]
fn a_newcomer_is_given_a_finished_assignment_on_its_marks_page() {
    let site = Site::without_judging();
    let (teacher, pupil) = (&site.admin, &site.pupil("anna"));
    let class = create_class(teacher, "7A");
    let form = assignment_form(teacher, &class, "life")
        .with(&format!("opens-{}", last_part(&class)), "2020-03-01T08:00")
        .with(&format!("due-{}", last_part(&class)), "2020-03-02T08:00");
    let assignment = give(teacher, &form);
    enrol(teacher, &class, pupil);
    pupil.get(&assignment).is(404);

    let marks = format!("{assignment}/marks");
    let results = format!("{assignment}/pupils/{}", last_part(&site.page_of("anna")));
    teacher.send(&teacher.get(&marks).says("Joined the class later").form(&results)).is(303);
    teacher.get(&marks).says("anna").never_says("Joined the class later");
    pupil.get(&assignment).is(200);
}
