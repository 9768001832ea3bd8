//! Importing, writing, publishing and rejudging problems.

mod browser;
mod deleting;
mod description;
mod editor;
mod import;
mod publishing;
mod rejudge;
mod robot;
mod storage;
mod tests_page;
mod text_limits;
mod upload;

use std::io::{Cursor, Write};
use std::thread::sleep;
use std::time::{Duration, Instant};

use kletka_testing::Kletka;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::access::{Cast, LOG_IN, Names, Row};
use crate::site::{PATIENCE, settled, submit};
use crate::visitor::{Form, Reply, Visitor};

/// `{slug}` is the teacher's own problem, and `{other}` an administrator's.
#[rustfmt::skip]
pub const ACCESS: &[Row] = &[
    ("GET /authoring", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /authoring", "title=Twice&kind=code", [LOG_IN, 403, 403, 303, 409]),
    ("GET /authoring/import", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /authoring/import", "multipart:slug=sent&update=on&files=@1.in:1&files=@1.out:1", [LOG_IN, 403, 403, 200, 200]),
    ("POST /authoring/import", "multipart:slug={other}&update=on&files=@1.in:1&files=@1.out:1", [LOG_IN, 403, 403, 403, 200]),
    ("GET /authoring/problems/{slug}", "", [LOG_IN, 403, 403, 200, 200]),
    ("GET /authoring/problems/{slug}/edit/{section}", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /authoring/problems/{slug}/verify", "number=1&goal=verify", [LOG_IN, 403, 403, 303, 303]),
    ("POST /authoring/problems/{slug}/edit/{section}", "multipart:base=1&tags=sums", [401, 403, 403, 303, 303]),
    ("POST /authoring/problems/{slug}/preview", "section=statement&text=a", [LOG_IN, 403, 403, 200, 200]),
    ("GET /authoring/problems/{slug}/files/{*path}", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /authoring/problems/{slug}/hide", "", [LOG_IN, 403, 403, 303, 303]),
    ("POST /authoring/problems/{slug}/restore", "number=1", [LOG_IN, 403, 403, 303, 303]),
    ("POST /authoring/problems/{slug}/owner", "login=olga", [LOG_IN, 403, 403, 303, 303]),
    ("POST /authoring/problems/{slug}/delete", "", [LOG_IN, 403, 403, 303, 404]),
    ("GET /problems/{slug}/export", "", [LOG_IN, 403, 403, 200, 200]),
    ("GET /problems/{slug}/export/{format}", "", [LOG_IN, 403, 403, 200, 200]),
    ("GET /problems/{slug}/rejudge", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /problems/{slug}/rejudge", "", [LOG_IN, 403, 403, 303, 303]),
    ("POST /problems/{slug}/rejudge/apply", "mark=0", [LOG_IN, 403, 403, 409, 409]),
    ("POST /problems/{slug}/rejudge/cancel", "", [LOG_IN, 403, 403, 303, 303]),
];

pub fn prepare(cast: &Cast) -> Names {
    let kletka = &cast.site.kletka;
    sum_folder(kletka, "sum");
    kletka.run(&["import", "sum", "--slug", "own", "--teacher", "olga"]).succeeds();
    kletka.run(&["import", "sum", "--slug", "other", "--teacher", "admin"]).succeeds();
    create(&cast.teacher, "Draft", "code");
    let names = [
        ("{slug}/delete", "draft/delete"),
        ("{slug}", "own"),
        ("{other}", "other"),
        ("{section}", "settings"),
        ("{*path}", "2.in"),
        ("{format}", "2025-09"),
    ];
    names.map(|(name, value)| (name, value.to_owned())).into()
}

const SUM: &str = "print(sum(map(int, input().split())))\n";
/// Right only while nothing is negative.
const SUM_OF_SIZES: &str = "print(sum(abs(int(word)) for word in input().split()))\n";

/// A plain folder of two tests.
fn sum_folder(kletka: &Kletka, name: &str) {
    for (file, text) in [("1.in", "1 2\n"), ("1.out", "3\n"), ("2.in", "40 2\n"), ("2.out", "42\n")]
    {
        kletka.file(&format!("{name}/{file}"), text);
    }
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn home(slug: &str) -> String {
    format!("/authoring/problems/{slug}")
}

#[track_caller]
fn create(teacher: &Visitor, title: &str, kind: &str) -> String {
    let form = teacher.get("/authoring").form("/authoring").with("title", title).with("kind", kind);
    teacher.send(&form).is(303).header("location").split('/').nth(3).unwrap().to_owned()
}

/// A section's form with only its hidden fields, which leaves all others as they are.
#[track_caller]
fn form(teacher: &Visitor, slug: &str, section: &str) -> Form {
    let path = format!("{}/edit/{section}", home(slug));
    teacher.get(&path).is(200).form(&path)
}

#[track_caller]
fn save(teacher: &Visitor, slug: &str, section: &str, fields: &[(&str, &str)]) {
    let form = fields
        .iter()
        .fold(form(teacher, slug, section), |form, (name, text)| form.with(name, text));
    teacher.send(&form).is(303);
}

/// The name of a field of the test at `place`, from 1. `part` is `input`, `answer` or `remove`.
#[track_caller]
fn test_field(teacher: &Visitor, slug: &str, part: &str, place: usize) -> String {
    let page = teacher.get(&format!("{}/edit/tests", home(slug)));
    format!("{part}_{}", page.all_between("name=\"remove_", "\"")[place - 1])
}

pub fn rejudge(teacher: &Visitor, slug: &str) -> Reply {
    let path = &format!("/problems/{slug}/rejudge");
    teacher.send(&teacher.get(path).form(path)).is(303);
    finished(teacher, path)
}

/// The page once it has stopped refreshing itself.
fn finished(visitor: &Visitor, path: &str) -> Reply {
    let start = Instant::now();
    loop {
        let page = visitor.get(path).is(200);
        if !page.body.contains("http-equiv=\"refresh\"") {
            return page;
        }
        assert!(start.elapsed() < PATIENCE, "{}", page.body);
        sleep(Duration::from_millis(100));
    }
}

#[track_caller]
fn ask_to_verify(teacher: &Visitor, slug: &str, goal: &str) {
    let form = teacher.get(&home(slug)).form(&format!("{}/verify", home(slug)));
    teacher.send(&form.with("goal", goal)).is(303);
}

/// Gives the overview.
#[track_caller]
fn publish(teacher: &Visitor, slug: &str) -> Reply {
    ask_to_verify(teacher, slug, "publish");
    finished(teacher, &home(slug))
}

fn judged(pupil: &Visitor, slug: &str, source: &str) -> Reply {
    settled(pupil, &submit(pupil, slug, source))
}
