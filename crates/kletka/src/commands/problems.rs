//! `kletka problems`: the catalogue.

use kletka_archive::{Difficulty, ProblemEntry, kind_code};
use kletka_kit::Message;
use kletka_problem::Locale;
use kletka_render::terminal::{Align, harmless, table};
use serde_json::{Value, json};

use crate::display::Screen;
use crate::failure::{Outcome, Status};
use crate::settings::Settings;
use crate::{catalogue, output};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    let entries = catalogue::entries(settings)?;
    if arguments.json {
        let items: Vec<Value> = entries.iter().map(|entry| item(entry, settings.locale)).collect();
        output::print_json(&json!({ "items": items, "total": items.len(), "next_cursor": null }))?;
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
    let cell = |number: Option<u32>| number.map_or_else(|| "-".to_owned(), |it| it.to_string());
    for entry in &entries {
        let mut title = harmless(entry.title.text(settings.locale)).replace('\n', " ");
        if entry.hidden {
            title = screen.words(&Message::new("authoring-hidden-title").with("title", title));
        }
        let kind = screen.words(&Message::new("cli-kind").with("kind", kind_code(entry.kind)));
        rows.push(vec![cell(entry.number), entry.slug.clone(), title, kind, cell(entry.rating)]);
    }
    let aligns = [Align::Right, Align::Left, Align::Left, Align::Left, Align::Right];
    output::print(&table(&rows, &aligns))?;
    Ok(Status::Success)
}

/// In the shape of the API's list.
fn item(entry: &ProblemEntry, locale: Locale) -> Value {
    json!({
        "slug": entry.slug,
        "number": entry.number,
        "title": entry.title.text(locale),
        "kind": entry.kind,
        "rating": entry.rating,
        "difficulty": entry.difficulty.map(Difficulty::code),
        "tags": entry.tags,
        "accepted": entry.accepted,
        "rejected": entry.rejected,
        "hidden": entry.hidden,
    })
}
