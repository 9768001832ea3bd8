//! Imports a large package beside a running site on SQLite: how much memory the import takes,
//! and how long a submission waits meanwhile. An argument sets the size in MB; the default is 500.

mod measure;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use kletka_testing::Kletka;
use measure::{chosen_words, median, milliseconds, timed};
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const TESTS: usize = 10;
const IDLE_SUBMISSIONS: usize = 50;
const PAUSE: Duration = Duration::from_millis(50);

/// No two tests are alike, so none is stored for free.
fn write_package(file: File, megabytes: usize) {
    let mut zip = ZipWriter::new(BufWriter::new(file));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::STORE);
    for test in 1..=TESTS {
        zip.start_file(format!("{test}.in"), options).unwrap();
        let block = format!("{test:09}\n").repeat(10_000);
        (0..megabytes * 10 / TESTS).for_each(|_| zip.write_all(block.as_bytes()).unwrap());
        zip.start_file(format!("{test}.out"), options).unwrap();
        writeln!(zip, "{test}").unwrap();
    }
    zip.finish().unwrap().flush().unwrap();
}

fn peak_mib(pid: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kib: u64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kib >> 10)
}

fn main() {
    let megabytes = chosen_words().first().map_or(500, |word| word.parse().expect("a size in MB"));
    let kletka = Kletka::new();
    write_package(File::create(kletka.folder().join("large.zip")).unwrap(), megabytes);
    // A typed answer is stored like any submission, and needs no judge.
    kletka.file("quiz/judge.yaml", "kind: answer\nanswers: ['1']\n");
    kletka.run(&["import", "quiz", "--publish"]).succeeds();
    kletka.run(&["user", "add", "pupil"]).succeeds();
    let bearer =
        format!("Bearer {}", kletka.run(&["user", "token", "pupil"]).succeeds().stdout.trim());
    let server = kletka.serve(&["--workers", "0"]);
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let submit = || {
        sleep(PAUSE);
        let request = agent
            .post(format!("{}/api/v1/submissions", server.url))
            .header("authorization", &bearer);
        milliseconds(
            timed(|| request.send_json(json!({"problem": "quiz", "answer": "1"})).unwrap()).1,
        )
    };
    let idle = median((0..IDLE_SUBMISSIONS).map(|_| submit()));

    let (mut waits, mut peak) = (Vec::new(), 0);
    let ((), time) = timed(|| {
        let mut command = kletka.command(&["import", "large.zip"]);
        let mut import = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while import.try_wait().unwrap().is_none() {
            peak = peak_mib(import.id()).unwrap_or(peak);
            waits.push(submit());
        }
        assert!(import.wait().unwrap().success());
    });
    let (usual, worst) = (median(waits.iter().copied()), waits.iter().copied().fold(0.0, f64::max));
    println!("import of {megabytes} MB: {:.1} s, peak memory {peak} MiB", time.as_secs_f64());
    println!("a submission is stored in {idle:.1} ms on an idle site (median)");
    println!(
        "during the import: {usual:.1} ms ({:.1}x), at worst {worst:.0} ms, of {}",
        usual / idle,
        waits.len()
    );
}
