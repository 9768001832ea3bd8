//! The playground's programs, which belong to no problem. Only their author sees them.
//!
//! Each has a number among its author's programs. As with drafts, a page never overwrites a text
//! that it has not shown: what is typed in a tab that is out of date becomes a further program.

use jiff::Timestamp;
use kletka_kit::Message;
use sqlx::AnyConnection;

use super::base::{DraftBase, text_hash};
use super::edit::{DraftEdit, MAX_LANGUAGE_CHARS, MAX_TAB_ID_CHARS, text_in};
use crate::db::{Lock, sql};
use crate::{
    Archive, Error, ErrorKind, MAX_RUN_INPUT_BYTES, MAX_SOURCE_BYTES, PersonId, Result, Viewer,
};

const MAX_PROGRAMS: u32 = 100;
const MAX_CAPTION_CHARS: usize = 60;
/// Lines that begin so are the same in every program, so they make no caption.
const BOILERPLATE: [&str; 8] =
    ["#include", "using ", "int main", "import ", "from ", "uses ", "var", "begin"];

#[derive(Clone, Debug)]
pub struct KeptEntry {
    pub number: u32,
    /// The first line that says something about the program. May be empty.
    pub caption: String,
    pub language: String,
    pub saved_at: Timestamp,
}

/// Where a program was saved.
#[derive(Clone, Debug)]
pub struct Kept {
    pub number: u32,
    /// For the form's next save.
    pub base: DraftBase,
}

impl Archive {
    /// The one that was changed last comes first.
    pub async fn kept_programs(&self, viewer: &Viewer) -> Result<Vec<KeptEntry>> {
        read_entries(viewer.require_person()?.id, &mut *self.db.reader().await?).await
    }

    pub async fn free_program_number(&self, viewer: &Viewer) -> Result<u32> {
        free_number(&self.kept_programs(viewer).await?)
    }

    /// What the editor opens with, which is nothing for a number that is still free.
    pub async fn kept_program(&self, viewer: &Viewer, number: u32) -> Result<DraftEdit> {
        let person = viewer.require_person()?.id;
        let program =
            read_program(person, checked_number(number)?, &mut *self.db.reader().await?).await?;
        let program = program.unwrap_or_default();
        Ok(DraftEdit { base: Some(base_of(&program)), tab: String::new(), ..program })
    }

    pub async fn keep_program(
        &self,
        viewer: &Viewer,
        number: u32,
        edit: &DraftEdit,
    ) -> Result<Kept> {
        let (person, mut number) = (viewer.require_person()?.id, checked_number(number)?);
        if edit.text.len() > MAX_SOURCE_BYTES {
            return Err(Error::too_large("archive-large-source", MAX_SOURCE_BYTES));
        }
        let tab = one_line(&edit.tab, MAX_TAB_ID_CHARS);
        let base = edit.base.clone().unwrap_or_default();
        let mut tx = self.db.begin(Lock::Person(person)).await?;
        // A tab goes on with its own program, even if it has missed the reply to a save.
        let tabs_program =
            "SELECT number FROM kept_programs WHERE person_id = $1 AND tab = $2 AND tab <> ''";
        let tabs_program = sql!(tabs_program, person, &tab).optional(&mut tx).await?;
        if let Some(row) = &tabs_program {
            number = row.count("number")? as u32;
        }
        let before = read_program(person, number, &mut tx).await?;
        let is_changed_elsewhere = before.as_ref().is_some_and(|before| {
            tabs_program.is_none()
                && before.text != edit.text
                && text_hash(&before.text) != base.shown_text
        });
        let has_nothing_new = match before {
            Some(_) => is_changed_elsewhere && text_hash(&edit.text) == base.shown_text,
            None => edit.text.trim().is_empty(),
        };
        if has_nothing_new {
            return Ok(Kept { number, base });
        }
        if is_changed_elsewhere {
            number = free_number(&read_entries(person, &mut tx).await?)?;
        }
        // An input that is too long to run is no reason to lose the program.
        let input = edit.input.clone().filter(|input| input.len() <= MAX_RUN_INPUT_BYTES);
        let input = input.or(before.and_then(|before| before.input)).unwrap_or_default();
        let upsert = "INSERT INTO kept_programs VALUES ($1, $2, $3, $4, $5, $6, $7, {now})
                      ON CONFLICT (person_id, number) DO UPDATE
                      SET caption = $3, language = $4, source = $5, input = $6, tab = $7, saved_at = {now}";
        let upsert = sql!(
            upsert,
            person,
            i64::from(number),
            caption(&edit.text),
            one_line(&edit.language, MAX_LANGUAGE_CHARS),
            edit.text.as_bytes().to_vec(),
            input.into_bytes(),
            tab,
        );
        upsert.run(&mut tx).await?;
        tx.commit().await?;
        Ok(Kept { number, base: base_of(edit) })
    }

