//! Problem numbers must be unique, because teachers assign problems by number.

use kletka_kit::Message;
use sqlx::AnyConnection;

use crate::Result;
use crate::catalogue::card::Card;
use crate::db::sql;

/// Returns a message if another problem already owns `number`. Of two hidden problems the older one
/// owns it, so a spare copy does not block publishing the original.
pub(super) async fn number_clash(
    slug: &str,
    number: Option<u32>,
    connection: &mut AnyConnection,
) -> Result<Option<Message>> {
    let Some(number) = number else { return Ok(None) };
    // The number is inside `card`, which is JSON. SQLite and PostgreSQL query JSON differently, so
    // LIKE only narrows the search.
    let query = "SELECT slug, card FROM problems AS other
                 WHERE slug <> $1 AND (slug = $2 OR card LIKE $3 AND (hidden = 0 OR package IS NULL
                     OR NOT EXISTS (SELECT 1 FROM problems WHERE slug = $1 AND id < other.id)))
                 ORDER BY id";
    let digits = number.to_string();
    for row in sql!(query, slug, &digits, format!("%{digits}%")).all(connection).await? {
        let other: String = row.get("slug")?;
        let card: Card = serde_json::from_str(&row.get::<String>("card")?)?;
        if other == digits || card.number == Some(number) {
            let message = Message::new("authoring-number-taken");
            return Ok(Some(message.with("number", digits).with("slug", other)));
        }
    }
    Ok(None)
}
