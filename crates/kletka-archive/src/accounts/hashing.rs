//! Hashes passwords with Argon2id, a few at a time, and returns the memory to the system
//! afterwards.

use std::sync::Arc;
use std::time::Duration;

use argon2::password_hash::phc::PasswordHash;
use argon2::{Algorithm, Argon2, Block, Params, Version};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use subtle::ConstantTimeEq;
use tokio::sync::Semaphore;

use crate::secret::random_bytes;
use crate::{Error, ErrorKind, Result, off_thread};

/// How many hashes run at once. Each takes 19 MiB and a core.
const MAX_CONCURRENT_HASHES: usize = 2;
const PERMIT_TIMEOUT: Duration = Duration::from_secs(25);
/// The capacity to allocate, in Argon2 blocks of 1 KiB. glibc keeps a freed allocation of up to 32
/// MiB for reuse, one for each thread that ever hashed. A larger one is always unmapped when freed,
/// and the part that is never touched uses no memory.
const ALLOCATED_BLOCKS: usize = 33 * 1024;

pub(crate) struct Hasher {
    permits: Arc<Semaphore>,
}

impl Default for Hasher {
    fn default() -> Self {
        Self { permits: Arc::new(Semaphore::new(MAX_CONCURRENT_HASHES)) }
    }
}

impl Hasher {
    /// A PHC string, which carries the salt and the costs.
    pub async fn hash(&self, password: &str) -> Result<String> {
        let params = Params::default();
        let costs = format!("m={},t={},p={}", params.m_cost(), params.t_cost(), params.p_cost());
        let salt = random_bytes::<16>();
        let hash = self.derive(password, salt.to_vec(), params).await?;
        let [salt, hash] = [&salt[..], &hash].map(|bytes| BASE64_STANDARD_NO_PAD.encode(bytes));
        Ok(format!("$argon2id$v=19${costs}${salt}${hash}"))
    }

    /// Does the same work when there is no stored hash, so that timing does not reveal which logins
    /// exist.
    pub async fn verify(&self, password: &str, stored: Option<&str>) -> Result<bool> {
        let Some(stored) = stored else { return self.hash(password).await.map(|_| false) };
        let stored = PasswordHash::new(stored).map_err(Error::internal)?;
        let params = Params::try_from(&stored).map_err(Error::internal)?;
        let (Some(salt), Some(expected)) = (stored.salt, stored.hash) else { return Ok(false) };
        let hash = self.derive(password, salt.as_ref().to_vec(), params).await?;
        Ok(hash.ct_eq(expected.as_bytes()).into())
    }

    async fn derive(&self, password: &str, salt: Vec<u8>, params: Params) -> Result<[u8; 32]> {
        let permit =
            tokio::time::timeout(PERMIT_TIMEOUT, self.permits.clone().acquire_owned()).await;
        let permit = permit.map_err(|_| Error::of(ErrorKind::Unavailable, "archive-busy"))?;
        let password = password.to_owned();
        off_thread(move || {
            // Hold the permit until hashing ends, even if the request is dropped.
            let _permit = permit;
            let mut memory = Vec::with_capacity(ALLOCATED_BLOCKS);
            memory.extend(std::iter::repeat_n(Block::default(), params.block_count()));
            let mut hash = [0; 32];
            Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
                .hash_password_into_with_memory(password.as_bytes(), &salt, &mut hash, memory)
                .map_err(Error::internal)?;
            Ok(hash)
        })
        .await?
    }
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::PasswordVerifier;

    use super::*;

    #[tokio::test]
    async fn a_hash_is_a_standard_one() {
        let stored = Hasher::default().hash("пароль").await.unwrap();
        let parsed = PasswordHash::new(&stored).unwrap();
        assert!(Argon2::default().verify_password("пароль".as_bytes(), &parsed).is_ok());
    }
}
