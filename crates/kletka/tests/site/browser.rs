//! Headless Chromium through ChromeDriver, or Firefox through geckodriver, all found on `PATH`.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use fantoccini::elements::Element;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::site::PATIENCE;
use crate::visitor::Visitor;

/// Browsers treat `localhost` and `127.0.0.1` as they do HTTPS. A plain-HTTP site under this name
/// gets what one in a lab does: no `Sec-Fetch-Site`, and none of the APIs that need a secure context.
pub const LAB_HOST: &str = "kletka.test";

pub struct Browser {
    pub client: Client,
    site: String,
    driver: Driver,
}

struct Driver {
    url: String,
    child: Child,
    folder: TempDir,
}

pub fn on_path(names: &[&str]) -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let files =
        names.iter().flat_map(|name| env::split_paths(&path).map(move |dir| dir.join(name)));
    let found = files.into_iter().find(|file| file.is_file());
    found.unwrap_or_else(|| panic!("these tests need one of {names:?} on PATH"))
}

impl Driver {
    /// The driver prints its port after `announcement`.
    fn start(mut command: Command, announcement: &str, folder: TempDir) -> Self {
        command.arg("--port=0").env("TMPDIR", folder.path()).process_group(0);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let port = output.by_ref().lines().map(Result::unwrap).find_map(|line| {
            Some(line.split_once(announcement)?.1.trim_end_matches('.').to_owned())
        });
        thread::spawn(move || io::copy(&mut output, &mut io::sink()));
        Self { url: format!("http://127.0.0.1:{}", port.unwrap()), child, folder }
    }
}

impl Drop for Driver {
    /// The browser is in the driver's process group.
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

impl Browser {
    pub async fn open(site: &str, language: &str) -> Self {
        let command = Command::new(on_path(&["chromedriver", "chromium.chromedriver"]));
        let driver = Driver::start(command, "successfully on port ", tempfile::tempdir().unwrap());
        let profile = format!("--user-data-dir={}", driver.folder.path().join("profile").display());
        let language = format!("--accept-lang={language}");
        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-dev-shm-usage",
            "--window-size=1366,900",
            &language,
            &profile,
        ];
        if geteuid().is_root() {
            flags.push("--no-sandbox");
        }
        let binary = on_path(&["chromium", "chromium-browser", "google-chrome"]);
        let capabilities = json!({
            "goog:chromeOptions": {"binary": binary, "args": flags},
            "goog:loggingPrefs": {"browser": "WARNING"},
        });
        Self::connect(driver, &capabilities, site).await
    }

    /// Firefox in Russian, to which [`LAB_HOST`] is this machine. It has no [`Self::complaints`],
    /// [`Self::flaws`] or [`Self::emulate`], since those are ChromeDriver's own commands.
    pub async fn firefox(site: &str) -> Self {
        let mut command = Command::new(on_path(&["geckodriver"]));
        // WebDriver can read Firefox's console only with system access.
        command.args(["--websocket-port=0", "--allow-system-access"]);
        // Without this, Firefox ignores `services.settings.server`.
        command.env("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");
        let folder = tempfile::tempdir().unwrap();
        command.env("HOME", folder.path());
        let driver = Driver::start(command, "Listening on 127.0.0.1:", folder);
        let preferences = json!({
            "intl.accept_languages": "ru",
            "network.dns.localDomains": LAB_HOST,
            "dom.ipc.processPrelaunch.enabled": false,
            // No other name is looked up, and no background service goes online.
            "network.dns.disabled": true,
            "network.trr.mode": 5,
            "network.proxy.type": 0,
            "network.captive-portal-service.enabled": false,
            "network.connectivity-service.enabled": false,
            "app.normandy.enabled": false,
            "app.update.disabledForTesting": true,
            "browser.newtabpage.enabled": false,
            "browser.region.network.url": "",
            "browser.safebrowsing.update.enabled": false,
            "datareporting.healthreport.uploadEnabled": false,
            "datareporting.usage.uploadEnabled": false,
            "dom.push.connection.enabled": false,
            "extensions.systemAddon.update.enabled": false,
            "extensions.update.enabled": false,
            "media.gmp-manager.updateEnabled": false,
            "services.settings.server": "data:,#remote-settings-dummy/v1",
        });
        let binary = on_path(&["firefox", "firefox-esr"]);
        let options = json!({"binary": binary, "args": ["--headless"], "prefs": preferences});
        Self::connect(driver, &json!({"moz:firefoxOptions": options}), site).await
    }

    async fn connect(driver: Driver, capabilities: &Value, site: &str) -> Self {
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        Self { client: builder.connect(&driver.url).await.unwrap(), site: site.to_owned(), driver }
    }

    pub async fn go(&self, path: &str) {
        self.client.goto(&format!("{}{path}", self.site)).await.unwrap();
    }

