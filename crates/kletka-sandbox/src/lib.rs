//! Runs a process under limits and reports how it ended.
//!
//! A **box** is the isolated environment that a program runs in, and a [`Slot`] is the handle to
//! one. A box has two folders: the **working folder**, which is emptied after each run, and the
//! read-only **shelf**, which holds the program's own files and is kept between runs.
//!
//! # Who holds which privilege
//!
//! - The **caller** owns a [`Slot`]. It fills the box's folders before a run, and reads and
//!   empties them after every process of the run is dead.
//! - The **supervisor** is the caller's own executable, started again with an empty environment.
//!   It keeps the caller's user id, which it needs only to map the launcher's user ids and to
//!   clean up when the launcher exits.
//! - The **launcher** is the supervisor's child. It sets up the box once, gives up root if it had
//!   it, then starts and watches one run at a time. It uses little memory, because the kernel
//!   counts a parent's memory in its child's peak. If the caller disconnects, the launcher kills
//!   the running program and exits.
//! - The **program** has no capabilities, sees only its folders and the toolchains, and makes only
//!   the system calls on an allow-list.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

#![allow(unsafe_code)]

mod error;
mod folder;
mod heap;
mod interpreter_state;
mod launcher;
mod protocol;
mod run;
mod settings;
mod slot;
mod view;

pub use error::Error;
pub use heap::{keep_heaps_small, release_freed_memory};
pub use launcher::landlock_abi;
pub use run::{Ending, Exceeded, File, Limits, Outcome, Role, Run};
pub use settings::{Level, Settings};
pub use slot::{SHELF, Slot};
