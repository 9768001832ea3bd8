//! Finding the problems in a folder, and naming them.

use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::Folder;

use super::{Edition, Package, judge_yaml, plain, polygon, ppf};
use crate::folder::Subfolder;
use crate::paths::{directories, file_name, natural_order};

const MAX_SLUG_CHARS: usize = 64;

/// Every problem in a folder that is called `name`, however deep; at least one.
pub fn find_packages(name: &str, folder: Arc<dyn Folder>) -> Result<Vec<Package>, Message> {
    let mut roots = Vec::new();
    collect_roots(&*folder, "", false, &mut roots);
    if roots.is_empty() {
        // Try again, accepting inputs without answers, so that the error can name the
        // missing files.
        collect_roots(&*folder, "", true, &mut roots);
    }
    if roots.is_empty() {
        return Err(Message::new("package-not-found"));
    }
    let name_of = |root: &str| slug_from(if root.is_empty() { name } else { file_name(root) });
    let slugs: Vec<String> = roots.iter().map(|root| name_of(root)).collect();
    let packages = roots.iter().zip(&slugs).map(|(root, slug)| {
        // `day1/a` and `day2/a` are told apart by their whole paths.
        let is_shared = slugs.iter().filter(|&other| other == slug).count() > 1;
        let slug = if is_shared { slug_from(root) } else { slug.clone() };
        Package::read(&slug, Arc::new(Subfolder::new(folder.clone(), root)))
    });
    Ok(packages.collect())
}

fn collect_roots(
    folder: &dyn Folder,
    directory: &str,
    allows_missing_answers: bool,
    roots: &mut Vec<String>,
) {
    let is_declared_package = |directory: &str| {
        folder.has(&format!("{directory}{}", judge_yaml::FILE))
            || ppf::is_package(folder, directory)
            || polygon::is_package(folder, directory)
            || plain::pcms::is_package(folder, directory)
    };
    let mut inner = directories(folder.paths(), directory);
    // A contest's archive may keep its problems in `tests/`, where they look like subtasks.
    let holds_problems = || {
        let in_tests = directories(
            folder.paths(),
            plain::test_root(folder.paths(), directory, Edition::NEWEST),
        );
        inner.iter().chain(&in_tests).any(|directory| is_declared_package(directory))
    };
    if is_declared_package(directory)
        || (!plain::robot::field_files(folder.paths(), directory).is_empty() && !holds_problems())
        || (plain::has_tests(folder.paths(), directory, allows_missing_answers)
            && !holds_problems())
    {
        return roots.push(directory.to_owned());
    }
    inner.sort_by(|a, b| natural_order(a, b));
    for directory in inner {
        collect_roots(folder, directory, allows_missing_answers, roots);
    }
}

/// A name for URLs and commands: lower-case Latin letters, digits and hyphens. It is never all
/// digits, because that would be taken for a catalogue number.
pub fn slug_from(name: &str) -> String {
    const CYRILLIC: [&str; 32] = [
        "a", "b", "v", "g", "d", "e", "zh", "z", "i", "y", "k", "l", "m", "n", "o", "p", "r", "s",
        "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "", "y", "", "e", "yu", "ya",
    ];
    // Polygon names a download `NAME-REVISION$linux`.
    let name = name.split('$').next().unwrap_or_default();
    let mut slug = String::new();
    for letter in name.to_lowercase().chars() {
        match letter {
            'a'..='z' | '0'..='9' => slug.push(letter),
            'а'..='я' => slug.push_str(CYRILLIC[letter as usize - 'а' as usize]),
            'ё' => slug.push('e'),
            // macOS stores `й` and `ё` as a letter and an accent.
            '\u{300}'..='\u{36f}' => {}
            _ if slug.is_empty() || slug.ends_with('-') => {}
            _ => slug.push('-'),
        }
    }
    if slug.trim_end_matches('-').bytes().all(|byte| byte.is_ascii_digit()) {
        slug.insert_str(0, "problem-");
    }
    slug.truncate(MAX_SLUG_CHARS);
    slug.trim_end_matches('-').to_owned()
}
