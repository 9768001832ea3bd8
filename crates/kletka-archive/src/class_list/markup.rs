//! The "Excel file" of some electronic registers, which is a web page with a table.

use kletka_kit::Message;

use super::file::Table;

pub fn has_table(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.to_ascii_lowercase().contains("<table")
}

/// Only rows and cells matter, so tags are not matched up. `Row` and `Cell` are Excel's XML.
pub fn table(text: &str) -> Result<Table, Message> {
    let mut table = Table::new("");
    let (mut row, mut next_column) = (0, 0_usize);
    let mut open: Option<(usize, String)> = None;
    for piece in text.split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or((piece, ""));
        let tag = tag.to_ascii_lowercase();
        let name = tag.split_whitespace().next().unwrap_or_default();
        let starts_row = matches!(name, "tr" | "row");
        let starts_cell = matches!(name, "td" | "th" | "cell");
        if (starts_row || starts_cell || matches!(name, "/td" | "/th" | "/cell" | "/table"))
            && let Some((column, content)) = open.take()
        {
            table.put(row, column, &unescaped(&content))?;
        }
        if starts_row {
            (row, next_column) = (row + 1, 0);
        } else if starts_cell {
            let column = number(&tag, "ss:index=").map_or(next_column, |it| it.saturating_sub(1));
            next_column = column.saturating_add(number(&tag, "colspan=").unwrap_or(1));
            open = Some((column, String::new()));
        }
        if let Some((_, content)) = &mut open {
            content.extend(matches!(name, "br" | "br/" | "p" | "div").then_some(' '));
            content.push_str(after);
        }
    }
    Ok(table)
}

fn number(tag: &str, attribute: &str) -> Option<usize> {
    let value = tag.split_once(attribute)?.1.trim_start_matches(['"', '\'']);
    value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn unescaped(text: &str) -> String {
    let sign = |entity: &str| match entity {
        "nbsp" => Some(' '),
        "amp" => Some('&'),
        "apos" => Some('\''),
        "quot" => Some('"'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        _ => char::from_u32(match entity.strip_prefix("#x") {
            Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16).ok()?,
            None => entity.strip_prefix('#')?.parse().ok()?,
        }),
    };
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece
            .split_once(';')
            .and_then(|(entity, rest)| Some((sign(&entity.to_lowercase())?, rest)));
        let (sign, rest) = known.unwrap_or(('&', piece));
        plain.push(sign);
        plain.push_str(rest);
    }
    plain
}
