//! What must be true of talents, relics and the purse.

use crate::command::require;
use crate::limits::MAX_GOLD;
use crate::lists::are_distinct;
use crate::playthrough::growth::{STOCK_SIZE, TALENTS_OFFERED};
use crate::playthrough::state::{Mode, Playthrough};
use crate::treasure::HOARD_SIZE;
use crate::{Illegal, Quest};

pub(crate) const UNLISTED: &str = "The waiting talents must list each hero once.";

impl Playthrough {
    pub(super) fn validate_growth(&self) -> Result<(), Illegal> {
        let growth = &self.growth;
        require(growth.gold <= MAX_GOLD, "The purse holds more than 1,000,000 gold.")?;
        let are_listed = self.heroes.iter().all(|hero| growth.talents.contains_key(&hero.id));
        require(are_listed && growth.talents.len() == self.heroes.len(), UNLISTED)?;
        let victories = self.won.len() + usize::from(self.deepest);
        let is_earned = |picks: u16| self.mode != Mode::Campaign || usize::from(picks) <= victories;
        for hero in &self.heroes {
            let (picks, offer) = (self.picks(hero.id), self.talent_offer(hero.id));
            require(
                is_earned(picks),
                "A hero has more talents waiting than the party has victories.",
            )?;
            require(
                offer.len() == if picks > 0 { TALENTS_OFFERED } else { 0 }
                    && hero.could_learn(&[offer, &hero.talents].concat()),
                "A waiting pick must offer three of the hero's own talents, none of them known.",
            )?;
        }
        require(growth.gift.is_none() || self.run.is_some(), "Only an Expedition has gifts.")?;
        let relics = &growth.relics;
        require(is_earned(relics.picks), "More relics are waiting than the party has victories.")?;
        require(
            relics.offer.len() <= HOARD_SIZE
                && relics.offer.is_empty() == (relics.picks == 0)
                && relics.offer.iter().all(|card| card.is_relic())
                && are_distinct(&relics.offer),
            "A villain's offer must be up to three different relics, and be owed.",
        )?;
        require(
            growth.stock.len() <= STOCK_SIZE && are_distinct(&growth.stock),
            "The shop's stock must be at most five different cards.",
        )?;
        require(
            are_distinct(&growth.feats)
                && growth
                    .feats
                    .iter()
                    .all(|feat| self.has_won(Quest::Adventure(feat.latest().adventure))),
            "A feat is listed twice, or is of an adventure that was never won.",
        )
    }
}
