//! Lists the content's files for embedding, and copies from each problem the few values that a
//! catalogue shows. So listing the problems opens none of their folders at run time.
//!
//! Those values are taken line by line, because a YAML parser here would be compiled twice. A test
//! checks that they equal what the full reader finds.

use std::fmt::Write;
use std::hash::Hasher;
use std::path::Path;
use std::{env, fs, io};

use siphasher::sip128::{Hasher128, SipHasher};

const CONTENT: [&str; 3] = ["courses", "units", "problems"];
/// The problems that are written in Rust. Their source counts towards the fingerprint.
const NATIVE_SOURCES: &str = "src/native";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut files, mut sources) = (Vec::new(), Vec::new());
    for folder in CONTENT {
        println!("cargo::rerun-if-changed={folder}");
        list_files(folder, &mut files)?;
    }
    println!("cargo::rerun-if-changed={NATIVE_SOURCES}");
    list_files(NATIVE_SOURCES, &mut sources)?;
    files.sort();
    sources.sort();

    let mut hasher = SipHasher::new();
    hasher.write(env::var("CARGO_PKG_VERSION")?.as_bytes());
    for path in files.iter().chain(&sources) {
        let content = fs::read(path)?;
        hasher.write(format!("\n{path} {}\n", content.len()).as_bytes());
        hasher.write(&content);
    }
    let fingerprint = format!("{:032x}", hasher.finish128().as_u128());
    let mut code = format!("pub const FINGERPRINT: &str = {fingerprint:?};\n");

    let root = env::var("CARGO_MANIFEST_DIR")?;
    code += "static FILES: &[(&str, &[u8])] = &[\n";
    for path in &files {
        writeln!(code, "({path:?}, include_bytes!({:?})),", format!("{root}/{path}"))?;
    }
    code += "];\npub static SUMMARIES: &[Summary] = &[\n";
    let slugs = files.iter().filter_map(|path| path.strip_prefix("problems/")?.split_once('/'));
    let mut slugs: Vec<&str> = slugs.map(|(slug, _)| slug).collect();
    slugs.sort_unstable();
    slugs.dedup();
    code.extend(slugs.into_iter().map(summary));
    code += "];\n";
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("content.rs"), code)?)
}

fn list_files(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name == "__pycache__" {
            continue;
        }
        match entry.path().is_dir() {
            true => list_files(&format!("{folder}/{name}"), paths)?,
            false => paths.push(format!("{folder}/{name}")),
        }
    }
    Ok(())
}

/// A `Summary` as Rust. What is missing or damaged is left out: the fault shows when the problem is
/// opened.
fn summary(slug: &str) -> String {
    let text = |name| fs::read_to_string(format!("problems/{slug}/{name}")).unwrap_or_default();
    let settings = text("judge.yaml");
    let value = |key: &str| {
        let found = settings.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':'));
        found.unwrap_or_default().trim()
    };
    let kind = if value("kind") == "answer" { "Answer" } else { "Code" };
    let [number, rating] = ["number", "rating"].map(|key| value(key).parse::<u32>().ok());
    let tags: Vec<&str> = value("tags").split(['[', ']', ',', ' ']).collect();
    let tags: Vec<&str> = tags.into_iter().filter(|tag| !tag.is_empty()).collect();
    let aliases = value("aliases").replace(['[', ']', '"'], "");
    let [title_ru, title_en] = ["ru.md", "en.md"].map(|name| {
        let page = text(name);
        let title = page.trim_start().lines().next().and_then(|line| line.strip_prefix("# "));
        title.unwrap_or(slug).trim().to_owned()
    });
    format!(
        "Summary {{ slug: {slug:?}, kind: kletka_problem::Kind::{kind}, number: {number:?}, \
         rating: {rating:?}, tags: &{tags:?}, aliases: {aliases:?}, title_ru: {title_ru:?}, \
         title_en: {title_en:?} }},\n"
    )
}
