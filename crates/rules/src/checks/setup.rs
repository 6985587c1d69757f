//! What must be true of a hero, and of how a game begins.

use crate::board::MAX_TILES;
use crate::command::require;
use crate::content::treasures::Source;
use crate::floor::{Floor, MAX_SURGES};
use crate::limits::{MAX_COUNT, MAX_HANDICAP, MAX_SCRIPT_ENTRIES};
use crate::lists::are_distinct;
use crate::setup::check_party;
use crate::view::MAX_MONSTERS;
use crate::{HeroId, HeroRecord, Illegal, PowerId, Quest, Setup};

pub(super) const FOREIGN_CARD: &str = "A treasure is not one that this edition deals.";
/// More than anybody can miss of their health or mana.
const MAX_WEAR: u8 = 60;

pub(crate) fn ids<'a>(records: impl Iterator<Item = &'a HeroRecord>) -> Vec<HeroId> {
    records.map(|record| record.id).collect()
}

impl HeroRecord {
    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        require((1..=2).contains(&self.level), "A hero's level must be 1 or 2.")?;
        require(
            self.packed_slots().count() <= self.edition.pack_size,
            "A pack holds more cards than it has room for.",
        )?;
        require(self.is_belt_sound(), "A belt holds more cards than it has room for.")?;
        require(
            self.pack.iter().all(|card| self.edition.treasures.contains(card)),
            "A pack holds a card that its edition does not have.",
        )?;
        self.validate_talents()?;
        require(
            self.mastered.iter().all(|&card| self.can_master(card)) && are_distinct(&self.mastered),
            "A hero of level 2 masters their own powers and attack, each once.",
        )?;
        require(self.has_own_powers(), "A hero readies four of their own powers.")
    }

    fn validate_talents(&self) -> Result<(), Illegal> {
        require(
            self.could_learn(&self.talents),
            "A hero's talents must be their own, and each held once.",
        )?;
        require(
            self.edition.loot.talents || self.talents.is_empty(),
            "A hero has a talent in an edition that has none.",
        )?;
        require(self.talents.len() <= self.edition.talents_held, "A hero holds too many talents.")
    }

    pub(crate) fn could_learn(&self, talents: &[PowerId]) -> bool {
        talents.iter().all(|talent| talent.is_talent() && talent.hero() == self.id)
            && are_distinct(talents)
    }
}

impl Setup {
    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        check_party(&ids(self.party.iter()))?;
        for hero in &self.party {
            require(self.edition.heroes.contains(&hero.id), "A hero is not of this edition.")?;
            hero.validate()?;
        }
        require((0..=MAX_COUNT).contains(&self.xp), "The party's XP is out of range.")?;
        require(self.quest != Quest::Descent(0), "Descents are counted from 1.")?;
        require(
            self.boon.iter().all(|it| self.edition.boons.contains(it)),
            "A boon is not of this edition.",
        )?;
        self.floor.iter().try_for_each(|floor| floor.validate(self))?;
        let script = &self.script;
        let lengths = [
            script.rolls.len(),
            script.tiles.len(),
            script.monsters.len(),
            script.encounters.len(),
            script.treasures.len(),
        ];
        require(
            lengths.iter().all(|&length| length <= MAX_SCRIPT_ENTRIES)
                && script.placed.len() < MAX_MONSTERS,
            "The set-up fixes too many rolls, cards or monsters.",
        )?;
        require(
            script.treasures.iter().all(|card| card.latest().source == Source::Deck),
            FOREIGN_CARD,
        )?;
        require(
            script.rolls.iter().all(|roll| (1..=20).contains(roll)),
            "A fixed roll must be 1 to 20.",
        )?;
        require(
            (1..MAX_TILES).contains(&self.depth().into()),
            "The dungeon's depth must be 1 to 199 tiles.",
        )
    }
}

impl Floor {
    fn validate(&self, setup: &Setup) -> Result<(), Illegal> {
        let theme = setup.quest.adventure().theme();
        let is_here = |room: crate::TileId| {
            room.is_set_piece() && room.row(setup.edition).themes.contains(&theme)
        };
        require(
            setup.edition.delving.marching && self.room.is_none_or(is_here),
            "The floor's room is not one of its dungeon's.",
        )?;
        require(
            self.handicap.parts().iter().all(|part| (0..=MAX_HANDICAP).contains(part)),
            "The floor's handicap is out of range.",
        )?;
        require(self.surges <= MAX_SURGES, "An Expedition holds at most 9 surges.")?;
        require(
            self.wear.len() == setup.party.len()
                && self.wear.iter().all(|wear| wear.wounds.max(wear.mana_spent) <= MAX_WEAR),
            "The party's wounds do not match its heroes.",
        )?;
        require(are_distinct(&self.omens), "A condition for the next fight is listed twice.")
    }
}
