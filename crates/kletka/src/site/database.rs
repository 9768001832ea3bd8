//! `kletka database`: occasional database maintenance.

use kletka_archive::Viewer;
use kletka_kit::Message;

use super::with_archive;
use crate::display::Screen;
use crate::failure::{Outcome, Status};
use crate::output;
use crate::settings::Settings;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    GrantWorker { role: String },
    Recount,
}

pub fn run(command: Command, settings: &Settings) -> Outcome {
    let done = with_archive(settings, async |archive| match command {
        Command::GrantWorker { role } => {
            archive.grant_worker(&Viewer::Operator, &role).await?;
            Ok(Message::new("site-worker-granted").with("role", role))
        }
        Command::Recount => {
            archive.rebuild(&Viewer::Operator).await?;
            Ok(Message::new("site-recounted"))
        }
    })?;
    output::print(&Screen::new(settings.locale).sentence("", &done))?;
    Ok(Status::Success)
}
