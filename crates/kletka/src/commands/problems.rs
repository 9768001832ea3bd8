//! `kletka problems`: the catalogue.

use kletka_kit::Message;
use kletka_render::terminal::{Align, harmless, table};
use serde_json::Value;

use crate::display::Screen;
use crate::failure::{Outcome, Status};
use crate::settings::Settings;
use crate::{output, problem};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let catalogue = problem::catalogue(settings)?;
    if arguments.json {
        output::print_json(&catalogue)?;
        return Ok(Status::Success);
    }
    let screen = Screen::new(settings.locale);
    let mut rows = vec![screen.titles([
        Message::new("cli-column-number"),
        Message::new("cli-column-slug"),
        Message::new("cli-column-title"),
        Message::new("cli-column-kind"),
        Message::new("cli-column-rating"),
    ])];
    let cell = |value: &Value| match value {
        Value::String(text) => harmless(text).replace('\n', " "),
        Value::Number(number) => number.to_string(),
        _ => "-".to_owned(),
    };
    for item in catalogue["items"].as_array().into_iter().flatten() {
        let mut row = ["number", "slug", "title", "kind", "rating"].map(|key| cell(&item[key]));
        row[3] = screen.words(&Message::new("cli-kind").with("kind", &row[3]));
        rows.push(row.into());
    }
    let aligns = [Align::Right, Align::Left, Align::Left, Align::Left, Align::Right];
    output::print(&table(&rows, &aligns))?;
    Ok(Status::Success)
}
