//! Offers the accounts that a teacher's pupils already have, when a pasted list names them again.
//!
//! Only the teacher's own classes are searched, since whoever teaches a pupil can replace their
//! password.

use std::collections::{HashMap, HashSet};

use super::pupils::{MAX_CLASS_SIZE, class_is_full, enrol};
use super::tie::Tie;
use super::{ClassId, own_classes};
use crate::db::{Lock, id_list, sql};
use crate::text::fold;
use crate::{Archive, Person, PersonId, Result, Viewer};

/// A pupil of another class who has the name of somebody in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    pub id: PersonId,
    pub login: String,
    pub class_name: String,
    class: ClassId,
    is_archived: bool,
    /// It is probably the same person, so the account is offered first.
    pub is_likely: bool,
}

/// The key by which names are matched. It ignores the order of words, because a pupil who joined by
/// the class code may have put their first name first.
pub(super) fn name_key(name: &str) -> Vec<String> {
    let mut words: Vec<_> = fold(name).split(' ').map(str::to_owned).collect();
    words.sort();
    words
}

/// Marks the namesakes who are probably the same person. `names` has the namesakes of each new name
/// in a list. One name in common with a class may be chance, but two are not. Nor is it chance if
/// the list's only new name is found in an archived class.
pub(super) fn mark_likely(names: Vec<&mut Vec<Namesake>>) {
    let mut in_common: HashMap<ClassId, usize> = HashMap::new();
    for namesakes in &names {
        for class in namesakes.iter().map(|it| it.class).collect::<HashSet<_>>() {
            *in_common.entry(class).or_default() += 1;
        }
    }
    let (is_lone_name, mut taken) = (names.len() == 1, HashSet::new());
    for namesakes in names {
        namesakes.sort_by_key(|it| std::cmp::Reverse(in_common[&it.class]));
        let likely = namesakes.iter_mut().find(|it| {
            (in_common[&it.class] > 1 || (is_lone_name && it.is_archived))
                && !taken.contains(&it.id)
        });
        if let Some(namesake) = likely {
            namesake.is_likely = true;
            taken.insert(namesake.id);
        }
    }
}

impl Archive {
    /// The viewer's pupils other than `present`, by [`name_key`], each with their newest class.
    pub(super) async fn pupils_by_name(
        &self,
        viewer: &Viewer,
        present: &[Person],
    ) -> Result<HashMap<Vec<String>, Vec<Namesake>>> {
        let query = format!(
            "SELECT person_id, login, people.name, class_id, classes.name AS class, archived
             FROM enrolments JOIN people ON people.id = person_id JOIN classes ON classes.id = class_id
             WHERE left_at IS NULL AND role = 'pupil' AND class_id IN ({})
             ORDER BY archived, class_id DESC, position",
            own_classes(viewer)?
        );
        let mut seen: HashSet<_> = present.iter().map(|pupil| pupil.id).collect();
        let mut found: HashMap<_, Vec<_>> = HashMap::new();
        for row in self.db.all(sql!(query)).await? {
            let id = PersonId(row.get("person_id")?);
            if seen.insert(id) {
                found.entry(name_key(&row.get::<String>("name")?)).or_default().push(Namesake {
                    id,
                    login: row.get("login")?,
                    class_name: row.get("class")?,
                    class: ClassId(row.get("class_id")?),
                    is_archived: row.flag("archived")?,
                    is_likely: false,
                });
            }
        }
        Ok(found)
    }

    /// Adds pupils of the viewer's other classes to this one, all or none. They stay in those.
    pub async fn add_known_pupils(
        &self,
        viewer: &Viewer,
        class: ClassId,
        ids: &[PersonId],
    ) -> Result<()> {
        self.class(viewer, class).await?;
        if ids.len() > MAX_CLASS_SIZE {
            return Err(class_is_full());
        }
        let count_own = format!(
            "SELECT COUNT(DISTINCT person_id) FROM enrolments
             WHERE left_at IS NULL AND person_id IN ({}) AND class_id IN ({})",
            id_list(ids),
            own_classes(viewer)?,
        );
        let mut tx = self.db.begin(Lock::People).await?;
        if sql!(count_own).number(&mut tx).await? as usize != HashSet::<_>::from_iter(ids).len() {
            return Err(PersonId::missing());
        }
        for &id in ids {
            let tie = Tie::given_by(viewer, id, class, &mut tx).await?;
            enrol(class, id, tie, &mut tx).await?;
        }
        Ok(tx.commit().await?)
    }
}
