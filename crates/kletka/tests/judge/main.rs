//! The judge, through the real binary: `kletka judge`, `verify` and `doctor`.

#[path = "../common/mod.rs"]
mod common;
mod fixture;

mod groups;
mod inherited;
mod interactive;
mod jury;
mod languages;
mod machine;
mod pupils;
mod signals;
mod verdicts;
mod verify;
