//! A few turns that nobody sees. A browser compiles each function of the wasm when it is first called, and the page
//! shares whatever its worker has compiled.

use std::hint::black_box;
use std::sync::Arc;

use emberdeep_rules::{Command, Playthrough, SeededRun};

use super::model::input::Input;
use super::model::selection::Selection;
use super::model::situation::Situation;
use super::model::{floor, hand, preview, speech, targeting, tokens};
use crate::storage::json;

/// Enough to enter a room and trade blows.
const COMMANDS: usize = 16;

pub fn rehearse() -> Option<()> {
    let mut playthrough = Playthrough::seeded(&SeededRun::daily(0));
    for _ in 0..COMMANDS {
        let save = json::to_text(&playthrough.save())?;
        playthrough = json::playthrough(&save).ok()?;
        let game = playthrough.game()?;
        let situation = Situation::new(Arc::new(game.view().clone()), Some(game), None, false);
        let command = look_over(&situation)?;
        for frame in playthrough.apply(command).ok()? {
            black_box(frame.view.words().narrate(&frame.event));
        }
    }
    Some(())
}

/// Works out what the board would draw, and gives the hint.
fn look_over(situation: &Situation) -> Option<Command> {
    let mut selection = Selection::default();
    black_box((
        hand::turn(situation),
        floor::threats(situation, &selection),
        floor::things(situation),
    ));
    for figure in situation.figures() {
        black_box((tokens::look(situation, figure), speech::figure(situation, figure)));
    }
    black_box(situation.reach.first().map(|reach| speech::step(situation, reach)));
    let hint = situation.hint()?;
    targeting::respond(situation, &mut selection, Input::Hint);
    black_box(preview::preview(situation, &selection));
    Some(hint.command)
}
