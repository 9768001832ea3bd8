use std::io::{Cursor, Write};

use kletka_problem::Locale;
use rust_xlsxwriter::Workbook;

use super::*;

const PUPILS: [&str; 3] =
    ["Клеткина Алёна Ильинична", "Строкин Лев Петрович", "Ли-Столбцова Марина"];

/// A row for each pupil, with `#` for the number and `S`, `N` and `P` for the parts of the name.
fn rows(pattern: &str) -> String {
    let row = |(index, name): (usize, &&str)| {
        let words: Vec<&str> = name.split(' ').chain([""]).collect();
        let row = pattern.replace('#', &(index + 1).to_string());
        row.replace('S', words[0]).replace('N', words[1]).replace('P', words[2]) + "\n"
    };
    PUPILS.iter().enumerate().map(row).collect()
}

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let bytes = bytes.as_ref();
    read(bytes, None)
        .unwrap_or_else(|it| panic!("{it:?}\n{}", String::from_utf8_lossy(bytes)))
        .names
}

fn notes(text: &str) -> Vec<String> {
    let notes = read(text.as_bytes(), None).unwrap().notes;
    notes.iter().map(|note| kletka_render::say(Locale::En, note)).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), None).unwrap_err().message.code
}

fn workbook(sheets: &[(&str, &str)]) -> Workbook {
    let mut book = Workbook::new();
    for (name, text) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        for (line, row) in text.lines().zip(0..) {
            for (cell, column) in line.split(';').zip(0..) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    book
}

#[test]
fn every_way_of_laying_a_list_out_gives_the_same_pupils() {
    for (above, pattern, below) in [
        ("", "S N P", ""),
        ("", "#. S N P", ""),
        ("", "#)S  N\u{a0}P,\n", ""),
        ("", "• S N P", ""),
        ("", "# S N P   0#.02.2012 p#@school.test", ""),
        ("", "N P S", ""),
        ("", "S, N P", ""),
        ("", "#\tS\tN\tP\t7А", ""),
        ("", "#;Клеткоград;S;N;P;жен", ""),
        ("", "N;P;S", ""),
        ("Информатика\nСписок 7А класса, 2026\n\n", "S N P", "\nВсего: 3\n"),
        ("Осенний кружок;;\n", "#;S N P;4,5", "Учитель:;Доскина Мария Ивановна\n"),
        ("ФИО\n", "S N P", ""),
        ("№ Ф.И.О.\n", "# S N P", ""),
        ("Фамилия, имя, отчество\n", "S N P", ""),
        ("sep=;\nШкола № 1;;\n;;\n№ п/п;Ф. И. О. ученика;E-mail\n1;2;3\n", "#;S N P;\n;;", "4;;\n"),
        ("ФИО учителя: Доскина М. И.\n№,Обучающийся,ФИО родителя\n", "#,\"S N P\",Мамина Анна", ""),
        ("Имя\tОтчество (при наличии)\tФамилия\tИмя пользователя\n", "N\tP\tS\tuser#", ""),
        ("№;ФИО;;;Пол\n", "#;S;N;P;ж", "Итого;3\n"),
        ("№;Ученик;;\n;Фамилия;Имя;Отчество\n", "#;S;N;P", ";Фамилия;Имя;Отчество\n"),
        ("Фам.;Имя;Отчество\n", "S;N;P", ""),
        ("Фамилия Имя;Отчество\n", "S N;P", ""),
        ("Имя Фамилия\n", "N P S", ""),
        ("ФИО;Фамилия;Имя;Отчество\n", "S N P;S;N;P", ""),
        ("first_name,middle_name,last_name\n", "N,P,S", ""),
        ("| No. | Student name |\n|---|---|\n", "| # | S N P |", ""),
        (
            "<html><table><tr><td colspan=2>7А<tr><th>№<th>ФИО\n",
            "<tr><td>#</td><td><b>S</b>&nbsp;N<br>P</td>",
            "</table>",
        ),
    ] {
        let text = format!("{above}{}{below}", rows(pattern));
        assert_eq!(names(&text), PUPILS, "{text}");
        if !text.starts_with("sep") {
            assert_eq!(names(text.to_uppercase()), PUPILS, "{text}");
        }
        if pattern.contains(';') && !pattern.contains('<') {
            assert_eq!(
                names(workbook(&[("7А", &text)]).save_to_buffer().unwrap()),
                PUPILS,
                "{text}"
            );
        }
    }
    assert_eq!(names(PUPILS.join(", ")), PUPILS);
    assert_eq!(names(PUPILS[0].to_lowercase()), PUPILS[..1]);
}

#[test]
fn every_encoding_gives_the_same_pupils() {
    let text = format!("№;ФИО\n{}", rows("#;S N P")).replace('\n', "\r\n");
    let cp1251 = text.chars().map(|letter| match letter {
        'А'..='я' => (u32::from(letter) - u32::from('А') + 0xc0) as u8,
        'ё' => 0xb8,
        '№' => 0xb9,
        _ => letter as u8,
    });
    let marked = format!("\u{feff}{text}");
    assert_eq!(names(cp1251.collect::<Vec<_>>()), PUPILS);
    assert_eq!(names(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), PUPILS);
    assert_eq!(names(marked.replace('ё', "е\u{308}")), PUPILS);
}

#[test]
fn odd_names_and_namesakes_stay_and_are_pointed_out() {
    let text =
        "ФИО;Класс\nСтрокин Лев;7А\n\n=1+1;7А\n\"О\"\"Клет\nАнна\";7Б\nСтрокин Лев;7А\n;7А\n";
    assert_eq!(names(text), ["Строкин Лев", "=1+1", "О\"Клет Анна", "Строкин Лев"]);
    let notes = notes(text);
    for (note, words) in notes.iter().zip(["Row 4", "Row 5", "Row 8", "7А, 7Б", "Строкин Лев"])
    {
        assert!(note.contains(words), "{notes:?}");
    }
    assert_eq!(notes.len(), 5);
    assert_eq!(names("Строкин Лев\n\"Клеткина Анна\nЛи Ян").len(), 3);
    assert_eq!(names("First Pupil\nУченик 2"), ["First Pupil", "Ученик 2"]);
    assert_eq!(names("Ян Ли\nMcCell Ann\nде Клет Анна"), ["Ян Ли", "McCell Ann", "де Клет Анна"]);
}

#[test]
fn an_ambiguous_list_is_a_question_that_a_pick_answers() {
    let two_sheets = [("7А", "Строкин Лев"), ("Пусто", ""), ("7Б", "ФИО\nКлеткина Анна")];
    for (bytes, code, label, second) in [
        (
            "Строкин Лев;Клеткина Анна\nЛи Ян;Ли Мэй".into(),
            "column",
            "B: Клеткина",
            "Клеткина Анна",
        ),
        ("Фамилия;Имя;Фамилия;Имя\nЛи;Ян;Ли;Мэй".into(), "column", "C+D: Ли Мэй", "Ли Мэй"),
        ("Лев Строкин\nЯн Ли\nАнна Ким".into(), "order", "Строкин Лев, Ли Ян", "Строкин Лев"),
        (workbook(&two_sheets).save_to_buffer().unwrap(), "sheet", "7Б", "Клеткина Анна"),
    ] {
        let question = read(&bytes, None).unwrap_err();
        assert_eq!(question.message.code, format!("class-list-which-{code}"));
        let [_, choice] = &question.choices[..] else { panic!("{question:?}") };
        assert!(kletka_render::say(Locale::En, &choice.label).contains(label), "{choice:?}");
        assert_eq!(read(&bytes, Some(&choice.pick)).unwrap().names[0], second);
        assert_eq!(read(&bytes, Some("3")), Err(question));
    }
}

#[test]
fn hidden_sheets_and_far_cells_are_passed_over() {
    let mut book = workbook(&[("7А", &rows("#;S N P")), ("Старое", "Доскин Пётр")]);
    book.worksheet_from_index(0).unwrap().write(1_000_000, 16_000, "x").unwrap();
    book.worksheet_from_index(1).unwrap().set_hidden(true);
    assert_eq!(names(book.save_to_buffer().unwrap()), PUPILS);
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let zipped = |name: &str, bytes: &[u8]| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
        zip.finish().unwrap().into_inner()
    };
    let whole = workbook(&[("7А", "Строкин Лев")]).save_to_buffer().unwrap();
    for (bytes, code) in [
        (" \n;;\n".into(), "empty"),
        ("№;ФИО\n".into(), "no-names"),
        ("1;2\n3;4\n".into(), "no-names"),
        ("1;??????? ???\n2;???????? ????\n".into(), "garbled"),
        ("%PDF-1.7\nСтрокин Лев".into(), "not-a-table"),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "not-a-table"),
        (zipped("word/document.xml", b"<w/>"), "bad-workbook"),
        (whole[..whole.len() / 2].to_vec(), "bad-workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".repeat(200), "bad-workbook"),
        (vec![b' '; MAX_BYTES + 1], "too-large"),
        (format!("ФИО\n{}", "Ли Ян\n".repeat(MAX_PUPILS + 1)).into(), "too-many"),
        ("Ли Ян\n".repeat(100 * MAX_PUPILS).into(), "too-many"),
    ] {
        assert_eq!(refusal(bytes), format!("class-list-{code}"));
    }
}
