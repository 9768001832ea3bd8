//! Random tokens, and the hashes that stand for them in the database.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

pub(crate) fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the kernel gives random bytes");
    bytes
}

/// 192 random bits, safe in a link, a cookie or a file name.
pub fn random_token() -> String {
    token_from(&random_bytes())
}

/// Like [`random_token`], from unguessable bytes that the caller has.
pub(crate) fn token_from(secret: &[u8; 32]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(&secret[..24])
}

/// Each part is preceded by its length, so that no two lists hash alike.
pub(crate) fn hash_parts(parts: &[&[u8]]) -> [u8; 32] {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().into()
}

/// The hash of a token. Tokens are too random to guess, so a fast hash is enough.
pub(crate) fn fingerprint(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}
