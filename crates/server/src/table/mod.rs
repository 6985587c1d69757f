//! One open table's task. It takes one event at a time, so nothing is said before it is stored.

mod event;
mod guests;
mod ledger;
mod requests;

pub use event::{Arrival, Event, SocketId};

use crate::node::Node;
use crate::now;
use crate::outbox::encode;
use crate::secrets::hash;
use crate::store::{Attendance, Notice};
use emberdeep_protocol::limits::GONE_SECONDS;
use emberdeep_protocol::{
    Door, Judge, Millis, PlayerId, Resume, Seq, Shut, Subscription, TableId, ToPage, ToServer,
};
use emberdeep_rules::HeroId;
use guests::{Guest, Guests};
use ledger::{Ledger, busy};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc::{Receiver, Sender};
use tokio::time::{Instant, sleep};

/// An empty table stays open until its players are gone, so that a table which is not open has none who are just away.
const LINGER: Millis = GONE_SECONDS * 1000;
const RETRY: Millis = 1000;

/// The way to a table's task, which is started if need be.
pub fn open(node: &Arc<Node>, id: &TableId) -> Sender<Event> {
    let (sender, events) = node.hall.open(id);
    if let Some(events) = events {
        let (node, id) = (Arc::clone(node), id.clone());
        tokio::spawn(async move {
            // In a task of its own, so that the hall is tidied even after a panic.
            _ = tokio::spawn(run(Arc::clone(&node), id.clone(), events)).await;
            node.hall.forget(&id);
        });
    }
    sender
}

async fn run(node: Arc<Node>, id: TableId, mut events: Receiver<Event>) {
    let mut next = events.recv().await;
    while let Some(event) = next {
        if let Event::Arrived(arrival) = event {
            match Box::pin(Table::open(&node, &id, &arrival)).await {
                Ok(mut table) => return table.run(arrival, events).await,
                Err(shut) => arrival.outbox.send(encode(&ToPage::Shut(shut))),
            }
        }
        next = events.try_recv().ok();
    }
}

struct Table {
    node: Arc<Node>,
    ledger: Ledger,
    guests: Guests,
    /// Who is here through the other nodes that have sockets at this table.
    others: Vec<Attendance>,
    are_others_stale: bool,
    /// What those nodes have been told of this one: none while it has no sockets.
    published: Option<Vec<PlayerId>>,
    /// The game that the bot is thinking about.
    thinking: Option<Seq>,
    /// When it last had a socket, or a move of the bot's.
    last_used: Millis,
    is_retrying: bool,
    has_ended: bool,
    /// Of a page at the table, which push services are given as a contact.
    origin: Option<String>,
}

impl Table {
    async fn open(node: &Arc<Node>, id: &TableId, arrival: &Arrival) -> Result<Box<Self>, Shut> {
        let others = node.store.attendance(id, now()).await.map_err(|it| busy(node, id, it))?;
        // After a restart everyone has a minute to come back, and so they have if another node may just have seen them.
        let unseen_since = if others.is_empty() { node.started } else { now() };
        let ledger =
            match (Ledger::load(node, id, unseen_since).await, &arrival.door, &arrival.game) {
                (Err(Shut::NoTable), Door::New { invitation, bots, .. }, Some(game)) => {
                    if node.metrics.database_bytes.get() >> 20
                        >= node.settings.max_database_mb.into()
                    {
                        node.metrics.over_limit.add(1);
                        return Err(Shut::ServerFull);
                    }
                    let judge =
                        Judge::found(invitation, &arrival.key, bots, game.clone(), hash, now());
                    let mut ledger = Ledger::new(id.clone(), judge);
                    ledger.settle(node, |_, _| ()).await?;
                    node.metrics.tables_made.add(1);
                    ledger
                }
                (loaded, ..) => loaded?,
            };
        let mut table = Box::new(Self {
            node: Arc::clone(node),
            ledger,
            guests: Guests::default(),
            others,
            are_others_stale: false,
            published: None,
            thinking: None,
            last_used: now(),
            is_retrying: false,
            has_ended: false,
            origin: None,
        });
        let here = table.here();
        table.ledger.judge.attend(here, now());
        Ok(table)
    }

    async fn run(&mut self, first: Box<Arrival>, mut events: Receiver<Event>) {
        let mut event = Some(Event::Arrived(first));
        let (mut alarm, mut alarm_at) = (Box::pin(sleep(Duration::ZERO)), None);
        loop {
            if let Err(shut) = self.handle(event).await {
                self.is_retrying = true;
                self.has_ended = shut.is_final();
                self.guests.shut(&shut, |_| shut.is_final());
            }
            let now = now();
            if !self.guests.is_empty() || self.thinking.is_some() {
                self.last_used = now;
            }
            if self.has_ended || now >= self.last_used + LINGER {
                break;
            }
            self.prompt_bot();
            let due = self.next_alarm(now);
            if std::mem::replace(&mut alarm_at, due) != due {
                let wait = Duration::from_millis(due.unwrap_or(now).saturating_sub(now));
                alarm.as_mut().reset(Instant::now() + wait);
            }
            let was_used = !self.guests.is_empty();
            event = tokio::select! {
                biased;
                event = events.recv() => Some(event.unwrap_or(Event::Stop)),
                () = &mut alarm, if alarm_at.is_some() => {
                    alarm_at = None;
                    None
                }
            };
            if was_used {
                self.last_used = crate::now();
            }
        }
        self.guests.dismiss(|_| true);
    }

