//! Classes, their assignments and their results.
