//! Caddy or nginx in front of a site, on a loopback port, configured as the manual says.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use kletka_testing::Server;
use tempfile::TempDir;

use crate::browser::on_path;
use crate::site::{PATIENCE, Site};
use crate::visitor::Visitor;

/// Caddy signs the certificate itself instead of asking a public authority, leaves the system's
/// trust store alone, and opens no port but the site's.
const CADDY_OPTIONS: &str = "{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
}
";

/// In place of the system's `nginx.conf`: one process, which writes only to its own folder.
const NGINX_MAIN: &str = "daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include kletka.conf;
}
";

const MAKE_CERTIFICATE: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
    -subj /CN=kletka -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
    -keyout server.key -out server.crt";

#[derive(Clone, Copy)]
pub enum Scheme {
    Http,
    Https,
}

pub struct Proxy {
    pub url: String,
    pub port: u16,
    /// The certificate that a visitor must trust.
    authority: PathBuf,
    process: Server,
    _folder: TempDir,
}

impl Proxy {
    pub fn caddy(site: &Site) -> Self {
        let block = fenced_block("teachers.md", "caddyfile");
        assert_eq!(block, fenced_block("teachers.ru.md", "caddyfile"));
        let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
        let block = replaced(&block, "127.0.0.1:8080", address_of(site));
        let block = replaced(&block, "kletka.example.org", &format!("127.0.0.1:{port}"));
        fs::write(folder.path().join("Caddyfile"), format!("{CADDY_OPTIONS}{block}")).unwrap();

        let mut command = Command::new(on_path(&["caddy"]));
        command.arg("run").current_dir(&folder).env_clear().env("HOME", folder.path());
        let proxy = Self {
            url: format!("https://127.0.0.1:{port}"),
            port,
            authority: folder.path().join(".local/share/caddy/pki/authorities/local/root.crt"),
            process: Server::spawn(command),
            _folder: folder,
        };
        // Caddy listens before it has a certificate, and loads that just after this line.
        wait_until(|| proxy.process.log().contains("certificate obtained successfully"));
        wait_until(|| proxy.visitor().can_connect());
        proxy
    }

    /// With `$http_host` as `host_variable`, this is the manual's configuration.
    pub fn nginx(site: &Site, scheme: Scheme, host_variable: &str) -> Self {
        let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
        let (url, listen) = match scheme {
            Scheme::Http => (format!("http://127.0.0.1:{port}"), format!("127.0.0.1:{port}")),
            Scheme::Https => (format!("https://127.0.0.1:{port}"), format!("127.0.0.1:{port} ssl")),
        };
        let mut block = fenced_block("operations.md", "nginx");
        for (printed, ours) in [
            ("127.0.0.1:8080", address_of(site)),
            ("443 ssl", &listen),
            ("/etc/ssl/kletka/", ""),
            ("$http_host", host_variable),
        ] {
            block = replaced(&block, printed, ours);
        }
        fs::write(folder.path().join("kletka.conf"), block).unwrap();
        fs::write(folder.path().join("nginx.conf"), NGINX_MAIN).unwrap();
        let mut openssl = Command::new("openssl");
        let made = openssl.args(MAKE_CERTIFICATE.split(' ')).current_dir(&folder).output().unwrap();
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));

        let mut command = Command::new(on_path(&["nginx"]));
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
        let (authority, process) = (folder.path().join("server.crt"), Server::spawn(command));
        // nginx writes this file once the port is its own.
        wait_until(|| folder.path().join("nginx.pid").exists());
        Self { url, port, authority, process, _folder: folder }
    }

    pub fn visitor(&self) -> Visitor {
        Visitor::trusting(&self.url, &fs::read(&self.authority).unwrap())
    }
}

fn fenced_block(page: &str, language: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(page);
    let text = fs::read_to_string(path).unwrap();
    let block = text.split("```").find_map(|block| block.strip_prefix(&format!("{language}\n")));
    block.unwrap_or_else(|| panic!("{page} has no {language} block")).to_owned()
}

/// Fails if the manual has changed, so that a proxy never gets the printed name or port.
fn replaced(block: &str, printed: &str, ours: &str) -> String {
    assert!(block.contains(printed), "no {printed} in\n{block}");
    block.replace(printed, ours)
}

fn address_of(site: &Site) -> &str {
    site.server.url.strip_prefix("http://").unwrap()
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn wait_until(is_ready: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_ready() {
        assert!(start.elapsed() < PATIENCE, "the proxy does not start");
        sleep(Duration::from_millis(50));
    }
}
