//! A package whose files are byte ranges of one file: a zip, or the temporary file that a 7z was
//! unpacked into. Any number of threads may read at once. A read never returns more than the size
//! that was counted against the limits.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use encoding_rs::IBM866;
use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use kletka_kit::Message;

use super::{Budget, Folder, KnownDigest, below, escapes, is_junk_file, is_test_file, unreadable};

/// The same limit as Linux has.
const MAX_LINK_HOPS: usize = 40;
const MAX_LINK_BYTES: u64 = 4096;

pub struct Packed {
    file: Arc<File>,
    paths: Vec<String>,
    /// `None` for a broken link.
    entries: BTreeMap<String, Option<Arc<Entry>>>,
}

/// Where a file's content is.
#[derive(Default)]
pub struct Entry {
    pub start: u64,
    pub packed_bytes: u64,
    pub bytes: u64,
    pub deflated: bool,
    pub crc: u32,
    /// For a symlink, the content is the target's path.
    pub is_link: bool,
    pub digest: KnownDigest,
}

impl Packed {
    /// `members` have the paths that [`admit_member`] gave, and were counted in `budget`.
    pub fn new(
        file: File,
        members: Vec<(String, Entry)>,
        mut budget: Budget,
    ) -> Result<Self, Message> {
        let file = Arc::new(file);
        let (mut entries, mut links) = (BTreeMap::new(), BTreeMap::new());
        for (path, entry) in members {
            if entry.is_link {
                let mut target = Vec::new();
                let read = entry.open(&file).take(MAX_LINK_BYTES).read_to_end(&mut target);
                read.map_err(|error| unreadable(&path, &error))?;
                links.insert(path, decode_name(&target));
            } else {
                entries.insert(path, Some(Arc::new(entry)));
            }
        }
        follow_links(&links, &mut entries, &mut budget)?;
        Ok(Self { file, paths: entries.keys().cloned().collect(), entries })
    }

    fn entry(&self, path: &str) -> io::Result<&Entry> {
        self.entries.get(path).and_then(Option::as_deref).ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Checks the name and the size of an archive's member, and returns its path in the package.
/// Returns `None` for a folder and for junk such as `.DS_Store`.
pub fn admit_member(
    raw_name: &[u8],
    bytes: u64,
    budget: &mut Budget,
) -> Result<Option<String>, Message> {
    let name = decode_name(raw_name);
    let path = checked_path(&name)?;
    budget.spend(&path, bytes)?;
    if name.ends_with('/') || path.is_empty() || path.split('/').any(is_junk_file) {
        return Ok(None);
    }
    Ok(Some(path))
}

/// Russian Windows writes names in CP866, and some of its archivers write backslashes.
fn decode_name(raw: &[u8]) -> String {
    let name = str::from_utf8(raw).map_or_else(|_| IBM866.decode(raw).0, Into::into);
    name.replace('\\', "/").replace(char::is_control, "_")
}

fn checked_path(name: &str) -> Result<String, Message> {
    let parts: Vec<&str> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
    if is_absolute(name) || parts.contains(&"..") {
        return Err(escapes(name));
    }
    Ok(parts.join("/"))
}

fn is_absolute(name: &str) -> bool {
    matches!(name.as_bytes(), [b'/', ..] | [_, b':', b'/', ..])
}

/// Resolves the symlinks: each file that a link reaches is also entered under the link's path.
fn follow_links(
    links: &BTreeMap<String, String>,
    entries: &mut BTreeMap<String, Option<Arc<Entry>>>,
    budget: &mut Budget,
) -> Result<(), Message> {
    let mut names: Vec<String> = entries.keys().chain(links.keys()).cloned().collect();
    names.sort();
    // Pairs of a name to add and the path that it points to.
    let mut queue: Vec<(String, &String)> = links.keys().map(|link| (link.clone(), link)).collect();
    while let Some((name, path)) = queue.pop() {
        let target = resolve(links, path).ok_or_else(|| escapes(path))?;
        if let Some(entry) = entries.get(&target) {
            entries.insert(name, entry.clone());
            continue;
        }
        let directory = if target.is_empty() { target } else { format!("{target}/") };
        let inside = below(&names, &directory);
        if inside.is_empty() && is_test_file(&name) {
            entries.insert(name.clone(), None);
        }
        for path in inside {
            let name = format!("{name}/{}", &path[directory.len()..]);
            budget.spend(&name, 0)?;
            queue.push((name, path));
        }
    }
    Ok(())
}

/// Follows the links in a path. `None` if the path leaves the package or the links form a loop.
fn resolve(links: &BTreeMap<String, String>, path: &str) -> Option<String> {
    let mut parts_left: Vec<&str> = path.rsplit('/').collect();
    let mut parts: Vec<&str> = Vec::new();
    let mut hops = 0;
    while let Some(part) = parts_left.pop() {
        match part {
            "" | "." => continue,
            ".." => {
                parts.pop()?;
                continue;
            }
            _ => parts.push(part),
        }
        if let Some(target) = links.get(&parts.join("/")) {
            hops += 1;
            if hops > MAX_LINK_HOPS || is_absolute(target) {
                return None;
            }
            parts.pop();
            parts_left.extend(target.rsplit('/'));
        }
        if parts.len() > 2 * super::MAX_PACKAGE_DEPTH {
            return None;
        }
    }
    Some(parts.join("/"))
}

impl Entry {
    fn open(&self, file: &Arc<File>) -> impl Read + Send + use<> {
        let packed = FileAt { file: Arc::clone(file), offset: self.start }.take(self.packed_bytes);
        let data: Box<dyn Read + Send> =
            if self.deflated { Box::new(DeflateDecoder::new(packed)) } else { Box::new(packed) };
        CrcChecked { data: CrcReader::new(data.take(self.bytes)), crc: self.crc }
    }
}

/// Reads a shared file at an offset of its own, without moving the file's cursor.
struct FileAt {
    file: Arc<File>,
    offset: u64,
}

impl Read for FileAt {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read_at(buffer, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}

/// Fails at the end of the data if its CRC is not the one recorded in the archive.
struct CrcChecked<R> {
    data: CrcReader<R>,
    crc: u32,
}

impl<R: Read> Read for CrcChecked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.data.read(buffer)? {
            0 if !buffer.is_empty() && self.data.crc().sum() != self.crc => {
                Err(io::Error::new(io::ErrorKind::InvalidData, "CRC mismatch"))
            }
            count => Ok(count),
        }
    }
}

impl Folder for Packed {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let entry = self.entry(path)?;
        let mut bytes = Vec::with_capacity(entry.bytes as usize);
        entry.open(&self.file).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn open(&self, path: &str) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(self.entry(path)?.open(&self.file)))
    }

    fn digest(&self, path: &str) -> io::Result<[u8; 32]> {
        self.entry(path)?.digest.of(self, path)
    }
}
