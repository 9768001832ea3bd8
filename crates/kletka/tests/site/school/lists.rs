//! Class lists, through the pages and through `kletka class import`.

use kletka_testing::{Database, Kletka};
use serde_json::{Value, json};

use super::{confirm, create_class, list_form, ticked_rows};
use crate::site::Site;

const LIST: &str = "Список 7Б\r\n\r\n№;Фамилия;Имя;Отчество\r\n1;Яшин;Пётр;Ильич\r\n\r\n2;Ким;Анна;\r\n3;Ким;Анна;\r\n";
const NAMES: [&str; 3] = ["Яшин Пётр Ильич", "Ким Анна", "Ким Анна"];
/// Which word is the surname?
const UNCLEAR: &str = "Лев Строкин\nЯн Ли\nАнна Ким";

fn in_cp1251(text: &str) -> Vec<u8> {
    let byte = |letter: char| match letter {
        'А'..='я' => (letter as u32 - 'А' as u32) as u8 + 0xc0,
        'ё' => 0xb8,
        '№' => 0xb9,
        _ => letter as u8,
    };
    text.chars().map(byte).collect()
}

#[test]
fn the_command_makes_each_account_once() {
    let kletka = Kletka::new();
    kletka.run(&["user", "add", "olga", "--role", "teacher"]).succeeds();
    kletka.file("old.csv", in_cp1251(LIST));
    kletka.file("new.csv", format!("\u{feff}{}", LIST.replace(';', "\t")));
    let import = |more: &[&str]| {
        let run = kletka.run(&[&["class", "import", "7Б", "--json"], more].concat()).succeeds();
        serde_json::from_str::<Value>(&run.stdout).unwrap()["pupils"].take()
    };
    let logins = ["yashin.p", "kim.a", "kim.a2"];
    let without_passwords: Value = std::iter::zip(NAMES, logins)
        .map(|(name, login)| json!({"name": name, "login": login, "password": null}))
        .collect();
    assert_eq!(import(&["old.csv", "--dry-run"]), without_passwords);
    let made = import(&["old.csv"]);
    assert_eq!((&made[2]["login"], made[2]["password"].is_string()), (&"kim.a2".into(), true));
    assert_eq!(import(&["new.csv", "--teacher", "olga"]), without_passwords);

    // Next year's list takes the same accounts, each once, and makes one only for a newcomer.
    kletka.file("next.csv", format!("{LIST}4;Ли;Ян;\r\n"));
    let reuse = ["class", "import", "8Б", "next.csv", "--reuse", "--json"];
    for (more, is_issued) in [(&["--dry-run"][..], false), (&[], true), (&[], false)] {
        let pupils = kletka.run(&[&reuse[..], more].concat()).succeeds().json()["pupils"].take();
        let pupils = pupils.as_array().unwrap();
        assert_eq!(Value::from(&pupils[..3]), without_passwords);
        assert_eq!(pupils[3]["password"].is_string(), is_issued);
    }

    kletka.file("unclear.csv", UNCLEAR);
    for (more, words) in [
        (&["unclear.csv"][..], "--pick 2"),
        (&["old.csv", "--teacher", "kim.a"], "is a pupil"),
        (&["old.csv", "--teacher", "nobody"], "nobody"),
    ] {
        let run = kletka.command(&[&["class", "import", "8A"], more].concat()).output().unwrap();
        let said = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.code() == Some(2) && said.contains(words), "{said}");
    }
    let people = kletka.run(&["user", "list", "--json"]).succeeds().stdout;
    assert_eq!(people.matches("\"login\"").count(), 5);
}