    /// `shown` is the page's form. Refuses unless the stored text is the one that the page has now
    /// or began with.
    pub async fn delete_kept_program(
        &self,
        viewer: &Viewer,
        number: u32,
        shown: &DraftEdit,
    ) -> Result<()> {
        let person = viewer.require_person()?.id;
        let mut tx = self.db.begin(Lock::Person(person)).await?;
        let base = shown.base.clone().unwrap_or_default();
        if let Some(kept) = read_program(person, number, &mut tx).await?
            && kept.text != shown.text
            && text_hash(&kept.text) != base.shown_text
        {
            return Err(Error::of(ErrorKind::Conflict, "archive-draft-changed"));
        }
        let delete = "DELETE FROM kept_programs WHERE person_id = $1 AND number = $2";
        sql!(delete, person, i64::from(number)).run(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}

fn checked_number(number: u32) -> Result<u32> {
    if !(1..=MAX_PROGRAMS).contains(&number) {
        return Err(Error::of(ErrorKind::NotFound, "playground-no-program"));
    }
    Ok(number)
}

fn free_number(programs: &[KeptEntry]) -> Result<u32> {
    let free = (1..=MAX_PROGRAMS).find(|&number| programs.iter().all(|it| it.number != number));
    free.ok_or_else(|| {
        Error::invalid(Message::new("playground-full").with("count", programs.len()))
    })
}

fn base_of(program: &DraftEdit) -> DraftBase {
    DraftBase { shown_text: text_hash(&program.text), ..DraftBase::default() }
}

async fn read_entries(person: PersonId, connection: &mut AnyConnection) -> Result<Vec<KeptEntry>> {
    let query = "SELECT number, caption, language, saved_at FROM kept_programs
                 WHERE person_id = $1 ORDER BY saved_at DESC, number DESC";
    let mut entries = Vec::new();
    for row in sql!(query, person).all(connection).await? {
        entries.push(KeptEntry {
            number: row.count("number")? as u32,
            caption: row.get("caption")?,
            language: row.get("language")?,
            saved_at: row.time("saved_at")?,
        });
    }
    Ok(entries)
}

async fn read_program(
    person: PersonId,
    number: u32,
    connection: &mut AnyConnection,
) -> Result<Option<DraftEdit>> {
    let query =
        "SELECT language, source, input FROM kept_programs WHERE person_id = $1 AND number = $2";
    let Some(row) = sql!(query, person, i64::from(number)).optional(connection).await? else {
        return Ok(None);
    };
    Ok(Some(DraftEdit {
        language: row.get("language")?,
        text: text_in(&row, "source")?,
        input: Some(text_in(&row, "input")?),
        ..DraftEdit::default()
    }))
}

fn caption(source: &str) -> String {
    let is_informative = |line: &&str| {
        line.contains(char::is_alphanumeric) && !BOILERPLATE.iter().any(|it| line.starts_with(it))
    };
    let line = source.lines().map(str::trim).find(is_informative).unwrap_or_default();
    one_line(line.trim_matches(['#', '/', '*', '{', '}', '|', ' ']), MAX_CAPTION_CHARS)
}

fn one_line(text: &str, max_chars: usize) -> String {
    text.chars().filter(|character| !character.is_control()).take(max_chars).collect()
}
