//! A pupil's journey in Firefox, as in a lab: in Russian, over plain HTTP, through nginx.

use serde_json::json;

use crate::browser::{Browser, LAB_HOST};
use crate::proxy::{Proxy, Scheme};
use crate::site::{PASSWORD, Site, solution, wait_for_languages};

const CTRL_ENTER: &str = "\u{e009}\u{e007}";
const END: &str = "\u{e010}";

#[tokio::test]
async fn a_pupil_goes_from_a_lesson_to_a_mended_program() {
    let site = Site::open();
    wait_for_languages(&site.pupil("petya"), &["python"]);
    let proxy = Proxy::nginx(&site, Scheme::Http, "$http_host");
    let browser = Browser::firefox(&format!("http://{LAB_HOST}:{}", proxy.port)).await;
    browser.go("/login").await;
    assert_eq!(browser.script("return isSecureContext").await, false);
    browser.types("#login", "petya").await;
    browser.types("#password", PASSWORD).await;
    browser.click("#enter").await;
    browser.sees(".who", "petya").await;

    browser.click("#next-problem").await;
    browser.sees("#source-1", "print(").await;
    browser.click("#piece-1 [data-run]").await;
    browser.sees("#piece-1 [data-result]", "14").await;
    has_no_flaws(&browser).await;
    browser.click("#to-problems").await;
    browser.choose("#language", "python").await;
    browser.types(browser.editor().await, "print('ёж')").await;
    browser.sees("#draft-status", "Черновик сохранён").await;
    browser.client.refresh().await.unwrap();
    browser.sees("#source", "print('ёж')").await;

    let right = solution("transpose", "solution.py");
    browser.go("/problems/transpose").await;
    browser.click("[data-copy]").await;
    browser.sees("[data-copy]", "Скопировано").await;
    browser.choose("#language", "python").await;
    browser.paste(&right.replace("end=\" \"", "end=\"\"")).await;
    browser.click("#run-button").await;
    browser.sees("#run-result [data-verdict=WA]", "").await;
    has_no_flaws(&browser).await;
    browser.types(browser.editor().await, CTRL_ENTER).await;
    browser.sees("#verdict", "Баллы: 0 из 100").await;
    browser.sees("#counterexample .pane:last-child svg .p-mark", "").await;
    has_no_flaws(&browser).await;

    browser.click("#trace-counterexample").await;
    browser.click(".trace-jump").await;
    browser.sees("tr.current", "print(a[i][j]").await;
    browser.sees("[data-variable=a] .indexed", "").await;
    has_no_flaws(&browser).await;
    browser.types("trace-viewer input", END).await;
    browser.sees(".trace-ended:not([hidden])", "").await;

    browser.go("/problems/transpose").await;
    browser.paste(&right).await;
    browser.click("#send-button").await;
    browser.sees("#verdict", "Баллы: 100 из 100").await;

    // The one error is the test's own, and shows that the console is really read.
    let throw = "return new Promise((done) => setTimeout(() => {
        setTimeout(done);
        throw new Error('the last line');
    }))";
    browser.script(throw).await;
    browser.go("/").await;
    let errors = browser.firefox_errors().await;
    assert!(matches!(&errors[..], [only] if only.contains("the last line")), "{errors:#?}");
}

async fn has_no_flaws(browser: &Browser) {
    assert_eq!(browser.script(include_str!("look.js")).await, json!([]));
}
