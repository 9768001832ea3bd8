//! A rejected form is shown again on top of the latest version, which may be newer than the one it
//! was filled in on. This module keeps each typed value attached to the same test or file.

use std::collections::{BTreeSet, HashMap};

use super::test_rows::{GroupRow, TestFields, UnplacedRow};
use super::{Section, ranges};
use crate::authoring::{Fields, OpenedVersion};

/// A range may name tests that the same form uploads, whose number is not known here.
const MAX_ADDED_TESTS: usize = 10_000;

impl OpenedVersion {
    /// Returns the fields that should override this version's own, for a form that showed `seen`
    /// and was submitted with `typed`. Only the fields that the user changed override what others
    /// have saved since. Blocks.
    pub fn carry_over(&self, seen: &Self, section: Section, typed: &Fields) -> Fields {
        let shown = seen.fields(section);
        let mut changed = typed.clone();
        changed.retain(|name, text| {
            shown.get(name) != Some(text) && !self.removes_changed_file(seen, name)
        });
        if section != Section::Tests {
            return changed;
        }
        let mut whole_form = shown;
        whole_form.extend(typed.clone());
        let (old_ids, new_ids) = (seen.test_ids(), self.test_ids());
        set_aside_lost_tests(&mut changed, &whole_form, &new_ids);
        if seen.version.number != self.version.number {
            let renumbering = Renumbering::new(&old_ids, &new_ids);
            if let Some(samples) = changed.get_mut("samples") {
                *samples = renumbering.samples(samples).unwrap_or_else(|| samples.clone());
            }
            self.carry_over_groups(&mut changed, &whole_form, &renumbering);
        }
        changed
    }

    /// Whether the field asks to remove a file that has changed since `seen`.
    fn removes_changed_file(&self, seen: &Self, field: &str) -> bool {
        let Some(path) = field.strip_prefix("remove:") else { return false };
        self.manifest.files.get(path) != seen.manifest.files.get(path)
    }

    /// If any group was changed, carries over the whole table of groups, because the same row may
    /// hold a different group in this version.
    fn carry_over_groups(
        &self,
        changed: &mut Fields,
        whole_form: &Fields,
        renumbering: &Renumbering,
    ) {
        if !changed.keys().any(|name| name.starts_with("group_")) {
            return;
        }
        let own_fields = self.fields(Section::Tests);
        let count = GroupRow::all_in(whole_form).len().max(GroupRow::all_in(&own_fields).len());
        for row in (0..count).map(GroupRow::at) {
            let typed = |name: &String| whole_form.get(name).cloned().unwrap_or_default();
            let tests = typed(&row.tests);
            changed.insert(row.tests, renumbering.ranges(&tests).unwrap_or(tests));
            for name in [row.name, row.points, row.requires, row.rule] {
                let text = typed(&name);
                changed.insert(name, text);
            }
        }
    }
}

/// Moves each edit of a test that no longer exists into an [`UnplacedRow`], so it is not lost.
fn set_aside_lost_tests(changed: &mut Fields, whole_form: &Fields, present_ids: &[String]) {
    let ids = changed.keys().filter_map(|name| TestFields::id_in(name));
    let lost_ids = ids.filter(|id| !present_ids.iter().any(|present| present == id));
    for id in lost_ids.map(str::to_owned).collect::<BTreeSet<_>>() {
        let test = TestFields::of(&id);
        if whole_form.contains_key(&test.removal) {
            continue;
        }
        let row = UnplacedRow::at(UnplacedRow::all_in(changed).len());
        for (from, to) in [(&test.input, row.input), (&test.answer, row.answer)] {
            changed.insert(to, whole_form.get(from).cloned().unwrap_or_default());
        }
    }
}

/// Maps the tests of a later version to their positions in an earlier one, counting from 1.
struct Renumbering {
    /// For each test of the later version; `None` for one that was added.
    old_places: Vec<Option<usize>>,
    old_count: usize,
}

impl Renumbering {
    fn new(old_ids: &[String], new_ids: &[String]) -> Self {
        let place_of: HashMap<&String, usize> = old_ids.iter().zip(1..).collect();
        let new_id_set: BTreeSet<&String> = new_ids.iter().collect();
        let mut last_old_place = 0;
        let old_place = |id: &String| {
            // A new input at the position of a removed one counts as an edit of that test.
            let is_edited =
                old_ids.get(last_old_place).is_some_and(|next| !new_id_set.contains(next));
            let place = place_of.get(id).copied().or(is_edited.then_some(last_old_place + 1));
            last_old_place = place.unwrap_or(last_old_place);
            place
        };
        Self { old_places: new_ids.iter().map(old_place).collect(), old_count: old_ids.len() }
    }

    /// Adjusts a typed count of examples to the later version. `None` if it is not a number.
    fn samples(&self, typed: &str) -> Option<String> {
        let count: usize = typed.trim().parse().ok()?;
        let kept = self.old_places.iter().flatten().filter(|&&place| place <= count).count();
        Some((kept + count.saturating_sub(self.old_count)).to_string())
    }

    /// Renumbers typed ranges of tests for the later version. `None` if they do not parse.
    fn ranges(&self, typed: &str) -> Option<String> {
        let named = ranges::parse(typed, self.old_count + MAX_ADDED_TESTS)?;
        let is_open_ended = ranges::is_open_ended(typed);
        let new_count = self.old_places.len();
        let is_named = |old: &Option<usize>| old.map_or(is_open_ended, |old| named.contains(&old));
        let present = (1..).zip(&self.old_places).filter(|(_, old)| is_named(old));
        let added = named.range(self.old_count + 1..).map(|old| old - self.old_count + new_count);
        let places: Vec<usize> = present.map(|(place, _)| place).chain(added).collect();
        Some(ranges::write(&places, is_open_ended.then_some(new_count + MAX_ADDED_TESTS)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_and_examples_follow_their_tests() {
        let ids = |letters: &str| letters.chars().map(String::from).collect::<Vec<_>>();
        // `b` is removed, `d` is edited into `x`, and `y` is added.
        let renumbering = Renumbering::new(&ids("abcde"), &ids("acxey"));
        for (typed, carried) in [("2-4", "2-3"), ("1, 5", "1, 4"), ("4-", "3-"), ("5-7", "4, 6-7")]
        {
            assert_eq!(renumbering.ranges(typed).unwrap(), carried, "{typed}");
        }
        assert_eq!(renumbering.samples("3").unwrap(), "2");
    }
}
