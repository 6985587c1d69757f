/// Written by the build script, from `editions/` and `content/`.
pub(crate) const PACKED_EDITIONS: &[u8] =
    include_bytes!(concat!(env!("OUT_DIR"), "/editions.postcard"));
