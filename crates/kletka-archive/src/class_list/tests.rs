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

fn read(bytes: &[u8], pick: Option<&str>) -> Result<ClassList, Unclear> {
    read_in_this_process(bytes, pick.map(|pick| pick.parse().unwrap()))
}

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let bytes = bytes.as_ref();
    read(bytes, None)
        .unwrap_or_else(|it| panic!("{it:?}\n{}", String::from_utf8_lossy(bytes)))
        .names()
}

fn notes(text: &str) -> Vec<String> {
    let notes = read(text.as_bytes(), None).unwrap().notes;
    notes.iter().map(in_english).collect()
}

fn in_english(message: &kletka_kit::Message) -> String {
    kletka_testing::load_phrases();
    kletka_render::say(Locale::En, message)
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
        ("Отметка времени,Ваша фамилия,Ваше имя,Ваше отчество\n", "0#.09.2026 10:00,S,N,P", ""),
        ("Ваша фамилия, Ваше имя\n", "S, N P", ""),
        ("Время;Укажите вашу фамилию и имя;Фамилия учителя\n", "10:0#;S N P;Доскина", ""),
        ("Timestamp,Course name,What is your name?\n", "10:0#,Grid Games,S N P", ""),
        ("№;ФИО;Оценки;\n;(полностью);1 четверть;2 четверть\n", "#;S N P;5;4", ""),
        ("№;Фамилия;Имя;Отчество\n;ученика;;\n", "#;S;N;P", ""),
        ("№;Фамилия;Имя;Отчество;Тест\n;по паспорту;;;до 10\n", "#;S;N;P;5", ""),
        ("№;Ученик;;;Родитель;\n;Фамилия;Имя;Отчество;Фамилия;Имя\n", "#;S;N;P;Ли;Ян", ""),
        ("ФИО;Тест\nМаксимальный балл;10\n", "S N P;#", "Средний балл;2\n"),
        ("№;ФИО;Тест\n", "#;S N P;5", ";Качество знаний, %;80\n;Число пропусков;3\n;Медиана;4\n"),
        ("№;ФИО;Тест\n", "#;S N P;5", "4;Средний балл;5\n"),
        ("Student,ID,Section,Quiz\n  Points Possible,,,10\n", "\"S, N P\",70#,7A,9", ""),
        ("Student,ID,Section,Quiz\nDue By,,,Monday\n", "S N P,70#,7A,9", "Standard Deviation,,,1"),
        (
            "<table><tr><th rowspan=2>Класс<th rowspan=2>№<th colspan=3>Ученик\
             <tr><th>Фамилия<th>Имя<th>Отчество<tr><td rowspan='4'>7А<td colspan=4>\n",
            "<tr><td>#<td>S<!-- <td> --><td>N<script>a<b</script><td>P",
            "",
        ),
        (
            "<Workbook><Worksheet ss:Name='7А'><Table><Row><Cell ss:MergeAcross='1'/>\
             <Cell><Data>Фамилия</Data></Cell><Cell ss:MergeAcross='1'><Data>Имя</Data></Cell>\
             <Cell><Data>Отчество</Data></Cell></Row><Row><Cell ss:MergeDown='3'/></Row>\n",
            "<Row><Cell><Data>#</Data></Cell><Cell><Data><![CDATA[S]]></Data></Cell>\
             <Cell><Data>N</Data><Comment>болеет</Comment></Cell>\
             <Cell ss:Index='6'><Data>P</Data></Cell></Row>",
            "</Table></Worksheet></Workbook>",
        ),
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
            let capitals = text.to_uppercase().replace("&NBSP;", "&nbsp;");
            assert_eq!(names(capitals), PUPILS, "{text}");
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
fn a_phrase_is_left_out_even_with_nothing_but_the_names_to_go_by() {
    for phrase in
        ["Качество знаний", "Вторая смена:", "Городская олимпиада", "Медиана", "(по списку)"]
    {
        let text = format!("ФИО\n{phrase}\n{}", rows("S N P"));
        assert_eq!(names(&text), PUPILS, "{text}");
        let left_out =
            |list: ClassList| list.left_out().map(|row| row.text.clone()).collect::<Vec<_>>();
        assert_eq!(left_out(read(text.as_bytes(), None).unwrap()), ["ФИО", phrase]);
    }
    assert_eq!(names(rows("S N P") + "Качество знаний\nМедиана"), PUPILS);
}

#[test]
fn a_pupil_is_kept_whatever_word_the_name_resembles() {
    for surname in
        ["Ученикова", "Учеников", "Участников", "Ребенко", "Студентов", "Pupillo", "Мамина"]
    {
        let expected = [format!("{surname} Ян"), "Строкин Лев".to_owned()];
        for above in ["", "Фамилия;Имя\n"] {
            assert_eq!(names(format!("{above}{surname};Ян\nСтрокин;Лев")), expected);
        }
    }
    for (text, last) in [
        ("№;ФИО\n1;Строкин Лев\n2;Ли Ян\n3;Учитель Анна", "Учитель Анна"),
        ("Строкин Лев\nЛи Ян\nБалл Анна Петровна", "Балл Анна Петровна"),
        ("№;ФИО;Тест\n1;Строкин Лев;5\n2;Ли Ян;4\n;Ким Анна;5", "Ким Анна"),
        ("Name,E-mail,Quiz\nAnn Cell,a@b.test,5\nBob Row,b@b.test,4\nEve Grid,,5", "Eve Grid"),
        ("Строкин Лев\nЛи Ян\nким анна", "Ким Анна"),
        ("Строкин Лев\nЛи Ян\nКлеткина анна", "Клеткина анна"),
        ("Строкин Лев;\nЛи Ян;\nКим Анна;сменила фамилию", "Ким Анна"),
    ] {
        let found = names(text);
        assert_eq!((found.len(), found[found.len() - 1].as_str()), (3, last), "{text}");
    }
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
    let with_bom = format!("\u{feff}{text}");
    assert_eq!(names(cp1251.collect::<Vec<_>>()), PUPILS);
    assert_eq!(
        names(with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        PUPILS
    );
    assert_eq!(names(with_bom.replace('ё', "е\u{308}")), PUPILS);
}

#[test]
fn odd_names_and_namesakes_stay_and_are_pointed_out() {
    let text =
        "ФИО;Класс\nСтрокин Лев;7А\n\n=1+1;7А\n\"О\"\"Клет\nАнна\";7Б\nСтрокин Лев;7А\n;7А\n";
    assert_eq!(names(text), ["Строкин Лев", "=1+1", "О\"Клет Анна", "Строкин Лев"]);
    let notes = notes(text);
    for (note, words) in notes.iter().zip(["Row 4", "Row 5", "7А, 7Б", "Строкин Лев"]) {
        assert!(note.contains(words), "{notes:?}");
    }
    assert_eq!(notes.len(), 4);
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
        assert!(in_english(&choice.label).contains(label), "{choice:?}");
        assert_eq!(read(&bytes, Some(&choice.pick)).unwrap().names()[0], second);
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
fn a_later_sheet_of_an_open_document_keeps_its_columns() {
    let sheet = |rows: usize| {
        let row = "<table:table-row><table:table-cell>Лев</table:table-cell></table:table-row>";
        format!("<table:table>{}</table:table>", row.repeat(rows))
    };
    let tables = markup::tables(&(sheet(2) + &sheet(3))).unwrap();
    let rows = &tables.last().unwrap().rows;
    assert_eq!(rows.iter().map(|row| row.cell(0)).collect::<Vec<_>>(), ["Лев"; 3]);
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
        (format!("ФИО\n{}", "Ли Ян\n".repeat(MAX_PUPILS + 1)).into(), "too-many"),
        ("Ли Ян\n".repeat(100 * MAX_PUPILS).into(), "too-many"),
    ] {
        assert_eq!(refusal(bytes), format!("class-list-{code}"));
    }
}
