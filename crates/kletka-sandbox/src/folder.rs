//! File operations in a folder that untrusted programs write to. None follows a symbolic link,
//! provided that names have no `/`. Only [`Folder::create`] is safe with a longer path.

use std::ffi::{CStr, CString};
use std::fs;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use rustix::fs::{AtFlags, Dir, FileType, Mode, OFlags};
use rustix::io::Errno;

use crate::error::During;

/// [`Folder::walk`] stops below this depth, which its callers report as too many files.
const MAX_DEPTH: usize = 24;

pub struct Folder(pub OwnedFd);

/// The total size of a folder's files and the number of its entries. The size of a file with
/// several hard links is counted once.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub bytes: u64,
    pub entries: u64,
}

/// Called with an entry's parent folder, name, relative path and `stat`. Returns false to stop.
type Visit<'a> = dyn FnMut(&Folder, &CStr, &str, &rustix::fs::Stat) -> io::Result<bool> + 'a;

impl Folder {
    /// Creates a file and any missing parent folders. The file gets exactly `mode`, whatever the
    /// umask, because the sandboxed program may run as a different user.
    pub fn create(&self, name: &str, content: &[u8], mode: u32) -> io::Result<fs::File> {
        let (first, rest) = name.split_once('/').map_or((name, None), |(a, b)| (a, Some(b)));
        if matches!(first, "" | "." | "..") {
            return Err(io::ErrorKind::InvalidFilename).during(name);
        }
        if let Some(rest) = rest {
            match rustix::fs::mkdirat(self, first, Mode::RWXU) {
                Ok(()) | Err(Errno::EXIST) => {}
                Err(error) => return Err(error).during(name),
            }
            let inner = self.enter(first)?;
            rustix::fs::fchmod(&inner, Mode::from_raw_mode(mode | 0o111))?;
            return inner.create(rest, content, mode);
        }
        let flags = OFlags::CREATE | OFlags::EXCL | OFlags::RDWR | OFlags::APPEND | OFlags::CLOEXEC;
        let mut file =
            fs::File::from(rustix::fs::openat(self, name, flags, Mode::RUSR).during(name)?);
        rustix::fs::fchmod(&file, Mode::from_raw_mode(mode))?;
        file.write_all(content)?;
        Ok(file)
    }

    /// Creates a hard link to a file. Does nothing if `second_name` already exists.
    pub fn link(&self, name: &str, second_name: &str) -> io::Result<()> {
        if second_name.contains('/') {
            return Err(io::ErrorKind::InvalidFilename).during(second_name);
        }
        match rustix::fs::linkat(self, name, self, second_name, AtFlags::empty()) {
            Ok(()) | Err(Errno::EXIST) => Ok(()),
            Err(error) => Err(error).during(second_name),
        }
    }

    pub fn open(&self, name: impl rustix::path::Arg) -> io::Result<fs::File> {
        let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let file = rustix::fs::openat(self, name, flags, Mode::empty())?;
        // `NONBLOCK` was needed only so that opening a FIFO cannot hang.
        rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
        Ok(file.into())
    }

    pub fn read(&self, name: impl rustix::path::Arg) -> io::Result<Vec<u8>> {
        let mut content = Vec::new();
        self.open(name)?.read_to_end(&mut content).map(|_| content)
    }

    pub fn enter(&self, name: impl rustix::path::Arg) -> rustix::io::Result<Self> {
        let flags = OFlags::RDONLY | OFlags::DIRECTORY | OFlags::NOFOLLOW | OFlags::CLOEXEC;
        rustix::fs::openat(self, name, flags, Mode::empty()).map(Self)
    }

    /// Each entry's name and inode.
    pub fn entries(&self) -> io::Result<Vec<(CString, u64)>> {
        let mut entries = Vec::new();
        for entry in Dir::read_from(self)? {
            let entry = entry?;
            if entry.file_name() != c"." && entry.file_name() != c".." {
                entries.push((entry.file_name().to_owned(), entry.ino()));
            }
        }
        Ok(entries)
    }

