//! What the Robot did on a field.

use std::collections::BTreeSet;
use std::fmt;

use super::field::{Direction, Field, Point};

/// Starts every record, so that it is not empty even if the Robot did nothing.
const RECORD_HEADER: &str = "walk";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Go(Direction),
    Paint,
}

impl Command {
    /// `L`, `R`, `D`, `U` or `P`.
    pub fn letter(self) -> char {
        match self {
            Self::Go(direction) => ['L', 'R', 'D', 'U'][direction as usize],
            Self::Paint => 'P',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub command: Command,
    /// The line of the program that gave it.
    pub line: u32,
}

#[derive(Clone, Debug)]
pub struct Walk {
    pub actions: Vec<Action>,
    pub place: Point,
    /// Includes the cells that were painted from the start.
    pub painted: BTreeSet<Point>,
    /// The side of `place` on which the Robot broke against a wall.
    pub hit: Option<Direction>,
}

/// How a walk's result differs from the model's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    pub missed: Vec<Point>,
    pub extra: Vec<Point>,
    /// Where the Robot should have stopped, if that matters and it did not.
    pub finish: Option<Point>,
}

impl Walk {
    pub fn start(field: &Field) -> Self {
        let painted = field.points().filter(|&point| field.cell(point).is_painted).collect();
        Self { actions: Vec::new(), place: field.robot(), painted, hit: None }
    }

    /// Follows the text of a [`WALK_FILE`](super::WALK_FILE). `None` if it is something else.
    /// A record that was cut short is followed as far as it goes.
    pub fn replay(field: &Field, record: &str) -> Option<Self> {
        let mut words = record.split_whitespace();
        words.next().filter(|&first| first == RECORD_HEADER)?;
        let mut walk = Self::start(field);
        for word in words {
            let mut commands = Direction::ALL.map(Command::Go).into_iter().chain([Command::Paint]);
            let command = commands.find(|command| word.starts_with(command.letter()));
            let line = word.get(1..).and_then(|line| line.parse().ok());
            let Some((command, line)) = command.zip(line) else { break };
            walk.act(field, Action { command, line });
        }
        Some(walk)
    }

    /// A broken Robot does nothing more.
    pub fn act(&mut self, field: &Field, action: Action) {
        if self.hit.is_some() {
            return;
        }
        self.actions.push(action);
        match action.command {
            Command::Paint => _ = self.painted.insert(self.place),
            Command::Go(direction) if field.has_wall(self.place, direction) => {
                self.hit = Some(direction)
            }
            Command::Go(direction) => self.place = self.place.next(direction),
        }
    }

    /// The cells that the Robot stood on, from the first to the last.
    pub fn path(&self, field: &Field) -> Vec<Point> {
        let mut path = vec![field.robot()];
        for action in &self.actions[..self.actions.len() - usize::from(self.hit.is_some())] {
            if let Command::Go(direction) = action.command {
                path.push(path[path.len() - 1].next(direction));
            }
        }
        path
    }

    pub fn difference_from(&self, model: &Self, field: &Field) -> Difference {
        Difference {
            missed: model.painted.difference(&self.painted).copied().collect(),
            extra: self.painted.difference(&model.painted).copied().collect(),
            finish: Some(model.place).filter(|&place| field.finish_matters && place != self.place),
        }
    }
}

/// The record that [`Walk::replay`] reads: each action's letter and line.
impl fmt::Display for Walk {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(RECORD_HEADER)?;
        for Action { command, line } in &self.actions {
            write!(out, " {}{line}", command.letter())?;
        }
        writeln!(out)
    }
}
