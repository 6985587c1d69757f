//! A table on two nodes, and its pages. Nothing moves until a test delivers it.

use emberdeep_protocol::{
    Denial, Door, Effect, Entry, Hashed, History, Judge, Millis, PlayerId, Record, Replica,
    Request, Secret, Shut, Snapshot, TableId, Ticket, ToPage, ToServer,
};
use emberdeep_rules::{Difficulty, HeroId, Order, Playthrough, StudyCommand};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::VecDeque;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const THIRD: usize = 2;

pub fn secret(number: u128) -> Secret {
    Secret::new(number.to_le_bytes())
}

pub fn invitation() -> Ticket {
    Ticket { table: TableId::new([1; 16]), secret: secret(1000) }
}

fn hash(secret: &Secret) -> Hashed {
    Hashed(secret.as_str().chars().rev().collect())
}

pub fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&text(value)).unwrap()
}

pub fn fixture(name: &str) -> Playthrough {
    let path = format!("{}/../../e2e/fixtures/{name}.json", env!("CARGO_MANIFEST_DIR"));
    Judge::load(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn campaign(seed: u64, heroes: usize) -> Playthrough {
    Playthrough::new(seed, &HeroId::all().take(heroes).collect::<Vec<_>>(), Difficulty::Normal)
        .unwrap()
}

pub fn fight(heroes: usize) -> Playthrough {
    let mut playthrough = campaign(1, heroes);
    playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    playthrough
}

pub struct Page {
    pub replica: Replica,
    pub socket: Option<Socket>,
    pub effects: Vec<Effect>,
}

pub struct Socket {
    pub node: usize,
    player: Option<PlayerId>,
    is_attending: bool,
    pub up: VecDeque<ToServer>,
    pub down: VecDeque<ToPage>,
}

/// What becomes of the next write.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Disk {
    #[default]
    Sound,
    Fails,
    /// It is stored, but the node is told that it failed.
    SeemsToFail,
}

#[derive(Default)]
pub struct World {
    pub now: Millis,
    pub pages: Vec<Page>,
    pub disk: Disk,
    /// How often a page's game was found to differ.
    pub differences: usize,
    pub records: Vec<Record>,
    snapshot: Option<(usize, Snapshot)>,
    /// Each with the number of records that it has.
    nodes: [Option<(Judge, usize)>; 2],
    devices: u32,
}

impl World {
    pub fn new(playthrough: &Playthrough) -> Self {
        let mut world = Self::default();
        let save = text(&playthrough.save());
        world.arrive(Door::New { invitation: invitation(), bots: Vec::new(), save });
        world
    }

    /// The host keeps the party's first hero, and each guest takes the next.
    pub fn with_guests(playthrough: &Playthrough, guests: usize) -> Self {
        let mut world = Self::new(playthrough);
        for place in 1..=guests {
            let page = world.arrive(Door::Invitation(invitation()));
            if let Some(&hero) = playthrough.party().get(place) {
                world.ask(page, Request::Take(hero));
            }
        }
        world
    }

    pub fn arrive(&mut self, door: Door) -> usize {
        self.arrive_as(secret(self.pages.len() as u128), door)
    }

    pub fn arrive_as(&mut self, key: Secret, door: Door) -> usize {
        self.devices += 1;
        let replica = Replica::new(key, door, self.devices, Judge::load);
        self.pages.push(Page { replica, socket: None, effects: Vec::new() });
        self.connect(self.pages.len() - 1, 0);
        self.settle();
        self.pages.len() - 1
    }

    pub fn replica(&mut self, page: usize) -> &mut Replica {
        &mut self.pages[page].replica
    }

    pub fn game(&self, page: usize) -> &Playthrough {
        self.pages[page].replica.playthrough().unwrap()
    }

    pub fn effects(&mut self, page: usize) -> Vec<Effect> {
        std::mem::take(&mut self.pages[page].effects)
    }

    pub fn log(&self) -> impl Iterator<Item = &Entry> {
        self.records.iter().flat_map(|record| &record.entries)
    }

    /// A judge of what is in the store.
    pub fn stored(&self) -> Judge {
        Judge::restore(invitation().table, self.history(), hash, self.now, self.now).unwrap()
    }

    fn history(&self) -> History {
        let (at, snapshot) = self.snapshot.clone().unwrap();
        let (earlier, later) = self.records.split_at(at);
        History { snapshot, earlier: earlier[at.saturating_sub(8)..].into(), later: later.into() }
    }

    pub fn ask(&mut self, page: usize, request: Request) {
        self.replica(page).ask(request);
        self.settle();
    }

    pub fn give(&mut self, page: usize, order: impl Into<Order>) -> Result<(), Denial> {
        self.replica(page).give(order.into())?;
        self.settle();
        Ok(())
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now += seconds * 1000;
        self.settle();
    }

    pub fn connect(&mut self, page: usize, node: usize) {
        let (up, down) = Default::default();
        self.pages[page].socket =
            Some(Socket { node, player: None, is_attending: false, up, down });
        self.replica(page).connected();
    }

    pub fn disconnect(&mut self, page: usize) {
        self.pages[page].socket = None;
        self.replica(page).disconnected();
    }

    /// The page is closed, and opened again from what it stored.
    pub fn reload(&mut self, page: usize) {
        self.devices += 1;
        let game = Judge::load(&text(&self.game(page).save())).unwrap();
        let Page { replica, socket, .. } = &mut self.pages[page];
        *replica =
            Replica::restore(through_json(replica.kept()), Some(game), self.devices, Judge::load);
        *socket = None;
    }

    pub fn crash(&mut self, node: usize) {
        self.nodes[node] = None;
        for page in 0..self.pages.len() {
            if self.pages[page].socket.as_ref().is_some_and(|socket| socket.node == node) {
                self.disconnect(page);
            }
        }
    }

    /// Puts what each page has to say on its socket.
    pub fn post(&mut self) {
        for Page { replica, socket, .. } in &mut self.pages {
            let outgoing = replica.outgoing();
            socket
                .iter_mut()
                .for_each(|socket| socket.up.extend(outgoing.iter().map(through_json)));
        }
    }

    /// Delivers everything, in order, until nobody has more to say.
    pub fn settle(&mut self) {
        for _ in 0..10_000 {
            self.post();
            let before = self.records.len();
            (0..self.nodes.len()).for_each(|node| self.wake(node));
            let mut is_quiet = before == self.records.len();
            for page in 0..self.pages.len() {
                while let Some(message) =
                    self.pages[page].socket.as_mut().and_then(|it| it.up.pop_front())
                {
                    self.tell_node(page, message);
                    is_quiet = false;
                }
                while let Some(message) =
                    self.pages[page].socket.as_mut().and_then(|it| it.down.pop_front())
                {
                    self.tell_page(page, message);
                    is_quiet = false;
                }
            }
            if is_quiet {
                return;
            }
        }
        panic!("the table never falls quiet");
    }

    pub fn tell_page(&mut self, page: usize, message: ToPage) {
        let Page { replica, socket, effects } = &mut self.pages[page];
        socket.take_if(|_| matches!(message, ToPage::Shut(_)));
        effects.extend(replica.receive(message));
    }

    /// The node learns of the time, of who is here, and of what the other has stored.
    pub fn wake(&mut self, node: usize) {
        let sockets = self.pages.iter().filter_map(|page| page.socket.as_ref());
        let here: Vec<_> =
            sockets.filter(|it| it.is_attending).filter_map(|it| it.player).collect();
        if self.nodes[node].is_some() {
            self.catch_up(node);
            self.judge(node, |judge, now| judge.attend(here.clone(), now));
        }
    }

    fn catch_up(&mut self, node: usize) {
        let Some((judge, rev)) = &mut self.nodes[node] else { return };
        let missed = self.records[std::mem::replace(rev, self.records.len())..].to_vec();
        let is_upload = |record: &Record| text(record).contains("is_upload");
        if !missed.is_empty() && judge.follow(missed.clone(), self.now).is_err() {
            assert!(missed.iter().any(is_upload), "a node could not follow the other");
            self.start_again(node);
        }
    }

    fn start_again(&mut self, node: usize) {
        let (history, (judge, rev)) = (self.history(), self.nodes[node].as_mut().unwrap());
        judge.reload(history, self.now).unwrap();
        *rev = self.records.len();
    }

    /// As the server does it. None if the write failed.
    pub fn judge<T>(&mut self, node: usize, tell: impl Fn(&mut Judge, Millis) -> T) -> Option<T> {
        let (judge, rev) = self.nodes[node].as_mut()?;
        let answer = tell(judge, self.now);
        let ruling = judge.rule(self.now);
        let company = judge.company().clone();
        if let Some(write) = ruling.write {
            if *rev != self.records.len() {
                self.start_again(node);
                return self.judge(node, tell);
            }
            let disk = std::mem::take(&mut self.disk);
            if disk != Disk::Fails {
                *rev += 1;
                self.records.push(through_json(&write.record));
                self.snapshot =
                    write.snapshot.map(|it| (*rev, through_json(&it))).or(self.snapshot.take());
            }
            if disk != Disk::Sound {
                self.start_again(node);
                return None;
            }
        }
        let news: Vec<_> = ruling.news.iter().map(through_json).collect();
        for socket in self.pages.iter_mut().filter_map(|page| page.socket.as_mut()) {
            match socket.player.filter(|_| socket.node == node) {
                Some(player) if company.player(player).is_none() => {
                    socket.player = None;
                    socket.down.push_back(ToPage::Shut(Shut::NoPlace));
                }
                Some(_) => socket.down.extend(news.iter().cloned()),
                None => {}
            }
        }
        Some(answer)
    }

    pub fn tell_node(&mut self, page: usize, message: ToServer) {
        let Some(Socket { node, player, .. }) = self.pages[page].socket else { return };
        let answer = match (message, player) {
            (ToServer::Hello(hello), None) => {
                let (key, door) = (&hello.key, &hello.door);
                let game = door.save().map(|save| Judge::load(save).unwrap());
                match (door, &game) {
                    _ if self.nodes[node].is_some() => self.catch_up(node),
                    (Door::New { invitation, bots, .. }, Some(game)) if self.records.is_empty() => {
                        let judge =
                            Judge::found(invitation, key, bots, game.clone(), hash, self.now);
                        self.nodes[node] = Some((judge, 0));
                    }
                    _ => self.nodes[node] = Some((self.stored(), self.records.len())),
                }
                let link =
                    if let Door::Invitation(it) = door { Some(hash(&it.secret)) } else { None };
                let admitted = self.judge(node, |judge, now| {
                    let player = judge.admit(key, link.as_ref(), now)?;
                    if let (Door::Replace { seq, .. }, Some(game)) = (door, &game) {
                        judge.replace(player, *seq, game.clone())?;
                    }
                    Ok(player)
                });
                match admitted.unwrap_or(Err(Shut::Busy)) {
                    Ok(player) => {
                        let socket = self.pages[page].socket.as_mut().unwrap();
                        (socket.player, socket.is_attending) = (Some(player), hello.is_attending);
                        return self.tell_node(page, ToServer::Resume(hello.resume));
                    }
                    Err(shut) => Some(ToPage::Shut(shut)),
                }
            }
            (ToServer::Resume(resume), Some(player)) => self.judge(node, |_, _| ()).map(|()| {
                let judge = &self.nodes[node].as_ref().unwrap().0;
                self.differences += usize::from(judge.differs(resume));
                ToPage::Catchup(Box::new(judge.catchup(player, resume)))
            }),
            (ToServer::Give(give), Some(player)) => self
                .judge(node, |judge, now| judge.give(player, &give, now))
                .unwrap_or(Some(ToPage::Delayed)),
            (ToServer::Ask(request), Some(player)) => {
                let granted =
                    self.judge(node, |judge, now| judge.grant(player, request.clone(), now));
                granted.and_then(Result::err).map(|denial| ToPage::Refused(denial.to_string()))
            }
            (ToServer::Attend(is_attending), Some(_)) => {
                self.pages[page].socket.as_mut().unwrap().is_attending = is_attending;
                None
            }
            (ToServer::Beat, Some(_)) => self.judge(node, |judge, _| judge.beat()),
            _ => None,
        };
        self.pages[page].socket.as_mut().unwrap().down.extend(answer.as_ref().map(through_json));
    }
}
