//! Who is asking, and the access rules that follow from that alone.

use std::str::FromStr;

use jiff::Timestamp;
use kletka_kit::Message;

use crate::{Error, ErrorKind, PersonId, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Pupil,
    Teacher,
    Admin,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Pupil, Self::Teacher, Self::Admin];

    pub fn code(self) -> &'static str {
        match self {
            Self::Pupil => "pupil",
            Self::Teacher => "teacher",
            Self::Admin => "admin",
        }
    }

    pub fn is_staff(self) -> bool {
        self != Self::Pupil
    }
}

impl FromStr for Role {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        choose("role", text, &Self::ALL, Self::code)
    }
}

/// The choice whose code is `text`, or an error that lists the codes.
pub(crate) fn choose<T: Copy>(
    name: &str,
    text: &str,
    choices: &[T],
    code: fn(T) -> &'static str,
) -> Result<T> {
    choices.iter().copied().find(|&choice| code(choice) == text).ok_or_else(|| {
        let codes: Vec<_> = choices.iter().copied().map(code).collect();
        let message = Message::new("archive-bad-choice").with("name", name).quoting("found", text);
        Error::invalid(message.with("choices", codes.join(", ")))
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub login: String,
    /// The login, if no name was given.
    pub name: String,
    pub role: Role,
    /// Cannot log in or use the API.
    pub is_blocked: bool,
    /// The programming language that they used last.
    pub language: Option<String>,
    pub created_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Viewer {
    Guest,
    Person(Person),
    /// Whoever runs a command on the server. They can read the database, so they may do anything.
    Operator,
}

impl Viewer {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Guest | Self::Operator => None,
        }
    }

    pub fn is_staff(&self) -> bool {
        self.has_role(Role::Teacher)
    }

    pub fn is_admin(&self) -> bool {
        self.has_role(Role::Admin)
    }

    fn has_role(&self, min_role: Role) -> bool {
        match self {
            Self::Guest => false,
            Self::Person(person) => person.role >= min_role,
            Self::Operator => true,
        }
    }

    pub(crate) fn id(&self) -> Option<PersonId> {
        self.person().map(|person| person.id)
    }

    pub(crate) fn require_person(&self) -> Result<&Person> {
        self.person().ok_or_else(log_in_first)
    }

    pub(crate) fn require(&self, min_role: Role) -> Result<()> {
        match (self, min_role) {
            _ if self.has_role(min_role) => Ok(()),
            (Self::Guest, _) => Err(log_in_first()),
            (_, Role::Admin) => Err(Error::of(ErrorKind::Forbidden, "archive-admins-only")),
            _ => Err(Error::of(ErrorKind::Forbidden, "archive-staff-only")),
        }
    }
}

fn log_in_first() -> Error {
    Error::of(ErrorKind::Unauthenticated, "archive-log-in-first")
}
