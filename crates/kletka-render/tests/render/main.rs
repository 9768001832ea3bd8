//! Pictures, statements and reports, from data to what a reader gets.

mod markdown;
mod phrases;
mod pictures;
mod report;

/// Text as it reaches a file or a pipe.
fn unstyled(text: &str) -> String {
    regex::Regex::new("\x1b\\[[0-9;]*m").unwrap().replace_all(text, "").into_owned()
}
