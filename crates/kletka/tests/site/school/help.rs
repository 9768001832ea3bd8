//! Help that an assignment forbids, sought by every page and route.

use serde_json::Value;

use super::{assignment_form, create_class, enrol, give};
use crate::site::{Site, settled, solution, submit, wait_for_languages};
use crate::visitor::Form;

const WRONG_RUN: &str = "run stack tight\" data-verdict=\"WA";

#[test]
fn forbidden_help_is_out_of_reach_until_it_is_allowed() {
    let site = Site::open();
    let (teacher, pupil) = (&site.admin, site.pupil("anna"));
    wait_for_languages(&pupil, &["python"]);
    let page = "/problems/life";
    let (hints, editorial) = (format!("{page}/hints"), format!("{page}/editorial"));
    let hint_form = pupil.get(page).form(&hints);
    let editorial_form = pupil.get(&editorial).form(&editorial);
    pupil.send(&hint_form).is(303);
    pupil.send(&editorial_form).is(303);
    let source = solution("life", "wrong/negative_index.py");
    let submission = submit(&pupil, "life", &source);
    settled(&pupil, &submission).says("id=\"counterexample\"").says("data-hint");
    let locate_form = pupil.get(&submission).form(&format!("{submission}/locate"));

    let token = site.kletka.run(&["user", "token", "anna"]).succeeds().stdout;
    let bearer = format!("Bearer {}", token.trim());
    let explanation = || {
        let path = format!("/api/v1{submission}");
        let reply = pupil.request("GET", &path, &[("authorization", &bearer)], Vec::new()).is(200);
        serde_json::from_str::<Value>(&reply.body).unwrap()["report"]["explanation"].take()
    };
    let input = explanation()["counterexample"]["input"].as_str().unwrap().to_owned();
    let with_input = format!("{page}?input_from={}", super::last_part(&submission));
    let run = || {
        let form = pupil.get(page).form(page).with("language", "python").with("source", &source);
        pupil.send(&form.with("intent", "run").with("input", &input)).is(200)
    };
    pupil.get(&with_input).says(&input);
    run().says(WRONG_RUN);
    // The page remembers the last input of Run, which must not be mistaken for a leak below.
    let other_input = pupil.get(page).form(page).with("source", &source).with("input", "another");
    pupil.send(&other_input.with("language", "python").with("intent", "run")).is(200);

    let class = create_class(teacher, "7A");
    enrol(teacher, &class, &pupil);
    let plan = assignment_form(teacher, &class, "life");
    let edit = format!("{}/edit", give(teacher, &plan));
    pupil.get(page).says("no hints").never_says("id=\"hint-1\"").never_says("id=\"open-hint\"");
    pupil.get(&editorial).is(403);
    // Forms from pages that were opened earlier; a new mark makes each a new click.
    pupil.send(&hint_form.with("number", "2").with("once", "again")).is(403);
    pupil.send(&editorial_form.with("once", "again")).is(403);
    pupil.send(&locate_form).is(403);
    for path in [submission.clone(), format!("{submission}/events")] {
        pupil
            .get(&path)
            .says("counterexamples off")
            .never_says("id=\\\"counterexample")
            .never_says("id=\"counterexample")
            .never_says("data-hint");
    }
    pupil.get(&with_input).never_says(&input);
    run().says("is not checked").never_says(WRONG_RUN);
    assert_eq!(explanation(), Value::Null);
    teacher.get(&submission).says("id=\"counterexample\"");

    let allow =
        |what| give(teacher, &Form { action: edit.clone(), ..plan.clone() }.with(what, "on"));
    allow("hints");
    pupil.get(page).says("id=\"hint-1\"");
    let found = explanation();
    assert_eq!(
        (&found["counterexample"], &found["hints"][0]["code"]),
        (&Value::Null, &"negative-index".into())
    );
    allow("counterexamples");
    let found = explanation();
    assert_eq!(
        (&found["counterexample"]["input"], &found["hints"][0]),
        (&input.as_str().into(), &Value::Null)
    );
    allow("editorials");
    pupil.get(&editorial).is(200);
}
