//! What the built-in content costs at the start, against another build of Kletka, such as the first
//! release with its 28 problems.
//!
//! `cargo bench --bench start -- PATH-TO-KLETKA`; add `small` for one round.

mod measure;

use std::fs;
use std::process::{Command, ExitCode};
use std::thread::sleep;
use std::time::Duration;

use kletka_testing::{Kletka, Server, binary};
use measure::{chosen_words, median, milliseconds, timed};

const MAX_RATIO: f64 = 1.5;
const MEASURES: [&str; 5] = [
    "first page, empty data folder, ms",
    "first page, second start, ms",
    "idle server, resident MB",
    "kletka judge up to reading the source, ms",
    "kletka problems, ms",
];

fn command(binary: &str, kletka: &Kletka, arguments: &[&str]) -> Command {
    let mut command = Command::new(binary);
    command.args(arguments).current_dir(kletka.folder()).env_remove("KLETKA_DATABASE");
    command.env("KLETKA_DATA", kletka.data()).env("KLETKA_CACHE", kletka.folder().join("cache"));
    command
}

/// Nothing is judging, so the compilers' self-tests, which no content changes, stay out of it.
fn first_page(binary: &str, kletka: &Kletka) -> (Server, Duration) {
    timed(|| {
        let arguments = ["serve", "--listen", "127.0.0.1:0", "--workers", "0"];
        let server = Server::start(command(binary, kletka, &arguments));
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        agent
            .get(format!("{}/problems", server.url))
            .call()
            .unwrap()
            .body_mut()
            .read_to_vec()
            .unwrap();
        server
    })
}

fn resident_megabytes(server: &Server) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

fn round(binary: &str) -> [f64; MEASURES.len()] {
    let kletka = Kletka::new();
    let time_of =
        |arguments: &[&str]| timed(|| command(binary, &kletka, arguments).output().unwrap()).1;
    // The source is missing, so the command ends just after it has found and read the problem.
    let judge = time_of(&["judge", "mirror", "absent.py"]);
    let list = time_of(&["problems"]);
    let (server, fresh) = first_page(binary, &kletka);
    sleep(Duration::from_millis(500));
    let memory = resident_megabytes(&server);
    drop(server);
    let again = first_page(binary, &kletka).1;
    [milliseconds(fresh), milliseconds(again), memory, milliseconds(judge), milliseconds(list)]
}

fn main() -> ExitCode {
    let words = chosen_words();
    let Some(earlier) = words.iter().find(|word| *word != "small") else {
        println!("name the build to compare with: cargo bench --bench start -- PATH-TO-KLETKA");
        return ExitCode::SUCCESS;
    };
    let count = if words.contains(&"small".to_owned()) { 1 } else { 21 };
    let rounds: Vec<_> = (0..count).map(|_| [binary(), earlier].map(round)).collect();
    println!("{} problems", kletka_course::all().count());
    println!("{:<44}{:>10}{:>10}{:>8}", "median", "this", "earlier", "ratio");
    let mut is_met = true;
    for (index, name) in MEASURES.iter().enumerate() {
        let [own, other] = [0, 1].map(|build| median(rounds.iter().map(|it| it[build][index])));
        println!("{name:<44}{own:>10.1}{other:>10.1}{:>8.2}", own / other);
        is_met &= own / other <= MAX_RATIO;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
