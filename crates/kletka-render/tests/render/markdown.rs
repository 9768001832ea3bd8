use kletka_problem::Locale;
use kletka_render::markdown::{self, Context};
use kletka_testing::load_phrases;

use crate::unstyled;

fn html(text: &str) -> String {
    load_phrases();
    let images = |path: &str| (path != "missing.png").then(|| format!("/files/{path}"));
    markdown::html(
        text,
        &Context::new(Locale::En).images(&images).library(kletka_course::library()),
    )
}

fn text(source: &str, width: usize) -> String {
    load_phrases();
    unstyled(&markdown::terminal(source, &Context::new(Locale::En), width))
}

#[test]
fn a_formula_renders_and_a_script_does_not() {
    assert_eq!(
        html("If $a<b$ <script>alert(1)</script>then"),
        "<p>If <math><mi>a</mi><mo>&lt;</mo><mi>b</mi></math> then</p>\n"
    );
    assert_eq!(html(r"$\unknown<b>$"), "<p><code>\\unknown&lt;b&gt;</code></p>\n");
}

#[test]
fn a_formula_stays_on_one_line_with_its_punctuation() {
    let [n, m] = ["N", "M"].map(|name| format!("<math><mi>{name}</mi></math>"));
    let unbroken = |inner: &str| format!("<span class=\"unbroken\">{inner}</span>");
    let (first, second) = (unbroken(&format!("«({n},")), unbroken(&format!("{m})».")));
    assert_eq!(html("Size «($N$, $M$)». Go"), format!("<p>Size {first} {second} Go</p>\n"));
    // A bracket between two formulas goes with one of them.
    assert_eq!(html("$N$($M$"), format!("<p>{n}{}</p>\n", unbroken(&format!("({m}"))));
}

#[test]
fn nothing_active_or_remote_reaches_a_page() {
    for source in [
        "<img src=x: onerror=alert(1)>",
        "[a](javascript:alert(1)) <a href=' JAVASCRIPT:alert(1)'>b</a>",
        "![a](https://example.org/a.png) ![b](//example.org/b.png) <img src='\\\\example.org'>",
        "<svg onload=alert(1)><style>@import 'x'</style></svg><iframe src=//example.org></iframe>",
        "<div style='color:red' id=main class=button>a</div><form action=/logout></form>",
        r"$\text{</math><script>alert(1)</script>}$ $\color{red}x\!y$",
        "<div title=\"\n\n$x$ ![a](figure:cities/split)\n\n\">",
        "| a |\n|:-:|\n| $\\begin{cases}1 & 2\\end{cases}$ |",
    ] {
        let html = html(source);
        let forbidden = ["<script", "<style", "<iframe", "<form", "onerror", "onload", "href"];
        for word in forbidden.into_iter().chain([" style=", "src=", "id=", "button"]) {
            assert!(!html.contains(word), "{word} in {html}");
        }
    }
}

#[test]
fn pictures_come_from_the_package_or_the_problem() {
    assert_eq!(html("![Поле](./поле.png)"), "<p><img src=\"/files/поле.png\" alt=\"Поле\"></p>\n");
    assert!(html("<center><img src='a%20b.png'></center>").contains("src=\"/files/a b.png\""));
    assert_eq!(html("![Map](missing.png)"), "<p><img alt=\"Map\"></p>\n");
    let cities = kletka_course::find("cities").unwrap().load();
    let drawer = cities.drawer.as_deref();
    let own = markdown::html("![For $N$](figure:split)", &Context::new(Locale::En).drawer(drawer));
    assert!(own.starts_with("<figure><div class=\"picture\">"), "{own}");
    assert!(own.ends_with("<figcaption>For <math><mi>N</mi></math></figcaption></figure>\n"));
    assert_eq!(html("![For $N$](figure:cities/split)"), own);
}

#[test]
fn every_example_is_shown_once_where_the_author_wants_it() {
    let samples = ["[1]", "[2]", "[3]"].map(String::from);
    let context = Context::new(Locale::En).samples(&samples).samples_heading("[H]");
    for (source, expected) in [
        ("a", "<p>a</p>[H][1][2][3]"),
        ("{{nextsample}}\n\na\n\n{{remainingsamples}}\n\nb", "[H][1]<p>a</p>[2][3]<p>b</p>"),
        ("a{{nextsample}}\n{{nextsample}}b", "<p>a</p>[H][1][2]<p>b</p>[3]"),
        ("`{{nextsample}}`", "<p><code>{{nextsample}}</code></p>[H][1][2][3]"),
        ("<!-- never closed", "[H][1][2][3]"),
    ] {
        assert_eq!(markdown::html(source, &context).replace('\n', ""), expected);
    }
    let forged = markdown::html(&"<slot name=\"1\"></slot>".repeat(3), &context);
    assert_eq!(forged.matches("[1]").count(), 1);
}

