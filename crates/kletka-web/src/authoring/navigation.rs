//! Where the pages of an authored problem are.

use kletka_archive::authoring::{Authored, Section};

/// The address of a problem's overview.
pub fn home(slug: &str) -> String {
    format!("/authoring/problems/{slug}")
}

pub fn sections(authored: &Authored) -> Vec<&'static str> {
    Section::ALL
        .into_iter()
        .filter(|section| section.is_for(authored.kind))
        .map(Section::code)
        .collect()
}
