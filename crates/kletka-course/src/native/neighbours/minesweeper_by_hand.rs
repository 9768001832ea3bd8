//! A field whose lit flags are found by hand. The flags are lettered in reading order.

use kletka_kit::{Board, Choices, Grid, Message, Picture, Point, Reader, Task, compare};

use super::minesweeper::{
    CLOSED, EXAMPLE, FLAG, Minesweeper, board, flags_around, input, lit_flags, opened,
};

/// There is no I, which looks like the digit 1.
const LETTERS: &str = "ABCDEFGHJKLM";
/// Cyrillic letters that a pupil cannot tell from ours.
const LOOKALIKES: [(char, char); 7] =
    [('А', 'A'), ('В', 'B'), ('С', 'C'), ('Е', 'E'), ('Н', 'H'), ('К', 'K'), ('М', 'M')];

pub struct MinesweeperByHand;

impl Task for MinesweeperByHand {
    type Input = Grid<char>;

    const MANY_ANSWERS: bool = true;

    fn read(reader: &mut Reader) -> Result<Grid<char>, Message> {
        let field = Minesweeper::read(reader)?;
        if field.cells().iter().filter(|&&cell| cell == FLAG).count() > LETTERS.len() {
            return Err(reader.error("minesweeper-by-hand-many-flags").with("max", LETTERS.len()));
        }
        Ok(field)
    }

    fn solve(field: &Grid<char>) -> String {
        let lit = lit_flags(field);
        let letters = lettered(field).filter(|(at, _)| lit.contains(at));
        letters.map(|(_, letter)| letter.to_string()).collect::<Vec<_>>().join(" ") + "\n"
    }

    fn check(_field: &Grid<char>, answer: &str, output: &str) -> Result<(), Message> {
        let latin = |c| LOOKALIKES.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
        let typed = output.to_uppercase();
        let mut letters: Vec<char> = typed.chars().map(latin).collect();
        letters.sort_unstable();
        compare::typed(answer, &letters.into_iter().collect::<String>())
    }

    fn generate(size: i32, choices: &mut Choices) -> String {
        let side = size.clamp(5, 8);
        let field = |choices: &mut Choices| {
            let mut cells = vec![CLOSED; (side * side) as usize];
            cells[..LETTERS.len()].fill(FLAG);
            choices.shuffle(&mut cells);
            opened(&Grid::from_cells(side, side, cells), 55, choices)
        };
        input(&choices.until(200, field, is_interesting))
    }

    fn draw_input(field: &Grid<char>) -> Option<Picture> {
        Some(lettered_board(field, &[]).into())
    }

    fn figure(name: &str) -> Option<Picture> {
        let field = Self::parse(EXAMPLE).ok()?;
        (name == "lit").then(|| lettered_board(&field, &lit_flags(&field)).into())
    }
}

fn lettered(field: &Grid<char>) -> impl Iterator<Item = (Point, char)> {
    field.points().filter(|&at| field[at] == FLAG).zip(LETTERS.chars())
}

fn lettered_board(field: &Grid<char>, lit: &[Point]) -> Board {
    let mut board = board(field, lit);
    lettered(field).for_each(|(at, letter)| board.tiles[at].text = letter.to_string());
    board
}

/// Whether a fair share of the flags is lit, and "as many" or "fewer" in place of "more" would
/// light another.
fn is_interesting(field: &Grid<char>) -> bool {
    let lit = lit_flags(field);
    let has_decoy = |missing: u32| {
        let is_decoy = |at: Point| {
            let digit = field.get(at).and_then(|cell| cell.to_digit(10));
            digit == Some(flags_around(field, at) + missing)
        };
        lettered(field).any(|(at, _)| !lit.contains(&at) && at.around().into_iter().any(is_decoy))
    };
    (4..=8).contains(&lit.len()) && has_decoy(0) && has_decoy(1)
}
