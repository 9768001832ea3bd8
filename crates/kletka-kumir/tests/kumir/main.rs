//! The embedded interpreter, run as a judge runs it, and the Robot's fields.

mod damage;
mod fields;
mod interpreter;
mod language;
