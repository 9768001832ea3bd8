//! Runs a process under limits and says how it ended.
//!
//! # Who holds which privilege
//!
//! - The **caller** owns a [`Slot`]. It fills the box's folders before a run, and reads and
//!   empties them after every process of the run is dead.
//! - The **porter** is the caller's own executable, started anew with no environment. It keeps the
//!   caller's identity, only to map the launcher's user ids and to tidy up after it.
//! - The **launcher** is the porter's child. It builds the box once, gives up root if it had it,
//!   then starts and watches one run at a time. It is small, because a program's peak memory starts
//!   from its parent's. It ends the run and itself when the caller goes away.
//! - The **program** has no capabilities, sees only its folders and the toolchains, and makes only
//!   the system calls on an allow-list.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

#![allow(unsafe_code)]

mod error;
mod folder;
mod launcher;
mod protocol;
mod run;
mod slot;
mod view;
mod warmth;

pub use error::Error;
pub use launcher::landlock_abi;
pub use run::{Ending, Exceeded, File, Limits, Outcome, Role, Run};
pub use slot::{Level, SHELF, Settings, Slot};
