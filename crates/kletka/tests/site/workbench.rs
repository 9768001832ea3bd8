//! The problem page and a submission's page, without script.

use crate::accounts::double_click;
use crate::site::{Site, log_in, settled, solution, submit, wait_for_languages};
use crate::visitor::{Form, Visitor};

const PERIMETER: &str = "/problems/perimeter";

fn python(pupil: &Visitor, source: &str) -> Form {
    pupil.get(PERIMETER).form(PERIMETER).with("language", "python").with("source", source)
}

fn attempts(pupil: &Visitor) -> usize {
    pupil.get("/submissions").all_between("<a href=\"/submissions/", "\"").len()
}

#[test]
fn a_program_is_stored_once_and_never_lost() {
    let site = Site::without_judging();
    let pupil = site.pupil("petya");
    let form = python(&pupil, "print(1)");
    let [first, second] = double_click(&pupil, &form).map(|reply| reply.is(303).header("location"));
    assert_eq!(first, second);
    pupil.get(&first).says("Place in the queue: 1").says("<noscript><meta http-equiv=\"refresh\"");
    // The Back button brings the same form, and an edited program is a new attempt.
    let edited = pupil.send(&form.clone().with("source", "print(2)")).is(303).header("location");
    pupil.get(&edited).says("Place in the queue: 2").never_says("Looking for the cause");
    site.admin.get("/admin/queue").says("Waiting<b>2</b>").says("Nothing is judging");

    let long = format!("print(3) # {}", "x".repeat(256 << 10));
    pupil.send(&python(&pupil, &long)).is(413).says("role=\"alert\"").says(&long);
    pupil.send(&python(&pupil, ">>> print(4)\n4")).is(400).says("print(4)");
    pupil
        .send(&python(&pupil, "print(5)").attaching("a.exe", b"MZ\x90\0\x03\0\0\0"))
        .is(400)
        .says("print(5)");
    pupil.send(&python(&pupil, "print(6)").with("language", "cobol")).is(400).says("print(6)");
    pupil.send(&python(&pupil, "print(7)").with("csrf", "stale")).is(403).says("print(7)");
    assert_eq!(attempts(&pupil), 2);

    let windows_1251 =
        b"begin { \xf7\xe8\xf2\xe0\xe5\xec \xf2\xe0\xe1\xeb\xe8\xf6\xf3 }\r\nend.\r\n";
    let path = pupil
        .send(&python(&pupil, "").attaching("SOL.PAS", windows_1251))
        .is(303)
        .header("location");
    pupil.get(&path).says("Pascal").says("читаем таблицу");
    assert_eq!(pupil.get(&format!("{path}/source")).bytes, windows_1251);
}

#[test]
fn a_program_sent_after_its_session_ended_returns_to_its_owner_only() {
    let site = Site::without_judging();
    let computer = site.pupil("petya");
    site.pupil("vasya");
    let form = python(&computer, "print('<mine>')\nprint(2)");
    let log_out = || computer.send(&computer.get("/").form("/logout")).goes_to("/");
    log_out();

    let door = computer.send(&form).is(401).says("session has ended");
    log_in(&computer, &door, "vasya").goes_to(PERIMETER);
    computer.get(PERIMETER).never_says("mine");
    // Petya's tab is still open, and now has Vasya's cookie.
    let door = computer.send(&form).is(401);
    assert_eq!(attempts(&computer), 0);
    log_in(&computer, &door, "petya").goes_to(&format!("{PERIMETER}?done=restored"));
    computer.get(PERIMETER).says("\nprint(&#39;&#60;mine&#62;&#39;)\nprint(2)</textarea>");
}

