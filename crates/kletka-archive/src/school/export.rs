//! Exports marks as spreadsheets, with pupils in the order of their class's list.

use std::collections::HashMap;

use kletka_problem::Locale;
use kletka_render::phrase;

use super::spreadsheet::Field;
use super::{ClassId, Earned, Sheet, Spreadsheet};
use crate::accounts::people::{PERSON_COLUMNS, read_person};
use crate::db::sql;
use crate::{Archive, Result, Viewer};

impl Sheet {
    /// A problem that was not attempted in time has an empty cell, and a failed one has 0.
    pub fn spreadsheet(&self, locale: Locale) -> Spreadsheet {
        let translated = |id: &str| Field::Text(phrase(locale, id));
        let mut header =
            Vec::from(["school-number", "school-pupil", "school-class"].map(translated));
        header.extend(self.assignment.problems.iter().map(|it| Field::text(it.title.text(locale))));
        header.extend(
            ["points", "percent", "late-points", "earned", "mark", "reason"]
                .map(|column| translated(&format!("school-{column}"))),
        );
        let mut rows = vec![header];
        let mut title = self.assignment.terms.title.clone();
        for class in self.lines.chunk_by(|a, b| a.handout.class == b.handout.class) {
            if class.len() == self.lines.len() {
                title = format!("{title} {}", class[0].handout.class_name);
            }
            for (number, line) in (1..).zip(class) {
                let number = Field::number(Some(number).filter(|_| !line.has_left));
                let mut row = vec![
                    number,
                    Field::text(&line.pupil.name),
                    Field::text(&line.handout.class_name),
                ];
                row.extend(line.cells.iter().map(|cell| Field::number(cell.points)));
                row.extend([line.points(), line.percent(), line.late_points()].map(Field::number));
                row.push(match line.earned {
                    Earned::NotAttempted if line.is_absent => translated("school-absent-sign"),
                    Earned::NotAttempted => translated("school-not-attempted"),
                    Earned::Undecided => translated("school-undecided"),
                    Earned::Mark(mark) => Field::number(Some(mark)),
                });
                row.push(Field::number(line.given.as_ref().map(|given| given.mark)));
                row.push(
                    line.given.as_ref().map_or(Field::Empty, |given| Field::text(&given.reason)),
                );
                rows.push(row);
            }
        }
        Spreadsheet { title, rows }
    }
}

impl Archive {
    /// The marks that were given in this class, with a column for each assignment, the oldest
    /// first. Pupils who have left the class with a mark come last, and have no number.
    pub async fn class_marks(
        &self,
        viewer: &Viewer,
        id: ClassId,
        locale: Locale,
    ) -> Result<Spreadsheet> {
        let class = self.class(viewer, id).await?;
        let mut assignments = self.summaries(&format!("class_id = {id}")).await?;
        assignments.sort_by_key(|summary| (summary.handouts[0].window.opens_at, summary.id));
        let query = "SELECT assignment_id, person_id, mark FROM marks WHERE class_id = $1";
        let mut marks: HashMap<(i64, i64), u8> = HashMap::new();
        for row in self.db.all(sql!(query, id)).await? {
            marks.insert(
                (row.get("assignment_id")?, row.get("person_id")?),
                row.count("mark")? as u8,
            );
        }
        let headings = ["school-number", "school-pupil"].map(|id| Field::Text(phrase(locale, id)));
        let titles = assignments.iter().map(|summary| Field::text(&summary.terms.title));
        let mut rows = vec![headings.into_iter().chain(titles).collect()];
        let query = format!(
            "SELECT {PERSON_COLUMNS} FROM people
             WHERE id IN (SELECT person_id FROM marks WHERE class_id = $1) AND id NOT IN (
                 SELECT person_id FROM enrolments WHERE class_id = $1 AND left_at IS NULL)
             ORDER BY name_folded, id"
        );
        let mut pupils: Vec<_> = (1..).map(Some).zip(self.pupils(viewer, id).await?).collect();
        for row in self.db.all(sql!(query, id)).await? {
            pupils.push((None, read_person(&row)?));
        }
        for (number, pupil) in pupils {
            let mut row = vec![Field::number(number), Field::text(&pupil.name)];
            let given = assignments.iter().map(|it| marks.get(&(it.id.0, pupil.id.0)).copied());
            row.extend(given.map(Field::number));
            rows.push(row);
        }
        Ok(Spreadsheet { title: class.name, rows })
    }
}
