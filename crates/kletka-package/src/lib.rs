//! Reads problem packages of every format into the model, and writes them. Nothing here runs a
//! program.
//!
//! This library is internal; the stable interface is the command line and the HTTP API.

mod course_file;
mod export;
mod folder;
mod paths;
mod read;
mod tex;
mod writer;

pub use course_file::{
    MAX_COURSE_BYTES, PackedCourse, course_texts, open_course, problem_directory,
};
pub use export::{Export, uuid_from};
pub use folder::{
    MAX_FILE_BYTES, MAX_PACKAGE_BYTES, MAX_PACKAGE_DEPTH, MAX_PACKAGE_FILES, Overlay, open_folder,
};
pub use read::{
    Courses, is_picture, read_courses, statement_of_page, unit_directory, unit_pictures,
};
pub use read::{
    Format, Interpretation, Package, field_files, find_packages, open, read_built_in, slug_from,
};
