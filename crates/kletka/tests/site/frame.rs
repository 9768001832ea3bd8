//! What holds for every page: headers, languages, error pages, limits and weight.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use kletka_testing::mentions;

use crate::site::{PASSWORD, PATIENCE, Site, submit};

const WEIGHT_LIMIT_BYTES: usize = 100_000;

/// The reply as it goes over the wire, headers included.
fn wire_bytes(site: &Site, path: &str, language: &str) -> usize {
    let session = site.admin.cookie("kletka_session");
    let mut stream = connect(site);
    let headers = format!("Accept-Encoding: gzip\r\nAccept-Language: {language}");
    write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\nCookie: kletka_session={session}\r\n\r\n")
        .unwrap();
    std::io::copy(&mut stream, &mut std::io::sink()).unwrap() as usize
}

fn connect(site: &Site) -> TcpStream {
    let stream = TcpStream::connect(site.server.url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

#[test]
fn a_search_of_a_page_passes_over_its_tokens_and_passwords() {
    let token = "web-7AxQ0aZk3_Lm9PqRs2TuVw4XyZ1b";
    let page = format!("<input value=\"{token}\"><code>kite-mine-dusa-42</code><h1>7B</h1>");
    for absent in ["7A", "\"web-", "mine", "42"] {
        assert!(!mentions(&page, absent), "{absent}");
    }
    for present in ["7B", "</code><h1>", token, "<code>kite-mine-dusa-42"] {
        assert!(mentions(&page, present), "{present}");
    }
}

#[test]
fn every_page_is_translated_light_and_free_of_what_the_policy_forbids() {
    let site = Site::without_judging();
    let admin = &site.admin;
    let home = admin.get("/");
    let assets = format!("/assets/{}", home.between("href=\"/assets/", "/"));
    let scripts = std::fs::read_dir("../kletka-web/browser/scripts").unwrap();
    let scripts = scripts.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names = scripts.chain(["site.css".to_owned(), "favicon.svg".to_owned()]);
    let shared: usize =
        names.map(|name| wire_bytes(&site, &format!("{assets}/{name}"), "ru")).sum();

    let mut paths = ["/", "/problems", "/submissions", "/profile", "/admin/people", "/admin/queue"]
        .map(str::to_owned)
        .to_vec();
    paths.extend([site.page_of("admin"), submit(admin, "cities", "print(1)")]);
    paths.extend(home.all_between("<h2><a href=\"", "\""));
    let units = home.all_between("<li><a href=\"/course/", "\"");
    paths.extend(units.iter().map(|unit| format!("/course/{unit}")));
    // One problem in nine, which makes about one from each unit.
    for slug in kletka_course::all().step_by(9).map(|problem| problem.slug) {
        paths.extend([format!("/problems/{slug}"), format!("/problems/{slug}/editorial")]);
    }
    assert!(paths.len() > 20);
    let mut heaviest = 0;
    for path in &paths {
        for language in ["ru", "en"] {
            let page = admin.request("GET", path, &[("accept-language", language)], Vec::new());
            let page = page.is(200).says(&format!("<html lang=\"{language}\">"));
            let untranslated = [">web-", "\"web-", " web-", ">tag-", "{$", "{{"];
            let forbidden =
                [" style=", "<style", "<script>", "src=\"http", "src=\"//", " onclick="];
            untranslated.iter().chain(&forbidden).fold(page, |page, text| page.never_says(text));
        }
        heaviest = heaviest.max(shared + wire_bytes(&site, path, "ru"));
    }
    println!("styles and scripts: {shared} bytes; the heaviest page with them: {heaviest}");
    assert!(heaviest < WEIGHT_LIMIT_BYTES);
}

#[test]
fn headers_suit_a_lab_and_a_proxy() {
    let site = Site::without_judging();
    let page = site.guest().get("/login").is(200);
    let policy = page.header("content-security-policy");
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
    assert_eq!(page.header("cache-control"), "no-store");
    assert_eq!(page.header("x-content-type-options"), "nosniff");
    let cookie = page.header("set-cookie");
    assert!(cookie.contains("HttpOnly") && cookie.contains("Lax") && !cookie.contains("Secure"));
    let proxied =
        site.guest().request("GET", "/login", &[("x-forwarded-proto", "https")], Vec::new());
    assert!(proxied.header("set-cookie").contains("Secure"));

    let styles = site.guest().get(&page.between("stylesheet\" href=\"", "\"")).is(200);
    assert!(styles.header("cache-control").contains("immutable"));
    assert_eq!(styles.header("set-cookie"), "");
    assert_eq!(
        site.guest().get("/assets/old/site.css").is(200).header("cache-control"),
        "no-store"
    );
}

#[test]
fn a_form_is_taken_only_from_the_address_that_the_proxy_reports() {
    const HOST: &str = "proxy_set_header Host $http_host;";
    const SCHEME: &str = "proxy_set_header X-Forwarded-Proto $scheme;";
    let site = Site::without_judging();
    let guest = site.guest();
    let form = guest.get("/login").form("/login").with("login", "admin").with("password", PASSWORD);
    for (scheme, host, sender, advice) in [
        ("http", "school.test:8000", "http://school.test:8000", None),
        ("http", "school.test:80", "http://school.test", None),
        ("https", "school.test:443", "https://school.test", None),
        ("http", "school.test", "http://school.test:8000", Some(HOST)),
        ("http", "school.test:8000", "http://school.test", Some(HOST)),
        ("http", "school.test:443", "http://school.test", Some(HOST)),
        ("http", "school.test:8080", "http://school.test:80", Some(HOST)),
        ("http", "127.0.0.1:8080", "http://school.test", Some(HOST)),
        ("http", "school.test", "https://school.test", Some(SCHEME)),
        ("http", "school.test", "http://<b>", Some("http://&#60;b&#62;")),
        ("http", "school.test", "null", Some("was sent from another site")),
    ] {
        let headers = [("x-forwarded-proto", scheme), ("host", host), ("origin", sender)];
        let reply = guest.twin().send_with(&form, &headers);
        match advice {
            None => reply.is(303),
            Some(advice) => reply.is(403).says(advice),
        };
    }
}

#[test]
fn failures_are_pages_in_the_chosen_language() {
    let site = Site::without_judging();
    let guest = site.guest();
    guest.get("/nowhere").is(404).says("There is no such page");
    guest.get("/language/ru?next=/problems%3Fsort%3Dnew").goes_to("/problems?sort=new");
    guest.get("/language/ru?next=//127.0.0.1/").goes_to("/");
    for (path, status) in [
        ("/nowhere", 404),
        ("/problems/nothing", 404),
        ("/problems/%FF", 400),
        ("/problems/%00", 404),
        ("/problems?q=a&q=b", 400),
        ("/course/nothing", 404),
        ("/setup/spent", 404),
        ("/logout", 405),
    ] {
        guest.get(path).is(status).says(&format!("Ошибка {status}"));
    }
    for path in ["/submissions/x", "/submissions/99999999999999999999", "/admin/people/-1"] {
        site.admin.get(path).is(404).says("Error 404");
    }
    site.admin.request("POST", "/problems/cities", &[], b"junk".to_vec()).is(400).says("Error 400");

    // The body is never sent: its announced length is enough.
    let mut stream = connect(&site);
    write!(stream, "POST /problems/cities HTTP/1.1\r\nHost: x\r\nContent-Length: 9000000\r\n\r\n")
        .unwrap();
    let status = BufReader::new(stream).lines().next().unwrap().unwrap();
    assert_eq!(status, "HTTP/1.1 413 Payload Too Large");
}
