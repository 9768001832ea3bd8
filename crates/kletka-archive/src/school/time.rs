//! Deadlines, and the school's time zone. Times are stored as absolute timestamps, so the zone
//! affects only how they are typed and shown.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use kletka_kit::Message;

use crate::db::{Row, sql};
use crate::{Archive, Error, Result, Role, Viewer};

/// A typed year outside this range is taken for a typo.
pub const YEARS: std::ops::Range<i16> = 2000..2200;

/// A deadline includes its whole last minute, so 23:59 lasts until midnight.
pub(super) const LAST_MINUTE_MS: i64 = 60_000;
const LAST_MINUTE: SignedDuration = SignedDuration::from_millis(LAST_MINUTE_MS);

/// The opposite of [`Window::is_late`] as an SQL condition. Both arguments are SQL expressions.
pub(super) fn is_in_time(moment: &str, due_at: &str) -> String {
    format!("({due_at} IS NULL OR {moment} < {due_at} + {LAST_MINUTE_MS})")
}

/// When a class or a pupil works on an assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub opens_at: Timestamp,
    pub due_at: Option<Timestamp>,
}

impl Window {
    pub(super) fn read(row: &Row) -> Result<Self> {
        Ok(Self { opens_at: row.time("opens_at")?, due_at: row.optional_time("due_at")? })
    }

    /// The first moment that is late.
    pub fn ends_at(&self) -> Option<Timestamp> {
        self.due_at.and_then(|due_at| due_at.checked_add(LAST_MINUTE).ok())
    }

    /// The `due_at` to store for a deadline given through the API. A whole minute lasts to its end,
    /// as it does in a form, and any other time is exact.
    pub fn deadline_for(at: Timestamp) -> Timestamp {
        let is_whole_minute = at.as_millisecond() % LAST_MINUTE_MS == 0;
        if is_whole_minute { at } else { at.checked_sub(LAST_MINUTE).unwrap_or(at) }
    }

    /// The last moment that is on time. Its minute is the one to show as the deadline.
    pub fn last_moment(&self) -> Option<Timestamp> {
        self.ends_at().map(|ends_at| ends_at - SignedDuration::from_millis(1))
    }

    pub fn is_late(&self, at: Timestamp) -> bool {
        self.due_at.is_some_and(|due_at| at.duration_since(due_at) >= LAST_MINUTE)
    }

    pub fn has_opened(&self) -> bool {
        self.opens_at <= Timestamp::now()
    }

    pub fn is_over(&self) -> bool {
        self.is_late(Timestamp::now())
    }
}

/// The times that a teacher gave to one pupil. `None` stands for the class's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OwnWindow {
    pub opens_at: Option<Timestamp>,
    pub due_at: Option<Timestamp>,
}

/// From the column `time_zone` of the table `school`.
pub(crate) fn read_zone(row: &Row) -> Result<Option<TimeZone>> {
    Ok(row.get::<Option<String>>("time_zone")?.and_then(|name| TimeZone::get(&name).ok()))
}

impl Archive {
    /// `None` until somebody has chosen it.
    pub async fn school_zone(&self) -> Result<Option<TimeZone>> {
        read_zone(&self.db.one(sql!("SELECT time_zone FROM school")).await?)
    }

    /// The zone that stands in for the school's until that is chosen.
    pub fn server_zone() -> TimeZone {
        Some(TimeZone::system()).filter(|zone| zone.iana_name().is_some()).unwrap_or(TimeZone::UTC)
    }

    /// Any teacher may set the zone while it is unset, as saving a [`super::Plan`] does. After that
    /// only an administrator may change it.
    pub async fn set_school_zone(&self, viewer: &Viewer, name: &str) -> Result<()> {
        let is_chosen = self.school_zone().await?.is_some();
        viewer.require(if is_chosen { Role::Admin } else { Role::Teacher })?;
        let zone = Self::zone_named(name)?;
        self.db.write(sql!("UPDATE school SET time_zone = $1", zone.iana_name())).await.map(drop)
    }

    pub fn zone_named(name: &str) -> Result<TimeZone> {
        let zone = TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some());
        zone.ok_or_else(|| Error::invalid(Message::new("school-bad-zone").quoting("name", name)))
    }
}
