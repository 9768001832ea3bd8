//! `kletka backup` and `kletka restore`.

use std::path::{Path, PathBuf};

use kletka_archive::Viewer;
use kletka_archive::backup::{self, SetAside, Summary, VerifiedBackup};
use kletka_kit::Message;

use super::{config, refusal, runtime, with_archive};
use crate::display::Screen;
use crate::failure::{Failure, Outcome, Status};
use crate::output;
use crate::settings::Settings;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Backup {
        file: PathBuf,
    },
    Restore {
        file: PathBuf,
        #[arg(long)]
        force: bool,
        #[arg(long, conflicts_with = "force")]
        check: bool,
    },
}

pub fn run(command: Command, settings: &Settings) -> Outcome {
    let messages = match command {
        Command::Backup { file } => back_up(&file, settings)?,
        Command::Restore { file, force, check } => {
            // Check the backup first, because opening the site would create a data folder.
            let backup = VerifiedBackup::open(&file).map_err(refusal)?;
            if check {
                vec![with_summary(Message::new("backup-whole"), &file, &backup.summary())]
            } else {
                restore(&file, backup, force, settings)?
            }
        }
    };
    let screen = Screen::new(settings.locale);
    output::print(
        &messages.iter().map(|message| screen.words(message) + "\n").collect::<String>(),
    )?;
    Ok(Status::Success)
}

fn back_up(file: &Path, settings: &Settings) -> Result<Vec<Message>, Failure> {
    // Otherwise a typo in --data would create an empty site and overwrite a good backup with it.
    let config = config(settings)?;
    if !config.may_have_site() {
        let folder = config.data.to_string_lossy();
        return Err(Failure::bad_call(Message::new("backup-no-site").with("folder", &*folder)));
    }
    let summary = with_archive(settings, async |it| it.back_up(&Viewer::Operator, file).await)?;
    Ok(vec![with_summary(Message::new("backup-saved"), file, &summary)])
}

fn restore(
    file: &Path,
    backup: VerifiedBackup,
    force: bool,
    settings: &Settings,
) -> Result<Vec<Message>, Failure> {
    let mut messages = vec![with_summary(Message::new("backup-restored"), file, &backup.summary())];
    let config = config(settings)?;
    let report_set_aside = |place| {
        let message = match place {
            SetAside::Folder(path) => message_with_file("backup-damaged-is-in-folder", &path),
            SetAside::PostgresSchema(name) => {
                Message::new("backup-damaged-is-in-schema").with("schema", name)
            }
        };
        output::log(&(Screen::new(settings.locale).words(&message) + "\n"));
    };
    let restoring =
        backup::restore(&config, kletka_course::library(), backup, force, report_set_aside);
    let restored = runtime("warn")?.block_on(restoring).map_err(refusal)?;
    messages.extend(
        restored.languages.iter().map(|path| message_with_file("backup-language-restored", path)),
    );
    if let Some(path) = restored.replaced {
        messages.push(message_with_file("backup-replaced-is-kept", &path));
    }
    Ok(messages)
}

fn message_with_file(code: &str, file: &Path) -> Message {
    Message::new(code).with("file", &*file.to_string_lossy())
}

fn with_summary(message: Message, file: &Path, summary: &Summary) -> Message {
    let contents = Message::new("backup-contents")
        .with("time", summary.made_at.strftime("%Y-%m-%d %H:%M UTC").to_string())
        .with("people", summary.people)
        .with("submissions", summary.submissions);
    message.with("file", &*file.to_string_lossy()).with("contents", contents)
}
