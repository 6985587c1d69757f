//! Whatever happens to a server under load, no acknowledged move is lost or played twice, and pages come back.

use crate::support::{Page, Postgres, Script, Server, eventually, fresh, http, run, scaled};
use emberdeep_protocol::{Door, Effect, Seq, Ticket};
use emberdeep_rules::Order;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use tokio::task::JoinHandle;
use tokio::time::sleep;

const FLAGS: [&str; 4] = ["--sockets-an-address", "100000", "--messages-a-second", "100000"];
const TICK: Duration = Duration::from_millis(200);

static SCRIPTS: LazyLock<Vec<Script>> = LazyLock::new(|| {
    (0..scaled(1, 4)).map(|seed| Script::new(seed, 2, scaled(600, 6000))).collect()
});

/// Tables whose pages play their scripts. A move that was lost or doubled would put a page off its script's digests.
struct Load {
    pages: Vec<(JoinHandle<Page>, Arc<Progress>)>,
    seats: Vec<Ticket>,
}

struct Progress {
    script: &'static Script,
    acknowledged: AtomicU32,
    /// The page plays no further than this, so that its script lasts.
    allowed: AtomicU32,
    was_delayed: AtomicBool,
    is_over: AtomicBool,
}

async fn play(mut page: Page, ports: Vec<u16>, progress: Arc<Progress>) -> Page {
    let (orders, mut ports, mut given) = (&progress.script.orders, ports.into_iter().cycle(), None);
    while !progress.is_over.load(Relaxed) {
        if page.wire.is_none() && page.connect(ports.next().unwrap()).await.is_err() {
            page.disconnect();
            sleep(Duration::from_millis(5)).await;
        }
        let seq = page.replica.seq();
        if page.replica.unanswered() == 0 && given != Some(seq) {
            assert!(
                seq == 0 || page.game().digest() == orders[seq as usize - 1].1,
                "order {seq} is not the script's"
            );
            let next = orders.get(seq as usize).filter(|_| seq < progress.allowed.load(Relaxed));
            let is_for_me = |order: &Order| {
                matches!(order, Order::Fight(..))
                    || order.commits_the_party()
                    || page.replica.me() == 1
            };
            if let Some((order, _)) = next.filter(|(order, _)| is_for_me(order)) {
                given = page.replica.give(order.clone()).is_ok().then_some(seq);
            }
        }
        if page.wire.is_some() && !page.step(TICK).await && !page.replica.tick() {
            page.disconnect();
        }
        assert!(progress.acknowledged.swap(page.replica.seq(), Relaxed) <= page.replica.seq());
        for effect in page.effects.drain(..) {
            match effect {
                Effect::Forked(_) => panic!("an acknowledged move was lost"),
                Effect::RolledBack(why) => panic!("a move was rolled back: {why}"),
                Effect::Shut(shut) => assert!(!shut.is_final(), "{shut}"),
                Effect::Delayed => progress.was_delayed.store(true, Relaxed),
                _ => {}
            }
        }
    }
    page
}

impl Load {
    async fn start(ports: [u16; 2]) -> Self {
        let mut load = Self { pages: Vec::new(), seats: Vec::new() };
        for script in SCRIPTS.iter().cycle().take(scaled(3, 12)) {
            let (host, guest, _) = Page::pair(ports, &script.start).await;
            for (page, ports) in [(host, ports), (guest, [ports[1], ports[0]])] {
                let (acknowledged, allowed, was_delayed, is_over) = Default::default();
                let progress =
                    Arc::new(Progress { script, acknowledged, allowed, was_delayed, is_over });
                load.seats.push(page.seat());
                load.pages.push((
                    tokio::spawn(play(page, ports.into(), Arc::clone(&progress))),
                    progress,
                ));
            }
        }
        load
    }

    fn acknowledged(&self) -> Vec<Seq> {
        assert!(self.pages.iter().all(|(task, _)| !task.is_finished()), "a page has failed");
        self.pages.iter().map(|(_, progress)| progress.acknowledged.load(Relaxed)).collect()
    }

    /// Waits until every page has had a few more moves. They then play on for a while, so as to be in mid-move.
    async fn goes_on(&self, spare: Seq) {
        let before = self.acknowledged();
        for (table, before) in self.pages.chunks(2).zip(before.chunks(2)) {
            table.iter().for_each(|(_, it)| {
                _ = it.allowed.fetch_max(before[0].max(before[1]) + 2 + spare, Relaxed)
            });
        }
        let has_moved =
            |now: Vec<Seq>| now.iter().zip(&before).all(|(now, before)| *now >= before + 2);
        eventually("every table went on", async || has_moved(self.acknowledged())).await;
    }

