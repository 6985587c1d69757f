//! What a hero keeps between adventures, and the figures derived from it.

use crate::content::effect::{Passive, Stat, Test};
use crate::content::heroes::HeroLevel;
use crate::lists::are_distinct;
use crate::{Attribute, Card, Edition, HeroId, PowerId, Refusal, TreasureId};
use std::fmt;

/// No attribute can be raised past this.
pub const ATTRIBUTE_CAP: u8 = 15;
/// Powers that a hero takes on an adventure.
pub const READIED_POWERS: usize = 4;

pub(crate) const ATTRIBUTE_BASE: u8 = 10;
const SIGNATURE_BASE: u8 = 12;
/// Added to a check for each point of bonus.
pub(crate) const CHECK_PER_POINT: i32 = 3;

/// An amount counted in halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Halves(pub i32);

impl fmt::Display for Halves {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.0 / 2, if self.0 % 2 == 0 { "" } else { ".5" })
    }
}

/// A hero's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub max_health: i32,
    pub max_mana: i32,
    pub ac: i32,
    pub attack_bonus: i32,
    pub damage: i32,
    pub surge_value: i32,
    pub speed: i32,
    /// The part of `max_health` that comes from attributes.
    pub progression_max_health: i32,
    /// The part of `max_mana` that comes from attributes.
    pub progression_max_mana: i32,
    /// Regained after each fight.
    pub health_regen: Halves,
    pub mana_regen: Halves,
    /// Added to the damage of a natural 20.
    pub critical_bonus: i32,
}

impl Stats {
    pub(crate) fn of(hero: &HeroRecord, total: &dyn Fn(Stat) -> i32) -> Self {
        Self {
            max_health: total(Stat::MaxHealth),
            max_mana: total(Stat::MaxMana),
            ac: total(Stat::Ac),
            attack_bonus: total(Stat::Attack),
            damage: total(Stat::Damage),
            surge_value: total(Stat::SurgeValue),
            speed: total(Stat::Speed).max(0),
            progression_max_health: hero.progression_max_health(),
            progression_max_mana: hero.progression_max_mana(),
            health_regen: Halves(total(Stat::HealthRegen).max(0)),
            mana_regen: Halves(total(Stat::ManaRegen).max(0)),
            critical_bonus: critical_bonus(hero.level),
        }
    }
}

/// The totals of card, attributes and equipment.
pub(crate) fn calculate_wizard_stats(hero: &HeroRecord) -> Stats {
    Stats::of(hero, &|stat| {
        let mut total = 0;
        hero.modifiers(stat, |_| false, |_, amount| total += amount);
        total
    })
}

/// Attribute points that are staged but not yet confirmed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purchase([u8; Attribute::COUNT]);

impl Purchase {
    #[must_use]
    pub fn with(mut self, attribute: Attribute) -> Self {
        self.0[attribute.index()] = self.count(attribute).saturating_add(1);
        self
    }

    #[must_use]
    pub fn without(mut self, attribute: Attribute) -> Self {
        self.0[attribute.index()] = self.count(attribute).saturating_sub(1);
        self
    }

    pub fn count(&self, attribute: Attribute) -> u8 {
        self.0[attribute.index()]
    }

    /// In level-up points.
    pub fn cost(&self) -> u16 {
        self.0.iter().copied().map(u16::from).sum()
    }
}

/// In the order of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attributes(pub [u8; Attribute::COUNT]);

/// A hero's progress in the campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct HeroRecord {
    pub(crate) id: HeroId,
    pub(crate) level: u8,
    pub(crate) points: u16,
    pub(crate) attributes: Attributes,
    pub(crate) pack: Vec<TreasureId>,
    pub(crate) readied: Vec<PowerId>,
    /// Oldest first.
    pub(crate) talents: Vec<PowerId>,
    /// Oldest first. A talent's mastery outlasts the talent.
    pub(crate) mastered: Vec<Card>,
    /// Whose cards the pack and the powers are. It is that of the game or campaign that holds the hero.
    pub(crate) edition: Edition,
}

impl HeroRecord {
    /// The hero as a new campaign finds them.
    pub fn new(id: HeroId) -> Self {
        Self::under(Edition::current(), id)
    }

    pub(crate) fn under(edition: Edition, id: HeroId) -> Self {
        let mut attributes = Attributes([ATTRIBUTE_BASE; Attribute::COUNT]);
        attributes.0[id.row(edition).signature.index()] = SIGNATURE_BASE;
        let mut readied = edition.powers_of(id);
        readied.truncate(READIED_POWERS);
        Self {
            id,
            level: 1,
            points: edition.rewards.starting_points,
            attributes,
            pack: Vec::new(),
            readied,
            talents: Vec::new(),
            mastered: Vec::new(),
            edition,
        }
    }

