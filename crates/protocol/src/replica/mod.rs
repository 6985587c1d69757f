//! A page's copy of a table. It plays its own orders at once, repeats them until they are answered, and takes the
//! server's whole game whenever the two have parted.

mod hearing;
mod kept;

pub use hearing::Effect;
pub use kept::Kept;

use crate::company::{Company, PlayerId, Way};
use crate::denial::Denial;
use crate::limits::WINDOW;
use crate::message::{Door, Give, Hello, OrderId, Request, Resume, Seq, ToServer};
use crate::routes;
use crate::secret::{Secret, TableId};
use crate::signal::Signal;
use emberdeep_rules::{Frame, LoadError, Order, Playthrough};
use kept::Pending;
use std::collections::VecDeque;
use std::sync::Arc;

/// Reads a save. Each platform has a JSON reader of its own.
pub type Load = fn(&str) -> Result<Playthrough, LoadError>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Link {
    Down,
    /// Waiting for the first catch-up on this socket.
    Greeting,
    /// Waiting for a later one. Entries are passed over, since it will hold them.
    Resuming,
    Up,
}

#[derive(Clone, Debug)]
pub struct Replica {
    kept: Kept,
    /// With this page's unconfirmed orders played.
    playthrough: Option<Arc<Playthrough>>,
    load: Load,
    /// This page's own number. An earlier page's orders are sent under that page's.
    device: u32,
    link: Link,
    round: u32,
    /// Why the playthrough no longer follows from the server's.
    parted: Option<Parting>,
    is_attending: bool,
    /// How many of the pending orders have been sent on this socket.
    sent: usize,
    /// The oldest order that was unanswered at the last tick.
    overdue: Option<u32>,
    silent_ticks: u32,
    requests: Vec<Request>,
    outbox: Vec<ToServer>,
}

#[derive(Clone, Debug, PartialEq)]
enum Parting {
    Refused(String),
    Overtaken,
    Differs,
}

impl Replica {
    /// `key` is fresh unless the door is a seat's. `device` is a random number.
    pub fn new(key: Secret, door: Door, device: u32, load: Load) -> Self {
        let kept = Kept {
            key,
            door,
            me: 0,
            company: Company::default(),
            seq: 0,
            digest: 0,
            last_id: OrderId(device, 0),
            pending: VecDeque::new(),
        };
        Self::restore(kept, None, device, load)
    }

    /// From what [`kept`](Self::kept) and [`playthrough`](Self::playthrough) gave at one moment.
    pub fn restore(
        mut kept: Kept,
        playthrough: Option<Playthrough>,
        device: u32,
        load: Load,
    ) -> Self {
        let is_ahead = kept.pending.front().is_some_and(|order| order.digest.is_some());
        match &playthrough {
            Some(playthrough) if !is_ahead => kept.digest = playthrough.digest(),
            Some(_) => {}
            None => kept.pending.clear(),
        }
        Self {
            kept,
            playthrough: playthrough.map(Arc::new),
            load,
            device,
            link: Link::Down,
            round: 0,
            parted: None,
            is_attending: true,
            sent: 0,
            overdue: None,
            silent_ticks: 0,
            requests: Vec::new(),
            outbox: Vec::new(),
        }
    }

    pub fn kept(&self) -> &Kept {
        &self.kept
    }

    /// The game to show. None until a new replica has heard from the server.
    pub fn playthrough(&self) -> Option<&Arc<Playthrough>> {
        self.playthrough.as_ref()
    }

    pub fn table(&self) -> Option<&TableId> {
        self.kept.door.table()
    }

    pub fn me(&self) -> PlayerId {
        self.kept.me
    }

    pub fn company(&self) -> &Company {
        &self.kept.company
    }

    /// The last order that the server has confirmed.
    pub fn seq(&self) -> Seq {
        self.kept.seq
    }

    /// How many of this page's orders the server has yet to answer.
    pub fn unanswered(&self) -> usize {
        self.kept.pending.len()
    }

    /// The server has answered on this socket.
    pub fn is_online(&self) -> bool {
        matches!(self.link, Link::Up | Link::Resuming)
    }

    /// Where to open the next socket, relative to the server's root.
    pub fn route(&self) -> String {
        routes::socket(self.kept.door.save().is_some())
    }

    /// What to send. Call it after anything that takes `&mut self`.
    pub fn outgoing(&mut self) -> Vec<ToServer> {
        std::mem::take(&mut self.outbox)
    }

    /// A socket has opened. Pass on nothing more from any earlier one.
    pub fn connected(&mut self) {
        self.disconnected();
        self.link = Link::Greeting;
        self.round += 1;
        let (key, door) = (self.kept.key.clone(), self.kept.door.clone());
        let hello = Hello { key, door, is_attending: self.is_attending, resume: self.resumption() };
        self.outbox.push(ToServer::Hello(Box::new(hello)));
    }

    pub fn disconnected(&mut self) {
        self.link = Link::Down;
        self.silent_ticks = 0;
        self.outbox.clear();
    }

