//! `kletka verify --save-seeds`, for a problem whose tests are generated from a description of its
//! input. Writes the chosen tests' random seeds and hash into its `judge.yaml`, so that every
//! machine makes the same tests without choosing them again.

use std::fs;
use std::path::Path;

use kletka_kit::Message;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::problem;
use crate::settings::Settings;

/// Chooses the tests anew, whatever seeds the folder has.
pub fn save(name: &str, settings: &Settings) -> Result<(), Failure> {
    let path = Path::new(name).join("judge.yaml");
    let not_described = || Failure::bad_call(Message::new("cli-no-seeds").with("name", name));
    let package = problem::find_one(name, settings)?.package.filter(|_| path.is_file());
    let unseeded = [("seeds", Value::Null), ("tests_sha256", Value::Null)];
    let package = package.ok_or_else(not_described)?.with_settings(&unseeded);
    problem::refuse_errors(&package.diagnostics)?;
    let mut prepared = package.problem.clone();
    problem::choose_tests(&mut prepared, settings)?;
    let choice = prepared.test_choice.filter(|it| it.seeds.is_some()).ok_or_else(not_described)?;
    let keys = [("seeds", json!(choice.seeds)), ("tests_sha256", json!(choice.sha256))];
    let text = package.with_settings(&keys).folder.read("judge.yaml");
    text.and_then(|text| fs::write(&path, text)).map_err(|error| Failure::of_file(&path, &error))
}
