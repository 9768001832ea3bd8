//! A term in Chromium: a test, a missed one, the register, a substitute and the next year.

use serde_json::json;

use super::{
    BY_HAND, assignment_form, create_class, enrol, give, last_part, right_answer, send_answer,
};
use crate::browser::Browser;
use crate::site::{Site, create_account};

const ORDER: &str =
    "return [...document.querySelectorAll('#order li')].map((row) => row.dataset.problem)";
const DRAG_LAST_TO_TOP: &str = "const rows = document.querySelectorAll('#order li');
    const fire = (target, kind) => target.dispatchEvent(new DragEvent(kind, { bubbles: true }));
    fire(rows[2].querySelector('.handle'), 'dragstart'); fire(rows[0], 'dragover'); fire(rows[2], 'dragend');";

#[tokio::test]
async fn a_teacher_goes_through_a_term_and_into_the_next_year() {
    let site = Site::without_judging();
    let (teacher, substitute) = (site.staff("olga", "teacher"), site.staff("pavel", "teacher"));
    let class = create_class(&teacher, "7Б");
    let long_name = "Константинопольский-Преображенский Максимилиан Святославович";
    let [anna, max] = [("anna", "Ким Анна"), ("max", long_name)].map(|(login, name)| {
        let pupil = site.guest();
        create_account(&pupil, "/register", login, name).is(303);
        enrol(&teacher, &class, &pupil);
        pupil
    });
    send_answer(&anna, &right_answer(&site, "anna"));
    anna.get(BY_HAND).says("id=\"next-problem\"");

    let browser = Browser::open(&site.server.url, "ru").await;
    browser.enter_as(&teacher).await;
    browser.go("/assignments/new").await;
    browser.types("#title", "Контрольная").await;
    browser.click("#more-text summary").await;
    browser.types("#instructions", "Без <калькулятора>").await;
    for slug in ["mirror", "life", "rotate-by-hand"] {
        browser.click(&format!("[name='problem-{slug}']")).await;
    }
    browser.script(DRAG_LAST_TO_TOP).await;
    browser.click("[data-problem='life'] [data-move='up']").await;
    assert_eq!(browser.script(ORDER).await, json!(["rotate-by-hand", "life", "mirror"]));
    browser.script("document.querySelector('[name=points-rotate-by-hand]').value = 800").await;
    browser.script("document.querySelector('[name^=due-]').value = '2100-01-01T23:59'").await;
    browser.click("[name='format'][value='points']").await;
    browser.choose("#zone", "Asia/Kamchatka").await;
    browser.click("#give").await;
    browser.sees(".squares th:nth-child(2)", "Поворот").await;
    let test = browser.client.current_url().await.unwrap().path().to_owned();

    // What was solved before the test earns nothing in it, and the page does not say otherwise.
    anna.get(&test).says("Без &#60;калькулятора&#62;").says("1000 points in all");
    anna.get(BY_HAND).says("only what you send now").never_says("id=\"next-problem\"");

    // The board keeps its place when it is redrawn.
    browser
        .emulate(
            "setDeviceMetricsOverride",
            json!({"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": false}),
        )
        .await;
    let scroll = "document.querySelector('#board .scrolls').scrollLeft";
    browser.script(&format!("{scroll} = 30")).await;
    send_answer(&anna, &right_answer(&site, "anna"));
    browser.sees("#board .cell.good", "✓").await;
    assert_eq!(browser.script(&format!("return {scroll}")).await, 30);
    browser.emulate("clearDeviceMetricsOverride", json!({})).await;
    let page = anna.get(BY_HAND).says("id=\"next-problem\"");
    let sent_at: jiff::Timestamp = page.between("<time datetime=\"", "\"").parse().unwrap();
    let in_school = sent_at.in_tz("Asia/Kamchatka").unwrap().strftime("%H:%M</time>").to_string();
    page.says(&in_school).never_says("data-local");

    browser.click(".tabs a[href*='/marks']").await;
    browser.click(".mark-absent").await;
    browser.sees(".absent", "н").await;
    max.get(&test).is(404);
    browser.click("#give-marks").await;
    browser.sees(".given", "4").await;

    // A substitute gives a copy to the one who was away.
    browser.go(&class).await;
    browser.click("#new-colleague summary").await;
    browser.choose("#colleague", last_part(&site.page_of("pavel"))).await;
    browser.click("#add-colleague").await;
    browser.sees("#teachers form span", "pavel").await;
    let copy = substitute.get(&format!("/assignments/new?copy={}", last_part(&test)));
    copy.says("name=\"points-rotate-by-hand\" value=\"800\"").says("калькулятора");
    let chosen = format!("chosen-{}-{}", last_part(&class), last_part(&site.page_of("max")));
    let retake = assignment_form(&substitute, &class, "rotate-by-hand").with(&chosen, "on");
    let retake = give(&substitute, &retake);
    anna.get(&retake).is(404);
    send_answer(&max, &right_answer(&site, "max"));
    browser.click("#teachers form button").await;
    browser.sees("#new-colleague option", "pavel").await;
    substitute.get(&class).is(404);

    browser.click("#to-register").await;
    browser.sees("#register tr:last-child", "(5)").await;
    browser.choose("#register tr:last-child select", "none").await;
    browser.click("#by-mean").await;
    browser.sees("#register tr:first-child select", "4").await;
    browser.sees("#register tr:last-child select", "none").await;
    let file = browser.find("#xlsx").await.attr("href").await.unwrap().unwrap();
    assert!(teacher.get(&file).is(200).bytes.starts_with(b"PK"));
    anna.get("/marks").says("Контрольная").says("given final\">4").never_says("Grids");
    browser.click("#register .name").await;
    browser.sees("#progress", "решено 1 из").await;
    browser.sees(".own-marks", "Контрольная").await;
    let pupils_page = browser.client.current_url().await.unwrap().path().to_owned();

    browser.go(&class).await;
    browser.click("#new-year summary").await;
    browser.click("#move-up").await;
    browser.sees("h1", "8Б").await;
    browser.sees("#pupils", "anna").await;
    anna.get("/marks").says("8Б").says("given final\">4");
    teacher.get("/assignments").says(&format!("/assignments/new?copy={}", last_part(&test)));

    browser.go(&create_class(&teacher, "Кружок")).await;
    browser.types("#text", &format!("Ким Анна\n{long_name}")).await;
    browser.click("button#preview").await;
    browser.click("#add-pupils").await;
    browser.sees("#pupils", "max").await;

    assert_eq!(browser.complaints().await, [""; 0]);
    for path in [&format!("{class}/register"), &pupils_page] {
        assert_eq!(browser.flaws(path).await, [""; 0]);
    }
}
