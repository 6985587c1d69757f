//! Any row of any table, as something to show or to blame.

use super::boons::{BoonKind, Prize};
use super::edition::Edition;
use super::effect::{Effect, Effects, Passive};
use super::encounters::EncounterKind;
use super::fields::Icon;
use super::ids::*;
use super::knacks::Knack;
use super::tactics::STRIKE;
use serde::{Deserialize, Serialize};

/// Anything that has a name, a picture and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Hero(HeroId),
    Power(PowerId),
    Treasure(TreasureId),
    Monster(MonsterId),
    Encounter(EncounterId),
    Condition(ConditionId),
    Knack(Knack),
    Tile(TileId),
    Feature(FeatureId),
    Adventure(AdventureId),
    Boon(BoonId),
}

macro_rules! of_any_id {
    ($card:expr, $method:ident) => {
        match $card {
            Card::Hero(id) => id.$method(),
            Card::Power(id) => id.$method(),
            Card::Treasure(id) => id.$method(),
            Card::Monster(id) => id.$method(),
            Card::Encounter(id) => id.$method(),
            Card::Condition(id) => id.$method(),
            Card::Knack(id) => id.$method(),
            Card::Tile(id) => id.$method(),
            Card::Feature(id) => id.$method(),
            Card::Adventure(id) => id.$method(),
            Card::Boon(id) => id.$method(),
        }
    };
}

impl Card {
    /// Those of the current edition.
    pub fn all() -> impl Iterator<Item = Self> {
        let tutorial = Self::Adventure(Edition::current().tutorial.adventure);
        Edition::current().cards().into_iter().filter(move |&card| card != tutorial)
    }

    pub fn key(self) -> &'static str {
        of_any_id!(self, key)
    }

    pub fn name(self) -> &'static str {
        of_any_id!(self, name)
    }

    pub fn icon(self) -> Icon {
        of_any_id!(self, icon)
    }

    /// A line that sets the scene, on cards that have one.
    pub fn flavour(self) -> Option<&'static str> {
        match self {
            Self::Encounter(card) => Some(card.latest().flavour),
            Self::Tile(tile) if tile.is_set_piece() => Some(tile.latest().problem),
            _ => None,
        }
    }

    /// The card's type line, such as "Weapon" or "Curse".
    pub fn kind(self) -> &'static str {
        match self {
            Self::Hero(hero) => hero.class(),
            Self::Power(power) if power.is_passive() => "Talent",
            Self::Power(power) if power.is_joint() => "Joint move",
            Self::Power(_) => "Power",
            Self::Knack(_) => "Knack",
            Self::Treasure(card) if card.is_relic() => "Relic",
            Self::Treasure(card) => card.kind().name(),
            Self::Monster(kind) if kind.is_villain() => "Villain",
            Self::Monster(_) => "Monster",
            Self::Encounter(card) => match card.latest().kind {
                EncounterKind::Event => "Event",
                EncounterKind::Trap => "Trap",
                EncounterKind::Curse => "Curse",
                EncounterKind::Environment => "Environment",
                EncounterKind::Boon => "Boon",
            },
            Self::Condition(condition) if condition.is_elite_trait() => "Elite trait",
            Self::Condition(_) => "Condition",
            Self::Tile(tile) if tile.is_set_piece() => "Room",
            Self::Tile(_) => "Tile",
            Self::Feature(_) => "Feature",
            Self::Adventure(_) => "Adventure",
            Self::Boon(boon) => match boon.kind() {
                BoonKind::Free | BoonKind::Priced => "Boon",
                BoonKind::Kit => "Starting kit",
                BoonKind::DailyRule => "Rule of the day",
            },
        }
    }

    /// The conditions that the card can give, each once.
    pub fn conditions(self, edition: Edition) -> Vec<ConditionId> {
        let mut conditions = Vec::new();
        for effect in self.effects(edition) {
            if let Effect::Give(condition) = *effect
                && !conditions.contains(&condition)
            {
                conditions.push(condition);
            }
        }
        conditions
    }

    /// What a talent, a knack or a relic does for as long as it is held. Any other card gives none.
    pub(crate) fn perks(self, edition: Edition) -> &'static [Passive] {
        match self {
            Self::Power(talent) => talent.row(edition).passives,
            Self::Knack(knack) => knack.row(edition).passives,
            Self::Treasure(card) if card.is_relic() => card.row(edition).passives,
            _ => &[],
        }
    }

    /// Every effect printed on the card, nested ones included. Format 1 names a pending effect by its place here.
    pub(crate) fn effects(self, edition: Edition) -> Vec<&'static Effect> {
        let (mut lists, passives): (Vec<Effects>, [&'static [Passive]; 2]) = match self {
            Self::Hero(id) => (vec![STRIKE], [id.row(edition).passives, &[]]),
            Self::Power(id) => (vec![id.row(edition).effects], [id.row(edition).passives, &[]]),
            Self::Treasure(id) => (vec![id.row(edition).effects], [id.row(edition).passives, &[]]),
            Self::Monster(id) => {
                let tactics = id.row(edition).tactics.iter().chain(id.row(edition).enraged);
                (tactics.map(|tactic| tactic.effects).collect(), [id.row(edition).passives, &[]])
            }
            Self::Encounter(id) => (
                vec![id.row(edition).effects],
                [id.row(edition).law.heroes, id.row(edition).law.monsters],
            ),
            Self::Condition(id) => (vec![], [id.row(edition).passives, &[]]),
            Self::Knack(id) => (vec![], [id.row(edition).passives, &[]]),
            Self::Tile(id) => (vec![id.row(edition).arrival], [&[], &[]]),
            Self::Feature(id) => (
                vec![id.row(edition).enter, id.row(edition).operate, id.row(edition).smashed],
                [&[], &[]],
            ),
            Self::Boon(id) => (vec![], [id.row(edition).law.heroes, id.row(edition).law.monsters]),
            Self::Adventure(id) => {
                (vec![], [id.row(edition).twist.heroes, id.row(edition).twist.monsters])
            }
        };
        for passive in passives.into_iter().flatten() {
            if let Passive::On(_, effects) | Passive::Overdraft(effects) = passive {
                lists.push(effects);
            }
        }
        if matches!(self, Self::Monster(_)) && edition.fights.parting_blows {
            lists.push(STRIKE);
        }
        let mut all = Vec::new();
        for effect in lists.into_iter().flatten() {
            effect.walk(&mut |effect| all.push(effect));
        }
        all
    }
}

impl Prize {
    pub fn card(self) -> Card {
        match self {
            Self::Boon(boon) => Card::Boon(boon),
            Self::Relic(relic) => Card::Treasure(relic),
        }
    }
}

impl Edition {
    /// Every row of its tables.
    pub(crate) fn cards(self) -> Vec<Card> {
        let mut cards: Vec<Card> = self.heroes().map(Card::Hero).collect();
        cards.extend(self.powers.iter().copied().map(Card::Power));
        cards.extend(self.treasures.iter().copied().map(Card::Treasure));
        cards.extend(self.monsters.iter().copied().map(Card::Monster));
        cards.extend(self.encounters.iter().copied().map(Card::Encounter));
        cards.extend(self.conditions.iter().copied().map(Card::Condition));
        cards.extend(self.knacks().map(Card::Knack));
        cards.extend(self.tiles.iter().copied().map(Card::Tile));
        cards.extend(self.features.iter().copied().map(Card::Feature));
        cards.extend(self.adventures.iter().copied().map(Card::Adventure));
        cards.extend(self.boons.iter().copied().map(Card::Boon));
        cards
    }
}
