//! `kletka worker`: judging for a site that runs elsewhere.

use kletka_kit::Message;

use super::{config, open, service};
use crate::display::Screen;
use crate::failure::Outcome;
use crate::output;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=service::MAX_WORKERS))]
    workers: Option<u16>,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    service::run(async |signals| {
        let config = config(settings)?;
        // A worker may start before its server, so this is no error.
        if !config.may_have_site() {
            let folder = config.data.to_string_lossy();
            let warning = Message::new("site-worker-alone").with("path", &*folder);
            output::log(&Screen::new(settings.locale).sentence("! ", &warning));
        }
        let archive = open(settings).await?;
        let slots = arguments.workers.map(usize::from);
        let worker = service::register_worker(&archive, slots, settings).await?;
        let greeting = Message::new("site-worker-ready").with("count", worker.slots());
        output::log(&Screen::new(settings.locale).sentence("", &greeting));
        Ok(signals.drain(&archive, worker.work(), settings.locale).await)
    })
}
