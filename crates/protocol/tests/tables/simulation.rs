//! Seeded games in which messages are dropped, late and repeated, pages reload, nodes crash and writes fail.

use crate::scaled;
use crate::world::{Disk, World, campaign, fixture, secret};
use emberdeep_protocol::{Door, Effect, Request};
use emberdeep_rules::{
    Command, Edition, HeroId, Order, Playthrough, Rank, SeededRun, StudyCommand,
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::{BTreeMap, HashSet, VecDeque};

/// The storm blows until the first fight is over and this many orders have followed it.
const ORDERS_AFTER_THE_FIGHT: usize = 6;
/// A fight that goes on longer than this is ended by a retreat.
const LONG_FIGHT: u32 = 90;
const MOST_STEPS: usize = 50_000;

type Tally = BTreeMap<&'static str, u64>;

struct Storm {
    world: World,
    dice: Pcg32,
    tally: Tally,
    /// For each page, the games that it made while it held every hero, since its last fork.
    own: Vec<Vec<u32>>,
    /// For each page, the game after the last order that it played at once.
    latest: Vec<u32>,
}

fn below(dice: &mut Pcg32, bound: usize) -> usize {
    dice.next_u32() as usize % bound.max(1)
}

/// The next message, or a later one, or none since it was dropped. It may also be left to come again.
fn carry<T: Clone>(queue: &mut VecDeque<T>, dice: &mut Pcg32, tally: &mut Tally) -> Option<T> {
    let place = if below(dice, 12) == 0 { below(dice, queue.len()) } else { 0 };
    let message = queue.remove(place)?;
    *tally.entry("late").or_default() += u64::from(place > 0);
    match below(dice, 25) {
        0 => {
            *tally.entry("dropped").or_default() += 1;
            return None;
        }
        1 => {
            *tally.entry("repeated").or_default() += 1;
            queue.push_back(message.clone());
        }
        _ => {}
    }
    Some(message)
}

impl Storm {
    fn below(&mut self, bound: usize) -> usize {
        below(&mut self.dice, bound)
    }

    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    fn step(&mut self) {
        let (page, node) = (self.below(self.world.pages.len()), self.below(2));
        self.world.now += 100;
        match self.below(1000) {
            0..450 => self.carry(page),
            450..800 => self.play(page),
            800..890 => self.world.wake(node),
            890..970 if self.world.pages[page].socket.is_none() => self.world.connect(page, node),
            890..970 if !self.world.replica(page).tick() => self.world.disconnect(page),
            890..970 => {}
            970..984 => self.meddle(page),
            984..990 => self.world.disconnect(page),
            990..992 => self.world.reload(page),
            992..994 => self.world.disk = [Disk::Fails, Disk::SeemsToFail][node],
            994..996 => self.world.crash(node),
            _ => self.world.now += 30_000,
        }
        self.world.judge(node, |judge, now| {
            let command = judge
                .bots_turn()
                .map(|(game, _)| game.options()[now as usize / 100 % game.options().len()]);
            command.map(|command| judge.play_for_bot(command, now).unwrap())
        });
        self.world.post();
        self.watch(page);
    }

    fn carry(&mut self, page: usize) {
        for _ in 0..2 {
            let Some(socket) = &mut self.world.pages[page].socket else { return };
            if let Some(message) = carry(&mut socket.up, &mut self.dice, &mut self.tally) {
                self.world.tell_node(page, message);
            }
            let Some(socket) = &mut self.world.pages[page].socket else { return };
            if let Some(message) = carry(&mut socket.down, &mut self.dice, &mut self.tally) {
                self.world.tell_page(page, message);
            }
        }
    }

    fn play(&mut self, page: usize) {
        let (replica, dice) = (&mut self.world.pages[page].replica, &mut self.dice);
        let playthrough = replica.playthrough().unwrap();
        let mut orders = match playthrough.game().filter(|game| game.view().outcome().is_none()) {
            Some(game) => {
                let command = match below(dice, 10) {
                    _ if replica.seq() > LONG_FIGHT => Command::Retreat,
                    0 => Command::Undo,
                    1..4 => *game.options().last().unwrap(),
                    _ => game.options()[below(dice, game.options().len())],
                };
                vec![Order::Fight(game.asked(), command)]
            }
            None if replica.unanswered() > 2 || below(dice, 3) > 0 => return,
            None => playthrough.options(),
        };
        orders.retain(|order| replica.may(order).is_ok());
        if let Some(proposal) = replica.company().proposal.clone().filter(|_| below(dice, 2) == 0) {
            return replica.ask(Request::Agree(proposal.number));
        }
        let Some(order) = orders.get(below(dice, orders.len())) else { return };
        if matches!(replica.give(order.clone()), Ok(Some(_))) {
            self.latest[page] = replica.playthrough().unwrap().digest();
            if replica.company().is_alone(replica.me()) {
                self.own[page].push(self.latest[page]);
            }
        }
    }

    fn meddle(&mut self, page: usize) {
        let party = self.world.game(page).party().to_vec();
        let hero = party[self.below(party.len())];
        let request = match self.below(6) {
            0 => Request::HandToBot(hero),
            1 => Request::Release(hero),
            2 => {
                let is_attending = self.below(2) == 0;
                return self.world.replica(page).attend(is_attending);
            }
            _ => Request::Take(hero),
        };
        self.world.replica(page).ask(request);
    }

    /// No page ever shows a board that the table never had, but for its own orders.
    fn watch(&mut self, page: usize) {
        for effect in self.world.effects(page) {
            match effect {
                Effect::Played { after, .. } => {
                    let digest = after.digest();
                    assert!(self.world.log().any(|entry| entry.digest == digest));
                }
                Effect::Forked(game) => {
                    assert_eq!(self.latest[page], game.digest(), "a fork is the page's own game");
                    self.own[page].clear();
                    self.count("forks");
                }
                Effect::RolledBack(_) => self.count("rollbacks"),
                Effect::Replaced => self.count("snapshots"),
                Effect::Refused(_) => self.count("refusals"),
                Effect::Delayed => self.count("failed writes"),
                Effect::Shut(shut) => assert!(!shut.is_final(), "{shut}"),
                _ => {}
            }
        }
    }

    fn calm(&mut self) {
        self.world.disk = Disk::Sound;
        for _ in 0..4 {
            for page in 0..self.world.pages.len() {
                if self.world.pages[page].socket.is_none() || !self.world.replica(page).tick() {
                    self.world.connect(page, page % 2);
                }
            }
            self.world.settle();
        }
        while self.world.pages.iter().any(|page| !page.replica.is_online()) {
            let page = self.world.pages.iter().position(|page| !page.replica.is_online()).unwrap();
            self.world.connect(page, 0);
            self.world.settle();
        }
        (0..self.world.pages.len()).for_each(|page| self.watch(page));
    }
}

fn opening(seed: u64, study: &Playthrough) -> Playthrough {
    let heroes = 2 + seed as usize % 3;
    let party: Vec<_> = HeroId::all().take(heroes).collect();
    match seed % 4 {
        0 => {
            let run = SeededRun::expedition(
                Edition::current(),
                &seed.to_string(),
                &party,
                Rank::default(),
            );
            Playthrough::seeded(&run.unwrap())
        }
        1 => study.clone(),
        _ => campaign(seed, heroes),
    }
}

fn play(seed: u64, study: &Playthrough) -> Tally {
    let mut game = opening(seed, study);
    // One table in five is one player's, on two devices.
    let mut world = World::with_guests(&game, if seed.is_multiple_of(5) { 0 } else { 2 });
    if world.pages.len() == 1 {
        world.arrive_as(secret(0), Door::Seat(crate::world::invitation().table));
    }
    let (own, latest) = (vec![Vec::new(); world.pages.len()], vec![0; world.pages.len()]);
    let mut storm =
        Storm { world, dice: Pcg32::seed_from_u64(seed), tally: Tally::new(), own, latest };
    let (mut played, mut ended, mut ids) = (0, None, HashSet::new());
    let mut follow = |world: &World, game: &mut Playthrough| {
        for entry in world.log().skip(played) {
            game.apply(entry.order.parse::<Order>().unwrap()).unwrap();
            played += 1;
            assert_eq!((entry.seq as usize, entry.digest), (played, game.digest()));
            assert!(entry.id.is_none_or(|id| ids.insert(id)), "order {played} is a repeat");
            if game.game().is_some_and(|game| game.view().outcome().is_some()) {
                ended = ended.or(Some(played));
            }
        }
        let is_stuck = game.game().is_some_and(|game| game.view().outcome().is_some())
            && game.route_options().is_empty()
            && game.refusal(StudyCommand::Conclude).is_some();
        is_stuck || ended.is_some_and(|at| played >= at + ORDERS_AFTER_THE_FIGHT)
    };
    let is_over = (0..MOST_STEPS).any(|_| {
        storm.step();
        follow(&storm.world, &mut game)
    });
    assert!(is_over, "the table has stalled");
    storm.calm();
    follow(&storm.world, &mut game);

    let Storm { world, mut tally, own, .. } = storm;
    let stored = world.stored();
    assert!(*stored.playthrough() == game, "the store holds another game than its log's");
    for (page, own) in world.pages.iter().zip(own) {
        let replica = &page.replica;
        assert_eq!((replica.seq(), replica.unanswered()), (stored.seq(), 0));
        assert_eq!(replica.playthrough().unwrap().digest(), game.digest());
        assert!(
            **replica.playthrough().unwrap() == game,
            "a page differs in what the digest leaves out"
        );
        assert_eq!(replica.company().seats, stored.company().seats);
        let is_stored = |digest| world.log().any(|entry| entry.digest == digest);
        assert!(
            own.into_iter().all(is_stored),
            "a lone player's move is neither stored nor in a fork"
        );
    }
    assert_eq!(world.differences, 0);
    tally.extend([("games", 1), ("orders", stored.seq().into())]);
    tally
}

#[test]
fn every_page_ends_with_the_servers_game() {
    let one = std::env::var("SEED").ok().map(|seed| seed.parse::<u64>().unwrap());
    let (games, study) = (scaled(40, 10_000), &fixture("second/growth"));
    let seeds = one.map_or(0..games, |seed| seed..seed + 1);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let play = &|seed| {
        std::panic::catch_unwind(|| play(seed, study)).unwrap_or_else(|_| panic!("SEED={seed}"))
    };
    let mut all = Tally::new();
    std::thread::scope(|scope| {
        let share = |core| {
            let seeds = seeds.clone().skip(core).step_by(cores);
            scope.spawn(move || seeds.map(play).collect::<Vec<_>>())
        };
        for thread in (0..cores).map(share).collect::<Vec<_>>() {
            for (what, count) in thread.join().unwrap().into_iter().flatten() {
                *all.entry(what).or_default() += count;
            }
        }
    });
    println!("{all:?}");
    for what in [
        "dropped",
        "late",
        "repeated",
        "forks",
        "rollbacks",
        "snapshots",
        "refusals",
        "failed writes",
    ] {
        assert!(one.is_some() || all.get(what) > Some(&0), "the storm had no {what}");
    }
}
