//! Answer problems that are made of a description and a solution.

use std::thread::sleep;
use std::time::{Duration, Instant};

use kletka_testing::{Database, Kletka, Server};

use crate::authoring::rejudge;
use crate::school::{assignment_form, create_class, enrol, give};
use crate::site::{PATIENCE, Site, wait_for_languages};
use crate::visitor::{Reply, Visitor};

const PATH: &str = "/problems/sums";
const SETTINGS: &str = "kind: answer
input: |
  k: 1000000..9999999
  repeat 20: x: 1..1000
data_file: numbers.txt
data_from_line: 2
parts: [40, 60]
";
const RIGHT: &str = "print(2 * int(input()))\nprint(sum(map(int, open('numbers.txt'))))";

fn write_problem(kletka: &Kletka, solution: &str) {
    kletka.file("sums/judge.yaml", SETTINGS);
    kletka.file("sums/solution.py", solution);
    kletka.file("sums/en.md", "# Sums\n\nDouble the number {{k}}; then add up the file.");
    kletka.file("sums/attachments/note.txt", "for everybody\n");
}

/// The page once it has the person's variant.
fn opened(person: &Visitor) -> Reply {
    let start = Instant::now();
    loop {
        let page = person.get(PATH).is(200).never_says("variant-failed");
        if !page.body.contains("variant-pending") {
            return page;
        }
        assert!(start.elapsed() < PATIENCE);
        sleep(Duration::from_millis(100));
    }
}

fn own_number(person: &Visitor) -> u64 {
    opened(person).between("<p>Double the number ", ";").parse().unwrap()
}

fn answer(pupil: &Visitor, text: &str) -> Reply {
    let back =
        pupil.send(&opened(pupil).form(PATH).with("answer", text)).is(303).header("location");
    pupil.get(back.split('#').next().unwrap())
}

on_both!(each_pupil_answers_a_stored_variant_and_a_test_brings_another);

