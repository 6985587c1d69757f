//! The editions as the build packs them, so that the page needs no text parser.

use crate::shipped::PACKED_EDITIONS;
use serde::{Deserialize, Serialize};

/// An edition's keys for each kind of id, in the order of its tables.
pub(crate) type Keys = [Vec<&'static str>; 11];

#[derive(Serialize, Deserialize)]
pub(super) struct Packed {
    /// Whether `editions/` holds its rules.
    pub is_released: bool,
    /// They come apart from the rules, which cannot be read until every key is known.
    pub keys: Keys,
    pub rules: &'static [u8],
}

/// Oldest first.
pub(super) fn shipped() -> Vec<Packed> {
    unpack(PACKED_EDITIONS)
}

#[expect(clippy::expect_used, reason = "the build wrote these bytes, from the same types")]
pub(super) fn unpack<T: Deserialize<'static>>(bytes: &'static [u8]) -> T {
    postcard::from_bytes(bytes).expect("the packed editions are readable")
}
