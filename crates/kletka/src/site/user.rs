//! `kletka user`: manages accounts. It needs access to the site's database, but no log-in.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kletka_archive::{
    Archive, Error, ErrorKind, NewAccount, Person, Role, Viewer, generate_password,
};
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
#[command(defer = true)]
pub enum Command {
    Add {
        login: String,
        #[arg(long, value_name = ROLES, default_value = "pupil", value_parser = role())]
        role: Role,
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        password: PasswordSource,
    },
    List {
        #[arg(long)]
        json: bool,
    },
    Password {
        login: String,
        #[command(flatten)]
        password: PasswordSource,
    },
    Role {
        login: String,
        #[arg(value_name = ROLES, value_parser = role())]
        role: Role,
    },
    Rename {
        login: String,
        #[arg(required_unless_present = "name")]
        new_login: Option<String>,
        #[arg(long)]
        name: Option<String>,
    },
    Block {
        login: String,
    },
    Unblock {
        login: String,
    },
    Delete {
        login: String,
        #[arg(long)]
        force: bool,
    },
    Token {
        login: String,
        #[arg(long)]
        name: Option<String>,
    },
}

// A password is never an argument, which every user of the computer could read.
#[derive(clap::Args)]
pub struct PasswordSource {
    #[arg(long)]
    password_stdin: bool,
}

impl PasswordSource {
    fn choose(&self, settings: &Settings) -> Result<String, Failure> {
        if !self.password_stdin {
            return Ok(generate_password());
        }
        let text = input::text(Path::new(input::STDIN_PATH), settings.locale)?;
        Ok(text.lines().next().unwrap_or_default().to_owned())
    }

    /// The `done` message, followed by the password if it was generated.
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
    let message_about = |id, person: &Person| {
        Message::new(id).with("login", &person.login).with("role", person.role.code())
    };
    let text = match command {
        Command::Add { login, role, name, password: password_source } => {
            let password = password_source.choose(settings)?;
            let account = NewAccount { login, name: name.unwrap_or_default(), password };
            let person =
                with_archive(settings, async |it| it.add_person(OPERATOR, &account, role).await)?;
            password_source.report(
                &message_about("site-user-added", &person),
                &account.password,
                screen,
            )
        }
        Command::List { json } => return list(&with_archive(settings, everybody)?, json, screen),
        Command::Password { login, password: password_source } => {
            let password = password_source.choose(settings)?;
            let person = with_archive(settings, async |archive| {
                let person = archive.person_by_login(OPERATOR, &login).await?;
                archive.set_password(OPERATOR, person.id, &password).await.map(|()| person)
            })?;
            password_source.report(&message_about("site-password-set", &person), &password, screen)
        }
        Command::Role { login, role } => {
            let person = with_archive(settings, async |archive| {
                let person = archive.person_by_login(OPERATOR, &login).await?;
                archive
                    .set_role(OPERATOR, person.id, role)
                    .await
                    .map(|()| Person { role, ..person })
            })?;
            screen.sentence("", &message_about("site-role-set", &person))
        }
        Command::Rename { login, new_login, name } => {
            let person = with_archive(settings, async |archive| {
                let person = archive.person_by_login(OPERATOR, &login).await?;
                let (login, name) =
                    (new_login.unwrap_or(person.login), name.unwrap_or(person.name));
                archive.rename_person(OPERATOR, person.id, &login, &name).await
            })?;
            screen.sentence(
                "",
                &message_about("site-user-renamed", &person).with("name", &person.name),
            )
        }
        Command::Block { login } => {
            let person = with_archive(settings, async |archive| {
                let person = archive.person_by_login(OPERATOR, &login).await?;
                archive.block_person(OPERATOR, person.id).await.map(|()| person)
            })?;
            screen.sentence("", &message_about("site-user-blocked", &person))
        }
        Command::Unblock { login } => {
            let person = with_archive(settings, async |archive| {
                let person = archive.person_by_login(OPERATOR, &login).await?;
                archive.unblock_person(OPERATOR, person.id).await.map(|()| person)
            })?;
            screen.sentence("", &message_about("site-user-unblocked", &person))
        }
        Command::Delete { login, force } => {
            let report = with_archive(settings, async |it| delete(it, &login, force).await)?;
            report.iter().map(|message| screen.sentence("", message)).collect()
        }
        Command::Token { login, name } => with_archive(settings, async |archive| {
            let owner = Viewer::Person(archive.person_by_login(OPERATOR, &login).await?);
            let no_web_form = None;
            Ok(archive.create_token(&owner, &name.unwrap_or_default(), no_web_form).await? + "\n")
        })?,
    };
    output::print(&text)?;
    Ok(Status::Success)
}

/// Returns the messages to print. Deleting an account with submissions or marks needs `force`, so
/// that a mistyped login cannot destroy a pupil's work.
async fn delete(
    archive: &Archive,
    login: &str,
    force: bool,
) -> kletka_archive::Result<Vec<Message>> {
    let person = archive.person_by_login(OPERATOR, login).await?;
    let held = archive.holdings(OPERATOR, person.id).await?;
    if !force && held.submissions + held.marks > 0 {
        let message = Message::new("site-user-has-work").with("login", &person.login);
        let message = message.with("submissions", held.submissions).with("marks", held.marks);
        return Err(Error::new(ErrorKind::Conflict, message));
    }
    archive.delete_person(OPERATOR, person.id).await?;
    let mut report = vec![Message::new("site-user-deleted").with("login", &person.login)];
    if held.classes > 0 {
        report.push(Message::new("web-delete-keeps-classes").with("count", held.classes));
    }
    if held.problems > 0 {
        report.push(Message::new("web-delete-keeps-problems").with("count", held.problems));
    }
    Ok(report)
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
        let item = |it: &Person| {
            let mut item = json!({"login": it.login, "name": it.name, "role": it.role.code()});
            if it.is_blocked {
                item["blocked"] = true.into();
            }
            item
        };
        output::print_json(&json!({"items": people.iter().map(item).collect::<Vec<_>>()}))?;
        return Ok(Status::Success);
    }
    let titles = ["site-column-login", "site-column-role", "site-column-name"];
    let mut rows = vec![screen.titles(titles.map(Message::new))];
    let blocked = screen.words(&Message::new("web-blocked"));
    let row = |it: &Person| {
        let mut role = it.role.code().to_owned();
        if it.is_blocked {
            role += &format!(" ({blocked})");
        }
        [&*it.login, &role, &it.name].map(harmless).to_vec()
    };
    rows.extend(people.iter().map(row));
    output::print(&table(&rows, &[Align::Left, Align::Left, Align::Left]))?;
    Ok(Status::Success)
}
