//! What a page does with each message from the server.

use super::kept::Pending;
use super::{Link, Parting, Replica};
use crate::company::{Company, PlayerId};
use crate::denial::{Denial, Shut};
use crate::message::{Catchup, Door, Entry, OrderId, Seq, ToPage, ToServer};
use crate::secret::Code;
use crate::signal::Signal;
use emberdeep_rules::{Frame, Order, Playthrough};
use std::sync::Arc;

/// What a message from the server has done.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// An order that this page had not played yet: another's, the bot's, or its own in the Study.
    Played {
        order: Order,
        by: Option<PlayerId>,
        frames: Vec<Frame>,
        after: Arc<Playthrough>,
    },
    /// The playthrough is now the server's, with nothing to watch.
    Replaced,
    /// This page's own game, which has moves that the server's has not. Keep it. `Replaced` comes next.
    Forked(Arc<Playthrough>),
    /// Why orders that this page had played were taken back. `Replaced` comes next.
    RolledBack(String),
    /// Why an order that was waiting, or a request, was not taken.
    Refused(String),
    /// The server cannot write just now. Nothing is lost.
    Delayed,
    /// Players, seats, presence or the proposal have changed.
    Company,
    Signal(PlayerId, Signal),
    Code(Code),
    Shut(Shut),
}