    /// Visits every entry recursively. Returns false if the walk is incomplete: the visitor stopped
    /// it, or a folder was nested too deeply or was unreadable. It is safe to call while a running
    /// program changes the tree.
    pub fn walk(&self, visit: &mut Visit) -> io::Result<bool> {
        self.walk_below("", visit)
    }

    fn walk_below(&self, prefix: &str, visit: &mut Visit) -> io::Result<bool> {
        let entries = match self.entries() {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return Ok(false),
            entries => entries?,
        };
        for (name, _) in entries {
            let Ok(stat) = rustix::fs::statat(self, &name, AtFlags::SYMLINK_NOFOLLOW) else {
                continue;
            };
            let path = format!("{prefix}{}", name.to_string_lossy());
            if !visit(self, &name, &path, &stat)? {
                return Ok(false);
            }
            if FileType::from_raw_mode(stat.st_mode) == FileType::Directory {
                let is_whole = match self.enter(&name) {
                    Ok(_) if path.matches('/').count() >= MAX_DEPTH => false,
                    Ok(inner) => inner.walk_below(&format!("{path}/"), visit)?,
                    Err(Errno::ACCESS) => false,
                    // The running program has just removed or replaced it.
                    Err(Errno::NOENT | Errno::NOTDIR | Errno::LOOP) => true,
                    Err(error) => return Err(error.into()),
                };
                if !is_whole {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Deletes everything in the folder. Instead of recursing, it moves nested folders up into this
    /// one and repeats, so that deep nesting cannot exhaust the stack or the file descriptors.
    pub fn clear(&self) -> io::Result<()> {
        loop {
            let mut has_moved_any = false;
            for name in self.remove_files()? {
                let inner = self.enter(&name)?;
                for deeper in inner.remove_files()? {
                    self.move_up(&inner, &deeper)?;
                    has_moved_any = true;
                }
                rustix::fs::unlinkat(self, &name, AtFlags::REMOVEDIR)?;
            }
            if !has_moved_any {
                return Ok(());
            }
        }
    }

    /// Deletes every entry that is not a folder. Makes the subfolders accessible to this process
    /// and returns their names.
    fn remove_files(&self) -> io::Result<Vec<CString>> {
        let mut folders = Vec::new();
        for (name, _) in self.entries()? {
            match rustix::fs::unlinkat(self, &name, AtFlags::empty()) {
                Err(Errno::ISDIR) => {
                    // Root has access whatever the mode. It also must not `chmod` a path that
                    // another user controls, because `chmod` follows symbolic links.
                    if !rustix::process::geteuid().is_root() {
                        rustix::fs::chmodat(self, &name, Mode::RWXU, AtFlags::empty())?;
                    }
                    folders.push(name);
                }
                removed => removed?,
            }
        }
        Ok(folders)
    }

    /// Moves `name` from `parent` into this folder, under an unused name.
    fn move_up(&self, parent: &Self, name: &CStr) -> io::Result<()> {
        let inode = rustix::fs::statat(parent, name, AtFlags::SYMLINK_NOFOLLOW)?.st_ino;
        let is_free =
            |name: &String| rustix::fs::statat(self, name, AtFlags::SYMLINK_NOFOLLOW).is_err();
        let free = (inode..).map(|number| number.to_string()).find(is_free).expect("a free name");
        Ok(rustix::fs::renameat(parent, name, self, free)?)
    }
}

impl Size {
    pub fn add(&mut self, stat: &rustix::fs::Stat) {
        self.entries += 1;
        if is_file(stat) {
            self.bytes += (i128::from(stat.st_size) / i128::from(stat.st_nlink).max(1)) as u64;
        }
    }
}

pub fn is_file(stat: &rustix::fs::Stat) -> bool {
    FileType::from_raw_mode(stat.st_mode) == FileType::RegularFile
}

impl AsFd for Folder {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
