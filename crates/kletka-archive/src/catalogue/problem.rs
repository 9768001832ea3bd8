//! One problem, as one viewer sees it.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use kletka_problem::{Asset, Problem, Variant};
use tokio::time::{Instant, timeout_at};

use super::{Help, ProblemEntry};
use crate::{Archive, Drafts, OwnVariant, Result, Standing, Viewer};

const MAX_VARIANT_WAIT: Duration = Duration::from_secs(5);

pub struct ProblemPage {
    pub entry: ProblemEntry,
    /// It holds the editorial and the secret tests too: show only the help that is in `help`. The
    /// placeholders in its texts are filled in from `variant`.
    pub problem: Arc<Problem>,
    /// `problem` is the same for every viewer, since its texts quote no variant's values.
    pub is_shared: bool,
    /// The viewer's own copy of an answer problem. A guest has none.
    pub variant: Option<OwnVariant>,
    /// The page must show the variant's input separately: it is in neither the statement nor a data
    /// file.
    pub shows_variant_apart: bool,
    pub help: Help,
    /// The viewer has solved it at some time. During a class test, `entry` counts only what was
    /// sent in it.
    pub is_ever_solved: bool,
    /// The viewer's drafts of the program.
    pub drafts: Drafts,
    pub answer_drafts: Drafts,
    /// What the viewer last typed as their own input for "Run".
    pub run_input: String,
}

impl ProblemPage {
    pub fn ready_variant(&self) -> Option<&Variant> {
        self.variant.as_ref()?.ready()
    }

    /// The name and the content of the viewer's own data file.
    pub fn data_file(&self) -> Option<(&str, &str)> {
        let data_file = self.problem.data_file.as_ref()?;
        Some((&data_file.name, data_file.content(&self.ready_variant()?.input)))
    }

    /// The pictures, except those used only in a hint or an editorial that the viewer cannot read.
    pub fn pictures(&self) -> impl Iterator<Item = &Asset> {
        self.problem.pictures.iter().filter(move |picture| self.may_show(&picture.name))
    }

    fn may_show(&self, picture: &str) -> bool {
        let encoded = picture.replace(' ', "%20");
        let mentions_picture =
            |text: &String| text.contains(picture) || text.contains(encoded.as_str());
        let editorials = || self.problem.editorial.values();
        let is_in_editorial = editorials().any(|it| mentions_picture(&it.text));
        let is_in_hint = editorials().any(|it| it.hints.iter().any(mentions_picture));
        !(is_in_editorial || is_in_hint)
            || (is_in_editorial && self.help.editorial_open)
            || self.help.hints.values().flatten().any(mentions_picture)
            || self.problem.statement.values().any(mentions_picture)
    }
}

impl Archive {
    /// `name` is a slug or a number.
    pub async fn problem(&self, viewer: &Viewer, name: &str) -> Result<ProblemPage> {
        let (item, mut entry) = {
            let (contents, item) = self.find(viewer, name).await?;
            let entry = contents.entry(&item, Standing::Untried);
            (item, entry)
        };
        let problem = self.load(&item).await?;
        entry.opening = self.opening(&item.details);
        let ((standing, overall), variant) = tokio::try_join!(
            self.current_and_overall_standing(viewer, item.id),
            self.own_variant(viewer, item.id, &problem),
        )?;
        entry.standing = standing;
        let is_ever_solved = overall == Standing::Solved;
        let shows_variant_apart = !problem.presents_variant();
        let input = variant.as_ref().and_then(OwnVariant::ready).map(|it| it.input.as_str());
        let (problem, is_shared) = match problem.with_values(input) {
            Cow::Owned(filled) => (Arc::new(filled), false),
            Cow::Borrowed(_) => (problem.clone(), true),
        };
        let unsent = async {
            let Some(person) = viewer.id() else { return Ok(Default::default()) };
            tokio::try_join!(self.drafts(person, &item), self.run_input(person, item.id))
        };
        let help = self.help(viewer, item.id, &problem, entry.standing);
        let (help, ((drafts, answer_drafts), run_input)) = tokio::try_join!(help, unsent)?;
        Ok(ProblemPage {
            entry,
            problem,
            is_shared,
            variant,
            shows_variant_apart,
            help,
            is_ever_solved,
            drafts,
            answer_drafts,
            run_input,
        })
    }

    /// Like [`Self::problem`], but waits a few seconds for a variant that is still being made.
    pub async fn problem_with_variant(&self, viewer: &Viewer, name: &str) -> Result<ProblemPage> {
        let deadline = Instant::now() + MAX_VARIANT_WAIT;
        let mut changes = self.changes_until_result();
        loop {
            let page = self.problem(viewer, name).await?;
            if !matches!(page.variant, Some(OwnVariant::Pending))
                || timeout_at(deadline, changes.next()).await != Ok(true)
            {
                return Ok(page);
            }
        }
    }
}
