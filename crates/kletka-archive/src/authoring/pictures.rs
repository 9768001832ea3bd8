//! Finds the pictures that a problem's texts refer to but its package lacks.

use std::collections::BTreeSet;

use kletka_kit::Message;
use kletka_problem::{Diagnostic, Library, Locale, Problem};
use kletka_render::markdown::{self, Context};

/// One error per missing picture. They block publishing but not judging, which is why the package
/// reader does not report them.
pub fn missing_pictures(problem: &Problem, library: &dyn Library) -> Vec<Diagnostic> {
    let picture_url =
        |name: &str| problem.pictures.iter().any(|it| it.name == name).then(|| name.to_owned());
    // Pictures that built-in code draws are not missing, so the renderer is told of that code.
    let context = Context::new(Locale::En).drawer(problem.drawer.as_deref());
    let context = context.library(library).images(&picture_url);
    let missing = |text: &String| markdown::missing_pictures(text, &context);
    let in_statement: BTreeSet<_> = problem.statement.values().flat_map(missing).collect();
    let editorial_texts =
        problem.editorial.values().flat_map(|it| it.hints.iter().chain([&it.text]));
    let in_editorial: BTreeSet<_> = editorial_texts.flat_map(missing).collect();

    let mut errors = Vec::new();
    for (names, message) in [
        (in_statement, Message::new("authoring-statement-lacks-picture")),
        (in_editorial, Message::new("authoring-editorial-lacks-picture")),
    ] {
        errors.extend(names.iter().map(|name| {
            Diagnostic::error(message.clone().quoting("file", name))
                .with_remedy(Message::new("authoring-add-picture"))
        }));
    }
    errors
}
