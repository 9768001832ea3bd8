//! The judge, through the real binary: `kletka judge`, `verify` and `doctor`.

mod fixture;

mod damaged_cache;
mod groups;
mod inherited;
mod interactive;
mod jury;
mod languages;
mod machine;
mod newer_toolchains;
mod pupils;
mod signals;
mod tracing;
mod verdicts;
mod verify;
mod windows;
