//! Remedies that differ between Linux distributions: the command that installs a language, and the
//! kernel's settings that forbid user namespaces.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use kletka_kit::Message;

const PACKAGE_NAMES_TABLE: &str = include_str!("../languages/packages.txt");

/// Each setting with the value that forbids the sandbox's namespaces, and one that allows them.
const NAMESPACE_SETTINGS: [(&str, &str, &str); 5] = [
    ("kernel.userns_restrict", "1", "0"),           // ALT
    ("kernel.unprivileged_userns_clone", "0", "1"), // Debian and Astra
    ("kernel.apparmor_restrict_unprivileged_userns", "1", "0"), // Ubuntu
    ("user.max_user_namespaces", "0", "10000"),
    ("user.max_net_namespaces", "0", "10000"),
];

/// Distributions that share a package manager and names of packages, in the order of the columns
/// of `packages.txt`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Family {
    Debian,
    Alt,
    Fedora,
    Rosa,
}

impl Family {
    fn of(os_release: &str) -> Option<Self> {
        let value = |key| os_release.lines().find_map(|line| line.strip_prefix(key));
        let values = [value("ID="), value("ID_LIKE=")].into_iter().flatten();
        values.flat_map(|value| value.split([' ', '"', '\''])).find_map(|id| match id {
            "debian" | "ubuntu" | "astra" => Some(Self::Debian),
            "altlinux" => Some(Self::Alt),
            "fedora" | "rhel" | "redos" => Some(Self::Fedora),
            "rosa" => Some(Self::Rosa),
            _ => None,
        })
    }

    /// `None` if the name of one of the packages is not known in this family.
    fn install_command(self, debian_packages: &str) -> Option<String> {
        let mut packages = Vec::new();
        for debian_name in debian_packages.split_whitespace() {
            for name in self.names_of(debian_name)?.split(' ') {
                if !packages.contains(&name) {
                    packages.push(name);
                }
            }
        }
        let packages = packages.join(" ");
        Some(match self {
            Self::Debian => format!("sudo apt install {packages}"),
            // ALT gives nobody sudo by default.
            Self::Alt => format!("su -l -c 'apt-get install {packages}'"),
            Self::Fedora | Self::Rosa => format!("sudo dnf install {packages}"),
        })
    }

    fn names_of(self, debian_name: &str) -> Option<&str> {
        if self == Self::Debian {
            return Some(debian_name);
        }
        let row =
            PACKAGE_NAMES_TABLE.lines().find(|row| row.split(' ').next() == Some(debian_name))?;
        row.split('|').nth(self as usize).map(str::trim).filter(|names| !names.is_empty())
    }
}

/// How to install on this machine what Debian calls `debian_packages`.
pub(crate) fn how_to_install(debian_packages: &str) -> Message {
    let os_release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    match Family::of(&os_release).and_then(|family| family.install_command(debian_packages)) {
        Some(command) => Message::new("judge-install-command").with("command", command),
        None => Message::new("judge-install-package").with("package", debian_packages),
    }
}

pub(crate) fn how_to_allow_namespaces() -> Message {
    match settings_to_change(Path::new("/proc/sys")).as_slice() {
        [] => Message::new("judge-namespaces-no-switch"),
        settings => Message::new("judge-namespaces-switch").with("settings", settings.join(" ")),
    }
}

/// Reads every setting, whatever the distribution, since an administrator may have set any of them.
fn settings_to_change(proc_sys: &Path) -> Vec<String> {
    let may_forbid = |name: &str, forbidding: &str| {
        match fs::read_to_string(proc_sys.join(name.replace('.', "/"))) {
            Ok(value) => value.trim() == forbidding,
            // Some kernels show a setting only to root.
            Err(error) => error.kind() == ErrorKind::PermissionDenied,
        }
    };
    let settings =
        NAMESPACE_SETTINGS.iter().filter(|(name, forbidding, _)| may_forbid(name, forbidding));
    settings.map(|(name, _, allowing)| format!("{name}={allowing}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Languages;

    #[test]
    fn each_distribution_gets_its_own_command() {
        let apt = Some("sudo apt install fp-compiler fp-units-rtl");
        for (os_release, command) in [
            ("VERSION_ID=\"12\"\nID=debian", apt),
            ("ID=astra\nID_LIKE=debian", apt),
            ("ID=linuxmint\nID_LIKE=\"ubuntu debian\"", apt),
            ("ID=altlinux", Some("su -l -c 'apt-get install fpc-compiler fpc-units-rtl'")),
            ("ID=\"redos\"\nID_LIKE=\"rhel centos fedora\"", Some("sudo dnf install fpc")),
            ("ID='rosa'", Some("sudo dnf install fpc")),
            ("ID=arch", None),
            ("", None),
        ] {
            let family = Family::of(os_release);
            let found = family.and_then(|it| it.install_command("fp-compiler fp-units-rtl"));
            assert_eq!(found.as_deref(), command, "{os_release}");
        }
        assert_eq!(Family::Alt.install_command("pypy3"), None);
        assert_eq!(Family::Fedora.install_command("python3 ghc"), None);
    }

    #[test]
    fn the_table_has_every_built_in_language() {
        let languages = Languages::built_in().all().iter();
        for packages in languages.filter_map(|language| language.recipe.package.as_ref()) {
            assert!(Family::Fedora.install_command(packages).is_some(), "{packages}");
        }
    }

    #[test]
    fn only_the_settings_that_forbid_namespaces_are_named() {
        let proc_sys = tempfile::tempdir().unwrap();
        let after_setting = |name: &str, value: &str| {
            let file = proc_sys.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, format!("{value}\n")).unwrap();
            settings_to_change(proc_sys.path()).join(" ")
        };
        assert_eq!(after_setting("kernel/unprivileged_userns_clone", "1"), "");
        assert_eq!(after_setting("kernel/userns_restrict", "1"), "kernel.userns_restrict=0");
        assert_eq!(
            after_setting("user/max_user_namespaces", "0"),
            "kernel.userns_restrict=0 user.max_user_namespaces=10000"
        );
    }
}
