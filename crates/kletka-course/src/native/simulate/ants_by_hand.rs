//! A few minutes of the ant farm, worked by hand.

use kletka_kit::{Choices, Message, Picture, Reader, Task, compare};

use super::ants::{Ants, Farm, Setup};

const MINUTES: i32 = 5;

pub struct AntsByHand;

impl Task for AntsByHand {
    type Input = Setup;

    fn read(reader: &mut Reader) -> Result<Setup, Message> {
        Ants::read(reader)
    }

    fn solve(setup: &Setup) -> String {
        Ants::solve(setup)
    }

    fn check(_setup: &Setup, answer: &str, output: &str) -> Result<(), Message> {
        compare::typed(answer, output)
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let side = size.clamp(4, 6);
        let setup = |choices: &mut Choices| Setup::scattered(side, side, MINUTES, choices);
        choices.until(500, setup, needs_every_rule).to_text()
    }

    fn draw_input(setup: &Setup) -> Option<Picture> {
        Ants::draw_input(setup)
    }

    fn figure(name: &str) -> Option<Picture> {
        Ants::figure(name)
    }
}

/// Whether an ant meets the edge, an ant wipes another's mark, and plenty is left to write down.
fn needs_every_rule(setup: &Setup) -> bool {
    let mut farm = Farm::new(setup);
    let (mut meets_the_edge, mut wipes_a_foreign_mark) = (false, false);
    for number in (0..setup.minutes).flat_map(|_| 1..=3) {
        let (from, _) = farm.ants[number - 1];
        wipes_a_foreign_mark |= ![0, number].contains(&farm.field[from]);
        farm.step(number);
        meets_the_edge |= farm.ants[number - 1].0 == from;
    }
    let marks = farm.field.cells();
    meets_the_edge
        && wipes_a_foreign_mark
        && (1..=3).all(|number| marks.contains(&number))
        && marks.iter().filter(|&&mark| mark != 0).count() >= 5
}