    /// Call every [`TICK_SECONDS`](crate::limits::TICK_SECONDS) while a socket is open. It repeats whatever is
    /// unanswered. False means that the socket has been silent for too long: close it, and open another.
    #[must_use]
    pub fn tick(&mut self) -> bool {
        let oldest = self.kept.pending.front().map(|order| order.count);
        let is_overdue = std::mem::replace(&mut self.overdue, oldest) == oldest;
        match self.link {
            Link::Down | Link::Greeting => {}
            Link::Resuming => self.outbox.push(ToServer::Resume(self.resumption())),
            Link::Up => {
                if is_overdue {
                    self.sent = 0;
                    self.send_pending();
                }
                self.outbox.push(ToServer::Beat);
            }
        }
        self.silent_ticks += 1;
        // A whole game may be on its way over a slow network.
        self.silent_ticks <= if self.link == Link::Up { 1 } else { 4 }
    }

    /// Whether the player is looking at the page.
    pub fn attend(&mut self, is_attending: bool) {
        if std::mem::replace(&mut self.is_attending, is_attending) != is_attending
            && self.link != Link::Down
        {
            self.outbox.push(ToServer::Attend(is_attending));
        }
    }

    /// Sent now, or once the table answers again. The company shows whether it was granted.
    pub fn ask(&mut self, request: Request) {
        if self.is_online() {
            self.outbox.push(ToServer::Ask(request));
        } else if !self.requests.contains(&request) {
            self.requests.push(request);
        }
    }

    pub fn signal(&mut self, signal: Signal) {
        if self.is_online() {
            self.outbox.push(ToServer::Signal(signal));
        }
    }

    /// Whether the order is this player's to give now, and how. It is cheap, and does not ask if the rules allow it.
    pub fn may(&self, order: &Order) -> Result<Way, Denial> {
        let Kept { me, company, pending, .. } = &self.kept;
        let way = company.way(*me, order, self.playthrough.as_ref().ok_or(Denial::Waiting)?)?;
        let is_free = match way {
            Way::AtOnce => pending.back().is_none_or(|last| last.digest.is_some()),
            // The second half of a double tap.
            _ => {
                pending.is_empty() || {
                    let order = order.to_string();
                    pending.len() < WINDOW && pending.iter().all(|it| it.order != order)
                }
            }
        };
        Denial::Waiting.unless(is_free && (self.parted.is_none() || company.is_alone(*me)))?;
        Ok(way)
    }

    /// Returns what there is to watch if the order was played at once. Otherwise it comes back as an effect.
    pub fn give(&mut self, order: Order) -> Result<Option<Vec<Frame>>, Denial> {
        let (way, words) = (self.may(&order)?, order.to_string());
        let playthrough = self.playthrough.as_mut().ok_or(Denial::Waiting)?;
        let frames = match way {
            Way::AtOnce => Some(Arc::make_mut(playthrough).apply(order)?),
            _ => playthrough.refusal(order).map_or(Ok(None), Err)?,
        };
        let kept = &mut self.kept;
        if kept.pending.is_empty() {
            kept.last_id.0 = self.device;
        }
        kept.last_id.1 = kept.last_id.1.saturating_add(1);
        let ahead = kept.pending.partition_point(|order| order.digest.is_some());
        kept.pending.push_back(Pending {
            count: kept.last_id.1,
            order: words,
            given_at: kept.seq.saturating_add(ahead as Seq),
            digest: frames.is_some().then(|| playthrough.digest()),
            is_alone: kept.company.is_alone(kept.me),
        });
        self.send_pending();
        Ok(frames)
    }

    /// Chooses another game, such as a fork, over the table's. Open a new socket next, as it travels in the hello.
    pub fn replace(&mut self, save: String) {
        if let Some(table) = self.table().cloned() {
            self.kept.door = Door::Replace { table, seq: self.kept.seq, save };
            self.disconnected();
        }
    }

    fn resumption(&self) -> Resume {
        let follows = self.playthrough.is_some() && self.parted.is_none();
        Resume {
            round: self.round,
            device: self.kept.last_id.0,
            from: follows.then_some((self.kept.seq, self.kept.digest)),
            differs: self.parted == Some(Parting::Differs),
        }
    }

    fn send_pending(&mut self) {
        while self.link == Link::Up
            && self.sent < WINDOW
            && let Some(pending) = self.kept.pending.get(self.sent)
            // If this were taken after a played one was refused, that one would seem to have been taken too.
            && (pending.digest.is_some() || !self.is_ahead())
        {
            let is_played = pending.digest.is_some();
            self.outbox.push(ToServer::Give(Give {
                id: OrderId(self.kept.last_id.0, pending.count),
                after: if is_played { self.kept.seq } else { pending.given_at },
                follows: self.sent > 0,
                is_played,
                order: pending.order.clone(),
            }));
            self.sent += 1;
        }
    }

    fn is_ahead(&self) -> bool {
        self.kept.pending.front().is_some_and(|order| order.digest.is_some())
    }
}