fn each_pupil_answers_a_stored_variant_and_a_test_brings_another(database: &Database) {
    // The site has no sandbox: variants are made by a worker with a data folder of its own.
    let site = Site::with(database.machine(), &["--workers", "0"]);
    let machine = database.machine();
    let _worker = Server::spawn(machine.command(&["worker", "--workers", "1"]));
    let (kletka, teacher) = (&site.kletka, &site.admin);
    write_problem(kletka, &RIGHT.replace("2 *", "3 *"));
    kletka.run(&["import", "./sums", "--publish"]).succeeds();
    let (anna, boris) = (site.pupil("anna"), site.pupil("boris"));
    wait_for_languages(&anna, &["python"]);
    site.guest().get(PATH).says("Double the number k;").never_says("{{");
    site.guest().get(&format!("{PATH}/files/numbers.txt")).is(404);
    let number = own_number(&anna);
    assert_ne!(number, own_number(&boris));
    let file = anna.get(&format!("{PATH}/files/numbers.txt")).is(200).body;
    assert_eq!(file.lines().count(), 20);
    let sum: u64 = file.lines().map(|line| line.parse::<u64>().unwrap()).sum();

    let program = "print(open('note.txt').read().strip(), sum(map(int, open('numbers.txt'))))";
    let run = opened(&anna).form(PATH).with("language", "python").with("intent", "run");
    anna.send(&run.with("source", program)).is(200).says(&format!("for everybody {sum}"));

    let one_line = opened(&anna).form(PATH).with("answer", "1 2");
    anna.send(&one_line).is(400).says("Lines expected: 2").says("\n1 2</textarea>");
    let page = answer(&anna, &format!("{}\n{sum}", 2 * number));
    let page = page.says("Partly right: 60 of 100").says("Question 2: right");
    let page = page.says("note.txt&#39;).read()").never_says(&(3 * number).to_string());

    let submission = format!("/submissions/{}", page.between("href=\"/submissions/", "\""));
    teacher
        .get(&submission)
        .says(&format!("Double the number {number};"))
        .says(&(3 * number).to_string());
    anna.get(&submission).is(200).never_says(&(3 * number).to_string());

    // The teacher mends the solution. The pupil keeps her numbers, and gets her points.
    write_problem(kletka, RIGHT);
    kletka.run(&["import", "./sums", "--update", "--publish"]).succeeds();
    assert_eq!(own_number(&anna), number);
    let preview = rejudge(teacher, "sums");
    teacher.send(&preview.form(&format!("{PATH}/rejudge/apply"))).is(303);
    anna.get(PATH).says("id=\"standing\" class=\"chip good\"");

    let stale = opened(&anna).form(PATH).with("answer", "1\n2");
    let class = create_class(teacher, "9A");
    enrol(teacher, &class, &anna);
    let homework = assignment_form(teacher, &class, "sums");
    give(teacher, &homework);
    assert_eq!(own_number(&anna), number);
    let due = format!("due-{}", class.rsplit('/').next().unwrap());
    let test = assignment_form(teacher, &class, "sums").with("format", "points");
    give(teacher, &test.with(&due, "2100-01-01T00:00"));
    let fresh = own_number(&anna);
    assert_ne!(fresh, number);
    anna.send(&stale).is(409).says("Your variant has changed");
    answer(&anna, &format!("{}\n-", 2 * fresh)).says("Partly right: 40 of 100");
    assert_eq!(database.count("variants WHERE person_id = 2"), 3);

    // In an exam, right and wrong answers to a fresh variant look the same.
    let class = create_class(teacher, "9B");
    enrol(teacher, &class, &boris);
    let practice = own_number(&boris);
    let due = format!("due-{}", class.rsplit('/').next().unwrap());
    let exam = assignment_form(teacher, &class, "sums").with("format", "exam");
    give(teacher, &exam.with(&due, "2100-01-01T00:00"));
    let fresh = own_number(&boris);
    assert_ne!(fresh, practice);
    for first_line in [2 * practice, 2 * fresh] {
        let page = answer(&boris, &format!("{first_line}\n-")).is(200);
        page.never_says("Partly right").never_says("Question 1").never_says("id=\"standing\"");
    }
    assert_eq!(database.count("submissions WHERE sealed = 1"), 2);
    assert_eq!(database.count("submissions WHERE sealed = 1 AND score = 40"), 1);

    // `kletka submit` reports that the program is taken, and does not wait for the exam's end.
    let exam = assignment_form(teacher, &class, "perimeter").with("format", "exam");
    give(teacher, &exam.with(&due, "2100-01-01T00:00"));
    let token = kletka.run(&["user", "token", "boris"]).succeeds().stdout;
    let laptop = Kletka::new().with_env("KLETKA_TOKEN", &token).with_env("NO_PROXY", "127.0.0.1");
    laptop.file("a.py", "print(0)");
    let submit = ["submit", "perimeter", "a.py", "--server", &site.server.url, "--json"];
    let sent = laptop.run(&submit).succeeds().complains("exam").json();
    assert_eq!(sent, serde_json::json!({"status": "sealed", "verdict": null}));
}

#[test]
fn verify_names_the_faults_of_an_answer_problem() {
    let kletka = Kletka::new();
    for (solution, status, words) in [
        (RIGHT, 0, "sums"),
        ("k = int(input())\nif k % 2: print(k, k, sep='\\n')", 0, "sums"),
        ("print(input())\nprint(7)", 0, "“7” fits 20 of 20"),
        ("print(input())", 1, "Lines expected: 2; found: 1"),
        ("print(1 // 0)", 1, "ZeroDivisionError"),
        ("pass", 1, "printed nothing for 50 inputs"),
    ] {
        write_problem(&kletka, solution);
        kletka.run(&["verify", "./sums"]).exits(status).prints(words);
    }
    write_problem(&kletka, RIGHT);
    kletka.file("sums/main/other.py", RIGHT.replace("2 *", "1 +"));
    kletka.file("sums/ru.md", "{{kk}}");
    kletka.run(&["verify", "./sums"]).exits(1).prints("another right solution").prints("“kk”");

    kletka.file(
        "made/judge.yaml",
        "kind: answer\ngenerator: make.py\nsolution: a.py\ninput: 'n: 0..9'",
    );
    kletka.file("made/make.py", "import sys\nprint(sys.argv[2])");
    kletka.file("made/a.py", "print(input())");
    kletka.run(&["verify", "./made"]).exits(1).prints("seed 10").prints("generator printed");
}
