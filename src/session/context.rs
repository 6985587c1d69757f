//! Starting, opening and leaving games and replays.

use super::address;
use super::daily_history::{DailyHistory, date_of};
use super::daily_results::{DailyResult, day_of};
use super::standing::DailyTry;
use crate::play::{Controller, use_controller};
use crate::storage::{Note, Reader, Remedy, SlotId, Storage, Unresolved, file, json, use_storage};
use emberdeep_rules::{Campaign, Challenge, Mode, Replay};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// A dialog for choosing a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picker {
    Saves,
    Daily,
    Seed,
}

/// A game on its way into a slot.
#[derive(Clone)]
pub struct NewGame {
    pub campaign: Campaign,
    /// Whether to play it at once, rather than only store it.
    pub play: bool,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub(super) storage: Storage,
    pub(super) controller: Controller,
    history: DailyHistory,
    /// Fetched when there is first something to read.
    reader: RwSignal<Option<Reader>>,
    pub(super) is_ready: RwSignal<bool>,
    /// How many tasks the player is waiting for.
    tasks: RwSignal<u32>,
    picker: RwSignal<Option<Picker>>,
    /// Waits for the player to say which game it may replace.
    awaiting_slot: RwSignal<Option<NewGame>>,
    /// The slot that the last import filled.
    imported: RwSignal<Option<SlotId>>,
    /// The game that a seed link offers.
    pub(super) invitation: StoredValue<Option<Challenge>>,
    /// Why a link could not be opened.
    pub(super) link_refusal: RwSignal<Option<String>>,
    replay: RwSignal<Option<Replay>>,
    /// The game to return to after the replay.
    behind_replay: StoredValue<Option<Campaign>>,
}

pub fn use_session() -> Session {
    expect_context()
}

/// What screens can ask.
impl Session {
    /// False until the saves are read and the game that a reload interrupted is open again.
    pub fn ready(self) -> bool {
        self.is_ready.get()
    }

    /// Whether a press that opens a game would be ignored.
    pub fn is_busy(self) -> bool {
        !self.ready() || self.tasks.get() > 0
    }

    /// Always there while a picker is shown, or a new game awaits a slot.
    pub fn reader(self) -> Option<Reader> {
        self.reader.get()
    }

    pub fn history(self) -> DailyHistory {
        self.history
    }

    /// What Continue opens: the game played last, unless that is a daily or seeded game that is over.
    fn latest_slot(self) -> Option<SlotId> {
        let is_over = |id| self.reader().is_some_and(|it| self.storage.slot(id).is_vacant(it));
        self.storage.by_recency().into_iter().find(|&id| !is_over(id))
    }

    pub fn can_continue(self) -> bool {
        self.latest_slot().is_some()
    }

    /// Which game Continue opens, and where it stands.
    pub fn describe_latest(self) -> Option<String> {
        let id = self.latest_slot()?;
        let campaign = self.stored(id)?;
        let name = if id.is_campaign() { campaign.name().to_owned() } else { id.title() };
        let place = campaign.game().map(|game| game.quest().title());
        let place = place.as_deref().unwrap_or("The Wizard's Study");
        Some(if name == place { name } else { format!("{name} · {place}") })
    }

    /// Whether the open game is a try of a daily dungeon that does not count.
    pub fn is_practice(self) -> bool {
        self.open_daily_try().is_some_and(DailyTry::is_practice)
    }

    /// Which daily or seeded game is being played. It may hold the player's text.
    pub fn challenge_label(self) -> Option<String> {
        let mode = self.controller.campaign().read().as_ref()?.mode();
        let (Mode::Challenge(challenge), false) = (mode, self.is_watching()) else { return None };
        Some(match challenge.day() {
            Some(day) if self.is_practice() => format!("Daily {} · Practice", date_of(day)),
            Some(day) => format!("Daily {}", date_of(day)),
            None => format!("Seed: {}", challenge.seed()),
        })
    }

    pub fn picker(self) -> Option<Picker> {
        self.picker.get()
    }

    pub fn awaiting_slot(self) -> Option<NewGame> {
        self.awaiting_slot.get()
    }

