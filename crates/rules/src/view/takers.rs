//! Who should have a treasure.

use super::table::View;
use crate::attributes::HeroRecord;
use crate::command::Command;
use crate::content::ids::{HeroId, TreasureId};
use crate::gains::best_taker;
use crate::room::safe_taker;

impl View {
    /// The hero who would gain most from the card, or none if it would help nobody.
    pub fn best_taker(&self, card: TreasureId) -> Option<HeroId> {
        best_taker(self.heroes.iter().map(|hero| &hero.record), card)
    }

    /// Who is offered a chest's card first: whoever can take it with no gear given up, or else would gain most.
    pub fn likely_taker(&self, card: TreasureId) -> HeroId {
        let party: Vec<&HeroRecord> = self.heroes.iter().map(|hero| &hero.record).collect();
        let gainer = self.best_taker(card);
        let safe = safe_taker(&party, card).filter(|&hero| {
            gainer.is_none() || self.record(hero).is_some_and(|it| it.could_use(card))
        });
        safe.or(gainer).unwrap_or(self.active())
    }

    /// The default answer to a treasure. It gives up the new card only when there is nowhere to put it.
    pub fn safe_way_to_take(&self, card: TreasureId) -> Command {
        let party: Vec<&HeroRecord> = self.heroes.iter().map(|hero| &hero.record).collect();
        let refuse = if self.edition.loot.selling { Command::Sell } else { Command::Leave };
        safe_taker(&party, card).map_or(refuse, Command::Give)
    }
}
