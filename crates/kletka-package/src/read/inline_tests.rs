//! The tests that are written out in `judge.yaml`, under `examples` and `extra_tests`.

use std::fmt;

use kletka_kit::Message;
use kletka_problem::{Diagnostic, Problem, SAMPLE_GROUP, Test, TestData};
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use super::Reading;
use super::yaml::Yaml;

#[derive(Deserialize)]
#[serde(bound = "T: Deserialize<'de>")]
pub struct Lists<T = InlineTest> {
    #[serde(default = "Vec::new")]
    pub examples: Vec<T>,
    #[serde(default = "Vec::new")]
    pub extra_tests: Vec<T>,
}

/// One item of `examples` or `extra_tests`.
pub enum InlineTest {
    /// An input alone. The model solution gives its answer.
    Input(String),
    Answered {
        input: String,
        output: String,
    },
    /// `{like: …}`: a description of an input, from which a few inputs are generated.
    Like(String),
}

impl Lists {
    pub fn read(reading: &mut Reading, yaml: &Yaml) -> Self {
        let items = ["examples", "extra_tests"].map(|key| yaml.get(key).and_then(Value::as_array));
        let lists = if items.into_iter().flatten().flatten().any(Value::is_object) {
            yaml.exact(reading)
        } else {
            // Parse the items as `String`, or else an unquoted `007` would be taken for a number.
            yaml.exact::<Lists<String>>(reading).map(|lists| {
                let to_tests =
                    |inputs: Vec<String>| inputs.into_iter().map(InlineTest::Input).collect();
                Self {
                    examples: to_tests(lists.examples),
                    extra_tests: to_tests(lists.extra_tests),
                }
            })
        };
        lists.unwrap_or(Self { examples: Vec::new(), extra_tests: Vec::new() })
    }

    /// Adds the examples that come with their outputs. They can be shown without running anything.
    pub fn add_answered_examples(&self, reading: &mut Reading, yaml: &Yaml, problem: &mut Problem) {
        for example in &self.examples {
            let InlineTest::Answered { input, output } = example else { continue };
            let [input, answer] = [input, output].map(|text| with_last_newline(text));
            reading.add_text_to_version(&format!("{input:?} {answer:?}"));
            let position = problem.samples().count();
            let data = TestData { input: input.into(), answer: answer.into() };
            let name = format!("{SAMPLE_GROUP}/{}", position + 1);
            let test = Test::new(name, SAMPLE_GROUP.to_owned(), move || Ok(data.clone()));
            problem.tests.insert(position, test);
        }
        let is_misplaced = [
            ("examples", self.examples.iter().any(|it| matches!(it, InlineTest::Like(_)))),
            (
                "extra_tests",
                self.extra_tests.iter().any(|it| matches!(it, InlineTest::Answered { .. })),
            ),
        ];
        for (key, _) in is_misplaced.into_iter().filter(|&(_, is_misplaced)| is_misplaced) {
            reading.note(yaml.at(key, Diagnostic::error(Message::new("package-typed-forms"))));
        }
    }
}

pub fn with_last_newline(text: &str) -> String {
    format!("{}\n", text.trim_end_matches('\n'))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mapping {
    input: Option<String>,
    output: Option<String>,
    like: Option<String>,
}

impl<'de> Deserialize<'de> for InlineTest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(InlineTestVisitor)
    }
}

struct InlineTestVisitor;

impl<'de> de::Visitor<'de> for InlineTestVisitor {
    type Value = InlineTest;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#""…", {input: …, output: …} or {like: …}"#)
    }

    fn visit_str<E>(self, input: &str) -> Result<InlineTest, E> {
        Ok(InlineTest::Input(input.to_owned()))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<InlineTest, A::Error> {
        let Mapping { input, output, like } =
            Mapping::deserialize(MapAccessDeserializer::new(map))?;
        match (input, output, like) {
            (Some(input), None, None) => Ok(InlineTest::Input(input)),
            (Some(input), Some(output), None) => Ok(InlineTest::Answered { input, output }),
            (None, None, Some(description)) => Ok(InlineTest::Like(description)),
            _ => Err(de::Error::invalid_value(de::Unexpected::Map, &self)),
        }
    }
}
