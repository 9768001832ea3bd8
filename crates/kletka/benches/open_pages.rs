//! An olympiad with 3,000 pages open: what they cost the server, and how they slow one more pupil.
//!
//! `cargo bench --bench open_pages -- [--pages N] [--standings N]`
//!
//! The site has default settings and a participant for each page. Every page holds the stream of
//! the jury's news, as a problem's page does during an olympiad. Some further pages show the
//! standings of all participants, and get the whole table again when it changes. To save log-ins, 25
//! pages share a session; the server does the same work for each page in either case.
//!
//! One pupil opens a problem, runs a right Pascal program and submits it, first on the idle site and
//! then with the pages open. A verdict has arrived when the submission's own stream shows it. At the
//! end the jury makes an announcement, and the benchmark fails unless every page gets it.

// The shared helpers have more than is needed here.
#![allow(dead_code)]

mod crowd;
mod measure;
mod program;
#[path = "../tests/site/site.rs"]
mod site;
#[path = "../tests/site/visitor.rs"]
mod visitor;

use std::thread::{self, sleep};
use std::time::Duration;

use clap::Parser;
use crowd::{Crowd, try_out};
use measure::processes::{memory, processor_time};
use measure::{median, milliseconds, timed};
use program::Program;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use visitor::Visitor;

const PAGES_PER_SESSION: usize = 25;
const PROBLEMS: [&str; 4] = ["mirror", "life", "rotate", "transpose"];
const ANNOUNCEMENT: &str = "Ten more minutes";
/// Spreads the requests over the time in which all open pages are refreshed once.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 3000)]
    pages: usize,
    /// How many further pages show the standings.
    #[arg(long, default_value_t = 30)]
    standings: usize,
    /// Runs and submissions on each side. A page is opened ten times as often.
    #[arg(long, default_value_t = 11)]
    rounds: usize,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments { pages, standings, rounds, .. } = Arguments::parse();
    let crowd = Crowd::of(pages + 1);
    // Only now, so that the server has had to manage with the limit that it would usually get.
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
    let (server, olympiad) = (crowd.site.server.pid(), crowd.give("points", &PROBLEMS));
    let sessions = (pages + standings).div_ceil(PAGES_PER_SESSION);
    let sessions: Vec<_> = (0..sessions).map(|index| crowd.log_in(index)).collect();
    let pupil = crowd.log_in(pages);
    let news = format!("{olympiad}/news?length=brief");
    pupil.get("/problems/mirror").says(&news);
    waits(&crowd, &pupil, 1);
    let idle = waits(&crowd, &pupil, rounds);

    let open = |number: usize, path: &str| {
        let mut page = crowd.listen(&sessions[number / PAGES_PER_SESSION], path);
        page.wait_for("event: result");
        page
    };
    let idle_mb = memory(server).own_mb;
    let mut problem_pages: Vec<_> = (0..pages).map(|number| open(number, &news)).collect();
    let with_pages_mb = print_memory("problem", pages, idle_mb, server);
    let table = &format!("{olympiad}/standings/events");
    thread::scope(|scope| {
        for number in pages..pages + standings {
            scope.spawn(move || open(number, table).keep_reading());
        }
    });
    if standings > 0 {
        print_memory("standings", standings, with_pages_mb, server);
    }

    let used_before = processor_time(server);
    let (busy, time) = timed(|| waits(&crowd, &pupil, rounds));
    let cores = processor_time(server).saturating_sub(used_before).div_duration_f64(time);
    println!(
        "\n{:<22}{:>10}{:>10}{:>8}{:>14}",
        "median, ms", "idle", "busy", "ratio", "busy, worst"
    );
    for ((name, idle), busy) in
        ["a problem's page", "a run", "a verdict"].iter().zip(idle).zip(busy)
    {
        let worst = milliseconds(*busy.iter().max().unwrap());
        let [idle, busy] = [idle, busy].map(median).map(milliseconds);
        println!("{name:<22}{idle:>10.1}{busy:>10.1}{:>8.2}{worst:>14.1}", busy / idle);
    }
    let busy_mb = memory(server).own_mb;
    println!("\nmeanwhile the site used {cores:.2} cores, and the server came to {busy_mb:.0} MB");

    let jury = &crowd.site.admin;
    let form = jury.get(&format!("{olympiad}/jury")).form(&format!("{olympiad}/announcements"));
    let ((), time) = timed(|| {
        jury.send(&form.with("text", ANNOUNCEMENT)).is(303);
        for page in &mut problem_pages {
            page.wait_for(ANNOUNCEMENT);
        }
    });
    println!("an announcement reached all {pages} pages in {:.1} s", time.as_secs_f64());
}

/// Returns the server's size now.
fn print_memory(kind: &str, pages: usize, before_mb: f64, server: u32) -> f64 {
    let now_mb = memory(server).own_mb;
    let each_kb = (now_mb - before_mb) * 1000.0 / pages as f64;
    println!("{pages} {kind} pages: from {before_mb:.0} to {now_mb:.0} MB, {each_kb:.0} kB each");
    now_mb
}

/// For a problem's page, for a run and for a verdict.
fn waits(crowd: &Crowd, pupil: &Visitor, rounds: usize) -> [Vec<Duration>; 3] {
    let program = Program::right(&kletka_course::find("mirror").unwrap().load(), "pascal").unwrap();
    let [mut pages, mut runs, mut verdicts]: [Vec<Duration>; 3] = Default::default();
    for _ in 0..rounds {
        for _ in 0..10 {
            sleep(PAUSE);
            pages.push(timed(|| pupil.get("/problems/life").is(200)).1);
        }
        let (page, time) = try_out(pupil, &program, "run");
        page.says("data-verdict=\"AC\"");
        runs.push(time);
        let followed = crowd.submit(pupil, &program);
        assert_eq!(crowd.submission(&followed.id)["report"]["verdict"], "AC");
        verdicts.push(followed.verdict_after);
    }
    [pages, runs, verdicts]
}
