//! The step-by-step viewer and the playground, in Chromium.

use crate::browser::Browser;
use crate::site::{Site, settled, solution, wait_for_languages};

const NONE: [String; 0] = [];
const END: &str = "\u{e010}";
const LEFT: &str = "\u{e012}";
const RIGHT: &str = "\u{e014}";

/// Each fills a matrix with `depth(i + j)`, where the function calls itself, on line 9.
const MATRICES: [(&str, &str); 4] = [
    (
        "python",
        "# Matrix\ndef depth(k):\n    if k == 0: return 1\n    return depth(k - 1) + 1\n\
         n = int(input())\na = [[0] * n for _ in range(n)]\n\
         for i in range(n):\n    for j in range(n):\n        a[i][j] = depth(i + j)\nprint('</script>')",
    ),
    (
        "pascal",
        "var a: array[0..99, 0..99] of integer; n, i, j: integer;\nfunction depth(k: integer): integer;\n\
         begin if k = 0 then exit(1);\ndepth := depth(k - 1) + 1 end;\nbegin\nreadln(n);\n\
         for i := 0 to n - 1 do\nfor j := 0 to n - 1 do\nA[I, J] := depth(i + j);\nwriteln('</script>')\nend.",
    ),
    (
        "c",
        "#include <stdio.h>\nint depth(int k) {\nif (k == 0) return 1;\nreturn depth(k - 1) + 1; }\n\
         int main() { int n; scanf(\"%d\", &n);\nint a[n][n];\n\
         for (int i = 0; i < n; i++)\nfor (int j = 0; j < n; j++)\na[i][j] = depth(i + j);\nputs(\"</script>\"); }",
    ),
    (
        "cpp",
        "#include <bits/stdc++.h>\nint depth(int k) {\nif (k == 0) return 1;\nreturn depth(k - 1) + 1; }\n\
         int main() { int n; std::cin >> n;\nstd::vector<std::vector<int>> a(n, std::vector<int>(n));\n\
         for (int i = 0; i < n; i++)\nfor (int j = 0; j < n; j++)\na[i][j] = depth(i + j);\nstd::cout << \"</script>\"; }",
    ),
];

/// Moves the slider to the last step at which `css` matches.
async fn go_to_last(browser: &Browser, css: &str) {
    let script = format!(
        "const slider = document.querySelector('trace-viewer input');
         for (let step = Number(slider.max); step >= 0; step--) {{
             slider.value = step;
             slider.dispatchEvent(new Event('input'));
             if (document.querySelector('{css}')) return true;
         }}"
    );
    assert_eq!(browser.script(&script).await, true, "no step has {css}");
}

#[tokio::test]
async fn a_pupil_steps_through_a_slip_and_then_plays_with_matrices() {
    let site = Site::open();
    let pupil = site.pupil("petya");
    wait_for_languages(&pupil, &MATRICES.map(|(language, _)| language));
    let browser = Browser::open(&site.server.url, "en").await;
    browser.enter_as(&pupil).await;

    let right = solution("transpose", "solution.py");
    browser.go("/problems/transpose").await;
    browser.choose("#language", "python").await;
    browser.paste(&right.replace("end=\" \"", "end=\"\"")).await;
    browser.click("#trace-button").await;
    browser.click(".trace-jump").await;
    browser.sees(".trace-wrong:not([hidden])", "1657").await;
    browser.sees("tr.current", "print(a[i][j]").await;
    browser.click("#send-button").await;
    browser.sees("#explanation [data-hint]", "").await;
    browser.click("#trace-counterexample").await;
    browser.click(".trace-jump").await;
    browser.sees("[data-variable=a] .indexed", "").await;
    browser.go("/problems/transpose").await;
    browser.paste(&right).await;
    browser.click("#send-button").await;
    browser.sees("[data-verdict=AC]", "").await;

    for (language, source) in MATRICES {
        browser.go("/playground/new").await;
        browser.choose("#language", language).await;
        browser.paste(source).await;
        browser.types("#input", "2").await;
        browser.click("#trace-button").await;
        browser.sees(".trace-input .ahead", "2").await;
        browser.types("trace-viewer input", END).await;
        browser.sees(".trace-ended:not([hidden])", "finished").await;
        browser.sees(".trace-output", "</script>").await;

        go_to_last(&browser, ".trace-calls li:nth-child(4)").await;
        browser
            .sees(".trace-calls ol", "depth(k = 0) line 3depth(k = 1) line 4depth(k = 2) line 4")
            .await;
        go_to_last(&browser, "tr.current:nth-child(9)").await;
        browser.sees("[data-variable=a] tbody tr:nth-child(2) .indexed:nth-child(3)", "").await;
        browser.sees("[data-variable=a] tbody tr:nth-child(2) th", "1").await;
        browser.sees(".trace-input .old", "2").await;
        go_to_last(&browser, ".trace-grid .changed").await;
        browser.types("trace-viewer input", &format!("{LEFT}{RIGHT}")).await;
        browser.sees("[data-variable=a] tbody tr:nth-child(2) .changed:nth-child(3)", "3").await;
    }
    let flaws = browser.script(include_str!("look.js")).await;
    assert_eq!(flaws, serde_json::json!([]));

    browser.go("/playground/1").await;
    browser.sees("#source", "def depth").await;
    browser.sees("#kept-programs li:nth-child(4) [aria-current]", "Matrix").await;
    browser.types(browser.editor().await, "# typed later").await;
    browser.sees("#draft-status", "saved").await;
    pupil.get("/playground/1").says("# typed later");
    site.admin.get("/playground/1").never_says("def depth");
    browser.click("#deleting summary").await;
    browser.click("#deleting button").await;
    browser.sees("#workbench[action='/playground/4']", "").await;
    assert_eq!(browser.flaws("/playground/4").await, NONE);
    assert_eq!(browser.complaints().await, NONE);
}

#[test]
fn a_trace_shows_no_secret_test_and_no_code_of_the_authors() {
    let site = Site::open();
    for (path, text) in [
        ("problem.yaml", "name: Echo"),
        (".timelimit", "5"),
        ("problem_statement/problem.en.md", "Print the word."),
        ("data/sample/1.in", "open_word"),
        ("data/sample/1.ans", "open_word"),
        ("data/secret/1.in", "hidden_word"),
        ("data/secret/1.ans", "hidden_word"),
        ("include/c/library.c", "const char *key = \"hidden_word\";"),
    ] {
        site.kletka.file(&format!("echo/{path}"), format!("{text}\n"));
    }
    site.kletka.run(&["import", "echo", "--publish"]).succeeds();
    let pupil = site.pupil("petya");
    wait_for_languages(&pupil, &["python", "c"]);
    let form = |language, source| {
        let form = pupil.get("/problems/echo").form("/problems/echo");
        form.with("language", language).with("source", source)
    };
    let python = "word = input()\nprint('open_word')";
    let traced = pupil.send(&form("python", python).with("intent", "trace")).is(200);
    traced.says(r#"["word",{"text":"open_word"}]"#).never_says("hidden_word");
    let traced = pupil.send(&form("c", "int main() {}").with("intent", "trace")).is(200);
    traced.says("cannot be shown step by step").never_says("trace-viewer");

    // It fails only on the secret test, and no generator could give a counterexample.
    let submission = pupil.send(&form("python", python)).is(303).header("location");
    settled(&pupil, &submission).says("data-verdict=\"WA\"").never_says("trace-counterexample");
    let mut forced = pupil.get(&submission).form("/logout");
    forced.action = format!("{submission}/trace");
    pupil.send(&forced).is(400).never_says("hidden_word");
}
