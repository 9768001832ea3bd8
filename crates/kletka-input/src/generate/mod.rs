//! Makes inputs that fit a description.
//!
//! Values are drawn in reading order. Where that leads to a dead end, the row or the whole input
//! is drawn again with more *scatter*, which moves each value further from what the recipe asks.

mod numbers;
mod primes;
mod rows;
mod texts;

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use kletka_kit::Message;

use crate::bounds::{Bounds, Count};
use crate::description::{Field, Kind, Node, OrderRules};
use crate::expression::{Bindings, FieldId};
use crate::fault::Place;
use crate::input::Value;
use crate::random::Random;
use crate::recipe::{Order, Sizes, Values};
use crate::solve::Solver;
use crate::{Decimal, Description, Fault, Input, Recipe};

pub const MAX_INPUT_BYTES: usize = 16 << 20;
/// Numbers and texts in one input.
pub const MAX_VALUES: usize = 2_100_000;

const ATTEMPTS: u32 = 24;
/// Values that one call may draw in all its attempts, so that a hopeless one ends soon.
const MAX_DRAWS: usize = 4 * MAX_VALUES;

/// Constants from the source of programs. A mistake at a threshold shows only on these values.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub numbers: Vec<Decimal>,
    pub texts: Vec<String>,
}

#[derive(Clone, Copy)]
enum Stop {
    /// No value fits here after those that were drawn before it.
    DeadEnd(Place),
    TooLarge(Place),
}

struct Generator<'a> {
    description: &'a Description,
    recipe: &'a Recipe,
    constants: &'a [Decimal],
    hinted_texts: &'a [String],
    draws_left: &'a mut usize,
    random: Random,
    bindings: Bindings,
    room: Room,
    /// Each number is shifted at random by up to `2^scatter`; 0 leaves it alone.
    scatter: u32,
    attempt: u32,
    size_cap: i64,
    largest_size: i64,
    /// The last few numbers, for [`Values::Related`].
    recent: VecDeque<Decimal>,
    /// The rest of a hinted text that is being copied.
    copied: VecDeque<char>,
}

/// What the input may still grow by.
#[derive(Clone, Copy)]
struct Room {
    bytes: usize,
    values: usize,
}

impl Description {
    /// The input is as near to what `recipe` asks as the description allows.
    pub fn generate(&self, recipe: &Recipe, hints: &Hints) -> Result<Input, Box<Fault>> {
        self.generate_within(recipe, hints, &mut { MAX_DRAWS }).map_err(Stop::into_fault)
    }

    /// Makes sure that some input fits the description.
    pub fn check_satisfiable(&self) -> Result<(), Box<Fault>> {
        let (hints, mut draws_left) = (Hints::default(), MAX_DRAWS);
        let mut generate = |recipe| self.generate_within(&recipe, &hints, &mut draws_left);
        let Err(first_stop) = generate(Recipe::SMALLEST) else { return Ok(()) };
        let mut others = (0..60).map(|seed| Recipe::assorted([3, 12, 40][seed as usize % 3], seed));
        match others.any(|recipe| generate(recipe).is_ok()) {
            true => Ok(()),
            false => Err(first_stop.into_fault()),
        }
    }

    /// Makes sure that some input fits the description, and that the largest are within the limits.
    pub fn check(&self) -> Result<(), Box<Fault>> {
        self.check_satisfiable()?;
        let largest = Recipe::plain(Sizes::Greatest, Values::Extreme);
        let mut draws_left = MAX_DRAWS;
        match self.generate_within(&largest, &Hints::default(), &mut draws_left) {
            Err(stop @ Stop::TooLarge(_)) => Err(stop.into_fault()),
            // Without its largest tests, a problem would pass slow programs.
            Err(Stop::DeadEnd(place)) if draws_left == 0 => Err(place.fault(
                Message::new("description-too-hard"),
                Message::new("description-lower-limits"),
            )),
            Ok(_) | Err(Stop::DeadEnd(_)) => Ok(()),
        }
    }