impl Replica {
    /// Afterwards, store [`kept`](Self::kept) again if [`seq`](Self::seq) has moved or there is any effect.
    pub fn receive(&mut self, message: ToPage) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.silent_ticks = 0;
        match message {
            ToPage::Catchup(catchup) => self.catch_up(*catchup, &mut effects),
            ToPage::Played(entry) if self.link == Link::Up => self.follow(entry, &mut effects),
            ToPage::Answer { id, refusal } if self.link == Link::Up => {
                self.answered(id, refusal, &mut effects);
            }
            ToPage::Beat { seq, company } if self.link == Link::Up => {
                if seq != self.kept.seq || company > self.kept.company.version {
                    self.resume();
                }
            }
            ToPage::Company(company) if self.is_online() => self.meet(company, &mut effects),
            ToPage::Played(_)
            | ToPage::Answer { .. }
            | ToPage::Beat { .. }
            | ToPage::Company(_) => {}
            ToPage::Refused(reason) => effects.push(Effect::Refused(reason)),
            ToPage::Delayed => effects.push(Effect::Delayed),
            ToPage::Signal(player, signal) => effects.push(Effect::Signal(player, signal)),
            ToPage::Code(code) => effects.push(Effect::Code(code)),
            ToPage::Shut(shut) => {
                if let (Door::Replace { table, .. }, true) = (&self.kept.door, shut.is_final()) {
                    self.kept.door = Door::Seat(table.clone());
                }
                self.disconnected();
                effects.push(Effect::Shut(shut));
            }
        }
        self.send_pending();
        effects
    }

    fn resume(&mut self) {
        self.link = Link::Resuming;
        self.round += 1;
        self.outbox.push(ToServer::Resume(self.resumption()));
    }

    fn part(&mut self, parting: Parting) {
        self.parted = Some(parting);
        self.resume();
    }

    /// Forgets the pending orders up to this count.
    fn settle(&mut self, count: u32) {
        while self.kept.pending.pop_front_if(|order| order.count <= count).is_some() {
            self.sent = self.sent.saturating_sub(1);
        }
    }

    fn meet(&mut self, company: Company, effects: &mut Vec<Effect>) {
        if self.link == Link::Greeting || company.version > self.kept.company.version {
            self.kept.company = company;
            effects.push(Effect::Company);
        }
    }

    fn follow(&mut self, entry: Entry, effects: &mut Vec<Effect>) {
        if entry.seq <= self.kept.seq {
            return;
        }
        if entry.seq - 1 > self.kept.seq {
            return self.resume();
        }
        let is_mine = |id: &OrderId| entry.by == Some(self.kept.me) && id.0 == self.kept.last_id.0;
        let own = entry.id.filter(is_mine).map(|id| id.1);
        if let Some(next) = self.kept.pending.front().filter(|_| self.is_ahead()) {
            if own != Some(next.count) || entry.order != next.order {
                return self.part(Parting::Overtaken);
            }
            if next.digest != Some(entry.digest) {
                return self.part(Parting::Differs);
            }
        } else {
            let Some((order, frames, after)) = self.tried(&entry) else {
                return self.part(Parting::Differs);
            };
            self.playthrough = Some(Arc::clone(&after));
            effects.push(Effect::Played { order, by: entry.by, frames, after });
        }
        (self.kept.seq, self.kept.digest) = (entry.seq, entry.digest);
        self.settle(own.unwrap_or(0));
    }

    /// Plays an entry on a copy, so that a wrong board is never shown.
    fn tried(&self, entry: &Entry) -> Option<(Order, Vec<Frame>, Arc<Playthrough>)> {
        let order: Order = entry.order.parse().ok()?;
        let mut after = Playthrough::clone(self.playthrough.as_ref()?);
        let frames = after.apply(order.clone()).ok()?;
        (after.digest() == entry.digest).then(|| (order, frames, Arc::new(after)))
    }

    fn answered(&mut self, id: OrderId, refusal: Option<String>, effects: &mut Vec<Effect>) {
        let is_it = |order: &Pending| id == OrderId(self.kept.last_id.0, order.count);
        let Some(place) = self.kept.pending.iter().position(is_it) else { return };
        match (self.kept.pending[place].digest, refusal) {
            (Some(_), Some(reason)) => self.part(Parting::Refused(reason)),
            // Its entry has gone astray.
            (Some(_), None) => self.resume(),
            (None, refusal) => {
                self.kept.pending.remove(place);
                self.sent -= usize::from(place < self.sent);
                effects.extend(refusal.map(Effect::Refused));
            }
        }
    }

    fn catch_up(&mut self, catchup: Catchup, effects: &mut Vec<Effect>) {
        if catchup.round != self.round || matches!(self.link, Link::Down | Link::Up) {
            return;
        }
        let Catchup { table, you, company, taken, seq, digest, entries, save, .. } = catchup;
        (self.kept.door, self.kept.me) = (Door::Seat(table), you);
        self.meet(company, effects);
        self.link = Link::Up;
        self.outbox.extend(self.requests.drain(..).map(ToServer::Ask));
        if let Some(save) = save {
            self.adopt(&save, (seq, digest), taken, effects);
        }
        for entry in entries {
            if self.link == Link::Up {
                self.follow(entry, effects);
            }
        }
        if self.link == Link::Up {
            if self.kept.pending.front().is_some_and(|it| it.digest.is_some() && it.count <= taken)
            {
                return self.part(Parting::Overtaken);
            }
            self.settle(taken);
            self.kept.last_id.1 = self.kept.last_id.1.max(taken);
            self.sent = 0;
        }
    }

    /// Takes the server's whole game, unless this page's own is that one with more orders played.
    fn adopt(&mut self, save: &str, now: (Seq, u32), taken: u32, effects: &mut Vec<Effect>) {
        let played = || self.kept.pending.iter().filter_map(|it| Some((it, it.digest?)));
        let confirmed = played().filter(|(order, _)| order.count <= taken);
        let expected = confirmed
            .fold((self.kept.seq, self.kept.digest), |(seq, _), (_, digest)| (seq + 1, digest));
        let lost = || played().filter(|(order, _)| order.count > taken);
        let (is_lost, is_own) = (lost().next().is_some(), lost().any(|(it, _)| it.is_alone));
        if self.playthrough.is_none() || self.parted.is_some() || expected != now {
            let Ok(theirs) = (self.load)(save) else {
                self.disconnected();
                return effects.push(Effect::Shut(Shut::Damaged));
            };
            let (mine, parted) = (self.playthrough.replace(Arc::new(theirs)), self.parted.take());
            // A server that is behind its own word has been restored from a backup.
            if is_own || now.0 < self.kept.seq {
                effects.extend(mine.map(Effect::Forked));
            } else if is_lost {
                effects.push(Effect::RolledBack(match parted {
                    Some(Parting::Refused(reason)) => reason,
                    _ => Denial::TooLate.to_string(),
                }));
            }
            effects.push(Effect::Replaced);
            if self.is_ahead() {
                self.kept.pending.clear();
            }
        }
        self.settle(taken);
        (self.kept.seq, self.kept.digest) = now;
    }
}
