//! `kletka class`: classes from the command line.

use std::path::PathBuf;

use kletka_archive::class_list::{self, ClassList, Unclear};
use kletka_archive::school::Enrolled;
use kletka_archive::{Archive, Error, ErrorKind, Viewer};
use kletka_kit::Message;
use kletka_render::terminal::{Align, harmless, table};
use serde_json::json;

use super::with_archive;
use crate::display::Screen;
use crate::failure::{Failure, Outcome, Status};
use crate::settings::Settings;
use crate::{input, output};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(subcommand)]
    Class(Action),
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Action {
    Import(Import),
}

#[derive(clap::Args)]
pub struct Import {
    name: String,
    file: PathBuf,
    #[arg(long, value_name = "LOGIN")]
    teacher: Option<String>,
    #[arg(long, value_name = "N")]
    pick: Option<String>,
    #[arg(long, value_name = "ROWS", value_delimiter = ',')]
    include: Vec<usize>,
    #[arg(long, value_name = "ROWS", value_delimiter = ',')]
    exclude: Vec<usize>,
    #[arg(long)]
    reuse: bool,
    #[arg(long)]
    dry_run: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(Command::Class(Action::Import(import)): Command, settings: &Settings) -> Outcome {
    let bytes = input::bytes(&import.file, class_list::MAX_BYTES as u64, settings.locale)?;
    let mut list =
        class_list::read(&bytes, import.pick.as_deref()).map_err(unclear_list_failure)?;
    import.apply_include_and_exclude(&mut list).map_err(Failure::bad_call)?;
    let (names, mut notes) = (list.names(), left_out_notes(&list));
    notes.append(&mut list.notes);
    let pupils = with_archive(settings, async |it| import.enrol(it, &names, &mut notes).await)?;

    let screen = Screen::new(settings.locale);
    if import.json {
        let item =
            |it: &Enrolled| json!({"name": it.name, "login": it.login, "password": it.password});
        let left_out = list.left_out().map(|row| json!({"row": row.number, "text": row.text}));
        output::print_json(&json!({
            "pupils": pupils.iter().map(item).collect::<Vec<_>>(),
            "left_out": left_out.collect::<Vec<_>>(),
        }))?;
    } else {
        output::print(&listing(&list, &pupils, import.dry_run, screen))?;
    }
    for pupil in &pupils {
        let note = Message::new("school-cli-also-in").with("name", &pupil.name);
        notes.extend(pupil.namesakes.first().map(|it| note.with("class", &it.class_name)));
    }
    let known = pupils.iter().filter(|pupil| pupil.known.is_some()).count();
    let total = match import.dry_run {
        true => Message::new("school-cli-dry-run"),
        false => Message::new("school-cli-added"),
    };
    notes.push(
        total.with("class", &import.name).with("added", pupils.len() - known).with("known", known),
    );
    notes.iter().for_each(|note| output::log(&screen.sentence("", note)));
    Ok(Status::Success)
}

impl Import {
    fn apply_include_and_exclude(&self, list: &mut ClassList) -> Result<(), Message> {
        if let Some(&row) = self.include.iter().find(|row| self.exclude.contains(row)) {
            return Err(Message::new("class-list-cli-in-and-out").with("row", row));
        }
        self.include.iter().try_for_each(|&row| list.switch(row, true))?;
        self.exclude.iter().try_for_each(|&row| list.switch(row, false))?;
        match list.pupils().next() {
            Some(_) => Ok(()),
            None => Err(Message::new("class-list-nobody-chosen")),
        }
    }

    async fn enrol(
        &self,
        archive: &Archive,
        names: &[String],
        notes: &mut Vec<Message>,
    ) -> kletka_archive::Result<Vec<Enrolled>> {
        let mut viewer = Viewer::Operator;
        if let Some(login) = &self.teacher {
            viewer = Viewer::Person(archive.person_by_login(&viewer, login).await?);
            if !viewer.is_staff() {
                let message = Message::new("school-cli-not-a-teacher").with("login", login);
                return Err(Error::new(ErrorKind::Invalid, message));
            }
        }
        let teacher = viewer.person().map(|person| person.id);
        let found = archive.class_named(&viewer, &self.name, teacher).await?.map(|class| class.id);
        // The preview validates the names, so a bad list fails before the class is created.
        let mut preview = archive.preview_pupils(&viewer, found, names).await?;
        let mut reused = Vec::new();
        for pupil in preview.iter_mut().filter(|_| self.reuse) {
            if let Some(same) = pupil.namesakes.iter().find(|it| it.is_likely).cloned() {
                (pupil.login, pupil.known) = (same.login, Some(same.id));
                pupil.namesakes.clear();
                reused.push(same.id);
            }
        }
        if self.dry_run {
            return Ok(preview);
        }
        let class = match found {
            Some(class) => class,
            None => archive.create_class(&viewer, &self.name).await?,
        };
        if archive.class(&viewer, class).await?.teacher.is_none() {
            notes.push(Message::new("school-cli-no-teacher"));
        }
        archive.add_known_pupils(&viewer, class, &reused).await?;
        archive.add_pupils(&viewer, class, names, None).await
    }
}

fn unclear_list_failure(Unclear { message, choices }: Unclear) -> Failure {
    choices.into_iter().fold(Failure::bad_call(message), |failure, choice| {
        failure.and(
            Message::new("school-cli-pick").with("pick", choice.pick).with("label", choice.label),
        )
    })
}

fn left_out_notes(list: &ClassList) -> Vec<Message> {
    let mut notes = Vec::new();
    for row in list.left_out() {
        let note = Message::new("class-list-cli-left-out").with("row", row.number);
        notes.push(note.with("text", &row.text));
    }
    if !notes.is_empty() {
        notes.push(Message::new("class-list-cli-how-to-switch"));
    }
    notes
}

/// A dry run also shows the numbers of the rows, for `--exclude`.
fn listing(list: &ClassList, pupils: &[Enrolled], is_dry_run: bool, screen: Screen) -> String {
    let titles = ["class-list-row", "school-pupil", "school-cli-login", "school-cli-password"];
    let known = screen.words(&Message::new("school-cli-known"));
    let mut rows = vec![screen.titles(titles.map(Message::new))];
    for (row, pupil) in list.pupils().zip(pupils) {
        let password = pupil.password.as_deref().or(pupil.known.map(|_| &*known)).unwrap_or("");
        rows.push(
            [&row.number.to_string(), &pupil.name, &pupil.login, password].map(harmless).to_vec(),
        );
    }
    if !is_dry_run {
        for row in &mut rows {
            row.remove(0);
        }
    }
    table(&rows, &[Align::Left; 4])
}
