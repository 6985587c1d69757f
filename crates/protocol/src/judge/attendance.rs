//! Who is at a table now, and how long the others have been away. None of it is stored.

use crate::company::{PlayerId, Presence};
use crate::limits::{GONE_SECONDS, GRACE_SECONDS};
use std::collections::BTreeMap;

/// Milliseconds since 1970.
pub type Millis = u64;

#[derive(Clone, Debug)]
pub(super) struct Attendance {
    pub here: Vec<PlayerId>,
    left: BTreeMap<PlayerId, Millis>,
    /// When those who have not been seen are taken to have left.
    unseen_since: Millis,
}

impl Attendance {
    pub fn new(unseen_since: Millis) -> Self {
        Self { here: Vec::new(), left: BTreeMap::new(), unseen_since }
    }

    pub fn note(&mut self, here: Vec<PlayerId>, now: Millis) {
        let before = std::mem::replace(&mut self.here, here);
        let leavers = before.into_iter().filter(|player| !self.here.contains(player));
        self.left.extend(leavers.map(|player| (player, now)));
    }

    pub fn seen(&mut self, player: PlayerId, now: Millis) {
        self.left.insert(player, now);
    }

    pub fn keep(&mut self, is_member: impl Fn(PlayerId) -> bool) {
        self.left.retain(|&player, _| is_member(player));
    }

    /// When an absent player will have been away for so long.
    fn after(&self, player: PlayerId, seconds: u64) -> Option<Millis> {
        let left = self.left.get(&player).copied().unwrap_or(self.unseen_since);
        (!self.here.contains(&player)).then_some(left + seconds * 1000)
    }

    pub fn presence(&self, player: PlayerId, now: Millis) -> Presence {
        match self.after(player, GONE_SECONDS) {
            None => Presence::Here,
            Some(gone) if now < gone => Presence::Away,
            Some(_) => Presence::Gone,
        }
    }

    /// Whether a proposal waits for this player.
    pub fn is_awaited(&self, player: PlayerId, now: Millis) -> bool {
        self.after(player, GRACE_SECONDS).is_none_or(|end| now < end)
    }

    /// When the last two answers will next change for this player.
    pub fn next_change(&self, player: PlayerId, now: Millis) -> Option<Millis> {
        let times = [GRACE_SECONDS, GONE_SECONDS].map(|seconds| self.after(player, seconds));
        times.into_iter().flatten().find(|&time| time > now)
    }
}
