//! Record ids. They are never reused, and clients treat them as opaque.

use std::fmt;
use std::str::FromStr;

use crate::db::Value;
use crate::{Error, ErrorKind};

macro_rules! ids {
    ($($name:ident: $missing:literal,)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) i64);

        impl $name {
            /// The "not found" error, also returned for a record that the viewer may not see.
            pub(crate) fn missing() -> Error {
                Error::of(ErrorKind::NotFound, $missing)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                text.parse().map(Self).map_err(|_| Self::missing())
            }
        }

        impl From<$name> for Value {
            fn from(id: $name) -> Self {
                id.0.into()
            }
        }
    )*};
}

ids! {
    AssignmentId: "school-no-assignment",
    ClassId: "school-no-class",
    JuryMessageId: "school-no-question",
    PersonId: "archive-no-person",
    RunId: "archive-no-run",
    SubmissionId: "archive-no-submission",
    TokenId: "archive-no-token",
}
