//! Starting, opening and leaving games and replays.

use super::address;
use super::context::{NewGame, Picker, Session};
use crate::overlays::{self, Panel};
use crate::platform::late::Late;
use crate::storage::{Note, Remedy, Slot, SlotId, Unresolved, json};
use crate::table::Table;
use emberdeep_protocol::Ticket;
use emberdeep_rules::{Mode, Playthrough, Replay};
use leptos::prelude::*;

type Sit = fn(Table, SlotId, Playthrough, Option<Ticket>);

/// It arrives with the reader of saves, so it is here whenever a slot has been read.
pub(super) static SIT: Late<Sit> = Late::new();

impl Session {
    /// Plays a new game, asking first if another would have to make way.
    pub fn start(self, playthrough: Playthrough) {
        if self.tasks.get_untracked() == 0 {
            self.find_slot(NewGame { playthrough, ticket: None, play: true, played_at: None });
        }
    }

    /// Stores a campaign from a file. Other kinds of game have no card to wait on, so they start.
    pub fn import(self, playthrough: Playthrough) {
        let play = !matches!(playthrough.mode(), Mode::Campaign);
        self.find_slot(NewGame { playthrough, ticket: None, play, played_at: None });
    }

    /// Stores a game in place of whatever the slot holds.
    pub(super) fn put_in_slot(self, id: SlotId, game: NewGame) {
        let NewGame { playthrough, ticket, play, played_at } = game;
        self.storage.fill(id, &playthrough, ticket.as_deref(), played_at);
        if play {
            self.present(Some(id), playthrough);
        } else {
            self.imported.set(Some(id));
        }
    }

    /// Takes the first game off the queue for a slot.
    pub fn take_awaiting_game(self) -> Option<NewGame> {
        let mut queue = self.awaiting_slot.write();
        (!queue.is_empty()).then(|| queue.remove(0))
    }

    /// Looks at what other tabs have written, and says whether the slot still holds the very record that was `named`.
    /// Every answer to a question about a slot goes through here.
    pub fn recheck(self, named: Slot, then: impl FnOnce(bool) + 'static) {
        self.run(async move {
            self.storage.refresh().await;
            untrack(|| then(self.storage.slot(named.id).is_same_as(&named)));
        });
    }

    /// Gives up this tab's copy of a slot, to the game that awaits one or to nothing.
    /// Another tab's newer game there was never named, so it stays, and may be in the way in its turn.
    pub fn give_up(self, id: SlotId, successor: Option<NewGame>) {
        self.table.drop_errands(id);
        if untrack(|| self.storage.slot(id)).is_stale() {
            return self.run(async move {
                _ = self.resolve(id, Remedy::TakeNewer).await;
                successor.into_iter().for_each(|game| self.find_slot(game));
            });
        }
        match successor {
            Some(game) => self.put_in_slot(id, game),
            None => self.storage.delete(id),
        }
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
        self.storage.resolve(id, remedy).await?;
        if remedy == Remedy::TakeNewer && untrack(|| self.storage.open_slot()) == Some(id) {
            self.open_invited(id, None);
        }
        Ok(())
    }

    /// An unfinished tutorial is kept nowhere, so this asks about leaving one. Returns whether it did.
    pub fn asks_before_leaving(self) -> bool {
        let would_be_lost =
            self.controller.playthrough().read_untracked().as_ref().is_some_and(|open| {
                open.mode() == Mode::Tutorial && !open.lesson().is_some_and(|it| it.finished)
            });
        if would_be_lost {
            overlays::open_panel(Panel::LeaveTutorial);
        }
        would_be_lost
    }

    /// Closes the game, for the title.
    pub fn leave(self) {
        self.forget_replay();
        self.leave_table();
        self.storage.set_open(None);
        self.controller.close();
        self.storage.refresh_soon();
        self.open_waiting_link();
    }

    pub fn show(self, picker: Picker) {
        self.storage.refresh_soon();
        self.imported.set(None);
        self.picker.set(Some(picker));
    }

    /// This is also the end of the link that opened it, if one did.
    pub fn close_picker(self) {
        self.picker.set(None);
        self.forget_link();
    }

    pub fn forget_link(self) {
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
        if let Some(playthrough) = behind {
            self.controller.open(playthrough);
            self.table.show_again();
        }
    }

    pub(super) fn show_replay(self, replay: Replay) {
        if self.replay.read_untracked().is_none() {
            self.behind_replay.set_value(self.controller.playthrough().get_untracked());
        }
        self.replay.set(Some(replay));
    }

    pub(super) fn find_slot(self, game: NewGame) {
        match (game.playthrough.mode(), untrack(|| self.storage.free_slot())) {
            (Mode::Tutorial, _) => {
                self.present(None, game.playthrough.clone());
                self.storage.save(&game.playthrough);
            }
            // A first game waits for nothing. If the slot has just been taken, its write finds another.
            (Mode::Campaign, Some(id)) if game.ticket.is_none() => self.put_in_slot(id, game),
            _ => self.run(async move {
                self.storage.refresh().await;
                let free = untrack(|| {
                    let mut slots = self.slots_for(&game).into_iter();
                    slots.find(|&id| self.storage.slot(id).is_free())
                });
                match free {
                    Some(id) => self.put_in_slot(id, game),
                    None => self.awaiting_slot.write().insert(0, game),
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
            self.storage.refresh().await;
            if let Some(id) = untrack(move || choose(self)) {
                self.open_invited(id, None);
            }
        });
    }

    /// Opens a slot's game, at its table if it has one. An `invitation` to that table serves if its place is gone.
    pub(super) fn open_invited(self, id: SlotId, invitation: Option<Ticket>) {
        if let Some(playthrough) = untrack(|| self.stored(id)) {
            self.present(Some(id), playthrough);
            self.sit(id, invitation);
            self.storage.mark_played(id);
        } else {
            // The slot's card says what is wrong, and what can be done.
            self.leave();
            self.show(Picker::Saves);
        }
    }

    pub(super) fn sit(self, id: SlotId, invitation: Option<Ticket>) {
        untrack(|| {
            if self.storage.slot(id).ticket().is_some()
                && let Some((sit, playthrough)) = SIT.get().zip(self.controller.playthrough().get())
            {
                sit(self.table, id, playthrough, invitation);
            }
        });
    }

    fn leave_table(self) {
        overlays::close_panel(Panel::Seats);
        self.table.leave();
    }

    /// Shows a game as this device's alone.
    pub(super) fn present(self, id: Option<SlotId>, playthrough: Playthrough) {
        self.forget_replay();
        self.leave_table();
        self.close_picker();
        self.awaiting_slot.set(Vec::new());
        self.storage.set_open(id);
        self.controller.open(playthrough);
    }

    fn forget_replay(self) {
        Note::Replay.clear();
        self.behind_replay.set_value(None);
        if self.replay.read_untracked().is_some() {
            self.replay.set(None);
        }
    }
}
