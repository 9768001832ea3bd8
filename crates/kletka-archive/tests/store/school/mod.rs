//! Classes, assignments and marks.

mod assignments;
mod classes;
mod marks;
mod moves;
mod olympiad;
mod year;
