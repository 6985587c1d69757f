//! Why a table said no. Each displays as a sentence for the player.

use crate::limits::{MAX_MESSAGE_BYTES, MAX_PLAYER_NAME_CHARS, MAX_PLAYERS, MAX_UPLOAD_BYTES};
use emberdeep_rules::{HeroId, Refusal};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};

/// Why an order or a request was not taken. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    Rules(Refusal),
    NotYourHero(HeroId),
    NotYourPack(HeroId),
    Taken(HeroId),
    NotYourUndo,
    /// Each player closes a level-up for themselves, and the table goes on.
    LevelUpIsShown,
    Watching,
    NotTheHost,
    NoSuchPlayer,
    LastPlayer,
    BadName,
    /// The table has moved on since the order was given.
    TooLate,
    /// The replica has yet to hear from the server.
    Waiting,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(refusal)
    }
}

impl Denial {
    pub(crate) fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}

impl Display for Denial {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Rules(refusal) => return refusal.fmt(out),
            Self::NotYourHero(hero) => return write!(out, "You are not playing {}.", hero.name()),
            Self::Taken(hero) => return write!(out, "Somebody is playing {}.", hero.name()),
            Self::NotYourPack(hero) => {
                return write!(out, "Only {}'s player can make room in that pack.", hero.name());
            }
            Self::BadName => {
                return write!(out, "A name is one line of up to {MAX_PLAYER_NAME_CHARS} letters.");
            }
            Self::NotYourUndo => "You can undo only your own moves, within your turn.",
            Self::LevelUpIsShown => "The game goes on by itself.",
            Self::Watching => "Take a hero to have a say in that.",
            Self::NotTheHost => "Only the host can do that.",
            Self::NoSuchPlayer => "That player has left the table.",
            Self::LastPlayer => "Nobody else is at this table. Delete it instead.",
            Self::TooLate => "The game had moved on.",
            Self::Waiting => "Waiting for the table.",
        })
    }
}

impl std::error::Error for Denial {}

/// Why the server is closing the socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shut {
    /// Every release must be able to read this one.
    OtherRelease,
    /// Deleted, expired, or never there.
    NoTable,
    /// The key is nobody's: its player has left or was removed.
    NoPlace,
    OldLink,
    BadCode,
    ClosedToNewcomers,
    TableFull,
    /// The same player has opened too many others.
    Superseded,
    BadSave(String),
    /// A game is replaced only by the player of every hero, and only if it has not moved on.
    NotReplaced,
    Damaged,
    Malformed,
    TooLarge,
    TooManyTables,
    TooManyGuesses,
    ServerFull,
    /// Too many sockets from one address, or the database is not answering.
    Busy,
}

impl Shut {
    /// Whether a new socket would only be shut again.
    pub fn is_final(&self) -> bool {
        *self != Self::Busy
    }
}

impl Display for Shut {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::OtherRelease => "This page and the server are from different releases.",
            Self::NoTable => "That table is no longer on the server.",
            Self::NoPlace => "You no longer have a place at this table.",
            Self::OldLink => "That link no longer works. Ask the host for the new one.",
            Self::BadCode => "No table has that code. It may have expired.",
            Self::ClosedToNewcomers => "The host has closed this table to newcomers.",
            Self::TableFull => return write!(out, "A table has room for {MAX_PLAYERS} people."),
            Self::Superseded => "This table is open in too many of your tabs.",
            Self::BadSave(cause) => {
                return write!(out, "The server cannot read that game. {cause}");
            }
            Self::NotReplaced => "The game online has moved on again, so it was not replaced.",
            Self::Damaged => "The server cannot read this table.",
            Self::Malformed => "The server could not read a message from this page.",
            Self::TooLarge => {
                let (message, save) = (MAX_MESSAGE_BYTES >> 10, MAX_UPLOAD_BYTES >> 20);
                return write!(
                    out,
                    "The server takes messages to {message} KB, and games to {save} MB."
                );
            }
            Self::TooManyTables => "Too many tables were made from this address. Try in an hour.",
            Self::TooManyGuesses => "Too many codes were tried. Wait a minute, or use the link.",
            Self::ServerFull => "The server has no room for another table.",
            Self::Busy => "The server is busy.",
        })
    }
}

impl std::error::Error for Shut {}
