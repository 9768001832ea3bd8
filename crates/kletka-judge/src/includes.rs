//! Reads the `#include` lines with which a C++ source starts.

/// The C headers that pupils include, none of which Kletka replaces with one of its own.
const C_HEADERS: [&str; 6] = ["locale.h", "math.h", "stdio.h", "stdlib.h", "string.h", "time.h"];

#[derive(Default)]
pub struct LeadingIncludes<'a> {
    pub headers: Vec<&'a str>,
    /// The offset of the line that follows the last of them.
    pub end: usize,
}

/// The standard headers that are included before anything but blank lines and `//` comments. No
/// macro of the program can affect them, so they may be read in any order.
pub fn leading_includes(source: &str) -> LeadingIncludes<'_> {
    let mut leading = LeadingIncludes::default();
    let mut line_start = 0;
    for line in source.split('\n') {
        line_start += line.len() + 1;
        // A backslash at the end joins the next line to this one, even in a comment.
        if line.trim_end().ends_with('\\') {
            break;
        }
        let code = line.split("//").next().unwrap_or_default().trim();
        if !code.is_empty() {
            let Some(header) = standard_header(code) else { break };
            leading.headers.push(header);
            leading.end = line_start.min(source.len());
        }
    }
    leading
}

fn standard_header(line: &str) -> Option<&str> {
    let argument = line.strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    let name = argument.strip_prefix('<')?.strip_suffix('>')?;
    let is_cpp_header = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    (is_cpp_header || C_HEADERS.contains(&name)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_headers_that_no_macro_precedes_are_leading() {
        for (source, expected) in [
            ("// a\n\n#include<iostream> // b\r\n # include <math.h>\nint a;", "iostream math.h"),
            ("#include <iostream>\n#define _GLIBCXX_DEBUG\n#include <vector>", "iostream"),
            ("#include <iostream>\n#include <windows.h>\n#include <vector>", "iostream"),
            ("#include <iostream>\n// a \\\n#include <vector>", "iostream"),
            ("#include <iostream>\n/*\n#include <vector>\n*/", "iostream"),
            ("#if 0\n#include <iostream>\n#endif", ""),
        ] {
            assert_eq!(leading_includes(source).headers.join(" "), expected, "{source}");
        }
    }
}
