//! What a problem's code is written with.
//!
//! A problem is a [`Task`]: it reads its input with a strict [`Reader`], works on a [`Grid`],
//! draws its tests from [`Choices`], complains with a [`Message`] and shows itself as a
//! [`Picture`]. Everything here needs `std` alone, so a task compiles with bare `rustc`.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod by_hand;
mod choices;
pub mod compare;
mod grid;
mod message;
mod picture;
mod plan;
mod point;
mod reader;
pub mod source;
mod table;
mod task;

pub use choices::Choices;
pub use grid::Grid;
pub use message::{Argument, Message};
pub use picture::{Board, Edge, Graph, Paint, Picture, Tile};
pub use plan::{Plan, Recipe};
pub use point::{Direction, Point};
pub use reader::Reader;
pub use task::Task;
