//! Seeded mutations of real messages and orders. Whatever can be read is acted on, and nothing may panic.

use crate::scaled;
use crate::world::{GUEST, HOST, World, fight, fixture, secret, text};
use emberdeep_protocol::{Aim, Give, OrderId, Phrase, Request, Signal, ToPage, ToServer};
use emberdeep_rules::{Order, Playthrough, Square};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const ODD: [&str; 20] = [
    "",
    " ",
    "0",
    "1",
    "-1",
    "255",
    "256",
    "32767",
    "-32768",
    "65536",
    "4294967295",
    "1e999",
    "null",
    "true",
    "[[[[",
    "{}",
    "\"",
    "\\u0000",
    "\\ud800",
    "é\u{202e}🎲",
];

struct Mutator(Pcg32);

impl Mutator {
    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.0.next_u32() as usize % items.len()]
    }

    /// Swaps, drops or repeats a few words of one sample, with words from any.
    fn mutate(&mut self, samples: &[Vec<&str>]) -> String {
        let mut words = self.pick(samples).clone();
        for _ in 0..=self.0.next_u32() % 2 {
            let (place, other) = (self.0.next_u32() as usize % words.len(), self.pick(samples));
            match self.0.next_u32() % 8 {
                0 => words.truncate(place + 1),
                1 => words.insert(place, *self.pick(other)),
                2..5 => words[place] = *self.pick(other),
                _ => words[place] = *self.pick(&ODD),
            }
        }
        words.concat()
    }
}

fn words(texts: &[String]) -> Vec<Vec<&str>> {
    fn split(text: &str) -> Vec<&str> {
        let is_in_word =
            |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte) || byte > 127;
        let runs = text.as_bytes().chunk_by(|&a, &b| is_in_word(a) && is_in_word(b));
        runs.map(|run| str::from_utf8(run).unwrap()).collect()
    }
    texts.iter().map(|text| split(text)).collect()
}

fn places() -> Vec<Playthrough> {
    let names = ["second/growth", "second/full-packs", "second/hoard", "second/exits", "victory"];
    names.map(fixture).into_iter().chain([fight(2)]).collect()
}

#[test]
fn any_words_are_refused_or_are_an_order_that_reads_back_and_does_no_harm() {
    let places = places();
    let mut samples: Vec<String> =
        places.iter().flat_map(Playthrough::options).map(|it| it.to_string()).collect();
    let composed =
        ["party: rename A b", "party: members quinn tarak", "party: descend 3", "party: go 1"];
    samples
        .extend(composed.into_iter().chain(["quinn: upgrade vitality vitality"]).map(String::from));
    let (samples, mut mutator, mut read) = (words(&samples), Mutator(Pcg32::seed_from_u64(1)), 0);
    let tries = scaled(20_000, 3_000_000);
    for _ in 0..tries {
        let Ok(order) = mutator.mutate(&samples).parse::<Order>() else { continue };
        assert_eq!(order.to_string().parse().as_ref(), Ok(&order));
        let before = mutator.pick(&places);
        let mut after = before.clone();
        assert!(after.apply(order).is_ok() || after == *before);
        read += 1;
    }
    println!("{read} of {tries} were orders");
    assert!(read > tries / 100);
}

#[test]
fn no_message_brings_down_a_judge_or_a_replica() {
    let (mut mutator, mut read) = (Mutator(Pcg32::seed_from_u64(2)), 0);
    let (rounds, places) = (scaled(6, 600), places());
    for playthrough in places.iter().cycle().take(rounds as usize) {
        let mut world = World::with_guests(playthrough, 1);
        let (hero, after) = (playthrough.party()[0], world.replica(HOST).seq());
        let give = |(count, order): (u32, &Order)| {
            let (id, order, is_played) =
                (OrderId(5, count), order.to_string(), count.is_multiple_of(2));
            ToServer::Give(Give { id, after, follows: count.is_multiple_of(3), is_played, order })
        };
        let options = playthrough.options();
        let mut up: Vec<_> = (1..8).zip(options.iter().rev()).map(give).collect();
        let remove = Request::Remove { player: 9, invitation: secret(1) };
        let requests = [
            Request::Name("Ann".into()),
            Request::Take(hero),
            Request::Agree(1),
            Request::MakeHost(2),
        ];
        up.extend(
            requests.into_iter().chain([remove, Request::HandToBot(hero)]).map(ToServer::Ask),
        );
        let aim = Signal::Aim(Some(Aim(emberdeep_rules::Command::Shove(1))));
        up.extend(
            [aim, Signal::Ping(Square::new(1, 2)), Signal::Say(Phrase::Help)].map(ToServer::Signal),
        );
        up.push(
            serde_json::from_str(
                r#"{"resume":{"round":2,"device":1,"from":[0,1],"differs":false}}"#,
            )
            .unwrap(),
        );
        let mut down = vec![r#"{"beat":{"seq":1,"company":1}}"#.to_owned()];
        let up: Vec<String> = up.iter().map(text).collect();
        let samples = words(&up);
        for _ in 0..1000 {
            if let Ok(message) = serde_json::from_str::<ToServer>(&mutator.mutate(&samples)) {
                world.tell_node(*mutator.pick(&[HOST, GUEST]), message);
                read += 1;
            }
        }
        let heard = world.pages[HOST].socket.iter().flat_map(|socket| &socket.down);
        down.extend(heard.map(text).filter(|text| text.len() < 2000));
        world.settle();
        assert!(world.game(HOST) == world.stored().playthrough());

        let samples = words(&down);
        for _ in 0..500 {
            if let Ok(message) = serde_json::from_str::<ToPage>(&mutator.mutate(&samples)) {
                let mut replica = world.replica(HOST).clone();
                _ = options.last().map(|order| replica.give(order.clone()));
                replica.receive(message);
                _ = options.first().map(|order| replica.give(order.clone()));
                read += 1;
            }
        }
    }
    println!("{read} of {} were messages", rounds * 1500);
    assert!(read > rounds * 15);
}
