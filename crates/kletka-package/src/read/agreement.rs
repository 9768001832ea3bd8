//! A property test: in every format, whatever the checker replies, the verdict and the score agree.

use std::sync::Arc;

use kletka_problem::{
    Checker, MemoryFolder, Outcome, Problem, Protocol, RefereeRun, Ruling, Test, Verdict,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Package;

#[derive(Clone, Debug)]
struct GroupPlan {
    /// One for each test. A format without points for single tests takes the sum.
    points: Vec<u32>,
    /// Chooses among the format's ways to combine tests.
    rule: usize,
    requires_previous: bool,
}

#[derive(Clone, Copy, Debug)]
enum Reply {
    Accepts,
    Rejects,
    Crashes,
    Points(f64),
    Percent(i32),
}

type Files = Vec<(String, String)>;

fn pair(input: String, answer: String) -> [(String, String); 2] {
    // The inputs differ, or a plain folder would take them for copies.
    [(input.clone(), input), (answer, String::new())]
}

fn plain(groups: &[GroupPlan], states_points: bool) -> Files {
    let mut settings =
        String::from(if states_points { "samples: 1\ngroups:\n" } else { "samples: 1" });
    // The first test is the example, and the second is in no group.
    let mut count = 2;
    for (index, group) in groups.iter().enumerate() {
        let tests = format!("{}-{}", count + 1, count + group.points.len());
        count += group.points.len();
        let (points, is_each) = (group.points.iter().sum::<u32>(), group.rule.is_multiple_of(2));
        let requires = if group.requires_previous && index > 0 {
            format!("g{}", index - 1)
        } else {
            String::new()
        };
        if states_points {
            settings += &format!(
                "  g{index}: {{tests: {tests}, points: {points}, each_test: {is_each}, requires: [{requires}]}}\n"
            );
        }
    }
    let tests = (1..=count).flat_map(|n| pair(format!("{n}.in"), format!("{n}.out")));
    tests.chain([("judge.yaml".into(), settings), ("check.py".into(), "quitp(1)".into())]).collect()
}

fn polygon(groups: &[GroupPlan], has_ungrouped_test: bool) -> Files {
    let mut tests = vec![r#"<test sample="true"/>"#.to_owned()];
    tests.extend(has_ungrouped_test.then(|| "<test/>".to_owned()));
    let mut declared = String::new();
    for (index, group) in groups.iter().enumerate() {
        tests.extend(
            group.points.iter().map(|it| format!(r#"<test group="{index}" points="{it}"/>"#)),
        );
        let policy = ["each-test", "complete-group"][group.rule % 2];
        declared += &format!(r#"<group name="{index}" points-policy="{policy}"><dependencies>"#);
        if group.requires_previous && index > 0 {
            declared += &format!(r#"<dependency group="{}"/>"#, index - 1);
        }
        declared += "</dependencies></group>";
    }
    let config = format!(
        r#"<problem short-name="p"><judging><testset name="tests">
        <time-limit>1000</time-limit><memory-limit>268435456</memory-limit>
        <tests>{}</tests><groups>{declared}</groups></testset></judging>
        <assets><checker><source path="check.py"/></checker></assets></problem>"#,
        tests.concat()
    );
    let tests =
        (1..=tests.len()).flat_map(|n| pair(format!("tests/{n:02}"), format!("tests/{n:02}.a")));
    tests.chain([("problem.xml".into(), config), ("check.py".into(), "quitp(1)".into())]).collect()
}

fn data(
    groups: &[GroupPlan],
    file: &str,
    settings: impl Fn(usize, &GroupPlan, u32) -> String,
) -> Files {
    let mut files = Vec::from(pair("data/sample/1.in".into(), "data/sample/1.ans".into()));
    for (index, group) in groups.iter().enumerate() {
        let folder = format!("data/secret/g{index}");
        files.push((format!("{folder}/{file}"), settings(index, group, group.points.iter().sum())));
        for n in 0..group.points.len() {
            files.extend(pair(format!("{folder}/{n}.in"), format!("{folder}/{n}.ans")));
        }
    }
    files
}

fn current(groups: &[GroupPlan], takes_least: bool) -> Files {
    let mut files = data(groups, "test_group.yaml", |_, group, points| {
        let rule = ["sum", "pass-fail", "min"][group.rule % 3];
        let requires = if group.requires_previous { "sample" } else { "" };
        format!("{{max_score: {points}, score_aggregation: {rule}, require_pass: [{requires}]}}")
    });
    let whole = if takes_least { "min" } else { "sum" };
    files.extend([
        ("problem.yaml".into(), "{problem_format_version: 2025-09, type: scoring}".into()),
        ("data/secret/test_group.yaml".into(), format!("score_aggregation: {whole}")),
        ("output_validator/v.py".into(), String::new()),
    ]);
    files
}

fn legacy(groups: &[GroupPlan], checker_scores: bool) -> Files {
    let mut files = data(groups, "testdata.yaml", |_, group, points| {
        let flags = ["sum", "min", "avg", "max", "max always_accept", "sum accept_if_any_accepted"];
        let on_reject = if group.requires_previous { "break" } else { "continue" };
        format!(
            "{{grader_flags: {}, on_reject: {on_reject}, accept_score: {}, range: 0 {points}}}",
            flags[group.rule], group.points[0]
        )
    });
    let validation = if checker_scores { "custom score" } else { "custom" };
    let root = if groups[0].rule.is_multiple_of(2) { "ignore_sample" } else { "sum" };
    files.extend([
        ("problem.yaml".into(), format!("{{type: scoring, validation: {validation}}}")),
        (
            "data/testdata.yaml".into(),
            format!("{{on_reject: continue, grader_flags: {root}, range: 0 100}}"),
        ),
        ("output_validators/v.py".into(), String::new()),
    ]);
    files
}

fn ruling(problem: &Problem, test: &Test, reply: Reply) -> Ruling {
    let Checker::Programs(checkers) = &problem.checker else { panic!("there is no checker") };
    let protocol = checkers[0].protocol;
    let (number, stderr) = match reply {
        Reply::Points(points) => (points, format!("log\npoints {points}")),
        Reply::Percent(n) => (f64::from(n) / 100.0, format!("log\npartially correct ({n})")),
        _ => (0.0, String::new()),
    };
    let exit_code = match (protocol, reply) {
        (_, Reply::Crashes) => 3,
        (Protocol::Kattis, Reply::Rejects) => 43,
        (Protocol::Kattis, _) => 42,
        (_, Reply::Accepts) => 0,
        (_, Reply::Rejects) => 1,
        (_, Reply::Points(_)) => 7,
        (_, Reply::Percent(percent)) => percent,
    };
    let number = number.to_string();
    let score = matches!(reply, Reply::Points(_)).then_some(&*number);
    let score_multiplier = matches!(reply, Reply::Percent(_)).then_some(&*number);
    let run = RefereeRun { exit_code, stderr: &stderr, stdout: "", score, score_multiplier };
    problem.ruling(test, protocol, &run)
}

fn result(problem: &Problem, test: &Test, reply: Reply, to_jury: Reply) -> (Verdict, Outcome) {
    let ruling = match ruling(problem, test, reply) {
        Ruling::Unmeasured(points) => {
            problem.compared_with_jury(test, points, Some(&ruling(problem, test, to_jury)))
        }
        settled => settled,
    };
    let verdict = match ruling {
        Ruling::Fault(_) => Verdict::JudgeError,
        Ruling::Wrong | Ruling::Partial(_) => Verdict::WrongAnswer,
        _ => Verdict::Accepted,
    };
    (verdict, ruling.outcome())
}

fn reply() -> impl Strategy<Value = Reply> {
    let points = prop::sample::select(vec![-5.0, 0.0, 1.0, 10.0, 30.0, 33.333333, 100.0, 250.0]);
    prop_oneof![
        20 => Just(Reply::Accepts),
        2 => Just(Reply::Rejects),
        1 => Just(Reply::Crashes),
        4 => points.prop_map(Reply::Points),
        1 => prop::sample::select(vec![0, 1, 50, 100]).prop_map(Reply::Percent),
    ]
}

fn group() -> impl Strategy<Value = GroupPlan> {
    let points = prop::collection::vec(prop::sample::select(vec![0, 0, 10, 30, 100]), 1..4);
    (points, 0..6_usize, any::<bool>()).prop_map(|(points, rule, requires_previous)| GroupPlan {
        points,
        rule,
        requires_previous,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_verdict_and_its_score_never_disagree(
        format in 0..4_usize,
        variant: bool,
        groups in prop::collection::vec(group(), 1..4),
        replies in prop::collection::vec((reply(), reply()), 12),
    ) {
        let files = [plain, polygon, current, legacy][format](&groups, variant);
        let package = Package::read("p", Arc::new(MemoryFolder::from_iter(files)));
        let problem = package.into_problem().unwrap();
        let tests = || problem.tests.iter().zip(&replies);
        let mut results: Vec<_> =
            tests().map(|(test, &(reply, to_jury))| result(&problem, test, reply, to_jury)).collect();
        let jury_results: Vec<_> =
            tests().map(|(test, &(_, to_jury))| result(&problem, test, to_jury, to_jury)).collect();
        let has_jury = problem.has_unstated_points()
            && jury_results.iter().all(|it| it.0 == Verdict::Accepted);
        let jury: Vec<_> = jury_results.iter().map(|it| it.1).collect();
        let conclude = |results: &[_]| {
            let jury = has_jury.then_some(&jury[..]);
            problem.conclude(results, jury, &mut |_, _, _| panic!("there is no grader")).unwrap()
        };
        for index in 0..results.len() {
            if results[index].1.is_failure() {
                for skipped in problem.skipped_after(index) {
                    results[skipped] = (Verdict::Skipped, Outcome::Skipped);
                }
            }
        }

        let (found, full) = (conclude(&results), problem.max_score());
        prop_assert!((0.0..=full).contains(&found.score), "{found:?} of {full}");
        for group in &found.groups {
            prop_assert!((0.0..=group.max_score + 1e-6).contains(&group.score), "{found:?}");
        }
        if found.verdict == Verdict::Accepted {
            // Only a legacy checker's points may leave even the jury below the greatest score.
            let needs_jury_score = has_jury && problem.scoring.is_some();
            let needed = if needs_jury_score { conclude(&jury_results).score } else { full };
            prop_assert!(found.score >= needed, "{found:?} of {needed}");
            let passes_all = results.iter().all(|it| it.0 == Verdict::Accepted);
            prop_assert!(passes_all || (found.note.is_some() && !problem.needs_all_tests));
        } else {
            prop_assert!(found.score < full || full == 0.0, "{found:?} of {full}");
        }
    }
}
