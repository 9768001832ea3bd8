//! Property tests: however a package is damaged, reading it ends, does not panic, and gives either
//! errors or a problem that can be scored.

use std::io::{Cursor, Write};
use std::sync::Arc;

use kletka_problem::{Kind, MemoryFolder, Outcome};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use zip::write::SimpleFileOptions;

use super::Package;

type Files = &'static [(&'static str, &'static str)];

const LEGACY: Files = &[
    (
        "problem.yaml",
        "type: scoring\nvalidator_flags: float_tolerance 1e-6\nlimits:\n  time_multiplier: 3\n",
    ),
    ("problem_statement/problem.en.tex", TEX),
    ("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100\n"),
    ("data/sample/1.in", "1\n"),
    ("data/sample/1.ans", "2\n"),
    ("data/secret/g1/testdata.yaml", "grader_flags: min\naccept_score: 100\n"),
    ("data/secret/g1/1.in", "1\n"),
    ("data/secret/g1/1.ans", "2\n"),
    ("submissions/accepted/a.py", "#!/usr/bin/python3\n"),
];
const CURRENT: Files = &[
    (
        "problem.yaml",
        "problem_format_version: 2025-09\ntype: scoring\nname: {ru: Два}\nconstants: {n: 5}\nlimits: {time_limit: 1.5}\n",
    ),
    ("statement/problem.ru.md", "До {{n}}."),
    ("data/sample/1.interaction", "<1\n>2\n"),
    ("data/secret/a/test_group.yaml", "max_score: 40\n"),
    ("data/secret/a/1.in", "1\n"),
    ("data/secret/a/1.ans", "2\n"),
    (
        "data/secret/b/test_group.yaml",
        "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a\n",
    ),
    ("data/secret/b/1.in", "1\n"),
    ("data/secret/b/1.ans", "2\n"),
    ("output_validator/v.cpp", "#include \"v.h\"\nint main() {}"),
    (
        "submissions/submissions.yaml",
        "accepted/{a,b}*.py:\n  score: [1, 100]\n  secret/a: {required: [AC]}\n",
    ),
    ("submissions/accepted/a.py", ""),
];
const POLYGON: Files = &[
    (
        "problem.xml",
        r#"<problem short-name="a"><names><name language="russian" value="Два"/></names>
<judging><testset name="tests"><time-limit>1000</time-limit><memory-limit>64000000</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<tests><test sample="true" group="0"/><test cmd="gen 1" group="1" points="10"/></tests>
<groups><group name="1" points-policy="complete-group"><dependencies><dependency group="0"/></dependencies></group></groups>
</testset></judging>
<files><executables><executable><source path="gen.pas" type="pas.fpc"/></executable></executables></files>
<assets><solutions><solution tag="main"><source path="a.py" type="python.3"/></solution></solutions></assets></problem>"#,
    ),
    (
        "statements/russian/problem-properties.json",
        r#"{"legend": "\\t{a} $n$", "sampleTests": [{"input": "1", "output": "2"}]}"#,
    ),
    ("tests/01", "1\n"),
    ("gen.pas", "uses a in 'lib/a.pas'; {$I b.inc} begin end."),
    ("a.py", ""),
];
const PLAIN: Files = &[
    (
        "judge.yaml",
        "time_limit: 1\nsamples: 1\ngroups:\n  a: {tests: 2-3, points: 9}\n  b: {tests: 3-, points: 1, requires: a}\n",
    ),
    ("task.cfg", "InputFile := a.in;\n"),
    ("check.dpr", "uses testlib; begin end."),
    ("tests/01", "1"),
    ("tests/01.a", "2"),
    ("tests/input2.txt", "2"),
    ("tests/output2.txt", "4"),
    ("tests/3.dat", "3"),
    ("tests/3.ans", "6"),
];
const TEX: &str = r"\problemname{Два} \def\m#1{<<#1>>} \m{я} $a^{2}$ \verb|%| \href{a}{б} % в
\begin{enumerate} \item[а] {\bf б} \end{enumerate} \footnote{\texttt{в}}
\begin{tabular}{ll} а & \multicolumn{1}{c}{$|б|$} \\ \end{tabular} \begin{verbatim} г \end{verbatim}";

const FRAGMENTS: [&str; 24] = [
    "\n",
    " ",
    ":",
    "-",
    "{",
    "}",
    "[",
    "\\",
    "$",
    "#1",
    "%",
    "\"",
    "<",
    "/",
    "../",
    "я",
    "\0",
    "0",
    "99999999999999999999",
    "1e999",
    "nan",
    "&a *a",
    "\\m",
    "\\begin{quote}",
];

