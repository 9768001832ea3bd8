//! Texts that are rendered at every view, on a server with caps on memory and processor time.

use kletka_testing::Kletka;

use super::{create, form, home, sum_folder};
use crate::site::{Site, submit, wait_for_languages};

fn capped_site(arguments: &[&str]) -> Site {
    Site::with(Kletka::new().capped(400, 30), arguments)
}

#[test]
fn a_costly_statement_is_refused_and_its_preview_is_plain_text() {
    let site = capped_site(&["--workers", "0"]);
    let (admin, slug) = (&site.admin, &create(&site.admin, "Sum", "code"));
    let unclosed: String = (0..4000).map(|number| format!("<b id={number}>")).collect();
    let copied = format!("<p><a title='{}'>{}", "x".repeat(50_000), "<p>x".repeat(10_000));
    let attributes: String = (0..1000).map(|number| format!(" a{number}")).collect();
    let table = format!("{}\n{}\n{}", "|a".repeat(300), "|-".repeat(300), "|b\n".repeat(300));
    for (text, reason) in [
        ("- ".repeat(25_000) + "x", "nested too deeply"),
        (">".repeat(50_000), "nested too deeply"),
        ("<div>".repeat(19_000), "nested too deeply"),
        ("*a ".repeat(9000) + &" a*".repeat(9000), "nested too deeply"),
        (unclosed, "nested too deeply"),
        (copied, "nested too deeply"),
        (format!("<b{attributes}>"), "more than 30 attributes"),
        (table, "table cells and other elements"),
        ("$x$ ".repeat(20_000), "formulas"),
        ("![](figure:cities/split)".repeat(4000), "figures"),
        ("я".repeat(1 << 20), "characters"),
    ] {
        let typed = form(admin, slug, "statement").with("statement_en", &text);
        admin.send(&typed).is(400).says(reason).says("shown without formatting");
    }
    let hints = form(admin, slug, "editorial").with("hints_en", &"1. ".repeat(25_000));
    admin.send(&hints).is(400).says("Hints: Lists");
    admin.get(&home(slug)).never_says("Version 2");

    sum_folder(&site.kletka, "deep");
    site.kletka.file("deep/statement/problem.en.md", "- ".repeat(25_000) + "x");
    site.kletka.run(&["import", "deep"]).exits(2).complains("nested too deeply");
}

#[test]
fn examples_that_do_not_fit_are_left_out() {
    let site = capped_site(&["--workers", "0"]);
    sum_folder(&site.kletka, "sum");
    site.kletka.file("sum/2.in", "7 ".repeat(1 << 20));
    site.kletka.run(&["import", "sum", "--samples", "2"]).succeeds();
    let page =
        site.admin.get("/problems/sum").is(200).says("1 2").says("too large to show here: 1");
    let reply = site.admin.get(&format!("{}/edit/statement", home("sum"))).is(200);
    assert!(page.bytes.len() + reply.bytes.len() < 100 << 10);
}

#[test]
fn a_source_of_newlines_makes_a_short_page_and_a_whole_download() {
    // No cap: the languages' own checks would inherit it. The size of the page is the cost here.
    let site = Site::open();
    let pupil = &site.pupil("petya");
    wait_for_languages(pupil, &["python"]);
    sum_folder(&site.kletka, "sum");
    site.kletka.run(&["import", "sum", "--publish"]).succeeds();
    for source in ["\n".repeat(262_000) + "print(3)", "1,".repeat(131_000)] {
        let path = submit(pupil, "sum", &source);
        for reader in [pupil, &site.admin] {
            let page = reader.get(&path).is(200).says("Download the file to read it");
            assert!(page.bytes.len() < 400 << 10, "{}", page.bytes.len());
        }
        assert!(pupil.get(&format!("{path}/source")).body == source);
    }
}
