//! Writes a description for the structure found in some tests, and tightens its limits and rules
//! as long as all the tests still fit.

use super::Precision;
use super::observed::{Observed, ObservedField};
use super::shape::{CountShape, Numbering, Shape, Tail, TestText};
use crate::Description;

/// A relation between two fields is believed only if it held at least this often.
const MIN_SAMPLES: usize = 5;

#[derive(Clone, Default)]
struct DraftField {
    name: String,
    /// The single integers that are in scope, the latest first.
    earlier: Vec<usize>,
    is_size: bool,
    /// `None` for a text.
    bounds: Option<(String, String)>,
    length: String,
    /// Words such as `sorted` that end its line, if it is the last field there.
    rules: String,
}

struct Draft<'a> {
    shapes: &'a [Shape],
    observed: Observed,
    /// Shortest first, so that a wrong guess is refuted quickly.
    tests: &'a [&'a str],
    fields: Vec<DraftField>,
    /// For each line: its last field, its first field, and the repeat whose only line it is.
    lines: Vec<(usize, usize, Option<usize>)>,
}

pub(super) fn describe(
    shapes: &[Shape],
    tests: &[TestText],
    texts: &[&str],
    precision: Precision,
) -> Option<String> {
    let total = shapes.iter().fold(Numbering::default(), Numbering::after);
    let mut observed = Observed {
        fields: vec![ObservedField::default(); total.field],
        repeats: vec![Default::default(); total.repeat],
    };
    for test in tests {
        test.start().walk(shapes, Numbering::default(), &mut observed)?;
    }
    if precision == Precision::Rough {
        observed.blur();
    }
    let fields = vec![DraftField::default(); total.field];
    let mut draft = Draft { shapes, observed, tests: texts, fields, lines: Vec::new() };
    draft.survey(shapes, Numbering::default(), &mut Vec::new(), None);
    draft.fill_fields();
    if !draft.fits() {
        return None;
    }
    (0..total.field).for_each(|field| draft.tie_to_earlier_fields(field));
    draft.lines.clone().into_iter().for_each(|line| draft.add_rules(line));
    Some(draft.text())
}

