//! Multipart forms whose files may be too large for memory. Only staff may send one, and the CSRF
//! token must come before the files, so that no file is stored before the sender is checked.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use axum::extract::multipart::{Field, MultipartError};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use kletka_archive::off_thread;
use kletka_kit::Message;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;

use crate::error::Refusal;
use crate::form::typed_text;
use crate::page::Page;

/// The limit on the total size of the text fields, which are kept in memory.
const MAX_TEXT_BYTES: usize = 8 << 20;
/// A form whose sender is refused, as after the end of a session, is read only to show its text
/// again. Anybody can send one, so no more than this is kept, and the rest is dropped.
const MAX_REFUSED_TEXT_BYTES: usize = 256 << 10;
const MAX_PARTS: usize = 10_000;
const MAX_NAME_BYTES: usize = 200;
/// An upload this old was left by a server that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The files are deleted when this is dropped.
pub struct Upload {
    fields: Vec<(String, String)>,
    files: Vec<UploadedFile>,
    /// Made for the first file.
    folder: Option<TempDir>,
}

/// For a handler that shows what was typed even when the form is refused.
pub struct UncheckedUpload {
    pub upload: Upload,
    /// If this is set, `upload` has no files and the handler must not change anything.
    pub refusal: Option<Refusal>,
}

pub struct UploadedFile {
    field: String,
    /// The file name without directories. It is also the last component of `path`.
    pub name: String,
    pub path: PathBuf,
}

impl Upload {
    /// Deserialises the text fields.
    pub fn form<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let encoded = serde_urlencoded::to_string(&self.fields).ok();
        let form = encoded.and_then(|text| serde_urlencoded::from_str(&text).ok());
        form.ok_or(Refusal::of(StatusCode::BAD_REQUEST))
    }

    /// `None` if no file was chosen.
    pub fn file(&self, field: &str) -> Option<&UploadedFile> {
        self.files(field).next()
    }

    pub fn files(&self, field: &str) -> impl Iterator<Item = &UploadedFile> {
        self.files.iter().filter(move |file| file.field == field)
    }

    async fn store(
        &mut self,
        data_folder: &Path,
        field: String,
        sent_name: String,
        mut part: Field<'_>,
    ) -> Result<(), Refusal> {
        let name = safe_file_name(&sent_name);
        let own_folder = match self.folder.take() {
            Some(folder) => folder,
            None => {
                let uploads_folder = data_folder.join("uploads");
                let made = off_thread(move || new_folder(&uploads_folder)).await?;
                made.map_err(storage_failed)?
            }
        };
        let folder = self.folder.insert(own_folder).path().join(self.files.len().to_string());
        tokio::fs::create_dir(&folder).await.map_err(storage_failed)?;
        let path = folder.join(&name);
        let mut file = tokio::fs::File::create(&path).await.map_err(storage_failed)?;
        while let Some(chunk) = part.chunk().await? {
            file.write_all(&chunk).await.map_err(storage_failed)?;
        }
        file.flush().await.map_err(storage_failed)?;
        self.files.push(UploadedFile { field, name, path });
        Ok(())
    }
}

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        check_sender(&Page::of(request.extensions())?)?;
        let UncheckedUpload { upload, refusal } =
            UncheckedUpload::from_request(request, state).await?;
        refusal.map_or(Ok(upload), Err)
    }
}

