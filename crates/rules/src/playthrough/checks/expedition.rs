//! What must be true of an Expedition.

use crate::command::require;
use crate::playthrough::expedition::Expedition;
use crate::playthrough::state::{Mode, Playthrough};
use crate::route::Stage;
use crate::{Illegal, StopKind};

impl Playthrough {
    pub(super) fn validate_expedition(&self) -> Result<(), Illegal> {
        let is_meant = matches!(&self.mode, Mode::Seeded(seeded) if seeded.terms.is_some());
        require(
            is_meant == self.run.is_some()
                && is_meant == self.expedition().is_some()
                && self.game.iter().all(|game| game.view().is_floor == is_meant),
            "An Expedition, and nothing else, has a route and floors.",
        )?;
        let Some(expedition) = self.expedition() else { return Ok(()) };
        let seeded = expedition.seeded();
        require(
            seeded.party() == self.party && seeded.day.is_none(),
            "The Expedition is not the one that set out.",
        )?;
        self.validate_stop(expedition)?;

        let (boon, offer) = (expedition.boon(), expedition.boon_offer());
        require(
            boon.map_or(offer.is_empty() || expedition.path().is_empty(), |boon| {
                offer.contains(&boon)
            }),
            "The Expedition's boon is not one that it was offered.",
        )?;

        // The stop under way has yet to give its own, and a boon gives as much as a stop.
        let is_unpaid = self.game.is_some() || expedition.run.stage == Stage::Deciding;
        let stops =
            expedition.path().len().saturating_sub(is_unpaid.into()) + usize::from(boon.is_some());
        let lessons =
            self.heroes.iter().map(|hero| hero.talents.len() + usize::from(self.picks(hero.id)));
        require(
            lessons.chain([self.growth.relics.picks.into()]).all(|count| count <= stops),
            "More talents or relics have been earned than stops made.",
        )
    }

    fn validate_stop(&self, expedition: Expedition) -> Result<(), Illegal> {
        let (run, stop) = (expedition.run, expedition.stop());
        require(
            stop.is_some() || run.path.is_empty(),
            "The route takes a road that is not on its map.",
        )?;
        let kind = stop.as_ref().map(|stop| stop.kind);
        let ways = stop.as_ref().map_or(0, |stop| stop.way_count());
        let fits = match run.stage {
            Stage::Road => kind.is_none_or(StopKind::is_floor),
            Stage::Trading => kind == Some(StopKind::Pedlar),
            Stage::Deciding => ways > 0,
            Stage::Decided(decision) => {
                usize::from(decision.way) < ways && self.party.contains(&decision.hero)
            }
        };
        require(fits, "What the party is doing does not fit its stop.")?;
        require(
            run.stage == Stage::Trading || self.stock().is_empty(),
            "There is a stock but no pedlar.",
        )?;

        require(
            self.growth.gift.is_none() || matches!(run.stage, Stage::Decided(_)),
            "A gift is waiting where no story gave one.",
        )?;

        // The next floor would begin as any other does, so one of them stands for it.
        let first = expedition.acts().swap_remove(0).rows.swap_remove(0).swap_remove(0);
        expedition.setup(&first).validate()?;
        let floor = stop.filter(|stop| stop.kind.is_floor()).map(|stop| expedition.setup(&stop));
        match &self.game {
            Some(game) => require(
                floor.as_ref() == Some(&game.setup),
                "The fight under way is not that of its stop.",
            ),
            None => require(
                run.path.len() < expedition.edition().expedition_stops(),
                "The route has ended without its last fight.",
            ),
        }
    }
}
