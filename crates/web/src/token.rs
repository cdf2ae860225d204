//! Unguessable names, and the hashes that are stored in their place.

use blake2::{Blake2b256, Digest};

/// 128 random bits, in hexadecimal.
pub(super) fn token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

pub(super) fn is_token(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A token is too random to search for, so its hash needs no salt, and comparing hashes tells a
/// stopwatch nothing.
pub(super) fn hash(text: impl AsRef<[u8]>) -> String {
    let digest = Blake2b256::digest(text);
    digest.as_chunks().0.iter().map(|&half| format!("{:032x}", u128::from_be_bytes(half))).collect()
}