impl<S: Send + Sync> FromRequest<S> for UncheckedUpload {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let page = Page::of(request.extensions())?;
        let parts = Multipart::from_request(request, state).await;
        let mut parts = parts.map_err(|rejection| Refusal::of(rejection.status()))?;
        let mut upload = Upload { fields: Vec::new(), files: Vec::new(), folder: None };
        let mut refusal = check_sender(&page).err();
        let is_sender_refused = refusal.is_some();
        let mut bytes_left =
            if is_sender_refused { MAX_REFUSED_TEXT_BYTES } else { MAX_TEXT_BYTES };
        let check = |csrf: &str| page.check_token(csrf).err();
        let mut csrf = String::new();
        for _ in 0..=MAX_PARTS {
            let Some(part) = parts.next_field().await? else {
                return Ok(Self { upload, refusal: refusal.or_else(|| check(&csrf)) });
            };
            let field = part.name().unwrap_or_default().to_owned();
            match part.file_name().map(str::to_owned) {
                // An empty file input is sent with an empty file name.
                Some(sent_name) if sent_name.is_empty() => {}
                Some(sent_name) => {
                    refusal = refusal.or_else(|| check(&csrf));
                    if refusal.is_none() {
                        upload.store(page.archive.data_folder(), field, sent_name, part).await?;
                    }
                }
                None => {
                    let (value, is_whole) = read_text(part, field.len(), &mut bytes_left).await?;
                    if !is_whole && !is_sender_refused {
                        return Err(Refusal::of(StatusCode::PAYLOAD_TOO_LARGE));
                    }
                    if !is_whole && value.is_empty() {
                        continue;
                    }
                    if field == "csrf" {
                        csrf.clone_from(&value);
                    }
                    upload.fields.push((field, value));
                }
            }
        }
        Err(Refusal::of(StatusCode::PAYLOAD_TOO_LARGE))
    }
}

fn check_sender(page: &Page) -> Result<(), Refusal> {
    page.person()?;
    if !page.viewer.is_staff() {
        return Err(Refusal::new(StatusCode::FORBIDDEN, Message::new("archive-staff-only")));
    }
    Ok(())
}

/// Reads as much of a text field as fits in `bytes_left`, against which its name counts too.
/// Returns the text, and whether it is complete.
async fn read_text(
    mut part: Field<'_>,
    name_bytes: usize,
    bytes_left: &mut usize,
) -> Result<(String, bool), Refusal> {
    let mut is_whole = name_bytes <= *bytes_left;
    *bytes_left = bytes_left.saturating_sub(name_bytes);
    let mut bytes = Vec::new();
    while is_whole && let Some(chunk) = part.chunk().await? {
        let kept = &chunk[..chunk.len().min(*bytes_left)];
        is_whole = kept.len() == chunk.len();
        *bytes_left -= kept.len();
        bytes.extend_from_slice(kept);
    }
    Ok((typed_text(&String::from_utf8_lossy(&bytes)), is_whole))
}

fn new_folder(uploads_folder: &Path) -> io::Result<TempDir> {
    kletka_archive::private_folder(uploads_folder)?;
    for entry in fs::read_dir(uploads_folder)?.flatten() {
        let age = entry.metadata().ok().and_then(|data| data.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > ABANDONED_AFTER) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    TempDir::new_in(uploads_folder)
}

/// Makes a file name safe to store. A long name keeps its end, to preserve the extension.
fn safe_file_name(sent: &str) -> String {
    let name = sent.rsplit(['/', '\\']).next().unwrap_or_default().replace(char::is_control, "");
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(MAX_NAME_BYTES))..];
    if name.trim_matches('.').is_empty() { "file" } else { name }.to_owned()
}

fn storage_failed(error: io::Error) -> Refusal {
    tracing::error!(%error, "an upload could not be stored");
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, Message::new("web-error-upload"))
}

impl From<MultipartError> for Refusal {
    fn from(error: MultipartError) -> Self {
        // axum reports a stalled or truncated body as a server error, but it is the client's.
        let status = error.status();
        Self::of(if status.is_client_error() { status } else { StatusCode::BAD_REQUEST })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_s_name_stays_inside_its_folder() {
        for (sent, name) in
            [("C:\\Мои\\a.zip", "a.zip"), ("../../a\0b", "ab"), ("..", "file"), ("a/", "file")]
        {
            assert_eq!(safe_file_name(sent), name);
        }
        assert_eq!(safe_file_name(&("я".repeat(300) + ".7z")), "я".repeat(98) + ".7z");
    }
}
