//! A lesson of 45 minutes, compressed to five: nothing is lost, and the memory comes back.
//!
//! `cargo bench --bench long_lesson -- [--seconds N] [--pupils N]`
//!
//! The site has default settings. Its 60 pupils have a homework of eight problems from the beginners'
//! course, and each keeps a live page of a running contest open; the teacher watches the homework's
//! board. Seven pupils in ten write Python, two Pascal and one C++. Each works on two problems through
//! the pages, at seeded moments, and waits for every result: 2 lessons, 6 runs, 1 trace, 2 wrong
//! programs and 2 right ones. A wrong program is one of the author's, or else a slip in the right one.
//!
//! It fails unless every acknowledged submission is stored and judged exactly once, every `WA` and
//! `RE` is explained, no live page is cut off, and memory returns to within 1.5 times its idle size.
//! Memory is the proportional set size, of the server alone and with all its processes. The idle size
//! is taken when the pupils have logged in and nothing has been judged.

// The shared helpers have more than is needed here.
#![allow(dead_code)]

mod crowd;
mod measure;
#[path = "explain/mutants.rs"]
mod mutants;
mod program;
#[path = "../tests/site/site.rs"]
mod site;
#[path = "../tests/site/visitor.rs"]
mod visitor;

use std::collections::{BTreeMap, HashSet};
use std::process::ExitCode;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use clap::Parser;
use crowd::{Crowd, Followed, try_out};
use kletka_kit::Choices;
use kletka_problem::{Kind, Problem};
use measure::processes::{Memory, memory, processor_time, wait_until_idle};
use measure::{median, timed};
use program::Program;
use visitor::Visitor;

const COURSE: &str = "first-programs";
const HOMEWORK_PROBLEMS: usize = 8;
const MAX_MEMORY_RATIO: f64 = 1.5;
const SAMPLING_PAUSE: Duration = Duration::from_secs(2);

