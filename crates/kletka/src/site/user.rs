//! `kletka user`: accounts, for whoever can read the site's database.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kletka_archive::{Archive, NewAccount, Person, Role, Viewer, generate_password};
use kletka_kit::Message;
use kletka_render::terminal::{Align, harmless, table};
use serde_json::json;

use super::with_archive;
use crate::display::Screen;
use crate::failure::{Failure, Outcome, Status};
use crate::settings::Settings;
use crate::{input, output};

const OPERATOR: &Viewer = &Viewer::Operator;
const ROLES: &str = "pupil|teacher|admin";

#[derive(clap::Subcommand)]
pub enum Command {
    Add {
        login: String,
        #[arg(long, value_name = ROLES, default_value = "pupil", value_parser = role())]
        role: Role,
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        password: NewPassword,
    },
    List {
        #[arg(long)]
        json: bool,
    },
    Password {
        login: String,
        #[command(flatten)]
        password: NewPassword,
    },
    Role {
        login: String,
        #[arg(value_name = ROLES, value_parser = role())]
        role: Role,
    },
    Token {
        login: String,
        #[arg(long)]
        name: Option<String>,
    },
}

// A password is never an argument, which every user of the computer could read.
#[derive(clap::Args)]
pub struct NewPassword {
    #[arg(long)]
    password_stdin: bool,
}

impl NewPassword {
    fn choose(&self, settings: &Settings) -> Result<String, Failure> {
        if !self.password_stdin {
            return Ok(generate_password());
        }
        let text = input::text(Path::new(input::STANDARD), settings.locale)?;
        Ok(text.lines().next().unwrap_or_default().to_owned())
    }

    /// Says that all is done, and then the password unless the user chose it.
    fn report(&self, done: &Message, password: &str, screen: Screen) -> String {
        let shown = screen.sentence("", &Message::new("site-password").with("password", password));
        screen.sentence("", done) + if self.password_stdin { "" } else { &shown }
    }
}

fn role() -> impl TypedValueParser<Value = Role> {
    PossibleValuesParser::new(Role::ALL.map(Role::code)).try_map(|code| code.parse::<Role>())
}

pub fn run(command: Command, settings: &Settings) -> Outcome {
    let screen = Screen::new(settings.locale);
    let about = |id, person: &Person| {
        Message::new(id).with("login", &person.login).with("role", person.role.code())
    };
    let text = match command {
        Command::Add { login, role, name, password: source } => {
            let password = source.choose(settings)?;
            let account = NewAccount { login, name: name.unwrap_or_default(), password };
            let person =
                with_archive(settings, async |it| it.add_person(OPERATOR, &account, role).await)?;
            source.report(&about("site-user-added", &person), &account.password, screen)
        }
        Command::List { json } => return list(&with_archive(settings, everybody)?, json, screen),
        Command::Password { login, password: source } => {
            let password = source.choose(settings)?;
            let person = with_archive(settings, async |archive| {
                let person = archive.person_by_login(OPERATOR, &login).await?;
                archive.set_password(OPERATOR, person.id, &password).await.map(|()| person)
            })?;
            source.report(&about("site-password-set", &person), &password, screen)
        }
        Command::Role { login, role } => {
            let person = with_archive(settings, async |archive| {
                let person = archive.person_by_login(OPERATOR, &login).await?;
                archive
                    .set_role(OPERATOR, person.id, role)
                    .await
                    .map(|()| Person { role, ..person })
            })?;
            screen.sentence("", &about("site-role-set", &person))
        }
        Command::Token { login, name } => with_archive(settings, async |archive| {
            let owner = Viewer::Person(archive.person_by_login(OPERATOR, &login).await?);
            Ok(archive.create_token(&owner, &name.unwrap_or_default(), None).await? + "\n")
        })?,
    };
    output::print(&text)?;
    Ok(Status::Success)
}

async fn everybody(archive: &Archive) -> kletka_archive::Result<Vec<Person>> {
    let first = archive.people(OPERATOR, "", 1).await?;
    let mut people = first.items;
    for page in 2..=first.pages {
        people.extend(archive.people(OPERATOR, "", page).await?.items);
    }
    Ok(people)
}

fn list(people: &[Person], json: bool, screen: Screen) -> Outcome {
    if json {
        let item =
            |it: &Person| json!({"login": it.login, "name": it.name, "role": it.role.code()});
        output::print_json(&json!({"items": people.iter().map(item).collect::<Vec<_>>()}))?;
        return Ok(Status::Success);
    }
    let titles = ["site-column-login", "site-column-role", "site-column-name"];
    let mut rows = vec![screen.titles(titles.map(Message::new))];
    let row = |it: &Person| [&it.login, it.role.code(), &it.name].map(harmless).to_vec();
    rows.extend(people.iter().map(row));
    output::print(&table(&rows, &[Align::Left, Align::Left, Align::Left]))?;
    Ok(Status::Success)
}
