//! A problem for Kumir's Robot.
//!
//! Its inputs are the texts of `.fil` files, and an output is the record of the Robot's walk. Only
//! the interpreter can write that record, so such a problem accepts no other language.
//!
//! A file may mark rows and columns as stretchable. It then stands for a *family* of fields, with
//! one *member* for each choice of their lengths.

mod drawing;

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use kletka_kit::{Message, Picture};
use kletka_kumir::robot::{Difference, FIELD_FILE, Field, FieldError, FieldFault, WALK_FILE, Walk};

pub use self::drawing::{draw_small_field, draw_walk};
use crate::{CheckError, Checker, Drawer, InputFormat, OutputChecker, Problem, Solver, text};

pub const ROBOT_LANGUAGE: &str = "kumir";
/// Stored problems depend on this number, so it must not change.
const TESTS_IN_A_FAMILY: usize = 20;
/// The search for a counterexample tries this many of the smallest fields, besides the tests.
const MAX_COUNTEREXAMPLE_FIELDS: usize = 400;
/// The exam gives one point of two for at most this many missed cells, and as many extra ones.
const EXAM_TOLERANCE: usize = 10;

pub struct RobotTask {
    /// Each has the name of its file, without the extension. One that cannot be stretched is a
    /// family of one.
    families: Vec<(String, Field)>,
    /// Whether it is marked as at the OGE exam, with 2, 1 or 0 points.
    pub has_exam_points: bool,
    known_fields_cache: OnceLock<Vec<Member>>,
}

/// One field of a task.
#[derive(Clone)]
pub struct Member {
    /// The text of its `.fil` file.
    pub input: String,
    family: usize,
    lengths: Vec<u32>,
    cells: i32,
}

/// Reads the text of a `.fil` file.
pub fn read_field(text: &str) -> Result<Field, Message> {
    text.parse().map_err(|FieldError { line, fault }| {
        let code = match fault {
            FieldFault::Size => "robot-bad-size",
            FieldFault::Robot => "robot-bad-place",
            FieldFault::Cell => "robot-bad-cell",
            FieldFault::CellOutside => "robot-cell-outside",
            FieldFault::Directive => "robot-bad-directive",
            FieldFault::Band => "robot-bad-band",
            FieldFault::RobotVanishes => "robot-vanishes",
            FieldFault::StretchedTooFar => "robot-stretched-too-far",
        };
        let reason = Message::new(code).with("most", Field::MAX_SIDE);
        Message::new("robot-bad-field").with("line", line).with("reason", reason)
    })
}

/// The field that `input` describes, and the Robot's walk on it, replayed from `record`.
pub fn read_walk(input: &str, record: &str) -> Option<(Field, Walk)> {
    let field = read_field(input).ok()?.as_drawn();
    let walk = Walk::replay(&field, record)?;
    Some((field, walk))
}

fn difference(input: &str, answer: &str, output: &str) -> Option<Difference> {
    let (field, model) = read_walk(input, answer)?;
    Some(Walk::replay(&field, output)?.difference_from(&model, &field))
}

impl RobotTask {
    pub fn new(families: Vec<(String, Field)>, has_exam_points: bool) -> Self {
        Self { families, has_exam_points, known_fields_cache: OnceLock::new() }
    }

    fn member(&self, family: usize, lengths: Vec<u32>) -> Member {
        let field = self.families[family].1.member(&lengths);
        Member { input: field.to_string(), family, lengths, cells: field.width() * field.height() }
    }

    /// Each family's name, and its field as it was drawn.
    pub fn drawn(&self) -> impl Iterator<Item = (&str, String)> {
        self.families.iter().map(|(name, field)| (name.as_str(), field.as_drawn().to_string()))
    }

    fn tested_members(&self, family: usize) -> impl Iterator<Item = Member> {
        let field = &self.families[family].1;
        let mut lengths = field.test_lengths(TESTS_IN_A_FAMILY);
        if !lengths.contains(&field.drawn_lengths()) {
            lengths.insert(0, field.drawn_lengths());
        }
        lengths.into_iter().map(move |lengths| self.member(family, lengths))
    }

    /// The name and the input of each secret test. The examples are among them.
    pub fn tests(&self) -> Vec<(String, String)> {
        let mut tests = Vec::new();
        for (family, (name, field)) in self.families.iter().enumerate() {
            for (number, member) in (1..).zip(self.tested_members(family)) {
                let is_single = field.stretches().is_empty();
                tests.push((
                    if is_single { name.clone() } else { format!("{name}-{number:02}") },
                    member.input,
                ));
            }
        }
        tests
    }

