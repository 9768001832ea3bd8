//! Searching a page or a command's output that holds random tokens and passwords.
//!
//! Any short text turns up in a token now and then. A plain search would then fail a test that
//! expects the text to be absent, and pass one that expects it to be present.

const TOKEN_CHARS: usize = 32;

/// Whether `text` holds `wanted` outside its tokens and passwords. If `wanted` has one of those in
/// it, the test is looking for that very secret, and all of `text` is searched.
pub fn mentions(text: &str, wanted: &str) -> bool {
    if wanted.split(ends_word).any(is_secret) {
        return text.contains(wanted);
    }
    let mut without_secrets = String::with_capacity(text.len());
    for piece in text.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(ends_word);
        without_secrets += if is_secret(word) { "\0" } else { word };
        without_secrets += &piece[word.len()..];
    }
    without_secrets.contains(wanted)
}

fn ends_word(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && letter != '-' && letter != '_'
}

fn is_secret(word: &str) -> bool {
    let is_token = word.len() >= TOKEN_CHARS
        && word.contains(char::is_uppercase)
        && word.contains(char::is_lowercase);
    // Such as `kite-mine-dusa-42`.
    let is_password = word.split('-').map(str::len).eq([4, 4, 4, 2]);
    is_token || is_password
}
