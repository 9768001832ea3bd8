//! Run agrees with the verdict on how many bytes a Russian letter takes.

use crate::site::{Site, settled, wait_for_languages};

#[test]
fn run_counts_letters_as_the_verdict_does() {
    let site = Site::open();
    let kletka = &site.kletka;
    // «мама» in CP1251, as an example in one problem and as a secret test in the other.
    for (slug, settings) in [("shown", "samples: 1"), ("secret", "samples: 0")] {
        kletka.file(&format!("{slug}/1.in"), b"\xec\xe0\xec\xe0");
        kletka.file(&format!("{slug}/1.out"), "4");
        kletka.file(&format!("{slug}/judge.yaml"), settings);
        kletka.run(&["import", slug, "--publish"]).succeeds();
    }
    let pupil = site.pupil("petya");
    wait_for_languages(&pupil, &["pascal"]);
    for (slug, length) in [
        ("shown", "length(s)"),
        ("shown", "length(s) div 2"),
        ("secret", "length(s)"),
        ("secret", "length(UTF8Decode(s))"),
    ] {
        let path = format!("/problems/{slug}");
        let source = format!(
            "var s: string; begin readln(s); writeln({length} + 7000 * ord(s = 'крокодил')) end."
        );
        let form =
            || pupil.get(&path).form(&path).with("language", "pascal").with("source", &source);
        let run = form().with("intent", "run").with("input", "крокодил");
        pupil.send(&run).is(200).says("7008\n");
        let submission = pupil.send(&form()).is(303).header("location");
        settled(&pupil, &submission).says("data-verdict=\"AC\"").never_says("data-verdict=\"WA\"");
    }
}
