//! The site's problems, for commands that also work where there is no site.

use std::sync::OnceLock;

use kletka_archive::{Archive, Difficulty, ProblemEntry, Standing, StoredProblem};
use kletka_course::BuiltIn;
use kletka_problem::Localized;
use tokio::runtime::Runtime;

use crate::failure::Failure;
use crate::settings::Settings;
use crate::site::{self, refusal};

/// Stays open until the process ends, because a package's files are loaded lazily.
static SITE: OnceLock<(Runtime, Archive)> = OnceLock::new();

/// Opens the site. Returns `None` if there is no database, and never creates one.
fn site(settings: &Settings) -> Result<Option<&'static (Runtime, Archive)>, Failure> {
    if SITE.get().is_none() && site::config(settings).is_ok_and(|config| config.may_have_site()) {
        let runtime = site::runtime("warn")?;
        let archive = runtime.block_on(site::open(settings))?;
        SITE.get_or_init(|| (runtime, archive));
    }
    Ok(SITE.get())
}

/// The problem with this slug or number, as the site's catalogue has it.
pub fn stored(name: &str, settings: &Settings) -> Result<Option<StoredProblem>, Failure> {
    let Some((runtime, archive)) = site(settings)? else { return Ok(None) };
    runtime.block_on(archive.stored_problem(name)).map_err(refusal)
}

/// Every problem, the hidden ones too. Without a site, the built-in problems.
pub fn entries(settings: &Settings) -> Result<Vec<ProblemEntry>, Failure> {
    if let Some((runtime, archive)) = site(settings)? {
        let entries = runtime.block_on(archive.whole_catalogue()).map_err(refusal)?;
        if !entries.is_empty() {
            return Ok(entries);
        }
    }
    let problems: Vec<BuiltIn> = kletka_course::all().collect();
    Ok(problems.iter().map(|problem| untried_entry(problem, &problems)).collect())
}

fn untried_entry(problem: &BuiltIn, all: &[BuiltIn]) -> ProblemEntry {
    let mut ratings: Vec<u32> =
        all.iter().filter(|it| it.kind == problem.kind).filter_map(|it| it.rating).collect();
    ratings.sort_unstable();
    ProblemEntry {
        slug: problem.slug.to_owned(),
        number: problem.number,
        kind: problem.kind,
        title: problem.title(),
        opening: Localized::default(),
        tags: problem.tags.iter().map(|&tag| tag.to_owned()).collect(),
        unit: None,
        rating: problem.rating,
        provisional: true,
        difficulty: problem.rating.map(|rating| Difficulty::among(rating, &ratings)),
        accepted: 0,
        rejected: 0,
        hidden: false,
        standing: Standing::Untried,
    }
}