#[test]
fn tables_footnotes_and_code_keep_their_meaning() {
    let page = html("# T\n\n| a |\n|--:|\n| 1[^n] |\n\n[^n]: note\n\n```python\nif a<b:\n```");
    for part in [
        "<h2>T</h2>",
        "<td align=\"right\">",
        "href=\"#footnote-n\"",
        "id=\"footnote-n\"",
        "<pre><code><span class=\"hl-keyword\">if</span> a&lt;b:</code></pre>",
    ] {
        assert!(page.contains(part), "no {part} in {page}");
    }
}

#[test]
fn deep_nesting_overflows_no_stack() {
    for depth in [4, 8, 300, 5000] {
        for (open, close) in [
            ("{", "}"),
            (r"\sqrt", ""),
            (r"\sqrt[", "]2"),
            (r"\frac1", ""),
            ("x^{", "}"),
            (r"\left(", r"\right)"),
            (r"\color{red}", ""),
            (r"\displaystyle x", ""),
            (r"\overline{", "}"),
        ] {
            let source = format!("${} y{}$", open.repeat(depth), close.repeat(depth));
            assert!(html(&source).contains('y') && text(&source, 80).len() > 1, "{open}");
        }
    }
    let quotes = format!("{} y", ">".repeat(1000));
    assert!(html(&quotes).contains('y') && text(&quotes, 80).contains('y'));
}

#[test]
fn formulas_read_well_as_text() {
    for (tex, expected) in [
        (r"1 \le N, M \le 10^{9}", "1 ≤ N, M ≤ 10⁹"),
        (r"-5 < a_{i,j} - a_1", "−5 < a_(i,j) − a₁"),
        (r"\frac{n(n+1)}{2}", "(n(n + 1))/2"),
        (r"(-1, \sqrt{2})", "(−1, √2)"),
        (r"8 \times 8", "8 × 8"),
        (r"90^\circ", "90°"),
        (r"O(n \log n)", "O(n log n)"),
        (r"10\,000", "10 000"),
        (r"|x| \bmod 2", "|x| mod 2"),
    ] {
        assert_eq!(markdown::plain(&format!("${tex}$")), expected);
    }
}

#[test]
fn a_terminal_gets_wrapped_harmless_text() {
    let source = "## In\n\nOne \x1b[2J two $1 \\le N$ four\n\n1. first item here\n   - in\n2. b\n\n\
                  | a | bb |\n|---|---|\n| ccc | d |\n\n![Map](map.png)";
    let expected = "In\n\nOne \u{fffd}[2J two\n1 ≤ N four\n\n  1. first item\n     here\n    • in\n  \
                    2. b\n\n  a    bb\n  ccc  d\n\n  [Picture: Map]\n";
    assert_eq!(text(source, 16), expected);
}

#[test]
fn an_opening_is_the_first_prose() {
    let source =
        "## Story\n\nA *big* ki**n**g,\nold.\n\n![Map](a.png)\n\n## Input\n\n<p>a &amp; b</p>";
    assert_eq!(markdown::plain(source), "Story A big king, old. Map Input a & b");
    assert_eq!(markdown::opening(source, 99), "A big king, old.");
    assert_eq!(markdown::opening(source, 13), "A big king…");
    assert_eq!(markdown::opening("Длинноеслово", 5), "Длин…");
}

#[test]
fn a_stored_text_past_a_limit_is_shown_as_typed_with_its_examples() {
    load_phrases();
    let samples = ["[1]".to_owned()];
    let context = Context::new(Locale::En).samples(&samples);
    for source in ["- ".repeat(25_000) + "<y>", "<div>".repeat(1000) + "<y>"] {
        let page = markdown::html(&source, &context);
        assert!(page.contains("nested too deeply") && page.ends_with("&lt;y&gt;</code></pre>[1]"));
        assert_eq!(markdown::plain(&source), "");
    }
}

#[test]
fn a_long_and_untidy_statement_is_within_the_limits() {
    let list: String = (0..10).map(|depth| format!("{}- item\n", "  ".repeat(depth))).collect();
    let table = format!("{}\n{}\n", "|a".repeat(30), "|-".repeat(30)) + &"|1|2\n".repeat(30);
    let unclosed = format!("<table>{}</table>", "<tr><td><p><b>1<td><font color=red>2".repeat(200));
    let grid = format!("```\n{}```", ("* ".repeat(40) + "\n").repeat(40));
    let prose = "Дано число $1 \\le N \\le 10^9$ и vector<int>.\n\n".repeat(300);
    let source = [list, table, unclosed, grid, prose, "-".repeat(500)].join("\n\n");
    assert_eq!(markdown::check(&source), Ok(()));
}
