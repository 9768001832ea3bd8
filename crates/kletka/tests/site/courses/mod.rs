//! Lessons, the way through a course, and teachers' own courses.

mod built_in;
mod journey;
mod own;
mod way;

use crate::access::{Cast, LOG_IN, Names, Row};
use crate::school;
use crate::visitor::{Form, Visitor};

/// `{course}` is the teacher's own, and was given to the class of the pupil `owner`.
#[rustfmt::skip]
pub const ACCESS: &[Row] = &[
    ("GET /courses/{course}", "", [404, 404, 200, 200, 200]),
    ("GET /courses/{course}/units/{unit}", "", [404, 404, 200, 200, 200]),
    ("GET /courses/{course}/units/{unit}/files/{name}", "", [404, 404, 200, 200, 200]),
    ("GET /courses/{course}/export", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /courses/{course}/copy", "", [LOG_IN, 403, 403, 303, 303]),
    ("GET /own-courses", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /own-courses", "title=New", [LOG_IN, 403, 403, 303, 303]),
    ("POST /own-courses/import", "multipart:file=@a.zip:junk", [LOG_IN, 403, 403, 400, 400]),
    ("GET /own-courses/{course}", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /own-courses/{course}", "title_en=Renamed", [LOG_IN, 403, 403, 303, 303]),
    ("POST /own-courses/{course}/publish", "", [LOG_IN, 403, 403, 303, 303]),
    ("POST /own-courses/{course}/units", "title=More", [LOG_IN, 403, 403, 303, 303]),
    ("POST /own-courses/{course}/units/{unit}/move", "position=99", [LOG_IN, 403, 403, 303, 303]),
    ("GET /own-courses/{course}/units/{unit}", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /own-courses/{course}/units/{unit}", "multipart:title_en=Stale", [401, 403, 403, 409, 409]),
    ("POST /own-courses/{course}/units/{unit}/delete", "", [LOG_IN, 403, 403, 303, 404]),
    ("GET /classes/{id}/courses/{course}", "", [LOG_IN, 403, 403, 200, 200]),
    ("POST /classes/{id}/courses", "course=data", [LOG_IN, 403, 403, 303, 303]),
    ("POST /classes/{id}/courses/{course}/withdraw", "", [LOG_IN, 403, 403, 303, 303]),
    ("POST /own-courses/{course}/delete", "", [LOG_IN, 403, 403, 303, 404]),
];

pub fn prepare(cast: &Cast) -> Names {
    let teacher = &cast.teacher;
    let id = create_course(teacher, "Club");
    let unit = add_unit(teacher, &id, "First");
    teacher
        .send(&unit_form(teacher, &unit, "First").attaching_as("pictures", "a.svg", PICTURE))
        .is(303);
    let class = school::create_class(teacher, "Readers");
    school::enrol(teacher, &class, &cast.owner);
    give_course(teacher, &class, &id);
    vec![
        ("/classes/{id}", class),
        ("{course}", id),
        ("{unit}", "first".into()),
        ("{name}", "a.svg".into()),
    ]
}

const PICTURE: &[u8] = b"<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\"/>";

/// The id in a redirect to a course's form.
fn id_in(location: &str) -> String {
    location.trim_start_matches("/own-courses/").split('?').next().unwrap().to_owned()
}

fn create_course(teacher: &Visitor, title: &str) -> String {
    let form = teacher.get("/own-courses").form("/own-courses").with("title", title);
    id_in(&teacher.send(&form).is(303).header("location"))
}

/// Gives the path of its form.
fn add_unit(teacher: &Visitor, course: &str, title: &str) -> String {
    let path = format!("/own-courses/{course}");
    let form = teacher.get(&path).form(&format!("{path}/units")).with("title", title);
    teacher.send(&form).is(303).header("location")
}

/// With no lesson and no problems, until the caller says otherwise.
fn unit_form(teacher: &Visitor, path: &str, title: &str) -> Form {
    teacher.get(path).is(200).form(path).with("title_en", title)
}

fn give_course(teacher: &Visitor, class: &str, course: &str) {
    let form = teacher.get(class).form(&format!("{class}/courses"));
    teacher.send(&form.with("course", course)).is(303);
}
