//! Everything that one edition may do differently from another.

use super::adventures::AdventureDef;
use super::attributes::Attribute;
use super::boons::{BoonDef, UnlockDef};
use super::conditions::ConditionDef;
use super::encounters::EncounterDef;
use super::expedition::ExpeditionDef;
use super::feats::FeatDef;
use super::features::FeatureDef;
use super::fields::flavour;
use super::handicap::Handicap;
use super::heroes::HeroDef;
use super::ids::*;
use super::knacks::{Knack, KnackDef};
use super::lines::Beats;
use super::masteries::Masteries;
use super::monsters::MonsterDef;
use super::powers::PowerDef;
use super::table::Table;
use super::tiles::TileDef;
use super::treasures::TreasureDef;
use super::tutorial::Tutorial;
use serde::{Deserialize, Serialize};

/// An edition's cards, turn order and numbers. `rules.ron` holds whatever has no file of its own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    #[serde(default)]
    pub(crate) heroes: Table<HeroId, HeroDef>,
    #[serde(default)]
    pub(crate) powers: Table<PowerId, PowerDef>,
    #[serde(default)]
    pub(crate) treasures: Table<TreasureId, TreasureDef>,
    #[serde(default)]
    pub(crate) monsters: Table<MonsterId, MonsterDef>,
    #[serde(default)]
    pub(crate) encounters: Table<EncounterId, EncounterDef>,
    #[serde(default)]
    pub(crate) conditions: Table<ConditionId, ConditionDef>,
    #[serde(default)]
    pub(crate) tiles: Table<TileId, TileDef>,
    #[serde(default)]
    pub(crate) features: Table<FeatureId, FeatureDef>,
    #[serde(default)]
    pub(crate) adventures: Table<AdventureId, AdventureDef>,
    #[serde(default)]
    pub(crate) feats: Table<FeatId, FeatDef>,
    #[serde(default)]
    pub(crate) boons: Table<BoonId, BoonDef>,
    /// A link names them by their places here.
    #[serde(default)]
    pub(crate) unlocks: Vec<UnlockDef>,
    #[serde(default)]
    pub(crate) knacks: Table<Knack, KnackDef>,
    #[serde(default)]
    pub(crate) masteries: Masteries,
    pub(crate) expedition: Option<ExpeditionDef>,

    /// Told once to a campaign that comes from an earlier edition.
    #[serde(serialize_with = "flavour::serialize")]
    pub(crate) news: Vec<String>,
    /// The steps before the first turn.
    pub(crate) opening: Vec<TurnStep>,
    /// The steps of a hero's turn, in order.
    pub(crate) turn: Vec<TurnStep>,
    /// The XP that cancels an encounter.
    pub cancel_cost: i32,
    #[serde(default)]
    pub(crate) xp: XpRules,
    /// Easy, Normal and Hard.
    pub(crate) difficulties: [Odds; 3],
    pub(crate) menace: MenaceScale,
    /// Added to a dungeon's depth for each hero after the first.
    pub(crate) depth_per_hero: u8,
    pub(crate) torch: Torch,
    pub(crate) delving: Delving,
    pub(crate) fights: Fights,
    #[serde(default)]
    pub(crate) pressure: Pressure,
    pub(crate) loot: Loot,
    /// Cards that one hero can carry.
    pub pack_size: usize,
    /// Talents that a hero can hold at once.
    pub talents_held: usize,
    pub(crate) rewards: Rewards,
    pub(crate) staples: Staples,
    pub(crate) descents: Descents,
    pub(crate) seeded: Seeded,
    pub(crate) tutorial: Tutorial,
}

/// A step of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TurnStep {
    /// Treasure, then regeneration, then victory.
    Settle,
    HeroPhase,
    EndHeroPhase,
    /// Lays a tile at an edge, or else draws an encounter.
    Exploration,
    MonsterPhase,
    /// Signs the exits of the newest tile.
    Signpost,
    /// Opens the exit that the hero stands at.
    Doorway,
    Dread,
}

/// What adventures give a campaign, and what its shop does.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rewards {
    /// This and the next three are attribute points, for each hero.
    pub starting_points: u16,
    pub points_for_a_level: u16,
    pub points_for_an_adventure: u16,
    pub points_for_a_descent: u16,
    /// The most XP that lasts to the next adventure. The rest becomes gold.
    pub carried_xp: i32,
    pub gold_per_xp: u32,
    /// A repeat victory's gold is divided by this.
    pub repeat_divisor: u32,
    /// A card sells for its price divided by this.
    pub markup: u32,
}

/// What else XP is good for.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct XpRules {
    /// The price of rolling two dice for an attack, if that can be done.
    pub second_die: Option<u8>,
    /// An Expedition keeps all its XP until the act's villain is beaten.
    pub lasts_an_act: bool,
}

/// The cards that the engine itself puts in play.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Staples {
    /// Where every adventure begins.
    pub entrance: TileId,
    /// Laid when the stack has no quiet tile.
    pub passage: TileId,
    /// The prize of a hard fight.
    pub strongbox: Option<FeatureId>,
    /// Given to a hero who goes down alone.
    pub lone_boon: ConditionId,
}

/// The dungeons without end that follow the campaign.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Descents {
    /// The adventure whose look, goal and twist each depth has, round and round from depth 0.
    pub order: Vec<AdventureId>,
    /// The adventure whose menace they start from, and whose tier they have.
    pub after: AdventureId,
    /// Added to the menace of each of `order`, to even out their goals and villains.
    #[serde(default)]
    pub lifts: Vec<i8>,
    /// Taken in turn, from depth 0.
    #[serde(default, serialize_with = "flavour::serialize")]
    pub beats: Vec<Beats>,
}

