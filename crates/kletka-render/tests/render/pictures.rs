use kletka_kit::{Board, Choices, Grid, Message, Paint, Picture, Point, Tile};
use kletka_problem::Locale;
use kletka_render::{svg, terminal};
use kletka_testing::load_phrases;

use crate::unstyled;

fn sketch(picture: impl Into<Picture>, width: usize) -> String {
    load_phrases();
    unstyled(&terminal::picture(Locale::En, &picture.into(), width).to_string())
}

fn states() -> Board {
    let tile = |c: char| Tile::new(c, Paint::Blue).in_piece(c as u16);
    let board = Board::of_lines("112\n122", |line| line.chars().map(tile)).unwrap();
    Board { marks: vec![Point::new(1, 2)], ..board.numbered() }
}

#[test]
fn outlines_numbers_and_marks_need_no_colour() {
    let expected = [
        "    1   2   3",
        "  ┌───────┬───┐",
        "1 │ 1   1 │ 2 │",
        "  │   ┌───┘   │",
        "2 │ 1 │ 2  [2]│",
        "  └───┴───────┘\n",
    ];
    assert_eq!(sketch(states(), 80), expected.join("\n"));
}

#[test]
fn a_path_is_arrows_as_far_as_it_stays_on_the_board() {
    let path = [(0, 0), (0, 2), (1, 1), (1, 1), (9, 9), (1, 0)].map(|(r, c)| Point::new(r, c));
    let empty = Board::new(Grid::filled(2, 3, Tile::default())).with_path(path.into());
    assert_eq!(sketch(empty, 80), " →  ·  ↙\n ·  ●  ·\n");
    let written = Board::of_words("1 2 3\n4 5 6").unwrap().with_path(path.into());
    assert_eq!(sketch(written, 80), " 1→  2   3↙\n 4   5●  6\n");
}

#[test]
fn boards_stand_side_by_side_only_if_they_fit() {
    let boards = || ["1 2", "30 4"].map(|text| Board::of_words(text).unwrap());
    assert_eq!(sketch(boards(), 18), " 1  2      30   4\n");
    assert_eq!(sketch(boards(), 17), " 1  2\n\n 30   4\n");
}

#[test]
fn a_drawing_is_described_in_words() {
    load_phrases();
    let html = svg::inline(Locale::Ru, &states().into());
    let label = "Таблица: 2 строки, 3 столбца. Строка 1: 1, 1, 2. Строка 2: 1, 2, 2. \
                 Отмечены ошибки: (2, 3).";
    assert!(html.contains(&format!(r#"role="img" aria-label="{label}""#)), "{html}");
}

#[test]
fn a_column_is_as_wide_as_its_text() {
    let width = |text| {
        let file = svg::standalone(Locale::En, &Board::of_words(text).unwrap().into());
        let document = roxmltree::Document::parse(&file).unwrap();
        document.root_element().attribute("width").unwrap().parse::<u32>().unwrap()
    };
    assert_eq!(width("1 2"), width("10 20"));
    assert!(width("1 -1000000000") - width("1") > 11 * 9);
}

#[test]
fn any_board_is_drawn_as_harmless_well_formed_text() {
    load_phrases();
    let texts = ["", "7", "<script>", "\"&'", "\x1b[2J", "\0\n", "\u{202e}я", "日本", "\u{ffff}"];
    let mut choices = Choices::seeded(7);
    for _ in 0..150 {
        let (height, width) = (choices.int(0..=4), choices.int(0..=4));
        let mut board = Board::new(Grid::from_fn(height, width, |_| {
            let text = texts[choices.index(texts.len())].repeat(choices.index(5));
            Tile::new(text, [Paint::Plain, Paint::Dark][choices.index(2)])
                .in_piece(choices.index(3) as u16)
        }));
        let mut point = || {
            let far = [i32::MIN, -1, 0, 0, 1, 1, 2, 3, i32::MAX];
            Point::new(far[choices.index(far.len())], far[choices.index(far.len())])
        };
        board.path = (0..4).map(|_| point()).collect();
        board.marks = (0..4).map(|_| point()).collect();
        board.numbered_from = Some(point());
        let caption = Message::new("author-text").with("en", texts.concat());
        let picture = Picture::from(board.captioned(caption));
        for markup in [svg::inline(Locale::En, &picture), svg::standalone(Locale::En, &picture)] {
            let document = roxmltree::Document::parse(&markup).unwrap();
            let is_active =
                |n: roxmltree::Node| n.has_tag_name("script") || n.has_attribute("style");
            assert!(!document.descendants().any(is_active) && !markup.contains("NaN"), "{markup}");
        }
        let text = sketch(picture, 60);
        assert!(!text.contains(['\x1b', '\0', '\u{202e}']), "{text:?}");
    }
}
