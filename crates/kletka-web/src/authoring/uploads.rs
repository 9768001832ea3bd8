//! The files that an author sends with a form.

use kletka_archive::authoring::SentFile;
use kletka_package::MAX_PACKAGE_BYTES;

use crate::upload::{Upload, UploadedFile};

pub const UPLOAD_BYTES: usize = MAX_PACKAGE_BYTES as usize;

pub fn sent_files(upload: &Upload, fields: &[&str]) -> Vec<SentFile> {
    let of_field = |field: &&str| {
        let file = |it: &UploadedFile| SentFile {
            field: (*field).to_owned(),
            name: it.name.clone(),
            path: it.path.clone(),
        };
        upload.files(field).map(file).collect::<Vec<_>>()
    };
    fields.iter().flat_map(of_field).collect()
}
