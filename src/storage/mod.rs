//! Save slots and the profile. Every change lands in memory at once and is written to IndexedDB behind it, so the game
//! plays on, and can be exported, whatever the browser does.

mod context;
mod crash;
mod database;
mod deadline;
mod earnings;
pub mod file;
pub mod json;
mod note;
mod persistence;
mod record;
mod slot;
mod slot_id;
mod slots;
mod status;
mod sync;
#[cfg(test)]
mod tests;
pub mod ticket;

pub use context::{DAY_MS, Storage, use_storage};
pub use deadline::within;
pub use note::Note;
pub use record::Fault;
pub use slot::{Slot, is_over};
pub use slot_id::SlotId;
pub use slots::{Remedy, SaveState, Unresolved};
pub use status::SaveStatus;
