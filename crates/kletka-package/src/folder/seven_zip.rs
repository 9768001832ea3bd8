//! A package that is a 7z archive.
//!
//! Such an archive is usually solid: to get one file, all those before it must be decompressed. So
//! it is unpacked once, file after file, into one temporary file that has no name. The names in
//! the archive never reach the file system.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use flate2::CrcReader;
use kletka_kit::Message;
use sevenz_rust2::{Archive, ArchiveEntry, BlockDecoder, Error, Password};

use super::packed::{Entry, Packed, admit_member};
use super::{Budget, bad_archive};

pub const SIGNATURE: [u8; 6] = *b"7z\xbc\xaf\x27\x1c";

/// Enough for the list of as many files as a package may have.
const MAX_HEADER_KIB: usize = 32 << 10;
/// 7-Zip's highest level of compression needs 256 MiB.
const MAX_DECODER_KIB: usize = 512 << 10;

/// `path` is where `file` is.
pub fn open(file: File, path: &Path) -> Result<Packed, Message> {
    let mut source = BufReader::new(file);
    let password = Password::empty();
    let archive = Archive::read_with_memory_limit(&mut source, &password, MAX_HEADER_KIB)
        .map_err(decoding_error)?;

    let mut budget = Budget::default();
    let mut members = Vec::new();
    // The paths of the files that have content, by their names in the archive.
    let mut wanted = HashMap::new();
    for member in &archive.files {
        let Some(path) = admit_member(member.name.as_bytes(), member.size, &mut budget)? else {
            continue;
        };
        if member.has_stream {
            wanted.insert(member.name.as_str(), path);
        } else if !member.is_directory && !member.is_anti_item {
            members.push((path, Entry::default()));
        }
    }

    let unpacked = temporary_file(path).map_err(cannot_unpack)?;
    let mut output = Output { file: BufWriter::new(&unpacked), bytes: 0, failure: None };
    for block in 0..archive.blocks.len() {
        let thread_count = 1;
        let decoder = BlockDecoder::new_with_memory_limit(
            thread_count,
            MAX_DECODER_KIB,
            block,
            &archive,
            &password,
            &mut source,
        );
        let decoded = decoder.for_each_entries(&mut |member, content| {
            if let Some(path) = wanted.get(member.name.as_str()) {
                members.push((path.clone(), output.append(member, content)?));
            }
            Ok(true)
        });
        if let Some(failure) = output.failure.take() {
            return Err(cannot_unpack(failure));
        }
        decoded.map_err(decoding_error)?;
    }
    output.flush().map_err(cannot_unpack)?;
    drop(output);
    Packed::new(unpacked, members, budget)
}

/// Beside the archive if that folder can be written to, because `/tmp` is often held in memory.
fn temporary_file(archive: &Path) -> io::Result<File> {
    tempfile::tempfile_in(archive.with_file_name(".")).or_else(|_| tempfile::tempfile())
}

/// The temporary file while it is written.
struct Output<'a> {
    file: BufWriter<&'a File>,
    bytes: u64,
    /// A write error, kept apart from the decoder's so that a full disk is not reported as a
    /// damaged archive.
    failure: Option<io::Error>,
}

impl Output<'_> {
    fn append(&mut self, member: &ArchiveEntry, content: &mut dyn Read) -> io::Result<Entry> {
        let start = self.bytes;
        let mut content = CrcReader::new(content.take(member.size));
        let bytes = io::copy(&mut content, self)?;
        let (crc, is_link) = (content.crc().sum(), is_link(member));
        Ok(Entry { start, packed_bytes: bytes, bytes, crc, is_link, ..Entry::default() })
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Err(error) = self.file.write_all(bytes) {
            let kind = error.kind();
            self.failure = Some(error);
            return Err(kind.into());
        }
        self.bytes += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Archivers for Unix set a flag, and put the file's mode in the upper half of the attributes.
fn is_link(member: &ArchiveEntry) -> bool {
    const HAS_UNIX_MODE: u32 = 0x8000;
    const FILE_TYPE: u32 = 0o170_000;
    const LINK: u32 = 0o120_000;
    let attributes = member.windows_attributes;
    attributes & HAS_UNIX_MODE != 0 && (attributes >> 16) & FILE_TYPE == LINK
}

fn decoding_error(error: Error) -> Message {
    match error {
        Error::PasswordRequired
        | Error::UnsupportedCompressionMethod(_)
        | Error::MaxMemLimited { .. } => Message::new("package-7z-method"),
        other => bad_archive(other),
    }
}

fn cannot_unpack(error: io::Error) -> Message {
    Message::new("package-cannot-unpack").with("detail", error.to_string())
}
