//! What travels on a table's socket, as JSON text.

use crate::company::{Company, PlayerId};
use crate::denial::Shut;
use crate::secret::{Code, Secret, TableId, Ticket};
use crate::signal::Signal;
use emberdeep_rules::HeroId;
use serde::{Deserialize, Serialize};

/// How many orders a table has played. An undo is one more, so it only rises.
pub type Seq = u32;

/// A random number for the page that gave an order, and that page's count. It makes a repeat harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OrderId(pub u32, pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// The first message, and only that. The answer is a [`Catchup`] or a [`Shut`].
    Hello(Box<Hello>),
    Resume(Resume),
    Give(Give),
    Ask(Request),
    Signal(Signal),
    /// Whether the player is looking. One who is not is away, and is sent a push when their turn comes.
    Attend(bool),
    /// The answer is a [`ToPage::Beat`].
    Beat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub key: Secret,
    pub door: Door,
    pub is_attending: bool,
    pub resume: Resume,
}

/// How a player comes to a table. One whose key is known there is let in by any of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    /// Makes the table. Its host holds every hero but the `bots`.
    New {
        invitation: Ticket,
        bots: Vec<HeroId>,
        save: String,
    },
    /// A newcomer watches until they take a hero.
    Invitation(Ticket),
    Code(Code),
    Seat(TableId),
    /// Puts another game in place of one that is all this player's, if that is still at `seq`.
    Replace {
        table: TableId,
        seq: Seq,
        save: String,
    },
}

impl Door {
    pub fn save(&self) -> Option<&str> {
        match self {
            Self::New { save, .. } | Self::Replace { save, .. } => Some(save),
            _ => None,
        }
    }

    /// None for a code, which the server looks up.
    pub fn table(&self) -> Option<&TableId> {
        match self {
            Self::New { invitation, .. } | Self::Invitation(invitation) => Some(&invitation.table),
            Self::Seat(table) | Self::Replace { table, .. } => Some(table),
            Self::Code(_) => None,
        }
    }
}

/// Asks for a [`Catchup`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resume {
    /// Comes back in the answer, so that a late one is known.
    pub round: u32,
    /// The first half of this page's [`OrderId`]s.
    pub device: u32,
    /// The last order that the page has, and the digest after it. With none, it gets the whole game.
    pub from: Option<(Seq, u32)>,
    /// The page played an entry, and got another digest or a refusal.
    pub differs: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Give {
    pub id: OrderId,
    /// The last order that the page had from the server.
    pub after: Seq,
    /// The page's order before this one is unanswered, and comes first.
    pub follows: bool,
    /// The page has played it already, so it stands only if nothing has come between.
    pub is_played: bool,
    /// In the rules' notation.
    pub order: String,
}

/// What can be asked of a table, apart from its game. Asking twice does no more than asking once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Empty for none.
    Name(String),
    Take(HeroId),
    HandToBot(HeroId),
    /// Gives a hero back to the host, for anyone to take.
    Release(HeroId),
    /// To the proposal with this number.
    Agree(u32),
    /// Ends the proposal with this number, whoever made it.
    Decline(u32),
    Notify(Option<Subscription>),
    /// The answer is a [`ToPage::Code`]. It is for those who play, and the host.
    Code,
    /// Gives up one's place for good.
    Leave,

    /// The host's, as are those below. The old link would let the player back in, so this takes a new one.
    Remove {
        player: PlayerId,
        invitation: Secret,
    },
    Close(bool),
    NewLink(Secret),
    MakeHost(PlayerId),
    Delete,
}

/// A browser's `PushSubscription`, with its keys in base64url.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToPage {
    Catchup(Box<Catchup>),
    /// To all, once it is on disk.
    Played(Entry),
    /// For an order that has no entry of its own: a refusal, a proposal or a repeat.
    Answer {
        id: OrderId,
        refusal: Option<String>,
    },
    /// A request was not granted.
    Refused(String),
    /// The server cannot write just now. The page keeps its orders, and repeats them.
    Delayed,
    Company(Company),
    Signal(PlayerId, Signal),
    Code(Code),
    /// Where the table stands, so that a page can tell that it has missed something.
    Beat {
        seq: Seq,
        company: u32,
    },
    Shut(Shut),
}

/// One order in a table's log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub seq: Seq,
    pub order: String,
    /// None for the bot, and for what the table does by itself.
    pub by: Option<PlayerId>,
    pub id: Option<OrderId>,
    /// Of the playthrough after it.
    pub digest: u32,
}

/// All that a page has missed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Catchup {
    pub round: u32,
    pub table: TableId,
    pub you: PlayerId,
    pub company: Company,
    /// The count of the last order that was taken from this device.
    pub taken: u32,
    pub seq: Seq,
    pub digest: u32,
    pub entries: Vec<Entry>,
    /// The whole game, in place of entries.
    pub save: Option<String>,
}
