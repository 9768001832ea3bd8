//! Passwords and sessions through reloads, a classmate's guesses, a block and a full disk.

use std::fs;
use std::process::Command;

use kletka_testing::{Database, Server, binary};
use rustix::process::{Pid, Resource, Rlimit, prlimit};

use crate::school::{create_class, enrol, ticked_rows};
use crate::site::{PASSWORD, Site, create_account, log_in, submit};
use crate::visitor::{Form, Reply, Visitor};

on_both! {
    reloading_a_page_with_a_new_secret_changes_nothing,
    a_classmate_s_guesses_do_not_keep_the_owner_out,
    an_administrator_renames_blocks_and_deletes,
    on_a_full_disk_an_administrator_logs_in_and_deletes_a_backup,
}

fn open(database: &Database) -> Site {
    Site::with(database.machine(), &["--workers", "0"])
}

fn try_password(browser: &Visitor, login: &str, password: &str) -> u16 {
    let form = browser.get("/login").form("/login");
    browser.send(&form.with("login", login).with("password", password)).status
}

fn press(person: &Visitor, page: &str, action: &str) -> Reply {
    person.send(&person.get(page).form(action))
}

fn secrets_on(page: &Reply) -> Vec<String> {
    [page.all_between("id=\"secret\">", "<"), page.all_between("class=\"password\">", "<")].concat()
}

fn reloading_a_page_with_a_new_secret_changes_nothing(database: &Database) {
    let site = open(database);
    let admin = &site.admin;
    // It has never seen the forms, like the first server after a restart.
    let machine = database.machine();
    let second_server = machine.serve(&["--workers", "0"]);
    let reload = |form: &Form| {
        // The odd field stands for the seconds after which a repeat is no longer a double click.
        let form = form.clone().also("later", &kletka_archive::random_token());
        admin.twin_at(&second_server.url).send(&form)
    };
    let send_and_reload = |form: &Form| {
        let shown = secrets_on(&admin.send(form).is(200));
        assert_eq!(secrets_on(&reload(form).is(200)), shown);
        shown
    };
    let works = |login, password: &str| try_password(&site.guest(), login, password) == 303;

    let add = admin.get("/admin/people").form("/admin/people");
    let first = send_and_reload(&add.with("login", "olga").with("role", "teacher"));
    assert!(works("olga", &first[0]));
    let olga = site.page_of("olga");
    let reset = admin.get(&olga).form(&format!("{olga}/password"));
    let second = send_and_reload(&reset);
    assert!(works("olga", &second[0]) && !works("olga", &first[0]));

    let class = create_class(admin, "7A");
    let list = admin.get(&class).form(&format!("{class}/preview"));
    let preview = admin.send(&list.with("text", "Kim Anna\nBek Lev"));
    let imported = send_and_reload(&ticked_rows(&class, &preview));
    assert!(works("kim.a", &imported[0]) && works("bek.l", &imported[1]));
    let everybody = admin.get(&class).form(&format!("{class}/passwords"));
    let slips = send_and_reload(&everybody);
    let kim = admin.get(&class).between(&format!("href=\"{class}/pupils/"), "\"");
    let slip = send_and_reload(&admin.get(&class).form(&format!("{class}/pupils/{kim}/password")));

    // An old tab undoes no later reset, and gives no password to a pupil who has joined since.
    let code = enrol(admin, &class, &site.pupil("late"));
    assert_eq!(secrets_on(&reload(&everybody)), slips[1..]);
    assert!(works("kim.a", &slip[0]) && works("bek.l", &slips[1]) && works("late", PASSWORD));
    reload(&admin.get(&class).form(&format!("{class}/code")).with("on", "true")).is(303);
    admin.get(&class).says(&code);

    let create = admin.get("/profile").form("/profile/tokens").with("name", "laptop");
    let bearer = format!("Bearer {}", send_and_reload(&create)[0]);
    let call = || admin.request("GET", "/api/v1/problems", &[("authorization", &bearer)], vec![]);
    call().is(200);
    let token = admin.get("/profile").between("action=\"/profile/tokens/", "/");
    press(admin, "/profile", &format!("/profile/tokens/{token}/revoke")).is(303);
    reload(&create).is(409);
    call().is(401);

    press(admin, "/", "/logout").is(303);
    log_in(admin, &admin.get("/login"), "admin").is(303);
    reload(&reset).is(409).says("Nothing has changed").never_says(&second[0]);
    assert!(works("olga", &second[0]));
}

