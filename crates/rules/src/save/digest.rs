//! Short digests, by which two machines can tell that they hold the same game and the same rules.

use super::v2;
use crate::Playthrough;
use crate::dice::digest;
use crate::shipped::PACKED_EDITIONS;

fn of_bytes(bytes: &[u8]) -> u32 {
    (digest(|hasher| hasher.write(bytes)) >> 32) as u32
}

/// Of every edition's cards and numbers, as this build has them.
pub fn content_digest() -> u32 {
    of_bytes(PACKED_EDITIONS)
}

impl Playthrough {
    /// Of all in a save that bears on play, so not of the log or the replays. It is the same on any platform, but may
    /// change with a release.
    pub fn digest(&self) -> u32 {
        let fight = self.game().map(|game| {
            let undoable = game.undo.as_ref().map(|checkpoint| checkpoint.since.len());
            (v2::State::from(&game.state), game.commands.made, undoable)
        });
        let whole = (v2::Playthrough::without_fights(self), fight);
        of_bytes(&postcard::to_extend(&whole, Vec::with_capacity(4096)).unwrap_or_default())
    }
}
