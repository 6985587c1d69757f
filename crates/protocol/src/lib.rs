//! What the page and the server say at a table, and who may do what. No I/O, clock or chance.
//!
//! The rules are deterministic, so only orders travel. The server's [`Judge`] puts them in one sequence, and each
//! page's [`Replica`] follows it. Both ask the [`Company`] whose decision an order is.

mod company;
mod denial;
mod judge;
pub mod limits;
mod message;
mod replica;
pub mod routes;
mod secret;
mod signal;

pub use company::{Company, Player, PlayerId, Presence, Proposal, Seat, Way};
pub use denial::{Denial, Shut};
pub use judge::{Hashed, History, Judge, Millis, Record, Ruling, Snapshot, Unreadable, Write};
pub use message::{
    Catchup, Door, Entry, Give, Hello, OrderId, Request, Resume, Seq, Subscription, ToPage,
    ToServer,
};
pub use replica::{Effect, Kept, Load, Replica};
pub use secret::{Code, Malformed, Secret, TableId, Ticket};
pub use signal::{Aim, Phrase, Signal};

/// Raised whenever a message changes its shape or its meaning.
const PROTOCOL: u32 = 1;

/// A page and a server play together only if theirs are the same.
pub fn release() -> String {
    format!("{PROTOCOL}-{:08x}", emberdeep_rules::content_digest())
}
