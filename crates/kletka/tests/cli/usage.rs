//! Help, mistaken calls and the choice of language.

use kletka_testing::Kletka;

#[test]
fn help_has_examples_in_either_language() {
    let kletka = Kletka::new();
    kletka.run(&["--help"]).succeeds().prints("Commands:").prints("Examples:").never_says("\x1b");
    kletka.run(&["help", "solve"]).succeeds().prints("  kletka solve perimeter");
    let russian = kletka.run(&["solve", "-h", "--locale=ru"]).succeeds().prints("Примеры:");
    russian.never_says("Usage").never_says("Options").never_says("Print").never_says("default");
    kletka.run(&[]).exits(2).complains("Commands:").prints_exactly("");
    kletka.run(&["--version"]).succeeds().prints(env!("CARGO_PKG_VERSION"));
}

#[test]
fn the_manual_has_a_page_for_each_command_and_none_for_help() {
    let kletka = Kletka::new();
    kletka.run(&["manual", "man"]).succeeds();
    let pages = std::fs::read_dir(kletka.folder().join("man")).unwrap();
    let pages: Vec<_> = pages.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    for page in ["kletka.1", "kletka-judge.1", "kletka-user-add.1"] {
        assert!(pages.iter().any(|it| it == page), "{pages:?}");
    }
    assert!(!pages.iter().any(|page| page.contains("help")), "{pages:?}");
}

#[test]
fn the_language_follows_the_locale_unless_it_is_chosen() {
    let kletka = Kletka::new().with_env("LANG", "ru_RU.UTF-8");
    kletka.run(&["solve", "nothing"]).complains("Ошибка:");
    kletka.run(&["--locale", "en", "solve", "nothing"]).complains("Error:");
    kletka.with_env("LC_ALL", "de_DE.UTF-8").run(&["solve", "nothing"]).complains("Error:");
}

#[test]
fn a_mistaken_call_is_explained() {
    let kletka = Kletka::new();
    for (call, english, russian) in [
        ("slove", "Did you mean solve?", "Нет команды «slove»"),
        ("solve", "Missing: <PROBLEM>", "kletka solve <PROBLEM>"),
        ("solve a b c", "“c”", "«c»"),
        ("solve a --dta x", "Did you mean --data?", "«--dta»"),
        ("solve a --data", "needs a value", "нужно значение"),
        ("solve a --data x --data y", "only once", "только один раз"),
        ("solve perimetr", "Did you mean perimeter?", "Нет задачи «perimetr»"),
    ] {
        let words: Vec<&str> = call.split(' ').collect();
        kletka.run(&words).exits(2).complains(english).prints_exactly("");
        kletka.run(&[&["--locale", "ru"], &words[..]].concat()).exits(2).complains(russian);
    }
    kletka.run(&["--locale", "de", "solve", "a"]).exits(2).complains("ru, en");
}

#[test]
fn a_database_password_is_never_repeated() {
    let kletka = Kletka::new().with_env("KLETKA_DATABASE", "mysql://kletka:secret@127.0.0.1/x");
    kletka.run(&["solve", "perimeter"]).exits(2).complains("postgres://").never_says("secret");
    kletka.run(&["--help"]).succeeds().never_says("secret");
}
