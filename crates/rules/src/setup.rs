//! Everything that decides how an adventure begins.

use crate::content::ids::BoonId;
use crate::content::ids::HeroId;
use crate::content::monsters::MonsterDef;
use crate::content::ruleset::{HealthScale, Odds, Ruleset};
use crate::dice::Dice;
use crate::floor::Floor;
use crate::lists::are_distinct;
use crate::refusal::Refusal;
use crate::{
    AdventureId, Edition, EncounterId, HeroRecord, MonsterId, Role, Square, TileId, TreasureId,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Normal", "Hard"][self as usize]
    }

    pub fn key(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// For a new game.
    pub fn summary(self) -> String {
        let surges = match Edition::current().odds(self).surges {
            1 => "1 healing surge".into(),
            count => format!("{count} healing surges"),
        };
        match self {
            Self::Easy => format!("For the story: {surges}, and weaker monsters"),
            Self::Normal => format!("A fair fight: {surges}"),
            Self::Hard => format!("For veterans: {surges}, and stronger monsters"),
        }
    }
}

impl Ruleset {
    pub(crate) fn odds(&self, difficulty: Difficulty) -> Odds {
        self.difficulties[difficulty as usize]
    }
}

/// An adventure of the campaign, or one of the generated descents that follow it, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quest {
    Adventure(AdventureId),
    Descent(u16),
}

impl Quest {
    pub fn title(self) -> String {
        match self {
            Self::Adventure(adventure) => adventure.name().into(),
            Self::Descent(depth) => format!("Descent {depth}"),
        }
    }

    /// The adventure whose look, goal and twist it has.
    pub fn adventure(self) -> AdventureId {
        match self {
            Self::Adventure(adventure) => adventure,
            Self::Descent(depth) => {
                // The loader lets no edition change it, since saves name a descent by its depth alone.
                let order = &Edition::FIRST.rules().descents.order;
                order[usize::from(depth) % order.len()]
            }
        }
    }

    /// The briefing.
    pub fn story(self) -> &'static str {
        match self {
            Self::Adventure(adventure) => adventure.story(),
            Self::Descent(_) => {
                "The stair goes on down, through halls that remember the ones above and get them wrong. Anything may \
                 live here, and each depth is worse than the last."
            }
        }
    }

    /// Told after a victory.
    pub fn epilogue(self) -> &'static str {
        match self {
            Self::Adventure(adventure) => adventure.epilogue(),
            Self::Descent(_) => {
                "The halls fall quiet. In the farthest corner, as always, a stair leads down."
            }
        }
    }

    pub(crate) fn tier(self, edition: Edition) -> u8 {
        match self {
            Self::Adventure(adventure) => adventure.row(edition).tier,
            Self::Descent(_) => edition.descents.after.row(edition).tier,
        }
    }

    /// The monster deck. A descent draws six kinds from the whole bestiary.
    pub(crate) fn monsters(self, edition: Edition, dice: &mut Dice) -> Vec<MonsterId> {
        let own = self.adventure().row(edition).monsters;
        if let Self::Adventure(_) = self {
            return own.repeat(2);
        }
        let is_rank_and_file =
            |kind: &MonsterId| !kind.is_villain() && kind.row(edition).role != Some(Role::Minion);
        let mut kinds: Vec<_> = edition.monsters.iter().copied().filter(is_rank_and_file).collect();
        dice.shuffle(&mut kinds);
        kinds.truncate(own.len());
        kinds.repeat(2)
    }
}

/// Fixed rolls, cards and figures for a tutorial, a test or a measurement. Empty in ordinary play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// The first d20 rolls.
    pub rolls: Vec<u8>,
    /// This and the next three are laid on top of their decks.
    pub tiles: Vec<TileId>,
    pub monsters: Vec<MonsterId>,
    pub encounters: Vec<EncounterId>,
    pub treasures: Vec<TreasureId>,
    /// Tiles laid before the first turn.
    pub explored: u8,
    /// Monsters on the board at the start, dealt round the party.
    pub placed: Vec<(MonsterId, Square)>,
    /// Tiles to lay before the goal, instead of the adventure's number.
    pub depth: Option<u8>,
    /// The monsters' strength, instead of the adventure's and the difficulty's.
    pub menace: Option<i8>,
}

/// How an adventure begins. It becomes a game through [`Game::new`](crate::Game::new), which checks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub quest: Quest,
    pub difficulty: Difficulty,
    pub(crate) seed: u64,
    /// In turn order.
    pub party: Vec<HeroRecord>,
    pub xp: i32,
    pub script: Script,
    pub(crate) edition: Edition,
    /// Set for a fight of an Expedition.
    pub(crate) floor: Option<Floor>,
    /// The Expedition's boon or the day's rule, whose law holds throughout.
    pub boon: Option<BoonId>,
}

