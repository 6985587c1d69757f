//! What a table's task is told.

use crate::outbox::Outbox;
use emberdeep_protocol::{
    Door, Hashed, PlayerId, Resume, Secret, Seq, Signal, Subscription, ToServer,
};
use emberdeep_rules::{Command, Playthrough};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u64);

impl SocketId {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

pub enum Event {
    Arrived(Box<Arrival>),
    Heard(SocketId, ToServer),
    Left(SocketId),
    /// The bot's choice in the game as it was after this order.
    BotChose(Seq, Option<Command>),
    /// The push service no longer knows this subscription.
    Unsubscribed(Box<Subscription>),
    /// Another node has written to the table, or may have.
    Written,
    /// Who is at the table through another node has changed, or may have.
    Attended,
    /// From a player on another node.
    Signal(PlayerId, Signal),
    Stop,
}

pub struct Arrival {
    pub socket: SocketId,
    pub outbox: Outbox,
    pub key: Secret,
    pub door: Door,
    /// What the door's link or code stands for.
    pub invitation: Option<Hashed>,
    /// The door's save, read.
    pub game: Option<Playthrough>,
    pub is_attending: bool,
    pub resume: Resume,
    pub origin: Option<String>,
}
