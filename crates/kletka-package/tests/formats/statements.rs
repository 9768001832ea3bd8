//! Statements in Markdown, TeX and PDF, as far as a page's HTML.

use kletka_problem::Locale;
use kletka_render::markdown::{self, Context};
use kletka_testing::package::{CURRENT, Fixture, assert_holds};

use crate::reading::ReadFixture;

fn with_statement(name: &str, content: &str) -> Fixture {
    let fixture = Fixture::new("").with("problem.yaml", CURRENT).with_data("secret", &[1]);
    fixture.with(&format!("statement/{name}"), content)
}

fn html(fixture: &Fixture) -> String {
    markdown::html(fixture.problem().statement.text(Locale::En), &Context::new(Locale::En))
}

#[test]
fn a_script_is_dropped_and_a_formula_is_kept() {
    for name in ["problem.en.md", "problem.en.tex"] {
        let fixture =
            with_statement(name, "Let $a<b$ hold.\n\n<script>alert(1)</script>\n\nThe end.");
        let html = html(&fixture);
        assert_holds(&html, &["<math", "<mi>a</mi><mo>&lt;</mo><mi>b</mi>", "The end."]);
        assert!(!html.contains("<script"), "{html}");
        let statement = fixture.problem().statement;
        let text = markdown::terminal(statement.text(Locale::En), &Context::new(Locale::En), 80);
        assert_holds(&text, &["a < b"]);
    }
}

#[test]
fn tex_becomes_lists_tables_formulas_and_pictures() {
    let source = r"\problemname{Two \& two}
\newcommand{\most}{10^9} % not shown
\begin{itemize} \item \textbf{First} \item \texttt{a\_b} \end{itemize}
\begin{tabular}{|l|l|} \hline Group & Limit \\ \hline 1 & $|n| \le \most$ \\ \end{tabular}
\includegraphics[width=3cm]{Board} \includegraphics{plot}
\begin{Input} One \sparkle{number}. \end{Input}";
    let fixture = with_statement("problem.en.tex", source);
    for name in ["board.png", "plot.pdf", "unused.png", "oard.png"] {
        fixture.put(&format!("statement/{name}"), "picture");
    }
    let html = html(&fixture);
    assert_holds(&html, &["<li><strong>First</strong></li>", "<code>a_b</code>", "<th>Limit</th>"]);
    assert_holds(&html, &["<msup><mn>10</mn><mn>9</mn></msup>", "Input</h", "One number."]);
    assert!(!html.contains("not shown"));
    let problem = fixture.problem();
    assert_eq!(problem.title.text(Locale::En), "Two & two");
    let names = [&problem.pictures, &problem.attachments]
        .map(|files| files.iter().map(|file| &file.name).collect::<Vec<_>>());
    assert_eq!(names, [["board.png"], ["plot.pdf"]]);
    assert_holds(
        &fixture.diagnostics().1,
        &[r"problem.en.tex:6: The TeX command \sparkle is unknown", "is a PDF"],
    );
}

#[test]
fn a_pdf_is_kept_as_it_is() {
    let fixture = with_statement("problem.ru.pdf", "%PDF-1.4");
    let problem = fixture.problem();
    assert_eq!(problem.statement_pdf.get(Locale::En).unwrap().read().unwrap(), b"%PDF-1.4");
}
