//! What a person last had in the editor and in the input for "Run". It is kept on the server, so
//! it follows them to another PC and is not left behind for the next pupil.
//!
//! A page never overwrites a text that it has not shown. What is typed in a tab that is out of
//! date, or over an earlier attempt, becomes a further draft, and the person chooses. Drafts from
//! before a running test are kept, out of sight, until it ends.

mod base;
mod edit;
mod list;
mod playground;

use jiff::Timestamp;
use kletka_problem::Kind;
use sqlx::AnyConnection;

pub use self::base::DraftBase;
use self::base::text_hash;
pub use self::edit::DraftEdit;
use self::edit::{MAX_LANGUAGE_CHARS, MAX_TAB_ID_CHARS, text_in};
pub use self::list::{Draft, Drafts};
pub use self::playground::{Kept, KeptEntry};
use crate::catalogue::Item;
use crate::db::{Lock, sql};
use crate::school::read_open_since;
use crate::{
    Archive, Error, ErrorKind, MAX_RUN_INPUT_BYTES, MAX_SOURCE_BYTES, PersonId, Result, Viewer,
};

/// Drafts are rows numbered by `slot`. An answer problem has two lists of them: drafts of the
/// answer start at slot 0, and drafts of the program at this slot.
const SLOTS_PER_LIST: usize = 1000;

#[derive(Clone, Debug)]
pub struct SavedDraft {
    /// For the form's next save.
    pub base: DraftBase,
    /// The problem's page now opens with this text.
    pub is_main: bool,
}

/// Where one list of drafts is in the table `drafts`.
#[derive(Clone, Copy)]
struct ListLocation {
    person: PersonId,
    problem_id: i64,
    first_slot: usize,
}

/// One list of drafts, as it was read.
#[derive(Default)]
struct LoadedList {
    /// In the order of slots.
    all: Vec<Draft>,
    /// Those that the person can see and change.
    open: Drafts,
    /// Those saved before a running test began, which are hidden until it ends.
    set_aside: Vec<Draft>,
}

impl LoadedList {
    /// Drafts that were saved before `open_since` are set aside.
    fn new(all: Vec<Draft>, open_since: Timestamp) -> Self {
        let (set_aside, open) = all.iter().cloned().partition(|draft| draft.saved_at < open_since);
        Self { all, open: Drafts(open), set_aside }
    }
}

impl ListLocation {
    fn of_program(person: PersonId, item: &Item) -> Self {
        let first_slot = if item.kind == Kind::Answer { SLOTS_PER_LIST } else { 0 };
        Self { person, problem_id: item.id, first_slot }
    }

    /// `None` for a code problem.
    fn of_answer(person: PersonId, item: &Item) -> Option<Self> {
        (item.kind == Kind::Answer).then_some(Self { person, problem_id: item.id, first_slot: 0 })
    }

    fn end_slot(self) -> usize {
        self.first_slot + SLOTS_PER_LIST
    }

    /// In the order of slots.
    async fn read_all(self, connection: &mut AnyConnection) -> Result<Vec<Draft>> {
        let query = "SELECT language, source, tab, is_submitted, saved_at FROM drafts
             WHERE person_id = $1 AND problem_id = $2 AND slot >= $3 AND slot < $4 ORDER BY slot";
        let query = sql!(query, self.person, self.problem_id, self.first_slot, self.end_slot());
        let mut drafts = Vec::new();
        for row in query.all(connection).await? {
            drafts.push(Draft {
                language: row.get("language")?,
                source: text_in(&row, "source")?,
                saved_at: row.time("saved_at")?,
                tab: row.get("tab")?,
                is_submitted: row.flag("is_submitted")?,
            });
        }
        Ok(drafts)
    }

    async fn read(self, connection: &mut AnyConnection) -> Result<LoadedList> {
        let all = self.read_all(connection).await?;
        if all.is_empty() {
            return Ok(LoadedList::default());
        }
        Ok(LoadedList::new(all, read_open_since(self.person, self.problem_id, connection).await?))
    }

