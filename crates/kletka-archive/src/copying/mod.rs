//! Finds similar programs among a teacher's own pupils. The result is evidence for the teacher to
//! judge: nothing here is stored, and nothing changes a score or a mark.

#[cfg(test)]
mod disguise;
mod likeness;
#[cfg(test)]
mod measurement;
mod tokens;
mod work;

use std::collections::{BTreeMap, BTreeSet};

use kletka_judge::Languages;
use kletka_problem::{Localized, Problem, language_of, text};

use self::likeness::{Corpus, Match, Program};
pub use self::work::{ProblemToCompare, Sent};
use crate::{Archive, Result, SubmissionId, Viewer, off_thread};

pub struct CopyingReport {
    pub slug: String,
    pub title: Localized<String>,
    /// How many pupils' programs were compared.
    pub compared: usize,
    /// Three or more identical programs, each group in the order of sending. The largest first.
    pub groups: Vec<Vec<Sent>>,
    /// The most alike first. Two programs of one group are not listed again.
    pub pairs: Vec<Pair>,
}

pub struct Pair {
    pub earlier: Sent,
    pub later: Sent,
    /// The share of the shorter program's uncommon code that also appears in the other.
    pub percent: u8,
    /// Whether the programs are similar enough, and share enough code, to be reported.
    pub is_suspicious: bool,
}

pub struct SideBySide {
    pub slug: String,
    pub title: Localized<String>,
    pub pair: Pair,
    /// The earlier program, and the later.
    pub sides: [Side; 2],
}

pub struct Side {
    pub source: String,
    /// The lines shared with the other program, counted from 1.
    pub shared_lines: BTreeSet<usize>,
}

impl Pair {
    fn new(found: &Match, group: &[(Sent, Vec<u8>)]) -> Self {
        Self {
            earlier: group[found.earlier].0.clone(),
            later: group[found.later].0.clone(),
            percent: (found.likeness * 100.0).round() as u8,
            is_suspicious: found.is_suspicious(),
        }
    }
}

impl Archive {
    /// Compares one program of each of the viewer's pupils.
    pub async fn copying_report(&self, viewer: &Viewer, problem: &str) -> Result<CopyingReport> {
        viewer.require(crate::Role::Teacher)?;
        let item = self.item(viewer, problem).await?;
        let work = self.work_to_compare(viewer, item.id, &[]).await?;
        let problem = self.load(&item).await?;
        let report = move || {
            let (compared, mut pairs) = (work.len(), Vec::new());
            let mut groups: Vec<Vec<Sent>> = Vec::new();
            for (extension, group) in by_language(work) {
                let corpus = corpus(&problem, extension, &group);
                for members in &corpus.groups {
                    groups.push(members.iter().map(|&index| group[index].0.clone()).collect());
                }
                let mut matches = corpus.matches();
                matches.retain(|found| !corpus.are_grouped(found.earlier, found.later));
                pairs.extend(matches.iter().map(|found| Pair::new(found, &group)));
            }
            pairs.sort_by_key(|pair| (std::cmp::Reverse(pair.percent), pair.later.id));
            groups.sort_by_key(|members| (std::cmp::Reverse(members.len()), members[0].id));
            let (slug, title) = (item.details.slug.clone(), problem.title.clone());
            CopyingReport { slug, title, compared, groups, pairs }
        };
        Ok(off_thread(report).await?)
    }

    /// Any two programs in one language that the viewer's pupils sent for one problem.
    pub async fn side_by_side(
        &self,
        viewer: &Viewer,
        ids: [SubmissionId; 2],
    ) -> Result<SideBySide> {
        viewer.require(crate::Role::Teacher)?;
        let slug = self.submission(viewer, ids[0]).await?.entry.problem_slug;
        let item = self.item(viewer, &slug).await?;
        let work = self.work_to_compare(viewer, item.id, &ids).await?;
        let problem = self.load(&item).await?;
        let compare = move || {
            by_language(work).into_iter().find_map(|(extension, group)| {
                let mut places = (0..group.len()).filter(|&at| ids.contains(&group[at].0.id));
                let (earlier, later) = (places.next()?, places.next()?);
                let corpus = corpus(&problem, extension, &group);
                let sides = [(earlier, later), (later, earlier)].map(|(of, with)| Side {
                    source: text::decode(&group[of].1),
                    shared_lines: corpus.shared_lines(of, with),
                });
                let mut pair = Pair::new(&corpus.compare(earlier, later), &group);
                if corpus.are_grouped(earlier, later) {
                    (pair.percent, pair.is_suspicious) = (100, true);
                }
                Some(SideBySide { slug: slug.clone(), title: problem.title.clone(), pair, sides })
            })
        };
        off_thread(compare).await?.ok_or_else(SubmissionId::missing)
    }
}

/// The file extension by which programs are grouped for comparison. Languages that can run each
/// other's programs, such as C and C++, get the same one.
fn extension_of(language: &str) -> &'static str {
    let known = Languages::built_in().get(if language == "c" { "cpp" } else { language });
    match known.and_then(|language| language.extensions.first()) {
        _ if language == "pypy" => "py",
        Some(extension) => extension,
        None if language.contains("pascal") => "pas",
        None => "other",
    }
}

fn by_language(work: Vec<(Sent, Vec<u8>)>) -> BTreeMap<&'static str, Vec<(Sent, Vec<u8>)>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for one in work {
        groups.entry(extension_of(&one.0.language)).or_default().push(one);
    }
    groups
}

fn corpus(problem: &Problem, extension: &str, group: &[(Sent, Vec<u8>)]) -> Corpus {
    let programs = group.iter().map(|(_, source)| Program::new(extension, &text::decode(source)));
    Corpus::new(programs.collect(), &published(problem, extension))
}

/// Code that any pupil may have read: the editorial's programs, and the blocks of code in the
/// statement, hints and editorial.
fn published(problem: &Problem, extension: &str) -> Vec<Program> {
    let solutions = problem.editorial_solutions();
    let solutions =
        solutions.filter(|it| language_of(&it.path).map(extension_of) == Some(extension));
    let mut sources: Vec<String> = solutions.map(|it| text::decode(&it.source)).collect();
    let editorials = problem.editorial.values().flat_map(|it| it.hints.iter().chain([&it.text]));
    for markdown in problem.statement.values().chain(editorials) {
        let blocks = markdown.split("```").skip(1).step_by(2);
        sources.extend(blocks.filter_map(|block| Some(block.split_once('\n')?.1.to_owned())));
    }
    sources.iter().map(|source| Program::new(extension, source)).collect()
}
