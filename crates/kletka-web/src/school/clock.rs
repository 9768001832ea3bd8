//! Formats and parses times in the school's time zone, not the server's or the browser's.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::{self, TimeZone};
use kletka_archive::Archive;
use kletka_archive::school::{Window, YEARS};
use kletka_kit::Message;
use kletka_problem::Locale;

use crate::error::Refusal;
use crate::page::Page;

/// The value format of `<input type="datetime-local">`.
const FIELD_FORMAT: &str = "%Y-%m-%dT%H:%M";

pub struct Clock<'a> {
    page: &'a Page,
    pub zone: TimeZone,
    /// `false` if the school has not chosen a zone, so the server's is used.
    pub is_chosen: bool,
}

impl<'a> Clock<'a> {
    pub fn of(page: &'a Page) -> Self {
        let zone = page.zone.clone().unwrap_or_else(Archive::server_zone);
        Self { page, zone, is_chosen: page.zone.is_some() }
    }

    /// For parsing a form in the zone that it displayed, even if the school's has changed since.
    pub fn in_zone(page: &'a Page, name: &str) -> Result<Self, Refusal> {
        Ok(Self { page, zone: Archive::zone_named(name)?, is_chosen: true })
    }

    pub fn name(&self) -> &str {
        self.zone.iana_name().unwrap_or("UTC")
    }

    pub fn label(&self) -> String {
        label(&self.zone)
    }

    /// Every zone's name and label, from west to east.
    pub fn choices(&self) -> Vec<(String, String)> {
        let is_place = |name: &String| name.contains('/') && !name.starts_with("Etc/");
        let names = tz::db().available().map(|name| name.to_string());
        let names = names.filter(|name| is_place(name) || name == "UTC" || name == self.name());
        let mut zones: Vec<_> =
            names.filter_map(|name| Some((TimeZone::get(&name).ok()?, name))).collect();
        let now = Timestamp::now();
        zones.sort_by_cached_key(|(zone, name)| (zone.to_offset(now), name.clone()));
        zones.into_iter().map(|(zone, name)| (name, label(&zone))).collect()
    }

    pub fn show(&self, at: &Timestamp) -> String {
        let time = self.zone.to_datetime(*at);
        format!("{}, {}", self.page.day(&time.date()), time.strftime("%H:%M"))
    }

    /// Describes the window by its opening time if it has not opened yet, otherwise by its
    /// deadline.
    pub fn window(&self, window: &Window) -> String {
        let (phrase, at) = match window.last_moment() {
            _ if !window.has_opened() => (self.page.t("school-opens-at"), window.opens_at),
            None => return self.page.t("school-no-deadline").to_string(),
            Some(due_at) if window.is_over() => (self.page.t("school-ended-at"), due_at),
            Some(due_at) => (self.page.t("school-due-at"), due_at),
        };
        phrase.with("time", self.show(&at)).to_string()
    }

    /// Formats a time as the value of a form field.
    pub fn write(&self, at: Option<Timestamp>) -> String {
        at.map(|at| self.zone.to_datetime(at).strftime(FIELD_FORMAT).to_string())
            .unwrap_or_default()
    }

    /// Returns `None` for an empty field. Accepts several formats, because old browsers show a text
    /// field instead of a date picker.
    pub fn read(&self, typed: &str) -> Result<Option<Timestamp>, Refusal> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Ok(None);
        }
        let formats = [FIELD_FORMAT, "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M", "%d.%m.%Y %H:%M"];
        let time = formats.iter().find_map(|format| DateTime::strptime(format, typed).ok());
        let time = time.filter(|time| YEARS.contains(&time.year()));
        let refusal = || Refusal::invalid(Message::new("school-bad-time").quoting("found", typed));
        time.and_then(|time| self.zone.to_timestamp(time).ok()).map(Some).ok_or_else(refusal)
    }
}

impl Page {
    pub(super) fn day(&self, day: &Date) -> String {
        day.strftime(if self.locale == Locale::Ru { "%d.%m.%Y" } else { "%d/%m/%Y" }).to_string()
    }

    /// The day and the month, without the year.
    pub(super) fn short_day(&self, day: &Date) -> String {
        day.strftime(if self.locale == Locale::Ru { "%d.%m" } else { "%d/%m" }).to_string()
    }
}

fn label(zone: &TimeZone) -> String {
    let name = zone.iana_name().unwrap_or("UTC").replace('_', " ");
    format!("{name} (UTC{})", zone.to_offset(Timestamp::now()))
}
