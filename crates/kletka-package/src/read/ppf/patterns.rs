//! The patterns of `submissions.yaml`, which name solutions and tests.

use crate::read::yaml::Yaml;

/// The most `{a,b}` alternatives that are tried, to keep matching quick.
const MAX_PATTERN_CHOICES: usize = 256;

const RULE_KEYS: [&str; 9] = [
    "permitted",
    "required",
    "score",
    "message",
    "use_for_time_limit",
    "language",
    "entrypoint",
    "authors",
    "model_solution",
];

/// The keys of a rule that are test patterns, each with requirements of its own.
pub fn scopes(rule: &Yaml) -> impl Iterator<Item = &String> {
    rule.map.keys().filter(|key| !RULE_KEYS.contains(&key.as_str()))
}

/// Whether a pattern with `*` and `{a,b}` matches the path or a directory that it is in.
pub fn covers(pattern: &str, path: &str) -> bool {
    let mut choices = vec![pattern.trim_end_matches('/').to_owned()];
    for _ in 0..MAX_PATTERN_CHOICES {
        let Some(choice) = choices.pop() else { break };
        let braces =
            choice.split_once('}').and_then(|(head, tail)| Some((head.rsplit_once('{')?, tail)));
        if let Some(((head, options), tail)) = braces {
            let options = options.split(',').take(MAX_PATTERN_CHOICES);
            choices.extend(options.map(|option| format!("{head}{option}{tail}")));
            continue;
        }
        let mut names = path.split('/');
        if choice.split('/').all(|part| names.next().is_some_and(|name| matches(part, name))) {
            return true;
        }
    }
    false
}

fn matches(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inside = name.strip_prefix(start).and_then(|name| name.strip_suffix(end));
    inside.is_some_and(|inside| {
        middle.split('*').try_fold(inside, |left, piece| Some(left.split_once(piece)?.1)).is_some()
    })
}
