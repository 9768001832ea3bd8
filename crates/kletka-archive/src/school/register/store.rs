//! Reads a register from the database, and stores term marks.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;
use kletka_kit::Message;

use super::{Column, Entry, Mark, Register, RegisterRow};
use crate::accounts::people::{PERSON_COLUMNS, read_person};
use crate::db::{Lock, bound, id_list, sql};
use crate::school::calendar::no_term;
use crate::school::sheet::Reader;
use crate::school::{ClassId, MARKS, Period, PeriodKey, Sheet, Summary, TermStarts};
use crate::{Archive, Error, ErrorKind, Person, PersonId, Result, Viewer};

/// Whose register is read.
#[derive(Clone, Copy)]
enum RowsOf {
    WholeClass,
    /// One pupil, for their teacher.
    Pupil(PersonId),
    /// One pupil, for themselves.
    Own(PersonId),
}

impl RowsOf {
    fn single_pupil(self) -> Option<PersonId> {
        match self {
            Self::WholeClass => None,
            Self::Pupil(id) | Self::Own(id) => Some(id),
        }
    }

    /// An SQL condition on a table that has `person_id`.
    fn condition(self) -> String {
        self.single_pupil()
            .map_or_else(|| "TRUE".to_owned(), |id| format!("person_id = {}", bound(id)))
    }
}

/// The periods to choose from, and the one to show unless another is asked for: the current term,
/// or if nothing has opened in it yet, the latest in which something has.
fn periods(
    starts: &TermStarts,
    opening_days: &[Date],
    marked_years: impl Iterator<Item = i16>,
    today: Date,
) -> (Vec<Period>, Option<Period>) {
    let latest = opening_days.iter().copied().filter(|&day| day <= today).max();
    let default_period = starts.term_of(latest.unwrap_or(today));
    let terms = opening_days.iter().filter_map(|&day| starts.term_of(day)).chain(default_period);
    let years: BTreeSet<_> = terms.map(|term| term.key.year).chain(marked_years).collect();
    (years.into_iter().flat_map(|year| starts.periods(year)).collect(), default_period)
}

impl Archive {
    /// For a teacher: the whole class, or with `only` one of its pupils.
    pub async fn class_register(
        &self,
        viewer: &Viewer,
        class: ClassId,
        period: Option<PeriodKey>,
        only: Option<PersonId>,
    ) -> Result<Register> {
        self.class(viewer, class).await?;
        let register = self
            .read_register(class, period, only.map_or(RowsOf::WholeClass, RowsOf::Pupil))
            .await?;
        if period.is_some_and(|key| key != register.period.key) {
            return Err(no_term());
        }
        Ok(register)
    }

    /// The viewer's row in each class that they are or were in, the current classes first. A class
    /// that has no such period shows its default one.
    pub async fn own_registers(
        &self,
        viewer: &Viewer,
        period: Option<PeriodKey>,
    ) -> Result<Vec<Register>> {
        let pupil = viewer.require_person()?.id;
        let query = "SELECT id FROM classes
            WHERE for_guests = 0 AND id IN (SELECT class_id FROM enrolments WHERE person_id = $1)
            ORDER BY archived, id DESC";
        let mut registers = Vec::new();
        for row in self.db.all(sql!(query, pupil)).await? {
            let class = ClassId(row.get("id")?);
            registers.push(self.read_register(class, period, RowsOf::Own(pupil)).await?);
        }
        Ok(registers)
    }

