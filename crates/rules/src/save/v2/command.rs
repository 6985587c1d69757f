//! A fight's command, stored in its notation.

use crate::{Command as Live, UnknownCommand};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Command(pub Live);

impl From<Command> for String {
    fn from(Command(command): Command) -> Self {
        command.to_string()
    }
}

impl TryFrom<String> for Command {
    type Error = UnknownCommand;

    /// An undo is never stored: it takes the command before it out of the record.
    fn try_from(text: String) -> Result<Self, UnknownCommand> {
        match text.parse()? {
            Live::Undo => Err(UnknownCommand(text)),
            command => Ok(Self(command)),
        }
    }
}
