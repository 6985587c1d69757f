//! Making secrets, and storing them so that a stolen database opens no table.

use anyhow::{Result, anyhow};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use emberdeep_protocol::{Hashed, Secret};
use ring::digest::{SHA256, digest};
use ring::rand::{SecureRandom, SystemRandom};

pub fn random<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    SystemRandom::new()
        .fill(&mut bytes)
        .map_err(|_| anyhow!("the system has no random numbers"))?;
    Ok(bytes)
}

pub fn base64(bytes: impl AsRef<[u8]>) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

pub fn from_base64(text: &str) -> Option<Vec<u8>> {
    BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok()
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    base64(digest(&SHA256, bytes.as_ref()))
}

/// A secret is 128 random bits, so it needs no salt and no slow hash.
pub fn hash(secret: &Secret) -> Hashed {
    Hashed(sha256(secret.as_str()))
}
