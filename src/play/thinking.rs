//! Has the bot think in a worker, so that the page goes on answering. The game travels there as a save.

use emberdeep_bot::Hint;
use emberdeep_rules::{Command, Playthrough};
use wasm_bindgen::prelude::*;

use crate::storage::json;

// `src/boot/thinker.ts`
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = emberdeepThink)]
    async fn think(save: &str, for_companion: bool) -> JsValue;
}

/// What the bot would do, as a hint or as the move of a companion.
pub fn ask(
    playthrough: &Playthrough,
    for_companion: bool,
) -> impl Future<Output = Option<Hint>> + use<> {
    let save = json::to_text(&playthrough.save());
    async move {
        let answer = think(&save?, for_companion).await.as_string()?;
        let (command, reason) = answer.split_once('\n')?;
        Some(Hint { command: command.parse().ok()?, reason: reason.into() })
    }
}

/// The worker's side: a line for the command, and one for the reason.
pub fn answer(save: &str, for_companion: bool) -> Option<String> {
    let playthrough = json::playthrough(save).ok()?;
    if for_companion {
        return Some(format!("{}\n", companion(&playthrough)?));
    }
    let game = playthrough.game()?;
    let Hint { command, reason } =
        emberdeep_bot::hint(game.view(), &game.prompt(), game.options())?;
    Some(format!("{command}\n{reason}"))
}

pub(super) fn companion(playthrough: &Playthrough) -> Option<Command> {
    emberdeep_bot::companion(playthrough.game()?, playthrough.companions())
}
