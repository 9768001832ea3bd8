//! Small spreadsheets that stand for huge ones, read under a cap on memory and processor time.

use std::io::{Cursor, Write};

use kletka_testing::Kletka;

use super::{create_class, list_form};
use crate::site::Site;

const NAMES: [&str; 2] = ["Клеткина Анна", "Строкин Лев"];

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The names, then `more_rows`, then a hidden sheet.
fn ods(more_rows: &str) -> Vec<u8> {
    let row = |name: &str| {
        let name = name.replace(' ', "<text:s/>");
        format!(
            "<table:table-row><table:table-cell><office:annotation><text:p>болеет</text:p>\
             </office:annotation><text:p>{name}</text:p></table:table-cell></table:table-row>"
        )
    };
    let content = format!(
        r#"<office:document-content><style:style style:name="hidden">
        <style:table-properties table:display="false"/></style:style>
        <table:table table:name="7Б">{}{more_rows}</table:table>
        <table:table table:name="Старое" table:style-name="hidden">{}</table:table>
        </office:document-content>"#,
        NAMES.map(row).concat(),
        row("Доскин Пётр"),
    );
    zipped(&[("content.xml", &content)])
}

/// The names in column A, and `far_cells` as rows and columns that all hold `shared_text`.
fn xls(far_cells: &[(u16, u16)], shared_text: &str) -> Vec<u8> {
    let numbers =
        |numbers: &[u16]| numbers.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>();
    let record = |kind: u16, data: &[u8]| [&numbers(&[kind, data.len() as u16]), data].concat();
    let text = |text: &str| {
        let units: Vec<u16> = text.encode_utf16().collect();
        [numbers(&[units.len() as u16]), vec![1], numbers(&units)].concat()
    };
    let start = |kind| record(0x0809, &numbers(&[0x0600, kind, 0, 0, 0, 0, 0, 0]));
    let end = record(0x000a, &[]);
    let strings = [numbers(&[3, 0, 3, 0]), text(NAMES[0]), text(NAMES[1]), text(shared_text)];
    let globals = |sheet_offset: u32| {
        let sheet = record(0x0085, &[&sheet_offset.to_le_bytes()[..], b"\0\0\x01\0A"].concat());
        [start(0x05), sheet, record(0x00fc, &strings.concat()), end.clone()].concat()
    };
    let mut records = [globals(globals(0).len() as u32), start(0x10)].concat();
    let far_cells = far_cells.iter().map(|&(row, column)| (row, column, 2));
    for (row, column, string) in [(0, 0, 0), (1, 0, 1)].into_iter().chain(far_cells) {
        records.extend(record(0x00fd, &numbers(&[row, column, 0, string, 0])));
    }
    records.extend(end);
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&records).unwrap();
    file.into_inner().into_inner()
}

/// The names in column A, and in column B a thousand rows that share a text of a mebibyte.
fn xlsx_with_a_long_shared_text() -> Vec<u8> {
    let strings =
        [NAMES[0], NAMES[1], &"a ".repeat(1 << 19)].map(|it| format!("<si><t>{it}</t></si>"));
    let row = |index: usize| match index {
        0 | 1 => format!(r#"<row><c t="s"><v>{index}</v></c></row>"#),
        _ => r#"<row><c/><c t="s"><v>2</v></c></row>"#.to_owned(),
    };
    let rows: String = (0..1002).map(row).collect();
    let relationship = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="1" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &relationship("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="A" r:id="1"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &relationship("worksheet", "worksheets/sheet1.xml")),
        ("xl/sharedStrings.xml", &format!("<sst>{}</sst>", strings.concat())),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

#[test]
fn a_far_cell_a_huge_span_or_a_long_text_costs_nothing() {
    let far_cell = r#"<table:table-row table:number-rows-repeated="1048003"><table:table-cell
        table:number-columns-repeated="16384"/></table:table-row><table:table-row><table:table-cell
        table:number-columns-repeated="20"/><table:table-cell><text:p>x</text:p></table:table-cell>
        </table:table-row>"#;
    let rows = |pattern: &str| NAMES.map(|name| pattern.replace('N', name)).concat();
    let html = rows("<tr><td>N<td colspan=4000000000 rowspan=99999999999999999999>x");
    let xml = rows(
        "<Row><Cell>N</Cell><Cell ss:MergeAcross='4294967295' ss:MergeDown='4294967295'/></Row>",
    );
    let kletka = Kletka::new().capped(100, 10);
    for (name, bytes) in [
        ("far.ods", ods(far_cell)),
        ("far.xls", xls(&[(65535, 255)], "x")),
        ("low.xls", xls(&[(65535, 1)], "x")),
        ("long.xlsx", xlsx_with_a_long_shared_text()),
        ("spans.html", format!("<table>{html}").into()),
        ("spans.xml", format!("<Table>{xml}<Row ss:Index='4000000000'/></Table>").into()),
    ] {
        kletka.file(name, bytes);
        let read =
            kletka.run(&["class", "import", "7Б", name, "--dry-run", "--json"]).succeeds().json();
        let pupils = read["pupils"].as_array().unwrap();
        assert_eq!(pupils.iter().map(|it| &it["name"]).collect::<Vec<_>>(), NAMES, "{name}");
    }
}

#[test]
fn a_file_that_costs_too_much_is_refused_and_the_site_goes_on() {
    let site = Site::with(Kletka::new().capped(400, 30), &["--workers", "0"]);
    let teacher = &site.admin;
    let class = create_class(teacher, "7Б");
    let upload = |bytes: &[u8]| teacher.send(&list_form(teacher, &class).attaching("7b", bytes));

    let cells: Vec<(u16, u16)> = (2..30_000).map(|row| (row, 1)).collect();
    upload(&xls(&cells, &"я".repeat(30_000))).is(400).says("MiB of memory");
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell
        table:number-columns-repeated="16384"><text:p>Ли Ян</text:p></table:table-cell></table:table-row>"#;
    upload(&ods(repeated)).is(400).says("Split it into classes");
    upload(&vec![b' '; (2 << 20) + 1]).is(400).says("larger than 2 MiB");
    upload(&ods("")).is(200).says("Make 2 accounts");
}
