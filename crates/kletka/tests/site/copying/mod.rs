//! The report on programs that are alike.

use kletka_testing::Database;
use serde_json::json;

use crate::access::{Cast, LOG_IN, Names, Row};
use crate::api::Client;
use crate::site::{Site, solution};

#[rustfmt::skip]
pub const ACCESS: &[Row] = &[
    ("GET /copying", "", [LOG_IN, 403, 403, 200, 200]),
    ("GET /copying", "problem={slug}", [LOG_IN, 403, 403, 200, 200]),
    ("GET /copying/{earlier}/{later}", "", [LOG_IN, 403, 403, 200, 200]),
];

const ORIGINAL: &str = "k = int(input())
board = [[False] * 10 for i in range(10)]
while k > 0:
    s = input().split()
    board[int(s[0])][int(s[1])] = True
    k = k - 1
total = 0
for i in range(9):
    for j in range(9):
        total += (board[i][j] != board[i][j + 1]) + (board[i][j] != board[i + 1][j])
print(total)
";

/// Makes a class, and gives a client for each of its pupils.
fn class(site: &Site, name: &str, teacher: &str, pupils: &[&str]) -> Vec<Client> {
    site.kletka.file("list.txt", format!("ФИО\n{}", pupils.join("\n")));
    let import = ["class", "import", name, "list.txt", "--teacher", teacher, "--json"];
    let made = site.kletka.run(&import).succeeds().json();
    let logins = made["pupils"].as_array().unwrap().iter().map(|it| it["login"].as_str().unwrap());
    logins.map(|login| Client::of(&site.kletka, &site.server, login)).collect()
}

/// Gives the submission's id.
fn send(pupil: &Client, source: &str) -> String {
    let path =
        pupil.submit(&json!({"problem": "perimeter", "language": "python", "source": source}));
    path.replace("/api/v1/submissions/", "")
}

pub fn prepare(cast: &Cast) -> Names {
    let pupils = class(&cast.site, "9Я", "olga", &["Клеткина Яна", "Строкин Ян"]);
    let ids: Vec<String> = pupils.iter().map(|pupil| send(pupil, ORIGINAL)).collect();
    vec![("{earlier}/{later}", ids.join("/"))]
}

#[test]
fn a_teacher_sees_a_disguised_copy_among_their_own_pupils_only() {
    for database in [Database::sqlite(), Database::postgres()] {
        let site = Site::with(database.machine(), &["--workers", "0"]);
        let [olga, oleg] = ["olga", "oleg"].map(|login| site.staff(login, "teacher"));
        olga.get("/copying").is(200).says("nothing to compare");
        let first = class(&site, "7А", "olga", &["Клеткина Алёна", "Разборов Ян", "Разборова Яна"]);
        let copier = class(&site, "7Б", "olga", &["Строкин <i>Лев"]).remove(0);
        let stranger = class(&site, "8А", "oleg", &["Чужаков Пётр"]).remove(0);

        let original = send(&first[0], ORIGINAL);
        for reader in &first[1..] {
            send(reader, &solution("perimeter", "solution.py"));
        }
        send(&copier, "print(8)");
        let copy =
            ORIGINAL.replace("board", "поле").replace("total", "sum").replace("k = k -", "k -=");
        let copy = send(&copier, &format!("# <script>my own\n\n{}", copy.replace("    ", "\t")));
        let foreign = send(&stranger, ORIGINAL);
        // Tidying up afterwards does not hide what was accepted.
        database
            .run(&format!("UPDATE submissions SET verdict = 'AC', score = 100 WHERE id = {copy}"));
        send(&copier, "print(4)");

        let report = olga.get("/copying").is(200).says("Programs compared: 4").says("100%");
        let report = report.never_says("Чужаков").never_says("<i>");
        assert_eq!(report.all_between("href=\"/copying/", "\""), [format!("{original}/{copy}")]);
        let pair =
            olga.get(&format!("/copying/{original}/{copy}")).is(200).never_says("<script>my");
        let pair = pair.says("Клеткина Алёна").says("7Б").says(" later").says("attempt 2");
        assert_eq!(pair.all_between("<time ", ">").len(), 2);
        assert!(pair.says("<th>= 12</th>").body.contains("<th>2</th>"));

        olga.get(&format!("/copying/{original}/{foreign}")).is(404);
        olga.get(&format!("/copying/{original}/{original}")).is(404);
        olga.get("/copying?problem=nothing").is(404);
        oleg.get(&format!("/copying/{original}/{copy}")).is(404);
        oleg.get("/copying?problem=perimeter")
            .is(200)
            .says("No programs are")
            .never_says("Клеткина");
        site.admin.get("/copying").says("Чужаков");

        // However many have the same program, it is not dismissed as common.
        for pupil in
            class(&site, "9А", "oleg", &["Ким Ан", "Ли Ян", "Бек Лев", "Цой Ева", "Пак Ия"])
        {
            send(&pupil, ORIGINAL);
        }
        let report = oleg.get("/copying").says("Identical programs: 6").never_says("id=\"pairs\"");
        oleg.get(&format!("/copying/{}", report.between("href=\"/copying/", "\""))).says("100%");
    }
}
