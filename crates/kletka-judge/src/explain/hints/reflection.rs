//! Hints for an output that is right, but transposed, mirrored, turned or counted from 0.

use std::sync::Arc;

use kletka_kit::{Grid, Message};

use super::{Attempt, Explainer, Halt, Hint, Verdict};

/// A hint needs this many wrong outputs, or else `ENOUGH_CHARACTERS` characters in them.
const ENOUGH_OUTPUTS: usize = 3;
const ENOUGH_CHARACTERS: usize = 9;

type Table = Grid<String>;

enum Undo {
    /// Transforms each line that consists of two numbers.
    Pair(fn(i64, i64) -> (i64, i64)),
    AddOne,
    Table(fn(&Table) -> Table),
}

struct Distortion {
    code: &'static str,
    phrase: &'static str,
    undo: Undo,
}

const fn distortion(code: &'static str, phrase: &'static str, undo: Undo) -> Distortion {
    Distortion { code, phrase, undo }
}

const DISTORTIONS: [Distortion; 10] = [
    distortion("indices-from-zero", "explain-indices-from-zero", Undo::Pair(|r, c| (r + 1, c + 1))),
    distortion("row-column-swapped", "explain-row-column-swapped", Undo::Pair(|r, c| (c, r))),
    distortion("one-less", "explain-one-less", Undo::AddOne),
    distortion("transposed", "explain-transposed", Undo::Table(Table::transposed)),
    distortion("mirrored", "explain-mirrored", Undo::Table(Table::mirrored)),
    distortion(
        "mirrored",
        "explain-upside-down",
        Undo::Table(|t| t.turned_clockwise().transposed()),
    ),
    distortion("turned", "explain-turned-left", Undo::Table(Table::turned_clockwise)),
    distortion("turned", "explain-turned-right", Undo::Table(|t| t.mirrored().transposed())),
    distortion("turned", "explain-turned-half", Undo::Table(half_turned)),
    distortion(
        "transposed",
        "explain-anti-transposed",
        Undo::Table(|t| half_turned(t).transposed()),
    ),
];

impl Explainer<'_> {
    pub(super) fn reflection(&mut self, failure: &Arc<Attempt>) -> Result<Option<Hint>, Halt> {
        let mut candidates = self.fitting(DISTORTIONS.iter().collect(), failure)?;
        if candidates.is_empty() {
            return Ok(None);
        }
        let evidence = self.evidence(failure)?;
        for attempt in &evidence[1..] {
            candidates = self.fitting(candidates, attempt)?;
        }
        let wrong = || evidence.iter().filter(|attempt| attempt.failed());
        let characters =
            wrong().flat_map(|attempt| attempt.output.split_whitespace()).map(str::len);
        if wrong().count() < ENOUGH_OUTPUTS && characters.sum::<usize>() < ENOUGH_CHARACTERS {
            return Ok(None);
        }
        // A single line of two numbers is rarely a cell's coordinates: `0 0` could be two sums.
        let lists_pairs = evidence.iter().any(|attempt| attempt.expected.lines().count() > 1);
        candidates.retain(|distortion| lists_pairs || !matches!(distortion.undo, Undo::Pair(_)));
        Ok(match candidates[..] {
            [_, _, ..] if matches!(candidates[0].undo, Undo::Table(_)) => None,
            [first, ..] => Some(Hint::new(first.code, Message::new(first.phrase))),
            [] => None,
        })
    }

    /// The distortions for which undoing them gives a correct output in this attempt.
    fn fitting<'d>(
        &self,
        distortions: Vec<&'d Distortion>,
        attempt: &Attempt,
    ) -> Result<Vec<&'d Distortion>, Halt> {
        let mut fitting = Vec::new();
        if !matches!(attempt.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            return Ok(fitting);
        }
        for distortion in distortions {
            for output in distortion.undo.readings(&attempt.output) {
                if self.runner.accepts(attempt, &output)? {
                    fitting.push(distortion);
                    break;
                }
            }
        }
        Ok(fitting)
    }
}