    fn generate_within(
        &self,
        recipe: &Recipe,
        hints: &Hints,
        draws_left: &mut usize,
    ) -> Result<Input, Stop> {
        let constants = self.constants(hints);
        let (mut size_cap, mut dead_end) = (i64::MAX, self.fields[0].place);
        for attempt in 0..ATTEMPTS {
            let mut generator = Generator {
                description: self,
                recipe,
                constants: &constants,
                hinted_texts: &hints.texts,
                draws_left,
                random: Random::new(recipe.seed ^ u64::from(attempt) << 48),
                bindings: self.blank_bindings(),
                room: Room { bytes: MAX_INPUT_BYTES, values: MAX_VALUES },
                scatter: 3 * attempt,
                attempt,
                size_cap,
                largest_size: 0,
                recent: VecDeque::new(),
                copied: VecDeque::new(),
            };
            match generator.block(&self.nodes).map(|values| Input { values }) {
                // It must read back the same: an empty word, say, would vanish from its line.
                Ok(input) if self.read(&self.write(&input)).as_ref() == Ok(&input) => {
                    return Ok(input);
                }
                Ok(_) => {}
                Err(Stop::DeadEnd(place)) => dead_end = place,
                Err(stop) => return Err(stop),
            }
            if attempt >= 2 {
                size_cap = generator.largest_size / 3 * 2;
            }
        }
        Err(Stop::DeadEnd(dead_end))
    }

    fn constants(&self, hints: &Hints) -> Vec<Decimal> {
        let conditions = self.fields.iter().flat_map(|field| &field.conditions);
        let written = conditions.filter(|condition| condition.source.is_some());
        let in_conditions = written.flat_map(|condition| condition.expression.constants());
        // The author asked for the values after `try`, so they are drawn more often.
        let tried = self.tried.iter().cycle().take(3 * self.tried.len());
        tried.chain(&hints.numbers).copied().chain(in_conditions).collect()
    }
}

impl Stop {
    fn into_fault(self) -> Box<Fault> {
        match self {
            Self::DeadEnd(place) => place.fault(
                Message::new("description-unsatisfiable"),
                Message::new("description-loosen"),
            ),
            Self::TooLarge(place) => {
                let message = Message::new("description-too-large").with("values", MAX_VALUES);
                let message = message.with("mib", MAX_INPUT_BYTES >> 20);
                place.fault(message, Message::new("description-lower-limits"))
            }
        }
    }
}