    async fn read_register(
        &self,
        class: ClassId,
        wanted: Option<PeriodKey>,
        rows: RowsOf,
    ) -> Result<Register> {
        let query = sql!("SELECT name, archived, term_starts FROM classes WHERE id = $1", class);
        let class_row = self.db.optional(query).await?.ok_or_else(ClassId::missing)?;
        let term_starts: TermStarts = class_row.get::<String>("term_starts")?.parse()?;
        let zone = self.school_zone().await?.unwrap_or_else(Self::server_zone);
        let opening_day =
            |summary: &Summary| zone.to_datetime(summary.handouts[0].window.opens_at).date();

        let mut summaries = self.register_assignments(class, rows).await?;
        let term_marks = self.term_marks(class, rows).await?;
        let opening_days: Vec<_> = summaries.iter().map(opening_day).collect();
        let today = zone.to_datetime(Timestamp::now()).date();
        let (periods, default_period) =
            periods(&term_starts, &opening_days, term_marks.keys().map(|(key, _)| key.year), today);
        let chosen = periods.iter().find(|period| Some(period.key) == wanted).copied();
        let period = chosen.or(default_period).ok_or_else(no_term)?;

        let (columns, mut entries): (Vec<Column>, HashMap<PersonId, Vec<Entry>>);
        if period.key.term.is_some() {
            summaries.retain(|summary| period.has(opening_day(summary)));
            let column = |it: &Summary| Column::Assignment {
                id: it.id,
                title: it.terms.title.clone(),
                day: opening_day(it),
            };
            columns = summaries.iter().map(column).collect();
            entries = self.assignment_entries(summaries, rows).await?;
        } else {
            let terms =
                term_starts.periods(period.key.year).into_iter().filter_map(|it| it.key.term);
            columns = terms.map(Column::Term).collect();
            entries = term_entries(&term_marks, period.key.year, columns.len());
        }

        let marked = term_marks.keys().filter(|(key, _)| *key == period.key).map(|&(_, id)| id);
        let with_results: HashSet<_> = entries.keys().copied().chain(marked).collect();
        let pupils = self.register_pupils(class, rows, &with_results).await?;
        let rows = pupils.into_iter().map(|(pupil, has_left)| RegisterRow {
            entries: entries
                .remove(&pupil.id)
                .unwrap_or_else(|| vec![Entry::default(); columns.len()]),
            final_mark: term_marks.get(&(period.key, pupil.id)).copied(),
            pupil,
            has_left,
        });
        let rows = rows.collect();
        Ok(Register {
            class,
            class_name: class_row.get("name")?,
            is_archived: class_row.flag("archived")?,
            term_starts,
            period,
            periods,
            columns,
            rows,
        })
    }

