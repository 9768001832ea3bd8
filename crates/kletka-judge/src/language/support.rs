//! Support files placed next to a source, unless it comes with its own file of the same name.

const FILES: &[(&str, &str)] = &[
    ("borland.pas", include_str!("../../support/borland.pas")),
    ("conio.h", include_str!("../../support/conio.h")),
    ("crt.pas", include_str!("../../support/crt.pas")),
    ("io.h", include_str!("../../support/io.h")),
    ("iostream.h", include_str!("../../support/iostream.h")),
    ("kletka_support.c", include_str!("../explain/support.c")),
    ("kletka_trace.c", include_str!("../../support/kletka_trace.c")),
    ("kletka_trace.flags", include_str!("../../support/kletka_trace.flags")),
    ("kletka_trace.h", include_str!("../../support/kletka_trace.h")),
    ("kletka_trace.hpp", include_str!("../../support/kletka_trace.hpp")),
    ("kletka_trace.pas", include_str!("../../support/kletka_trace.pas")),
    ("kletka_trace.py", include_str!("../../support/kletka_trace.py")),
    ("kletka_values.c", include_str!("../../support/kletka_values.c")),
    ("kletka_values.inc", include_str!("../../support/kletka_values.inc")),
    ("pch.h", include_str!("../../support/stdafx.h")),
    ("sitecustomize.py", include_str!("../../support/sitecustomize.py")),
    ("stdafx.h", include_str!("../../support/stdafx.h")),
    ("tchar.h", include_str!("../../support/tchar.h")),
    ("void_main.c", include_str!("../../support/void_main.c")),
    ("void_main.h", include_str!("../../support/void_main.h")),
    ("windows.h", include_str!("../../support/windows.h")),
    ("windows.pas", include_str!("../../support/windows.pas")),
    ("windows_formats.c", include_str!("../../support/windows_formats.c")),
    ("windows_formats.flags", include_str!("../../support/windows_formats.flags")),
    ("windows_library.h", include_str!("../../support/windows_library.h")),
    ("windows_locales.c", include_str!("../../support/windows_locales.c")),
];

/// The files that Pascal checkers are compiled with. An export includes them with the checker.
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

/// A shared library that a language's runtime loads before its own.
pub fn library(name: &str) -> Option<&'static [u8]> {
    const MONO_START: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/mono_start.so"));
    (name == "mono_start.so").then_some(MONO_START)
}
