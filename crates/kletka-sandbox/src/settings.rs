//! How a slot is isolated, and what it can see.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// User, mount, network, PID and IPC namespaces, seccomp, and Landlock if the kernel has it.
    Namespaces,
    /// Landlock and seccomp, for machines that refuse user namespaces.
    Landlock,
}

impl Level {
    /// The strongest first.
    pub const ALL: [Self; 2] = [Self::Namespaces, Self::Landlock];

    pub fn code(self) -> &'static str {
        match self {
            Self::Namespaces => "namespaces",
            Self::Landlock => "landlock",
        }
    }
}

/// Which of the host's files programs can see. If several of these paths contain a file, the
/// longest one decides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Paths that programs may read and execute, besides the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    /// Paths that programs may not read or execute. This executable, and any file named `kletka` in
    /// a visible `bin` folder, are always hidden.
    pub hidden: Vec<PathBuf>,
}