    /// Writes only the rows that differ, because a draft is saved at every pause in typing.
    async fn write(self, loaded: &LoadedList, connection: &mut AnyConnection) -> Result<()> {
        let before = &loaded.all;
        let after: Vec<&Draft> = loaded.open.0.iter().chain(&loaded.set_aside).collect();
        let upsert = "INSERT INTO drafts VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
                      ON CONFLICT (person_id, problem_id, slot) DO UPDATE
                      SET language = $4, source = $5, tab = $6, is_submitted = $7, saved_at = $8";
        for (slot, &draft) in after.iter().enumerate() {
            if before.get(slot) != Some(draft) {
                let upsert = sql!(
                    upsert,
                    self.person,
                    self.problem_id,
                    self.first_slot + slot,
                    &draft.language,
                    draft.source.as_bytes().to_vec(),
                    &draft.tab,
                    draft.is_submitted,
                    draft.saved_at.as_millisecond(),
                );
                upsert.run(connection).await?;
            }
        }
        if after.len() < before.len() {
            let delete = "DELETE FROM drafts WHERE person_id = $1 AND problem_id = $2 AND slot >= $3 AND slot < $4";
            let first_unused = self.first_slot + after.len();
            sql!(delete, self.person, self.problem_id, first_unused, self.end_slot())
                .run(connection)
                .await?;
        }
        Ok(())
    }

    async fn has_submission_of(self, text: &str, connection: &mut AnyConnection) -> Result<bool> {
        let query = "SELECT COUNT(*) FROM submissions JOIN submission_bodies ON submission_id = id
             WHERE person_id = $1 AND problem_id = $2 AND source = $3";
        let query = sql!(query, self.person, self.problem_id, text.as_bytes().to_vec());
        Ok(query.number(connection).await? > 0)
    }

    async fn write_input(self, input: &str, connection: &mut AnyConnection) -> Result<()> {
        let upsert = "INSERT INTO run_inputs VALUES ($1, $2, $3)
                      ON CONFLICT (person_id, problem_id) DO UPDATE SET input = $3";
        let upsert = sql!(upsert, self.person, self.problem_id, input.as_bytes().to_vec());
        upsert.run(connection).await.map(drop)
    }
}

/// The person's other problems then open with this language.
pub(crate) async fn remember_language(
    person: PersonId,
    language: &str,
    connection: &mut AnyConnection,
) -> Result<()> {
    let update = "UPDATE people SET language = $2
                  WHERE id = $1 AND $2 <> '' AND COALESCE(language, '') <> $2";
    sql!(update, person, language).run(connection).await.map(drop)
}

/// Called in the transaction that stores a program, which holds [`Lock::Person`]. `open_since` is
/// what [`read_open_since`] gives.
pub(crate) async fn record_submitted(
    person: PersonId,
    problem_id: i64,
    language: &str,
    source: &str,
    open_since: Timestamp,
    connection: &mut AnyConnection,
) -> Result<()> {
    let location = ListLocation { person, problem_id, first_slot: 0 };
    let mut drafts = LoadedList::new(location.read_all(connection).await?, open_since);
    drafts.open.record_submitted(Draft {
        language: language.to_owned(),
        source: source.to_owned(),
        saved_at: Timestamp::now(),
        tab: String::new(),
        is_submitted: true,
    });
    location.write(&drafts, connection).await
}

