//! Every problem and lesson is whole, in both languages.

use std::collections::HashSet;
use std::sync::LazyLock;

use kletka_course::BuiltIn;
use kletka_kit::Picture;
use kletka_problem::{Kind, Locale, Localized, Problem, Unit};

use crate::common::logic;

const TAGS: &str = "arithmetic conditions loops digits real-numbers sequences functions recursion \
    strings arrays 2d-arrays sets stacks-and-queues files number-theory combinatorics \
    number-systems geometry grid-geometry games simulation implementation processing-algorithms \
    brute-force sorting greedy prefix-sums two-pointers binary-search dynamic-programming graphs \
    reading-programs executors robot";

static ALL: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let read = |it: BuiltIn| it.read().unwrap_or_else(|fault| panic!("{}: {fault:?}", it.slug));
    kletka_course::all().map(read).collect()
});

/// The problems that are written in Rust.
pub static PROBLEMS: LazyLock<Vec<Problem>> =
    LazyLock::new(|| kletka_course::natives().map(BuiltIn::load).collect());

pub fn of_kind(kind: Kind) -> impl Iterator<Item = &'static Problem> {
    PROBLEMS.iter().filter(move |problem| problem.kind == kind)
}

/// Both texts; `Localized::get` would hide a missing one behind the other.
fn both<'a, T>(place: &str, texts: &'a Localized<T>) -> [&'a T; 2] {
    [&texts.ru, &texts.en].map(|text| text.as_ref().unwrap_or_else(|| panic!("{place} is missing")))
}

fn assert_translated(place: &str, [ru, en]: [&String; 2]) {
    // An English text may quote Russian words or a program in Kumir.
    let russian_letters = |text: &str| text.chars().filter(|c| ('А'..='я').contains(c)).count();
    assert!(russian_letters(ru) > russian_letters(en) && !en.is_empty(), "{place}: {ru} / {en}");
    assert_eq!(figure_names(ru), figure_names(en), "{place}");
}

fn figure_names(markdown: &str) -> Vec<&str> {
    markdown.split("](figure:").skip(1).map(|rest| rest.split(')').next().unwrap()).collect()
}

fn assert_figures_exist(slug: Option<&str>, markdown: &str) {
    for name in figure_names(markdown) {
        let (slug, name) = name.split_once('/').or(slug.map(|slug| (slug, name))).expect(name);
        let picture = logic(slug).figure(name).unwrap_or_else(|| panic!("no figure {slug}/{name}"));
        assert_captions_exist(&picture);
    }
}

pub fn assert_captions_exist(picture: &Picture) {
    static IDS: LazyLock<HashSet<String>> = LazyLock::new(|| phrase_ids(Locale::En));
    assert!(!picture.boards.is_empty());
    for caption in picture.boards.iter().filter_map(|board| board.caption.as_ref()) {
        assert!(IDS.contains(&caption.code), "no phrase {}", caption.code);
    }
}

fn phrase_ids(locale: Locale) -> HashSet<String> {
    let files = kletka_course::phrases(locale);
    let entries = files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with(' '));
    entries.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect()
}

#[test]
fn slugs_and_numbers_are_unique_and_tags_are_known() {
    let (mut slugs, mut numbers) = (HashSet::new(), HashSet::new());
    for problem in ALL.iter() {
        let slug = &problem.slug;
        assert!(slugs.insert(slug) && problem.number.is_none_or(|n| numbers.insert(n)), "{slug}");
        assert!((1..=3).contains(&problem.tags.len()) && problem.rating.is_some(), "{slug}");
        assert!(problem.tags.iter().all(|tag| TAGS.split(' ').any(|it| it == tag)), "{slug}");
    }
}

