//! Makes the first connection to PostgreSQL, checking the server's identity and its encoding.

use std::env;
use std::net::IpAddr;

use kletka_kit::Message;
use sqlx::any::AnyConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::{CONNECT_TIMEOUT, bad_url, cannot_open, options, sql};
use crate::{Error, Result};

/// The options for every connection to `url`, once a first one has succeeded with them.
pub(super) async fn checked_options(url: &str) -> Result<AnyConnectOptions> {
    let options = secure_options(url)?;
    // Connect without the pool, which would retry and then report a timeout instead of the cause.
    let first = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
    let mut first = first
        .map_err(|cause| cannot_open("PostgreSQL", cause.to_string()))?
        .map_err(|cause| cannot_connect(&cause))?;
    let query = sql!("SELECT current_setting('server_encoding') AS encoding");
    let encoding: String = query.one(&mut first).await?.get("encoding")?;
    first.close().await?;
    if encoding != "UTF8" {
        return Err(Error::invalid(Message::new("archive-not-utf8").with("encoding", encoding)));
    }
    Ok(options)
}

/// Requires verified TLS for a remote server unless the URL sets a mode. By default the driver
/// accepts any certificate and falls back to plain text.
fn secure_options(url: &str) -> Result<AnyConnectOptions> {
    if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
        return Err(bad_url());
    }
    let mut options = options(url)?;
    let has_ssl_mode =
        ["sslmode", "ssl-mode"].into_iter().any(|name| parameter(&options, name).is_some());
    if !is_on_this_machine(&options)? && !has_ssl_mode {
        options.database_url.query_pairs_mut().append_pair("sslmode", "verify-full");
    }
    Ok(options)
}

fn is_on_this_machine(options: &AnyConnectOptions) -> Result<bool> {
    let parsed = PgConnectOptions::try_from(options).map_err(|_| bad_url())?;
    if parsed.get_socket().is_some() || parsed.get_host().starts_with('/') {
        return Ok(true);
    }
    // With `hostaddr`, the driver connects there and uses the host only as a name.
    let address = parameter(options, "hostaddr").or_else(|| env::var("PGHOSTADDR").ok());
    Ok(is_loopback(parsed.get_host()) && address.as_deref().is_none_or(is_loopback))
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}

/// The last value of a URL parameter, which is the one that the driver uses.
fn parameter(options: &AnyConnectOptions, name: &str) -> Option<String> {
    let named = options.database_url.query_pairs().filter(|(key, _)| key == name);
    named.last().map(|(_, value)| value.into_owned())
}

fn cannot_connect(cause: &sqlx::Error) -> Error {
    let is_about_tls = match cause {
        sqlx::Error::Tls(_) => true,
        // This is how a rejected certificate arrives.
        sqlx::Error::Io(cause) => cause.kind() == std::io::ErrorKind::InvalidData,
        _ => false,
    };
    if !is_about_tls {
        return cannot_open("PostgreSQL", cause.to_string());
    }
    cannot_open("PostgreSQL", Message::new("archive-untrusted").with("cause", cause.to_string()))
}

#[cfg(test)]
mod tests {
    use sqlx::postgres::PgSslMode;

    use super::*;

    /// Connects to nothing.
    fn is_verified(place: &str) -> bool {
        let options = secure_options(&format!("postgres://kletka:sslmode@{place}")).unwrap();
        let mode = PgConnectOptions::try_from(&options).unwrap().get_ssl_mode();
        matches!(mode, PgSslMode::VerifyFull)
    }

    #[test]
    fn another_machine_is_verified_however_the_url_names_it() {
        for place in [
            "db/kletka",
            "192.0.2.1:5433/kletka?application_name=sslmode",
            "[2001:db8::1]/kletka",
            "localhost.example/kletka",
            "localhost/kletka?host=db",
            "localhost/kletka?hostaddr=127.0.0.1&hostaddr=192.0.2.1",
            "db/kletka?sslrootcert=ca.pem#sslmode=disable",
        ] {
            assert!(is_verified(place), "{place}");
        }
        for place in [
            "LocalHost/kletka",
            "127.0.1.1/kletka",
            "[::1]:5433/kletka",
            "%2Frun%2Fpostgresql/kletka",
            "db/kletka?host=/run/postgresql",
            "db/kletka?sslmode=disable",
            "db/kletka?ssl-mode=require",
        ] {
            assert!(!is_verified(place), "{place}");
        }
    }
}
