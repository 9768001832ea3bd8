//! `kletka serve`: the site, with judging.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use kletka_archive::{Archive, Viewer, Worker};
use kletka_kit::Message;
use tokio::net::TcpListener;

use super::{open, refusal, service};
use crate::display::Screen;
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=service::MAX_WORKERS))]
    workers: Option<u16>,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Outcome {
    service::run(async |signals| {
        // Bind first: a second server started by mistake then fails before it replaces the running
        // site's set-up token.
        let listener = listen(&arguments.listen).await?;
        let archive = open(settings).await?;
        archive.refuse_if_damaged().await.map_err(refusal)?;
        archive.note_move_if_on_postgres().map_err(refusal)?;
        archive.sync_course().await.map_err(refusal)?;
        let worker = match arguments.workers.map(usize::from) {
            Some(0) => None,
            slots => Some(service::register_worker(&archive, slots, settings).await?),
        };
        let setup_token = archive.new_setup_token(&Viewer::Operator).await.map_err(refusal)?;
        output::print(&greeting(listener.local_addr()?, setup_token, &archive, settings))?;

        archive.start_upkeep();
        let slots = worker.as_ref().map_or(0, Worker::slots);
        let judging = worker.map(|worker| tokio::spawn(worker.work()));
        let work = async {
            kletka_web::serve(listener, archive.clone(), slots).await;
            if let Some(judging) = judging {
                let _ = judging.await;
            }
        };
        Ok(signals.drain(&archive, work, settings.locale).await)
    })
}

async fn listen(address: &str) -> Result<TcpListener, Failure> {
    TcpListener::bind(address).await.map_err(|error| {
        let message = match error.kind() {
            io::ErrorKind::InvalidInput => Message::new("site-bad-address"),
            io::ErrorKind::AddrInUse => Message::new("site-address-in-use"),
            io::ErrorKind::PermissionDenied => Message::new("site-address-forbidden"),
            _ => Message::new("site-cannot-listen").with("detail", error.to_string()),
        };
        Failure::bad_call(message.quoting("address", address))
    })
}

/// Each link stands alone on its line, so that a terminal makes all of it clickable.
fn greeting(
    address: SocketAddr,
    setup_token: Option<String>,
    archive: &Archive,
    settings: &Settings,
) -> String {
    let screen = Screen::new(settings.locale);
    let say = |id| screen.sentence("", &Message::new(id));
    let link = |ip| format!("http://{}", SocketAddr::new(ip, address.port()));
    let listens_on_all_addresses = address.ip().is_unspecified();
    let home =
        link(if listens_on_all_addresses { Ipv4Addr::LOCALHOST.into() } else { address.ip() });
    let mut text = format!("{}  {home}\n", say("site-serving"));
    if address.ip().is_loopback() {
        let hint = Message::new("site-only-here").with("port", address.port().to_string());
        text += &screen.sentence("", &hint);
    } else if listens_on_all_addresses {
        let table = std::fs::read_to_string("/proc/net/fib_trie").unwrap_or_default();
        for ip in own_addresses(&table) {
            text += &format!("  {}\n", link(ip.into()));
        }
    }
    let folder = archive.data_folder().display().to_string();
    text += &(screen.words(&Message::new("site-data-folder").with("path", folder)) + "\n");
    if let Some(token) = setup_token {
        text += &format!("\n{}  {home}/setup/{token}\n", say("site-setup-link"));
    }
    text
}

/// This computer's non-loopback IPv4 addresses, parsed from `/proc/net/fib_trie`.
fn own_addresses(table: &str) -> Vec<Ipv4Addr> {
    let own = table.lines().zip(table.lines().skip(1)).filter_map(|(line, kind)| {
        let address: Ipv4Addr = line.split_whitespace().last()?.parse().ok()?;
        (kind.trim() == "/32 host LOCAL" && !address.is_loopback()).then_some(address)
    });
    let mut own: Vec<_> = own.collect();
    own.sort_unstable();
    own.dedup();
    own
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pupils_are_given_the_address_in_the_school_network() {
        let part = "  |-- 127.0.0.1\n     /32 host LOCAL\n  |-- 192.168.1.0\n     /24 link UNICAST\n  \
                    |-- 192.168.1.7\n     /32 host LOCAL\n  |-- 192.168.1.255\n     /32 link BROADCAST\n";
        let table = format!("Main:\n{part}Local:\n{part}");
        assert_eq!(own_addresses(&table), [Ipv4Addr::new(192, 168, 1, 7)]);
    }
}