    fn next_alarm(&self, now: Millis) -> Option<Millis> {
        let closing = self.guests.is_empty().then_some(self.last_used + LINGER);
        let retry = self.is_retrying.then_some(now / RETRY * RETRY + RETRY);
        [closing, retry, self.ledger.judge.next_change(now)].into_iter().flatten().min()
    }

    /// None is the alarm.
    async fn handle(&mut self, event: Option<Event>) -> Result<(), Shut> {
        match event {
            Some(Event::Arrived(arrival)) => Box::pin(self.welcome(*arrival)).await?,
            Some(Event::Heard(socket, message)) => self.hear(socket, message).await?,
            Some(Event::Left(socket)) => {
                self.guests.dismiss(|guest| guest.socket == socket);
                Box::pin(self.take_attendance(None)).await?;
            }
            Some(Event::BotChose(seq, command)) => {
                self.thinking = None;
                let play = |judge: &mut Judge, now| {
                    let command = command.filter(|_| judge.seq() == seq);
                    command.map(|command| judge.play_for_bot(command, now))
                };
                self.settle(play).await?;
            }
            Some(Event::Unsubscribed(gone)) => {
                self.settle(|judge, now| judge.unsubscribe(&gone, now)).await?;
            }
            Some(Event::Written) => {
                self.ledger.is_behind = true;
                self.settle(|_, _| ()).await?;
            }
            Some(Event::Signal(player, signal)) => {
                self.guests.send(&ToPage::Signal(player, signal), |_| true);
            }
            Some(Event::Stop) => self.has_ended = true,
            Some(Event::Attended) | None => {
                self.are_others_stale |= event.is_some();
                self.is_retrying = false;
                Box::pin(self.take_attendance(None)).await?;
            }
        }
        Ok(())
    }

    /// Tells the judge something, stores what comes of it, and then tells the table.
    async fn settle<T>(&mut self, tell: impl Fn(&mut Judge, Millis) -> T) -> Result<T, Shut> {
        let (answer, ruling) = self.ledger.settle(&self.node, tell).await?;
        let company = self.ledger.judge.company();
        self.guests.shut(&Shut::NoPlace, |guest| company.player(guest.player).is_none());
        for news in &ruling.news {
            self.guests.send(news, |_| true);
        }
        self.drop_slow_readers();
        if let Some((subscription, hero)) = ruling.summons {
            self.summon(subscription, hero);
        }
        Ok(answer)
    }

    /// Each socket then says that it has left.
    fn drop_slow_readers(&mut self) {
        let dropped = self.guests.dismiss(|guest| guest.outbox.is_overrun());
        self.node.metrics.slow_readers.add(dropped as u64);
    }

    async fn welcome(&mut self, arrival: Arrival) -> Result<(), Shut> {
        let Arrival { socket, outbox, is_attending, resume, .. } = arrival;
        // The page may have come from another node, and know more than this one.
        self.ledger.is_behind |= self.node.store.is_shared();
        let admit = |judge: &mut Judge, now| {
            let player = judge.admit(&arrival.key, arrival.invitation.as_ref(), now)?;
            if let (Door::Replace { seq, .. }, Some(game)) = (&arrival.door, &arrival.game) {
                judge.replace(player, *seq, game.clone())?;
            }
            Ok(player)
        };
        let admitted = match self.settle(admit).await {
            Ok(Ok(player)) => {
                self.take_attendance(is_attending.then_some(player)).await.map(|()| Ok(player))
            }
            refused => refused,
        };
        match &admitted {
            &Ok(Ok(player)) => {
                outbox.send(encode(&self.catchup(player, resume)));
                self.guests.add(Guest { socket, player, outbox, is_attending });
                self.origin = arrival.origin.or(self.origin.take());
                self.take_attendance(None).await
            }
            Ok(Err(shut)) | Err(shut) => {
                outbox.send(encode(&ToPage::Shut(shut.clone())));
                admitted.map(drop)
            }
        }
    }

    fn catchup(&self, player: PlayerId, resume: Resume) -> ToPage {
        let judge = &self.ledger.judge;
        if judge.differs(resume) {
            self.node.metrics.differences.add(1);
            let (id, seq) = (&self.ledger.id, judge.seq());
            log::warn!("table {id}: player {player}'s game differs at or before order {seq}");
        }
        ToPage::Catchup(Box::new(judge.catchup(player, resume)))
    }

