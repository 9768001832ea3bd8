//! `kletka submit`: sends a program to a site and follows the result.

mod client;

use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use kletka_kit::Message;
use kletka_render::ReportView;

use self::client::{Client, Submission};
use crate::display::{Pictures, Screen};
use crate::failure::{Failure, Outcome, Status};
use crate::output;
use crate::program::Program;
use crate::settings::{self, Settings};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    file: PathBuf,
    #[arg(long, value_name = "URL")]
    server: String,
    #[arg(long)]
    token: Option<String>,
    #[arg(long, value_name = "ID")]
    language: Option<String>,
    #[arg(long)]
    json: bool,
}

/// Polling starts fast, since most verdicts come at once, then slows down so that a whole class
/// waiting in the queue does not add to the load.
const FIRST_POLL_PAUSE: Duration = Duration::from_millis(50);
const MAX_POLL_PAUSE: Duration = Duration::from_secs(1);

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let screen = Screen::new(settings.locale);
    let token = arguments.token.clone().or_else(|| settings::variable("KLETKA_TOKEN"));
    let token = token.ok_or_else(|| {
        Failure::bad_call(Message::new("cli-no-token")).and(Message::new("cli-get-token"))
    })?;
    let client = Client::new(&arguments.server, &token, settings.locale)?;
    let program = Program::read(&arguments.file)?;
    let id = client.submit(&arguments.problem, arguments.language.as_deref(), &program)?;
    output::log(&screen.sentence("", &Message::new("cli-submitted").with("url", client.page(&id))));

    let Some((mut report, is_explaining)) = poll_until(&client, &id, screen, |_| true)? else {
        output::log(&screen.sentence("", &Message::new("school-cli-sealed")));
        if arguments.json {
            output::print_json(&serde_json::json!({"status": "sealed", "verdict": null}))?;
        }
        return Ok(Status::Success);
    };
    if !arguments.json {
        output::print(&screen.report(&report))?;
    }
    if is_explaining
        && let Some((explained, _)) =
            poll_until(&client, &id, screen, |is_explaining| !is_explaining)?
    {
        report = explained;
    }
    if arguments.json {
        output::print_json(&report)?;
    } else if let Some(why) = &report.explanation {
        output::print(&screen.explanation(why, Pictures::default(), program.source.text()))?;
    }
    if !arguments.json {
        output::print(&screen.compile_log(&report.verdict, &report.compile_log))?;
    }
    Ok(Status::of_verdict(&report.verdict))
}

/// Polls until there is a report and `is_enough` returns true. Both the argument of `is_enough` and
/// the returned flag say whether the explanation is still pending. `None` if the result is hidden
/// until an exam ends.
fn poll_until(
    client: &Client,
    id: &str,
    screen: Screen,
    is_enough: impl Fn(bool) -> bool,
) -> Result<Option<(ReportView, bool)>, Failure> {
    let bar = screen.progress(&Message::new("cli-queued"));
    let mut pause = FIRST_POLL_PAUSE;
    loop {
        let Submission { status, report, explanation_status } = client.submission(id)?;
        let is_explaining = explanation_status == "pending";
        let activity = match (status.as_str(), report) {
            ("done", Some(report)) if is_enough(is_explaining) => {
                return Ok(Some((report, is_explaining)));
            }
            ("sealed", _) => return Ok(None),
            ("done", _) => Message::new("cli-explaining"),
            ("queued", _) => Message::new("cli-queued"),
            _ => Message::new("cli-running"),
        };
        bar.set_message(screen.words(&activity));
        sleep(pause);
        pause = MAX_POLL_PAUSE.min(pause.mul_f32(1.3));
    }
}
