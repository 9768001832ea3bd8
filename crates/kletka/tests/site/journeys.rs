//! What people do on the site, in Chromium.

use kletka_testing::Kletka;

use crate::browser::Browser;
use crate::site::{PASSWORD, Site, log_in, solution, wait_for_languages};
use crate::visitor::Visitor;

const CTRL_ENTER: &str = "\u{e009}\u{e007}";
const NONE: [String; 0] = [];

async fn fill_account(browser: &Browser, login: &str) {
    for (field, text) in [("#login", login), ("#password", PASSWORD), ("#password_again", PASSWORD)]
    {
        browser.types(field, text).await;
    }
    browser.click("#enter").await;
}

async fn enter(browser: &Browser, login: &str) {
    browser.types("#login", login).await;
    browser.types("#password", PASSWORD).await;
    browser.click("#enter").await;
    browser.sees(".who", login).await;
}

#[tokio::test]
async fn a_newcomer_goes_from_the_printed_link_to_three_scores() {
    let kletka = Kletka::new();
    let mut server = kletka.serve(&[]);
    let browser = Browser::open(&server.url, "ru").await;
    browser.client.goto(&server.first_account_link()).await.unwrap();
    fill_account(&browser, "anna").await;
    browser.sees("main", "Сайт готов").await;
    let anna = Visitor::new(&server.url);
    log_in(&anna, &anna.get("/login"), "anna").goes_to("/");
    wait_for_languages(&anna, &["pascal", "python", "cpp"]);

    browser.sees("main", "Начать с первого урока").await;
    browser.go("/problems/cities").await;
    browser.sees("h1", "Города").await;
    for (language, file, score, cell) in [
        ("pascal", "wrong/half_the_cells.pas", 0, ".bad"),
        ("python", "wrong/two_cities.py", 40, ".bad"),
        ("cpp", "solution.cpp", 100, ".good"),
    ] {
        browser.choose("#language", language).await;
        browser.paste(&solution("cities", file)).await;
        browser.click("#send-button").await;
        browser.sees("#verdict", &format!("Баллы: {score} из 100")).await;
        browser.sees(&format!("#tests .cell{cell}"), "").await;
        browser.go("/problems/cities").await;
        browser.sees("#language", language).await;
    }
    browser.sees("#standing", "Решена").await;
    browser.go("/problems/cities?from=1").await;
    browser.sees("#source", "readln").await;
    browser.go("/problems/cities").await;
    browser.sees("#source", "#include").await;
    browser.click("#compare").await;
    browser.sees("#difference .good", "#include").await;
    browser.go("/submissions").await;
    assert_eq!(browser.script("return document.querySelectorAll('tbody tr').length").await, 3);
    assert_eq!(browser.complaints().await, NONE);
}

#[tokio::test]
async fn a_guest_finds_a_problem_and_as_a_pupil_mends_a_wrong_program() {
    let site = Site::open();
    let browser = Browser::open(&site.server.url, "ru").await;
    browser.go("/problems").await;
    browser.types("#q", "ГОРОДА\u{e007}").await;
    browser.sees("#q[value='ГОРОДА']", "").await;
    browser.click("#other-language").await;
    browser.sees("[data-problem=cities] .button", "Log in and solve").await;
    browser.click("[data-copy]").await;
    browser.sees("[data-copy]", "Copied").await;
    wait_for_languages(&site.admin, &["python"]);
    browser.click("[data-problem=cities] .button").await;
    browser.click("#register").await;
    fill_account(&browser, "petya").await;
    browser.sees("#workbench[action='/problems/cities']", "").await;

    browser.choose("#language", "python").await;
    browser.paste("n = int(input())\nfor _ in range(n):\n    print('1' * n)\n").await;
    browser.types(browser.editor().await, CTRL_ENTER).await;
    browser.sees("[data-verdict=WA]", "Score: 0 of 100").await;
    browser.sees("#counterexample .pane:last-child svg .p-mark", "").await;
    browser.click("#try-input").await;
    browser.sees("#input", "2\n").await;
    browser.click("#run-button").await;
    browser.sees("#run-result [data-verdict=WA] svg .p-mark", "").await;

    browser.paste(&solution("cities", "solution.py")).await;
    browser.click("#run-button").await;
    browser.sees("#run-result [data-verdict=AC]", "Right answer").await;
    browser.click("#send-button").await;
    browser.sees("#verdict", "Score: 100 of 100").await;
    browser.click("#next-problem").await;
    browser.sees("#workbench:not([action='/problems/cities'])", "").await;
    browser.go("/problems/cities/editorial").await;
    browser.sees("#solutions", "Pascal").await;
    assert_eq!(browser.complaints().await, NONE);

    a_draft_outlives_its_session_and_stays_private(&browser, &site).await;
    pages_are_readable_on_a_phone(&browser, &site).await;
}

async fn a_draft_outlives_its_session_and_stays_private(browser: &Browser, site: &Site) {
    site.pupil("vasya");
    browser.go("/problems/perimeter").await;
    browser.types(browser.editor().await, "first").await;
    browser.sees("#draft-status", "Draft saved").await;
    browser.client.refresh().await.unwrap();
    browser.sees("#source", "first").await;

    browser.client.delete_cookie("kletka_session").await.unwrap();
    browser.paste("first, then second").await;
    browser.sees("#draft-status", "session has ended").await;
    for (login, draft) in [("vasya", ""), ("petya", "first, then second")] {
        browser.client.delete_all_cookies().await.unwrap();
        browser.go("/login?next=/problems/perimeter").await;
        enter(browser, login).await;
        browser.sees(browser.editor().await, draft).await;
        assert_eq!(browser.script("return document.querySelector('#source').value").await, draft);
    }
    let complaints = browser.complaints().await;
    assert!(!complaints.is_empty() && complaints.iter().all(|line| line.contains("status of 401")));
}

async fn pages_are_readable_on_a_phone(browser: &Browser, site: &Site) {
    browser.go("/language/ru").await;
    let mut flaws = Vec::new();
    for path in [
        "/",
        "/courses/data",
        "/course/neighbours",
        "/problems",
        "/problems/cities",
        "/problems/cities/editorial",
        "/problems/life-by-hand",
        "/submissions",
        "/submissions/1",
        "/compare?old=1&new=2",
        "/profile",
    ] {
        flaws.extend(browser.flaws(path).await);
    }
    browser.enter_as(&site.admin).await;
    browser.go("/language/ru").await;
    for path in ["/admin/people", "/admin/queue"] {
        flaws.extend(browser.flaws(path).await);
    }
    browser.client.delete_cookie("kletka_session").await.unwrap();
    for path in ["/", "/register"] {
        flaws.extend(browser.flaws(path).await);
    }
    assert_eq!(flaws, NONE);
    assert_eq!(browser.complaints().await, NONE);
}