    async fn hear(&mut self, socket: SocketId, message: ToServer) -> Result<(), Shut> {
        let Some(guest) = self.guests.find(socket) else { return Ok(()) };
        let player = guest.player;
        let answer = match message {
            ToServer::Give(give) => {
                let answer = self.settle(|judge, now| judge.give(player, &give, now)).await;
                if answer == Err(Shut::Busy) {
                    self.guests.send(&ToPage::Delayed, |guest| guest.socket == socket);
                }
                answer?
            }
            ToServer::Ask(request) => Box::pin(self.grant(socket, player, request)).await?,
            ToServer::Resume(resume) => {
                self.settle(|_, _| ()).await?;
                Some(self.catchup(player, resume))
            }
            ToServer::Beat => {
                self.settle(|_, _| ()).await?;
                Some(self.ledger.judge.beat())
            }
            ToServer::Attend(is_attending) => {
                guest.is_attending = is_attending;
                Box::pin(self.take_attendance(None)).await?;
                None
            }
            ToServer::Signal(signal) => {
                if self.ledger.judge.relays(player, signal) {
                    self.guests.send(&ToPage::Signal(player, signal), |it| it.socket != socket);
                    if !self.others.is_empty() {
                        let id = self.ledger.id.clone();
                        self.node.store.announce(Notice::Signal(id, player, signal));
                    }
                }
                None
            }
            ToServer::Hello(_) => {
                self.guests.shut(&Shut::Malformed, |guest| guest.socket == socket);
                None
            }
        };
        if let Some(answer) = answer {
            self.guests.send(&answer, |guest| guest.socket == socket);
        }
        self.drop_slow_readers();
        Ok(())
    }

    fn here(&self) -> Vec<PlayerId> {
        let others = self.others.iter().flat_map(|node| node.players.iter().copied());
        others.chain(self.guests.attending()).collect()
    }

    /// Brings the judge and the other nodes up to date with who is here. `arriving` has no socket yet.
    async fn take_attendance(&mut self, arriving: Option<PlayerId>) -> Result<(), Shut> {
        let (node, id) = (&self.node, &self.ledger.id);
        if self.are_others_stale {
            self.others =
                node.store.attendance(id, now()).await.map_err(|it| busy(node, id, it))?;
            self.are_others_stale = false;
        }
        let own = (!self.guests.is_empty()).then(|| self.guests.attending());
        if own != self.published {
            node.store.attend(id, own.as_deref()).await.map_err(|error| busy(node, id, error))?;
            self.published = own;
        }
        let here: Vec<_> = self.here().into_iter().chain(arriving).collect();
        self.settle(|judge, now| judge.attend(here.clone(), now)).await
    }

    /// Of the nodes with sockets at a table, the first holds the lease on its bot, which expires with its attendance.
    fn has_the_lease(&self) -> bool {
        let is_first = |other: &Attendance| self.node.store.node() < other.node;
        self.others.is_empty() || (!self.guests.is_empty() && self.others.iter().all(is_first))
    }

    fn prompt_bot(&mut self) {
        let is_free = self.thinking.is_none() && !self.is_retrying && self.has_the_lease();
        let Some((game, heroes)) = self.ledger.judge.bots_turn().filter(|_| is_free) else {
            return;
        };
        let (game, seq) = (game.clone(), self.ledger.judge.seq());
        let (node, id) = (Arc::clone(&self.node), self.ledger.id.clone());
        // Should the bot fail, the table still goes on.
        let way_on = game.options().last().copied();
        self.thinking = Some(seq);
        tokio::spawn(async move {
            let choice = node.labour(move || emberdeep_bot::companion(&game, &heroes));
            let pause = sleep(Duration::from_millis(node.settings.bot_pace.into()));
            let (command, ()) = tokio::join!(choice, pause);
            node.hall.tell(&id, Event::BotChose(seq, command.flatten().or(way_on)));
        });
    }

    fn summon(&self, subscription: Subscription, hero: HeroId) {
        let (node, id) = (Arc::clone(&self.node), self.ledger.id.clone());
        let body = format!("{} is up in {}.", hero.name(), self.ledger.judge.playthrough().name());
        let notice = serde_json::json!({ "title": "Your turn", "body": body, "table": id });
        let contact = node.settings.push_contact.clone().or(self.origin.clone());
        tokio::spawn(async move {
            let (notice, contact) = (notice.to_string(), contact.as_deref());
            match node.pusher.send(&subscription, id.as_str(), &notice, contact).await {
                Ok(true) => node.metrics.pushes.add(1),
                Ok(false) => node.hall.tell(&id, Event::Unsubscribed(Box::new(subscription))),
                Err(error) => {
                    node.metrics.push_errors.add(1);
                    log::warn!("table {id}: a push failed: {error:#}");
                }
            }
        });
    }
}
