//! The backup file format: a first line that names the format, gzipped JSON lines, and the SHA-256
//! of everything before it. Every later release must read it, so the only change allowed is adding
//! JSON keys.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Summary, about};
use crate::db::migrate::MIGRATIONS;
use crate::{Error, Result};

/// The site's own language definitions: each file's content in Base64, by the file's name.
pub type Definitions = BTreeMap<String, String>;

const FIRST_LINE_PREFIX: &[u8] = b"kletka backup ";
const FIRST_LINE: &[u8] = b"kletka backup 1\n";
const HASH_BYTES: usize = 32;
const MAX_LINE_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    /// The version of Kletka that made the backup. For information only.
    pub release: String,
    /// How many migrations had been applied.
    pub schema: usize,
    /// Milliseconds since 1970.
    pub made_at: i64,
    pub tables: Vec<Section>,
    #[serde(default)]
    pub languages: Definitions,
}

/// Describes one table. The tables' rows follow the header in the same order, one row on a line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Section {
    pub name: String,
    pub columns: Vec<String>,
    pub rows: u64,
    pub last_id: Option<i64>,
}

impl Header {
    pub fn summary(&self) -> Summary {
        let rows = |name| self.tables.iter().find(|it| it.name == name).map_or(0, |it| it.rows);
        Summary {
            made_at: Timestamp::from_millisecond(self.made_at).unwrap_or_default(),
            people: rows("people"),
            submissions: rows("submissions"),
        }
    }
}

struct HashingWriter<W> {
    inner: W,
    hash: Sha256,
}

impl<W: Write> Write for HashingWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.inner.write(bytes)?;
        self.hash.update(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

pub struct Writer<W: Write>(BufWriter<GzEncoder<HashingWriter<W>>>);

impl<W: Write> Writer<W> {
    pub fn new(inner: W, header: &Header) -> io::Result<Self> {
        let mut file = HashingWriter { inner, hash: Sha256::new() };
        file.write_all(FIRST_LINE)?;
        let mut writer = Self(BufWriter::new(GzEncoder::new(file, Compression::new(3))));
        writer.line(header)?;
        Ok(writer)
    }

    pub fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, value)?;
        self.0.write_all(b"\n")
    }

    pub fn finish(self) -> io::Result<()> {
        let HashingWriter { mut inner, hash } = self.0.into_inner()?.finish()?;
        inner.write_all(&hash.finalize())
    }
}

/// A backup whose checksum is right, and that this release can restore.
pub struct VerifiedBackup {
    pub(super) path: PathBuf,
    pub(super) header: Header,
    lines: BufReader<GzDecoder<File>>,
}

impl VerifiedBackup {
    /// Reads the whole file to verify its checksum.
    pub fn open(path: &Path) -> Result<Self> {
        let refused = |code| Error::invalid(about(code, path));
        let unreadable = |cause: io::Error| match cause.kind() {
            io::ErrorKind::NotFound => refused("backup-no-file"),
            kind => {
                Error::invalid(about("backup-cannot-read", path).with("cause", kind.to_string()))
            }
        };
        let start = first_bytes(path).map_err(unreadable)?;
        if !start.starts_with(FIRST_LINE_PREFIX) {
            return Err(refused("backup-foreign"));
        }
        let mut file = File::open(path).map_err(unreadable)?;
        if !has_valid_checksum(&mut file).map_err(unreadable)? {
            return Err(refused("backup-damaged"));
        }
        if start != FIRST_LINE {
            return Err(refused("backup-newer"));
        }
        file.seek(SeekFrom::Start(FIRST_LINE.len() as u64)).map_err(unreadable)?;
        let mut lines = BufReader::new(GzDecoder::new(file));
        let header: Header = read_line(&mut lines).ok_or_else(|| refused("backup-damaged"))?;
        if header.schema > MIGRATIONS.len() {
            return Err(refused("backup-newer"));
        }
        Ok(Self { path: path.to_owned(), header, lines })
    }

    pub fn summary(&self) -> Summary {
        self.header.summary()
    }

    pub(super) fn next_row(&mut self) -> Result<Vec<serde_json::Value>> {
        read_line(&mut self.lines).ok_or_else(|| self.damaged())
    }

    pub(super) fn expect_end(&mut self) -> Result<()> {
        match self.lines.fill_buf() {
            Ok([]) => Ok(()),
            _ => Err(self.damaged()),
        }
    }

    pub(super) fn damaged(&self) -> Error {
        Error::invalid(about("backup-damaged", &self.path))
    }
}

/// Whether a new backup may be written to `path`, which must be missing, empty or a backup.
pub fn may_replace(path: &Path) -> bool {
    match path.metadata() {
        Ok(found) if found.is_file() && found.len() == 0 => true,
        Ok(_) => first_bytes(path).is_ok_and(|start| start.starts_with(FIRST_LINE_PREFIX)),
        Err(_) => true,
    }
}

/// Reads as many bytes as the format's first line has. Returns none for a folder or a pipe.
fn first_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    if path.metadata()?.is_file() {
        File::open(path)?.take(FIRST_LINE.len() as u64).read_to_end(&mut start)?;
    }
    Ok(start)
}

fn has_valid_checksum(file: &mut File) -> io::Result<bool> {
    let Some(length) = file.metadata()?.len().checked_sub(HASH_BYTES as u64) else {
        return Ok(false);
    };
    let mut hashing = HashingWriter { inner: io::sink(), hash: Sha256::new() };
    io::copy(&mut Read::take(&mut *file, length), &mut hashing)?;
    let mut stored = [0; HASH_BYTES];
    file.read_exact(&mut stored)?;
    Ok(hashing.hash.finalize()[..] == stored)
}

fn read_line<T: DeserializeOwned>(lines: &mut impl BufRead) -> Option<T> {
    let mut line = Vec::new();
    lines.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()?;
    serde_json::from_slice(&line).ok()
}
