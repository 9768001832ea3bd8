//! Device cookies, after OWASP's "Slow Down Online Guessing Attacks with Device Cookies".
//!
//! Logging in leaves a random token in the browser. The token grants no access; it only gives that
//! browser its own allowance of wrong passwords for that account. A school's browser serves many
//! pupils, so the cookie is a list with a token for each. Tokens are stored as hashes rather than
//! signed, which lets us cap how many allowances an account can have.

use std::time::Duration;

use crate::db::{Lock, sql};
use crate::secret::{fingerprint, random_token};
use crate::{Archive, PersonId, Result, Session};

/// Counted from the last log-in at that browser.
pub const DEVICE_LIFETIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);
const MAX_DEVICES_OF_ACCOUNT: usize = 30;
/// With [`TOKEN_CHARS`], this keeps the cookie to 2 KiB: proxies allow 4 KiB for all headers.
const MAX_TOKENS_IN_COOKIE: usize = 120;
/// 96 random bits.
const TOKEN_CHARS: usize = 16;
const TOKEN_SEPARATOR: &str = ".";

/// The well-formed tokens in the cookie, the most recently used first.
fn tokens_in(cookie: &str) -> impl Iterator<Item = &str> {
    let is_token_char = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    cookie
        .split(TOKEN_SEPARATOR)
        .filter(move |token| token.len() == TOKEN_CHARS && token.bytes().all(is_token_char))
        .take(MAX_TOKENS_IN_COOKIE)
}

fn cookie_with_token_first(latest: &str, cookie: &str) -> String {
    let others = tokens_in(cookie).filter(|&token| token != latest);
    let tokens = std::iter::once(latest).chain(others).take(MAX_TOKENS_IN_COOKIE);
    tokens.collect::<Vec<_>>().join(TOKEN_SEPARATOR)
}

impl Archive {
    /// The token in `cookie` that this person got by logging in, if there is one.
    pub(super) async fn known_device<'a>(
        &self,
        person: PersonId,
        cookie: &'a str,
    ) -> Result<Option<&'a str>> {
        if cookie.is_empty() {
            return Ok(None);
        }
        let rows =
            self.db.all(sql!("SELECT hash FROM devices WHERE person_id = $1", person)).await?;
        let known: Vec<String> = rows.iter().map(|row| row.get("hash")).collect::<Result<_>>()?;
        Ok(tokens_in(cookie).find(|token| known.contains(&fingerprint(token))))
    }

    /// Records that `session` began at the browser that sent `cookie`, and returns its new cookie.
    pub async fn remember_device(&self, session: &Session, cookie: &str) -> Result<String> {
        let person = session.person.id;
        let new_token = random_token();
        let token = self.known_device(person, cookie).await?.unwrap_or(&new_token[..TOKEN_CHARS]);
        let upsert = "INSERT INTO devices SELECT id, $2, {now} FROM people WHERE id = $1
                      ON CONFLICT (person_id, hash) DO UPDATE SET used_at = excluded.used_at";
        let drop_oldest = "DELETE FROM devices WHERE person_id = $1 AND hash NOT IN
            (SELECT hash FROM devices WHERE person_id = $1 ORDER BY used_at DESC LIMIT $2)";
        let mut tx = self.db.begin(Lock::Person(person)).await?;
        sql!(upsert, person, fingerprint(token)).run(&mut tx).await?;
        sql!(drop_oldest, person, MAX_DEVICES_OF_ACCOUNT).run(&mut tx).await?;
        tx.commit().await?;
        Ok(cookie_with_token_first(token, cookie))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cookie_loses_its_least_recently_used_token() {
        let token = |number: usize| format!("{number:016}");
        let mut cookie = "rubbish; Path=/a.b".to_owned();
        for number in (0..MAX_TOKENS_IN_COOKIE).chain([0, MAX_TOKENS_IN_COOKIE]) {
            cookie = cookie_with_token_first(&token(number), &cookie);
        }
        let kept = [0, 1, 2].map(|number| cookie.matches(&token(number)).count());
        assert_eq!(kept, [1, 0, 1]);
        assert!(cookie.len() <= 2048 && !cookie.contains("rubbish"));
    }
}
