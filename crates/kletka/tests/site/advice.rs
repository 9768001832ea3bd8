//! A beginner on a phone, from a slip through the advice to an accepted program.

use serde_json::json;

use crate::browser::Browser;
use crate::site::{Site, wait_for_languages};

async fn is_in_view(browser: &Browser, css: &str) {
    let mark = format!(
        "new IntersectionObserver(([seen]) => seen.target.toggleAttribute('data-seen', seen.isIntersecting))
            .observe(document.querySelector('{css}'))"
    );
    browser.script(&mark).await;
    browser.sees(&format!("{css}[data-seen]"), "").await;
}

#[tokio::test]
async fn advice_leads_from_a_slip_to_an_accepted_program() {
    let site = Site::open();
    let pupil = site.pupil("anna");
    wait_for_languages(&pupil, &["python"]);
    let browser = Browser::open(&site.server.url, "ru").await;
    browser.enter_as(&pupil).await;
    let phone = json!({"width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": false});
    browser.emulate("setDeviceMetricsOverride", phone).await;
    browser.go("/problems/matrixsum").await;
    browser.choose("#language", "python").await;
    browser.paste(" ").await;
    browser.click("#send-button").await;
    browser.sees("[role=alert]", "").await;
    is_in_view(&browser, "[role=alert]").await;

    let mut source = "n, m = map(int, input().split())\ns = 1\nfor i in n\n    s += sum(map(int, input().split()))\nprint(s)".to_owned();
    for (advice, slip, mended) in [
        ("Строка 3 программы. В конце этой строки не хватает двоеточия", "in n\n", "in n:\n"),
        ("Попробуйте так: for i in range(n):", "in n:", "in range(n):"),
    ] {
        browser.paste(&source).await;
        browser.click("#run-button").await;
        browser.sees("#run-result .notice", advice).await;
        is_in_view(&browser, "#run-result .notice").await;
        let visible =
            browser.script("return document.querySelector('#run-result').innerText").await;
        assert!(!visible.to_string().contains("Error"), "{visible}");
        source = source.replace(slip, mended);
    }

    browser.paste(&source).await;
    browser.click("#send-button").await;
    browser.click("#locate").await;
    browser.sees("#location", "Строка 2 программы").await;
    browser.sees("#line-2", "s = 1").await;
    browser.click("#edit").await;
    browser.sees("#source", "s = 1").await;
    browser.paste(&source.replace("s = 1", "s = 0")).await;
    browser.click("#send-button").await;
    browser.sees("#verdict", "Баллы: 100 из 100").await;

    browser.go("/problems/matrixsum/editorial").await;
    browser
        .script("navigator.clipboard.writeText = async (text) => { window.copied = text }")
        .await;
    browser.click("#solutions details[open] [data-copy]").await;
    let copied = browser.script("return window.copied").await;
    assert_eq!(copied, crate::site::solution("matrixsum", "solution.py"));
}
