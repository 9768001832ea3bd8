//! The Robot: its fields, families of fields, and what it did on one.
//!
//! The interpreter only records the Robot's [`Action`]s. Whoever judges or draws a run replays them
//! on the field, which gives a [`Walk`].

mod family;
mod field;
mod fil;
mod walk;

pub use field::{Band, Cell, Direction, Field, Point, Stretch};
pub use fil::{FieldError, FieldFault};
pub use walk::{Action, Command, Difference, Walk};

/// If a run's working folder has this file, it is the Robot's field.
pub const FIELD_FILE: &str = "kletka.fil";
/// Where such a run records the Robot's actions, however the program ends.
pub const WALK_FILE: &str = "kletka.walk";
