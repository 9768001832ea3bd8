//! Commands that run the site or manage what it stores.

mod backup;
mod class;
mod database;
mod serve;
mod service;
mod user;
mod worker;

use kletka_archive::{Archive, Config, Error, ErrorKind};
use tokio::runtime::Runtime;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::failure::{Failure, Outcome};
use crate::settings::{self, Settings};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Serve(serve::Arguments),
    Worker(worker::Arguments),
    #[command(subcommand)]
    User(user::Command),
    #[command(flatten)]
    Class(class::Command),
    #[command(flatten)]
    Backup(backup::Command),
    #[command(subcommand)]
    Database(database::Command),
}

pub fn run(command: Command, settings: &Settings) -> Outcome {
    match command {
        Command::Serve(arguments) => serve::run(&arguments, settings),
        Command::Worker(arguments) => worker::run(&arguments, settings),
        Command::User(command) => user::run(command, settings),
        Command::Class(command) => class::run(command, settings),
        Command::Backup(command) => backup::run(command, settings),
        Command::Database(command) => database::run(command, settings),
    }
}

/// Opens the site's database, runs `work`, and closes the database.
pub fn with_archive<T>(
    settings: &Settings,
    work: impl AsyncFnOnce(&Archive) -> kletka_archive::Result<T>,
) -> Result<T, Failure> {
    runtime("warn")?.block_on(async {
        let archive = open(settings).await?;
        let result = work(&archive).await;
        archive.close().await;
        result.map_err(refusal)
    })
}

/// Converts an archive error and keeps its localised message. A plain `?` would report it as an
/// internal failure in English.
pub fn refusal(error: Error) -> Failure {
    match error.kind {
        ErrorKind::Unavailable | ErrorKind::Internal => Failure::ours(error.message),
        _ => Failure::bad_call(error.message),
    }
}

pub fn config(settings: &Settings) -> Result<Config, Failure> {
    Ok(Config { data: settings.data()?, database: settings.database.clone() })
}

pub async fn open(settings: &Settings) -> Result<Archive, Failure> {
    Archive::open(&config(settings)?, kletka_course::library()).await.map_err(refusal)
}

/// Also starts the log, at `level` unless `KLETKA_LOG` says otherwise.
pub fn runtime(level: &str) -> Result<Runtime, Failure> {
    let chosen_filter =
        settings::variable("KLETKA_LOG").and_then(|text| text.parse::<Targets>().ok());
    let default_filter = || format!("warn,kletka={level}").parse().unwrap_or_default();
    let log = tracing_subscriber::fmt::layer()
        .with_writer(anstream::stderr)
        // On a full disk, a line that cannot be written must not end the process.
        .log_internal_errors(false)
        .with_target(false);
    // Fails harmlessly if this command has already started the log.
    let _ = tracing_subscriber::registry()
        .with(log)
        .with(chosen_filter.unwrap_or_else(default_filter))
        .try_init();
    Ok(Runtime::new()?)
}
