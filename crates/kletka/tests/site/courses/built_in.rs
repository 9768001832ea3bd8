//! A built-in problem whose tests are made from seeds, on a server that has no sandbox.

use kletka_testing::Server;

use crate::site::{Site, settled, solution, submit, wait_for_languages};

#[test]
fn a_seeded_problem_is_shown_without_a_judge_and_judged_by_a_worker() {
    let (site, slug, path) = (Site::without_judging(), "stream-mean", "/problems/stream-mean");
    site.guest().get(path).is(200).says("106.666667");
    site.guest().get("/problems/410").is(200).says("106.666667");
    site.guest().get("/course/while-loops?code=pascal").says("longint").never_says("iostream");

    let _worker = Server::spawn(site.kletka.command(&["worker"]));
    let (pupil, right) = (site.pupil("petya"), solution(slug, "solution.py"));
    wait_for_languages(&pupil, &["python"]);
    settled(&pupil, &submit(&pupil, slug, &right)).says("data-verdict=\"AC\"");
    let form = pupil.get(path).form(path).with("language", "python").with("intent", "run");
    pupil.send(&form.with("source", &right)).says("Right answer").never_says("data-verdict=\"WA\"");
    let wrong = right.replace("total / count", "total // count");
    let explained = settled(&pupil, &submit(&pupil, slug, &wrong)).says("data-verdict=\"WA\"");
    explained.says("id=\"counterexample\"").says("The fraction has been lost");

    // A lesson's program for the Robot belongs to no problem, and has its field as the input.
    wait_for_languages(&pupil, &["kumir"]);
    let piece = pupil.get("/course/while-loops").form("/run").with("language", "kumir");
    let walk = |commands| {
        let source = format!("использовать Робот\nалг\nнач\n{commands}\nкон");
        pupil.send(&piece.clone().with("source", &source).with("input", "2 1\n0 0\n"))
    };
    walk("вправо; закрасить").says("data-verdict=\"AC\"").says("class=\"robot-walk\"");
    walk("влево").says("data-verdict=\"RE\"").says("class=\"robot-walk\"");
}
