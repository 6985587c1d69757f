//! The talents that a hero holds, and the powers that they teach.

use crate::content::effect::{Passive, Trigger};
use crate::{Card, Edition, HeroRecord, Illegal, PowerId, Refusal, TreasureId};

impl PowerId {
    /// The power that must be readied for this talent to do anything: itself, or the one that it changes.
    pub fn power(self, edition: Edition) -> Option<Self> {
        let changed = |passive: &Passive| match *passive {
            Passive::On(Trigger::Uses(power) | Trigger::HitsWith(power), _) => Some(power),
            _ => None,
        };
        if self.is_passive() {
            self.row(edition).passives.iter().find_map(changed)
        } else {
            Some(self)
        }
    }
}

impl HeroRecord {
    /// Oldest first.
    pub fn talents(&self) -> &[PowerId] {
        &self.talents
    }

    /// Whether the power that the talent teaches or changes stays at home.
    pub fn is_idle(&self, talent: PowerId) -> bool {
        talent.power(self.edition).is_some_and(|power| !self.readied.contains(&power))
    }

    /// All that can be readied: the hero's own eight, and those that talents have taught.
    pub fn known_powers(&self) -> Vec<PowerId> {
        let mut known = self.edition.powers_of(self.id);
        known.extend(self.talents.iter().filter(|talent| !talent.is_passive()));
        known
    }

    /// The hero with one more talent, and without the one to `forget`, which a hero who holds five must name.
    /// A power that it teaches or changes is readied at once, in place of the least useful.
    pub fn learning(&self, talent: PowerId, forget: Option<PowerId>) -> Result<Self, Refusal> {
        Refusal::TalentKnown.unless(!self.talents.contains(&talent))?;
        let mut hero = self.clone();
        if let Some(old) = forget {
            Refusal::TalentNotKnown.unless(self.talents.contains(&old))?;
            Refusal::NothingToForget.unless(self.talents.len() == self.edition.talents_held)?;
            hero = hero.without(Card::Power(old));
        }
        Refusal::TooManyTalents.unless(hero.talents.len() < self.edition.talents_held)?;
        hero.talents.push(talent);

        if let Some(power) =
            talent.power(self.edition).filter(|power| !hero.readied.contains(power))
        {
            let need = |&slot: &usize| {
                let power = hero.readied[slot];
                let is_vacated = Some(self.readied[slot]) == forget;
                let is_needed =
                    hero.talents.iter().any(|held| held.power(self.edition) == Some(power));
                (!is_vacated, is_needed, power.worth(self.edition))
            };
            if let Some(slot) = (0..hero.readied.len()).rev().min_by_key(need) {
                hero.readied[slot] = power;
            }
        }
        hero.validate().map(|()| hero).or(Err(Refusal::TalentNotOffered))
    }

    /// The powers of which one must stay at home if the talent is learned: the least useful of those readied, the
    /// other three, and last the one that the talent needs. Empty if none has to make way.
    pub fn powers_to_leave_out(&self, talent: PowerId, forget: Option<PowerId>) -> Vec<PowerId> {
        let Ok(learned) = self.learning(talent, forget) else { return Vec::new() };
        let mut powers = self.readied.clone();
        powers.retain(|&power| Some(power) != forget);
        if powers.iter().all(|power| learned.readied.contains(power)) {
            return Vec::new();
        }
        powers.sort_by_key(|power| learned.readied.contains(power));
        powers.extend(talent.power(self.edition));
        powers
    }

    /// Like [`learning`](Self::learning), with any of [`powers_to_leave_out`](Self::powers_to_leave_out) unreadied.
    pub fn learning_in_place_of(
        &self,
        talent: PowerId,
        forget: Option<PowerId>,
        unready: Option<PowerId>,
    ) -> Result<Self, Refusal> {
        let mut hero = self.learning(talent, forget)?;
        if let Some(out) = unready {
            Refusal::CannotMakeWay
                .unless(self.powers_to_leave_out(talent, forget).contains(&out))?;
            let swap = |&power: &PowerId| {
                talent.power(self.edition).filter(|_| power == out).unwrap_or(power)
            };
            hero.readied = self.readied.iter().map(swap).collect();
        }
        Ok(hero)
    }

    /// The hero less a talent or a treasure, for comparing builds.
    #[must_use]
    pub fn without(&self, card: Card) -> Self {
        let mut hero = self.clone();
        hero.pack.retain(|&held| Card::Treasure(held) != card);
        hero.talents.retain(|&held| Card::Power(held) != card);
        let is_lost = |power: &&mut PowerId| power.is_talent() && Card::Power(**power) == card;
        let spare =
            self.edition.powers_of(self.id).into_iter().find(|power| !self.readied.contains(power));
        if let Some((lost, spare)) = hero.readied.iter_mut().find(is_lost).zip(spare) {
            *lost = spare;
        }
        hero
    }

    /// The hero with one more treasure, for comparing builds.
    pub fn carrying(&self, card: TreasureId) -> Result<Self, Illegal> {
        let hero = self.with(card);
        hero.validate().map(|()| hero)
    }

    /// The hero less whatever their edition does not have.
    pub(crate) fn without_later_cards(mut self) -> Self {
        let edition = self.edition;
        self.pack.retain(|card| edition.treasures.contains(card));
        if edition.belt().is_none() {
            self.pack.truncate(edition.pack_size);
        }
        self.talents.retain(|talent| edition.powers.contains(talent));
        self.mastered.retain(|card| card.mastery_row(edition).is_some());
        let mut spare = edition.powers_of(self.id);
        spare.retain(|power| !self.readied.contains(power));
        let later = self.readied.iter_mut().filter(|power| !edition.powers.contains(power));
        later.zip(spare).for_each(|(later, own)| *later = own);
        self
    }
}
