//! What is open, and what screens can ask about it.

use super::calendar::date_of;
use crate::play::{Controller, use_controller};
use crate::storage::{Fault, SaveState, SlotId, Storage, use_storage};
use crate::table::{Knock, Table, use_table};
use emberdeep_rules::{Mode, Playthrough, Replay, SeededRun};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// A dialog for choosing a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picker {
    Saves,
    Daily,
    Seed,
    Expedition,
}

/// A game on its way into a slot.
#[derive(Clone)]
pub struct NewGame {
    pub playthrough: Playthrough,
    /// Its place at a table, if it is online.
    pub ticket: Option<String>,
    /// Whether to play it at once, rather than only store it.
    pub play: bool,
    /// If that was not just now.
    pub played_at: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub(super) storage: Storage,
    pub(super) controller: Controller,
    pub(super) table: Table,
    /// The party screen is to make a table.
    pub(super) is_gathering: RwSignal<bool>,
    /// Whether the server keeps a copy of the saves, once it has said.
    pub(super) is_copied: RwSignal<Option<bool>>,
    pub(super) is_ready: RwSignal<bool>,
    /// How many tasks the player is waiting for.
    pub(super) tasks: RwSignal<u32>,
    pub(super) picker: RwSignal<Option<Picker>>,
    /// Each waits in turn for the player to say which game it may replace.
    pub(super) awaiting_slot: RwSignal<Vec<NewGame>>,
    /// The slot that the last import filled.
    pub(super) imported: RwSignal<Option<SlotId>>,
    /// The game that a seed link offers.
    pub(super) invitation: StoredValue<Option<SeededRun>>,
    /// Why a link could not be opened.
    pub(super) link_refusal: RwSignal<Option<String>>,
    pub(super) replay: RwSignal<Option<Replay>>,
    /// The game to return to after the replay.
    pub(super) behind_replay: StoredValue<Option<Playthrough>>,
}

pub fn use_session() -> Session {
    expect_context()
}

impl Session {
    /// False until the saves are read and the game that a reload interrupted is open again.
    pub fn ready(self) -> bool {
        self.is_ready.get()
    }

    /// Whether a press that opens a game would be ignored.
    pub fn is_busy(self) -> bool {
        !self.ready() || self.tasks.get() > 0 || *self.table.knock.read() == Some(Knock::Waiting)
    }

    /// What Continue opens: the game played last, unless that is a one-off game that is over.
    pub(super) fn latest_slot(self) -> Option<SlotId> {
        self.storage.by_recency().into_iter().find(|&id| !self.storage.slot(id).is_vacant())
    }

    pub fn can_continue(self) -> bool {
        self.latest_slot().is_some()
    }

    /// Which game Continue opens, and where it stands.
    pub fn describe_latest(self) -> Option<String> {
        let id = self.latest_slot()?;
        let playthrough = self.stored(id)?;
        let name = match id {
            SlotId::Campaign(_) => playthrough.name().to_owned(),
            SlotId::Table(_) => format!("Table: {}", playthrough.name()),
            _ => id.title(),
        };
        let place = match playthrough.expedition() {
            Some(expedition) => Some(format!("Act {}", expedition.act() + 1)),
            None => playthrough.game().map(|game| game.quest().title()),
        };
        let place = place.as_deref().unwrap_or("The Wizard's Study");
        Some(if name == place { name } else { format!("{name} · {place}") })
    }

    /// Whether the open game is a try of a daily dungeon that does not count.
    pub fn is_practice(self) -> bool {
        let playthrough = self.controller.playthrough().read();
        let Some((playthrough, day)) = playthrough.as_ref().and_then(|it| Some((it, it.day()?)))
        else {
            return false;
        };
        let counted = self.storage.profile().daily(day);
        self.storage.open_slot() != Some(SlotId::Daily)
            || counted.map_or_else(|| self.is_overtaken(), |counted| !counted.is_of(playthrough))
    }

    /// Whether another tab has played the open game further.
    pub fn is_overtaken(self) -> bool {
        let state = self.storage.open_slot().map(|id| self.storage.state_of(id));
        state == Some(SaveState::Failed(Fault::Stale))
    }

    /// Which daily, seeded game or Expedition is being played. It may hold the player's text.
    pub fn seed_label(self) -> Option<String> {
        let mode = self.controller.playthrough().read().as_ref()?.mode();
        let (Mode::Seeded(seeded), false) = (mode, self.is_watching()) else { return None };
        if let Some(rank) = seeded.rank() {
            return Some(format!("Expedition · Rank {}", rank.number()));
        }
        Some(match seeded.day() {
            Some(day) if self.is_practice() => format!("Daily {} · Practice", date_of(day)),
            Some(day) => format!("Daily {}", date_of(day)),
            None => format!("Seed: {}", seeded.seed()),
        })
    }

    pub fn has_dialog(self) -> bool {
        self.picker().is_some() || self.awaiting_slot().is_some() || self.link_refusal().is_some()
    }

    /// Whether the player is at a table, or asking to be let in at one.
    pub fn is_online(self) -> bool {
        self.controller.is_at_table() || self.table.knock.read().is_some()
    }

    pub fn picker(self) -> Option<Picker> {
        self.picker.get()
    }

    pub fn awaiting_slot(self) -> Option<NewGame> {
        self.awaiting_slot.read().first().cloned()
    }

    /// Where a game of this kind belongs.
    pub fn slots_for(self, NewGame { playthrough, ticket, .. }: &NewGame) -> Vec<SlotId> {
        match (playthrough.mode(), playthrough.day()) {
            _ if ticket.is_some() => SlotId::tables().collect(),
            (Mode::Campaign, _) => SlotId::campaigns().collect(),
            (Mode::Tutorial, _) => Vec::new(),
            _ if playthrough.expedition().is_some() => vec![SlotId::Expedition],
            (Mode::Seeded(_), None) => vec![SlotId::Seeded],
            (_, Some(day)) if self.storage.profile().daily(day).is_some() => vec![SlotId::Practice],
            (_, Some(_)) => vec![SlotId::Daily],
        }
    }

    pub fn imported(self) -> Option<SlotId> {
        self.imported.get()
    }

    pub fn invitation(self) -> Option<SeededRun> {
        self.invitation.get_value()
    }

    pub fn link_refusal(self) -> Option<String> {
        self.link_refusal.get()
    }

    pub fn is_watching(self) -> bool {
        self.replay.read().is_some()
    }

    pub fn replay(self) -> Option<Replay> {
        self.replay.get()
    }

    pub(super) fn new() -> Self {
        Self {
            storage: use_storage(),
            controller: use_controller(),
            table: use_table(),
            is_gathering: RwSignal::new(false),
            is_copied: RwSignal::new(None),
            is_ready: RwSignal::new(false),
            tasks: RwSignal::new(0),
            picker: RwSignal::new(None),
            awaiting_slot: RwSignal::new(Vec::new()),
            imported: RwSignal::new(None),
            invitation: StoredValue::new(None),
            link_refusal: RwSignal::new(None),
            replay: RwSignal::new(None),
            behind_replay: StoredValue::new(None),
        }
    }

    /// Runs a task that the player waits for.
    pub(super) fn run(self, task: impl Future<Output = ()> + 'static) {
        *self.tasks.write() += 1;
        spawn_local(async move {
            task.await;
            *self.tasks.write() -= 1;
        });
    }

    /// `None` if the slot is empty or unreadable.
    pub(super) fn stored(self, id: SlotId) -> Option<Playthrough> {
        self.storage.slot(id).playthrough()?.ok()
    }
}