impl Generator<'_> {
    fn block(&mut self, nodes: &[Node]) -> Result<Vec<Value>, Stop> {
        let value = |node: &Node| match node {
            Node::Field(id) => self.field(*id, None),
            Node::Repeat(repeat) => self.rows(repeat).map(Value::List),
        };
        nodes.iter().map(value).collect()
    }

    /// `given` is the value of a single number that has been chosen already: a graph's vertex.
    fn field(&mut self, id: FieldId, given: Option<i64>) -> Result<Value, Stop> {
        let field = &self.description.fields[id];
        let value = match (&field.count, &field.kind) {
            (Some(count), _) => Value::List(self.array(field, count)?),
            (None, Kind::Number(bounds)) => {
                let number = match given {
                    Some(number) => number,
                    None => self.single_number(id, field, bounds)?,
                };
                self.take_room_for_number(number, bounds, field.place)?;
                Value::Number(number)
            }
            (None, Kind::Text(pattern)) => Value::Text(self.text(pattern, field.place)?),
        };
        self.bindings[id] = value.binding(field);
        match field.conditions.iter().find(|it| !it.expression.holds(&self.bindings)) {
            Some(condition) => Err(Stop::DeadEnd(condition.place)),
            None => Ok(value),
        }
    }

    fn single_number(&mut self, id: FieldId, field: &Field, bounds: &Bounds) -> Result<i64, Stop> {
        let range = bounds.range(&self.bindings).ok_or(Stop::DeadEnd(field.place))?;
        let wanted = if field.is_size {
            self.size(&range, field.place)
        } else {
            self.number(&range, bounds)
        };
        let mut solver =
            Solver { id, field, decimals: bounds.decimals, bindings: &mut self.bindings };
        let found = solver.nearest(wanted, &range);
        if found != Some(wanted) {
            // Solving costs as much as many draws.
            self.spend_draws(20, field.place)?;
        }
        // If none was found, the caller names the condition that fails.
        Ok(found.unwrap_or(wanted))
    }

    fn size(&mut self, range: &RangeInclusive<i64>, place: Place) -> i64 {
        let (least, most) = (*range.start(), *range.end());
        let size = match self.recipe.sizes {
            Sizes::Least => least,
            Sizes::Greatest => most,
            Sizes::Any => self.random.within(range),
            Sizes::Thin(long) if self.description.sizes.get(long) == Some(&place) => most,
            Sizes::Thin(_) => least,
            Sizes::UpTo(cap) => {
                let cap = i64::try_from(cap).unwrap_or(i64::MAX);
                let range = least..=cap.max(least.saturating_add(cap / 2)).min(most);
                self.random.within(&range).max(self.random.within(&range))
            }
        };
        // A dead end may come from too many items as well as from too few.
        let added_to_least = self.random.up_to(self.attempt.max(self.scatter.min(8)).into()) as i64;
        let size = size.min(self.size_cap).max(least.saturating_add(added_to_least)).min(most);
        self.largest_size = self.largest_size.max(size);
        size
    }

    fn count(&mut self, count: &Count) -> Result<usize, Stop> {
        let range = count.feasible_range(&self.bindings).ok_or(Stop::DeadEnd(count.place))?;
        let range = *range.start() as i64..=*range.end() as i64;
        let chosen = if count.is_fixed() { *range.start() } else { self.size(&range, count.place) };
        match chosen as usize {
            chosen if chosen > self.room.bytes => Err(Stop::TooLarge(count.place)),
            chosen => Ok(chosen),
        }
    }

    fn array(&mut self, field: &Field, count: &Count) -> Result<Vec<Value>, Stop> {
        let length = self.count(count)?;
        if length > self.room.values {
            return Err(Stop::TooLarge(count.place));
        }
        let range = field.bounds().and_then(|bounds| bounds.range(&self.bindings));
        let (mut items, mut seen) = (Vec::with_capacity(length), HashSet::new());
        let outer_scatter = self.scatter;
        let mut retries_left = 1000 + 20 * length;
        let mut unused = self.shuffled_if_crowded(field.order, &range, length);
        while items.len() < length {
            let room = self.room;
            let item = match (&field.kind, &range) {
                (Kind::Text(pattern), _) => Value::Text(self.text(pattern, field.place)?),
                (Kind::Number(_), None) => return Err(Stop::DeadEnd(field.place)),
                (Kind::Number(bounds), Some(range)) => {
                    let number = unused.pop().unwrap_or_else(|| self.number(range, bounds));
                    self.take_room_for_number(number, bounds, field.place)?;
                    Value::Number(number)
                }
            };
            if !field.order.distinct || seen.insert(item.clone()) {
                items.push(item);
            } else {
                retries_left = retries_left.checked_sub(1).ok_or(Stop::DeadEnd(field.place))?;
                (self.room, self.scatter) = (room, self.scatter + 1);
            }
        }
        self.scatter = outer_scatter;
        self.arrange(&mut items, field.order);
        Ok(items)
    }

    /// All the values of `range` in random order, if distinct items need most of them: drawing
    /// would then hit used ones again and again. Otherwise none.
    fn shuffled_if_crowded(
        &mut self,
        order: OrderRules,
        range: &Option<RangeInclusive<i64>>,
        length: usize,
    ) -> Vec<i64> {
        let is_crowded = |range: &RangeInclusive<i64>| {
            order.distinct && range.end().abs_diff(*range.start()) < 2 * length as u64
        };
        let mut values: Vec<i64> = range.clone().filter(is_crowded).into_iter().flatten().collect();
        self.random.shuffle(&mut values);
        values
    }

    fn arrange(&mut self, items: &mut [Value], rules: OrderRules) {
        match self.recipe.order {
            _ if rules.sorted => items.sort_unstable(),
            Order::Ascending => items.sort_unstable(),
            Order::Descending => items.sort_unstable_by(|left, right| right.cmp(left)),
            Order::Mirrored if !rules.distinct => mirror(items),
            Order::Mirrored | Order::AsDrawn => {}
        }
    }

    fn take_room_for_number(
        &mut self,
        number: i64,
        bounds: &Bounds,
        place: Place,
    ) -> Result<(), Stop> {
        let digits = number.unsigned_abs().checked_ilog10().unwrap_or(0).max(bounds.decimals) + 1;
        let sign_and_point = usize::from(number < 0) + usize::from(bounds.decimals > 0);
        self.take_room(digits as usize + sign_and_point, place)
    }

    /// For one value of this length, and the space or line break after it.
    fn take_room(&mut self, bytes: usize, place: Place) -> Result<(), Stop> {
        self.room = Room {
            bytes: self.room.bytes.checked_sub(bytes + 1).ok_or(Stop::TooLarge(place))?,
            values: self.room.values.checked_sub(1).ok_or(Stop::TooLarge(place))?,
        };
        self.spend_draws(1, place)
    }

    fn spend_draws(&mut self, draws: usize, place: Place) -> Result<(), Stop> {
        *self.draws_left = self.draws_left.saturating_sub(draws);
        if *self.draws_left == 0 { Err(Stop::DeadEnd(place)) } else { Ok(()) }
    }
}

/// Copies the first half over the second, in reverse.
fn mirror<T: Clone>(items: &mut [T]) {
    let length = items.len();
    for index in 0..length / 2 {
        items[length - 1 - index] = items[index].clone();
    }
}
