//! This crate's own source code, embedded so that a task can be exported as a single file that
//! `rustc` compiles without Cargo.

macro_rules! modules {
    ($($name:ident),*) => {
        &[$((stringify!($name), include_str!(concat!(stringify!($name), ".rs")))),*]
    };
}

/// Every module but this one.
const MODULES: &[(&str, &str)] =
    modules!(by_hand, choices, compare, grid, message, picture, plan, point, reader, table, task);

/// The source of a one-file crate that contains this crate's modules, and `task` as `mod problem`.
pub fn with_task(task: &str) -> String {
    let mut text = "#![allow(dead_code, unused_imports)]\n\n".to_owned();
    text += "extern crate self as kletka_kit;\n\n";
    text += &module("problem", task);
    let exports = include_str!("lib.rs").split_inclusive(';').map(str::trim);
    for export in exports.filter(|item| item.starts_with("pub use ")) {
        text += &format!("{export}\n");
    }
    MODULES.iter().fold(text + "\n", |text, (name, source)| text + &module(name, source))
}

fn module(name: &str, source: &str) -> String {
    let source = source.split("#[cfg(test)]").next().unwrap_or_default();
    format!("pub mod {name} {{\n{source}}}\n\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_module_is_left_out() {
        let declared = include_str!("lib.rs").lines().filter_map(|line| {
            line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
        });
        let declared: Vec<&str> = declared.filter(|&name| name != "source").collect();
        assert_eq!(declared, super::MODULES.iter().map(|&(name, _)| name).collect::<Vec<_>>());
    }
}
