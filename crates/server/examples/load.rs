//! The load for `make bench ONLY=tables`: simulated campaigns, each with four players on four sockets.
//!
//! It prints a line of JSON once every socket is open, and another with the results, and then waits to be ended.
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a tool for developers")]

#[path = "../tests/support/mod.rs"]
mod support;

use clap::Parser;
use emberdeep_protocol::limits::TICK_SECONDS;
use emberdeep_protocol::{Give, OrderId, ToServer};
use emberdeep_rules::{Command, Order};
use futures_util::{SinkExt, StreamExt, stream};
use std::time::Duration;
use support::{Page, Script, Wire, next_text, text};
use tokio::time::{Instant, sleep_until};

const PLAYERS: usize = 4;
const SCRIPTS: u64 = 8;
/// A paced table starts this far into its script at most, so that not all are at their first moves.
const HEAD_START: usize = 200;

#[derive(Parser)]
struct Flags {
    /// With several, a table's sockets are spread over them
    #[arg(long = "port", required = true)]
    ports: Vec<u16>,
    #[arg(long)]
    tables: usize,
    #[arg(long)]
    seconds: f64,
    /// Seconds between a table's moves. With 0, each follows the last at once
    #[arg(long, default_value_t = 0.0)]
    pace: f64,
    /// Orders in each script
    #[arg(long, default_value_t = 2000)]
    length: usize,
}

#[derive(Default)]
struct Tally {
    micros: Vec<u64>,
    bytes: usize,
    ran_out: bool,
}

struct Table {
    wires: Vec<Wire>,
    script: &'static Script,
    /// The place in the script at which the table was made, and the next to play.
    first: usize,
    next: usize,
}

impl Table {
    async fn open(flags: &Flags, script: &'static Script, first: usize) -> Self {
        let mut game = script.start.clone();
        script.orders[..first]
            .iter()
            .for_each(|(order, _)| game.apply_unwatched(order.clone()).unwrap());
        let (host, invitation) = Page::host(flags.ports[0], &game).await;
        let mut wires = vec![host.wire.unwrap()];
        for place in 1..PLAYERS {
            let port = flags.ports[place % flags.ports.len()];
            wires.push(Page::guest(port, &invitation, place).await.wire.unwrap());
        }
        // The news of each other's arrival is no part of a move.
        for wire in &mut wires {
            wire.send(text(&ToServer::Beat).into()).await.unwrap();
            while !next_text(wire).await.unwrap().starts_with(r#"{"beat""#) {}
        }
        Self { wires, script, first, next: first }
    }

    fn is_the_servers(script: &Script, place: usize) -> bool {
        matches!(script.orders.get(place), Some((Order::Fight(_, Command::Continue), _)))
    }

    /// One order, from when it is sent to when the last socket has it. Returns the bytes that they read.
    async fn play(&mut self) -> usize {
        let ((order, _), after) = (&self.script.orders[self.next], (self.next - self.first) as u32);
        let givers = match order {
            Order::Fight(hero, _) => {
                let place = self.script.start.party().iter().position(|it| it == hero).unwrap();
                place..place + 1
            }
            _ if order.commits_the_party() => 0..PLAYERS,
            _ => 0..1,
        };
        let (id, is_played) = (OrderId(u32::MAX, after + 1), matches!(order, Order::Fight(..)));
        let give = text(&ToServer::Give(Give {
            id,
            after,
            follows: false,
            is_played,
            order: order.to_string(),
        }));
        for wire in &mut self.wires[givers] {
            wire.send(give.as_str().into()).await.unwrap();
        }
        self.next += 1;
        while Self::is_the_servers(self.script, self.next) {
            self.next += 1;
        }
        let (end, mut bytes) =
            (format!(r#""digest":{}}}}}"#, self.script.orders[self.next - 1].1), 0);
        for wire in &mut self.wires {
            loop {
                let text = next_text(wire).await.unwrap();
                bytes += text.len() + if text.len() < 126 { 2 } else { 4 };
                if text.ends_with(&end) {
                    break;
                }
            }
        }
        bytes
    }

    /// `share` spreads the tables over the time between moves.
    async fn run(mut self, flags: &Flags, began: Instant, share: f64) -> (Tally, Self) {
        let (pace, tick) = (Duration::from_secs_f64(flags.pace), Duration::from_secs(TICK_SECONDS));
        let (mut due, mut beat) =
            (began + pace.mul_f64(share), began + tick.mul_f64((share + 0.5) % 1.0));
        let (end, mut tally) = (began + Duration::from_secs_f64(flags.seconds), Tally::default());
        while due < end && !tally.ran_out {
            // The heartbeats that real pages send.
            if beat <= due {
                sleep_until(beat).await;
                for wire in &mut self.wires {
                    wire.send(text(&ToServer::Beat).into()).await.unwrap();
                }
                beat += tick;
            }
            if !pace.is_zero() {
                sleep_until(due).await;
            }
            let sent = Instant::now();
            tally.bytes += self.play().await;
            tally.micros.push(sent.elapsed().as_micros() as u64);
            tally.ran_out = self.next == self.script.orders.len();
            due = if pace.is_zero() { Instant::now() } else { due + pace };
        }
        (tally, self)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let flags: &Flags = Box::leak(Box::new(Flags::parse()));
    let scripts = (0..SCRIPTS).map(|seed| Script::new(seed, PLAYERS, flags.length));
    let scripts: &[Script] = scripts.collect::<Vec<_>>().leak();
    let open = |number: usize| {
        let script = &scripts[number % scripts.len()];
        let first = if flags.pace > 0.0 { number % HEAD_START } else { 0 };
        Table::open(
            flags,
            script,
            (first..).find(|&it| !Table::is_the_servers(script, it)).unwrap(),
        )
    };
    let tables: Vec<Table> = stream::iter(0..flags.tables).map(open).buffered(16).collect().await;
    println!("{{}}");

    let began = Instant::now();
    let start = |(number, table): (usize, Table)| {
        tokio::spawn(table.run(flags, began, number as f64 / flags.tables as f64))
    };
    let (mut micros, mut bytes, mut open) = (Vec::new(), 0, Vec::new());
    for task in tables.into_iter().enumerate().map(start).collect::<Vec<_>>() {
        let (tally, table) = task.await.unwrap();
        assert!(!tally.ran_out, "a script ran out: raise --length");
        micros.extend(tally.micros);
        bytes += tally.bytes;
        open.push(table);
    }
    let (seconds, moves) = (began.elapsed().as_secs_f64(), micros.len());
    micros.sort_unstable();
    let ms = |percent: usize| micros.get(moves * percent / 100).map(|&it| it as f64 / 1000.0);
    println!(
        "{}",
        serde_json::json!({ "moves": moves, "seconds": seconds, "bytes": bytes, "p50": ms(50), "p99": ms(99) })
    );
    tokio::time::sleep(Duration::from_secs(10)).await;
}
