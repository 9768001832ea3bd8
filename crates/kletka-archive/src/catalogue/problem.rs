//! One problem, as one viewer sees it.

use std::sync::Arc;

use kletka_problem::{Asset, Problem, Variant};

use super::{Help, ProblemEntry};
use crate::db::sql;
use crate::secret::{hash_parts, random_token};
use crate::{Archive, Drafts, PersonId, Result, Viewer};

pub struct ProblemPage {
    pub entry: ProblemEntry,
    /// It holds the editorial and the secret tests too: show only the help that is in `help`.
    pub problem: Arc<Problem>,
    /// The viewer's own copy of an answer problem. A guest has none.
    pub variant: Option<Variant>,
    pub help: Help,
    pub drafts: Drafts,
    /// What the viewer last typed as their own input for "Run".
    pub run_input: String,
}

impl ProblemPage {
    /// The pictures, except those used only in a hint or an editorial that the viewer cannot read.
    pub fn pictures(&self) -> impl Iterator<Item = &Asset> {
        self.problem.pictures.iter().filter(move |picture| self.may_show(&picture.name))
    }

    fn may_show(&self, picture: &str) -> bool {
        let encoded = picture.replace(' ', "%20");
        let shows = |text: &String| text.contains(picture) || text.contains(encoded.as_str());
        let editorials = || self.problem.editorial.values();
        let is_in_editorial = editorials().any(|it| shows(&it.text));
        let is_in_hint = editorials().any(|it| it.hints.iter().any(shows));
        !(is_in_editorial || is_in_hint)
            || (is_in_editorial && self.help.editorial_open)
            || self.help.hints.values().flatten().any(shows)
            || self.problem.statement.values().any(shows)
    }
}

impl Archive {
    /// `name` is a slug or a number.
    pub async fn problem(&self, viewer: &Viewer, name: &str) -> Result<ProblemPage> {
        let (item, mut entry) = {
            let (contents, item) = self.find(viewer, name).await?;
            let entry = contents.entry(&item, crate::Standing::Untried);
            (item, entry)
        };
        let problem = self.load(&item).await?;
        entry.opening = self.opening(&item.details);
        entry.standing = self.standing(viewer, item.id).await?;
        let help = self.help(viewer, item.id, &problem, entry.standing).await?;
        let (variant, drafts, run_input) = match viewer.id() {
            Some(person) => (
                self.variant(person, &problem).await?,
                self.drafts(person, item.id).await?,
                self.run_input(person, item.id).await?,
            ),
            None => Default::default(),
        };
        Ok(ProblemPage { entry, problem, variant, help, drafts, run_input })
    }

    /// The person's variant. It is the same on every visit, and cannot be predicted without the
    /// site's secret.
    pub(crate) async fn variant(
        &self,
        person: PersonId,
        problem: &Problem,
    ) -> Result<Option<Variant>> {
        if problem.variant_size.is_none() {
            return Ok(None);
        }
        let secret = self.variant_secret().await?;
        let hash =
            hash_parts(&[secret.as_bytes(), &person.0.to_le_bytes(), problem.slug.as_bytes()]);
        Ok(problem.variant(u64::from_le_bytes(std::array::from_fn(|index| hash[index]))))
    }

    async fn variant_secret(&self) -> Result<String> {
        let read = || sql!("SELECT value FROM secrets WHERE name = 'variants'");
        if let Some(row) = self.db.optional(read()).await? {
            return row.get("value");
        }
        let insert = "INSERT INTO secrets VALUES ('variants', $1) ON CONFLICT (name) DO NOTHING";
        self.db.write(sql!(insert, random_token())).await?;
        self.db.one(read()).await?.get("value")
    }
}
