//! Giving a consumable with no dialog, for a player who has chosen that.

use emberdeep_rules::{Command, Prompt};
use leptos::prelude::*;

use crate::platform::settings;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::prompts::unasked_taker;
use crate::screens::board::state::Board;

/// Whether the open prompt is being answered for the player. A turn's one draw is answered so only when it is first
/// `met`, so Undo brings up its dialog.
pub fn give_unasked(board: Board, met: StoredValue<Option<u16>>) -> bool {
    let situation = board.situation();
    let Some(Prompt::Treasure { card, .. }) = situation.prompt else { return false };
    let is_new = met.write_value().replace(situation.view.turn()) != Some(situation.view.turn());
    let is_wanted = is_new && settings::current().gives_consumables;
    let give = unasked_taker(&situation, card).map(Command::Give);
    let Some(give) = give.filter(|&give| is_wanted && situation.offers(give)) else { return false };
    queue_microtask(move || board.send(Input::Play(give)));
    true
}

pub fn offer_not_to_ask() -> impl IntoView {
    let choose = |event| settings::change(|it| it.gives_consumables = event_target_checked(&event));
    view! {
        <label class="prompt__option">
            <input type="checkbox" prop:checked=settings::current().gives_consumables on:change=choose />
            "Give consumables without asking"
        </label>
    }
}
