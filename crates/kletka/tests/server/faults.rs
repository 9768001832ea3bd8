//! Pupils send programs while servers and workers are killed and paused and PostgreSQL crashes.
//!
//! `KLETKA_TEST_SUBMISSIONS` and `KLETKA_TEST_SEED` make it longer or different. The seed decides
//! the programs and the order of the faults; the scheduler decides what each fault interrupts.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread::{self, sleep};
use std::time::Duration;

use kletka_kit::Choices;
use kletka_testing::{Kletka, Server};
use rustix::process::Signal;

use crate::support::{Client, Database, Postgres, Store, sum, wait_for, wait_until};

const PUPILS: usize = 6;
const SUBMISSIONS_PER_FAULT: usize = 4;
/// Two servers, of which one judges, and a worker.
const COMMANDS: [&[&str]; 3] = [
    &["serve", "--listen", "127.0.0.1:0", "--workers", "1"],
    &["serve", "--listen", "127.0.0.1:0", "--workers", "0"],
    &["worker", "--workers", "2"],
];

#[derive(Clone, Copy, Debug)]
enum Fault {
    Kill(usize),
    Pause(usize),
    CrashPostgres,
}

struct Cluster<'a> {
    database: &'a Database,
    postgres: Option<&'a Postgres>,
    machines: [Kletka; 3],
    processes: Mutex<[Option<Server>; 3]>,
}

impl Cluster<'_> {
    fn start(&self, index: usize) {
        let command = self.machines[index].command(COMMANDS[index]);
        let process = if COMMANDS[index][0] == "serve" {
            Server::start(command)
        } else {
            Server::spawn(command)
        };
        wait_until("a start", || !process.url.is_empty() || process.log().contains("Waiting"));
        self.processes.lock().unwrap()[index] = Some(process);
    }

    /// This one of the two servers, unless it is down.
    fn url(&self, choice: usize) -> Option<String> {
        Some(self.processes.lock().unwrap()[choice % 2].as_ref()?.url.clone())
    }

    fn suffer(&self, fault: Fault) {
        match fault {
            Fault::Kill(index) => {
                drop(self.processes.lock().unwrap()[index].take());
                self.start(index);
            }
            Fault::Pause(index) => {
                let signal =
                    |it| self.processes.lock().unwrap()[index].as_ref().unwrap().signal(it);
                // Before the pause, because a paused process may hold the locks that this needs.
                self.database.end_leases();
                signal(Signal::STOP);
                sleep(Duration::from_millis(500));
                signal(Signal::CONT);
            }
            Fault::CrashPostgres => self.postgres.unwrap().crash_and_restart(),
        }
    }

    /// Repeats the request, as a client with an idempotency key may, until it is acknowledged.
    fn submit(&self, pupil: &Client, number: usize, source: &str) -> String {
        let (source, mut choices) = (format!("# {number}\n{source}"), number..);
        wait_for("an acknowledgement", || {
            let url = self.url(choices.next()?)?;
            let (status, body) = pupil.try_submit(&url, sum::SLUG, &source, &number.to_string())?;
            assert!(matches!(status, 201 | 503), "{status} {body}");
            Some(body["id"].as_str()?.to_owned())
        })
    }

    fn verdict(&self, pupil: &Client, id: &str) -> String {
        let mut choices = 0..;
        wait_for("a verdict", || pupil.verdict_now(&self.url(choices.next()?)?, id))
    }
}

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |text| text.parse().expect(name))
}

/// Every kind comes once before any comes again.
fn plan(count: usize, has_postgres: bool, random: &mut Choices) -> Vec<Fault> {
    let mut faults = Vec::new();
    while faults.len() < count {
        let mut kinds: Vec<_> = (0..3).flat_map(|it| [Fault::Kill(it), Fault::Pause(it)]).collect();
        kinds.extend(has_postgres.then_some(Fault::CrashPostgres));
        random.shuffle(&mut kinds);
        faults.extend(kinds);
    }
    faults.truncate(count);
    faults
}

fn endure(database: &Database, postgres: Option<&Postgres>) {
    let count = setting("KLETKA_TEST_SUBMISSIONS", 28);
    let random = &mut Choices::seeded(setting("KLETKA_TEST_SEED", 1) as u64);
    let programs: Vec<_> = (0..count).map(|_| random.pick(&sum::PROGRAMS)).collect();
    let faults = plan(count.div_ceil(SUBMISSIONS_PER_FAULT), postgres.is_some(), random);

    sum::import(&database.kletka);
    let site = Store::open(database);
    let token = |pupil| Client::with_token(&site.ok(site.create_token(pupil, "", None)));
    let crowd = site.crowd(PUPILS);
    let pupils: Vec<_> = crowd.iter().map(token).collect();
    let before = database.results_revision();
    let machines = [(); 3].map(|()| database.machine());
    let cluster = Cluster { database, postgres, machines, processes: Mutex::default() };
    (0..3).for_each(|index| cluster.start(index));

    let (begun, survived) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let send_programs = |pupil| {
        loop {
            let number = begun.fetch_add(1, SeqCst);
            let Some(&(source, verdict)) = programs.get(number) else { return };
            // Pupils keep pace with the faults, so that each one finds work going on.
            wait_until("a fault", || survived.load(SeqCst) >= number / SUBMISSIONS_PER_FAULT);
            let id = cluster.submit(pupil, number, source);
            assert_eq!(cluster.verdict(pupil, &id), verdict, "submission {id}");
        }
    };
    thread::scope(|scope| {
        for pupil in &pupils {
            scope.spawn(|| send_programs(pupil));
        }
        for (index, &fault) in faults.iter().enumerate() {
            let under_way = count.min((index + 1) * SUBMISSIONS_PER_FAULT);
            wait_until("pupils", || begun.load(SeqCst) >= under_way);
            sleep(Duration::from_millis(random.index(200) as u64));
            println!(
                "{fault:?} with {} jobs running",
                database.count("jobs WHERE token IS NOT NULL")
            );
            cluster.suffer(fault);
            survived.fetch_add(1, SeqCst);
        }
    });

    assert_eq!(database.count("submissions"), count);
    assert_eq!(database.results_revision() - before, count, "one verdict for each");
    let accepted = programs.iter().filter(|(_, verdict)| *verdict == "AC").count();
    assert_eq!(database.count("submissions WHERE verdict = 'AC'"), accepted);
    database.assert_counters_are_right();
}

#[test]
fn every_submission_gets_one_right_verdict_on_sqlite() {
    endure(&Database::sqlite(), None);
}

#[test]
fn every_submission_gets_one_right_verdict_on_postgres() {
    let postgres = Postgres::start(false);
    endure(&Database::at(&postgres.url()), Some(&postgres));
}
