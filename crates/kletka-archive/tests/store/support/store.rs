//! The archive in the test's own process, with no HTTP in between.

use std::ops::Deref;
use std::sync::Arc;

use kletka_archive::{
    Archive, Config, NewAccount, NewSubmission, ProblemEntry, Program, Result, Role, Session,
    Submission, SubmissionId, Viewer, Work, Worker,
};
use tokio::runtime::{Builder, Runtime};

use super::{Database, Puppet, wait_for, wait_until};

pub const OPERATOR: &Viewer = &Viewer::Operator;
pub const PASSWORD: &str = "четыре клетки";

pub struct Store<'a> {
    pub archive: Archive,
    database: &'a Database,
    runtime: Option<Runtime>,
}

impl<'a> Store<'a> {
    /// With the course in its catalogue.
    pub fn open(database: &'a Database) -> Self {
        kletka_testing::load_phrases();
        let runtime = Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
        let config = Config { data: database.kletka.data(), database: database.url.clone() };
        let archive = runtime.block_on(Archive::open(&config, kletka_course::library())).unwrap();
        runtime.block_on(archive.sync_course()).unwrap();
        Self { archive, database, runtime: Some(runtime) }
    }

    pub fn wait<T>(&self, work: impl Future<Output = T>) -> T {
        self.runtime.as_ref().unwrap().block_on(work)
    }

    #[track_caller]
    pub fn ok<T>(&self, call: impl Future<Output = Result<T>>) -> T {
        self.wait(call).unwrap()
    }

    /// The code of the phrase that the call is refused with.
    #[track_caller]
    pub fn refuses<T>(&self, call: impl Future<Output = Result<T>>) -> String {
        refusal(self.wait(call))
    }

    /// A new account with [`PASSWORD`], logged in.
    pub fn logged_in(&self, login: &str, role: Role) -> Session {
        self.ok(self.add_person(OPERATOR, &account(login), role));
        self.ok(self.log_in(login, PASSWORD, ""))
    }

    /// They have no password, which would take time to hash.
    pub fn people(&self, logins: &[&str], role: &str) -> Vec<Viewer> {
        let row = |it| format!("('{it}', '{it}', '{it}', '{it}', '{role}', 0)");
        self.database.run(&format!(
            "INSERT INTO people (login, login_folded, name, name_folded, role, created_at) VALUES {}",
            logins.iter().map(row).collect::<Vec<_>>().join(", "),
        ));
        let find = |login: &&str| Viewer::Person(self.ok(self.person_by_login(OPERATOR, login)));
        logins.iter().map(find).collect()
    }

    pub fn pupils<const N: usize>(&self, logins: [&str; N]) -> [Viewer; N] {
        self.people(&logins, "pupil").try_into().unwrap()
    }

    /// With made-up logins.
    pub fn crowd(&self, count: usize) -> Vec<Viewer> {
        let logins: Vec<_> = (0..count).map(|index| format!("pupil{index}")).collect();
        self.people(&logins.iter().map(String::as_str).collect::<Vec<_>>(), "pupil")
    }

    /// A worker with one slot.
    pub fn hire(&self, puppet: Puppet) -> Arc<Puppet> {
        let puppet = Arc::new(puppet);
        let worker = self.ok(Worker::register(self, puppet.clone(), 1));
        self.runtime.as_ref().unwrap().spawn(worker.work());
        puppet
    }

    #[track_caller]
    pub fn send(&self, viewer: &Viewer, problem: &str, source: &str) -> SubmissionId {
        self.ok(self.submit(viewer, program(problem, source)))
    }

    /// Once it is judged and explained.
    #[track_caller]
    pub fn settled(&self, id: SubmissionId) -> Submission {
        let look = || Some(self.ok(self.submission(OPERATOR, id))).filter(Submission::is_settled);
        wait_for("a submission to settle", look)
    }

    #[track_caller]
    pub fn verdict(&self, id: SubmissionId) -> &'static str {
        self.settled(id).entry.verdict.unwrap().code()
    }

    pub fn wait_for_empty_queue(&self) {
        wait_until("the queue to empty", || {
            let queue = self.ok(self.queue_state(OPERATOR));
            queue.waiting + queue.running == 0
        });
    }

    pub fn entry(&self, viewer: &Viewer, slug: &str) -> ProblemEntry {
        self.ok(self.problem(viewer, slug)).entry
    }
}

impl Deref for Store<'_> {
    type Target = Archive;

    fn deref(&self) -> &Archive {
        &self.archive
    }
}

impl Drop for Store<'_> {
    fn drop(&mut self) {
        self.stop();
        // A puppet may be held for good.
        self.runtime.take().unwrap().shutdown_background();
    }
}

pub fn account(login: &str) -> NewAccount {
    NewAccount { login: login.into(), name: String::new(), password: PASSWORD.into() }
}

pub fn program(problem: &str, source: &str) -> NewSubmission {
    let program =
        Program { language: Some("python".into()), filename: None, source: source.into() };
    NewSubmission { problem: problem.to_owned(), work: Work::Program(program), key: None }
}

#[track_caller]
pub fn refusal<T>(result: Result<T>) -> String {
    result.err().expect("a refusal").message.code.to_string()
}
