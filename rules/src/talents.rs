//! The talents that a hero holds, and the powers that they teach.

use crate::command::require;
use crate::{HeroRecord, Illegal, PowerId};

/// Talents that a hero can hold at once.
pub const TALENTS_HELD: usize = 5;

impl HeroRecord {
    /// Oldest first.
    pub fn talents(&self) -> &[PowerId] {
        &self.talents
    }

    /// All that can be readied: the hero's own eight, and those that talents have taught.
    pub fn known_powers(&self) -> Vec<PowerId> {
        let mut known = self.id.powers();
        known.extend(self.talents.iter().filter(|talent| !talent.is_passive()));
        known
    }

    /// The hero with one more talent, and without the one to `forget`, which a hero who holds five must name.
    /// A power that is taught is readied at once.
    pub fn learning(&self, talent: PowerId, forget: Option<PowerId>) -> Result<Self, Illegal> {
        require(!self.talents.contains(&talent), "That talent is known already.")?;
        let mut hero = self.clone();
        if let Some(old) = forget {
            require(self.talents.contains(&old), "Only a known talent can be forgotten.")?;
            require(
                self.talents.len() == TALENTS_HELD,
                "There is room for it without forgetting another.",
            )?;
            hero.talents.retain(|&held| held != old);
        }
        hero.talents.push(talent);

        let is_taught = !talent.is_passive();
        let vacated = self.readied.iter().position(|&power| Some(power) == forget);
        let own = self.readied.iter().rposition(|power| !power.is_talent());
        let spare = self.id.powers().into_iter().find(|power| !self.readied.contains(power));
        let (slot, power) =
            if is_taught { (vacated.or(own), Some(talent)) } else { (vacated, spare) };
        if let Some((slot, power)) = slot.zip(power) {
            hero.readied[slot] = power;
        }
        hero.validate().map(|()| hero)
    }

    /// The hero less whatever their edition does not have.
    pub(crate) fn without_later_cards(mut self) -> Self {
        let edition = self.edition;
        self.pack.retain(|card| edition.treasures.contains(card));
        if !edition.loot.talents {
            self.talents.clear();
            let mut spare = self.id.powers();
            spare.retain(|power| !self.readied.contains(power));
            for (taught, own) in
                self.readied.iter_mut().filter(|power| power.is_talent()).zip(spare)
            {
                *taught = own;
            }
        }
        self
    }
}
