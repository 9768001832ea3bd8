//! Runs the probe (`probe.c`, which attempts the action named in its arguments) inside a sandbox,
//! and also outside it as the same user, to show that the action would otherwise succeed.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_sandbox::{Ending, File, Level, Limits, Outcome, Role, Run, SHELF, Settings, Slot};
use tempfile::TempDir;

const NOBODY: u32 = 65534;
const PROBE_SOURCE: &str = include_str!("probe.c");

pub const LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(10),
    wall_time: Duration::from_secs(10),
    memory: ByteSize::mib(64),
    address_space: None,
    output: ByteSize::mib(1),
    threads: 16,
};

static PROBE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("probe.c"), PROBE_SOURCE).unwrap();
    let mut gcc = Command::new("gcc");
    gcc.args(["-static", "-pthread", "-Wall", "-Werror", "probe.c"]).current_dir(&folder);
    assert!(gcc.status().expect("these tests need gcc").success());
    fs::read(folder.path().join("a.out")).unwrap()
});

pub fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

/// A slot that has the probe installed, and the role to run it in.
pub struct Sandbox {
    pub slot: Slot,
    pub level: Level,
    pub role: Role,
    /// Whether the probe is started from a fork of the warm (already running) Python interpreter.
    pub is_warm: bool,
}

/// A script that executes the probe, which therefore inherits the forked interpreter's
/// restrictions.
const PYTHON_PROBE: &str = "import os
os.execv('../shelf/probe', ['probe', *open('words').read().split('\\n')])";

/// One sandbox for each combination of level and role, and one that uses the warm interpreter.
pub fn sandboxes(settings: &Settings) -> impl Iterator<Item = Sandbox> {
    let roles = |level| [(level, Role::Program, false), (level, Role::Compiler, false)];
    let kinds =
        Level::ALL.into_iter().flat_map(roles).chain([(Level::Namespaces, Role::Program, true)]);
    kinds.map(|(level, role, is_warm)| {
        let mut slot = Slot::start(level, settings).expect("these tests need both levels");
        slot.stock(&[file("probe", &*PROBE), file("solution.py", PYTHON_PROBE)]).unwrap();
        Sandbox { slot, level, role, is_warm }
    })
}

pub fn file(name: &str, content: impl AsRef<[u8]>) -> File {
    File { name: name.to_owned(), content: content.as_ref().to_vec() }
}

pub fn python(flags: &str) -> [String; 3] {
    ["/usr/bin/python3".to_owned(), flags.to_owned(), format!("{SHELF}/solution.py")]
}

pub fn default_sandboxes() -> Vec<Sandbox> {
    sandboxes(&Settings::default()).collect()
}

pub fn command(action: &str, argument: impl ToString) -> [String; 3] {
    [format!("{SHELF}/probe"), action.to_owned(), argument.to_string()]
}

impl Sandbox {
    pub fn run(&mut self, action: &str, argument: impl ToString) -> Outcome {
        self.run_within(LIMITS, action, argument)
    }

    pub fn run_within(&mut self, limits: Limits, action: &str, argument: impl ToString) -> Outcome {
        let words = command(action, argument);
        let (python, files) = (python("-sB"), [file("words", words[1..].join("\n"))]);
        let plain = Run::new(self.role, &words, limits);
        let run = if self.is_warm {
            Run { command: &python, files: &files, is_cpython: true, ..plain }
        } else {
            plain
        };
        let outcome = self.slot.run(&run).unwrap();
        println!(
            "{:?}, {:?}, {action}: {:?}, {:?}",
            self.level, self.role, outcome.ending, outcome.exceeded
        );
        outcome
    }

    #[track_caller]
    pub fn allows(&mut self, action: &str, argument: impl ToString) -> Outcome {
        let outcome = self.run(action, argument);
        assert_eq!((outcome.ending, outcome.exceeded), (Ending::Exited(0), None));
        outcome
    }

    #[track_caller]
    pub fn refuses(&mut self, action: &str, argument: impl ToString) {
        let outcome = self.run(action, argument);
        assert_eq!((outcome.ending, outcome.stdout), (Ending::Exited(1), Vec::new()));
    }
}

/// A folder outside the sandbox, for canaries: files that the probe must fail to reach. They belong
/// to the user that programs run as, so only the sandbox, not file permissions, can stop the probe.
pub struct Outside(TempDir);

impl Outside {
    pub fn new() -> Self {
        let outside = Self(TempDir::new_in("/tmp").unwrap());
        chown_to_program_user(outside.0.path());
        outside.program("probe");
        outside
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn canary(&self, name: &str) -> String {
        self.file(name, b"canary", 0o644)
    }

    pub fn program(&self, name: &str) -> String {
        self.file(name, &PROBE, 0o755)
    }

    pub fn file(&self, name: &str, content: &[u8], mode: u32) -> String {
        let path = PathBuf::from(self.path(name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // Have `cp` write the file. If this process wrote it while another thread forked, that
        // child would keep it open for writing, and executing it would fail with `ETXTBSY`.
        let source = self.path("next-file");
        fs::write(&source, content).unwrap();
        assert!(Command::new("cp").arg(source).arg(&path).status().unwrap().success());
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        path.ancestors()
            .take_while(|&above| above != self.0.path())
            .for_each(chown_to_program_user);
        self.path(name)
    }

    pub fn unconfined(&self, action: &str, argument: impl ToString) -> Command {
        let mut probe = Command::new(self.path("probe"));
        probe.arg(action).arg(argument.to_string()).current_dir(&self.0);
        probe.stdin(Stdio::null()).stdout(Stdio::null());
        if is_root() {
            probe.uid(NOBODY).gid(NOBODY);
        }
        probe
    }

    /// Asserts that the action succeeds outside the sandbox, as a control.
    #[track_caller]
    pub fn allows(&self, action: &str, argument: impl ToString) {
        assert!(
            self.unconfined(action, argument).status().unwrap().success(),
            "unconfined {action}"
        );
    }
}

pub fn chown_to_program_user(path: &Path) {
    let owner = is_root().then_some(NOBODY);
    std::os::unix::fs::chown(path, owner, owner).unwrap();
}
