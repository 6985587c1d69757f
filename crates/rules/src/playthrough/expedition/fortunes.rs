//! What a camp or a story can do to the party.

use crate::content::expedition::Fortune;
use crate::dice::Dice;
use crate::floor::MAX_SURGES;
use crate::gains::{best_claimant, best_taker};
use crate::playthrough::state::Playthrough;
use crate::route::Stop;
use crate::treasure::treasure_cards;
use crate::{HeroId, TreasureId, TreasureKind};

impl Playthrough {
    /// Returns the equipment that it gave, if any.
    pub(super) fn befall(
        &mut self,
        fortune: Fortune,
        hero: HeroId,
        stop: &Stop,
    ) -> Option<TreasureId> {
        let party = self.party.clone();
        match fortune {
            Fortune::Gold(gold) if gold > 0 => self.growth.earn(gold.unsigned_abs().into()),
            Fortune::Gold(gold) => {
                self.growth.gold = self.growth.gold.saturating_add_signed(gold.into())
            }
            Fortune::Surges(surges) => {
                let run = self.run.as_mut()?;
                run.surges = run.surges.saturating_add_signed(surges).min(MAX_SURGES);
            }
            Fortune::Wound(damage) => self.change_vigour(&[hero], -i32::from(damage), 0),
            Fortune::WoundAll(damage) => self.change_vigour(&party, -i32::from(damage), 0),
            Fortune::HealAll(health) => self.change_vigour(&party, health.into(), 0),
            Fortune::Rest => self.change_vigour(&party, u8::MAX.into(), u8::MAX.into()),
            Fortune::Refresh => self.change_vigour(&party, 0, u8::MAX.into()),
            Fortune::Drain(mana) => self.change_vigour(&party, 0, -i32::from(mana)),
            Fortune::Points(points) => self.hero_mut(hero).earn(points),
            Fortune::PointsAll(points) => {
                party.into_iter().for_each(|hero| self.hero_mut(hero).earn(points))
            }
            Fortune::Talent => self.grant_pick(hero),
            Fortune::TalentAll => party.into_iter().for_each(|hero| self.grant_pick(hero)),
            Fortune::Relic => self.growth.offer_relics(stop.edition, &self.heroes, 1),
            Fortune::Card(card) => self.hand_out(card),
            Fortune::Equipment => {
                let card = self.useful_equipment(stop)?;
                self.hand_out(card);
                return Some(card);
            }
            Fortune::Omen(condition) => {
                let omens = &mut self.run.as_mut()?.omens;
                omens.retain(|&held| held != condition);
                omens.push(condition);
            }
        }
        None
    }

    fn change_vigour(&mut self, heroes: &[HeroId], health: i32, mana: i32) {
        for (seat, hero) in
            self.party.clone().into_iter().enumerate().filter(|(_, it)| heroes.contains(it))
        {
            let stats = self.hero(hero).stats();
            if let Some(wear) = self.run.as_mut().and_then(|run| run.wear.get_mut(seat)) {
                *wear =
                    wear.leaving(wear.health(&stats) + health, wear.mana(&stats) + mana, &stats);
            }
        }
    }

    /// One that would help somebody, if any would.
    fn useful_equipment(&self, stop: &Stop) -> Option<TreasureId> {
        let mut cards = treasure_cards(stop.edition, (stop.act as u8 + 2).min(3));
        cards.retain(|card| card.kind() != TreasureKind::Consumable);
        Dice::new(!stop.seed).shuffle(&mut cards);
        cards.iter().find(|&&card| self.claimant(card).is_some()).or(cards.first()).copied()
    }

    /// To whoever gains most, or else to whoever has room. With every pack full, it waits.
    fn hand_out(&mut self, card: TreasureId) {
        let claimant = self.claimant(card);
        // The player says what a full pack gives up, so a careful gift is not pressed on somebody else.
        let is_claimed = claimant.is_some() && self.edition().loot.careful_gifts;
        let others = self
            .party
            .iter()
            .copied()
            .filter(|&hero| !is_claimed || self.hero(hero).could_use(card));
        let takers: Vec<HeroId> = claimant.into_iter().chain(others).collect();
        if !takers.into_iter().any(|hero| self.pack(card, hero).is_ok()) {
            self.sell_gift();
            self.growth.gift = Some(card);
        }
    }

    fn claimant(&self, card: TreasureId) -> Option<HeroId> {
        let party = self.party.iter().map(|&hero| self.hero(hero));
        match self.edition().loot.careful_gifts {
            true => best_taker(party, card),
            false => best_claimant(party, card),
        }
    }
}
