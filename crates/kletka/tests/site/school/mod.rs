//! The pages of classes, assignments and marks.

mod access;
mod help;
mod jury;
mod list_files;
mod lists;
mod marks;
mod olympiad;
mod refusals;
mod term;
mod week;

pub use access::{ACCESS, prepare};

use crate::api::Client;
use crate::site::Site;
use crate::visitor::{Form, Reply, Visitor, unescaped};

/// Gives the path of its page.
pub fn create_class(teacher: &Visitor, name: &str) -> String {
    let form = teacher.get("/classes").form("/classes").with("name", name);
    teacher.send(&form).is(303).header("location")
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

/// Gives the class's code.
pub fn enrol(teacher: &Visitor, class: &str, pupil: &Visitor) -> String {
    teacher.send(&teacher.get(class).form(&format!("{class}/code")).with("on", "true")).is(303);
    let code = teacher.get(class).between("id=\"code\">", "<");
    pupil.send(&pupil.get(&format!("/join?code={code}")).form("/join")).is(303);
    code
}

fn list_form(teacher: &Visitor, class: &str) -> Form {
    teacher.get(class).form(&format!("{class}/preview"))
}

/// From a preview to the slips.
fn confirm(teacher: &Visitor, class: &str, preview: &Reply) -> Reply {
    teacher.send(&ticked_rows(class, preview))
}

/// The preview's form as a browser sends it if the teacher changes nothing.
pub fn ticked_rows(class: &str, preview: &Reply) -> Form {
    let mut form = preview.form(&format!("{class}/pupils"));
    for input in preview.all_between("<input type=\"checkbox\" name=\"", ">") {
        let pieces: Vec<&str> = input.split('"').collect();
        if input.ends_with(" checked") {
            form = form.with(pieces[0], &unescaped(pieces[2]));
        }
    }
    form
}

/// Homework with no help and no deadline, until the caller says otherwise.
pub fn assignment_form(teacher: &Visitor, class: &str, problem: &str) -> Form {
    let form = teacher.get("/assignments/new").form("/assignments/new");
    let form = form.with("title", "Grids").with("format", "homework").with("zone", "UTC");
    form.with(&format!("problem-{problem}"), "on")
        .with(&format!("class-{}", last_part(class)), "on")
}

/// Gives the path of its page.
pub fn give(teacher: &Visitor, form: &Form) -> String {
    teacher.send(form).is(303).header("location").replace("?done=saved", "")
}

/// The problem that the browser tests assign: its answers are judged at once, with no compiler.
const BY_HAND: &str = "/problems/rotate-by-hand";

/// The right answer to this pupil's variant of [`BY_HAND`].
fn right_answer(site: &Site, login: &str) -> String {
    let problem = Client::of(&site.kletka, &site.server, login).json(&format!("/api/v1{BY_HAND}"));
    let lines = problem["variant"].as_str().unwrap().lines().skip(1);
    let rows: Vec<Vec<_>> = lines.map(|line| line.split(' ').collect()).collect();
    (0..rows.len()).flat_map(|column| rows.iter().rev().map(move |row| row[column])).collect()
}

fn send_answer(pupil: &Visitor, answer: &str) {
    pupil.send(&pupil.get(BY_HAND).form(BY_HAND).with("answer", answer)).is(303);
}
