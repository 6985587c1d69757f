//! The others who play: a table's other seats, or companions.

use std::collections::VecDeque;
use std::sync::Arc;

use emberdeep_rules::{Command, Frame, HeroId, Order, Playthrough, Prompt};
use leptos::prelude::*;

/// A table, which takes orders in the controller's place and answers through `Controller::follow`.
pub trait Remote: Send + Sync {
    /// Stops at the first that is refused, and says why.
    fn give(&self, orders: Vec<Order>) -> Result<(), String>;
    /// Why the order is not this player's to give. A tracked read.
    fn why_not(&self, order: &Order) -> Option<String>;
    /// False for a game that is only kept online, whose companions are the save's own. A tracked read.
    fn is_shared(&self) -> bool;
    /// Whether this device is to play the save's companions now. A tracked read.
    fn leads_companions(&self) -> bool;
    /// Whether this player holds the hero. A tracked read.
    fn holds(&self, hero: HeroId) -> bool;
}

/// The game after a move, and what there is to watch of it.
pub struct Step {
    pub playthrough: Playthrough,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Copy)]
pub struct Company {
    pub(super) table: RwSignal<Option<Arc<dyn Remote>>>,
    /// The table's moves that are still to be shown.
    pub(super) backlog: RwSignal<VecDeque<Step>>,
    /// What whoever is asked is about to do, if that is somebody else.
    pub aim: RwSignal<Option<Command>>,
    pub(super) are_moves_held: RwSignal<bool>,
    /// Rises when the party may be somewhere else though the same kind of screen is showing.
    pub scene: RwSignal<u32>,
    /// A level-up that the table has gone on from, until this player has closed it.
    pub level_up: RwSignal<Option<Prompt>>,
    /// Fires when a table turns down an order that had seemed to be taken.
    pub overruled: Trigger,
}

impl Company {
    pub(super) fn new() -> Self {
        Self {
            table: RwSignal::new(None),
            backlog: RwSignal::default(),
            aim: RwSignal::new(None),
            are_moves_held: RwSignal::new(false),
            scene: RwSignal::new(0),
            level_up: RwSignal::new(None),
            overruled: Trigger::new(),
        }
    }

    pub(super) fn forget_moves(self) {
        self.backlog.write().clear();
        self.aim.set(None);
        self.level_up.set(None);
    }
}
