//! How far an Expedition has come, and how its party stands.

use crate::content::expedition::ExpeditionDef;
use crate::playthrough::seeded_run::SeededRun;
use crate::playthrough::state::{Mode, Playthrough};
use crate::route::{self, Act, Rank, Run, Stage, Stop};
use crate::{AdventureId, ConditionId, Edition, HeroId, Outcome};

/// What can be asked of a campaign that is an Expedition.
#[derive(Clone, Copy)]
pub struct Expedition<'a> {
    pub(crate) playthrough: &'a Playthrough,
    pub(super) seeded: &'a SeededRun,
    pub(super) def: &'static ExpeditionDef,
    pub(crate) run: &'a Run,
}

impl Playthrough {
    /// The adventure whose checks come next: an Expedition's act, or else the next quest.
    pub fn next_adventure(&self) -> AdventureId {
        let act = self.expedition().and_then(|it| it.acts().into_iter().nth(it.act()));
        act.map_or_else(|| self.next_quest().adventure(), |act| act.adventure)
    }

    pub fn expedition(&self) -> Option<Expedition<'_>> {
        let Mode::Seeded(seeded) = &self.mode else { return None };
        let def = seeded.edition.rules().expedition.as_ref()?;
        Some(Expedition { playthrough: self, seeded, def, run: self.run.as_ref()? })
    }
}

impl<'a> Expedition<'a> {
    pub fn seeded(self) -> &'a SeededRun {
        self.seeded
    }

    pub fn edition(self) -> Edition {
        self.seeded.edition
    }

    pub fn rank(self) -> Rank {
        self.seeded.rank().unwrap_or_default()
    }

    /// The whole map. It is drawn from the seed at each call.
    pub fn acts(self) -> Vec<Act> {
        route::draw(self.edition(), self.seeded.digest)
    }

    /// For each stop entered so far, its place in its row.
    pub fn path(self) -> &'a [u8] {
        &self.run.path
    }

    /// The act that the party is in or about to enter, from 0.
    pub fn act(self) -> usize {
        (self.stops_cleared() / self.def.rows.len()).min(self.def.acts.len() - 1)
    }

    /// The last stop entered.
    pub fn stop(self) -> Option<Stop> {
        route::follow(&self.acts(), self.path())?.pop()
    }

    /// The places in the next row that the party may go to. Empty until it has done with this stop.
    pub fn ways_on(self) -> Vec<u8> {
        if self.playthrough.game.is_some() || self.is_deciding() || self.is_gift_waiting() {
            return Vec::new();
        }
        route::ways_on(&self.acts(), self.path())
    }

    pub(super) fn is_deciding(self) -> bool {
        self.run.stage == Stage::Deciding || !self.open_boons().is_empty()
    }

    /// Whether a gift holds the party up.
    pub(super) fn is_gift_waiting(self) -> bool {
        self.playthrough.growth.gift.is_some() && self.edition().loot.careful_gifts
    }

    /// Whether the pedlar is here, to buy and to sell.
    pub fn is_trading(self) -> bool {
        self.run.stage == Stage::Trading
    }

    /// Between floors.
    pub fn health(self, hero: HeroId) -> i32 {
        self.wear(hero).health(&self.playthrough.hero(hero).stats())
    }

    /// Between floors.
    pub fn mana(self, hero: HeroId) -> i32 {
        self.wear(hero).mana(&self.playthrough.hero(hero).stats())
    }

    pub fn surges(self) -> i32 {
        self.playthrough.game().map_or(self.run.surges.into(), |game| game.view().surges())
    }

    /// What every hero will begin the next fight with.
    pub fn omens(self) -> &'a [ConditionId] {
        &self.run.omens
    }

    /// None while it goes on. The last floor stays in the campaign once it is over.
    pub fn outcome(self) -> Option<Outcome> {
        let is_last = self.path().len() == self.edition().expedition_stops();
        self.floor_outcome().filter(|outcome| !outcome.is_victory() || is_last)
    }

    /// Stops that the party has come through.
    pub fn stops_cleared(self) -> usize {
        let is_held_up =
            self.playthrough.game.is_some() && self.floor_outcome() != Some(Outcome::Victory);
        self.path().len().saturating_sub(is_held_up.into())
    }

    /// Heroes' turns, on all its floors.
    pub fn turns(self) -> u16 {
        self.run.turns.saturating_add(self.playthrough.game().map_or(0, |game| game.view().turn()))
    }

    pub fn kills(self) -> u16 {
        self.run.kills.saturating_add(self.playthrough.game().map_or(0, |game| game.view().kills))
    }

    /// The score in labelled parts. It rewards getting far, and then winning quickly and safely.
    pub fn score_parts(self) -> Vec<(&'static str, i32)> {
        let (stops, won) =
            (self.stops_cleared(), i32::from(self.outcome() == Some(Outcome::Victory)));
        let mut parts = vec![
            ("Stops", 50 * stops as i32),
            ("Villains", 250 * (stops / self.def.rows.len()) as i32),
            ("Monsters slain", 10 * i32::from(self.kills().min(self.def.most_kills_scored))),
            ("Victory", 1000 * won),
            ("Surges left", 100 * self.surges() * won),
            ("Speed", 10 * i32::from(self.def.slow_turns.saturating_sub(self.turns())) * won),
        ];
        let sum: i32 = parts.iter().map(|&(_, points)| points).sum();
        parts.push(("Rank", sum * i32::from(self.rank().number()) / 10));
        parts.retain(|&(_, points)| points > 0);
        parts
    }

    pub fn score(self) -> i32 {
        self.score_parts().iter().map(|&(_, points)| points).sum()
    }

    pub(super) fn floor_outcome(self) -> Option<Outcome> {
        self.playthrough.game()?.view().outcome()
    }

    pub(super) fn wear(self, hero: HeroId) -> crate::floor::Wear {
        let seat = self.playthrough.party.iter().position(|&member| member == hero);
        seat.and_then(|seat| self.run.wear.get(seat)).copied().unwrap_or_default()
    }
}
