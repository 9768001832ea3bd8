//! Descriptions from their text to their inputs, pictures and words.

mod faults;
mod generating;
mod inferring;
mod python;
mod reading;
mod shrinking;

use kletka_input::{Description, Hints, Recipe};

/// Every construct of the language, with limits that keep the tests quick.
const SAMPLES: [&str; 30] = [
    "n: 1..100, k: 1..n\na[n]: -1000..1000",
    "x: -100.00..100.00, y: x..100.00",
    "a[1..100]: 0..9",
    "s: /[а-яё ]{1,80}/",
    "n: 1..30, m: 1..30\nrepeat n: row: /[.#]{m}/",
    "n: 1..30, m: 1..30\nrepeat n: a[m]: 0..9",
    "games: 1..10\nrepeat games:\n  n: 1..10\n  heap[n]: 1..10^9",
    "repeat 0..100 until 0: x: -30..30",
    "repeat 1..100: x: 1..30000",
    "n: 1..300\nrepeat n-1: x: 1..n distinct",
    "repeat 8: x: 1..8, y: 1..8 distinct",
    "n: 1..300\na[n]: 1..20 distinct sorted",
    "x1: 1..8\ny1: 1..8\nx2: 1..8\ny2: 1..8\nwhere x1 != x2 or y1 != y2",
    "h: 1..10^5\na: 1..h-1\nb: 0..a-1",
    "n: 1..1000, m: 1..1000\nwhere n * m <= 1000\nrepeat n: a[m]: 0..1",
    "a: 1..10^9, b: 1..10^9, c: 1..10^9 where a + b == c",
    "n: 1..10^18\nwhere n % 1000 == 0 and not n == 1000",
    "s: /[a-z]{1,10}( [a-z]{1,10}){0,19}/",
    "s: /-?[1-9]\\d{0,50}/\nk: 1..len(s)",
    "n: 1..20\nrepeat n: name: /[A-Z][a-z]{1,9}/, mark: 2..5",
    "n: 0..20\nwords[n]: /(yes|no)/",
    "n: 1..200\np[n]: permutation",
    "n: 1..200\nrepeat n-1: u: 1..n, v: 1..n tree",
    "n: 1..30, m: 0..1000\nrepeat m: u: 1..n, v: 1..n, w: 1..100 simple connected",
    "n: 2..30, m: 1..100\nrepeat m: u: 0..n-1, v: 0..n-1 directed simple",
    "n: 2..30, m: 1..100\nrepeat m: u: 1..n, v: 1..n simple\nwhere u < v",
    "n: 1..50, q: 1..50\na[n]: 1..10^9\nrepeat q: l: 1..n, r: l..n",
    "n: 1..20\nrepeat n: k: 0..5, a[k]: 1..9",
    "repeat 1..20 until 0 0: a: 0..2, b: 0..2 sorted",
    "x: -2^63..2^63-1\ntry 300, -7",
];

fn parsed(source: &str) -> Description {
    Description::parse(source).unwrap_or_else(|fault| panic!("{source}: {fault:?}"))
}

fn generated(description: &Description, recipe: &Recipe) -> String {
    let input = description.generate(recipe, &Hints::default());
    description.write(
        &input.unwrap_or_else(|fault| panic!("{}: {recipe:?}: {fault:?}", description.source())),
    )
}

/// The essential inputs, and assorted ones of every size.
fn many_inputs(description: &Description, assorted: u64) -> Vec<String> {
    let sizes = [1, 2, 3, 5, 8, 12, 40, 1000];
    let assorted = (0..assorted).map(|seed| Recipe::assorted(sizes[seed as usize % 8], seed));
    let recipes = description.essential_recipes().into_iter().chain(assorted);
    recipes.map(|recipe| generated(description, &recipe)).collect()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