    /// The tests and the least stretched fields, those with the fewest cells first.
    pub fn known_fields(&self) -> &[Member] {
        self.known_fields_cache.get_or_init(|| {
            let mut members = Vec::new();
            for (family, (_, field)) in self.families.iter().enumerate() {
                let smallest =
                    field.smallest_lengths(MAX_COUNTEREXAMPLE_FIELDS / self.families.len());
                members.extend(smallest.into_iter().map(|lengths| self.member(family, lengths)));
                members.extend(self.tested_members(family));
            }
            members.sort_by_key(|member| member.cells);
            let mut seen = HashSet::new();
            members.retain(|member| seen.insert(member.input.clone()));
            members
        })
    }

    /// Whether the statement is known to allow this field. On another field the model solution may be
    /// wrong itself.
    pub fn knows(&self, input: &str) -> bool {
        let text = read_field(input).map(|field| field.as_drawn().to_string());
        text.is_ok_and(|text| self.known_fields().iter().any(|member| member.input == text))
    }

    /// The fields in which one length of `member` is shorter.
    pub fn shortened(&self, member: &Member) -> Vec<Member> {
        let mut shorter = Vec::new();
        for (index, stretch) in self.families[member.family].1.stretches().iter().enumerate() {
            for length in stretch.fewest..member.lengths[index] {
                let mut lengths = member.lengths.clone();
                lengths[index] = length;
                shorter.push(self.member(member.family, lengths));
            }
        }
        shorter.sort_by_key(|member| member.cells);
        shorter
    }

    /// Whether a wrong walk still earns the exam's one point.
    pub fn is_nearly_right(&self, input: &str, answer: &str, output: &str) -> bool {
        let is_near = |it: Difference| it.missed.len().max(it.extra.len()) <= EXAM_TOLERANCE;
        self.has_exam_points && difference(input, answer, output).is_some_and(is_near)
    }
}

impl Problem {
    /// The limits and rules of a run outside any problem. It has the Robot if the program uses it
    /// and the input is a field.
    pub fn for_lone_program(language: &str, source: &[u8], input: &[u8]) -> Self {
        let mut problem = Self::for_lone_run();
        if language == ROBOT_LANGUAGE
            && text::decode(source).split_whitespace().any(|word| word == "Робот")
            && read_field(&text::decode(input)).is_ok()
        {
            problem.set_robot(Arc::new(RobotTask::new(Vec::new(), false)));
        }
        problem
    }

    /// Makes this a problem for the Robot. Its tests are left to the caller.
    pub fn set_robot(&mut self, task: Arc<RobotTask>) {
        self.input_file = Some(FIELD_FILE.to_owned());
        self.output_file = Some(WALK_FILE.to_owned());
        self.languages = vec![ROBOT_LANGUAGE.to_owned()];
        self.checker = Checker::Native(task.clone());
        self.input_format = Some(task.clone());
        self.drawer = Some(task.clone());
        self.robot = Some(task);
    }
}

impl InputFormat for RobotTask {
    fn validate(&self, input: &str) -> Result<(), Message> {
        read_field(input).map(drop)
    }
}

impl OutputChecker for RobotTask {
    fn check(&self, input: &str, answer: &str, output: &str) -> Result<(), CheckError> {
        self.validate(input).map_err(CheckError::BadInput)?;
        let Some(Difference { missed, extra, finish }) = difference(input, answer, output) else {
            return Err(CheckError::WrongOutput(Message::new("robot-no-walk")));
        };
        let message = match (missed.len(), extra.len()) {
            (0, 0) if finish.is_none() => return Ok(()),
            (0, 0) => Message::new("robot-wrong-finish"),
            (missed, 0) => Message::new("robot-missed").with("missed", missed),
            (0, extra) => Message::new("robot-extra").with("extra", extra),
            (missed, extra) => {
                Message::new("robot-missed-and-extra").with("missed", missed).with("extra", extra)
            }
        };
        Err(CheckError::WrongOutput(message))
    }

    fn many_answers(&self) -> bool {
        true
    }
}

impl Drawer for RobotTask {
    fn draw_input(&self, input: &str) -> Option<Picture> {
        drawing::draw_start(&read_field(input).ok()?.as_drawn())
    }

    fn draw_output(&self, input: &str, output: &str) -> Option<Picture> {
        let (field, walk) = read_walk(input, output)?;
        drawing::draw_goal(&field, &walk)
    }

    /// There are no named figures: a statement draws a field from a `field` code block, with
    /// [`draw_small_field`].
    fn figure(&self, _: &str) -> Option<Picture> {
        None
    }
}

/// The source of a built-in problem's model solution. It is ours, so it needs no sandbox, and a
/// site without one can still draw the examples.
pub struct BuiltInRobotModel(pub String);

impl Solver for BuiltInRobotModel {
    fn solve(&self, input: &str) -> Result<String, Message> {
        let walk = kletka_kumir::walk_of_trusted(&self.0, &read_field(input)?.as_drawn());
        let failed = |error: kletka_kumir::Error| {
            Message::new("robot-model-failed").with("detail", error.to_string())
        };
        walk.map(|walk| walk.to_string()).map_err(failed)
    }
}
