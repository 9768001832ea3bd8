//! Text for a terminal. It holds ANSI styles, which the caller strips when the output is not a
//! terminal, so no meaning may depend on a style alone.

mod layout;
mod picture;

use anstyle::{AnsiColor, Style};
pub use layout::{Align, Block, indented, table, wrapped};
pub use picture::picture;

use crate::escape::is_unprintable;

pub const HEADING: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// `text` in a style, made [`harmless`].
pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", harmless(text))
}

/// Text that cannot move the cursor, restyle the terminal or reorder a line.
pub fn harmless(text: &str) -> String {
    let visible = |c: char| if c == '\n' || !is_unprintable(c) { c } else { '\u{fffd}' };
    text.replace("\r\n", "\n").replace('\t', "    ").chars().map(visible).collect()
}
