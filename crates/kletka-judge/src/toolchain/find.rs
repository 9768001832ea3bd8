//! Finds a toolchain's real files behind `PATH`, links and version managers' shims.

use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::language::{Recipe, matches_pattern};

/// The subfolders of an installation that a toolchain needs. The sandbox hides all others.
const TOOLCHAIN_FOLDERS: [&str; 8] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "jre", "*-linux-gnu"];

/// The language's tools, in the order of `PATH`. There are none if its compiler is missing.
pub fn candidates(recipe: &Recipe) -> Vec<PathBuf> {
    if missing_compiler(recipe).is_some() {
        return Vec::new();
    }
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders: Vec<_> = std::env::split_paths(&path).filter(|it| it.is_absolute()).collect();
    // A service starts with a short `PATH`, or none.
    folders.extend(["/usr/local/bin", "/usr/bin"].map(PathBuf::from));
    folders.extend(std::env::home_dir().map(|home| home.join(".cargo/bin")));
    let mut seen = HashSet::new();
    recipe
        .programs
        .iter()
        .flat_map(|program| folders.iter().map(move |folder| folder.join(program)))
        .filter(|path| path.metadata().is_ok_and(|it| it.is_file() && it.mode() & 0o111 != 0))
        .filter(|path| seen.insert(path.canonicalize().ok()))
        .collect()
}

pub fn missing_compiler(recipe: &Recipe) -> Option<&Path> {
    recipe.compiler.as_deref().filter(|compiler| !compiler.is_file())
}

/// The paths by which a candidate may be started, the likelier first.
///
/// A link's own name matters when it leads to a wrapper that serves several tools, as ALT Linux's
/// `g++` leads to `gcc_wrapper`. The sandbox may not show the link, so the real file comes first.
pub fn executable_paths(candidate: &Path, locate: Option<&[String]>) -> Vec<PathBuf> {
    let real = resolve(candidate, locate);
    let folder = candidate.parent().and_then(|folder| folder.canonicalize().ok());
    let link = folder.zip(candidate.file_name()).map(|(folder, name)| folder.join(name));
    let link = link.filter(|link| locate.is_none() && link.file_name() != real.file_name());
    [real].into_iter().chain(link).collect()
}

/// The file that a candidate really runs. With `locate`, the candidate is asked for that file or
/// its installation's folder: outside the sandbox, since a shim needs the user's home.
fn resolve(candidate: &Path, locate: Option<&[String]>) -> PathBuf {
    let ask_for_path = |arguments| {
        let mut command = Command::new(candidate);
        command.args(arguments).current_dir("/").env("RUSTUP_AUTO_INSTALL", "0");
        let output = command.stdin(Stdio::null()).stderr(Stdio::null()).output().ok()?;
        let path = PathBuf::from(String::from_utf8(output.stdout).ok()?.trim());
        let path = if path.is_dir() { path.join("bin").join(candidate.file_name()?) } else { path };
        (output.status.success() && path.is_absolute() && path.is_file()).then_some(path)
    };
    let path = locate.and_then(ask_for_path).unwrap_or_else(|| candidate.to_owned());
    path.canonicalize().unwrap_or(path)
}

/// The folder that holds the tool's `bin`.
pub fn home(tool: &Path) -> &Path {
    let folder = tool.parent().unwrap_or(tool);
    folder.parent().filter(|_| folder.ends_with("bin")).unwrap_or(folder)
}

/// A fingerprint of a file's real path, size and time, which changes when the file is replaced.
pub fn stamp(path: &Path) -> String {
    let size_and_mtime = path.metadata().ok().map(|it| (it.len(), it.mtime(), it.mtime_nsec()));
    format!("{:?} {size_and_mtime:?}", path.canonicalize().ok())
}

/// The paths that must be visible in the sandbox for `tool` to work, and those in `readable`.
pub fn view(tool: &Path, readable: &[String]) -> Vec<PathBuf> {
    let user_home = std::env::home_dir();
    let mut view = installation(tool, user_home.as_deref());
    if let Ok(target) = tool.canonicalize()
        && !view.iter().any(|shown| target.starts_with(shown))
    {
        view.extend(installation(&target, user_home.as_deref()));
    }
    for pattern in readable.iter().map(Path::new) {
        let (Some(folder), Some(name)) = (pattern.parent(), pattern.file_name()) else { continue };
        for path in matching_entries(folder, &[&name.to_string_lossy()]) {
            view.extend(path.canonicalize().ok().filter(|target| *target != path));
            view.push(path);
        }
    }
    view
}

fn installation(tool: &Path, user_home: Option<&Path>) -> Vec<PathBuf> {
    if tool.starts_with("/usr/bin") || tool.starts_with("/usr/lib") {
        return Vec::new();
    }
    let home = home(tool);
    let user_home = user_home.map(|path| path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    // A home folder or `.local` also holds personal files, so expose as little as possible.
    let folders: &[&str] = match user_home {
        Some(user_home) if user_home.starts_with(home) => &[],
        _ if home.ends_with(".local") => &["lib"],
        _ => &TOOLCHAIN_FOLDERS,
    };
    let mut view = matching_entries(home, folders);
    if !view.iter().any(|folder| tool.starts_with(folder)) {
        view.push(tool.to_owned());
    }
    view
}

fn matching_entries(folder: &Path, patterns: &[&str]) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| {
        let name = entry.file_name();
        patterns.iter().any(|pattern| matches_pattern(pattern, &name.to_string_lossy()))
    });
    let mut paths: Vec<_> = wanted.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toolchain_is_shown_without_the_home_around_it() {
        let temp = tempfile::tempdir().unwrap();
        let home = temp.path().canonicalize().unwrap();
        for prefix in ["", ".local", "conda"] {
            for folder in ["bin", "lib", "share", "diary"] {
                std::fs::create_dir_all(home.join(prefix).join(folder)).unwrap();
            }
        }
        let shown = |tool| {
            let view = installation(&home.join(tool), Some(&home));
            let names = view.iter().map(|it| it.strip_prefix(&home).unwrap().display().to_string());
            names.collect::<Vec<_>>()
        };
        assert_eq!(shown("conda/bin/python"), ["conda/bin", "conda/lib"]);
        assert_eq!(shown(".local/bin/python"), [".local/lib", ".local/bin/python"]);
        assert_eq!(shown("bin/python"), ["bin/python"]);
        assert_eq!(shown("python"), ["python"]);
    }
}
