//! A teacher's week in Chromium, from the class list to the exported marks.

use crate::browser::Browser;
use crate::site::{Site, settled, solution, submit, wait_for_languages};
use crate::visitor::Visitor;

const LIST: &str = "1. Яшин Пётр\n2. Ким Анна\n3. Бек Лев\n4. Ли Ева";

async fn texts(browser: &Browser, css: &str) -> Vec<String> {
    let code =
        format!("return [...document.querySelectorAll('{css}')].map((it) => it.textContent)");
    serde_json::from_value(browser.script(&code).await).unwrap()
}

#[tokio::test]
async fn a_teacher_goes_from_a_class_list_to_exported_marks() {
    let site = Site::open();
    let teacher = site.staff("olga", "teacher");
    let browser = Browser::open(&site.server.url, "ru").await;
    browser.enter_as(&teacher).await;

    browser.go("/").await;
    browser.click("main a[href='/classes']").await;
    browser.types("#name", "7Б\u{e007}").await;
    browser.types("#text", LIST).await;
    browser.click("button#preview").await;
    browser.sees("table#preview", "yashin.p").await;
    browser.click("#add-pupils").await;
    browser.sees(".slip", "Ли Ева").await;
    let slips = std::iter::zip(texts(&browser, ".login").await, texts(&browser, ".password").await);
    let log_in = |(login, password): (String, String)| {
        let pupil = site.guest();
        let form = pupil.get("/login").form("/login").with("login", &login);
        pupil.send(&form.with("password", &password)).goes_to("/");
        pupil
    };
    let pupils: Vec<Visitor> = slips.take(3).map(log_in).collect();

    browser.click("#to-class").await;
    browser.click("#new-assignment").await;
    browser.types("#title", "Жизнь на уроке").await;
    browser.click("[name='problem-life']").await;
    browser.click("[name='review']").await;
    browser.script("document.querySelector('[name^=due-]').value = '2100-01-01T23:59'").await;
    browser.choose("#zone", "Asia/Yekaterinburg").await;
    browser.click("#give").await;
    browser.sees("#idle", "Не приступали: 4").await;
    pupils[0].get("/").says("Жизнь на уроке").says("due 01/01/2100, 23:59");

    // The board is left alone from here, and has to follow the lesson by itself.
    wait_for_languages(&pupils[0], &["python"]);
    let wrong = solution("life", "wrong/negative_index.py");
    submit(&pupils[0], "life", &wrong);
    submit(&pupils[1], "life", &wrong);
    for _ in 0..3 {
        submit(&pupils[2], "life", "print(");
    }
    browser.sees("#mistakes > .notice", "индекс -1").await;
    browser.sees("#mistakes > .notice", "2 ученика").await;
    browser.sees("#stuck", "Бек Лев").await;
    browser.sees("#idle", "Не приступали: 1").await;
    settled(&pupils[1], &submit(&pupils[1], "life", &wrong));
    let ids = teacher.get("/classes/1").all_between("href=\"/classes/1/pupils/", "\"");
    teacher.get(&format!("/classes/1/pupils/{}", ids[1])).says("2 times");
    let right = submit(&pupils[0], "life", &solution("life", "solution.py"));
    settled(&pupils[0], &right).says("waits for the teacher");
    browser.sees("#waiting", "Яшин Пётр").await;
    let board = browser.client.current_url().await.unwrap().path().to_owned();

    browser.click(".tabs a[href*='projector']").await;
    browser.sees(".wall .stuck", "").await;
    let wall = browser.client.source().await.unwrap();
    assert!(!["Яшин", "Бек", "/submissions/"].iter().any(|it| wall.contains(it)), "{wall}");
    browser.click("#show-names").await;

    browser.sees("#waiting", "").await;
    browser.script("document.querySelector('#waiting a').click()").await;
    browser.sees("#change .bad", "def lives").await;
    browser.types("#comment", "Теперь верно <3").await;
    browser.click("#credit").await;
    browser.sees("#review", "Учитель зачёл").await;
    pupils[0].get("/").says("Теперь верно &#60;3");
    let reply = pupils[0].get(&right).form(&format!("{right}/comments")).with("text", "Спасибо");
    pupils[0].send(&reply).is(303);
    browser.click("#to-board").await;
    browser.sees(".cell.good.unread", "✓").await;

    browser.click(".tabs a[href*='/marks']").await;
    browser.click("#give-marks").await;
    browser.sees(".given", "5").await;
    browser.click("#marks tr:last-child a").await;
    browser.choose("#mark", "4").await;
    browser.types("#reason", "Ответила устно\u{e007}").await;
    browser.sees("#marks", "Ответила устно").await;
    let link = browser.find("#csv").await.attr("href").await.unwrap().unwrap();
    let file = teacher.request("GET", &link, &[("accept-language", "ru")], Vec::new()).body;
    let marks = file.lines().map(|line| line.split(';').collect::<Vec<_>>());
    let marks: Vec<_> = marks.map(|cells| format!("{} {}", cells[1], cells[8])).collect();
    assert_eq!(marks, ["Ученик Отметка", "Яшин Пётр 5", "Ким Анна 2", "Бек Лев 2", "Ли Ева 4"]);
    pupils[0].get(&board).says("Mark: 5");
    assert_eq!(browser.complaints().await, [""; 0]);
    for path in ["/classes/1", &board, &format!("{board}/edit"), &format!("{board}/marks")] {
        assert_eq!(browser.flaws(path).await, [""; 0]);
    }
}
