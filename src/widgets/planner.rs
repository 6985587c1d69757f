//! How the Study's parts read and change a campaign, be it the open one or the party screen's draft.

use emberdeep_rules::{Campaign, HeroId, Mode, Order, Refusal};
use leptos::prelude::*;

use crate::components::toast;
use crate::platform::sound::{self, Cue};
use crate::play::use_controller;

#[derive(Clone, Copy)]
pub struct Planner {
    campaign: ReadSignal<Option<Campaign>>,
    send: Callback<Order, Result<(), Refusal>>,
}

impl Planner {
    /// Changes to the open campaign are saved at once.
    pub fn of_open_campaign() -> Self {
        let controller = use_controller();
        Self {
            campaign: controller.campaign(),
            send: Callback::new(move |order: Order| controller.order(order)),
        }
    }

    pub fn of_draft(draft: RwSignal<Option<Campaign>>) -> Self {
        let send = move |order: Order| {
            draft.write().as_mut().map_or(Ok(()), |campaign| campaign.apply(order).map(drop))
        };
        Self { campaign: draft.read_only(), send: Callback::new(send) }
    }

    /// A tracked read. It gives the default in the moment between a campaign closing and its screen going.
    pub fn read<T: Default>(self, query: impl FnOnce(&Campaign) -> T) -> T {
        self.campaign
            .try_with(|campaign| campaign.as_ref().map(query))
            .flatten()
            .unwrap_or_default()
    }

    /// Whether the rules accepted it. If not, the player is told why.
    pub fn apply(self, order: impl Into<Order>) -> bool {
        let result = self.send.try_run(order.into());
        if let Some(Err(refusal)) = &result {
            sound::play(Cue::Refuse);
            toast::show(&refusal.to_string());
        }
        matches!(result, Some(Ok(())))
    }

    /// Why the rules would refuse it, if they would.
    pub fn refusal(self, order: impl Into<Order>) -> Option<String> {
        self.read(|campaign| campaign.refusal(order.into()).map(|refusal| refusal.to_string()))
    }

    pub fn party(self) -> Vec<HeroId> {
        self.read(|campaign| campaign.party().to_vec())
    }

    /// The party, and then the heroes who could join it.
    pub fn roster(self) -> Vec<HeroId> {
        let party = self.party();
        let is_fixed = self.read(|campaign| matches!(campaign.mode(), Mode::Challenge(_)));
        let resting = self
            .read(|campaign| campaign.heroes().collect::<Vec<_>>())
            .into_iter()
            .filter(|hero| !is_fixed && !party.contains(hero));
        party.iter().copied().chain(resting).collect()
    }
}
