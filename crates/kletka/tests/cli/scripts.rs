//! `scripts/serve` on several distributions, with stand-ins for their package managers and Cargo.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

/// Every stand-in notes its call, and a package manager fails on the package `$UNAVAILABLE`.
const STAND_IN: &str = r#"#!/bin/sh
case ${0##*/} in
  sudo) exec "$@" ;;
  su) exec sh -c "$3" ;;
  cargo) [ "$1" = run ] && echo served || echo cargo 9.0.0 ;;
  *) echo "${0##*/} $*" >>"$CALLS"; case " $* " in *" $UNAVAILABLE "*) exit 100 ;; esac ;;
esac
"#;

struct Outcome {
    has_served: bool,
    calls: String,
    said: String,
}

/// Runs the script on a machine that lacks Free Pascal and npm.
fn serve(os_release: &str, unavailable: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("os-release"), os_release).unwrap();
    fs::write(path("calls"), "").unwrap();
    fs::write(path("stand-in"), STAND_IN).unwrap();
    fs::set_permissions(path("stand-in"), fs::Permissions::from_mode(0o755)).unwrap();
    for name in ["apt-get", "cargo", "dnf", "g++", "python3", "su", "sudo"] {
        symlink("stand-in", path(name)).unwrap();
    }
    // Nothing else is on the PATH, so no real package manager can be reached.
    for name in ["bash", "cut", "dirname", "grep", "realpath", "sed", "sh", "sort", "uniq"] {
        let places = ["/usr/bin", "/bin"].map(|place| Path::new(place).join(name));
        symlink(places.iter().find(|place| place.exists()).unwrap(), path(name)).unwrap();
    }
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/serve"))
        .env_clear()
        .env("PATH", folder.path())
        .env("CARGO_TARGET_DIR", path("target"))
        .env("KLETKA_OS_RELEASE", path("os-release"))
        .env("CALLS", path("calls"))
        .env("UNAVAILABLE", unavailable)
        .output()
        .unwrap();
    Outcome {
        has_served: output.status.success() && output.stdout == b"served\n",
        calls: fs::read_to_string(path("calls")).unwrap(),
        said: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn serve_installs_in_each_distributions_way_and_does_without_npm() {
    let apt = "apt-get update -q\napt-get install -qy --no-install-recommends";
    let apt_rpm = "apt-get update\napt-get install -y";
    for (os_release, install, pascal) in [
        ("ID=astra\nID_LIKE=debian", apt, "fp-compiler fp-units-rtl"),
        ("ID=linuxmint\nID_LIKE=\"ubuntu debian\"", apt, "fp-compiler fp-units-rtl"),
        ("VERSION_ID=10.2\nID=altlinux", apt_rpm, "fpc-compiler fpc-units-rtl"),
        ("ID=\"redos\"\nID_LIKE=\"rhel centos fedora\"", "dnf install -y", "fpc"),
        ("ID=rosa", "dnf install -y", "fpc"),
    ] {
        let Outcome { has_served, calls, said } = serve(os_release, "npm");
        assert_eq!(calls, format!("{install} {pascal}\n{install} npm\n"), "{said}");
        assert!(has_served && said.contains("Going on without npm"), "{said}");
    }
}

#[test]
fn serve_stops_and_names_a_compiler_that_it_cannot_install() {
    for (os_release, remedy) in [
        ("ID=fedora", "Ask an administrator to run: dnf install fpc"),
        ("ID=arch", "(as Debian names them): fp-compiler fp-units-rtl"),
    ] {
        let Outcome { has_served, said, .. } = serve(os_release, "fpc");
        assert!(!has_served && said.contains(remedy), "{said}");
    }
}