#[test]
fn a_summary_says_what_its_folder_says() {
    for (summary, problem) in kletka_course::all().zip(ALL.iter()) {
        let slug = summary.slug;
        let found = (summary.kind, summary.number, summary.rating, summary.title());
        let title = problem.title.clone();
        assert_eq!(found, (problem.kind, problem.number, problem.rating, title), "{slug}");
        assert_eq!(problem.tags, summary.tags, "{slug}");
        assert!(problem.aliases.iter().all(|alias| summary.aliases.contains(alias)), "{slug}");
        assert_eq!(kletka_course::library().statement(slug), problem.statement, "{slug}");
    }
}

#[test]
fn every_folder_belongs_to_a_course() {
    let names = |folder| {
        let entries = std::fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    };
    let units = kletka_course::library().courses().iter().flat_map(|course| &course.units);
    let placed = [
        ("units", units.map(|unit| unit.slug.clone()).collect::<HashSet<_>>()),
        ("problems", kletka_course::all().map(|problem| problem.slug.to_owned()).collect()),
    ];
    for (folder, placed) in placed {
        let strays: Vec<_> = HashSet::difference(&names(folder), &placed).cloned().collect();
        assert!(strays.is_empty(), "{folder}: {strays:?}");
    }
}

#[test]
fn every_problem_has_its_texts_and_figures() {
    for problem in ALL.iter() {
        let slug = problem.slug.as_str();
        assert_translated(slug, both(slug, &problem.title));
        let statements = both(slug, &problem.statement);
        let [ru, en] = both(slug, &problem.editorial);
        assert!((2..=3).contains(&ru.hints.len()) && ru.hints.len() == en.hints.len(), "{slug}");
        let hints = ru.hints.iter().zip(&en.hints).map(<[_; 2]>::from);
        for texts in hints.chain([statements, [&ru.text, &en.text]]) {
            assert_translated(slug, texts);
            assert_figures_exist(Some(slug), texts[0]);
        }
        assert_eq!(kletka_course::library().figure(slug, "no such figure"), None, "{slug}");
    }
}

#[test]
fn every_unit_has_a_lesson() {
    for unit in kletka_course::library().courses().iter().flat_map(|course| &course.units) {
        let Unit { slug, title, lesson, .. } = unit;
        assert_translated(slug, both(slug, title));
        assert_translated(slug, both(slug, lesson));
        assert_figures_exist(None, lesson.text(Locale::En));
    }
}

#[test]
fn both_languages_have_the_same_phrases_each_named_after_a_problem() {
    let ids = phrase_ids(Locale::En);
    assert_eq!(ids, phrase_ids(Locale::Ru));
    for id in ids {
        assert!(kletka_course::all().any(|p| id.starts_with(&format!("{}-", p.slug))), "{id}");
    }
}

#[test]
fn a_code_problem_states_its_formats_and_explains_its_examples() {
    let headings = [["## Входные данные", "## Выходные данные"], ["## Input", "## Output"]];
    for problem in ALL.iter().filter(|it| it.kind == Kind::Code && it.languages.is_empty()) {
        let slug = problem.slug.as_str();
        for (statement, headings) in both(slug, &problem.statement).into_iter().zip(headings) {
            assert!(headings.iter().all(|heading| statement.contains(heading)), "{slug}");
            let (_, notes) = statement.split_once("{{remainingsamples}}").expect(slug);
            assert!(!notes.trim().is_empty(), "{slug}");
        }
        assert!(problem.samples().count() > 0, "{slug}");
    }
}

#[test]
fn a_code_problem_has_three_right_solutions_and_three_explained_wrong_ones() {
    for problem in of_kind(Kind::Code) {
        let slug = problem.slug.as_str();
        let shown: Vec<_> = problem.editorial_solutions().map(|s| s.path.as_str()).collect();
        assert_eq!(shown, ["cpp", "pas", "py"].map(|end| format!("solution.{end}")));
        let wrong: Vec<_> =
            problem.solutions.iter().filter(|s| !s.expected.is_accepted()).collect();
        assert!(wrong.len() >= 3, "{slug}");
        for solution in wrong {
            let place = format!("{slug}/{}", solution.path);
            assert_translated(&place, both(&place, &solution.mistake.as_ref().expect(&place).text));
        }
    }
}