    pub(crate) fn in_edition(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    pub fn id(&self) -> HeroId {
        self.id
    }

    /// Whose cards the hero holds.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// The side of the hero's card that is up.
    pub(crate) fn side(&self) -> HeroLevel {
        self.id.row(self.edition).side(self.level)
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    /// Unspent level-up points.
    pub fn points(&self) -> u16 {
        self.points
    }

    pub fn attribute(&self, attribute: Attribute) -> u8 {
        self.attributes.0[attribute.index()]
    }

    pub fn pack(&self) -> &[TreasureId] {
        &self.pack
    }

    pub fn readied(&self) -> &[PowerId] {
        &self.readied
    }

    pub fn stats(&self) -> Stats {
        calculate_wizard_stats(self)
    }

    /// The totals that a purchase would give, or why it cannot be made.
    pub fn preview(&self, purchase: &Purchase) -> Result<Stats, Refusal> {
        self.upgraded(purchase).map(|hero| hero.stats())
    }

    /// The hero after a purchase.
    pub fn upgraded(&self, purchase: &Purchase) -> Result<Self, Refusal> {
        let mut hero = self.clone();
        for (value, bought) in hero.attributes.0.iter_mut().zip(purchase.0) {
            *value = value.saturating_add(bought);
            if *value > ATTRIBUTE_CAP {
                return Err(Refusal::AttributeAtCap);
            }
        }
        hero.points = self.points.checked_sub(purchase.cost()).ok_or(Refusal::NotEnoughPoints)?;
        Ok(hero)
    }

    /// The hero as if no point had been spent, for comparing builds. A campaign offers no such thing.
    #[must_use]
    pub fn refunded(&self) -> Self {
        let attributes = Self::under(self.edition, self.id).attributes;
        let spent = self
            .attributes
            .0
            .iter()
            .zip(attributes.0)
            .map(|(value, base)| u16::from(value.saturating_sub(base)));
        Self { attributes, points: self.points.saturating_add(spent.sum()), ..self.clone() }
    }

    /// The hero with these powers readied.
    pub fn readying(&self, readied: Vec<PowerId>) -> Result<Self, Refusal> {
        let hero = Self { readied, ..self.clone() };
        Refusal::WrongPowers.unless(hero.has_own_powers()).map(|()| hero)
    }

    pub(crate) fn has_own_powers(&self) -> bool {
        let is_known = |power: &PowerId| match power.is_talent() {
            true => self.talents.contains(power) && !power.is_passive(),
            false => {
                power.hero() == self.id && !power.is_joint() && self.edition.powers.contains(power)
            }
        };
        let readied = &self.readied;
        readied.len() == READIED_POWERS && readied.iter().all(is_known) && are_distinct(readied)
    }

    pub(crate) fn earn(&mut self, points: u16) {
        self.points = self.points.saturating_add(points);
    }

    fn bonus(&self, attribute: Attribute) -> i32 {
        i32::from(self.attribute(attribute)) - i32::from(ATTRIBUTE_BASE)
    }

    fn progression_max_health(&self) -> i32 {
        self.bonus(Attribute::VITALITY) + self.bonus(Attribute::ENDURANCE)
    }

    fn progression_max_mana(&self) -> i32 {
        self.bonus(Attribute::INTELLIGENCE) + self.bonus(Attribute::WISDOM)
    }

    /// Reports each part of a figure with its source: the card, the attributes, the talents and the best item.
    pub(crate) fn modifiers(
        &self,
        stat: Stat,
        holds: impl Fn(Test) -> bool,
        mut add: impl FnMut(&'static str, i32),
    ) {
        let card = self.side();
        let (printed, progression) = match stat {
            Stat::Attack => (card.attack_bonus, 0),
            Stat::Damage => (card.damage, 0),
            Stat::Ac => (card.ac, 0),
            Stat::Speed => (self.id.row(self.edition).speed, 0),
            Stat::SurgeValue => (card.surge_value, 0),
            Stat::MaxHealth => (card.max_hp, self.progression_max_health()),
            Stat::MaxMana => (self.id.row(self.edition).mana, self.progression_max_mana()),
            Stat::HealthRegen => (1, self.bonus(Attribute::VITALITY)),
            Stat::ManaRegen => (2, self.bonus(Attribute::WILLPOWER)),
            Stat::Check(attribute) => (0, self.bonus(attribute) * CHECK_PER_POINT),
            _ => (0, 0),
        };
        add(self.id.name(), printed);
        add(
            if let Stat::Check(attribute) = stat { attribute.name() } else { "Attributes" },
            progression,
        );

        let amount_of = |passive: &Passive| match *passive {
            Passive::Bonus(changed, amount) if changed == stat => Some(i32::from(amount)),
            Passive::BonusIf(test, changed, amount) if changed == stat && holds(test) => {
                Some(amount.into())
            }
            _ => None,
        };
        for talent in &self.talents {
            for amount in talent.row(self.edition).passives.iter().filter_map(amount_of) {
                add(talent.name(), amount);
            }
        }

        // Neither items' bonuses nor their drawbacks stack.
        let (mut best, mut worst) = (("", 0), ("", 0));
        for card in &self.pack {
            for amount in card.row(self.edition).passives.iter().filter_map(amount_of) {
                if amount > best.1 {
                    best = (card.name(), amount);
                } else if amount < worst.1 {
                    worst = (card.name(), amount);
                }
            }
        }
        add(best.0, best.1);
        add(worst.0, worst.1);
    }
}

pub(crate) fn critical_bonus(level: u8) -> i32 {
    i32::from(level == 2)
}
