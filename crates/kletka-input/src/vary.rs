//! Small random edits of an input. Editing one with a rare answer tends to give more inputs with
//! that answer, and near misses for which wrong programs give it too.

use crate::description::Kind;
use crate::input::Value;
use crate::random::Random;
use crate::{Description, Input};

impl Description {
    /// `None` if the edit that `seed` chooses gives no valid input.
    pub fn vary(&self, input: &Input, seed: u64) -> Option<Input> {
        let mut random = Random::new(seed);
        let mut edited = input.clone();
        let mut items = Vec::new();
        self.for_each_item(&mut edited, |field, item| {
            if !field.is_size {
                items.push(item.clone());
            }
        });
        if items.is_empty() {
            return None;
        }
        let [first, second] = [(); 2].map(|()| random.index(items.len()));
        let are_alike = items[first].number().is_some() == items[second].number().is_some();
        let factor = 2 + random.up_to(9) as i64;
        let large_factor = factor.pow(1 + random.up_to(8) as u32);
        let mut change_all = |change: &dyn Fn(i64) -> i64| {
            for item in &mut items {
                if let Value::Number(number) = item {
                    *number = change(*number);
                }
            }
        };
        let mut nudged = None;
        match random.up_to(9) {
            0 => change_all(&|number| number.saturating_mul(factor)),
            1 => change_all(&|number| number.saturating_mul(large_factor)),
            2 => change_all(&|number| number.saturating_add(factor - 6)),
            3 => change_all(&i64::saturating_neg),
            4 | 5 if are_alike && first != second => items.swap(first, second),
            6 if are_alike && first != second => items[first] = items[second].clone(),
            _ => nudged = Some(first),
        }
        let mut items = items.into_iter().enumerate();
        self.for_each_item(&mut edited, |field, item| {
            if !field.is_size
                && let Some((index, new)) = items.next()
            {
                *item = new;
                if nudged == Some(index) {
                    nudge(item, &field.kind, &mut random);
                }
            }
        });
        self.fit(edited).map(|(input, _)| input)
    }
}

fn nudge(item: &mut Value, kind: &Kind, random: &mut Random) {
    match (item, kind) {
        (Value::Number(number), _) => {
            let highest_digit_place = number.unsigned_abs().checked_ilog10().unwrap_or(0);
            let place =
                if random.one_in(3) { random.up_to(highest_digit_place.into()) as u32 } else { 0 };
            *number = number.saturating_add(random.pick(&[-1, 1]) * 10_i64.pow(place));
        }
        (Value::Text(text), Kind::Text(pattern)) if !text.is_empty() => {
            let mut characters: Vec<char> = text.chars().collect();
            let at = random.index(characters.len());
            let alphabets = pattern.alphabets();
            match alphabets.iter().find(|alphabet| alphabet.contains(characters[at])) {
                Some(alphabet) if random.one_in(2) => characters[at] = random.pick(&alphabet.drawn),
                _ if random.one_in(2) => characters.insert(at, characters[at]),
                _ => _ = characters.remove(at),
            }
            *text = characters.into_iter().collect();
        }
        _ => {}
    }
}
