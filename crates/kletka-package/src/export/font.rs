//! A bitmap font five dots high, for the text in a picture's cells.

/// The letters that a glyph stands for, its width, and its rows, whose bits are the dots.
#[rustfmt::skip]
const GLYPHS: [(&str, u32, [u8; 5]); 55] = [
    ("0", 3, [7, 5, 5, 5, 7]), ("1①", 3, [2, 6, 2, 2, 7]), ("2②", 3, [7, 1, 7, 4, 7]),
    ("3③", 3, [7, 1, 7, 1, 7]), ("4④", 3, [5, 5, 7, 1, 1]), ("5⑤", 3, [7, 4, 7, 1, 7]),
    ("6", 3, [7, 4, 7, 5, 7]), ("7", 3, [7, 1, 1, 2, 2]), ("8", 3, [7, 5, 7, 5, 7]),
    ("9", 3, [7, 5, 7, 1, 7]), ("AА", 3, [2, 5, 7, 5, 5]), ("BВ", 3, [6, 5, 6, 5, 6]),
    ("CС", 3, [3, 4, 4, 4, 3]), ("D", 3, [6, 5, 5, 5, 6]), ("EЕ", 3, [7, 4, 6, 4, 7]),
    ("F", 3, [7, 4, 6, 4, 4]), ("G", 4, [7, 8, 11, 9, 7]), ("HН", 3, [5, 5, 7, 5, 5]),
    ("I", 3, [7, 2, 2, 2, 7]), ("J", 3, [1, 1, 1, 5, 2]), ("KК", 4, [9, 10, 12, 10, 9]),
    ("L", 3, [4, 4, 4, 4, 7]), ("MМ", 5, [17, 27, 21, 17, 17]), ("N", 4, [9, 13, 11, 9, 9]),
    ("OО", 4, [6, 9, 9, 9, 6]), ("PР", 3, [6, 5, 6, 4, 4]), ("Q", 4, [6, 9, 9, 10, 5]),
    ("R", 3, [6, 5, 6, 5, 5]), ("S", 3, [3, 4, 2, 1, 6]), ("TТ", 3, [7, 2, 2, 2, 2]),
    ("U", 3, [5, 5, 5, 5, 7]), ("V", 3, [5, 5, 5, 5, 2]), ("W", 5, [17, 17, 21, 27, 17]),
    ("XХ", 3, [5, 5, 2, 5, 5]), ("Y", 3, [5, 5, 2, 2, 2]), ("Z", 3, [7, 1, 2, 4, 7]),
    ("-−", 3, [0, 0, 7, 0, 0]), ("+", 3, [0, 2, 7, 2, 0]), ("=", 3, [0, 7, 0, 7, 0]),
    (".,", 1, [0, 0, 0, 0, 1]), ("·", 1, [0, 0, 1, 0, 0]), ("•", 3, [0, 7, 7, 7, 0]),
    ("*", 5, [21, 14, 31, 14, 21]), ("#", 5, [10, 31, 10, 31, 10]), ("×", 3, [0, 5, 2, 5, 0]),
    ("←", 5, [4, 8, 31, 8, 4]), ("→", 5, [4, 2, 31, 2, 4]), ("↑", 5, [4, 14, 21, 4, 4]),
    ("↓", 5, [4, 4, 21, 14, 4]), ("♛", 5, [21, 21, 31, 14, 31]), ("…", 5, [0, 0, 0, 0, 21]),
    (" ", 1, [0; 5]), ("!", 1, [1, 1, 1, 0, 1]), ("/", 3, [1, 1, 2, 4, 4]),
    ("?", 3, [6, 1, 2, 0, 2]),
];

pub const HEIGHT: i32 = 5;

/// The text's width in dots, and the column and row of each dot that is set. Small letters are
/// drawn as capitals, and an unknown one as a question mark.
pub fn dots(text: &str) -> (i32, Vec<(i32, i32)>) {
    let (mut left, mut dots) = (0, Vec::new());
    for letter in text.to_uppercase().chars() {
        let known = GLYPHS.iter().find(|(letters, ..)| letters.contains(letter));
        let &(_, width, rows) = known.unwrap_or(&GLYPHS[GLYPHS.len() - 1]);
        for (row, bits) in (0..).zip(rows) {
            let set = (0..width).filter(|column| bits >> (width - 1 - column) & 1 == 1);
            dots.extend(set.map(|column| (left + column as i32, row)));
        }
        left += width as i32 + 1;
    }
    ((left - 1).max(0), dots)
}