#[derive(Parser)]
struct Arguments {
    /// The lesson's length. The amount of work stays the same.
    #[arg(long, default_value_t = 300)]
    seconds: u64,
    #[arg(long, default_value_t = 60)]
    pupils: usize,
    /// How long memory may take to come back. A site frees it after half a minute without work.
    #[arg(long, default_value_t = 60)]
    rest_seconds: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// A problem of the homework.
struct Task {
    lesson_path: String,
    problem: Problem,
}

enum Step {
    Read(String),
    Run(Program),
    Trace(Program),
    SubmitWrong(Program),
    SubmitRight(Program),
}

#[derive(Default)]
struct Record {
    waits: Vec<(&'static str, Duration)>,
    /// Each with whether the program is known to be right.
    submissions: Vec<(Followed, bool)>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut choices = Choices::seeded(arguments.seed);
    let tasks = homework(&mut choices);
    let crowd = Crowd::of(arguments.pupils);
    let server = crowd.site.server.pid();
    let slugs: Vec<_> = tasks.iter().map(|task| task.problem.slug.as_str()).collect();
    let board = format!("{}/events", crowd.give("homework", &slugs));
    let news = format!("{}/news", crowd.give("points", &["mirror"]));
    let pupils: Vec<_> = (0..arguments.pupils).map(|index| crowd.log_in(index)).collect();
    let length = Duration::from_secs(arguments.seconds);
    let plans: Vec<_> =
        (0..pupils.len()).map(|index| plan(index, &tasks, length, &mut choices)).collect();
    wait_until_idle(server);
    let (idle, used_before) = (memory(server), processor_time(server));
    let verdicts_before = crowd.database.results_revision();

    let live_pages = pupils.iter().map(|pupil| (pupil, &news)).chain([(&crowd.site.admin, &board)]);
    let live_pages: Vec<_> =
        live_pages.map(|(visitor, path)| crowd.listen(visitor, path).keep_reading()).collect();
    let ((records, peak), time) = timed(|| hold_lesson(&crowd, &pupils, &plans));
    let used = processor_time(server).saturating_sub(used_before);
    println!(
        "{} pupils took {:.0} s, and the site {:.0} s of processor time",
        pupils.len(),
        time.as_secs_f64(),
        used.as_secs_f64(),
    );
    assert!(!live_pages.iter().any(|reader| reader.is_finished()), "a live page was cut off");
    print_waits(&crowd, &records);
    assert_judged_once(&crowd, &records, verdicts_before);

    println!("\n{:<26}{:>8}{:>20}", "memory, MB", "server", "with its processes");
    print_memory("idle", idle);
    print_memory("greatest seen", peak);
    print_memory("at the end", memory(server));
    let has_returned = wait_for_memory(server, idle, Duration::from_secs(arguments.rest_seconds));
    if has_returned { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn homework(choices: &mut Choices) -> Vec<Task> {
    let courses = kletka_course::library().courses();
    let mut tasks = Vec::new();
    for unit in &courses.iter().find(|course| course.slug == COURSE).unwrap().units {
        let problems = unit.problems.iter().filter_map(|slug| kletka_course::find(slug));
        tasks.extend(problems.filter(|it| it.kind == Kind::Code).map(|problem| Task {
            lesson_path: format!("/courses/{COURSE}/units/{}", unit.slug),
            problem: problem.load(),
        }));
    }
    choices.shuffle(&mut tasks);
    tasks.truncate(HOMEWORK_PROBLEMS);
    tasks
}

/// One pupil's steps, each with the time before which it does not start.
fn plan(
    pupil: usize,
    tasks: &[Task],
    length: Duration,
    choices: &mut Choices,
) -> Vec<(Duration, Step)> {
    let language = match pupil % 10 {
        1 | 6 => "pascal",
        3 => "cpp",
        _ => "python",
    };
    let mut steps = Vec::new();
    for turn in 0..2 {
        let Task { lesson_path, problem } = &tasks[(pupil + turn) % tasks.len()];
        let right = Program::right(problem, language).expect("a solution in this language");
        let mut wrong: Vec<_> =
            Program::wrong(problem, language).into_iter().map(|it| it.1).collect();
        if wrong.is_empty() {
            let slips = mutants::of(&right.source, language, 0).into_iter();
            wrong.extend(slips.map(|(_, source)| Program { source, ..right.clone() }));
        }
        let wrong = if wrong.is_empty() { right.clone() } else { choices.pick(&wrong) };
        steps.push(Step::Read(lesson_path.clone()));
        steps.extend([
            Step::Run(wrong.clone()),
            Step::Run(wrong.clone()),
            Step::SubmitWrong(wrong),
        ]);
        if turn == 0 {
            steps.push(Step::Trace(right.clone()));
        }
        steps.extend([Step::Run(right.clone()), Step::SubmitRight(right)]);
    }
    let moment = |_| length.mul_f64(f64::from(choices.int(0..=9999)) / 1e4);
    let mut moments: Vec<_> = (0..steps.len()).map(moment).collect();
    moments.sort();
    moments.into_iter().zip(steps).collect()
}

/// Also returns the greatest memory that was seen.
fn hold_lesson(
    crowd: &Crowd,
    pupils: &[Visitor],
    plans: &[Vec<(Duration, Step)>],
) -> (Vec<Record>, Memory) {
    let (server, start) = (crowd.site.server.pid(), Instant::now());
    thread::scope(|scope| {
        let pairs = pupils.iter().zip(plans);
        let working: Vec<_> = pairs
            .map(|(pupil, plan)| scope.spawn(move || work(crowd, pupil, plan, start)))
            .collect();
        let mut peak = memory(server);
        while !working.iter().all(|pupil| pupil.is_finished()) {
            sleep(SAMPLING_PAUSE);
            let now = memory(server);
            peak.own_mb = peak.own_mb.max(now.own_mb);
            peak.with_descendants_mb = peak.with_descendants_mb.max(now.with_descendants_mb);
        }
        (working.into_iter().map(|pupil| pupil.join().unwrap()).collect(), peak)
    })
}

fn work(crowd: &Crowd, pupil: &Visitor, plan: &[(Duration, Step)], start: Instant) -> Record {
    let mut record = Record::default();
    for (moment, step) in plan {
        sleep(moment.saturating_sub(start.elapsed()));
        match step {
            Step::Read(path) => record.waits.push(("page", timed(|| pupil.get(path).is(200)).1)),
            Step::Run(program) => record.waits.push(("run", try_out(pupil, program, "run").1)),
            Step::Trace(program) => {
                let (page, time) = try_out(pupil, program, "trace");
                page.says("<trace-viewer");
                record.waits.push(("trace", time));
            }
            Step::SubmitWrong(it) => record.submissions.push((crowd.submit(pupil, it), false)),
            Step::SubmitRight(it) => record.submissions.push((crowd.submit(pupil, it), true)),
        }
    }
    record
}

/// Panics at a wrong verdict or a missing explanation.
fn print_waits(crowd: &Crowd, records: &[Record]) {
    let mut waits: BTreeMap<&str, Vec<Duration>> = BTreeMap::new();
    for &(name, time) in records.iter().flat_map(|record| &record.waits) {
        waits.entry(name).or_default().push(time);
    }
    for (followed, is_right) in records.iter().flat_map(|record| &record.submissions) {
        let submission = crowd.submission(&followed.id);
        let verdict = submission["report"]["verdict"].as_str().unwrap();
        assert!(verdict == "AC" || (!is_right && verdict != "JE"), "{submission}");
        waits.entry("verdict").or_default().push(followed.verdict_after);
        if submission["explanation_status"] == "done" {
            waits.entry("explanation").or_default().push(followed.settled_after);
        } else {
            assert!(verdict != "WA" && verdict != "RE", "no explanation: {submission}");
        }
    }
    println!("\n{:<14}{:>6}{:>12}{:>12}", "wait for", "count", "median, s", "worst, s");
    for (name, times) in waits {
        let (count, worst) = (times.len(), times.iter().max().unwrap().as_secs_f64());
        println!("{name:<14}{count:>6}{:>12.2}{worst:>12.2}", median(times).as_secs_f64());
    }
}

fn assert_judged_once(crowd: &Crowd, records: &[Record], verdicts_before: usize) {
    let acknowledged = records.iter().flat_map(|record| &record.submissions);
    let count = acknowledged.clone().count();
    assert_eq!(acknowledged.map(|(it, _)| &it.id).collect::<HashSet<_>>().len(), count);
    assert_eq!(crowd.database.count("submissions"), count);
    assert_eq!(crowd.database.results_revision() - verdicts_before, count, "verdicts stored");
    assert_eq!(crowd.database.count("jobs"), 0);
    crowd.database.assert_counters_are_right();
    println!("each of {count} submissions was judged once");
}

fn print_memory(when: &str, memory: Memory) {
    println!("{when:<26}{:>8.1}{:>20.1}", memory.own_mb, memory.with_descendants_mb);
}

/// The live pages stay open meanwhile.
fn wait_for_memory(server: u32, idle: Memory, patience: Duration) -> bool {
    let start = Instant::now();
    loop {
        let now = memory(server);
        let (own, all) =
            (now.own_mb / idle.own_mb, now.with_descendants_mb / idle.with_descendants_mb);
        let has_returned = own.max(all) <= MAX_MEMORY_RATIO;
        if has_returned || start.elapsed() >= patience {
            print_memory(&format!("{} s later", start.elapsed().as_secs()), now);
            println!("{:<26}{own:>8.2}{all:>20.2}", "ratio to idle");
            return has_returned;
        }
        sleep(SAMPLING_PAUSE);
    }
}