impl Archive {
    pub async fn save_draft(
        &self,
        viewer: &Viewer,
        slug: &str,
        edit: &DraftEdit,
    ) -> Result<SavedDraft> {
        let person = viewer.require_person()?.id;
        if edit.text.len() > MAX_SOURCE_BYTES {
            return Err(Error::too_large("archive-large-source", MAX_SOURCE_BYTES));
        }
        let item = self.item(viewer, slug).await?;
        let of_answer = ListLocation::of_answer(person, &item).filter(|_| edit.language.is_empty());
        let location = of_answer.unwrap_or(ListLocation::of_program(person, &item));
        let mut tx = self.db.begin(Lock::Person(person)).await?;
        crate::quota::check_draft(person, &edit.text, &mut tx).await?;
        let typed = Draft {
            // An unknown language is no reason to lose the text.
            language: edit.language.chars().take(MAX_LANGUAGE_CHARS).collect(),
            source: edit.text.clone(),
            saved_at: Timestamp::now(),
            tab: edit.tab.chars().take(MAX_TAB_ID_CHARS).collect(),
            is_submitted: location.has_submission_of(&edit.text, &mut tx).await?,
        };
        remember_language(person, &typed.language, &mut tx).await?;
        let mut drafts = location.read(&mut tx).await?;
        match &edit.base {
            Some(base) => drafts.open.save(typed, base),
            None => drafts.open.save_in_front(typed),
        }
        location.write(&drafts, &mut tx).await?;

        let mut base = edit.base.clone().unwrap_or_default();
        let place = drafts.open.place_of(&edit.text);
        if place.is_some() {
            base.shown_text = text_hash(&edit.text);
            base.replaces.clone_from(&base.shown_text);
        }
        // An input that is too long to run is no reason to lose the program either.
        if let Some(input) = &edit.input
            && of_answer.is_none()
            && input.len() <= MAX_RUN_INPUT_BYTES
            && text_hash(input) != base.shown_input
        {
            location.write_input(input, &mut tx).await?;
            base.shown_input = text_hash(input);
        }
        tx.commit().await?;
        Ok(SavedDraft { base, is_main: place == Some(0) })
    }

    /// Makes the draft with this [`Draft::key`] the one that the problem's page opens with.
    pub async fn choose_draft(&self, viewer: &Viewer, slug: &str, key: &str) -> Result<()> {
        self.rearrange_drafts(viewer, slug, |drafts| drafts.make_main(key)).await
    }

    pub async fn delete_draft(&self, viewer: &Viewer, slug: &str, key: &str) -> Result<()> {
        self.rearrange_drafts(viewer, slug, |drafts| drafts.delete(key)).await
    }

    /// `change` says whether it found its draft.
    async fn rearrange_drafts(
        &self,
        viewer: &Viewer,
        slug: &str,
        change: impl Fn(&mut Drafts) -> bool,
    ) -> Result<()> {
        let person = viewer.require_person()?.id;
        let item = self.item(viewer, slug).await?;
        let mut tx = self.db.begin(Lock::Person(person)).await?;
        let lists =
            [Some(ListLocation::of_program(person, &item)), ListLocation::of_answer(person, &item)];
        for location in lists.into_iter().flatten() {
            let mut drafts = location.read(&mut tx).await?;
            if change(&mut drafts.open) {
                location.write(&drafts, &mut tx).await?;
                return Ok(tx.commit().await?);
            }
        }
        Err(Error::of(ErrorKind::Conflict, "archive-draft-changed"))
    }

    /// The drafts of the program, and those of the typed answer.
    pub(crate) async fn drafts(&self, person: PersonId, item: &Item) -> Result<(Drafts, Drafts)> {
        let mut connection = self.db.reader().await?;
        let of_answer = match ListLocation::of_answer(person, item) {
            Some(location) => location.read(&mut connection).await?.open,
            None => Drafts::default(),
        };
        Ok((ListLocation::of_program(person, item).read(&mut connection).await?.open, of_answer))
    }

    pub(crate) async fn run_input(&self, person: PersonId, problem_id: i64) -> Result<String> {
        let query = "SELECT input FROM run_inputs WHERE person_id = $1 AND problem_id = $2";
        match self.db.optional(sql!(query, person, problem_id)).await? {
            Some(row) => text_in(&row, "input"),
            None => Ok(String::new()),
        }
    }
}
