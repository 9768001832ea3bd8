//! Builds the file system for the namespace level: a read-only root that contains the host's
//! visible paths and the box's own folders.

use std::ffi::{CStr, OsString};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rustix::fs::{Mode, OFlags, StatVfsMountFlags};
use rustix::mount::{self, MountFlags, MountPropagationFlags, UnmountFlags};

use super::{identity, open_folder, warm};
use crate::error::During;
use crate::folder::Folder;
use crate::slot::STREAMS;
use crate::view::{DEVICES, View};

/// The parent of the `work` and `shelf` folders, inside the new root.
pub const BOX: &str = "/box";

/// The new root is assembled on a tmpfs mounted here, because every host has this folder.
const STAGING_ROOT: &str = "/tmp";

/// These sizes are only safety limits. The launcher enforces each run's much lower ones.
const BOX_OPTIONS: &CStr = c"mode=755,size=4g,nr_inodes=64k";

/// Builds the new root and switches to it. Returns a writable handle to the shelf (the folder for
/// the program's own files), which is read-only when opened by its path.
pub fn enter_new_root(view: &View) -> io::Result<Folder> {
    mount::mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)
        .during("making mounts private")?;
    // Open the sources first: those under `/tmp` become unreachable once the new root is mounted.
    let mut steps = Vec::new();
    for (path, is_shown) in view.changes().chain(DEVICES.map(|path| (Path::new(path), true))) {
        if let Ok(source) = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
            steps.push((staged(path), is_shown, source, path.is_dir()));
        }
    }
    tmpfs(Path::new(STAGING_ROOT), MountFlags::empty(), c"mode=755")?;
    make_links(view)?;
    for (target, is_shown, source, is_folder) in steps {
        match (is_shown, is_folder) {
            (true, _) => show(&source, &target, is_folder),
            (false, true) => tmpfs(&target, MountFlags::empty(), c"mode=755"),
            (false, false) => mount::mount_bind("/dev/null", &target).map_err(Into::into),
        }
        .during(format_args!("mounting {}", target.display()))?;
    }
    let (work, shelf) = (staged(Path::new(BOX)).join("work"), staged(Path::new(BOX)).join("shelf"));
    tmpfs(&work, MountFlags::NOEXEC, BOX_OPTIONS)?;
    identity::chown_to_program_user(&work)?;
    tmpfs(&shelf, MountFlags::empty(), BOX_OPTIONS)?;
    let writable_shelf = open_folder(&shelf)?;
    mount::mount_bind(&shelf, &shelf)?;
    let warm_folder = staged(Path::new(warm::FOLDER));
    fs::create_dir(&warm_folder)?;
    fs::write(warm_folder.join(warm::MODULE.0), warm::MODULE.1)?;
    make_read_only_except(&work)?;

    rustix::process::chdir(STAGING_ROOT)?;
    rustix::process::pivot_root(".", ".").during("changing the root")?;
    mount::unmount(".", UnmountFlags::DETACH).during("dropping the old root")?;
    rustix::system::sethostname(b"kletka")?;
    Ok(writable_shelf)
}

/// Where `path` of the new root is while that root is being assembled.
fn staged(path: &Path) -> PathBuf {
    Path::new(STAGING_ROOT).join(path.strip_prefix("/").unwrap_or(path))
}

fn tmpfs(target: &Path, flags: MountFlags, options: &CStr) -> io::Result<()> {
    fs::create_dir_all(target)?;
    let flags = flags | MountFlags::NOSUID | MountFlags::NODEV;
    mount::mount("tmpfs", target, "tmpfs", flags, options).during("mounting a tmpfs")
}

fn make_links(view: &View) -> io::Result<()> {
    let streams = ["/dev/stdin", "/dev/stdout", "/dev/stderr"].into_iter().zip(STREAMS);
    let streams = streams.map(|(link, file)| (link.into(), Path::new(BOX).join("work").join(file)));
    for (link, target) in view.links.clone().into_iter().chain(streams) {
        // Skip a link that is inside another link, which already redirects it. Until the root is
        // switched, that outer link points into the host's file system, so it must not be followed.
        if !link.ancestors().skip(1).any(|above| view.links.contains_key(above))
            && !link.iter().any(|part| part == "..")
        {
            let link = staged(&link);
            fs::create_dir_all(link.parent().unwrap_or(&link))?;
            symlink(target, &link).during(link.display())?;
        }
    }
    Ok(())
}

fn show(source: &OwnedFd, target: &Path, is_folder: bool) -> io::Result<()> {
    fs::create_dir_all(if is_folder { target } else { target.parent().unwrap_or(target) })?;
    if !target.exists() {
        fs::File::create_new(target)?;
    }
    Ok(mount::mount_bind_recursive(format!("/proc/self/fd/{}", source.as_raw_fd()), target)?)
}

/// Makes every mount in the new root read-only, except `work`. It remounts them one by one, because
/// doing so recursively in one call needs Linux 5.12.
fn make_read_only_except(work: &Path) -> io::Result<()> {
    for line in fs::read("/proc/self/mountinfo")?.split(|&byte| byte == b'\n') {
        let Some(target) = line.split(|&byte| byte == b' ').nth(4).map(unescaped) else { continue };
        if !target.starts_with(STAGING_ROOT) || target == work {
            continue;
        }
        // A mount that is covered by another is listed too, but cannot be reached.
        let Ok(old) = rustix::fs::statvfs(&target) else { continue };
        let mut flags = MountFlags::BIND | MountFlags::RDONLY | MountFlags::NOSUID;
        flags.set(MountFlags::NOEXEC, old.f_flag.contains(StatVfsMountFlags::NOEXEC));
        flags.set(
            MountFlags::NODEV,
            !DEVICES.iter().any(|device| staged(Path::new(device)) == target),
        );
        match mount::mount_remount(&target, flags, "") {
            Ok(()) | Err(rustix::io::Errno::INVAL) => {}
            Err(error) => {
                return Err(error).during(format_args!("protecting {}", target.display()));
            }
        }
    }
    let is_read_only =
        rustix::fs::statvfs(STAGING_ROOT)?.f_flag.contains(StatVfsMountFlags::RDONLY);
    if !is_read_only {
        return Err(io::Error::other("the new root stayed writable"));
    }
    Ok(())
}

/// Decodes a path from `mountinfo`, where the kernel writes whitespace or a backslash as a
/// backslash and three octal digits.
fn unescaped(path: &[u8]) -> PathBuf {
    let mut parts = path.split(|&byte| byte == b'\\');
    let mut bytes = parts.next().unwrap_or_default().to_vec();
    for (digits, rest) in parts.filter_map(|part| part.split_at_checked(3)) {
        bytes.push(digits.iter().fold(0, |byte, digit| byte << 3 | digit & 7));
        bytes.extend(rest);
    }
    OsString::from_vec(bytes).into()
}