impl Setup {
    /// In the current edition.
    pub fn new(quest: Quest, difficulty: Difficulty, seed: u64, party: Vec<HeroRecord>) -> Self {
        Self::under(Edition::current(), quest, difficulty, seed, party)
    }

    pub(crate) fn under(
        edition: Edition,
        quest: Quest,
        difficulty: Difficulty,
        seed: u64,
        party: Vec<HeroRecord>,
    ) -> Self {
        let script = Script::default();
        Self { quest, difficulty, seed, party, xp: 0, script, edition, floor: None, boon: None }
            .in_edition(edition)
    }

    /// The same set-up under other rules, less any talent or card that they do not have.
    #[must_use]
    pub fn in_edition(self, edition: Edition) -> Self {
        let party = self
            .party
            .into_iter()
            .map(|hero| hero.in_edition(edition).without_later_cards())
            .collect();
        let boon = self.boon.filter(|boon| edition.boons.contains(boon));
        Self { party, edition, boon, ..self }
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    pub(crate) fn dice(&self) -> Dice {
        Dice::new(self.seed)
    }

    pub(crate) fn depth(&self) -> u8 {
        if let Some(floor) = &self.floor {
            return floor.depth();
        }
        let for_the_party = self.edition.depth_per_hero * (self.party.len() as u8 - 1);
        self.script.depth.unwrap_or(self.quest.adventure().row(self.edition).depth + for_the_party)
    }

    pub(crate) fn torch(&self) -> i32 {
        let torch = self.edition.torch;
        torch.base
            + torch.per_tile * i32::from(self.depth())
            + torch.per_hero * self.party.len() as i32
    }

    pub(crate) fn menace(&self) -> Menace {
        let of = |adventure: AdventureId| {
            i32::from(adventure.row(self.edition).menace[self.party.len().clamp(1, 5) - 1])
        };
        let normal = match self.quest {
            Quest::Adventure(adventure) => of(adventure),
            Quest::Descent(depth) => {
                let missing_tiers = self
                    .quest
                    .tier(self.edition)
                    .saturating_sub(self.quest.adventure().row(self.edition).tier);
                let lift = self.edition.delving.menace_per_missing_tier * i32::from(missing_tiers);
                let descents = &self.edition.descents;
                let own = descents.lifts.get(usize::from(depth) % descents.order.len());
                of(descents.after) + i32::from(depth) + lift + own.copied().map_or(0, i32::from)
            }
        };
        Menace(
            self.script
                .menace
                .map_or(normal + self.edition.odds(self.difficulty).menace, i32::from)
                .clamp(-Menace::LIMIT, Menace::LIMIT),
            self.edition,
        )
    }
}

/// How much stronger than their cards the monsters are. Its parts rise in turn, so that each point tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Menace(pub i32, pub Edition);

impl Menace {
    pub const LIMIT: i32 = 120;
    /// The source shown beside its modifiers.
    pub const NAME: &str = "Menace";

    pub fn attack(self) -> i32 {
        self.0.div_euclid(self.1.menace.per_attack)
    }

    pub fn ac(self) -> i32 {
        self.0 / self.1.menace.per_ac
    }

    /// Sturdier kinds gain it first: if all gained it at once, one point would decide the adventure.
    pub fn damage(self, monster: &MonsterDef) -> i32 {
        let head_start =
            if monster.enraged.is_empty() { 2 * (monster.health.min(4) - 1) } else { 1 };
        (self.0.max(0) + head_start) / self.1.menace.per_damage
    }

    pub fn check_penalty(self) -> i32 {
        self.0 / self.1.menace.per_check
    }

    pub fn health(self, monster: &MonsterDef, heroes: usize) -> i32 {
        let health = if monster.enraged.is_empty() {
            let (printed, menace) = (monster.health, self.0);
            printed
                + match self.1.menace.health {
                    HealthScale::Flat => (menace.max(0) + printed) / 9,
                    HealthScale::Proportional => {
                        printed / 9 + (printed * menace.max(-10) + 15).div_euclid(30)
                    }
                }
        } else {
            let doubling = self.1.menace.per_villain;
            monster.health * (heroes as i32 + 1) * (doubling + self.0) / (2 * doubling)
        };
        health.max(1)
    }
}

pub(crate) fn check_party(party: &[HeroId]) -> Result<(), Refusal> {
    Refusal::WrongParty.unless((1..=5).contains(&party.len()) && are_distinct(party))
}
