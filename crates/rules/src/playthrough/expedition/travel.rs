//! Setting out, and going from stop to stop.

use crate::content::expedition::{Hardship, StopKind};
use crate::floor::Wear;
use crate::playthrough::seeded_run::SeededRun;
use crate::playthrough::state::{Mode, Playthrough};
use crate::route::{self, Run, Stage, Terms};
use crate::{Game, Outcome, Refusal, RouteCommand};

impl Playthrough {
    pub(crate) fn set_out(seeded: &SeededRun, terms: &Terms) -> Self {
        let edition = seeded.edition;
        let mut playthrough =
            Self::blank(edition, seeded.digest, Mode::Seeded(seeded.clone()), seeded.difficulty);
        playthrough.name = "The Expedition".into();
        playthrough.party.clone_from(&terms.party);
        let Some(def) = &edition.rules().expedition else { return playthrough };
        for &hero in terms.party.iter().filter(|_| terms.kit.is_none()) {
            playthrough.hero_mut(hero).pack.clone_from(&def.pack);
        }
        playthrough.growth.earn(def.gold);
        playthrough.run = Some(Run {
            wear: vec![Wear::default(); terms.party.len()],
            surges: def.surges.saturating_sub(terms.rank.suffers(Hardship::FewerSurges, edition)),
            ..Run::default()
        });
        playthrough.growth.pool = terms.pool;
        terms.kit.into_iter().for_each(|kit| playthrough.receive(kit));
        playthrough
    }

    /// Those of [`options`](Self::options) that are the map's.
    pub fn route_options(&self) -> Vec<RouteCommand> {
        let Some(expedition) = self.expedition().filter(|it| it.outcome().is_none()) else {
            return Vec::new();
        };
        if expedition.floor_outcome() == Some(Outcome::Victory) {
            return vec![RouteCommand::Return];
        }
        let ways = expedition.dilemma().map(|dilemma| dilemma.ways).unwrap_or_default();
        let open = (0..).zip(ways).filter(|(_, way)| way.refusal.is_none());
        let choices = open.map(|(place, _)| RouteCommand::Choose(place));
        choices.chain(expedition.ways_on().into_iter().map(RouteCommand::Go)).collect()
    }

    pub(crate) fn travel(&mut self, command: RouteCommand) -> Result<(), Refusal> {
        let expedition = self.expedition().ok_or(Refusal::NotAnExpedition)?;
        Refusal::ExpeditionOver.unless(expedition.outcome().is_none())?;
        match command {
            RouteCommand::Go(place) => {
                Refusal::FightFirst.unless(self.game.is_none())?;
                Refusal::ChoiceFirst.unless(!expedition.is_deciding())?;
                Refusal::GiftFirst.unless(!expedition.is_gift_waiting())?;
                let path = [expedition.path(), &[place]].concat();
                let stop =
                    route::follow(&expedition.acts(), &path).and_then(|mut stops| stops.pop());
                let stop = stop.ok_or(Refusal::NoRoad)?;
                self.game = stop.kind.is_floor().then(|| Game::start(expedition.setup(&stop)));
                self.sell_gift();
                self.growth.stock.clear();
                let stage = match stop.kind {
                    StopKind::Camp | StopKind::Story => Stage::Deciding,
                    StopKind::Pedlar => {
                        self.growth.restock(
                            stop.edition,
                            &self.heroes,
                            stop.realm.adventure.row(stop.edition).tier,
                        );
                        Stage::Trading
                    }
                    _ => Stage::Road,
                };
                self.run = self.run.take().map(|run| Run { path, stage, ..run });
            }
            RouteCommand::Choose(place) if !expedition.open_boons().is_empty() => {
                self.choose_boon(place)?
            }
            RouteCommand::Choose(way) => self.decide(way)?,
            RouteCommand::Return => {
                let won = expedition
                    .stop()
                    .filter(|_| expedition.floor_outcome() == Some(Outcome::Victory));
                let reward = won.and_then(|stop| expedition.reward(&stop));
                self.leave_floor(&reward.ok_or(Refusal::NoFloorWon)?);
            }
        }
        Ok(())
    }
}
