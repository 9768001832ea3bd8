//! A teacher writes a problem in Chromium.

use super::SUM;
use crate::browser::Browser;
use crate::site::{Site, wait_for_languages};

#[tokio::test]
async fn a_teacher_writes_a_problem_with_a_live_preview_and_publishes_it() {
    let site = Site::open();
    let picture = site
        .kletka
        .file("схема.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>"#);
    let browser = Browser::open(&site.server.url, "ru").await;
    browser.enter_as(&site.staff("olga", "teacher")).await;
    wait_for_languages(&site.admin, &["python"]);

    // Every click and every filled field is counted, from the list of problems to the published one.
    browser.go("/authoring").await;
    let actions = [
        ("#title", Some("Тройка")),
        ("#create", None),
        ("#statement_ru", Some("Выведите 777 и наибольшее из трёх чисел.")),
        ("[data-fills][value^='a: -1000..1000, b']", None),
        ("#solution", Some("print(777, max(map(int, input().split())))")),
        ("#save-and-publish", None),
    ];
    assert!(actions.len() <= 6);
    for (css, keys) in actions {
        browser.find(css).await;
        browser
            .script(&format!("document.querySelector({css:?}).scrollIntoView({{block: 'center'}})"))
            .await;
        match keys {
            Some(keys) => browser.types(css, keys).await,
            None => browser.click(css).await,
        }
        if css == "#solution" {
            browser.sees(".preview .sample-answer", "777 ").await;
        }
    }
    browser.sees("#who-sees", "Ученики видят версию 2").await;

    browser.go("/authoring").await;
    browser.types("#title", "Сумма").await;
    browser.click("#create").await;

    browser.find("[data-fills]").await;
    browser
        .script("document.querySelector('[data-fills]').scrollIntoView({block: 'center'})")
        .await;
    browser.click("[data-fills][value^='n: 1..1000']").await;
    browser.sees(".preview", "В первой строке — целое число").await;
    browser.types("#description", " sortd").await;
    browser.sees(".preview", "можно написать distinct, sorted").await;
    browser.script("document.querySelector('#description').value = ''").await;
    browser.click("#save").await;
    browser.sees(".preview", "Выберите заготовку").await;

    browser.click("a[href$='/edit/statement']").await;
    browser.types("#statement_ru", "Найдите **сумму** $a+b$.").await;
    browser.sees(".preview strong", "сумму").await;
    browser.sees(".preview math", "a").await;
    browser.types("#pictures", picture.to_str().unwrap()).await;
    browser.click("#save").await;
    browser.sees("#statement_ru", "![](схема.svg)").await;
    assert_eq!(
        browser.script("return document.querySelector('.preview img').naturalWidth").await,
        40
    );
    assert_eq!(browser.complaints().await, [""; 0]);

    browser.click("a[href$='/edit/tests']").await;
    browser.types("#new_input", "20 22").await;
    browser.types("#solution_file", site.kletka.file("sum.py", SUM).to_str().unwrap()).await;
    browser.types("#samples", "x").await;
    browser.click("#save").await;
    browser.sees("#outcome", "нужно целое число").await;
    // The page has stayed, so even the chosen file is still there.
    browser.types("#samples", "\u{e003}").await;
    browser.click("#save").await;
    browser.sees("#solution", "print(sum").await;

    browser.click("#overview").await;
    browser.click("#publish").await;
    browser.sees("#who-sees", "Ученики видят версию 3").await;
    site.guest().get("/problems/summa").is(200).says("<strong>сумму</strong>").says("\n42\n</pre>");
}
