//! Ends a turn with nothing left to do, for a player who has chosen that.

use std::time::Duration;

use leptos::prelude::*;

use crate::overlays;
use crate::platform::settings;
use crate::screens::board::model::hand;
use crate::screens::board::model::input::Input;
use crate::screens::board::state::Board;

/// Long enough to see the last result, or to reach Undo.
const PAUSE: Duration = Duration::from_millis(1000);
/// How long a press on End turn may still be meant for the turn that has just ended.
const WAKE: Duration = Duration::from_millis(700);

/// The signal is true just after a turn has ended this way.
pub fn end_spent_turns(board: Board) -> ReadSignal<bool> {
    let (has_just_ended, set_just_ended) = signal(false);
    // Whatever the player is looking at, the turn waits for them.
    let spent = board.selection_model(move |situation, selection| {
        let is_looking = selection.chosen().is_some() || !board.sheets().is_empty();
        let is_due =
            settings::current().ends_spent_turns && !is_looking && hand::is_spent(situation);
        is_due.then(|| situation.view.turn())
    });
    let again = Trigger::new();
    let end = move || {
        if overlays::has_dialog() {
            return again.notify();
        }
        set_just_ended.set(true);
        set_timeout(move || _ = set_just_ended.try_set(false), WAKE);
        board.send(Input::EndTurn);
    };
    Effect::new(move || {
        again.track();
        if let Some(Ok(timer)) = spent.get().map(|_| set_timeout_with_handle(end, PAUSE)) {
            on_cleanup(move || timer.clear());
        }
    });
    has_just_ended
}
