//! A Markdown statement as the TeX that the legacy format wants.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

pub fn from_markdown(title: &str, markdown: &str) -> String {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_MATH;
    let mut out = format!("\\problemname{{{}}}\n\n", escaped(title));
    let (mut in_code, mut is_first_cell) = (false, true);
    // TeX wants a footnote's text where it is referred to.
    let mut footnotes: Vec<(String, String)> = Vec::new();
    let mut footnote_start = (String::new(), 0);
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::Start(Tag::FootnoteDefinition(label)) => {
                footnote_start = (footnote_placeholder(&label), out.len())
            }
            Event::End(TagEnd::FootnoteDefinition) => {
                let text = out.split_off(footnote_start.1);
                footnotes
                    .push((footnote_start.0.clone(), format!("\\footnote{{{}}}", text.trim())));
            }
            Event::FootnoteReference(label) => out += &footnote_placeholder(&label),
            Event::Start(Tag::TableCell) => {
                out += if std::mem::take(&mut is_first_cell) { "" } else { " & " }
            }
            Event::Start(tag) => {
                in_code = matches!(tag, Tag::CodeBlock(_));
                is_first_cell |= matches!(tag, Tag::TableHead | Tag::TableRow);
                out += &opening(&tag);
            }
            Event::End(tag) => {
                in_code = false;
                out += closing(tag);
            }
            Event::Text(text) if in_code => {
                out += &text.replace("\\end{verbatim}", "\\end {verbatim}")
            }
            Event::Text(text) => out += &escaped(&text),
            Event::Code(text) => out += &format!("\\texttt{{{}}}", escaped(&text)),
            Event::InlineMath(formula) => out += &format!("${formula}$"),
            Event::DisplayMath(formula) => out += &format!("\\[{formula}\\]"),
            Event::SoftBreak => out.push('\n'),
            Event::HardBreak => out += "\\\\\n",
            Event::Rule => out += "\\bigskip\n\n",
            Event::Html(_) | Event::InlineHtml(_) | Event::TaskListMarker(_) => {}
        }
    }
    for name in ["nextsample", "remainingsamples"] {
        out = out.replace(&escaped(&format!("{{{{{name}}}}}")), &format!("\\{name}"));
    }
    let out = footnotes.iter().fold(out, |out, (placeholder, text)| out.replace(placeholder, text));
    format!("{}\n", out.trim_end())
}

fn footnote_placeholder(label: &str) -> String {
    format!("\\footnote{{{}}}", escaped(label))
}

fn opening(tag: &Tag) -> String {
    match tag {
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "\\section*{",
        Tag::Heading { .. } => "\\subsection*{",
        Tag::BlockQuote(_) => "\\begin{quote}\n",
        Tag::CodeBlock(_) => "\\begin{verbatim}\n",
        Tag::List(None) => "\\begin{itemize}\n",
        Tag::List(Some(_)) => "\\begin{enumerate}\n",
        Tag::Item => "\\item{} ",
        Tag::Emphasis => "\\emph{",
        Tag::Strong => "\\textbf{",
        Tag::Table(columns) => {
            return format!("\\begin{{tabular}}{{|{}}}\n\\hline\n", "l|".repeat(columns.len()));
        }
        Tag::Link { dest_url, .. } => {
            return format!("\\href{{{}}}{{", dest_url.replace(['{', '}', '\\'], ""));
        }
        Tag::Image { dest_url, .. } => {
            let file = dest_url.replace(['{', '}', '\\', '%'], "");
            let size = "width=0.8\\textwidth,height=5cm,keepaspectratio";
            return format!("\\begin{{center}}\n\\includegraphics[{size}]{{{file}}}\n\n");
        }
        _ => "",
    }
    .to_owned()
}

fn closing(tag: TagEnd) -> &'static str {
    match tag {
        TagEnd::Paragraph => "\n\n",
        TagEnd::Heading(_) => "}\n\n",
        TagEnd::BlockQuote(_) => "\\end{quote}\n\n",
        TagEnd::CodeBlock => "\\end{verbatim}\n\n",
        TagEnd::List(false) => "\\end{itemize}\n\n",
        TagEnd::List(true) => "\\end{enumerate}\n\n",
        TagEnd::Item => "\n",
        TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link => "}",
        TagEnd::Table => "\\end{tabular}\n\n",
        TagEnd::TableHead | TagEnd::TableRow => " \\\\ \\hline\n",
        TagEnd::Image => "\n\\end{center}",
        _ => "",
    }
}

fn escaped(text: &str) -> String {
    let mut out = String::new();
    for letter in text.chars() {
        match letter {
            '\\' => out += "\\textbackslash{}",
            '~' => out += "\\textasciitilde{}",
            '^' => out += "\\textasciicircum{}",
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => out.extend(['\\', letter]),
            '\u{a0}' => out.push('~'),
            // TeX would join the two into a dash or a quotation mark.
            '-' | '<' | '>' | '\'' if out.ends_with(letter) => out.extend(['{', '}', letter]),
            _ => out.push(letter),
        }
    }
    out
}
