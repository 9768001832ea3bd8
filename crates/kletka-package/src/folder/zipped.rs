//! A package that is a zip. Nothing is unpacked to disk: each file is inflated as it is read.

use std::fs::File;
use std::io::BufReader;

use kletka_kit::Message;
use zip::{CompressionMethod, ZipArchive};

use super::packed::{Entry, Packed, admit_member};
use super::{Budget, KnownDigest, bad_archive};

pub fn open(file: File) -> Result<Packed, Message> {
    let mut archive = ZipArchive::new(BufReader::new(&file)).map_err(bad_archive)?;
    let mut budget = Budget::default();
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let stored = archive.by_index_raw(index).map_err(bad_archive)?;
        let Some(path) = admit_member(stored.name_raw(), stored.size(), &mut budget)? else {
            continue;
        };
        let deflated = stored.compression() == CompressionMethod::DEFLATE;
        if stored.encrypted() || !(deflated || stored.compression() == CompressionMethod::STORE) {
            return Err(Message::new("package-zip-method").with("file", path));
        }
        let entry = Entry {
            start: stored.data_start().ok_or_else(|| bad_archive(&path))?,
            packed_bytes: stored.compressed_size(),
            bytes: stored.size(),
            deflated,
            crc: stored.crc32(),
            is_link: stored.is_symlink(),
            digest: KnownDigest::default(),
        };
        members.push((path, entry));
    }
    drop(archive);
    Packed::new(file, members, budget)
}
