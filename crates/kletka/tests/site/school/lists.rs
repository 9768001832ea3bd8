//! Class lists, through the pages and through `kletka class import`.

use serde_json::{Value, json};

use super::{confirm, create_class, list_form};
use crate::common::Kletka;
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
    assert_eq!(people.matches("\"login\"").count(), 4);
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
