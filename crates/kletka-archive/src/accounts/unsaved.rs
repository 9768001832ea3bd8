//! Log-ins and log-outs that could not be written to the database because the disk was full.
//!
//! They are kept in this process's memory, so that an administrator can log in and free some space,
//! pupils can read their work, and nobody stays logged in at a shared computer.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::guesses::StoredPassword;
use crate::PersonId;

const UNSAVED_SESSION_LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);
const MAX_SESSIONS_OF_ACCOUNT: usize = 10;

/// Sessions are named by the hashes of their tokens, as in the database.
#[derive(Default)]
pub(crate) struct UnsavedSessions(Mutex<State>);

#[derive(Default)]
struct State {
    /// Sessions that exist only in memory, by person, the oldest first.
    started: HashMap<PersonId, VecDeque<StartedSession>>,
    /// Sessions that were logged out but could not be deleted from the database.
    ended: HashSet<String>,
}

struct StartedSession {
    hash: String,
    password: StoredPassword,
    started_at: Instant,
}

impl UnsavedSessions {
    pub fn start(&self, hash: String, person: PersonId, password: StoredPassword) {
        let mut state = self.0.lock();
        let sessions = state.started.entry(person).or_default();
        if sessions.len() == MAX_SESSIONS_OF_ACCOUNT {
            sessions.pop_front();
        }
        sessions.push_back(StartedSession { hash, password, started_at: Instant::now() });
    }

    /// Whose session it is, and the password that it was started with.
    pub fn find(&self, hash: &str) -> Option<(PersonId, StoredPassword)> {
        self.0.lock().started.iter().find_map(|(&person, sessions)| {
            let session = sessions
                .iter()
                .find(|it| it.hash == hash && it.started_at.elapsed() < UNSAVED_SESSION_LIFETIME)?;
            Some((person, session.password.clone()))
        })
    }

    /// Removes a session from memory. Call it once the session is gone from the database.
    pub fn forget(&self, hash: &str) {
        let mut state = self.0.lock();
        state.ended.remove(hash);
        for sessions in state.started.values_mut() {
            sessions.retain(|session| session.hash != hash);
        }
    }

    pub fn end(&self, hash: &str) {
        self.0.lock().ended.insert(hash.to_owned());
    }

    pub fn has_ended(&self, hash: &str) -> bool {
        self.0.lock().ended.contains(hash)
    }

    pub fn ended(&self) -> Vec<String> {
        self.0.lock().ended.iter().cloned().collect()
    }
}
