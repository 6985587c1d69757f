//! A hero whom the bot plays beside the players.

use crate::advice::best;
use emberdeep_rules::{Command, Game, HeroId, Prompt};

/// The move of the hero who is asked, or none if the game is over. It is the hint's, except that no card goes to a
/// player's full pack: what is sold out of one is its holder's choice.
///
/// A companion does nothing between fights, so it spends no gold and no pick.
pub fn companion(game: &Game, companions: &[HeroId]) -> Option<Command> {
    let (view, prompt, options) = (game.view(), game.prompt(), game.options());
    let advised = crate::hint(view, &prompt, options)?.command;
    if let Command::Pick(choice, _) = advised {
        let is_own = game.pack_opened_by(advised).is_none_or(|hero| companions.contains(&hero));
        return Some(if is_own { advised } else { Command::Pick(choice, game.asked()) });
    }
    let (Prompt::Treasure { card, .. }, Command::Give(taker) | Command::Exchange(taker, _)) =
        (prompt, advised)
    else {
        return Some(advised);
    };
    let with_room = |hero| view.record(hero).filter(|record| record.has_room_for(card));
    if companions.contains(&taker) || with_room(taker).is_some() {
        return Some(advised);
    }
    let worth = |&option: &Command| match option {
        Command::Give(hero) => Some((with_room(hero)?.gain_worth(card) as f32, option)),
        Command::Sell | Command::Leave => Some((0.5, option)),
        _ => None,
    };
    best(options.iter().filter_map(worth)).map(|(_, command)| command)
}
