//! Everything in one file, and back again.

use super::context::{NewGame, Session};
use crate::storage::{SlotId, file, is_over, json, ticket};
use emberdeep_rules::{Archive, ArchivedSlot, Playthrough};
use leptos::prelude::*;

/// What came of importing an archive.
#[derive(Default)]
pub struct Imported {
    pub games: usize,
    pub results: usize,
    /// A sentence for each game that could not be read.
    pub refusals: Vec<String>,
}

impl Session {
    pub fn export_everything(self) {
        if let Some(text) = self.everything() {
            file::download(&file::name_for("everything"), &text);
        }
    }

    /// The profile and this tab's copy of every slot. A damaged one brings its previous copy.
    pub(super) fn everything(self) -> Option<String> {
        let mut slots = Vec::new();
        for id in untrack(|| self.storage.by_recency()).into_iter().rev() {
            let slot = untrack(|| self.storage.slot(id));
            let backup = slot.good_backup().and_then(|backup| json::to_text(&backup.save()));
            let archived = |save| ArchivedSlot { slot: id.key(), played_at: slot.played_at, save };
            slots.extend(slot.save.clone().into_iter().chain(backup).map(archived));
        }
        let archive = Archive { profile: untrack(|| self.storage.profile()), slots };
        json::to_text(&archive.save())
    }

    /// Merges the profile, and stores each game that is not here already. One that finds no empty slot asks for one.
    pub async fn import_everything(self, archive: Archive) -> Imported {
        self.storage.refresh().await;
        untrack(|| {
            let results = self.storage.add_to_profile(&archive.profile).results();
            let mut imported = Imported { results, ..Imported::default() };
            let mut here: Vec<Playthrough> =
                SlotId::all().filter_map(|id| self.stored(id)).collect();
            for ArchivedSlot { slot, played_at, save } in archive.slots {
                let own = SlotId::all().find(|id| id.key() == slot);
                match json::playthrough(&save) {
                    Ok(playthrough) => match here.iter().position(|held| *held == playthrough) {
                        Some(place) => _ = here.swap_remove(place),
                        None => {
                            let (ticket, played_at) =
                                (ticket::of(&save).map(String::from), Some(played_at));
                            let game = NewGame { playthrough, ticket, play: false, played_at };
                            imported.games += usize::from(self.take_in(game, own));
                        }
                    },
                    Err(error) => {
                        let title = own.map_or("A game".to_owned(), SlotId::title);
                        imported
                            .refusals
                            .push(format!("{title} in the file was left out. {error}"));
                    }
                }
            }
            imported
        })
    }

    /// Whether it found an empty slot, its `own` for choice. A game that is over is not worth a question.
    fn take_in(self, game: NewGame, own: Option<SlotId>) -> bool {
        let (mut places, is_over) = (self.slots_for(&game), is_over(&game.playthrough));
        // Its day has a result by now, but it is the try that counted.
        if is_over && own == Some(SlotId::Daily) && places == [SlotId::Practice] {
            places = vec![SlotId::Daily];
        }
        // An online game may have begun in any slot, and a table's slot may hold a game that has left it.
        places.extend(own.filter(|id| game.ticket.is_some() || id.is_table()));
        places.sort_by_key(|&id| Some(id) != own);
        let empty = places.iter().find(|&&id| self.storage.slot(id).save.is_none());
        match empty {
            Some(&id) => self.put_in_slot(id, game),
            None if is_over || places.is_empty() => {}
            None => self.awaiting_slot.write().push(game),
        }
        empty.is_some() && !is_over
    }
}