    /// Where a game of this kind belongs.
    pub fn slots_for(self, campaign: &Campaign) -> Vec<SlotId> {
        match (campaign.mode(), day_of(campaign)) {
            (Mode::Campaign, _) => SlotId::campaigns().collect(),
            (Mode::Tutorial, _) => Vec::new(),
            (Mode::Challenge(_), None) => vec![SlotId::Seeded],
            (_, Some(day)) if self.history.on(day).is_some() => vec![SlotId::Practice],
            (_, Some(_)) => vec![SlotId::Daily],
        }
    }

    pub fn imported(self) -> Option<SlotId> {
        self.imported.get()
    }

    pub fn invitation(self) -> Option<Challenge> {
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
}

/// What screens can do.
impl Session {
    /// Plays a new game, asking first if another would have to make way.
    pub fn start(self, campaign: Campaign) {
        if self.tasks.get_untracked() == 0 {
            self.find_slot(NewGame { campaign, play: true });
        }
    }

    /// Stores a campaign from a file. Other kinds of game have no card to wait on, so they start.
    pub fn import(self, campaign: Campaign) {
        let play = !matches!(campaign.mode(), Mode::Campaign);
        self.find_slot(NewGame { campaign, play });
    }

    /// Stores a game in place of whatever the slot holds.
    pub fn put_in_slot(self, id: SlotId, NewGame { campaign, play }: NewGame) {
        self.drop_awaiting_game();
        self.storage.fill(id, &campaign);
        if play {
            self.open(Some(id), campaign);
        } else {
            self.imported.set(Some(id));
        }
    }

    pub fn drop_awaiting_game(self) {
        self.awaiting_slot.set(None);
    }

    pub fn continue_latest(self) {
        self.play_chosen(Self::latest_slot);
    }

    /// Plays a slot as it now stands in the database.
    pub fn play(self, id: SlotId) {
        self.play_chosen(move |_| Some(id));
    }

    /// Settles a slot that another tab has written.
    pub async fn resolve(self, id: SlotId, remedy: Remedy) -> Result<(), Unresolved> {
        // Fetched first: no step of the old game may be saved between taking the newer one and showing it.
        self.fetch_reader().await;
        self.storage.resolve(id, remedy).await?;
        if remedy == Remedy::TakeNewer && untrack(|| self.storage.open_slot()) == Some(id) {
            self.open_slot(id);
        }
        Ok(())
    }

    /// Downloads this tab's copy of a slot, whether or not it is written or readable.
    pub fn export(self, id: SlotId) {
        untrack(|| {
            let is_open = self.storage.open_slot() == Some(id);
            let campaign = if is_open { self.controller.campaign().get() } else { self.stored(id) };
            let name =
                campaign.as_ref().map_or_else(|| file::name_for(&id.key()), file::name_for_game);
            if let Some(save) = self.storage.slot(id).save {
                file::download(&name, &save);
            }
        });
    }

    /// Closes the game, for the title.
    pub fn leave(self) {
        self.forget_replay();
        self.storage.set_open(None);
        self.controller.close();
        self.storage.refresh_soon();
    }

    pub fn show(self, picker: Picker) {
        self.storage.refresh_soon();
        self.run(async move {
            self.fetch_reader().await;
            self.imported.set(None);
            self.picker.set(Some(picker));
        });
    }

    /// This is also the end of the link that opened it, if one did.
    pub fn close_picker(self) {
        self.picker.set(None);
        self.invitation.set_value(None);
        Note::Link.clear();
        address::remove_fragment();
    }

    pub fn dismiss_link_refusal(self) {
        self.link_refusal.set(None);
    }

    pub fn watch(self, replay: Replay) {
        Note::Replay.write(&json::to_text(&replay.save()).unwrap_or_default());
        Note::ReplayStep.clear();
        self.close_picker();
        self.show_replay(replay);
    }