    /// The oldest first. A pupil does not learn of those that have not opened.
    async fn register_assignments(&self, class: ClassId, rows: RowsOf) -> Result<Vec<Summary>> {
        let class = bound(class);
        let mut condition = format!("class_id = {class}");
        if let Some(pupil) = rows.single_pupil().map(bound) {
            condition += &format!(
                " AND assignment_id IN (SELECT assignment_id FROM participants
                      WHERE person_id = {pupil} AND participants.class_id = {class})"
            );
        }
        let mut summaries = self.summaries(&condition).await?;
        if matches!(rows, RowsOf::Own(_)) {
            summaries.retain(|summary| summary.handouts[0].window.has_opened());
        }
        summaries.sort_by_key(|summary| (summary.handouts[0].window.opens_at, summary.id));
        Ok(summaries)
    }

    async fn assignment_entries(
        &self,
        summaries: Vec<Summary>,
        rows: RowsOf,
    ) -> Result<HashMap<PersonId, Vec<Entry>>> {
        let assignments = self.with_problems(summaries).await?;
        let mut lines = self.blank_lines(&assignments, rows.single_pupil()).await?;
        let sheets = assignments.into_iter().map(|assignment| Sheet {
            lines: lines.remove(&assignment.id).unwrap_or_default(),
            assignment,
        });
        let mut sheets: Vec<_> = sheets.collect();
        if !matches!(rows, RowsOf::Own(_)) {
            self.tally(&mut sheets, Reader::Teacher).await?;
        }
        let mut entries: HashMap<PersonId, Vec<Entry>> = HashMap::new();
        for (index, sheet) in sheets.iter().enumerate() {
            for line in &sheet.lines {
                let blank = || vec![Entry::default(); sheets.len()];
                entries.entry(line.pupil.id).or_insert_with(blank)[index] = Entry {
                    takes_part: true,
                    is_absent: line.is_absent,
                    mark: line.given.as_ref().map(|given| Mark::Number(given.mark)),
                    earned: line.earned.mark(),
                };
            }
        }
        Ok(entries)
    }

    async fn term_marks(&self, class: ClassId, rows: RowsOf) -> Result<TermMarks> {
        let query =
            format!("SELECT * FROM term_marks WHERE class_id = $1 AND {}", rows.condition());
        let mut marks = TermMarks::new();
        for row in self.db.all(sql!(query, class)).await? {
            let term = Some(row.count("term")? as u8).filter(|&term| term > 0);
            let key = PeriodKey { year: row.count("school_year")? as i16, term };
            let mark = row.optional_count("mark")?;
            let mark = mark.map_or(Mark::NotAssessed, |mark| Mark::Number(mark as u8));
            marks.insert((key, PersonId(row.get("person_id")?)), mark);
        }
        Ok(marks)
    }

    /// The current pupils, then the former ones among `with_results`. The flag marks the latter.
    async fn register_pupils(
        &self,
        class: ClassId,
        rows: RowsOf,
        with_results: &HashSet<PersonId>,
    ) -> Result<Vec<(Person, bool)>> {
        let query = format!(
            "SELECT {PERSON_COLUMNS}, position FROM people
             LEFT JOIN enrolments ON person_id = people.id AND class_id = $1 AND left_at IS NULL
             WHERE people.id IN (SELECT person_id FROM enrolments WHERE class_id = $1 AND {})
             ORDER BY position NULLS LAST, name_folded, people.id",
            rows.condition(),
        );
        let mut pupils = Vec::new();
        for row in self.db.all(sql!(query, class)).await? {
            let (pupil, has_left) =
                (read_person(&row)?, row.get::<Option<i64>>("position")?.is_none());
            if !has_left || with_results.contains(&pupil.id) || rows.single_pupil().is_some() {
                pupils.push((pupil, has_left));
            }
        }
        Ok(pupils)
    }

    /// Sets or, with `None`, removes these pupils' marks for a term or a year: all or none.
    pub async fn set_term_marks(
        &self,
        viewer: &Viewer,
        class: ClassId,
        key: PeriodKey,
        marks: &[(PersonId, Option<Mark>)],
    ) -> Result<()> {
        let register = self.class_register(viewer, class, Some(key), None).await?;
        let listed: HashSet<_> = register.rows.iter().map(|row| row.pupil.id).collect();
        let (year, term) = (i64::from(key.year), i64::from(key.term.unwrap_or(0)));
        let mut tx = self.db.begin(Lock::People).await?;
        let delete = format!(
            "DELETE FROM term_marks
             WHERE class_id = $1 AND school_year = $2 AND term = $3 AND person_id IN ({})",
            id_list(marks.iter().map(|(pupil, _)| pupil)),
        );
        sql!(delete, class, year, term).run(&mut tx).await?;
        for &(pupil, mark) in marks {
            if !listed.contains(&pupil) {
                return Err(PersonId::missing());
            }
            let Some(number) = mark.map(Mark::number) else { continue };
            if number.is_some_and(|number| !MARKS.contains(&number)) {
                return Err(Error::invalid(Message::new("school-bad-mark")));
            }
            let insert = "INSERT INTO term_marks VALUES ($1, $2, $3, $4, $5, {now})
                          ON CONFLICT DO NOTHING";
            sql!(insert, class, year, term, pupil, number.map(i64::from)).run(&mut tx).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Term marks keep the numbers of their terms, so a term that has any cannot be dropped.
    pub async fn set_term_starts(
        &self,
        viewer: &Viewer,
        class: ClassId,
        starts: &TermStarts,
    ) -> Result<()> {
        self.class(viewer, class).await?;
        let update = "UPDATE classes SET term_starts = $2 WHERE id = $1
            AND NOT EXISTS (SELECT 1 FROM term_marks WHERE class_id = $1 AND term > $3)";
        if self.db.write(sql!(update, class, starts.to_string(), starts.count())).await? == 0 {
            return Err(Error::of(ErrorKind::Conflict, "school-term-has-marks"));
        }
        Ok(())
    }
}

type TermMarks = BTreeMap<(PeriodKey, PersonId), Mark>;

/// Each pupil's marks for the terms of one year.
fn term_entries(marks: &TermMarks, year: i16, term_count: usize) -> HashMap<PersonId, Vec<Entry>> {
    let mut entries: HashMap<PersonId, Vec<Entry>> = HashMap::new();
    for (&(key, pupil), &mark) in marks {
        let Some(term) = key.term.filter(|_| key.year == year) else { continue };
        let row = entries.entry(pupil).or_insert_with(|| vec![Entry::default(); term_count]);
        if let Some(entry) = row.get_mut(usize::from(term) - 1) {
            *entry = Entry { takes_part: true, mark: Some(mark), ..Entry::default() };
        }
    }
    entries
}