impl Draft<'_> {
    /// Notes which fields are sizes, and what each field and each line can refer to.
    fn survey(
        &mut self,
        shapes: &[Shape],
        mut next: Numbering,
        singles: &mut Vec<usize>,
        repeat: Option<usize>,
    ) {
        for shape in shapes {
            let (after, outer) = (next.after(shape), singles.len());
            let count = match shape {
                Shape::Line { singles: own, tail } => {
                    for field in next.field..after.field {
                        let integers = singles
                            .iter()
                            .rev()
                            .filter(|&&it| self.observed.fields[it].is_integer());
                        self.fields[field].earlier = integers.copied().collect();
                        singles.extend((field < next.field + own).then_some(field));
                    }
                    self.lines.push((
                        after.field - 1,
                        next.field,
                        repeat.filter(|_| shapes.len() == 1),
                    ));
                    if let Some(Tail::Array(count)) = tail { Some(count) } else { None }
                }
                Shape::Repeat { count, body } => {
                    self.survey(
                        body,
                        Numbering { repeat: next.repeat + 1, ..next },
                        singles,
                        Some(next.repeat),
                    );
                    singles.truncate(outer);
                    Some(count)
                }
            };
            if let Some(CountShape::Formula(formula)) = count {
                self.fields[singles[formula.single]].is_size = true;
            }
            next = after;
        }
    }

    fn fill_fields(&mut self) {
        let mut taken: Vec<String> = Vec::new();
        for (index, (field, seen)) in self.fields.iter_mut().zip(&self.observed.fields).enumerate()
        {
            field.bounds = seen.bounds(field.is_size);
            field.length = match seen.lengths {
                lengths if lengths.least == lengths.most => lengths.most.to_string(),
                lengths => lengths.written(","),
            };
            let letters = match &field.bounds {
                None => "stw",
                Some(_) if field.is_size => "nmkq",
                Some(_) => "abcdxyzuv",
            };
            let free = letters.chars().map(String::from).find(|name| !taken.contains(name));
            field.name = free.unwrap_or_else(|| format!("{}{index}", &letters[..1]));
            taken.push(field.name.clone());
        }
    }

    fn fits(&self) -> bool {
        let accepts_all =
            |description: Description| self.tests.iter().all(|it| description.read(it).is_ok());
        Description::parse(&self.text()).is_ok_and(accepts_all)
    }

    /// Keeps a change to a field if all the tests still fit.
    fn keep_if_fits(&mut self, field: usize, change: impl FnOnce(&mut DraftField)) -> bool {
        let before = self.fields[field].clone();
        change(&mut self.fields[field]);
        let fits = self.fits();
        if !fits {
            self.fields[field] = before;
        }
        fits
    }

    /// Ties a text's length, or a number's bounds, to earlier numbers.
    fn tie_to_earlier_fields(&mut self, field: usize) {
        let seen = self.observed.fields[field].clone();
        let (mut has_low, mut has_high) = (false, false);
        for other in self.fields[field].earlier.clone() {
            let name = self.fields[other].name.clone();
            let Some((other_low, other_high)) = self.observed.fields[other].whole_range() else {
                continue;
            };
            let (Some((low, high)), Some((own_low, own_high))) =
                (seen.whole_range(), self.fields[field].bounds.clone())
            else {
                let is_length = seen.lengths.least != seen.lengths.most;
                has_high = has_high || is_length && self.keep_if_fits(field, |it| it.length = name);
                continue;
            };
            if seen.samples < MIN_SAMPLES || !seen.is_integer() {
                continue;
            }
            // Where the constant bounds already keep the two apart, a relation would add nothing.
            if !has_high && high > other_low {
                let bound = if high * 2 >= other_high {
                    name.clone()
                } else {
                    format!("min({name}, {own_high})")
                };
                let from_zero = (low == 0 && high * 2 >= other_high).then(|| format!("{name}-1"));
                let mut bounds = from_zero.into_iter().chain([bound]);
                has_high = bounds.any(|bound| {
                    self.keep_if_fits(field, |it| it.bounds = Some((own_low.clone(), bound)))
                });
                if has_high {
                    continue;
                }
            }
            if !has_low && low < other_high && low * 2 <= other_low.max(1) * 20 {
                let mut bounds = [format!("{name}+1"), name].into_iter();
                has_low = bounds.any(|bound| {
                    self.keep_if_fits(field, |it| it.bounds = Some((bound, own_high.clone())))
                });
            }
        }
    }

    fn add_rules(&mut self, (last, first, repeat): (usize, usize, Option<usize>)) {
        let is_array = self.observed.fields[last].items.span.most > 1;
        let (counts, fields) = match repeat {
            _ if is_array => (self.observed.fields[last].items.clone(), last..=last),
            Some(repeat) => (self.observed.repeats[repeat].clone(), first..=last),
            None => return,
        };
        let value_count = |field: usize| match self.observed.fields[field].whole_range() {
            Some((low, high)) if self.observed.fields[field].is_integer() => {
                (high - low + 1) as f64
            }
            _ => f64::INFINITY,
        };
        // Random items would have repeated at least twice by now.
        let chance_would_repeat = counts.pairs >= 2.0 * fields.map(value_count).product::<f64>();
        let add = |draft: &mut Self, rule: &str| {
            draft.keep_if_fits(last, |it| it.rules += &format!(" {rule}"))
        };
        let vertices = self.fields[first]
            .bounds
            .clone()
            .filter(|(_, high)| high.starts_with(char::is_alphabetic));
        let is_graph = !is_array
            && first < last
            && vertices.is_some()
            && vertices == self.fields[first + 1].bounds;
        if counts.span.most < 4 {
            return;
        }
        if is_graph && !add(self, "tree") && self.tests.len() >= MIN_SAMPLES {
            add(self, "simple");
            add(self, "connected");
        } else if !is_graph {
            if chance_would_repeat {
                add(self, "distinct");
            }
            if counts.pairs >= 15.0 {
                add(self, "sorted");
            }
        }
    }

    fn text(&self) -> String {
        self.lines_of(self.shapes, Numbering::default(), &mut Vec::new()).join("\n") + "\n"
    }

    fn lines_of(
        &self,
        shapes: &[Shape],
        mut next: Numbering,
        singles: &mut Vec<usize>,
    ) -> Vec<String> {
        let mut lines = Vec::new();
        for shape in shapes {
            let after = next.after(shape);
            match shape {
                Shape::Line { singles: own, tail } => {
                    singles.extend(next.field..next.field + own);
                    let written = (next.field..after.field).map(|field| match tail {
                        Some(Tail::Array(count)) if field + 1 == after.field => {
                            let open = self.observed.fields[field].items.span.written("..");
                            self.field(field, &format!("[{}]", self.count(count, singles, open)))
                        }
                        _ => self.field(field, ""),
                    });
                    lines.push(written.collect::<Vec<_>>().join(", "));
                }
                Shape::Repeat { count, body } => {
                    let open = self.observed.repeats[next.repeat].span.written("..");
                    let head = format!("repeat {}:", self.count(count, singles, open));
                    let inside = Numbering { repeat: next.repeat + 1, ..next };
                    match &self.lines_of(body, inside, &mut singles.clone())[..] {
                        [line] => lines.push(format!("{head} {line}")),
                        block => lines.extend(
                            [head].into_iter().chain(block.iter().map(|it| format!("  {it}"))),
                        ),
                    }
                }
            }
            next = after;
        }
        lines
    }

    fn field(&self, field: usize, count: &str) -> String {
        let DraftField { name, bounds, length, rules, .. } = &self.fields[field];
        match bounds {
            Some((low, high)) => format!("{name}{count}: {low}..{high}{rules}"),
            None => format!(
                "{name}{count}: /{}{{{length}}}/{rules}",
                self.observed.fields[field].alphabet()
            ),
        }
    }

    /// `open` is the range of counts that the tests show.
    fn count(&self, count: &CountShape, singles: &[usize], open: String) -> String {
        match count {
            CountShape::Formula(formula) => {
                let name = &self.fields[singles[formula.single]].name;
                match (formula.factor, formula.offset) {
                    (1, 0) => name.clone(),
                    (1, offset) => format!("{name}{offset:+}"),
                    (factor, _) => format!("{factor}*{name}"),
                }
            }
            CountShape::Constant(count) => count.to_string(),
            CountShape::Open => open,
            CountShape::Until(last_line) => format!("{open} until {last_line}"),
        }
    }
}
