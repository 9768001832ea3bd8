//! One person's drafts of one problem, and the rules for which text may replace which.

use jiff::Timestamp;

use super::base::{DraftBase, text_hash};

/// Above this number, the least recently saved draft is deleted. The main draft is always kept.
const MAX_DRAFTS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Empty for a typed answer.
    pub language: String,
    pub source: String,
    pub saved_at: Timestamp,
    /// The browser tab that wrote this text; empty if it is not known.
    pub(super) tab: String,
    /// A submission has the same text.
    pub(super) is_submitted: bool,
}

impl Draft {
    /// Identifies the draft in a form. It is a hash of the text, so a stale page cannot refer to a
    /// newer draft.
    pub fn key(&self) -> String {
        text_hash(&self.source)
    }

    fn is_unsubmitted_work(&self) -> bool {
        !self.is_submitted && !self.source.trim().is_empty()
    }
}

/// The first is the main draft, which the problem's page opens with.
#[derive(Clone, Debug, Default)]
pub struct Drafts(pub(super) Vec<Draft>);

impl Drafts {
    pub fn main(&self) -> Option<&Draft> {
        self.0.first()
    }

    /// The other unsubmitted drafts, to offer on a page whose editor holds `text`.
    pub fn besides(&self, text: &str) -> Vec<&Draft> {
        self.0.iter().filter(|draft| draft.is_unsubmitted_work() && draft.source != text).collect()
    }

    /// For a page that opens with `text` in its editor: a draft's, or an earlier attempt's.
    pub fn base_for(&self, text: &str, input: &str) -> DraftBase {
        let replaces = match self.main() {
            Some(main) if main.is_submitted && self.place_of(text).is_none() => main.key(),
            _ => text_hash(text),
        };
        DraftBase { shown_text: text_hash(text), replaces, shown_input: text_hash(input) }
    }

    pub(super) fn place_of(&self, text: &str) -> Option<usize> {
        self.0.iter().position(|draft| draft.source == text)
    }

    fn place_of_key(&self, key: &str) -> Option<usize> {
        self.0.iter().position(|draft| draft.key() == key)
    }

    /// Saves an editor's text. It overwrites only a draft that this editor has shown; otherwise it
    /// is added as a separate draft.
    pub(super) fn save(&mut self, typed: Draft, base: &DraftBase) {
        // A tab may miss the reply to a save, and then its base is older than its own draft.
        let tabs_draft =
            self.0.iter().position(|draft| !typed.tab.is_empty() && draft.tab == typed.tab);
        let is_edited = tabs_draft.is_some() || typed.key() != base.shown_text;
        let replaced = tabs_draft.or_else(|| self.place_of_key(&base.replaces));
        match replaced {
            Some(place) if is_edited && self.0[place].source != typed.source => {
                self.0[place] = typed;
            }
            _ => match self.place_of(&typed.source) {
                Some(place) => self.0[place].language = typed.language,
                None if self.main().is_none_or(|main| main.source.trim().is_empty()) => {
                    self.0.insert(0, typed);
                }
                None if is_edited => self.0.push(typed),
                None => {}
            },
        }
        self.tidy();
    }

    /// Saves a text that came without a [`DraftBase`]. It becomes the main draft, and the previous
    /// main draft moves to second place.
    pub(super) fn save_in_front(&mut self, typed: Draft) {
        self.0.insert(0, typed);
        self.tidy();
    }

    /// A submitted text becomes the main draft, unless the main draft is different, unsubmitted
    /// work.
    pub(super) fn record_submitted(&mut self, submitted: Draft) {
        if self
            .main()
            .is_some_and(|main| main.is_unsubmitted_work() && main.source != submitted.source)
        {
            self.0.retain(|draft| draft.source != submitted.source);
        } else {
            self.save_in_front(submitted);
        }
    }

    /// False if there is no such draft.
    pub(super) fn make_main(&mut self, key: &str) -> bool {
        let Some(place) = self.place_of_key(key) else { return false };
        self.0[..=place].rotate_right(1);
        self.tidy();
        true
    }

    /// False if there is no such draft.
    pub(super) fn delete(&mut self, key: &str) -> bool {
        self.place_of_key(key).map(|place| self.0.remove(place)).is_some()
    }

    /// Drops blank, submitted and duplicate drafts other than the main one, and applies the limit.
    fn tidy(&mut self) {
        for draft in std::mem::take(&mut self.0) {
            if self.0.is_empty()
                || (draft.is_unsubmitted_work() && self.place_of(&draft.source).is_none())
            {
                self.0.push(draft);
            }
        }
        if self.0.len() > MAX_DRAFTS
            && let Some(oldest) = (1..self.0.len()).min_by_key(|&place| self.0[place].saved_at)
        {
            self.0.remove(oldest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(source: &str, tab: &str) -> Draft {
        Draft {
            language: "python".to_owned(),
            source: source.to_owned(),
            saved_at: Timestamp::UNIX_EPOCH,
            tab: tab.to_owned(),
            is_submitted: false,
        }
    }

    fn submitted(source: &str) -> Draft {
        Draft { is_submitted: true, ..typed(source, "") }
    }

    fn texts(drafts: &Drafts) -> Vec<&str> {
        drafts.0.iter().map(|draft| draft.source.as_str()).collect()
    }

    #[test]
    fn each_tab_goes_on_with_its_own_draft_even_if_it_missed_every_reply() {
        let mut drafts = Drafts(vec![typed("start", "")]);
        let base = drafts.base_for("start", "");
        for (text, tab) in [("a1", "a"), ("b1", "b"), ("a2", "a"), ("b2", "b"), ("start", "a")] {
            drafts.save(typed(text, tab), &base);
        }
        assert_eq!(texts(&drafts), ["start", "b2"]);
    }

    #[test]
    fn an_earlier_attempt_replaces_a_submitted_draft_only_once_it_is_edited() {
        let mut drafts = Drafts(vec![submitted("second")]);
        let base = drafts.base_for("first", "");
        drafts.save(typed("first", "a"), &base);
        assert_eq!(texts(&drafts), ["second"]);
        drafts.save(typed("first, mended", "a"), &base);
        assert_eq!(texts(&drafts), ["first, mended"]);
    }

    #[test]
    fn a_submission_never_displaces_unsent_work() {
        let mut drafts = Drafts(vec![typed("unsent", ""), typed("other", "")]);
        drafts.record_submitted(submitted("other"));
        assert_eq!(texts(&drafts), ["unsent"]);
        drafts.record_submitted(submitted("unsent"));
        drafts.record_submitted(submitted("next"));
        assert_eq!(texts(&drafts), ["next"]);
    }

    #[test]
    fn the_number_of_drafts_is_bounded_and_the_main_one_stays() {
        let mut drafts = Drafts::default();
        for number in 0..=MAX_DRAFTS {
            drafts.save(typed(&number.to_string(), ""), &DraftBase::default());
        }
        assert_eq!(texts(&drafts), ["0", "2", "3", "4", "5", "6", "7", "8", "9", "10"]);
    }
}
