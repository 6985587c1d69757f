//! The second edition: rooms and signs, marching and Dread, flanking, the shove, marks and parting blows.
//!
//! It plays by the latest rows, and deals every one of them.

mod kits;
mod tutorial;

use super::{
    Delving, Dread, Fights, Handicap, Loot, MenaceScale, Odds, Rows, Ruleset, Torch, first,
};
use crate::engine::Step;
use crate::{EncounterId, MonsterId, TileId, TreasureId};

pub(super) static RULES: Ruleset = Ruleset {
    number: 2,
    news: &[
        "Monsters now wait in rooms, and the heroes act first. Each exit has a sign.",
        "Strong monsters mark squares a round before they strike. Moving from beside one draws a parting blow.",
        "Every hero can shove once a turn, and two heroes can flank.",
        "Between fights, one press marches the whole party.",
        "Every victory, past ones too, earns each hero a talent. Spare cards sell for gold, which the shop takes.",
    ],
    rows: Rows::LATEST,
    tiles: &TileId::ALL,
    monsters: &MonsterId::ALL,
    encounters: &EncounterId::ALL,
    treasures: &TreasureId::ALL,
    kits: kits::KITS,
    folds_linked_seeds: true,
    tutorial: tutorial::TUTORIAL,
    opening: &[Step::Signpost],
    turn: &[
        Step::Settle,
        Step::HeroPhase,
        Step::EndHeroPhase,
        Step::Settle,
        Step::MonsterPhase,
        Step::Doorway,
        Step::Settle,
        Step::Dread,
        Step::Settle,
    ],
    difficulties: [
        Odds { surges: 3, menace: -21, handicap: Handicap { group: -1, marks: -2 } },
        Odds { surges: 2, menace: 0, handicap: Handicap::NONE },
        Odds { surges: 2, menace: 11, handicap: Handicap { group: 1, marks: 1 } },
    ],
    // It goes to health and damage first, so that the d20 still matters against a party that has grown strong.
    menace: MenaceScale {
        per_attack: 6,
        per_ac: 8,
        per_damage: 12,
        per_check: 12,
        health: |printed, menace| {
            printed + printed / 9 + (printed * menace.max(-10) + 15).div_euclid(30)
        },
    },
    depth_per_hero: 0,
    torch: Torch { base: 20, per_tile: 2, per_hero: 10, turns_to_deepen: 6 },
    delving: Delving {
        marching: true,
        pinned_within: 6,
        dread: Some(Dread { idle: 2, fighting: 1, limit: 6 }),
        encounter: Step::Sheet,
        scout: |engine| engine.scout_exit(),
        groups: [2, 4, 5, 6, 7],
        escorts: [1, 2, 3, 4, 4],
        menace_per_missing_tier: 6,
    },
    fights: Fights {
        flanking: 2,
        shoves: 1,
        collision: 1,
        hazard_bonus: 2,
        mark_bonus: 1,
        parting_blows: true,
        newcomers_wait: true,
        rest_after_flight: true,
        monsters_shun_traps: true,
    },
    loot: Loot { selling: true, combining: true, hoards: true, talents: true, feats: true },
    ..first::RULES
};
