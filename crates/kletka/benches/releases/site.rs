//! A site's work beyond its pages: the queue, and importing a package.

use kletka_testing::Kletka;
use serde_json::json;

use crate::classroom::{Classroom, enrol};
use crate::program::Program;
use crate::{Builds, sending, table};

const PUPILS: usize = 30;
const TESTS: usize = 10;

pub fn compare(builds: Builds) {
    judge_a_class(builds);
    store_answers(builds);
    sending::compare(&builds());
    let package = Kletka::new();
    for test in 1..=TESTS {
        package.file(&format!("large/{test}.in"), format!("{test:09}\n").repeat(1_000_000));
        package.file(&format!("large/{test}.out"), format!("{test}\n"));
    }
    let path = package.folder().join("large");
    table::time_row("import 100 MB of tests", 5, |build| {
        builds()[build].run(&["import", path.to_str().unwrap()]).succeeds()
    });
}

fn judge_a_class(builds: Builds) {
    let both = builds();
    let sites = both.each_ref().map(|kletka| Classroom::open(kletka, PUPILS));
    let problem = kletka_course::natives().find(|it| it.slug == "perimeter").unwrap().load();
    for language in ["python", "pascal"] {
        let right = Program::right(&problem, language).unwrap();
        table::time_row(&format!("30 right programs at once, {language}"), 5, |build| {
            sites[build].accept(&[(); PUPILS].map(|()| right.unseen()))
        });
    }
}

/// A typed answer is stored like any submission, and needs no judge.
fn store_answers(builds: Builds) {
    let both = builds();
    let sites = both.each_ref().map(|kletka| {
        kletka.file("quiz/judge.yaml", "kind: answer\nanswers: ['1']\n");
        kletka.run(&["import", "quiz", "--publish"]).succeeds();
        let bearer = enrol(kletka);
        (kletka.serve(&["--workers", "0"]), bearer)
    });
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    table::time_row("store a submission", 101, |build| {
        let (server, bearer) = &sites[build];
        let request = agent.post(format!("{}/api/v1/submissions", server.url));
        let body = json!({"problem": "quiz", "answer": "1"});
        request.header("authorization", bearer).send_json(body).unwrap().into_body().read_to_vec()
    });
}
