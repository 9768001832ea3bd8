//! `kletka import`, `publish` and `hide`, and the other commands on imported problems.

use kletka_testing::{Database, Kletka};
use serde_json::Value;

use super::{SUM, SUM_OF_SIZES, sum_folder, zipped};

fn listed(kletka: &Kletka, slug: &str) -> Option<Value> {
    let list = kletka.run(&["problems", "--json"]).succeeds().json();
    list["items"].as_array().unwrap().iter().find(|item| item["slug"] == slug).cloned()
}

fn a_folder_becomes_a_problem_that_every_command_knows(database: &Database) {
    let kletka = &database.kletka;
    sum_folder(kletka, "Сумма чисел");
    kletka.file("sum.py", SUM);
    kletka.file("sizes.py", SUM_OF_SIZES);
    let flags = [
        "--title",
        "Сумма",
        "--time-limit",
        "1,5",
        "--number",
        "7001",
        "--samples",
        "1",
        "--tags",
        "Циклы, ввод",
    ];
    kletka
        .run(&[&["import", "Сумма чисел"], &flags[..]].concat())
        .succeeds()
        .prints("summa-chisel: imported");
    let item = listed(kletka, "summa-chisel").unwrap();
    assert_eq!(
        (&item["title"], &item["hidden"], &item["tags"][0]),
        (&"Сумма".into(), &true.into(), &"циклы".into())
    );
    assert!(listed(kletka, "cities").is_some());

    // Neither the folder nor the cache is needed any more.
    std::fs::remove_dir_all(kletka.folder().join("Сумма чисел")).unwrap();
    let machine = database.machine();
    machine.run(&["show", "7001"]).succeeds().prints("Сумма").prints("1.5").prints("1 2");
    kletka.run(&["judge", "summa-chisel", "sizes.py"]).succeeds();
    std::fs::remove_dir_all(kletka.data().join("cache")).unwrap();
    kletka.run(&["verify", "7001"]).succeeds();
    kletka.run(&["export", "7001", "out"]).succeeds();
    kletka.run(&["judge", "out/summa-chisel", "sum.py"]).succeeds();

    kletka.run(&["publish", "7001"]).succeeds().prints("summa-chisel: published");
    assert_eq!(listed(kletka, "summa-chisel").unwrap()["hidden"], false);

    sum_folder(kletka, "new");
    kletka.file("new/3.in", "-1 1\n");
    kletka.file("new/3.out", "0\n");
    let again = ["import", "new", "--slug", "summa-chisel", "--update"];
    kletka.run(&again[..4]).exits(2).complains("--update");
    kletka.run(&again).succeeds().prints("version 2 is stored");
    kletka.run(&again).succeeds().prints("the same as version 2");
    kletka.run(&["judge", "summa-chisel", "sizes.py"]).succeeds();
    kletka.run(&["publish", "summa-chisel"]).succeeds();
    kletka.run(&["judge", "summa-chisel", "sizes.py", "--no-explain"]).exits(1);
    kletka.run(&["hide", "summa-chisel"]).succeeds();
    assert_eq!(listed(kletka, "summa-chisel").unwrap()["hidden"], true);
}

#[test]
fn a_folder_is_imported_into_sqlite() {
    a_folder_becomes_a_problem_that_every_command_knows(&Database::sqlite());
}

#[test]
fn a_folder_is_imported_into_postgres() {
    a_folder_becomes_a_problem_that_every_command_knows(&Database::postgres());
}

#[test]
fn a_failed_import_names_the_cause_and_changes_nothing() {
    let database = Database::sqlite();
    let kletka = &database.kletka;
    sum_folder(kletka, "contest/a");
    sum_folder(kletka, "contest/b");
    kletka.file("contest/b/3.in", "5 5\n");
    kletka.file("escape.zip", zipped(&[("1.in", b"1"), ("../1.out", b"1")]));
    kletka.file("text.zip", "no zip");
    for (arguments, cause) in [
        (&["contest"][..], "3.out"),
        (&["contest/a", "escape.zip"], "../1.out"),
        (&["text.zip"], "text.zip"),
        (&["absent"], "absent"),
        (&["contest", "--slug", "one"], "2 were found"),
        (&["contest/a", "contest/a"], "Two problems"),
        (&["contest/a", "--slug", "../A b"], "a-b"),
        (&["contest/a", "--time-limit", "fast"], "“fast” is not a number"),
        (&["contest/a", "--checker", "absent.cpp"], "absent.cpp"),
    ] {
        kletka.run(&[&["import"], arguments].concat()).exits(2).complains(cause);
    }
    assert!(!kletka.data().exists());

    kletka.file("contest/b/3.out", "10\n");
    kletka.run(&["import", "contest/b"]).succeeds();
    kletka
        .run(&["import", "contest/a", "--slug", "cities", "--update"])
        .exits(2)
        .complains("built-in");
    kletka.run(&["import", "contest"]).exits(2).complains("b is taken");
    kletka.run(&["import", "contest/a", "--teacher", "nobody"]).exits(2).complains("nobody");
    assert!(listed(kletka, "a").is_none());
    assert_eq!(database.count("problem_versions"), 1);
    kletka
        .run(&["import", "contest", "--update"])
        .succeeds()
        .prints("a: imported")
        .prints("b: the same");
}

#[test]
fn importing_completes_a_package_and_publishing_verifies_it() {
    let kletka = Kletka::new();
    for (path, text) in [
        ("problem.yaml", "name: Sum\n"),
        ("problem_statement/problem.en.tex", "\\problemname{Sum}\nAdd them.\n"),
        ("data/secret/1.in", "1 2\r\n"),
        ("data/secret/1.ans", "3\r\n"),
        ("submissions/accepted/sum.py", SUM),
        ("submissions/wrong_answer/sizes.py", SUM_OF_SIZES),
    ] {
        kletka.file(&format!("sum/{path}"), text);
    }
    kletka
        .run(&["import", "sum", "--publish"])
        .exits(1)
        .prints("not published")
        .prints("sizes.py")
        .complains("--force");
    assert_eq!(listed(&kletka, "sum").unwrap()["hidden"], true);
    // The limit is inferred, and no longer the bound that the solutions were measured under.
    kletka.run(&["show", "sum"]).succeeds().prints("Add them").never_says("Time: 30 s");
    kletka.run(&["publish", "sum", "--force"]).succeeds();
    assert_eq!(listed(&kletka, "sum").unwrap()["hidden"], false);

    kletka.file("sum/data/secret/1.ans", "4\n");
    kletka.run(&["import", "sum", "--update", "--time-limit", "5"]).succeeds();
    kletka.run(&["publish", "sum", "--force"]).exits(1).prints("sum.py");
}
