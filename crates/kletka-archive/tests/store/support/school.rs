//! A small school to start a test from.

use std::ops::Deref;

use jiff::{SignedDuration, Timestamp};
use kletka_archive::school::{AssignmentId, ClassId, Line, OwnWindow, Plan, Terms, Window};
use kletka_archive::{PersonId, SubmissionId, Viewer};

use super::{Database, Puppet, Store};

/// Olga teaches Anna and Boris in 7A. A judge gives each program the verdict that it names.
pub struct School<'a> {
    pub store: Store<'a>,
    pub database: &'a Database,
    pub olga: Viewer,
    /// Another teacher.
    pub pavel: Viewer,
    pub anna: Viewer,
    pub boris: Viewer,
    pub class: ClassId,
}

impl<'a> Deref for School<'a> {
    type Target = Store<'a>;

    fn deref(&self) -> &Store<'a> {
        &self.store
    }
}

pub fn id(viewer: &Viewer) -> PersonId {
    viewer.person().unwrap().id
}

pub fn in_minutes(minutes: i64) -> Timestamp {
    Timestamp::now() + SignedDuration::from_mins(minutes)
}

/// From and to so many minutes from now.
pub fn window(opens: i64, due: i64) -> Window {
    Window { opens_at: in_minutes(opens), due_at: Some(in_minutes(due)) }
}

pub fn extended_to(minutes: i64) -> OwnWindow {
    OwnWindow { opens_at: None, due_at: Some(in_minutes(minutes)) }
}

pub fn terms() -> Terms {
    Terms { title: "Grids".into(), ..Terms::default() }
}

pub fn plan(terms: Terms, classes: &[(ClassId, Window)]) -> Plan {
    let problems = vec!["life".into(), "mirror".into()];
    Plan { terms, problems, classes: classes.to_vec(), ..Plan::default() }
}

impl<'a> School<'a> {
    pub fn open(database: &'a Database) -> Self {
        let store = Store::open(database);
        store.hire(Puppet::default());
        let [olga, pavel] = store.people(&["olga", "pavel"], "teacher").try_into().unwrap();
        let [anna, boris] = store.pupils(["anna", "boris"]);
        let class = store.ok(store.create_class(&olga, "7A"));
        let school = Self { store, database, olga, pavel, anna, boris, class };
        school.enrol(&school.olga, class, &[&school.anna, &school.boris]);
        school
    }

    pub fn enrol(&self, teacher: &Viewer, class: ClassId, pupils: &[&Viewer]) {
        self.ok(self.allow_joining(teacher, class, true));
        let code = self.ok(self.class_code(teacher, class)).unwrap();
        pupils.iter().for_each(|pupil| self.ok(self.join_class(pupil, &code)));
    }

    /// `life` and `mirror`, to 7A.
    pub fn give(&self, terms: Terms, window: Window) -> AssignmentId {
        self.ok(self.give_assignment(&self.olga, &plan(terms, &[(self.class, window)])))
    }

    /// A judged submission that was sent so many minutes from now.
    pub fn sent(&self, pupil: &Viewer, problem: &str, verdict: &str, minutes: i64) -> SubmissionId {
        let id = self.send(pupil, problem, verdict);
        self.settled(id);
        let at = in_minutes(minutes).as_millisecond();
        self.database.run(&format!("UPDATE submissions SET created_at = {at} WHERE id = {id}"));
        id
    }

    /// Each row is the place, or a dash, then the login, the class and the score.
    pub fn standings_for(&self, viewer: &Viewer, test: AssignmentId) -> Vec<String> {
        let ranking = self.ok(self.ranking(viewer, test));
        let mut rows = Vec::new();
        for place in &ranking.places {
            let line = &ranking.sheet.lines[place.line];
            let rank = place.rank.map_or("-".to_owned(), |rank| rank.to_string());
            rows.push(format!("{rank} {} {} {}", line.pupil.login, line.origin(), place.score));
        }
        rows
    }

    pub fn line(&self, assignment: AssignmentId, pupil: &Viewer) -> Line {
        self.ok(self.sheet_of_pupil(&self.olga, assignment, id(pupil))).lines.remove(0)
    }
}
