//! Files of ours that are put beside a source, unless it brings its own of that name.

const FILES: &[(&str, &str)] = &[
    ("conio.h", include_str!("../../support/conio.h")),
    ("crt.pas", include_str!("../../support/crt.pas")),
    ("kletka_support.c", include_str!("../explain/support.c")),
    ("sitecustomize.py", include_str!("../../support/sitecustomize.py")),
    ("void_main.h", include_str!("../../support/void_main.h")),
    ("windows.h", include_str!("../../support/windows.h")),
];

/// What Pascal checkers are built with; an exported one takes them along.
pub const FOR_PASCAL_CHECKERS: &[(&str, &str)] = &[
    ("symbols.pas", include_str!("../../support/symbols.pas")),
    ("testlib.pas", include_str!("../../support/testlib.pas")),
    ("trans.inc", include_str!("../../support/trans.inc")),
];

pub fn text(name: &str) -> Option<&'static str> {
    FILES
        .iter()
        .chain(FOR_PASCAL_CHECKERS)
        .find(|&&(known, _)| known == name)
        .map(|&(_, text)| text)
}
