//! The site behind real proxies.

use kletka_testing::Server;

use crate::proxy::{Proxy, Scheme};
use crate::site::{PASSWORD, Site, log_in, solution, submit};
use crate::visitor::{Form, Visitor};

/// Far above nginx's default limit of 1 MiB, and above any proxy's buffers.
const LARGE_BYTES: usize = 12 << 20;

#[test]
fn the_site_works_behind_the_manual_s_caddy() {
    let site = Site::without_judging();
    the_site_works_behind(&Proxy::caddy(&site), &site);
}

#[test]
fn the_site_works_behind_the_manual_s_nginx() {
    let site = Site::without_judging();
    let nginx = Proxy::nginx(&site, Scheme::Https, "$http_host");
    the_site_works_behind(&nginx, &site);
    an_early_refusal_reaches_the_sender(&nginx.visitor());
}

fn the_site_works_behind(proxy: &Proxy, site: &Site) {
    let admin = logging_in_sets_secure_cookies(proxy);
    a_large_upload_arrives_whole(&admin);
    events_are_not_held_back(&admin, site);
    a_lock_out_does_not_go_by_address(proxy, site);
}

fn log_in_form(visitor: &Visitor, login: &str) -> Form {
    visitor.get("/login").form("/login").with("login", login).with("password", PASSWORD)
}

fn logging_in_sets_secure_cookies(proxy: &Proxy) -> Visitor {
    let admin = proxy.visitor();
    // With no `Sec-Fetch-Site`, as from an old browser, the scheme, host and port must all match.
    let form = log_in_form(&admin, "admin");
    admin.send_with(&form, &[("origin", "https://127.0.0.1:1")]).is(403).says("another site");
    let entered = admin.send_with(&form, &[("origin", &proxy.url)]).is(303);
    let mut cookies = entered.headers.get_all("set-cookie").iter().map(|it| it.to_str().unwrap());
    let session = cookies.find(|line| line.starts_with("kletka_session=")).unwrap();
    assert!(session.contains("; Secure"), "{session}");
    admin.get("/profile").is(200);
    admin.get("/problems/cities").says(&format!("\"{}/problems/cities\"", proxy.url));
    admin
}

fn a_large_upload_arrives_whole(admin: &Visitor) {
    let line = "0123456789".repeat(100) + "\n";
    let input = line.repeat(LARGE_BYTES / line.len());
    let form = admin.get("/authoring/import").form("/authoring/import").with("slug", "large");
    let files = [("1.in", "1\n"), ("1.out", "1\n"), ("2.in", input.as_str()), ("2.out", "2\n")];
    let form = files
        .iter()
        .fold(form, |form, (name, text)| form.attaching_as("files", name, text.as_bytes()));
    admin.send(&form).is(200).says("large: imported");
    let plain = [("accept-encoding", "identity")];
    let stored = admin.request("GET", "/authoring/problems/large/files/2.in", &plain, Vec::new());
    assert!(stored.is(200).body == input, "the stored test differs");
}

/// The site answers these before it has read the body, while nginx is still sending it.
fn an_early_refusal_reaches_the_sender(visitor: &Visitor) {
    for (path, status, cause) in [
        ("/problems/cities", 413, "Error 413"),
        ("/nowhere", 404, "Error 404"),
        ("/api/v1/submissions", 413, "2 MiB"),
    ] {
        visitor.request("POST", path, &[], vec![b' '; LARGE_BYTES]).is(status).says(cause);
    }
}

/// Until a worker starts the stream cannot end, so a proxy that buffers would deliver nothing.
fn events_are_not_held_back(pupil: &Visitor, site: &Site) {
    let submission = submit(pupil, "perimeter", &solution("perimeter", "solution.py"));
    let mut events = pupil.follow(&format!("{submission}/events"));
    assert!(events.any(|line| line.contains("Place in the queue: 1")));
    let _worker = Server::spawn(site.kletka.command(&["worker", "--workers", "1"]));
    assert!(events.any(|line| line.contains("Score: 100 of 100")));
    assert!(events.any(|line| line == "event: end"));
}

/// To the site, everybody behind a proxy has the same address, and anybody can claim another.
fn a_lock_out_does_not_go_by_address(proxy: &Proxy, site: &Site) {
    site.pupil("anna");
    let (anna, guesser) = (proxy.visitor(), proxy.visitor());
    log_in(&anna, &anna.get("/login"), "anna").goes_to("/");
    anna.send(&anna.get("/").form("/logout")).goes_to("/");

    let guess = log_in_form(&guesser, "anna").with("password", "a guess");
    let is_locked_out = (1..30).any(|number| {
        let claimed = format!("192.0.2.{number}");
        guesser.send_with(&guess, &[("x-forwarded-for", &claimed)]).status == 429
    });
    assert!(is_locked_out);
    log_in(&anna, &anna.get("/login"), "anna").goes_to("/");
    log_in(&guesser, &guesser.get("/login"), "admin").goes_to("/");
}

#[test]
fn an_nginx_that_drops_the_port_works_only_where_the_browser_vouches_for_the_form() {
    let site = Site::without_judging();
    let https = Proxy::nginx(&site, Scheme::Https, "$host");
    let visitor = https.visitor();
    let form = log_in_form(&visitor, "admin");
    for (relation, status) in [("same-site", 403), ("same-origin", 303)] {
        visitor
            .send_with(&form, &[("origin", &https.url), ("sec-fetch-site", relation)])
            .is(status);
    }

    let http = Proxy::nginx(&site, Scheme::Http, "$host");
    let visitor = http.visitor();
    let form = log_in_form(&visitor, "admin");
    for (language, cause) in [("en", "a proxy"), ("ru", "прокси-сервер")] {
        visitor.get(&format!("/language/{language}")).is(303);
        let refused = visitor.send_with(&form, &[("origin", &http.url)]).is(403);
        refused.says(cause).says(&http.url).says("proxy_set_header Host $http_host;");
    }
    assert_eq!(visitor.cookie("kletka_session"), "");
}
