//! The talents and relics that wait to be chosen, and the purse.

use super::state::Playthrough;
use crate::{HeroId, PowerId, Refusal, TreasureId};

impl Playthrough {
    /// In the purse. What the adventure under way has earned is in [`View::gold`](crate::View::gold).
    pub fn gold(&self) -> u32 {
        self.growth.gold
    }

    /// Talents that the hero is owed.
    pub fn picks(&self, hero: HeroId) -> u16 {
        self.growth.talents.get(&hero).map_or(0, |waiting| waiting.picks)
    }

    /// What the hero's next pick is among. Empty if none is owed.
    pub fn talent_offer(&self, hero: HeroId) -> &[PowerId] {
        self.growth.talents.get(&hero).map_or(&[], |waiting| &waiting.offer)
    }

    /// What the shop has left.
    pub fn stock(&self) -> &[TreasureId] {
        &self.growth.stock
    }

    /// A villain's relics, of which one may be taken. Empty if none is owed.
    pub fn relic_offer(&self) -> &[TreasureId] {
        &self.growth.relics.offer
    }

    pub(super) fn learn(
        &mut self,
        hero: HeroId,
        talent: PowerId,
        forget: Option<PowerId>,
        unready: Option<PowerId>,
    ) -> Result<(), Refusal> {
        Refusal::TalentNotOffered.unless(self.talent_offer(hero).contains(&talent))?;
        *self.hero_mut(hero) = self.hero(hero).learning_in_place_of(talent, forget, unready)?;
        self.spend_pick(hero)
    }

    pub(super) fn spend_pick(&mut self, hero: HeroId) -> Result<(), Refusal> {
        Refusal::NoPick.unless(self.picks(hero) > 0)?;
        self.growth.talents.entry(hero).or_default().spend();
        self.growth.grant_picks(self.edition(), &self.heroes[self.place_of(hero)], 0);
        Ok(())
    }
}