impl Undo {
    /// `output` with the distortion undone, once for each way of parsing it.
    fn readings(&self, output: &str) -> Vec<String> {
        let lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
        let edited = |edit: &dyn Fn(&str) -> Option<String>| {
            let line = |&line: &&str| edit(line).unwrap_or_else(|| line.to_owned());
            lines.iter().map(line).collect::<Vec<_>>().join("\n")
        };
        match self {
            Self::Pair(undo) => vec![edited(&|line| {
                let &[row, column] = numbers(line)?.as_slice() else { return None };
                let (row, column) = undo(row, column);
                Some(format!("{row} {column}"))
            })],
            Self::AddOne => vec![edited(&|line| {
                Some(numbers(line)?.iter().map(|number| format!("{} ", number + 1)).collect())
            })],
            Self::Table(undo) => {
                let mut readings = Vec::new();
                readings.extend(table_of_words(&lines).map(|table| undo(&table).to_text()));
                for width in 1..=4 {
                    readings.extend(
                        table_of_fixed_width(&lines, width)
                            .map(|table| undo(&table).to_compact_text()),
                    );
                }
                // The first line may give the table's height and width.
                if let Some((first, rest)) = lines.split_first()
                    && numbers(first).is_some_and(|numbers| numbers.len() == 2)
                    && let Some(table) = table_of_fixed_width(rest, 1).map(|table| undo(&table))
                {
                    let (height, width) = (table.height(), table.width());
                    readings.push(format!("{height} {width}\n{}", table.to_compact_text()));
                }
                readings
            }
        }
    }
}

fn half_turned(table: &Table) -> Table {
    table.turned_clockwise().turned_clockwise()
}

fn numbers(line: &str) -> Option<Vec<i64>> {
    line.split_whitespace().map(|word| word.parse::<i32>().ok().map(i64::from)).collect()
}

fn table_of_words(lines: &[&str]) -> Option<Table> {
    table(lines.iter().map(|line| line.split_whitespace().map(str::to_owned).collect()).collect())
}

/// Parses cells of `width` characters with no separator. Cells of width 1 may not be spaces.
fn table_of_fixed_width(lines: &[&str], width: usize) -> Option<Table> {
    let cells = |line: &&str| {
        let line = line.trim_end();
        let fits = line.is_ascii()
            && line.len().is_multiple_of(width)
            && line.contains(' ') == (width > 1);
        let cell = |start| line[start..start + width].to_owned();
        (fits || width > 1 && line.is_ascii() && line.len() == lines.len() * width)
            .then(|| (0..line.len()).step_by(width).map(cell).collect())
    };
    table(lines.iter().map(cells).collect::<Option<_>>()?)
}

fn table(rows: Vec<Vec<String>>) -> Option<Table> {
    let width = rows.first()?.len();
    let is_rectangular = rows.iter().all(|row| row.len() == width);
    is_rectangular.then(|| Grid::from_cells(rows.len() as i32, width as i32, rows.concat()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn undoing(output: &str, right: &str) -> Vec<&'static str> {
        let fits = |distortion: &&Distortion| {
            distortion.undo.readings(output).iter().any(|text| text.trim_end() == right)
        };
        DISTORTIONS.iter().filter(fits).map(|distortion| distortion.phrase).collect()
    }

    #[test]
    fn each_distortion_has_its_own_name() {
        for (output, phrase) in [
            ("1 4\n2 5\n3 6", "explain-transposed"),
            ("3 2 1\n6 5 4", "explain-mirrored"),
            ("4 5 6\n1 2 3", "explain-upside-down"),
            ("4 1\n5 2\n6 3", "explain-turned-right"),
            ("3 6\n2 5\n1 4", "explain-turned-left"),
            ("6 5 4\n3 2 1", "explain-turned-half"),
            ("6 3\n5 2\n4 1", "explain-anti-transposed"),
        ] {
            assert_eq!(undoing(output, "1 2 3\n4 5 6"), [phrase]);
        }
    }

    #[test]
    fn tables_are_read_in_every_format() {
        assert_eq!(undoing("ad\nbe\ncf", "abc\ndef"), ["explain-transposed"]);
        assert_eq!(undoing("  1  3\n120  4", "  1120\n  3  4"), ["explain-transposed"]);
        assert_eq!(undoing("3 2\nad\nbe\ncf", "2 3\nabc\ndef"), ["explain-transposed"]);
        assert_eq!(undoing("2\n0 0\n1 4", "2\n1 1\n2 5"), ["explain-indices-from-zero"]);
    }
}
