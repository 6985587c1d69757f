//! Players of Emberdeep that see only what a person sees.
//!
//! Each is given a [`View`], which holds no deck order and no future dice, and weighs what the rules say that a
//! command would do: none knows a card by name. [`hint`] is the skilled player behind the Hint button. [`careful`]
//! and [`slugger`] play less well on purpose, to measure how much the game rewards thought.

mod advice;
mod careful;
mod companion;
mod deeds;
mod errands;
mod experience;
mod ground;
mod outfit;
mod plan;
mod position;
mod prompts;
mod reasons;
mod route;
mod scene;
mod search;
mod slugger;
mod tricks;
mod vantage;
mod worth;

pub use advice::Hint;
pub use companion::companion;
use emberdeep_rules::{Card, Command, Prompt, View};
pub use outfit::outfit;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
pub use route::route;
use scene::Scene;
pub use vantage::best_post;

/// The best of `options`, found by searching a turn ahead, or none if the game is over.
pub fn hint(view: &View, prompt: &Prompt, options: &[Command]) -> Option<Hint> {
    answer(view, prompt, options, search::advise)
}

/// Takes what looks best now. It never explores in a fight, and it avoids marks and parting blows.
pub fn careful(view: &View, prompt: &Prompt, options: &[Command]) -> Option<Command> {
    answer(view, prompt, options, careful::advise).map(|hint| hint.command)
}

/// With a monster near, deals the most damage that it can and never minds where it stands. Otherwise it follows
/// the hint.
pub fn slugger(view: &View, prompt: &Prompt, options: &[Command]) -> Option<Command> {
    let fight = |scene: &Scene| slugger::advise(scene).unwrap_or_else(|| search::advise(scene));
    answer(view, prompt, options, fight).map(|hint| hint.command)
}

/// The players differ only in how they `fight`, which is any turn on which the party cannot march.
fn answer(
    view: &View,
    prompt: &Prompt,
    options: &[Command],
    fight: fn(&Scene) -> Hint,
) -> Option<Hint> {
    let (&last, scene) = (options.last()?, Scene::read(view)?);
    let advice = match *prompt {
        Prompt::Turn(_) if view.can_march() => errands::advise(&scene, options),
        Prompt::Turn(_) => Some(experience::weigh_second_die(&scene, fight(&scene), options)),
        Prompt::Encounter { encounter, choices, can_cancel, blocks_level_up, .. } => {
            let cancel = prompts::cancel(&scene, encounter, blocks_level_up);
            if can_cancel && (cancel.command == Command::Cancel || choices == 0) {
                Some(cancel)
            } else {
                prompts::choose(&scene, encounter, choices)
            }
        }
        Prompt::Cancel { encounter, blocks_level_up, .. } => {
            Some(prompts::cancel(&scene, encounter, blocks_level_up))
        }
        Prompt::Choice { card: Card::Encounter(card), choices, .. } => {
            prompts::choose(&scene, card, choices)
        }
        Prompt::Treasure { card, .. } => prompts::give(view, card, options),
        Prompt::Hoard { ref cards, .. } => prompts::choose_from_hoard(view, cards, options),
        Prompt::Discard { hero, card } => prompts::discard(view, hero, card),
        Prompt::Edge { .. } => Some(Hint::new(last, "Either way leads deeper")),
        Prompt::LevelUp { .. } => Some(Hint::new(last, "Take the new level")),
        _ => None,
    };
    let offered = advice.filter(|hint| options.contains(&hint.command));
    Some(offered.unwrap_or_else(|| Hint::new(last, "This is the way on")))
}

/// Picks among the options with equal chance.
#[derive(Clone, Debug)]
pub struct RandomPlayer(Pcg32);

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn choose(&mut self, options: &[Command]) -> Option<Command> {
        options.get(((u64::from(self.0.next_u32()) * options.len() as u64) >> 32) as usize).copied()
    }
}
