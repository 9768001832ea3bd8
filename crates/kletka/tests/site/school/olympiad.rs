//! An olympiad in Chromium, on PostgreSQL: a guest's day, and then the jury's.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use kletka_testing::Database;

use super::{assignment_form, create_class, enrol, give, last_part, right_answer, send_answer};
use crate::browser::Browser;
use crate::site::{PASSWORD, Site};

#[test]
fn a_guest_wins_the_olympiad_and_gets_a_diploma() {
    // The database has a runtime of its own, so it is made and dropped outside the test's.
    let database = Database::postgres();
    let site = Site::with(database.machine(), &["--workers", "0"]);
    tokio::runtime::Runtime::new().unwrap().block_on(hold_olympiad(&site));
}

async fn hold_olympiad(site: &Site) {
    let (jury, anna) = (&site.admin, site.pupil("anna"));
    let class = create_class(jury, "7А");
    enrol(jury, &class, &anna);
    enrol(jury, &class, &site.pupil("idle"));
    let form = assignment_form(jury, &class, "rotate-by-hand").with("problem-life", "on");
    let form = form.with("format", "points").with("standings", "on");
    let form = form.with("duration", "90").with("freeze", "90");
    let olympiad =
        give(jury, &form.with(&format!("due-{}", last_part(&class)), "2100-01-01T00:00"));
    let jury_page = format!("{olympiad}/jury");
    let act = |page: &str, action: &str, fields: &[(&str, &str)]| {
        let form = jury.get(page).form(&format!("{olympiad}/{action}"));
        jury.send(&fields.iter().fold(form, |form, (name, value)| form.with(name, value))).is(303);
    };
    act(&jury_page, "guests", &[]);

    let browser = Browser::open(&site.server.url, "ru").await;
    browser.go(&format!("/join?code={}", jury.get(&jury_page).between("id=\"code\">", "<"))).await;
    for (field, text) in [
        ("#name", "Ли Ева"),
        ("#login", "eva"),
        ("#password", PASSWORD),
        ("#password_again", PASSWORD),
        ("#school", "Лицей 2"),
        ("#grade", "7\u{e007}"),
    ] {
        browser.types(field, text).await;
    }
    browser.click(".due h2 a").await;
    browser.sees("#start", "Начать").await;
    assert!(!browser.client.source().await.unwrap().contains("rotate-by-hand"));
    browser.click("#start").await;
    browser.sees("[role='timer']", "1:2").await;
    browser.click("#ask summary").await;
    browser.types("#question", "По часовой <стрелке>?").await;
    browser.click("#send-question").await;
    browser.sees("#news", "Жюри ещё не ответило").await;

    // The jury's words reach the problem's page without a reload.
    browser.click("#results a[href$='rotate-by-hand']").await;
    browser.types("#answer", &right_answer(site, "eva")).await;
    let question = jury.get(&jury_page).says("Ли Ева").between("jury?question=", "\"");
    act(
        &format!("{jury_page}?question={question}"),
        &format!("questions/{question}"),
        &[("text", "Да")],
    );
    act(&jury_page, "announcements", &[("text", "Обед в полдень")]);
    browser.sees("#news", "По часовой <стрелке>?").await;
    browser.sees("#news", "Обед в полдень").await;
    browser.click("#send-button").await;
    browser.sees("[data-verdict='AC']", "").await;

    anna.send(&anna.get(&olympiad).never_says("стрелке").form(&format!("{olympiad}/start")))
        .is(303);
    send_answer(&anna, "1");
    let standings = format!("{olympiad}/standings");
    browser.go(&standings).await;
    browser.sees("#standings tbody tr:first-child", "?").await;
    browser.sees("#standings tbody tr:last-child", "—idle").await;
    act(&jury_page, "freeze", &[]);
    browser.sees("#standings tbody tr:first-child", "1Ли Ева Лицей 2100").await;
    assert_eq!(browser.flaws(&standings).await, [""; 0]);
    let edge = browser
        .script("return document.querySelector('.score').getBoundingClientRect().right")
        .await;
    assert!(edge.as_f64().unwrap() < 360.0, "a phone shows the score");
    assert_eq!(browser.complaints().await, [""; 0]);

    browser.enter_as(jury).await;
    browser.go(&format!("{olympiad}/protocol")).await;
    browser.types("[name='winner-7']", "100\u{e007}").await;
    browser.sees("#protocol .winner", "Ли Ева").await;
    let file = jury.get(&format!("{olympiad}/protocol/xlsx")).is(200).bytes;
    let cells = Xlsx::new(Cursor::new(file)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    let rows = cells
        .rows()
        .skip(1)
        .map(|row| row.iter().map(ToString::to_string).collect::<Vec<_>>().join(";"));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        ["1;Ли Ева;7;Лицей 2;100;;100;winner", "2;anna;7;7А;0;;0;participant"]
    );
    browser.click("#diplomas").await;
    browser.sees(".diploma", "Диплом победителя").await;
    for view in ["jury", "protocol", "diplomas"] {
        assert_eq!(browser.flaws(&format!("{olympiad}/{view}")).await, [""; 0]);
    }
}
