//! Kumir's interpreter against CPython on the same four algorithms.
//!
//! The two take turns, and each time is the median of whole runs, start-up included. The target is
//! to be no slower. The interpreter is optimised in every profile.

#[path = "../measure/mod.rs"]
mod measure;

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};
use measure::{median, milliseconds, timed};

/// Each program's name, and its input when it is measured.
const PROGRAMS: [(&str, u32); 4] =
    [("loops", 300_000), ("tables", 1500), ("strings", 500_000), ("recursion", 32)];

fn main() -> Result<ExitCode> {
    // Without `--bench` this only checks that the two agree.
    let is_measured = std::env::args().any(|argument| argument == "--bench");
    let folder = tempfile::tempdir()?;
    let (kumir, input) = (folder.path().join("kumir"), folder.path().join("input"));
    fs::write(&kumir, kletka_kumir::INTERPRETER)?;
    fs::set_permissions(&kumir, fs::Permissions::from_mode(0o755))?;
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/kumir");

    println!("program    Kumir, ms  CPython, ms  times faster");
    let mut all_met = true;
    for (name, size) in PROGRAMS {
        fs::write(&input, if is_measured { size } else { 10 }.to_string())?;
        let run = |tool: &Path, extension| -> Result<(Vec<u8>, f64)> {
            let mut command = Command::new(tool);
            command.arg(sources.join(name).with_extension(extension)).stdin(File::open(&input)?);
            let (output, time) = timed(|| command.output());
            Ok((output?.stdout, milliseconds(time)))
        };
        let mut times = Vec::new();
        for _ in 0..if is_measured { 5 } else { 1 } {
            let (ours, theirs) = (run(&kumir, "kum")?, run(Path::new("python3"), "py")?);
            ensure!(ours.0 == theirs.0 && !ours.0.is_empty(), "{name}: the outputs differ");
            times.push((ours.1, theirs.1));
        }
        let (ours, theirs) =
            (median(times.iter().map(|it| it.0)), median(times.iter().map(|it| it.1)));
        println!("{name:10} {ours:9.0} {theirs:12.0} {:13.1}", theirs / ours);
        all_met &= ours <= theirs;
    }
    Ok(if all_met || !is_measured { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
