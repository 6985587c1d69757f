//! What must be true of a playthrough that is loaded.

mod expedition;
mod growth;
mod whole;

pub(crate) use growth::UNLISTED;