/// The daily dungeon and seeded games.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seeded {
    /// The daily dungeon takes these in turn.
    pub dailies: Vec<AdventureId>,
    /// The first UTC day that `dailies` is used for. A changed list needs a day after its release.
    pub dailies_from: u32,
    /// Whether a linked seed is read as a typed one is. If not, only the case of ASCII letters is ignored.
    pub folds_linked_seeds: bool,
    pub party_size: usize,
    /// Adventures before this one, for its heroes to be level 2.
    pub veteran_after: usize,
    pub victories_per_relic: usize,
    /// What the heroes' points go on, round and round.
    pub attributes: Vec<Attribute>,
}

/// What a difficulty changes.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Odds {
    pub surges: i32,
    pub menace: i32,
    #[serde(default)]
    pub handicap: Handicap,
}

/// What menace does: the points of it that add 1 to each figure, and the health that it gives.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MenaceScale {
    pub per_attack: i32,
    pub per_ac: i32,
    pub per_damage: i32,
    pub per_check: i32,
    pub health: HealthScale,
    /// The points that double a villain's health.
    #[serde(default = "twenty")]
    pub per_villain: i32,
}

fn twenty() -> i32 {
    20
}

/// How menace raises the health of any monster but a villain.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum HealthScale {
    /// By about the same for every monster.
    Flat,
    /// By a share of its printed health.
    Proportional,
}

/// How a room pushes back, besides by its group. Lists are for parties of 1 to 5.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pressure {
    /// The most monsters that lay a mark as the party comes in.
    pub opening_marks: [u8; 5],
    /// What a hard fight has more than another.
    pub hard_fight: [Handicap; 5],
    /// Rounds from the party's coming in to the second wave's.
    pub wave_rounds: u8,
    /// Dealt to a figure that stands in the way of one of a wave, which then never comes.
    pub blocking_damage: u8,
}

impl Default for Pressure {
    fn default() -> Self {
        let hard_fight = [Handicap { group: 1, ..Handicap::default() }; 5];
        Self { opening_marks: [0; 5], hard_fight, wave_rounds: 1, blocking_damage: 1 }
    }
}

/// How the dungeon is explored.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Delving {
    pub marching: bool,
    /// No tile is laid by a hero who has a monster within this many squares.
    pub pinned_within: i32,
    pub dread: Option<Dread>,
    /// An encounter's choices come with the offer to cancel it, and not after it.
    pub one_prompt_an_encounter: bool,
    /// Monsters in a room, and beside a villain, for parties of 1 to 5.
    pub groups: [u8; 5],
    pub escorts: [u8; 5],
    /// Added to a descent's menace for each tier by which its theme's monsters are short of the last.
    pub menace_per_missing_tier: i32,
}

/// The meter that draws encounters.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dread {
    /// Added by a turn with no monster and no new tile.
    pub idle: u8,
    pub fighting: u8,
    pub limit: u8,
}

/// What position is worth in a fight.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fights {
    /// Added to the attack roll and the damage of a hero who has an ally opposite.
    pub flanking: i32,
    /// For each hero's turn.
    pub shoves: u8,
    /// Dealt to a figure that is pushed into something, and to any figure that it hits.
    pub collision: i32,
    /// Dealt to a monster that is forced into a trap or bad ground.
    pub hazard_bonus: i32,
    /// Added to a monster's damage for its mark.
    pub mark_bonus: i32,
    pub parting_blows: bool,
    /// A power that costs no action works once a turn.
    #[serde(default)]
    pub quick_powers_once: bool,
    /// Nothing acts in the turn that it appears.
    pub newcomers_wait: bool,
    /// The heroes regenerate after a fight whose last monster fled.
    pub rest_after_flight: bool,
    /// A monster ends its walk on a trap only if no other square will do.
    pub monsters_shun_traps: bool,
}

/// What becomes of treasure, and what else a hero can bring and earn.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Loot {
    /// A card that is not kept is sold.
    pub selling: bool,
    /// A second copy joins the first.
    pub combining: bool,
    /// Chests and vaults offer three cards.
    pub hoards: bool,
    pub talents: bool,
    pub feats: bool,
    /// With none, consumables go in the pack.
    #[serde(default)]
    pub belt: Option<Belt>,
    /// The deck is dealt for the party and the theme, and at most one card in so many is gear.
    #[serde(default)]
    pub gear_one_in: Option<u8>,
    /// A chest's card and its taker are one choice.
    #[serde(default)]
    pub one_prompt_a_hoard: bool,
    /// A story's gift is one that would be in effect, and the party cannot walk away from it.
    #[serde(default)]
    pub careful_gifts: bool,
    /// A relic that takes effect does not count as a consumable used, for a feat.
    #[serde(default)]
    pub relics_spare_feats: bool,
}

/// Where a hero carries consumables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Belt {
    /// One for each different card.
    pub places: usize,
    /// Copies in one place.
    pub stack: usize,
}

/// How many turns the torch burns for, and what the dark does then.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Torch {
    pub base: i32,
    pub per_tile: i32,
    pub per_hero: i32,
    /// The dark deals 1 damage a turn, and one more for every so many turns that it has lasted.
    pub turns_to_deepen: i32,
}
