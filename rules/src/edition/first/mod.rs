//! The first edition, which released saves, replays and links are played by. Nothing here may change.

mod decks;
mod tutorial;

use super::{Odds, Rows, Ruleset, Torch};
use crate::AdventureId as A;
use crate::engine::Step;

pub(super) static RULES: Ruleset = Ruleset {
    number: 1,
    news: &[],
    rows: Rows::LATEST,
    tiles: decks::TILES,
    monsters: decks::MONSTERS,
    encounters: decks::ENCOUNTERS,
    treasures: decks::TREASURES,
    kits: decks::KITS,
    dailies: &[
        A::CELLARS,
        A::WARRENS,
        A::SLUICES,
        A::ABBEY,
        A::GARDEN,
        A::BEACON,
        A::FORGE,
        A::EMBERDEEP,
    ],
    dailies_from: 0,
    folds_linked_seeds: false,
    tutorial: tutorial::TUTORIAL,
    turn: &[
        Step::Settle,
        Step::HeroPhase,
        Step::EndHeroPhase,
        Step::Settle,
        Step::Exploration,
        Step::Settle,
        Step::MonsterPhase,
    ],
    difficulties: [
        Odds { surges: 3, menace: -4 },
        Odds { surges: 2, menace: 0 },
        Odds { surges: 2, menace: 5 },
    ],
    depth_per_hero: 1,
    torch: Torch { base: 10, per_tile: 3, per_hero: 5, turns_to_deepen: 6 },
};