#[test]
fn a_list_goes_through_a_question_and_a_preview_to_slips() {
    let site = Site::without_judging();
    let teacher = &site.admin;
    let class = create_class(teacher, "<i>7Б</i>");
    let upload =
        |bytes: &[u8]| teacher.send(&list_form(teacher, &class).attaching("7b.csv", bytes));

    let preview = upload(&in_cp1251(LIST)).is(200).says("Make 3 accounts").never_says("<i>");
    teacher.get(&class).never_says("Яшин");
    let [slips, twice] = [(); 2].map(|()| confirm(teacher, &class, &preview));
    assert!([200, 303].contains(&twice.status));
    assert_eq!(slips.all_between("<p><b>", "</b>"), NAMES);
    let again = upload(LIST.as_bytes()).says("in the class already");
    confirm(teacher, &class, &again).goes_to(&format!("{class}?done=school-nobody-new"));

    let question = upload(UNCLEAR.as_bytes()).is(200).says("type=\"radio\"");
    let answer = question.form(&format!("{class}/preview")).with("pick", "2");
    teacher.send(&answer).is(200).says("Строкин Лев").never_says("Лев Строкин");
    teacher
        .send(&list_form(teacher, &class).with("text", "1 2 3"))
        .is(400)
        .says(">1 2 3</textarea>");
    assert_eq!(teacher.get(&class).all_between("<td><code>", "<"), ["yashin.p", "kim.a", "kim.a2"]);

    teacher.send(&teacher.get(&class).form(&format!("{class}/code"))).is(303);
    let code = teacher.get(&class).between("id=\"code\">", "<");
    let guest = site.guest();
    guest.get("/join?code=guess").is(404).says("No class takes pupils");
    let form = guest.get(&format!("/join?code={code}")).never_says("<i>").form("/join");
    let form = form.with("login", "eva").with("password", &code).with("password_again", &code);
    guest.send(&form).is(400).says("Give the surname").says("value=\"eva\"");
    guest.send(&form.with("name", "<b>Ли</b>")).goes_to("/assignments?done=school-joined");
    teacher.get(&class).says("Ли").never_says("<b>Ли");
}

const REGISTER: &str =
    "Журнал 7Б\n№;ФИО;Оценка\n1;Ученикова Анна;5\n2;Строкин Лев;4\n\n;Ли;\n;Средний балл;4,5\n";

#[test]
fn the_command_names_the_rows_that_it_leaves_out_and_switches_them() {
    let kletka = Kletka::new();
    kletka.file("7b.csv", REGISTER);
    let import = |more: &[&str]| kletka.run(&[&["class", "import", "7Б", "7b.csv"], more].concat());
    let dry_run = import(&["--dry-run"]).succeeds().prints("4    Строкин Лев");
    dry_run.complains("Row 6 is left out: “Ли”").complains("Row 7 is left out: “Средний балл 4,5”");
    import(&["--include", "5"]).exits(2).complains("Row 5 of the list is blank");
    import(&["--include", "6", "--exclude", "6"]).exits(2).complains("in both");
    import(&["--exclude", "3,4"]).exits(2).complains("No row");

    let made = import(&["--include", "6", "--exclude", "4", "--json"]).succeeds().json();
    let column = |list: &str, key: &str| -> Value {
        made[list].as_array().unwrap().iter().map(|item| item[key].clone()).collect()
    };
    assert_eq!(column("pupils", "name"), json!(["Ученикова Анна", "Ли"]));
    assert_eq!(column("left_out", "row"), json!([1, 2, 4, 7]));
}

#[test]
fn the_preview_shows_every_row_and_any_can_be_switched() {
    switch_rows_in_a_preview(&Database::sqlite());
    switch_rows_in_a_preview(&Database::postgres());
}

fn switch_rows_in_a_preview(database: &Database) {
    let site = Site::with(database.machine(), &["--workers", "0"]);
    let teacher = &site.admin;
    let class = create_class(teacher, "7Б");
    let preview = teacher.send(&list_form(teacher, &class).with("text", REGISTER)).is(200);
    assert_eq!(preview.all_between("name=\"names-", "\""), ["1", "2", "3", "4", "6", "7"]);
    let preview = preview.says("Журнал 7Б").says("Средний балл 4,5").says("Make 2 accounts");

    let mut form = ticked_rows(&class, &preview);
    form.fields.retain(|(field, _)| field != "names-4");
    let form = form.with("names-6", &preview.between("name=\"names-6\" value=\"", "\""));
    teacher.send(&form);
    assert_eq!(teacher.get(&class).all_between("<td><code>", "<"), ["uchenikova.a", "li"]);
}
