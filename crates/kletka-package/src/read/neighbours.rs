//! Finds the headers and Pascal units that a single-file program needs.
//!
//! The program is built in a folder of its own, and was often written on Windows with another
//! directory layout. So files are matched by name in any letter case, and the paths in the source's
//! references to them are removed.

use kletka_problem::{File, language_of, text};

use super::{Reading, pascal_dialect};
use crate::paths::{directory_of, extension, file_name, stem};

/// Adds to `files` all that `files[0]`, which is at `path`, includes or uses, recursively.
pub fn add(reading: &mut Reading, path: &str, files: &mut Vec<File>) {
    let is_pascal = language_of(path) == Some("pascal");
    let mut candidates: Vec<&str> = reading.paths.iter().map(String::as_str).collect();
    candidates.retain(|&other| match extension(other).as_str() {
        "h" | "hpp" => !is_pascal,
        // The `testlib` units in packages are for Windows, and the judge has its own.
        "pas" | "pp" | "inc" => {
            is_pascal && other != path && !stem(other).eq_ignore_ascii_case("testlib")
        }
        _ => false,
    });
    candidates.sort_by_key(|other| (directory_of(other) != directory_of(path), other.len()));
    let mut next = 0;
    while let Some(file) = files.get_mut(next) {
        if is_pascal {
            pascal_dialect::rename_units(file);
        }
        // Latin-1 keeps the bytes of any code page as they are.
        let source: String = file.bytes.iter().map(|&byte| char::from(byte)).collect();
        let (source, wanted) = if is_pascal {
            pascal_dependencies(&source)
        } else {
            c_dependencies(&source, &candidates)
        };
        file.bytes = source.chars().map(|letter| letter as u8).collect();
        for name in wanted {
            let has_name = |other: &&&str| {
                file_name(other).eq_ignore_ascii_case(&name)
                    || (extension(other) != "inc" && stem(other).eq_ignore_ascii_case(&name))
            };
            let Some(other) = candidates.iter().find(has_name) else { continue };
            // fpc also looks for a unit's name in lower case.
            let name = if is_pascal { file_name(other).to_lowercase() } else { name };
            if files.iter().all(|known| known.name != name) {
                let bytes = reading.bytes(other).filter(|bytes| !is_unusable_unit(other, bytes));
                files.extend(bytes.map(|bytes| File::new(&name, bytes)));
            }
        }
        next += 1;
    }
    if is_pascal {
        pascal_dialect::rename_str_function(files);
    }
}

/// Whether a Pascal file must not be used as the unit of its name: a solution called `math.pas` is
/// no unit, and the MS-DOS `symbols`, written in assembler, must not replace the judge's own.
fn is_unusable_unit(path: &str, source: &[u8]) -> bool {
    let has = |word| text::decode(source).to_ascii_lowercase().contains(word);
    language_of(path) == Some("pascal")
        && (!has("implementation") || stem(path).eq_ignore_ascii_case("symbols") && has("asm"))
}

/// The names in `#include` lines, as they are written.
pub fn includes(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.split(['"', '<', '>']).nth(1)
    })
}

fn last_part(written: &str) -> &str {
    written.rsplit(['/', '\\']).next().unwrap_or(written)
}

/// The source with the paths removed from its own `#include`s, and those headers' names.
fn c_dependencies(source: &str, candidates: &[&str]) -> (String, Vec<String>) {
    let (mut without_paths, mut wanted) = (source.to_owned(), Vec::new());
    for written in includes(source) {
        let name = last_part(written);
        let is_there = candidates.iter().any(|other| file_name(other).eq_ignore_ascii_case(name));
        // `<sys/time.h>` is a system header, even if the package has a `time.h`.
        let is_own = written == name || source.contains(&format!("\"{written}\""));
        if is_own && (is_there || name == "testlib.h") {
            without_paths =
                without_paths.replace(&format!("\"{written}\""), &format!("\"{name}\""));
            wanted.push(name.to_owned());
        }
    }
    (without_paths, wanted)
}

/// The source with the units' paths removed, and the names of its units and included files.
fn pascal_dependencies(source: &str) -> (String, Vec<String>) {
    let mut without_paths = String::new();
    // Remove the path from `uses unit in '..\lib\unit.pas'`.
    for line in source.split_inclusive('\n') {
        let lower = line.to_ascii_lowercase();
        let clause =
            lower.find(" in '").zip(lower.find(".pas'")).filter(|(start, end)| start < end);
        match clause {
            Some((start, end)) => {
                without_paths.extend([&line[..start], &line[end + ".pas'".len()..]])
            }
            None => without_paths += line,
        }
    }
    let lower = without_paths.to_ascii_lowercase();
    // Conditional directives can put several lists after one `uses`.
    let lists = lower.split("uses").skip(1).map(|rest| {
        let end = rest.find(';').unwrap_or(rest.len());
        let has_conditional = rest[..end].contains("{$if");
        &rest[..rest.find("{$endif").filter(|_| has_conditional).map_or(end, |at| at.max(end))]
    });
    let units = lists.flat_map(|list| list.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    let included = ["{$i ", "{$include "].into_iter().flat_map(|start| {
        lower.split(start).skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()))
    });
    let wanted = units.chain(included).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    (without_paths, wanted)
}
