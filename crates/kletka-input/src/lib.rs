//! Descriptions of a problem's input. Nothing here runs a program or opens a file.
//!
//! A [`Description`] says what a statement's "Input" section says. From it come a validator
//! ([`Description::read`]), a generator, a shrinker, pictures and the section in words. An
//! [`Input`] is the parsed value of one input that fits the description.
//!
//! ```
//! use kletka_input::{Description, Hints, Recipe};
//!
//! let description = Description::parse("n: 1..100\na[n]: -1000..1000").unwrap();
//! assert!(description.read("2\n5 -7\n").is_ok());
//! assert!(description.read("3\n5 -7\n").is_err());
//!
//! let smallest = description.generate(&Recipe::SMALLEST, &Hints::default()).unwrap();
//! assert_eq!(description.write(&smallest), "1\n0\n");
//! ```
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod bounds;
mod decimal;
mod description;
mod draw;
mod expression;
mod fault;
mod fit;
mod generate;
mod graph;
mod infer;
mod input;
mod named;
mod narrow;
mod parse;
mod pattern;
mod python;
mod random;
mod read;
mod recipe;
mod seed;
mod shrink;
mod solve;
mod vary;
mod words;

pub use decimal::Decimal;
pub use description::Description;
pub use fault::Fault;
pub use generate::{Hints, MAX_INPUT_BYTES, MAX_VALUES};
pub use infer::{Precision, infer};
pub use input::Input;
pub use recipe::Recipe;
pub use seed::Seed;
pub use shrink::{FirstFailing, SHRINKING_BATCH};
