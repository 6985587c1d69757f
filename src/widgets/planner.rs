//! How the Study's parts read and change a campaign, be it the open one or the party screen's draft.

use emberdeep_rules::{HeroId, Mode, Order, Playthrough, Refusal};
use leptos::prelude::*;

use crate::components::toast;
use crate::platform::sound::{self, Cue};
use crate::play::use_controller;

#[derive(Clone, Copy)]
pub struct Planner {
    playthrough: ReadSignal<Option<Playthrough>>,
    send: Callback<Order, Result<(), Refusal>>,
}

impl Planner {
    /// Changes to the open campaign are saved at once.
    pub fn of_open_playthrough() -> Self {
        let controller = use_controller();
        Self {
            playthrough: controller.playthrough(),
            send: Callback::new(move |order: Order| controller.order(order)),
        }
    }

    pub fn of_draft(draft: RwSignal<Option<Playthrough>>) -> Self {
        let send = move |order: Order| {
            draft.write().as_mut().map_or(Ok(()), |playthrough| playthrough.apply(order).map(drop))
        };
        Self { playthrough: draft.read_only(), send: Callback::new(send) }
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
            toast::show(&refusal.to_string());
        }
        matches!(result, Some(Ok(())))
    }

    /// Why the rules would refuse it, if they would.
    pub fn refusal(self, order: impl Into<Order>) -> Option<String> {
        self.read(|playthrough| {
            playthrough.refusal(order.into()).map(|refusal| refusal.to_string())
        })
    }

    pub fn party(self) -> Vec<HeroId> {
        self.read(|playthrough| playthrough.party().to_vec())
    }

    /// The party, and then the heroes who could join it.
    pub fn roster(self) -> Vec<HeroId> {
        let party = self.party();
        let is_fixed = self.read(|playthrough| matches!(playthrough.mode(), Mode::Challenge(_)));
        let resting = self
            .read(|playthrough| playthrough.heroes().collect::<Vec<_>>())
            .into_iter()
            .filter(|hero| !is_fixed && !party.contains(hero));
        party.iter().copied().chain(resting).collect()
    }
}
