//! How many programs a site judges in a second, and how many its queue could.
//!
//! `cargo bench --bench queue`; add `-- small` for a tenth of the programs. It starts its own
//! PostgreSQL, and both databases wait for the disk at every commit.

mod measure;
#[path = "../tests/server/support/mod.rs"]
mod support;

use std::fs;
use std::thread::{self, sleep};
use std::time::{Duration, UNIX_EPOCH};

use kletka_archive::Viewer;
use kletka_testing::{Server, course_file};

use measure::{chosen_words, timed};
use support::{Database, Postgres, Puppet, Store, wait_until};

const PROBLEM: &str = "perimeter";
const PUPILS: usize = 200;
const SENDERS: usize = 8;
const WAITING_WORKERS: usize = 64;

struct Bench<'a> {
    database: &'a Database,
    site: Store<'a>,
    pupils: Vec<Viewer>,
}

impl<'a> Bench<'a> {
    fn new(database: &'a Database) -> Self {
        let site = Store::open(database);
        Self { database, pupils: site.crowd(PUPILS), site }
    }

    /// Each copy differs, so none is served from a cache. Gives the programs stored in a second.
    fn send(&self, count: usize, source: &str) -> f64 {
        let send_part = |first| {
            for index in (first..count).step_by(SENDERS) {
                let source = format!("{source} # {}", kletka_archive::random_token());
                self.site.send(&self.pupils[index % PUPILS], PROBLEM, &source);
            }
        };
        let ((), time) = timed(|| {
            thread::scope(|scope| {
                (0..SENDERS).for_each(|it| drop(scope.spawn(move || send_part(it))))
            });
        });
        count as f64 / time.as_secs_f64()
    }

    /// Waits for the queue to empty, and gives the seconds from `start` to the last verdict.
    fn seconds_since(&self, start: Duration) -> f64 {
        wait_until("the queue to empty", || {
            sleep(Duration::from_millis(400));
            self.database.count("jobs") == 0
        });
        assert_eq!(self.database.count("submissions WHERE COALESCE(verdict, '') <> 'AC'"), 0);
        self.database.number("SELECT MAX(judged_at) FROM submissions") as f64 / 1e3
            - start.as_secs_f64()
    }

    /// Verdicts in a second from so many `kletka worker --workers 1`.
    fn real_rate(&self, workers: usize, count: usize) -> f64 {
        let path = course_file(&format!("{PROBLEM}/solution.py"));
        let source = fs::read_to_string(path).unwrap();
        let machines: Vec<_> = (0..workers).map(|_| self.database.machine()).collect();
        let start =
            |it: &kletka_testing::Kletka| Server::spawn(it.command(&["worker", "--workers", "1"]));
        let workers: Vec<_> = machines.iter().map(start).collect();
        wait_until("self-tests", || {
            workers.iter().all(|it| it.log().contains("working languages"))
        });
        self.send(count / 4, &source);
        self.seconds_since(now());

        let start = now();
        self.send(count, &source);
        count as f64 / self.seconds_since(start)
    }

    /// Programs stored and verdicts given in a second, when judging is only a wait of `delay`.
    fn waiting_rates(&self, delay: Duration, count: usize) -> (f64, f64) {
        let stored = self.send(count, "AC");
        // On PostgreSQL each handle has its own connections, as a machine would.
        let machines = if self.database.url.is_some() { 8 } else { 1 };
        let machines: Vec<_> = (0..machines).map(|_| Store::open(self.database)).collect();
        let hire = |machine: &Store| machine.hire(Puppet { delay, ..Puppet::held() });
        let workers: Vec<_> = machines.iter().cycle().take(WAITING_WORKERS).map(hire).collect();
        let start = now();
        workers.iter().for_each(|worker| worker.allow(count));
        (stored, count as f64 / self.seconds_since(start))
    }
}

fn now() -> Duration {
    UNIX_EPOCH.elapsed().unwrap()
}

fn main() {
    let scale = if chosen_words().contains(&"small".to_owned()) { 1 } else { 10 };
    let server = Postgres::start(true);
    let (postgres, sqlite) = (Database::at(&server.url()), Database::sqlite());
    let (postgres, sqlite) = (Bench::new(&postgres), Bench::new(&sqlite));

    println!("{WAITING_WORKERS} workers whose judging is a timed wait");
    println!(
        "{:<12}{:>9}{:>10}{:>12}{:>14}",
        "database", "wait, ms", "stored/s", "verdicts/s", "of the ideal"
    );
    for (name, bench) in [("PostgreSQL", &postgres), ("SQLite", &sqlite)] {
        for (wait_ms, count) in [(1000, 32 * scale), (10, 150 * scale)] {
            let delay = Duration::from_millis(wait_ms);
            let (stored, judged) = bench.waiting_rates(delay, count);
            let share = judged * delay.as_secs_f64() / WAITING_WORKERS as f64;
            println!("{name:<12}{wait_ms:>9}{stored:>10.0}{judged:>12.1}{share:>14.2}");
        }
    }

    println!("\nright Python solutions of `{PROBLEM}`, really judged, on PostgreSQL");
    let [one, two] = [1, 2].map(|workers| postgres.real_rate(workers, 8 * scale));
    println!("one worker: {one:.1} verdicts/s; two: {two:.1} verdicts/s; ratio {:.2}", two / one);
}
