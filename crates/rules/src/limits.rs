//! The limits that loading checks, and what keeps play within them, so that whatever is written can be read.
//!
//! Ordinary play comes nowhere near the point where anything is cut.

use crate::Square;
use crate::board::Board;
use crate::engine::State;
use crate::lists::keep_latest;
use crate::view::Mark;

/// The largest save or replay file that is read.
pub const MAX_FILE_BYTES: usize = 5 * 1024 * 1024;

/// For XP, surges and the torch: far beyond any count that play can reach, and far below any that could overflow.
pub(crate) const MAX_COUNT: i32 = 1_000_000;
pub(crate) const MAX_GOLD: u32 = 1_000_000;
pub(crate) const MAX_MOVES: u8 = 50;
pub(crate) const MAX_WALKED: i16 = 1000;
pub(crate) const MAX_HANDICAP: i8 = 10;
/// How far from its maker a push may have carried the part of a mark that is off the floor.
const MAX_MARK_DRIFT: i32 = 32;
/// More than a party of five has cards to spend.
pub(crate) const MAX_SPENT: usize = 200;
pub(crate) const MAX_STEPS: usize = 1000;
pub(crate) const MAX_DECK: usize = 1000;
pub(crate) const MAX_SCRIPT_ENTRIES: usize = 200;
pub(crate) const MAX_LOG_LINES: usize = 60;
pub(crate) const MAX_LOG_LINE_BYTES: usize = 400;
/// Commands that can be taken back in a row.
pub(crate) const MAX_UNDO: usize = 200;
/// A whole day of play, and as many as a file can hold twice. The replay of a longer game stops there.
pub(crate) const MAX_COMMANDS: usize = 50_000;
/// The same, in the first two releases.
pub(crate) const RELEASED_MAX_COMMANDS: usize = 5000;

impl State {
    pub(crate) fn keep_within_limits(&mut self) {
        let view = &mut self.view;
        view.xp = view.xp.clamp(0, MAX_COUNT);
        view.surges = view.surges.min(MAX_COUNT);
        view.gold = view.gold.min(MAX_GOLD);
        view.torch = view.torch.clamp(-MAX_COUNT, MAX_COUNT);
        view.turn.moves = view.turn.moves.min(MAX_MOVES);
        view.turn.walked = view.turn.walked.clamp(-MAX_WALKED, MAX_WALKED);
        for monster in &mut view.monsters {
            monster.mark.take_if(|mark| mark.has_strayed(monster.body.square, &view.board));
        }
        keep_latest(&mut self.stack, MAX_STEPS);
        // The one deck that can grow, by the cards that the party brought.
        let treasures = &mut self.secrets.treasures;
        keep_latest(
            &mut treasures.discard_pile,
            MAX_DECK.saturating_sub(treasures.draw_pile.len()),
        );
    }
}

impl Mark {
    pub(crate) fn has_strayed(&self, maker: Square, board: &Board) -> bool {
        let is_lost =
            |&square: &Square| !board.is_floor(square) && square.distance(maker) > MAX_MARK_DRIFT;
        self.squares.iter().chain([&self.aim]).any(is_lost)
    }
}
