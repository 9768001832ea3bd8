//! Files of ours that are put beside a source, unless it brings its own of that name.

const FILES: &[(&str, &str)] = &[
    ("conio.h", include_str!("../../support/conio.h")),
    ("crt.pas", include_str!("../../support/crt.pas")),
    ("kletka_support.c", include_str!("../explain/support.c")),
    ("sitecustomize.py", include_str!("../../support/sitecustomize.py")),
    ("testlib.pas", include_str!("../../support/testlib.pas")),
    ("void_main.h", include_str!("../../support/void_main.h")),
    ("windows.h", include_str!("../../support/windows.h")),
];

pub fn text(name: &str) -> Option<&'static str> {
    FILES.iter().find(|&&(known, _)| known == name).map(|&(_, text)| text)
}
