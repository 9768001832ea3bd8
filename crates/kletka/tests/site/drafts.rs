//! Nothing that a pupil has typed is lost to another tab, an earlier attempt or a hint.

use kletka_testing::Database;

use crate::browser::Browser;
use crate::site::{Site, submit};
use crate::visitor::{Form, Reply, Visitor};

const PERIMETER: &str = "/problems/perimeter";
const BY_HAND: &str = "/problems/rotate-by-hand";
/// `{ читаем таблицу }` in a Pascal program.
const WINDOWS_1251: &[u8] =
    b"begin { \xf7\xe8\xf2\xe0\xe5\xec \xf2\xe0\xe1\xeb\xe8\xf6\xf3 }\r\nend.\r\n";

fn text_area(page: &Reply, id: &str) -> String {
    let rest = page.between(&format!("<textarea id=\"{id}\""), "</textarea>");
    rest.split_once(">\n").unwrap().1.to_owned()
}

/// The editor's text, and the other drafts that the page offers.
fn drafts(pupil: &Visitor) -> (String, Vec<String>) {
    let page = pupil.get(PERIMETER);
    (text_area(&page, "source"), page.all_between("</summary><pre>\n", "</pre>"))
}

fn typing(page: &Reply, source: &str) -> Form {
    page.form(PERIMETER).with("language", "python").with("source", source)
}

/// Like "Run" it saves the draft and comes back to the page, and it needs no worker.
fn press_hint(pupil: &Visitor, form: Form) -> Reply {
    pupil.send(&form.with("hint", "1")).is(200).says("id=\"hint-1\"")
}

fn without_script_no_page_overwrites_what_it_has_not_shown(database: &Database) {
    let site = Site::with(database.machine(), &["--workers", "0"]);
    let pupil = &site.pupil("petya");
    submit(pupil, "perimeter", "first = 1");
    let stale = pupil.get(PERIMETER);
    let page = press_hint(pupil, typing(&pupil.get(PERIMETER), "newer = 2").with("input", "4 4"));
    assert_eq!([text_area(&page, "source"), text_area(&page, "input")], ["newer = 2", "4 4"]);

    let attempt = pupil.get(&format!("{PERIMETER}?from=1")).says("newer = 2");
    press_hint(pupil, typing(&attempt, "first = 1"));
    press_hint(pupil, typing(&stale, "first = 1").with("input", ""));
    pupil.send(&typing(&attempt, "first = 1")).is(303);
    assert_eq!(drafts(pupil), ("newer = 2".to_owned(), vec![]));
    assert_eq!(text_area(&pupil.get(PERIMETER), "input"), "4 4");

    let page = press_hint(pupil, typing(&stale, "stale = 3")).says("newer = 2");
    let page = press_hint(pupil, typing(&page, "stale = 4"));
    assert_eq!(drafts(pupil), ("newer = 2".to_owned(), vec!["stale = 4".to_owned()]));

    // The other tab types on, so this page's button must not delete what it now holds.
    let outdated_key = page.between("name=\"delete_draft\" value=\"", "\"");
    let main = press_hint(pupil, typing(&pupil.get(PERIMETER), "newer = 5"));
    pupil.send(&typing(&page, "stale = 4").with("delete_draft", &outdated_key)).is(409);
    let key = main.between("name=\"choose_draft\" value=\"", "\"");
    pupil.send(&typing(&main, "newer = 6").with("choose_draft", &key)).goes_to(PERIMETER);
    assert_eq!(drafts(pupil), ("stale = 4".to_owned(), vec!["newer = 6".to_owned()]));
    let page = pupil.get(PERIMETER);
    let key = page.between("name=\"delete_draft\" value=\"", "\"");
    pupil.send(&typing(&page, "stale = 4").with("delete_draft", &key)).is(200);
    assert_eq!(drafts(pupil), ("stale = 4".to_owned(), vec![]));

    let opening = typing(&pupil.get(PERIMETER), "stale = 4").with("intent", "open");
    pupil.send(&opening.clone().attaching("a.exe", b"MZ\x90\0\x03\0\0\0")).is(400);
    let page = pupil.send(&opening.attaching("SOL.PAS", WINDOWS_1251)).is(200);
    assert_eq!(text_area(&page, "source"), "begin { читаем таблицу }\nend.\n");
    assert!(page.between("<option value=\"pascal\"", ">").ends_with("selected"));

    let page = press_hint(pupil, pupil.get(BY_HAND).form(BY_HAND).with("answer", "1 2\n3"));
    assert_eq!(text_area(&page, "answer"), "1 2\n3");
    assert_eq!(text_area(&pupil.get(BY_HAND), "answer"), "1 2\n3");
    assert_eq!(database.count("submissions"), 2);
}

#[test]
fn drafts_are_kept_in_sqlite() {
    without_script_no_page_overwrites_what_it_has_not_shown(&Database::sqlite());
}

#[test]
fn drafts_are_kept_in_postgres() {
    without_script_no_page_overwrites_what_it_has_not_shown(&Database::postgres());
}

#[tokio::test]
async fn with_script_typing_survives_and_logging_out_leaves_nothing_behind() {
    let site = Site::without_judging();
    let pupil = &site.pupil("petya");
    let browser = Browser::open(&site.server.url, "en").await;
    browser.enter_as(pupil).await;

    browser.go(BY_HAND).await;
    browser.types("#answer", "7 8").await;
    browser.click("#open-hint").await;
    browser.sees("#hint-1", "").await;
    browser.sees("#draft-status", "Draft saved").await;
    browser.client.refresh().await.unwrap();
    browser.sees("#answer", "7 8").await;

    browser.go(PERIMETER).await;
    let exe = site.kletka.file("a.exe", b"MZ\x90\0\x03\0\0\0");
    browser.types("#file", exe.to_str().unwrap()).await;
    browser.sees("#file-refusal", "a.exe").await;
    browser.types("#file", site.kletka.file("SOL.PAS", WINDOWS_1251).to_str().unwrap()).await;
    browser.sees(browser.editor().await, "читаем таблицу").await;
    browser.sees("#language", "pascal").await;
    assert_eq!(browser.script("return document.querySelector('#file').value").await, "");
    browser.click("#input-label").await;
    browser.types("#input", "4 4").await;
    browser.click("#open-hint").await;
    browser.sees("#hint-1", "").await;
    browser.sees("#input", "4 4").await;
    browser.sees("#draft-status", "Draft saved").await;

    // Another PC saves a newer text, and this tab types on.
    press_hint(pupil, typing(&pupil.get(PERIMETER), "elsewhere = 1"));
    browser.paste("here = 1").await;
    browser.sees("#draft-status", "separate draft").await;
    assert_eq!(drafts(pupil), ("elsewhere = 1".to_owned(), vec!["here = 1".to_owned()]));

    // Both buttons are pressed before the pause after which a draft is saved.
    let type_and_click = |text: &str, button: &str| {
        format!(
            "const area = document.querySelector('#source');
             area.value = '{text}';
             area.dispatchEvent(new Event('input'));
             document.querySelector('{button}').click();"
        )
    };
    browser.script(&type_and_click("here = 2", "#send-button")).await;
    browser.sees("main", "Place in the queue").await;
    browser.go(PERIMETER).await;
    browser.script(&type_and_click("last = 3", "#log-out")).await;
    browser.sees("#log-in", "").await;
    assert_eq!(browser.script("return JSON.stringify(localStorage)").await, "{}");
    let again = site.guest();
    crate::site::log_in(&again, &again.get("/login"), "petya").is(303);
    assert_eq!(drafts(&again), ("last = 3".to_owned(), vec![]));
}
