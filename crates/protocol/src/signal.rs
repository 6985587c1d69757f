//! What players show each other in passing. None of it is stored, and none of it is free text.

use emberdeep_rules::{Command, Square, UnknownCommand};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// From the seat that is asked. It lapses with the next order.
    Aim(Option<Aim>),
    Ping(Square),
    Say(Phrase),
}

/// The command that a player is weighing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Aim(pub Command);

impl From<Aim> for String {
    fn from(Aim(command): Aim) -> Self {
        command.to_string()
    }
}

impl TryFrom<String> for Aim {
    type Error = UnknownCommand;

    fn try_from(text: String) -> Result<Self, UnknownCommand> {
        text.parse().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    WellPlayed,
    Thanks,
    Sorry,
    Help,
    Wait,
    Onward,
    BackSoon,
}

impl Phrase {
    pub const ALL: [Self; 8] = [
        Self::Hello,
        Self::WellPlayed,
        Self::Thanks,
        Self::Sorry,
        Self::Help,
        Self::Wait,
        Self::Onward,
        Self::BackSoon,
    ];

    pub fn text(self) -> &'static str {
        match self {
            Self::Hello => "Hello!",
            Self::WellPlayed => "Well played!",
            Self::Thanks => "Thanks!",
            Self::Sorry => "Sorry!",
            Self::Help => "I need help.",
            Self::Wait => "Wait for me.",
            Self::Onward => "Onward!",
            Self::BackSoon => "Back soon.",
        }
    }
}
