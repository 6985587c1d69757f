//! How the Study's parts read and change a campaign, be it the open one or the party screen's draft.

use emberdeep_rules::{Deal, HeroId, Mode, Order, Playthrough, Shelf, StudyCommand};
use leptos::prelude::*;

use crate::components::toast;
use crate::platform::sound::{self, Cue};
use crate::play::{Controller, use_controller};

#[derive(Clone, Copy)]
pub struct Planner {
    playthrough: ReadSignal<Option<Playthrough>>,
    send: Callback<Order, Result<(), String>>,
    /// Knows who holds which hero.
    controller: Controller,
}

impl Planner {
    /// Changes to the open campaign are saved at once.
    pub fn of_open_playthrough() -> Self {
        let controller = use_controller();
        Self {
            playthrough: controller.playthrough(),
            send: Callback::new(move |order: Order| controller.order(order)),
            controller,
        }
    }

    pub fn of_draft(draft: RwSignal<Option<Playthrough>>) -> Self {
        let send = move |order: Order| {
            let result = draft.write().as_mut().map(|playthrough| playthrough.apply(order));
            result.transpose().map(drop).map_err(|refusal| refusal.to_string())
        };
        Self {
            playthrough: draft.read_only(),
            send: Callback::new(send),
            controller: use_controller(),
        }
    }

    /// A tracked read. It gives the default in the moment between a campaign closing and its screen going.
    pub fn read<T: Default>(self, query: impl FnOnce(&Playthrough) -> T) -> T {
        self.playthrough
            .try_with(|playthrough| playthrough.as_ref().map(query))
            .flatten()
            .unwrap_or_default()
    }

    /// Whether the rules accepted it. If not, the player is told why.
    pub fn apply(self, order: impl Into<Order>) -> bool {
        let result = self.send.try_run(order.into());
        if let Some(Err(refusal)) = &result {
            sound::play(Cue::Refuse);
            toast::show(refusal);
        }
        matches!(result, Some(Ok(())))
    }

    /// Why the rules would refuse it, if they would.
    pub fn refusal(self, order: impl Into<Order>) -> Option<String> {
        let order = order.into();
        self.controller.why_not(&order).or_else(|| {
            self.read(|playthrough| playthrough.refusal(order).map(|refusal| refusal.to_string()))
        })
    }

    /// Why the hero is not this player's to equip, at a table.
    pub fn why_not_own(self, hero: HeroId) -> Option<String> {
        self.controller.why_not(&StudyCommand::KeepTalents(hero).into())
    }

    /// The members of the party whom this player may equip, those that they play first.
    pub fn own_party(self) -> Vec<HeroId> {
        let mut own = self.party();
        own.retain(|&hero| self.why_not_own(hero).is_none());
        if self.controller.is_shared() {
            own.sort_by_key(|&hero| !self.controller.holds(hero));
        }
        own
    }

    /// Whom a dialog opens on: one of this player's, if they have any.
    pub fn first_hero(self) -> Option<HeroId> {
        self.own_party().first().copied().or_else(|| self.party().first().copied())
    }

    /// A shelf's deals. With no hero `wanted`, one that would be another player's is for this player's best taker.
    pub fn deals(self, from: Shelf, wanted: Option<HeroId>) -> Vec<Deal> {
        let own = self.own_party();
        self.read(|playthrough| {
            let redirect = |deal: Deal| {
                let gain = |hero: &HeroId| playthrough.hero(*hero).gain_worth(deal.card);
                let taker = own.iter().copied().rev().max_by_key(gain)?;
                playthrough.deals(from, Some(taker)).into_iter().find(|it| it.card == deal.card)
            };
            let is_settled = |deal: &Deal| wanted.is_some() || own.contains(&deal.hero);
            let deals = playthrough.deals(from, wanted).into_iter();
            deals.map(|it| if is_settled(&it) { it } else { redirect(it).unwrap_or(it) }).collect()
        })
    }

    pub fn party(self) -> Vec<HeroId> {
        self.read(|playthrough| playthrough.party().to_vec())
    }

    /// The party, and then the heroes who could join it.
    pub fn roster(self) -> Vec<HeroId> {
        let party = self.party();
        let is_fixed = self.read(|playthrough| matches!(playthrough.mode(), Mode::Seeded(_)));
        let resting = self
            .read(|playthrough| playthrough.heroes().collect::<Vec<_>>())
            .into_iter()
            .filter(|hero| !is_fixed && !party.contains(hero));
        party.iter().copied().chain(resting).collect()
    }
}
