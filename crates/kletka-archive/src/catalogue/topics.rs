//! The two-level list of topics. A problem has tags; a topic gathers related ones, and is accepted
//! wherever a tag is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::Item;
use crate::{Archive, Result};

#[rustfmt::skip]
const TOPICS: [(&str, &[&str]); 5] = [
    ("basics", &[
        "arithmetic", "conditions", "loops", "digits", "real-numbers", "sequences", "functions",
        "recursion",
    ]),
    ("data", &["strings", "arrays", "2d-arrays", "sets", "stacks-and-queues", "files"]),
    ("mathematics", &[
        "number-theory", "combinatorics", "number-systems", "geometry", "grid-geometry", "games",
    ]),
    ("methods", &[
        "simulation", "implementation", "processing-algorithms", "brute-force", "sorting", "greedy",
        "prefix-sums", "two-pointers", "binary-search", "dynamic-programming", "graphs",
    ]),
    ("school", &["reading-programs", "executors", "robot"]),
];

/// Gathers the tags that teachers made up.
const OTHER_TOPIC: &str = "other-topics";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagCount {
    pub tag: String,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub name: &'static str,
    /// The published problems that have any of the tags.
    pub count: usize,
    pub tags: Vec<TagCount>,
}

pub(crate) fn topic_of(tag: &str) -> &'static str {
    let found = TOPICS.iter().find(|(topic, tags)| *topic == tag || tags.contains(&tag));
    found.map_or(OTHER_TOPIC, |(topic, _)| topic)
}

pub(crate) fn is_topic(name: &str) -> bool {
    topic_of(name) == name
}

impl Archive {
    /// The topics and tags of the published problems. Teachers' own tags come last, the commonest
    /// first.
    pub async fn topics(&self) -> Result<Vec<Topic>> {
        Ok(self.contents().await?.topics.clone())
    }
}

/// `items` are the published problems, and `by_tag` says how many of them have each tag.
pub(super) fn count_topics<'a>(
    items: impl Iterator<Item = &'a Item>,
    by_tag: &BTreeMap<String, usize>,
) -> Vec<Topic> {
    let mut by_topic = HashMap::<&str, usize>::new();
    for item in items {
        let topics = item.details.card.tags.iter().map(|tag| topic_of(tag));
        for topic in topics.collect::<HashSet<_>>() {
            *by_topic.entry(topic).or_default() += 1;
        }
    }
    let topic = |(name, known): (&'static str, &[&str])| {
        let own = by_tag.iter().filter(|(tag, _)| topic_of(tag) == name && *tag != name);
        let mut tags: Vec<_> =
            own.map(|(tag, &count)| TagCount { tag: tag.clone(), count }).collect();
        tags.sort_by_key(|it| (known.iter().position(|&tag| tag == it.tag), Reverse(it.count)));
        Some(Topic { name, count: *by_topic.get(name)?, tags })
    };
    TOPICS.into_iter().chain([(OTHER_TOPIC, &[][..])]).filter_map(topic).collect()
}
