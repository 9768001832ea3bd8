//! Help in the user's language, built only when it is asked for.
//!
//! The command `kletka user add` is described by the phrases `help-user-add` and
//! `help-user-add-examples`. Its argument `dry_run` is described by `help-user-add-dry-run`, or
//! else by `help-any-dry-run`, which commands share. Those phrases state defaults and variables.

use clap::{Arg, Command, CommandFactory};
use kletka_problem::Locale;
use kletka_render::{has_phrase, phrase, terminal};

use crate::arguments::Arguments;

pub fn described(locale: Locale) -> Command {
    let mut command = Arguments::command();
    // Building adds `--help`, `help` and the global arguments, which need describing too.
    command.build();
    add_help(command, "help", locale).about(phrase(locale, "help-kletka"))
}

fn add_help(mut command: Command, id: &str, locale: Locale) -> Command {
    for inner in command.get_subcommands_mut() {
        let taken = std::mem::take(inner);
        *inner = match taken.get_name() {
            "help" => taken.about(phrase(locale, "help-any-help")),
            name => {
                let id = format!("{id}-{name}");
                add_help(taken, &id, locale).about(phrase(locale, &id))
            }
        };
    }
    let heading = |id| terminal::styled(terminal::HEADING.underline(), &phrase(locale, id));
    let mut template =
        format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", heading("help-heading-usage"));
    let examples = phrase(locale, &format!("{id}-examples")).replace('\n', "\n  ");
    let examples = format!("{}\n  {examples}", heading("help-heading-examples"));
    template += &format!("\n\n{examples}");
    command
        // `after_help` is for the man pages. `--help` uses the template's copy, which clap does not
        // wrap.
        .after_help(examples)
        .long_about(None)
        .help_template(template)
        .subcommand_help_heading(phrase(locale, "help-heading-commands"))
        .mut_args(|argument| add_argument_help(argument, id, locale))
}

fn add_argument_help(argument: Arg, command_id: &str, locale: Locale) -> Arg {
    let name = argument.get_id().as_str().replace('_', "-");
    let own = format!("{command_id}-{name}");
    // Global arguments always use the shared phrase. Otherwise `--database` would get
    // `help-database`, which describes the `database` command.
    let id = if !argument.is_global_set() && has_phrase(locale, &own) {
        own
    } else {
        format!("help-any-{name}")
    };
    let heading = match argument.is_positional() {
        true => phrase(locale, "help-heading-arguments"),
        false => phrase(locale, "help-heading-options"),
    };
    // clap would write defaults, variables and choices in English, so the phrases give them.
    let takes_values = argument.get_action().takes_values();
    let order = argument.get_index().unwrap_or(argument.get_display_order());
    argument
        .display_order(order)
        .help(phrase(locale, &id))
        .long_help(None)
        .help_heading(heading)
        .hide_env(true)
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(command: &mut Command) {
        let help = command.render_help().to_string();
        assert!(!help.contains("help-"), "a phrase is missing from:\n{help}");
        command.get_subcommands_mut().filter(|inner| inner.get_name() != "help").for_each(check);
    }

    #[test]
    fn every_command_and_argument_is_described_with_examples() {
        kletka_render::set_phrase_files(crate::phrases::files);
        for locale in Locale::ALL {
            let mut command = described(locale);
            assert!(command.render_help().to_string().contains("KLETKA_DATABASE"));
            check(&mut command);
        }
    }
}
