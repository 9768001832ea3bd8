//! Stores a package in many short transactions, so that submissions can be written in between.
//!
//! A blob's `touched_at` is updated before the blob is used. That protects it from garbage
//! collection until a version refers to the package.

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Read};
use std::time::Instant;

use kletka_kit::Message;
use kletka_package::Package;
use sha2::{Digest, Sha256};

use super::{Blobs, Entry, Manifest};
use crate::db::{Lock, Row, Sql, sql};
use crate::{Error, Result};

const CHUNK_BYTES: usize = 256 << 10;
const BYTES_PER_TRANSACTION: usize = 1 << 20;
const STATEMENTS_PER_TRANSACTION: usize = 200;

struct Batch<'a> {
    blobs: &'a Blobs,
    statements: Vec<Sql>,
    bytes: usize,
}

fn unreadable(path: &str, cause: &io::Error) -> Error {
    let message = Message::new("package-unreadable-file").with("file", path);
    Error::invalid(message.with("detail", cause.to_string()))
}

impl Blobs {
    /// Returns the hash of the package's manifest, which identifies the package.
    pub fn store(&self, Package { folder, interpretation, .. }: &Package) -> Result<String> {
        let mut batch = Batch { blobs: self, statements: Vec::new(), bytes: 0 };
        let mut manifest =
            Manifest { interpretation: interpretation.clone(), ..Manifest::default() };
        let mut sizes = HashMap::new();
        for paths in folder.paths().chunks(STATEMENTS_PER_TRANSACTION) {
            let hash_of = |path: &String| {
                folder.digest(path).map(hex::encode).map_err(|it| unreadable(path, &it))
            };
            let hashes = paths.iter().map(hash_of).collect::<Result<Vec<_>>>()?;
            sizes.extend(self.touch(&hashes)?);
            for (path, hash) in paths.iter().zip(hashes) {
                if !sizes.contains_key(&hash) {
                    let content = folder.open(path).map_err(|cause| unreadable(path, &cause))?;
                    sizes.insert(hash.clone(), batch.add_blob(path, &hash, content)?);
                }
                manifest.files.insert(path.clone(), Entry { size: sizes[&hash], hash });
            }
        }
        let json = serde_json::to_vec(&manifest)?;
        let manifest_hash = hex::encode(Sha256::digest(&json));
        if self.touch(std::slice::from_ref(&manifest_hash))?.is_empty() {
            for file_hash in sizes.keys().collect::<BTreeSet<_>>() {
                let link = "INSERT INTO blob_links VALUES ($1, $2) ON CONFLICT DO NOTHING";
                batch.add(sql!(link, &manifest_hash, file_hash), 0)?;
            }
            batch.add_blob("", &manifest_hash, &json[..])?;
        }
        batch.flush()?;
        Ok(manifest_hash)
    }

    /// Updates the blobs' `touched_at`. Returns the hash and size of each that is already stored.
    fn touch(&self, hashes: &[String]) -> Result<Vec<(String, u64)>> {
        let upsert = "INSERT INTO blobs VALUES ($1, 0, 0, {now})
                      ON CONFLICT (hash) DO UPDATE SET touched_at = {now} RETURNING hash, size, complete";
        let mut stored = Vec::new();
        for row in
            self.wait(self.transact(hashes.iter().map(|hash| sql!(upsert, hash)).collect()))?
        {
            if row.flag("complete")? {
                stored.push((row.get("hash")?, row.count("size")? as u64));
            }
        }
        Ok(stored)
    }

    pub(super) async fn transact(&self, statements: Vec<Sql>) -> Result<Vec<Row>> {
        let mut tx = self.db.begin(Lock::Blobs).await?;
        let (start, mut rows) = (Instant::now(), Vec::new());
        for statement in statements {
            rows.extend(statement.all(&mut tx).await?);
        }
        tx.commit().await?;
        // SQLite allows one writer, and other processes poll for the lock. Pause so they can get
        // it.
        if self.db.postgres_url.is_none() {
            tokio::time::sleep(start.elapsed()).await;
        }
        Ok(rows)
    }
}

impl Batch<'_> {
    fn add(&mut self, statement: Sql, data_bytes: usize) -> Result<()> {
        self.statements.push(statement);
        self.bytes += data_bytes;
        if self.bytes >= BYTES_PER_TRANSACTION
            || self.statements.len() >= STATEMENTS_PER_TRANSACTION
        {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        self.bytes = 0;
        self.blobs.wait(self.blobs.transact(std::mem::take(&mut self.statements))).map(drop)
    }

    /// Returns the size. The blob is marked complete only if the content matches `hash`.
    fn add_blob(&mut self, path: &str, hash: &str, mut content: impl Read) -> Result<u64> {
        // Overwrite existing chunks: they may come from an import whose file changed as it was
        // read.
        let insert = "INSERT INTO blob_chunks SELECT hash, $2, $3 FROM blobs WHERE hash = $1 AND complete = 0
                      ON CONFLICT (hash, part) DO UPDATE SET data = excluded.data";
        let (mut hasher, mut size, mut parts) = (Sha256::new(), 0_usize, 0_usize);
        loop {
            let mut chunk = Vec::new();
            let read = content.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk);
            let count = read.map_err(|cause| unreadable(path, &cause))?;
            if count == 0 {
                break;
            }
            hasher.update(&chunk);
            self.add(sql!(insert, hash, parts, chunk), count)?;
            (size, parts) = (size + count, parts + 1);
        }
        if hex::encode(hasher.finalize()) != hash {
            return Err(Error::invalid(Message::new("authoring-file-changed").with("file", path)));
        }
        self.add(sql!("DELETE FROM blob_chunks WHERE hash = $1 AND part >= $2", hash, parts), 0)?;
        self.add(sql!("UPDATE blobs SET size = $2, complete = 1 WHERE hash = $1", hash, size), 0)?;
        Ok(size as u64)
    }
}
