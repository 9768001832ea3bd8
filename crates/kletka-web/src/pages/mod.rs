//! The pages, one file for each subject. Their addresses are in `routes`.

pub mod answer;
pub mod catalogue;
pub mod comparison;
pub mod course;
pub mod failed_test;
pub mod files;
pub mod help;
pub mod history;
pub mod language;
pub mod lesson;
pub mod login;
pub mod people;
pub mod person;
pub mod playground;
pub mod problem;
pub mod profile;
pub mod queue;
pub mod register;
pub mod run;
pub mod submission;
pub mod workbench;
