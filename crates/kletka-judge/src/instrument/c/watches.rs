//! The C and C++ code that tells the run-time support, `support/kletka_trace.h`, about variables.

use std::collections::HashSet;

use super::declarations::{Base, Level, Variable};

pub struct Watches {
    is_cpp: bool,
    /// The C structures that have a *describer* (a generated function that writes their fields to
    /// the trace), by the index of their `{`.
    described: HashSet<usize>,
}

impl Watches {
    pub fn new(is_cpp: bool) -> Self {
        Self { is_cpp, described: HashSet::new() }
    }

    /// `call` is an expression for the call's number.
    pub fn watch(&self, call: &str, slot: usize, variable: &Variable) -> String {
        let (name, is_unset) = (variable.name, u8::from(variable.is_unset));
        let types = self.types(name, variable);
        let watch = format!(
            "kletka_watch({call}, {slot}, \"{name}\", (kletka_address)&{name}, {is_unset}, {types})"
        );
        if variable.kind.base == Base::FileStream && variable.kind.levels.is_empty() {
            return format!(
                "{watch}, kletka_as_stream({call}, kletka_visit_file<__typeof__({name})>)"
            );
        }
        watch
    }

    pub fn global(&self, slot: usize, variable: Variable) -> String {
        let watch = self.watch("KLETKA_GLOBALS", slot, &Variable { is_unset: false, ..variable });
        if self.is_cpp {
            // This runs right after the variable's own constructor.
            format!(" static bool kletka_global_{slot} = ({watch}, true);")
        } else {
            format!(
                " __attribute__((constructor)) static void kletka_global_{slot}() {{ {watch}; }}"
            )
        }
    }

    /// For the end of the source, where it is known whether `<iostream>` was included.
    pub fn standard_streams(first_slot: usize) -> String {
        format!(
            "\n\n#ifdef _GLIBCXX_IOSTREAM\n#undef cin\n#undef cout\nstatic bool kletka_streams = \
             kletka_watch_standard<KLETKA_CIN>({first_slot}, std::cin) && \
             kletka_watch_standard<KLETKA_COUT>({first_slot} + 1, std::cout);\n#endif\n"
        )
    }

    /// A member function for a C++ class.
    pub fn class_describer(&self, fields: &[Variable]) -> String {
        format!(" public: void kletka_fields() const {{ {} }} ", self.fields("this", fields))
    }

    /// A function to follow the definition of the C structure that opens at the token `brace`.
    pub fn structure_describer(&mut self, brace: usize, name: &str, fields: &[Variable]) -> String {
        self.described.insert(brace);
        format!(
            " static void kletka_structure_{brace}(kletka_address kletka_it, \
             const struct kletka_type *kletka_unused) \
             {{ kletka_open_group('{{'); {} kletka_close_group(); }}",
            self.fields(&format!("(({name} *)kletka_it)"), fields)
        )
    }

    fn fields(&self, pointer: &str, fields: &[Variable]) -> String {
        let describe = |field: &Variable| {
            let path = format!("{pointer}->{}", field.name);
            let types = self.types(&path, field);
            format!("kletka_field(\"{}=\", (kletka_address)&{path}, {types});", field.name)
        };
        fields.iter().map(describe).collect()
    }

    /// The number of types from `path` to its innermost item, and a describer and size for each.
    fn types(&self, path: &str, variable: &Variable) -> String {
        let (mut levels, mut base) = (&variable.kind.levels[..], variable.kind.base);
        // C++ finds out about pointers by itself. It needs the levels only for arrays of variable
        // length, which templates do not accept.
        while let [outer @ .., Level::Pointer] = levels
            && (self.is_cpp || base == Base::Incomplete)
        {
            (levels, base) = (outer, Base::Other);
        }
        let (mut text, mut path) = ((levels.len() + 1).to_string(), path.to_owned());
        for level in levels {
            let name = if *level == Level::Array { "KLETKA_ARRAY" } else { "KLETKA_POINTER" };
            text += &format!(", {name}({path})");
            path += "[0]";
        }
        match base {
            Base::Structure(brace) if self.described.contains(&brace) => {
                format!("{text}, kletka_structure_{brace}, sizeof({path})")
            }
            _ => format!("{text}, KLETKA_VALUE({path})"),
        }
    }
}
