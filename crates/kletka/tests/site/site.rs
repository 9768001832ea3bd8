//! A running site with its first administrator.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use kletka_testing::{Kletka, Server, course_file};

use crate::visitor::{Form, Reply, Visitor};

pub const PASSWORD: &str = "четыре клетки подряд";
/// Generous, because the machine may be busy with other tests.
pub const PATIENCE: Duration = Duration::from_secs(180);

pub struct Site {
    pub server: Server,
    pub admin: Visitor,
    pub kletka: Kletka,
}

impl Site {
    pub fn open() -> Self {
        Self::with(Kletka::new(), &[])
    }

    /// Submissions stay in the queue, and no time goes on trying the compilers.
    pub fn without_judging() -> Self {
        Self::with(Kletka::new(), &["--workers", "0"])
    }

    /// `arguments` are those of `kletka serve`. Self-registration is turned on, for [`Self::pupil`].
    pub fn with(kletka: Kletka, arguments: &[&str]) -> Self {
        let mut server = kletka.serve(arguments);
        let admin = Visitor::new(&server.url);
        let link = server.first_account_link();
        let form = account_form(&admin, &link[server.url.len()..], "admin", "");
        admin.send(&form.with("registration_open", "true")).goes_to("/?done=setup");
        Self { server, admin, kletka }
    }

    pub fn guest(&self) -> Visitor {
        Visitor::new(&self.server.url)
    }

    pub fn pupil(&self, login: &str) -> Visitor {
        let pupil = self.guest();
        create_account(&pupil, "/register", login, "").goes_to("/");
        pupil
    }

    /// The administrator's page of this person.
    pub fn page_of(&self, login: &str) -> String {
        let list = self.admin.get(&format!("/admin/people?q={login}"));
        format!("/admin/people/{}", list.between("href=\"/admin/people/", "\""))
    }

    pub fn staff(&self, login: &str, role: &str) -> Visitor {
        let person = self.pupil(login);
        let page = self.page_of(login);
        let form = self.admin.get(&page).form(&format!("{page}/role"));
        self.admin.send(&form.with("role", role)).is(303);
        person
    }
}

pub fn account_form(visitor: &Visitor, path: &str, login: &str, name: &str) -> Form {
    let form = visitor.get(path).form(path).with("login", login).with("name", name);
    form.with("password", PASSWORD).with("password_again", PASSWORD)
}

pub fn create_account(visitor: &Visitor, path: &str, login: &str, name: &str) -> Reply {
    visitor.send(&account_form(visitor, path, login, name))
}

pub fn log_in(visitor: &Visitor, page: &Reply, login: &str) -> Reply {
    visitor.send(&page.form("/login").with("login", login).with("password", PASSWORD))
}

/// Sends a Python program, and gives the path of its page.
pub fn submit(pupil: &Visitor, slug: &str, source: &str) -> String {
    let path = format!("/problems/{slug}");
    let form = pupil.get(&path).form(&path).with("language", "python").with("source", source);
    pupil.send(&form).is(303).header("location")
}

/// The submission's page once it is judged and explained; the event stream ends then.
pub fn settled(pupil: &Visitor, path: &str) -> Reply {
    pupil.get(&format!("{path}/events")).is(200).says("event: end");
    pupil.get(path).is(200)
}

/// A new site offers a language once its self-test has passed.
pub fn wait_for_languages(person: &Visitor, ids: &[&str]) {
    let start = Instant::now();
    let has_all = |page: Reply| ids.iter().all(|id| page.body.contains(&format!("value=\"{id}\"")));
    while !has_all(person.get("/problems/perimeter")) {
        assert!(start.elapsed() < PATIENCE, "{ids:?} are not offered");
        sleep(Duration::from_millis(300));
    }
}

pub fn solution(slug: &str, path: &str) -> String {
    fs::read_to_string(course_file(&format!("{slug}/{path}"))).unwrap()
}