fn a_classmate_s_guesses_do_not_keep_the_owner_out(database: &Database) {
    let site = open(database);
    let (teacher, class) = (&site.admin, create_class(&site.admin, "7A"));
    let lab = site.pupil("boris");
    press(&lab, "/", "/logout").is(303);
    // Boris takes a copy of the cookies away with him.
    let boris = lab.twin();
    create_account(&lab, "/register", "anna", "Anna").goes_to("/");
    let code = enrol(teacher, &class, &lab);
    press(&lab, "/", "/logout").is(303);
    assert_eq!(try_password(&lab, "boris", PASSWORD), 303);
    press(&lab, "/", "/logout").is(303);

    // Knowing the password is no way in through the forms that make accounts.
    create_account(&boris, "/register", "anna", "Another Anna").is(409);
    let join = boris.get(&format!("/join?code={code}")).form("/join").with("login", "anna");
    let join = join.with("name", "Another Anna").with("password", PASSWORD);
    boris.send(&join.with("password_again", PASSWORD)).is(409);
    boris.get("/profile").is(303);

    assert!((0..30).any(|_| try_password(&boris, "anna", "a guess") == 429));
    assert_eq!(try_password(&site.guest(), "anna", PASSWORD), 429);
    assert_eq!(try_password(&lab, "anna", PASSWORD), 303);

    let anna = teacher.get(&class).between(&format!("href=\"{class}/pupils/"), "\"");
    let page = format!("{class}/pupils/{anna}");
    press(teacher, &page, &format!("{page}/unlock")).is(303);
    assert_eq!(try_password(&site.guest(), "anna", PASSWORD), 303);
}

fn an_administrator_renames_blocks_and_deletes(database: &Database) {
    let site = open(database);
    let (admin, petya, page) = (&site.admin, site.pupil("petya"), site.page_of("petya"));
    let rename = admin.get(&page).form(&format!("{page}/name")).with("name", "<Пётр>");
    admin.send(&rename.clone().with("login", "ADMIN")).is(409).says("value=\"&#60;Пётр");
    admin.send(&rename.with("login", "petr")).is(303);
    petya.get("/profile").says("&#60;Пётр").says("petr ·");

    let submission = submit(&petya, "life", "print(1)");
    let mut events = petya.follow(&format!("{submission}/events"));
    assert!(events.any(|line| line == "event: result"));
    press(admin, &page, &format!("{page}/block")).is(303);
    database.run("DELETE FROM jobs; UPDATE submissions SET verdict = 'JE'");
    assert!(!events.any(|line| line.starts_with("event:")));
    petya.get("/profile").is(303);
    log_in(&petya, &petya.get("/login"), "petr").is(403).says("blocked");
    admin.get("/admin/people").says("blocked");
    press(admin, &page, &format!("{page}/unblock")).is(303);
    assert_eq!(try_password(&petya, "petr", PASSWORD), 303);

    admin.get(&page).says("submissions (1)");
    press(admin, &page, &format!("{page}/delete")).goes_to("/admin/people?done=account-deleted");
    assert_eq!(try_password(&petya, "petr", PASSWORD), 401);
    admin.get(&submission).is(404);

    let own = site.page_of("admin");
    for action in ["block", "delete"] {
        press(admin, &own, &format!("{own}/{action}")).is(409).says("only administrator");
    }
}

/// SQLite's files are kept from growing. PostgreSQL is made to give the error of a full disk.
fn fill_disk(database: &Database, server: &Server) {
    if database.url.is_none() {
        let log = fs::metadata(database.sqlite_file().with_extension("sqlite-wal")).unwrap();
        let limit = Rlimit { current: Some(log.len()), maximum: None };
        prlimit(Pid::from_raw(server.pid() as i32), Resource::Fsize, limit).unwrap();
        return;
    }
    database.run(
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
         CREATE TRIGGER no_room BEFORE INSERT OR DELETE ON sessions EXECUTE FUNCTION no_room();
         CREATE TRIGGER no_room BEFORE INSERT ON devices EXECUTE FUNCTION no_room()",
    );
}

fn on_a_full_disk_an_administrator_logs_in_and_deletes_a_backup(database: &Database) {
    let kletka = &database.kletka;
    let add = ["user", "add", "olga", "--role", "admin", "--password-stdin"];
    kletka.run_with_input(&add, PASSWORD).succeeds();
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; exec \"$0\" serve --listen 127.0.0.1:0 --workers 0",
        binary(),
    ]);
    shell.envs(
        kletka.command(&[]).get_envs().map(|(name, value)| (name, value.unwrap_or_default())),
    );
    let server = Server::start(shell);
    let [earlier, olga] = [(); 2].map(|()| Visitor::new(&server.url));
    assert_eq!(try_password(&earlier, "olga", PASSWORD), 303);
    press(&earlier, "/admin/backups", "/admin/backups").is(303);

    fill_disk(database, &server);
    assert_eq!(try_password(&olga, "olga", "a guess"), 401);
    assert_eq!(try_password(&olga, "olga", PASSWORD), 303);
    assert_eq!(database.count("sessions"), 1, "the disk is not full");
    let backup = olga.get("/admin/backups").between("href=\"/admin/backups/", "\"");
    press(&olga, "/admin/backups", &format!("/admin/backups/{backup}/delete")).is(303);
    assert!(!kletka.data().join("backups").join(backup).exists());

    for browser in [&earlier, &olga] {
        let copy = browser.twin();
        press(browser, "/", "/logout").goes_to("/");
        copy.get("/profile").is(303);
    }

    assert_eq!(try_password(&olga, "olga", PASSWORD), 303);
    database.run("UPDATE passwords SET hash = 'replaced by another process'");
    olga.get("/profile").is(303);
}