#[derive(Clone, Debug)]
enum Damage {
    Cut(usize),
    Truncate,
    Insert(&'static str),
    Overwrite(u8),
    Remove,
    Rename(&'static str),
}

fn damages() -> impl Strategy<Value = Vec<(Index, Index, Damage)>> {
    let fragment = || proptest::sample::select(&FRAGMENTS[..]);
    let damage = prop_oneof![
        3 => (1..12_usize).prop_map(Damage::Cut),
        1 => Just(Damage::Truncate),
        6 => fragment().prop_map(Damage::Insert),
        2 => any::<u8>().prop_map(Damage::Overwrite),
        1 => Just(Damage::Remove),
        1 => fragment().prop_map(Damage::Rename),
    ];
    proptest::collection::vec((any::<Index>(), any::<Index>(), damage), 1..5)
}

fn apply_damage(bytes: &mut Vec<u8>, place: Index, damage: &Damage) {
    let at = place.index(bytes.len() + 1);
    let end = |count: usize| (at + count).min(bytes.len());
    match *damage {
        Damage::Cut(count) => drop(bytes.drain(at..end(count))),
        Damage::Truncate | Damage::Remove => bytes.truncate(at),
        Damage::Insert(text) | Damage::Rename(text) => drop(bytes.splice(at..at, text.bytes())),
        Damage::Overwrite(byte) => drop(bytes.splice(at..end(1), [byte])),
    }
}

fn check(package: &Package) {
    let problem = &package.problem;
    if !package.can_run || problem.kind != Kind::Code {
        return;
    }
    // Verification also scores packages with some kinds of error, so that must not panic either.
    let outcomes = vec![Outcome::Accepted; problem.tests.len()];
    let score = problem.score(&outcomes, &mut |_, _, _| Ok("AC 0".to_owned())).unwrap();
    (0..outcomes.len()).for_each(|index| drop(problem.skipped_after(index)));
    if !package.has_errors() {
        assert!(!problem.tests.is_empty() && score.total.is_finite());
        for test in &problem.tests {
            assert!(problem.groups.iter().any(|group| group.name == test.group), "{}", test.name);
            assert!(test.pending.is_some() || test.load().is_ok(), "{}", test.name);
        }
    }
}

fn zipped(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.add_symlink("copy", "tests", SimpleFileOptions::default()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_undamaged_packages_have_no_errors() {
    for files in [LEGACY, CURRENT, POLYGON, PLAIN] {
        let package = Package::read("p", Arc::new(files.iter().copied().collect::<MemoryFolder>()));
        assert!(!package.has_errors(), "{:?}", package.diagnostics);
    }
}

#[test]
fn a_macro_that_never_ends_is_cut_short() {
    for source in [r"\def\a{\a\a} \a $\a$".to_owned(), "{".repeat(100_000)] {
        let folder = MemoryFolder::from_iter([("problem.tex", source)]);
        let diagnostics = Package::read("p", Arc::new(folder)).diagnostics;
        assert!(diagnostics.iter().any(|it| it.message.code == "package-tex-too-deep"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 500, ..ProptestConfig::default() })]

    #[test]
    fn damaged_files_are_survived(files in proptest::sample::select(&[LEGACY, CURRENT, POLYGON, PLAIN][..]), damages in damages()) {
        let mut files: Vec<(String, Vec<u8>)> =
            files.iter().map(|&(path, text)| (path.into(), text.into())).collect();
        for (file, place, damage) in damages {
            // Favour the first files: they are longer, so more can go wrong in them.
            let at = file.index(files.len()).min(place.index(files.len() * 7) % files.len());
            match damage {
                Damage::Remove => drop(files.remove(at)),
                Damage::Rename(text) => {
                    let path = &mut files[at].0;
                    path.insert_str(path.floor_char_boundary(place.index(path.len())), text);
                    // A folder never lists a path with an empty part.
                    *path = path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/");
                }
                _ => apply_damage(&mut files[at].1, place, &damage),
            }
        }
        check(&Package::read("p", Arc::new(files.into_iter().collect::<MemoryFolder>())));
    }

    #[test]
    fn damaged_tex_is_survived(damages in damages(), more in damages()) {
        let mut source = Vec::from(TEX);
        damages.iter().chain(&more).for_each(|(_, place, damage)| apply_damage(&mut source, *place, damage));
        let folder = MemoryFolder::from_iter([("problem.tex", source)]);
        let statement = Package::read("p", Arc::new(folder)).problem.statement;
        // The converter's internal marker characters never reach the result.
        let is_mark = |letter| ('\u{1}'..='\u{6}').contains(&letter);
        prop_assert!(statement.values().next().is_some_and(|text| !text.contains(is_mark)));
    }

    #[test]
    fn a_damaged_zip_is_survived(damages in damages()) {
        static ZIP: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| zipped(PLAIN));
        let mut bytes = ZIP.clone();
        damages.iter().for_each(|(_, place, damage)| apply_damage(&mut bytes, *place, damage));
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(&bytes).unwrap();
        super::open(file.path()).iter().flatten().for_each(check);
    }
}
