//! The programs that a person keeps outside any problem.

use kletka_archive::{DraftBase, DraftEdit, MAX_SOURCE_BYTES};

use crate::support::{Database, Store};

on_both! {
    no_tab_overwrites_a_program_that_it_has_not_shown,
}

fn no_tab_overwrites_a_program_that_it_has_not_shown(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let edit = |text: &str, tab: &str, base: &Option<DraftBase>| DraftEdit {
        text: text.into(),
        tab: tab.into(),
        base: base.clone(),
        ..DraftEdit::default()
    };
    let keep =
        |text, tab, base| site.ok(site.keep_program(&anna, 1, &edit(text, tab, base))).number;
    let open = |number| site.ok(site.kept_program(&anna, number));

    keep(" ", "", &None);
    assert!(site.ok(site.kept_programs(&anna)).is_empty());
    keep("#include <x>\n// Сумма\0", "", &None);
    assert_eq!(site.ok(site.kept_programs(&anna))[0].caption, "Сумма");
    let DraftEdit { text: start, base, .. } = open(1);
    let typed = [("a1", "a"), ("b1", "b"), ("a2", "a"), ("b2", "b"), (&start, "c")];
    assert_eq!(typed.map(|(text, tab)| keep(text, tab, &base)), [1, 2, 1, 2, 1]);
    assert_eq!([1, 2, 3].map(|number| open(number).text), ["a2", "b2", ""]);

    assert_eq!(site.ok(site.kept_program(&boris, 1)).text, "");
    site.ok(site.delete_kept_program(&boris, 1, &open(1)));
    let stale = edit(&start, "c", &base);
    assert_eq!(site.refuses(site.delete_kept_program(&anna, 1, &stale)), "archive-draft-changed");
    site.ok(site.delete_kept_program(&anna, 2, &open(2)));
    assert_eq!((open(1).text.as_str(), site.ok(site.free_program_number(&anna))), ("a2", 2));
    let huge = edit(&"#".repeat(MAX_SOURCE_BYTES + 1), "", &None);
    assert_eq!(site.refuses(site.keep_program(&anna, 2, &huge)), "archive-large-source");
    assert_eq!(site.refuses(site.kept_program(&anna, 101)), "playground-no-program");
}
