//! Everything that one edition may do differently from another.

use crate::content::adventures::AdventureDef;
use crate::content::conditions::ConditionDef;
use crate::content::encounters::EncounterDef;
use crate::content::features::FeatureDef;
use crate::content::heroes::HeroDef;
use crate::content::monsters::MonsterDef;
use crate::content::powers::PowerDef;
use crate::content::tiles::TileDef;
use crate::content::treasures::TreasureDef;
use crate::engine::{Engine, Step};
use crate::tutorial::Tutorial;
use crate::{
    AdventureId, ConditionId, Difficulty, EncounterId, FeatureId, HeroId, MonsterId, PowerId,
    TileId, TreasureId,
};

/// An edition's cards, decks, turn order and numbers.
pub struct Ruleset {
    pub(crate) number: u32,
    /// Told once to a campaign that comes from an earlier edition.
    pub(crate) news: &'static [&'static str],
    pub(crate) rows: Rows,

    /// Each adventure's stack takes those of its theme.
    pub(crate) tiles: &'static [TileId],
    /// Descents draw from these.
    pub(crate) monsters: &'static [MonsterId],
    /// This and the next are dealt by tier.
    pub(crate) encounters: &'static [EncounterId],
    pub(crate) treasures: &'static [TreasureId],
    /// What the heroes of a one-off game carry, by the adventure's place in the campaign.
    pub(crate) kits: [&'static [TreasureId]; 8],
    /// The daily dungeon takes these in turn.
    pub(crate) dailies: &'static [AdventureId],
    /// The first UTC day that `dailies` is used for. A changed list needs a day after its release.
    pub(crate) dailies_from: u32,
    /// Whether a linked seed is read as a typed one is. If not, only the case of ASCII letters is ignored.
    pub(crate) folds_linked_seeds: bool,
    pub(crate) tutorial: Tutorial,

    /// The steps before the first turn.
    pub(crate) opening: &'static [Step],
    /// The steps of a hero's turn, in order.
    pub(crate) turn: &'static [Step],

    /// In the order of [`Difficulty::ALL`].
    pub(crate) difficulties: [Odds; 3],
    pub(crate) menace: MenaceScale,
    /// Added to a dungeon's depth for each hero after the first.
    pub(crate) depth_per_hero: u8,
    pub(crate) torch: Torch,
    pub(crate) delving: Delving,
    pub(crate) fights: Fights,
    pub(crate) loot: Loot,
}

impl Ruleset {
    pub(crate) fn odds(&self, difficulty: Difficulty) -> Odds {
        self.difficulties[difficulty as usize]
    }
}

/// The rows that an edition plays by in place of the latest, which are in `content`.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub heroes: &'static [(HeroId, HeroDef)],
    pub powers: &'static [(PowerId, PowerDef)],
    pub treasures: &'static [(TreasureId, TreasureDef)],
    pub monsters: &'static [(MonsterId, MonsterDef)],
    pub encounters: &'static [(EncounterId, EncounterDef)],
    pub conditions: &'static [(ConditionId, ConditionDef)],
    pub tiles: &'static [(TileId, TileDef)],
    pub features: &'static [(FeatureId, FeatureDef)],
    pub adventures: &'static [(AdventureId, AdventureDef)],
}

impl Rows {
    pub const LATEST: Self = Self {
        heroes: &[],
        powers: &[],
        treasures: &[],
        monsters: &[],
        encounters: &[],
        conditions: &[],
        tiles: &[],
        features: &[],
        adventures: &[],
    };
}

/// What a difficulty changes.
#[derive(Clone, Copy)]
pub(crate) struct Odds {
    pub surges: i32,
    pub menace: i32,
    pub handicap: Handicap,
}

/// What menace does: the points of it that add 1 to each figure, and the health that it gives.
#[derive(Clone, Copy)]
pub(crate) struct MenaceScale {
    pub per_attack: i32,
    pub per_ac: i32,
    pub per_damage: i32,
    pub per_check: i32,
    /// Of any monster but a villain, from its printed health and the menace.
    pub health: fn(i32, i32) -> i32,
}

/// What a difficulty does besides menace, which a blow with no roll would ignore.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(crate) struct Handicap {
    /// Added to the size of each room's group.
    pub group: i8,
    /// Added to the damage of marks.
    pub marks: i8,
}

impl Handicap {
    pub const NONE: Self = Self { group: 0, marks: 0 };
}

/// How the dungeon is explored.
#[derive(Clone, Copy)]
pub(crate) struct Delving {
    pub marching: bool,
    /// No tile is laid by a hero who has a monster within this many squares.
    pub pinned_within: i32,
    pub dread: Option<Dread>,
    /// How an encounter card is put to the players.
    pub encounter: fn(EncounterId) -> Step,
    /// Lays one of the tiles that a script asks for before the first turn.
    pub scout: fn(&mut Engine),
    /// Monsters in a room, and beside a villain, for parties of 1 to 5.
    pub groups: [u8; 5],
    pub escorts: [u8; 5],
    /// Added to a descent's menace for each tier by which its theme's monsters are short of the last.
    pub menace_per_missing_tier: i32,
}

/// The meter that draws encounters.
#[derive(Clone, Copy)]
pub(crate) struct Dread {
    /// Added by a turn with no monster and no new tile.
    pub idle: u8,
    pub fighting: u8,
    pub limit: u8,
}

/// What position is worth in a fight.
#[derive(Clone, Copy)]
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
    /// Nothing acts in the turn that it appears.
    pub newcomers_wait: bool,
    /// The heroes regenerate after a fight whose last monster fled.
    pub rest_after_flight: bool,
    /// A monster ends its walk on a trap only if no other square will do.
    pub monsters_shun_traps: bool,
}

/// What becomes of treasure, and what else a hero can bring and earn.
#[derive(Clone, Copy)]
pub(crate) struct Loot {
    /// A card that is not kept is sold.
    pub selling: bool,
    /// A second copy joins the first.
    pub combining: bool,
    /// Chests and vaults offer three cards.
    pub hoards: bool,
    pub talents: bool,
    pub feats: bool,
}

/// How many turns the torch burns for, and what the dark does then.
#[derive(Clone, Copy)]
pub(crate) struct Torch {
    pub base: i32,
    pub per_tile: i32,
    pub per_hero: i32,
    /// The dark deals 1 damage a turn, and one more for every so many turns that it has lasted.
    pub turns_to_deepen: i32,
}
