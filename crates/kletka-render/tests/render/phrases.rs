use kletka_kit::Message;
use kletka_problem::Locale;
use kletka_render::{phrase, say};
use kletka_testing::load_phrases;

#[test]
fn russian_plurals_agree_with_the_number() {
    load_phrases();
    for (count, words) in [(1, "1 символ,"), (3, "3 символа,"), (11, "11 символов,")]
    {
        let message = Message::new("read-row-length").with("line", 2).with("found", count);
        assert!(say(Locale::Ru, &message.with("expected", 5)).contains(words));
    }
}

#[test]
fn numbers_keep_their_digits_and_nothing_is_isolated() {
    load_phrases();
    for number in [1_000_000, -5, i64::MAX] {
        let message = Message::new("author-text").with("ru", number).with("en", "");
        assert_eq!(say(Locale::Ru, &message), number.to_string());
    }
    let message = Message::new("read-repeated-cell").with("line", 12345).with("cell", "(1, 2)");
    assert_eq!(say(Locale::En, &message), "Line 12345: the cell (1, 2) is listed twice.");
}

#[test]
fn a_message_may_hold_a_message() {
    load_phrases();
    let inner = Message::new("author-text").with("ru", "да").with("en", "yes");
    let outer = Message::new("author-text").with("ru", inner.clone()).with("en", inner);
    assert_eq!(Locale::ALL.map(|locale| say(locale, &outer)), ["да", "yes"]);
}

#[test]
fn an_unknown_code_keeps_what_it_says() {
    load_phrases();
    let code = ["from", "the", "future"].join("-");
    assert_eq!(phrase(Locale::En, &code), code);
    let message = Message::new(&code).with("line", 3).with("found", "x");
    assert_eq!(say(Locale::En, &message), "from-the-future (found: x, line: 3)");
}
