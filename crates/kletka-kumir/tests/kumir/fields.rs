//! Fields, their families, and the Robot on them.

use std::fs;

use kletka_kumir::robot::{
    Direction, FIELD_FILE, Field, FieldError, FieldFault, Point, WALK_FILE, Walk,
};

use crate::interpreter::run_in;

/// A wall under columns 1 and 3 with a gap between them, and a wall to the right of column 3.
pub const FAMILY: &str = "; kletka: endless
; kletka: stretch x1 1..4
; kletka: stretch x2 0..3
5 2
1 0
1 0 4 0 0 0
3 0 6 1 0,5 7 А $ 1
";

/// The upper row: `_` for a floor, `|` for a wall on the right.
fn sketch(field: &Field) -> String {
    let cell = |point| {
        let floor = if field.has_wall(point, Direction::Down) { "_" } else { "." };
        [floor, if field.has_wall(point, Direction::Right) { "|" } else { "" }].concat()
    };
    field.points().filter(|point| point.y == 0).map(cell).collect()
}

#[test]
fn a_family_repeats_its_bands_and_keeps_their_edges_single() {
    let family: Field = FAMILY.parse().unwrap();
    assert_eq!(sketch(&family.as_drawn()), "._._|.");
    assert_eq!(sketch(&family.member(&[3, 2])), ".___.._|.");
    assert_eq!(sketch(&family.member(&[1, 0])), ".__|.");
    assert_eq!(family.smallest_lengths(3), [[1, 0], [1, 1], [2, 0]]);
    assert_eq!(family.test_lengths(20).len(), 16);
    assert_eq!(family.test_lengths(4), [[1, 0], [4, 0], [1, 3], [4, 3]]);

    let walled: Field = "3 1\n2 0\n1 0 3 0\n; kletka: stretch x1 0..3".parse().unwrap();
    assert_eq!([3, 0].map(|length| sketch(&walled.member(&[length]))), ["_|___|_|", "_|_|"]);
    assert_eq!(walled.member(&[3]).robot(), Point { x: 4, y: 0 });
}

#[test]
fn a_bad_field_is_refused_with_its_line() {
    for (text, line, fault) in [
        ("", 1, FieldFault::Size),
        ("; size\n900 2\n0 0", 2, FieldFault::Size),
        ("2 2\n2 0", 2, FieldFault::Robot),
        ("2 2\n0 0\n1 1 16 0", 3, FieldFault::Cell),
        ("2 2\n0 0\n1 2 0 1", 3, FieldFault::CellOutside),
        ("2 2\n0 0\n; kletka: stretch x1 3..1", 3, FieldFault::Directive),
        ("2 2\n0 0\n; kletka: stretch x1 x0-1 1..2", 3, FieldFault::Band),
        ("2 2\n0 0\n; kletka: stretch y0 0..2", 3, FieldFault::RobotVanishes),
        ("2 2\n0 0\n; kletka: stretch y1 0..4000000000", 3, FieldFault::StretchedTooFar),
    ] {
        assert_eq!(text.parse::<Field>(), Err(FieldError { line, fault }), "{text}");
    }
}

#[test]
fn a_walk_is_recorded_however_the_program_ends() {
    let field = FAMILY.parse::<Field>().unwrap().as_drawn();
    let walk = |body: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FIELD_FILE), FAMILY).unwrap();
        let printed =
            run_in(folder.path(), &format!("использовать Робот\nалг\nнач\n{body}\nкон"), "");
        let record = fs::read_to_string(folder.path().join(WALK_FILE)).unwrap();
        (printed, Walk::replay(&field, &record).unwrap())
    };
    let (printed, done) = walk(
        "нц пока справа не стена\nзакрасить; вправо\nкц\nвывод радиация, температура, клетка чистая",
    );
    assert_eq!((&*printed, done.painted.len(), done.place.x, done.hit), ("0.57нет", 3, 3, None));
    assert_eq!(done.actions[0].line, 5);

    let (printed, broken) = walk("закрасить\nвниз\nвправо");
    assert!(printed.starts_with("Строка 5: Робот разбился"), "{printed}");
    assert_eq!((broken.hit, broken.path(&field).len()), (Some(Direction::Down), 1));
    assert_eq!(broken.difference_from(&done, &field).missed, [Point { x: 2, y: 0 }]);

    for endless in
        ["нц пока слева свободно; влево кц", "нц пока снизу стена кц", "нц; закрасить кц"]
    {
        assert!(walk(endless).0.contains("цикл не кончается"), "{endless}");
    }
    assert!(walk("НАЗНАЧИТЬ ВЫВОД('kletka.walk')").0.contains("файлов нет"));
}
