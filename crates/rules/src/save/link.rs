//! A replay as the data of a link: JSON, in zlib, in base64url. Its commands are numbers, so that a game fits a chat.

use super::v2;
use crate::LoadError;
use crate::command::require;
use crate::limits::{MAX_COMMANDS, MAX_FILE_BYTES};
use crate::replay::{Recording, TOO_LONG, unplayable};
use crate::{Command, Game};
use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

const BASE_64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

#[derive(Serialize, Deserialize)]
pub(super) struct Numbered {
    setup: v2::Setup,
    /// Each command's place in [`numbering`].
    numbers: Vec<u32>,
}

/// A retreat, then the options by their words with the walks last, whatever order the engine lists them in.
fn numbering(game: &Game) -> Vec<Command> {
    let is_answer = |command: &Command| !matches!(command, Command::Undo | Command::Retreat);
    let mut options: Vec<Command> = game.options().iter().copied().filter(is_answer).collect();
    options.sort_by_cached_key(|&command| {
        (
            matches!(command, Command::Move(_) | Command::March(_)),
            String::from(v2::Command(command)),
        )
    });
    options.insert(0, Command::Retreat);
    options
}

impl Numbered {
    pub fn of(Recording { setup, commands }: &Recording) -> Self {
        let mut game = Game::start(setup.clone());
        let numbers = commands.iter().map_while(|&command| {
            let number = numbering(&game).iter().position(|&option| option == command)?;
            game.play_unwatched(command).ok().map(|()| number as u32)
        });
        Self { numbers: numbers.collect(), setup: setup.into() }
    }

    pub fn named(self) -> Result<Recording, LoadError> {
        require(self.numbers.len() <= MAX_COMMANDS, TOO_LONG)?;
        let mut game = Game::new(self.setup.try_into()?)?;
        let mut commands = Vec::new();
        for (index, number) in self.numbers.into_iter().enumerate() {
            let command = numbering(&game).get(number as usize).copied();
            let played = command.filter(|&command| game.play_unwatched(command).is_ok());
            commands.push(played.ok_or_else(|| unplayable(index))?);
        }
        Ok(Recording { setup: game.setup, commands })
    }
}

pub(super) fn pack(json: &[u8]) -> String {
    BASE_64.encode(miniz_oxide::deflate::compress_to_vec_zlib(json, 9))
}

/// The JSON in any release's link, for [`Replay::load`](crate::Replay::load). Zlib marks its own end and has a
/// checksum, so whatever is stuck on after it is ignored, and a link that was cut short is not.
pub fn unpack_link(data: &str) -> Result<String, LoadError> {
    let mut data = data.as_bytes();
    // One character alone is less than a byte.
    if data.len() % 4 == 1 {
        data = &data[..data.len() - 1];
    }
    let packed = BASE_64.decode(data).map_err(|_| LoadError::BrokenLink)?;
    match decompress_to_vec_zlib_with_limit(&packed, MAX_FILE_BYTES) {
        Ok(json) => String::from_utf8(json).map_err(|_| LoadError::BrokenLink),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LoadError::TooLarge),
        Err(_) => Err(LoadError::BrokenLink),
    }
}
