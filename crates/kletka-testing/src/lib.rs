//! Runs the real binary, each test in a folder of its own.
//!
//! ```text
//! let kletka = Kletka::new();
//! kletka.file("in.txt", "1\n1 1\n");
//! kletka.run(&["solve", "perimeter", "in.txt"]).succeeds().prints("4");
//! ```

mod database;
mod on_both;
pub mod package;
mod postgres;
mod run;
mod secrets;
mod server;
pub mod seven_zip;

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

pub use database::Database;
pub use postgres::Postgres;
pub use run::Run;
pub use secrets::mentions;
pub use server::Server;
use tempfile::TempDir;

/// The `kletka` under test: the one that `KLETKA_BENCH_BINARY` names, or else Cargo's.
pub fn binary() -> &'static str {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        std::env::var_os("KLETKA_BENCH_BINARY").map_or_else(cargos_binary, absolute)
    });
    PATH.to_str().unwrap()
}

/// Cargo builds it with the running test, which lies in `deps` beside it.
fn cargos_binary() -> PathBuf {
    build_folder().join("kletka")
}

/// Commands run in a folder of their own, where a relative path would mean another file.
fn absolute(binary: impl AsRef<Path>) -> PathBuf {
    let binary = binary.as_ref();
    binary.canonicalize().unwrap_or_else(|error| panic!("{}: {error}", binary.display()))
}

fn build_folder() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned()
}

/// A working folder with a data folder in it. Messages are in English.
pub struct Kletka {
    binary: PathBuf,
    folder: TempDir,
    variables: Vec<(String, String)>,
    /// Options of `ulimit` with their values.
    limits: Vec<(char, u64)>,
}

impl Default for Kletka {
    fn default() -> Self {
        Self::new()
    }
}

impl Kletka {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("kletka-test-").tempdir().unwrap();
        // Under root, programs run as another user.
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
        Self { binary: binary().into(), folder, variables: Vec::new(), limits: Vec::new() }
    }

    /// Every later command runs another build, such as an earlier release.
    #[must_use]
    pub fn with_binary(mut self, path: impl AsRef<Path>) -> Self {
        self.binary = absolute(path);
        self
    }

    pub fn cache(&self) -> PathBuf {
        cache_of(&self.binary)
    }

    /// Sets an environment variable for every later command.
    #[must_use]
    pub fn with_env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Every later command is killed when it has taken this much memory or processor time.
    #[must_use]
    pub fn capped(mut self, memory_mib: u64, cpu_seconds: u64) -> Self {
        self.limits = vec![('d', memory_mib << 10), ('t', cpu_seconds)];
        self
    }

    /// Commands run here, so they can name files by relative paths.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn data(&self) -> PathBuf {
        self.folder().join("kletka-data")
    }

    /// Writes a file, and the folders above it.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        if !self.limits.is_empty() {
            let set = |(option, value): &(char, u64)| format!("ulimit -{option} {value} && ");
            let script = self.limits.iter().map(set).collect::<String>() + r#"exec "$0" "$@""#;
            command = Command::new("sh");
            command.args(["-c", &script]).arg(&self.binary);
        }
        for name in ["KLETKA_DATABASE", "KLETKA_TOKEN", "LC_ALL", "LC_MESSAGES", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command.args(arguments).current_dir(self.folder()).stdin(Stdio::null());
        command.env("KLETKA_DATA", self.data()).env("KLETKA_CACHE", self.cache());
        command.env("LANG", "C.UTF-8");
        command.envs(self.variables.iter().cloned());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::new(arguments, self.command(arguments).output().unwrap())
    }

    pub fn run_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A command that refuses its arguments never reads.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        Run::new(arguments, child.wait_with_output().unwrap())
    }

    /// Starts `kletka serve` on a free port, with these further arguments.
    pub fn serve(&self, arguments: &[&str]) -> Server {
        Server::start(self.command(&[&["serve", "--listen", "127.0.0.1:0"], arguments].concat()))
    }
}

/// A file of the built-in course, such as `cities/solution.py`.
pub fn course_file(path: &str) -> String {
    format!("{}/../kletka-course/problems/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// Gives this process the binary's phrases, for a test that puts messages into words itself. They
/// are read from disk, so that editing one does not rebuild the tests.
pub fn load_phrases() {
    kletka_render::set_phrase_files(|locale| {
        let folder = format!("{}/../kletka/locales/{}", env!("CARGO_MANIFEST_DIR"), locale.code());
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let paths = paths.filter(|path| path.extension() == Some("ftl".as_ref()));
        paths.map(|path| fs::read_to_string(path).unwrap()).collect()
    });
}

/// The judge's cache, shared by all tests of one build folder so that headers are compiled once.
/// It is outside that folder, which the sandbox's user may be unable to enter.
pub fn cache() -> PathBuf {
    cache_of(binary().as_ref())
}

/// Builds that are compared must not profit from each other's cache.
fn cache_of(binary: &Path) -> PathBuf {
    let build = if binary == cargos_binary() {
        let created = fs::metadata(build_folder()).and_then(|folder| folder.created());
        created.map_or(0, |time| time.duration_since(UNIX_EPOCH).unwrap().as_micros())
    } else {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(binary).into()
    };
    let user = rustix::process::getuid().as_raw();
    std::env::temp_dir().join(format!("kletka-test-cache-{user}-{build:x}"))
}