    pub fn stop_watching(self) {
        let behind = self.behind_replay.write_value().take();
        self.forget_replay();
        self.controller.close();
        if let Some(campaign) = behind {
            self.controller.open(campaign);
        }
    }
}

impl Session {
    pub(super) fn new() -> Self {
        Self {
            storage: use_storage(),
            controller: use_controller(),
            history: DailyHistory::load(),
            reader: RwSignal::new(None),
            is_ready: RwSignal::new(false),
            tasks: RwSignal::new(0),
            picker: RwSignal::new(None),
            awaiting_slot: RwSignal::new(None),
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

    pub(super) async fn fetch_reader(self) -> Reader {
        if let Some(reader) = self.reader.get_untracked() {
            return reader;
        }
        let reader = Reader::fetch().await;
        self.reader.set(Some(reader));
        reader
    }

    /// `None` if the slot is empty or unreadable, or the reader is not here.
    pub(super) fn stored(self, id: SlotId) -> Option<Campaign> {
        self.storage.slot(id).campaign(self.reader()?)?.ok()
    }

    /// Enters the try in the daily slot in the history, if it is over and counts.
    pub(super) fn record_daily(self) {
        let daily_try = if self.storage.open_slot() == Some(SlotId::Daily) {
            self.open_daily_try()
        } else if self.controller.campaign().read().is_none() {
            // Its tab may have closed, or left the result, before the last write was answered.
            self.stored(SlotId::Daily).and_then(|stored| self.daily_try(SlotId::Daily, &stored))
        } else {
            None
        };
        if let Some(result) = daily_try.and_then(DailyTry::result_to_record) {
            self.history.record(result);
        }
    }

    pub(super) fn show_replay(self, replay: Replay) {
        if self.replay.read_untracked().is_none() {
            self.behind_replay.set_value(self.controller.campaign().get_untracked());
        }
        self.replay.set(Some(replay));
    }

    fn open_daily_try(self) -> Option<DailyTry> {
        self.daily_try(self.storage.open_slot()?, self.controller.campaign().read().as_ref()?)
    }

    fn daily_try(self, slot: SlotId, campaign: &Campaign) -> Option<DailyTry> {
        let counted = self.history.on(day_of(campaign)?);
        let (state, result) = (self.storage.state_of(slot), DailyResult::of(campaign));
        Some(DailyTry { slot, state, result, counted })
    }

    fn find_slot(self, game: NewGame) {
        match (game.campaign.mode(), untrack(|| self.storage.free_slot())) {
            (Mode::Tutorial, _) => {
                self.open(None, game.campaign.clone());
                self.storage.save(&game.campaign);
            }
            // A first game waits for nothing. If the slot has just been taken, its write finds another.
            (Mode::Campaign, Some(id)) => self.put_in_slot(id, game),
            _ => self.run(async move {
                let reader = self.fetch_reader().await;
                self.storage.refresh().await;
                let vacant = untrack(|| {
                    self.record_daily();
                    let mut slots = self.slots_for(&game.campaign).into_iter();
                    slots.find(|&id| self.storage.slot(id).is_vacant(reader))
                });
                match vacant {
                    Some(id) => self.put_in_slot(id, game),
                    None => self.awaiting_slot.set(Some(game)),
                }
            }),
        }
    }

    /// Chooses only once it has seen what other tabs have written.
    fn play_chosen(self, choose: impl FnOnce(Self) -> Option<SlotId> + 'static) {
        if self.tasks.get_untracked() > 0 {
            return;
        }
        self.run(async move {
            self.fetch_reader().await;
            self.storage.refresh().await;
            if let Some(id) = untrack(move || choose(self)) {
                self.open_slot(id);
            }
        });
    }

    fn open_slot(self, id: SlotId) {
        if let Some(campaign) = untrack(|| self.stored(id)) {
            self.open(Some(id), campaign);
            self.storage.mark_played(id);
        } else {
            // The slot's card says what is wrong, and what can be done.
            self.leave();
            self.show(Picker::Saves);
        }
    }

    fn open(self, id: Option<SlotId>, campaign: Campaign) {
        self.forget_replay();
        self.close_picker();
        self.storage.set_open(id);
        self.controller.open(campaign);
    }

    fn forget_replay(self) {
        Note::Replay.clear();
        self.behind_replay.set_value(None);
        if self.replay.read_untracked().is_some() {
            self.replay.set(None);
        }
    }
}
