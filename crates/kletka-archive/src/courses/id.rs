//! The name of a course in links and tables.

use std::fmt;

/// Teachers' courses are numbered, so that no later built-in course can take the name of one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum CourseId {
    BuiltIn(String),
    ByTeacher(i64),
}

impl From<&str> for CourseId {
    fn from(name: &str) -> Self {
        name.parse().map_or_else(|_| Self::BuiltIn(name.to_owned()), Self::ByTeacher)
    }
}

impl fmt::Display for CourseId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(slug) => slug.fmt(formatter),
            Self::ByTeacher(number) => number.fmt(formatter),
        }
    }
}
