//! The first edition, which released saves, replays and links are played by. Nothing here may change.

mod adventures;
mod conditions;
mod decks;
mod encounters;
mod features;
mod heroes;
mod monsters;
mod powers;
mod steps;
mod treasures;
mod tutorial;

use super::{Delving, Fights, Handicap, Loot, MenaceScale, Odds, Rows, Ruleset, Torch};
use crate::AdventureId as A;
use crate::engine::Step;

pub(super) static RULES: Ruleset = Ruleset {
    number: 1,
    news: &[],
    rows: Rows {
        heroes: heroes::ROWS,
        powers: powers::ROWS,
        treasures: treasures::ROWS,
        monsters: monsters::ROWS,
        encounters: encounters::ROWS,
        conditions: conditions::ROWS,
        features: features::ROWS,
        adventures: adventures::ROWS,
        ..Rows::LATEST
    },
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
    opening: &[],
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
        Odds { surges: 3, menace: -4, handicap: Handicap::NONE },
        Odds { surges: 2, menace: 0, handicap: Handicap::NONE },
        Odds { surges: 2, menace: 5, handicap: Handicap::NONE },
    ],
    menace: MenaceScale {
        per_attack: 3,
        per_ac: 5,
        per_damage: 14,
        per_check: 7,
        health: |printed, menace| printed + (menace.max(0) + printed) / 9,
    },
    depth_per_hero: 1,
    torch: Torch { base: 10, per_tile: 3, per_hero: 5, turns_to_deepen: 6 },
    delving: Delving {
        marching: false,
        pinned_within: 0,
        dread: None,
        encounter: Step::Encounter,
        scout: |engine| engine.scout_edge(),
        groups: [0; 5],
        escorts: [0; 5],
        menace_per_missing_tier: 0,
    },
    fights: Fights {
        flanking: 0,
        shoves: 0,
        collision: 0,
        hazard_bonus: 0,
        mark_bonus: 0,
        parting_blows: false,
        newcomers_wait: false,
        rest_after_flight: false,
        monsters_shun_traps: false,
    },
    loot: Loot { selling: false, combining: false, hoards: false, talents: false, feats: false },
};