    /// Each table that is found at this port is on its script, and has at least these moves.
    async fn is_kept_at(&self, port: u16, acknowledged: &[Seq]) {
        for ((seat, (_, progress)), &seq) in self.seats.iter().zip(&self.pages).zip(acknowledged) {
            let mut page = Page::new(seat.secret.clone(), Door::Seat(seat.table.clone()));
            page.connect(port).await.unwrap();
            assert!(page.replica.seq() >= seq);
            assert_eq!(
                page.game().digest(),
                progress.script.orders[page.replica.seq() as usize - 1].1
            );
        }
    }

    async fn finish(self, port: u16) {
        self.goes_on(0).await;
        let acknowledged = self.acknowledged();
        self.is_kept_at(port, &acknowledged).await;
        println!("{} moves were acknowledged", acknowledged.iter().step_by(2).sum::<Seq>());
        self.pages.iter().for_each(|(_, progress)| progress.is_over.store(true, Relaxed));
        for (task, _) in self.pages {
            task.await.unwrap();
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn kill_9() {
    let mut server = Server::sqlite(&FLAGS);
    let load = Load::start([server.port; 2]).await;
    for _ in 0..scaled(5, 200) {
        load.goes_on(scaled(20, 60)).await;
        sleep(Duration::from_micros(u64::from(fresh()[0]) * 20)).await;
        server.kill();
        server.start();
    }
    load.finish(server.port).await;
}

async fn assert_backs_up_under_load(load: &Load, server: &Server) {
    load.goes_on(100).await;
    let (before, file) = (load.acknowledged(), server.folder.file("backup.db"));
    assert!(run(&["backup", &file, "--database", &server.database]).status.success());
    let mut restored = Server::prepare(&[]);
    assert!(run(&["restore", &file, "--database", &restored.database]).status.success());
    restored.start();
    load.is_kept_at(restored.port, &before).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_under_load() {
    let server = Server::sqlite(&FLAGS);
    let load = Load::start([server.port; 2]).await;
    for _ in 0..scaled(1, 5) {
        assert_backs_up_under_load(&load, &server).await;
        std::fs::remove_file(server.folder.file("backup.db")).unwrap();
    }
    load.finish(server.port).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn postgresql_restarted_and_one_of_two_nodes_killed() {
    let postgres = Postgres::fresh();
    let mut nodes = [(); 2].map(|()| Server::on(&postgres.url(), &FLAGS));
    let load = Load::start([nodes[0].port, nodes[1].port]).await;
    assert_backs_up_under_load(&load, &nodes[0]).await;
    for round in 0..scaled(1, 6) {
        load.goes_on(50).await;
        postgres.stop();
        assert_eq!(http(nodes[0].port, "GET /healthz", &[], b"").await.status, 503);
        postgres.start();
        load.goes_on(50).await;
        nodes[round % 2].kill();
        load.goes_on(50).await;
        nodes[round % 2].start();
    }
    load.finish(nodes[0].port).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Linux's user namespaces; `make test-tables` runs it"]
async fn a_full_disk() {
    let mut server = Server::prepare(&FLAGS);
    let disk = server.folder.file("disk");
    std::fs::create_dir(&disk).unwrap();
    server.database = format!("{disk}/tables.db");
    // A small disk that only the server has.
    let mount = format!("mount -t tmpfs -o size=32m tmpfs {disk} && exec \"$0\" \"$@\"");
    server.wrapper =
        ["unshare", "--map-root-user", "--mount", "sh", "-c", &mount].map(String::from).into();
    server.start();
    let (load, ballast) =
        (Load::start([server.port; 2]).await, format!("/proc/{}/root{disk}/ballast", server.pid()));
    for _ in 0..3 {
        load.goes_on(1000).await;
        let full = std::fs::write(&ballast, vec![1; 32 << 20]).unwrap_err();
        assert_eq!(full.kind(), std::io::ErrorKind::StorageFull);
        let is_told = async || load.pages.iter().any(|(_, it)| it.was_delayed.swap(false, Relaxed));
        eventually("a page was told that its move is waiting", is_told).await;
        sleep(5 * TICK).await;
        std::fs::remove_file(&ballast).unwrap();
        load.goes_on(0).await;
        load.pages.iter().for_each(|(_, it)| it.was_delayed.store(false, Relaxed));
    }
    assert!(server.log().contains("disk is full"));
    load.finish(server.port).await;
}