#[test]
fn results_show_a_program_s_words_as_text_and_keep_secret_tests_secret() {
    let site = Site::open();
    let pupil = site.pupil("petya");
    wait_for_languages(&pupil, &["python"]);
    site.admin.get("/admin/queue").says("Python 3").never_says("Nothing is judging");
    let markup =
        "print('<img src=x>', flush=True)\nimport sys\nsys.stdout.buffer.write(b'\\0\\xff')";
    let run = python(&pupil, markup).with("intent", "run").with("input", "1\n4 4");
    let page = pupil.send(&run).is(200).says("data-verdict=\"WA\"").says("\n1\n4 4</textarea>");
    page.says("&#60;img src=x&#62;\n\u{fffd}\u{fffd}").never_says("<img src=x");
    assert_eq!(attempts(&pupil), 0);

    let page = settled(&pupil, &submit(&pupil, "perimeter", markup));
    page.says("id=\"counterexample\"").never_says("<img src=x").never_says("http-equiv");
    let page = settled(&pupil, &submit(&pupil, "perimeter", "n = 1\nx = <img src=x>"));
    page.says("data-verdict=\"CE\"").says("id=\"line-2\"").never_says("<img src=x");
    let page = settled(
        &pupil,
        &submit(&pupil, "perimeter", "n = int(input('n = '))\nrow = [0]\nprint(row[n])"),
    );
    page.says("data-verdict=\"RE\"").says("id=\"line-3\"");

    let path = submit(&pupil, "cities", &solution("cities", "wrong/two_cities.py"));
    settled(&pupil, &path).says("Score: 40 of 100").says("data is secret").never_says("secret/");
    site.admin.get(&path).says("secret/");
    site.admin.get("/admin/queue").says("Verdicts given<b>4</b>");
    for _ in 0..3 {
        site.admin.send(&site.admin.get(&path).form(&format!("{path}/rejudge"))).goes_to(&path);
        settled(&pupil, &path);
    }
    pupil.get("/problems/cities").says("accepted: 0, rejected: 1").says("Best score: 40");
    pupil.get(&format!("{PERIMETER}?from={}", path.rsplit('/').next().unwrap())).is(400);
}

#[test]
fn hints_open_one_at_a_time_and_the_editorial_by_choice() {
    let site = Site::without_judging();
    let pupil = site.pupil("petya");
    let (hints, editorial) = (format!("{PERIMETER}/hints"), format!("{PERIMETER}/editorial"));
    let form = pupil.get(PERIMETER).never_says("id=\"hint-1\"").form(&hints);
    for reply in double_click(&pupil, &form) {
        reply.goes_to(&format!("{PERIMETER}#hint-1"));
    }
    pupil.get(PERIMETER).says("id=\"hint-1\"").never_says("id=\"hint-2\"").says("Open hint 2 of");

    let warning = pupil.get(&editorial).is(200).says("is recorded").never_says("class=\"listing\"");
    pupil.send(&warning.form(&editorial)).goes_to(&editorial);
    let opened = pupil.get(&editorial).never_says(" style=");
    assert_eq!(opened.all_between("class=\"listing\"", "</table>").len(), 3);
    site.pupil("vasya").get(&editorial).never_says("class=\"listing\"");
}

#[test]
fn an_answer_problem_has_a_variant_for_each_pupil() {
    let site = Site::without_judging();
    let (petya, vasya) = (site.pupil("petya"), site.pupil("vasya"));
    let path = "/problems/rotate-by-hand";
    let variant = |pupil: &Visitor| pupil.get(path).between("id=\"variant\"", "<textarea");
    let drawing = |pupil: &Visitor| variant(pupil).split_once("<svg").unwrap().1.to_owned();
    assert_eq!(drawing(&petya), drawing(&petya));
    assert_ne!(drawing(&petya), drawing(&vasya));
    site.guest().get(path).never_says("id=\"variant\"").says("Log in to see yours");

    let guess = |text: &str| petya.send(&petya.get(path).form(path).with("answer", text));
    let back = guess("1 2\n3 4").is(303).header("location");
    petya.get(back.split('#').next().unwrap()).says("Not right yet").says("\n1 2\n3 4</textarea>");
    let mut guesses = (0..40).map(|number| guess(&format!("7 {number}")));
    guesses.find(|reply| reply.status != 303).unwrap().is(429).says("\n7 ");

    let drawn = drawing(&vasya);
    let digits = drawn.split("class=\"p-ink\"").nth(1).unwrap().split("</g>").next().unwrap();
    let digits: Vec<_> =
        digits.split_terminator("</text>").map(|text| text.rsplit('>').next().unwrap()).collect();
    let side = digits.len().isqrt();
    let turned = (0..digits.len()).map(|at| digits[(side - 1 - at % side) * side + at / side]);
    let answer = format!(" {} \n", turned.collect::<Vec<_>>().join("  "));
    let back = vasya.send(&vasya.get(path).form(path).with("answer", &answer)).header("location");
    vasya.get(back.split('#').next().unwrap()).says("Correct!").says("id=\"next-problem\"");
}
