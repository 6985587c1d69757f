//! The sockets that one table has on this node.

use super::event::SocketId;
use crate::outbox::{Outbox, encode};
use emberdeep_protocol::limits::MAX_SOCKETS_A_PLAYER;
use emberdeep_protocol::{PlayerId, Shut, ToPage};

pub struct Guest {
    pub socket: SocketId,
    pub player: PlayerId,
    pub outbox: Outbox,
    pub is_attending: bool,
}

/// Oldest first.
#[derive(Default)]
pub struct Guests(Vec<Guest>);

impl Guests {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A phone leaves dead sockets behind, so it is the oldest that makes way.
    pub fn add(&mut self, guest: Guest) {
        let mut own = self.0.iter().filter(|it| it.player == guest.player);
        if let Some(oldest) = own.nth_back(MAX_SOCKETS_A_PLAYER - 1).map(|it| it.socket) {
            self.shut(&Shut::Superseded, |it| it.socket == oldest);
        }
        self.0.push(guest);
    }

    pub fn find(&mut self, socket: SocketId) -> Option<&mut Guest> {
        self.0.iter_mut().find(|guest| guest.socket == socket)
    }

    /// Returns how many there were.
    pub fn dismiss(&mut self, is_it: impl Fn(&Guest) -> bool) -> usize {
        self.0.extract_if(.., |guest| is_it(guest)).count()
    }

    pub fn shut(&mut self, why: &Shut, is_it: impl Fn(&Guest) -> bool) -> usize {
        if self.0.iter().any(&is_it) {
            self.send(&ToPage::Shut(why.clone()), &is_it);
        }
        self.dismiss(is_it)
    }

    pub fn send(&self, message: &ToPage, is_for: impl Fn(&Guest) -> bool) {
        let text = encode(message);
        self.0.iter().filter(|it| is_for(it)).for_each(|guest| guest.outbox.send(text.clone()));
    }

    pub fn attending(&self) -> Vec<PlayerId> {
        let attending = self.0.iter().filter(|guest| guest.is_attending);
        let mut players: Vec<_> = attending.map(|guest| guest.player).collect();
        players.sort_unstable();
        players.dedup();
        players
    }
}
