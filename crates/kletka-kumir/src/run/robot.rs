//! Carries out the Robot's commands.

use crate::builtin;
use crate::error::{Outcome, ROBOT_BROKE, fail};
use crate::robot::{Action, Command, Field, Walk};
use crate::value::Value;

/// An endless loop is stopped by these limits long before the time limit, and with its path kept.
const MAX_ACTIONS: usize = 50_000;
const MAX_CHECKS_WITHOUT_ACTION: u32 = 1_000_000;
/// How far beyond the drawn part of an endless field the Robot may go.
const MAX_CELLS_BEYOND_BORDER: i32 = 200;

pub struct Robot {
    field: Field,
    pub walk: Walk,
    checks_since_action: u32,
}

impl Robot {
    pub fn new(field: Field) -> Self {
        Self { walk: Walk::start(&field), field, checks_since_action: 0 }
    }

    pub fn obey(&mut self, order: builtin::Robot, line: u32) -> Outcome<Value> {
        use builtin::Robot::*;
        self.checks_since_action += 1;
        if self.checks_since_action > MAX_CHECKS_WITHOUT_ACTION {
            fail!("цикл не кончается: Робот снова и снова проверяет условие, стоя на месте");
        }
        let place = self.walk.place;
        Ok(match order {
            Go(direction) => return self.act(Action { command: Command::Go(direction), line }),
            Paint => return self.act(Action { command: Command::Paint, line }),
            IsFree(direction) => Value::Truth(!self.field.has_wall(place, direction)),
            IsWall(direction) => Value::Truth(self.field.has_wall(place, direction)),
            IsPainted => Value::Truth(self.walk.painted.contains(&place)),
            IsClean => Value::Truth(!self.walk.painted.contains(&place)),
            Radiation => Value::Real(self.field.cell(place).radiation),
            Temperature => Value::Int(self.field.cell(place).temperature),
        })
    }

    fn act(&mut self, action: Action) -> Outcome<Value> {
        if self.walk.actions.len() == MAX_ACTIONS {
            fail!("цикл не кончается: Робот выполнил {MAX_ACTIONS} команд и не остановился");
        }
        self.checks_since_action = 0;
        self.walk.act(&self.field, action);
        if let Some(direction) = self.walk.hit {
            fail!("{ROBOT_BROKE}: по команде «{}» он врезался в стену", direction.command());
        }
        let is_near =
            |at, side| (-MAX_CELLS_BEYOND_BORDER..side + MAX_CELLS_BEYOND_BORDER).contains(&at);
        let place = self.walk.place;
        if !is_near(place.x, self.field.width()) || !is_near(place.y, self.field.height()) {
            fail!("цикл не кончается: поле бесконечно, и Робот уходит по нему всё дальше");
        }
        Ok(Value::Unset)
    }
}
