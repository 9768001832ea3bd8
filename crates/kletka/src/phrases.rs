//! The Fluent files of `locales`. Only the binary embeds them, so editing a phrase rebuilds no library.

use kletka_problem::Locale;

macro_rules! embed {
    ($locale:expr; $($name:literal)*) => {
        match $locale {
            Locale::Ru => [$(include_str!(concat!("../locales/ru/", $name, ".ftl"))),*],
            Locale::En => [$(include_str!(concat!("../locales/en/", $name, ".ftl"))),*],
        }
    };
}

/// The texts of Kletka's own files, then of the built-in problems' files.
pub fn files(locale: Locale) -> Vec<String> {
    let own = embed!(locale;
        "advice" "answers" "api" "archive" "authoring" "authoring-help" "authoring-pages" "backup"
        "class-list" "cli" "copying" "courses" "explain" "failed-test" "help" "input" "input-words"
        "judge" "kit" "kumir" "markdown" "package" "package-commands" "picture" "report" "school"
        "school-assignments" "school-classes" "school-olympiad" "school-year" "site" "trace" "web"
        "web-accounts" "web-catalogue" "web-problem" "web-submissions"
    );
    own.into_iter().map(str::to_owned).chain(kletka_course::phrases(locale)).collect()
}
