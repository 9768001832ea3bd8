//! What a start costs, with 28 built-in problems in 0.1.0 and all of today's in this build.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use kletka_testing::{Kletka, Server};

use crate::measure::{milliseconds, timed};
use crate::pages::Browser;
use crate::{Builds, table};

pub fn compare(builds: Builds) {
    let names = [
        "first page, empty data folder, ms",
        "first page, second start, ms",
        "idle server, resident MB",
    ];
    table::rows(names, 21, |build| {
        let kletka = &builds()[build];
        let (server, fresh) = first_page(kletka);
        sleep(Duration::from_millis(500));
        let memory = resident_megabytes(&server);
        drop(server);
        [milliseconds(fresh), milliseconds(first_page(kletka).1), memory]
    });
    let both = builds();
    // The source is missing, so the command ends just after it has found and read the problem.
    table::time_row("kletka judge up to reading the source", 101, |build| {
        both[build].run(&["judge", "mirror", "absent.py"])
    });
}

/// Nothing is judging, so the compilers' self-tests, which no content changes, stay out of it.
fn first_page(kletka: &Kletka) -> (Server, Duration) {
    timed(|| {
        let server = kletka.serve(&["--workers", "0"]);
        Browser::of_guest(&server).open("/problems");
        server
    })
}

fn resident_megabytes(server: &Server) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}