    /// Takes over the visitor's session.
    pub async fn enter_as(&self, visitor: &Visitor) {
        self.go("/login").await;
        self.client.delete_all_cookies().await.unwrap();
        let session = visitor.cookie("kletka_session");
        self.script(&format!("document.cookie = 'kletka_session={session}; path=/'")).await;
    }

    pub async fn script(&self, code: &str) -> Value {
        self.client.execute(code, Vec::new()).await.unwrap()
    }

    /// Waits for an element that matches `css` and whose text, or value, holds `text`.
    pub async fn sees(&self, css: &str, text: &str) {
        let check = "return document.readyState === 'complete' && \
            [...document.querySelectorAll(arguments[0])].some((found) => \
            (found.matches('input, select, textarea') ? found.value : found.textContent).includes(arguments[1]))";
        let start = Instant::now();
        // Asking fails while one page replaces another.
        while self.client.execute(check, vec![css.into(), text.into()]).await.ok()
            != Some(true.into())
        {
            if start.elapsed() > PATIENCE {
                let page =
                    self.script("return location.href + '\\n' + document.body.innerText").await;
                panic!("no {css} with {text:?} in {}", page.as_str().unwrap());
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    pub async fn find(&self, css: &str) -> Element {
        self.sees(css, "").await;
        self.client.find(Locator::Css(css)).await.unwrap()
    }

    pub async fn click(&self, css: &str) {
        self.find(css).await.click().await.unwrap();
    }

    pub async fn types(&self, css: &str, keys: &str) {
        self.find(css).await.send_keys(keys).await.unwrap();
    }

    pub async fn choose(&self, css: &str, value: &str) {
        self.find(css).await.select_by_value(value).await.unwrap();
    }

    /// Where a program is typed: the editor, or the text area in a build without npm.
    pub async fn editor(&self) -> &'static str {
        let has_editor = self.find("#workbench").await.attr("data-editor").await.unwrap().is_some();
        if has_editor { ".cm-content" } else { "#source" }
    }

    /// Replaces the program, as Ctrl+A and Ctrl+V do.
    pub async fn paste(&self, source: &str) {
        let editor = self.editor().await;
        self.types(editor, "\u{e009}a").await;
        let paste = "const [target, text] = [document.querySelector(arguments[0]), arguments[1]];
            const clipboardData = new DataTransfer();
            const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
            // Firefox gives the event an empty DataTransfer of its own.
            event.clipboardData.setData('text/plain', text);
            if (target.dispatchEvent(event)) document.execCommand('insertText', false, text);";
        self.client.execute(paste, vec![editor.into(), source.into()]).await.unwrap();
        assert_eq!(self.script("return document.querySelector('#source').value").await, source);
    }

    /// What the console complained of since the last call. The content security policy allows
    /// no other host, so a request to one would be here too.
    pub async fn complaints(&self) -> Vec<String> {
        let log = self.ask_driver("se/log", json!({"type": "browser"})).await;
        log.as_array().unwrap().iter().map(|entry| entry["message"].to_string()).collect()
    }

    /// The errors that the site's pages have left in Firefox's console, blocked content included.
    pub async fn firefox_errors(&self) -> Vec<String> {
        self.ask_driver("moz/context", json!({"context": "chrome"})).await;
        let read = "return Services.console.getMessageArray().map((entry) => entry.message)";
        let console: Vec<String> = serde_json::from_value(self.script(read).await).unwrap();
        self.ask_driver("moz/context", json!({"context": "content"})).await;
        let is_ours =
            |line: &String| line.contains("JavaScript Error") && line.contains(&self.site);
        console.into_iter().filter(is_ours).collect()
    }

    /// Opens the page on a phone, light and dark, and lists faint text, unnamed fields and overflow.
    /// The browser stays a phone.
    pub async fn flaws(&self, path: &str) -> Vec<String> {
        let phone = json!({"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": false});
        self.emulate("setDeviceMetricsOverride", phone).await;
        self.go(path).await;
        let mut flaws = Vec::new();
        for scheme in ["dark", "light"] {
            let features = json!([{"name": "prefers-color-scheme", "value": scheme}]);
            self.emulate("setEmulatedMedia", json!({"features": features})).await;
            let found = self.script(include_str!("look.js")).await;
            flaws.extend(
                found.as_array().unwrap().iter().map(|flaw| format!("{path}, {scheme}: {flaw}")),
            );
        }
        flaws
    }

    /// A method of the DevTools protocol's `Emulation` domain.
    pub async fn emulate(&self, method: &str, parameters: Value) {
        let call = json!({"cmd": format!("Emulation.{method}"), "params": parameters});
        self.ask_driver("goog/cdp/execute", call).await;
    }

    async fn ask_driver(&self, command: &str, body: Value) -> Value {
        let path =
            format!("/session/{}/{command}", self.client.session_id().await.unwrap().unwrap());
        let reply =
            Visitor::new(&self.driver.url).request("POST", &path, &[], body.to_string().into());
        serde_json::from_str::<Value>(&reply.is(200).body).unwrap()["value"].take()
    }
}
