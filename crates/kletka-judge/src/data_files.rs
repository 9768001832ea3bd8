//! The files that a problem puts into a program's working folder. Text is converted from the
//! encoding of the problem's tests to UTF-8 with LF line ends, so that it reads as the input does.

use std::borrow::Cow;

use kletka_kit::Message;
use kletka_problem::{self as problem, Asset, Problem, Test, language_of};
use kletka_sandbox::File;

use crate::{Error, Language};

/// A test's own files.
pub fn of_test(problem: &Problem, test: &Test) -> Result<Vec<File>, Message> {
    let read = |file: &Asset| {
        let content = problem.test_encoding.decode(file.read()?)?;
        Ok(File { name: file.name.clone(), content })
    };
    test.files.iter().map(read).collect()
}

/// The files for an input validator's working folder: the test's and the validator's own.
pub fn of_validator(
    problem: &Problem,
    test: &Test,
    validator: &problem::Program,
) -> Result<Vec<File>, Message> {
    let mut files = of_test(problem, test)?;
    for own in &validator.files {
        if files.iter().all(|file| file.name != own.name) {
            files.push(File { name: own.name.clone(), content: own.bytes.to_vec() });
        }
    }
    Ok(files)
}

/// `files`, plus the data files that the problem includes for `language` (or its default ones).
/// Included sources are left out: they are the jury's code, which is compiled into the pupil's
/// program and which that program must not read.
pub fn with_included<'a>(
    problem: &Problem,
    language: Option<&Language>,
    files: &'a [File],
) -> Result<Cow<'a, [File]>, Error> {
    let mut all = Cow::Borrowed(files);
    for file in problem.included_files(language.map_or("", |language| &language.id)) {
        let is_source = language_of(&file.name).is_some()
            || language.is_some_and(|language| language.owns_file(&file.name));
        if !is_source && files.iter().all(|known| known.name != file.name) {
            let content = problem.test_encoding.decode(file.bytes.to_vec());
            let content = content.map_err(Error::FileUnavailable)?;
            all.to_mut().push(File { name: file.name.clone(), content });
        }
    }
    Ok(all)
}
