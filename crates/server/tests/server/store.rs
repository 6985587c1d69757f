//! One suite, on both kinds of database.

use crate::support::{Folder, Postgres, fight, fresh, text};
use emberdeep_protocol::{Hashed, Judge, Record, Secret, TableId, Ticket, Write};
use emberdeep_server::store::{MIGRATIONS, Statement, Store, Value, back_up, restore};
use futures_util::future::join_all;

const YEAR: u64 = 367 * 86_400_000;

fn with_snapshot() -> Write {
    let ticket = Ticket { table: TableId::new(fresh()), secret: Secret::new(fresh()) };
    let hash = |_: &Secret| Hashed(String::new());
    Judge::found(&ticket, &ticket.secret, &[], fight(), hash, 0).rule(0).write.unwrap()
}

fn numbered(seq: u64) -> Write {
    let record = format!(r#"{{"entries":[{{"seq":{seq},"order":"'); --\u0000é","digest":0}}]}}"#);
    Write { record: serde_json::from_str::<Record>(&record).unwrap(), snapshot: None }
}

fn plain(sql: &'static str) -> Statement {
    Statement { sql, arguments: Vec::new() }
}

async fn one_writer_wins_each_change(stores: [&Store; 2]) {
    let id = &TableId::new(fresh());
    assert!(stores[0].load(id).await.unwrap().is_none());
    for rev in 0..5 {
        let write = |racer: u64| if rev == 0 { with_snapshot() } else { numbered(racer) };
        let race =
            (0..8).map(|racer| stores[racer as usize % 2].commit(id, rev, write(racer), YEAR));
        let won: Vec<bool> = join_all(race).await.into_iter().map(Result::unwrap).collect();
        assert_eq!(won.iter().filter(|&&won| won).count(), 1);
        if rev > 0 {
            let winner = numbered(won.iter().position(|&won| won).unwrap() as u64).record;
            assert_eq!(stores[1].since(id, rev).await.unwrap(), Some(vec![winner]));
        }
    }
    assert!(!stores[0].commit(id, 6, numbered(0), YEAR).await.unwrap(), "no change is skipped");
}

async fn a_snapshot_trims_the_log_and_no_old_change_comes_back(store: &Store) {
    let (id, last) = (&TableId::new(fresh()), with_snapshot());
    for rev in 0..72_u64 {
        let write = if rev.is_multiple_of(70) { last.clone() } else { numbered(rev) };
        assert!(store.commit(id, rev, write, YEAR + rev).await.unwrap());
    }
    let stored = store.load(id).await.unwrap().unwrap();
    assert_eq!((stored.rev, stored.touched, stored.history.earlier.len()), (72, YEAR + 71, 64));
    assert_eq!(
        (Some(stored.history.snapshot), stored.history.later),
        (last.snapshot, vec![numbered(71).record])
    );
    assert_eq!(store.since(id, 72).await.unwrap(), Some(Vec::new()));
    assert_eq!(store.since(id, 2).await.unwrap(), None);
    assert!(!store.commit(id, 2, numbered(0), YEAR).await.unwrap());
    store.delete(id).await.unwrap();
    assert!(
        store.load(id).await.unwrap().is_none() && store.since(id, 72).await.unwrap().is_none()
    );
}

async fn a_write_is_whole_or_not_at_all(store: &Store) {
    let insert = plain("INSERT INTO nodes VALUES (1, 1)");
    assert!(store.database().write(vec![insert.clone(), insert.clone()]).await.is_err());
    assert!(store.database().write(vec![insert]).await.unwrap());
}

async fn things_expire_unless_they_are_used(store: &Store) {
    let [old, played] = [(); 2].map(|()| TableId::new(fresh()));
    for id in [&old, &played] {
        store.commit(id, 0, with_snapshot(), 0).await.unwrap();
        store.put_copy(id.as_str(), vec![0, 255], 0).await.unwrap();
    }
    store.commit(&played, 1, numbered(1), YEAR / 2).await.unwrap();
    store.touch_copy(played.as_str(), YEAR / 2).await.unwrap();
    store.sweep(YEAR).await.unwrap();
    for (id, is_kept) in [(&old, false), (&played, true)] {
        assert_eq!(store.load(id).await.unwrap().is_some(), is_kept);
        assert_eq!(store.copy(id.as_str()).await.unwrap(), is_kept.then(|| vec![0, 255]));
        assert_eq!(store.copy_bytes(id.as_str()).await.unwrap(), is_kept.then_some(2));
    }
    let link = Hashed("link".into());
    for code in ["first", "second"] {
        store.add_code(code, &played, 1, &link, 100).await.unwrap();
    }
    assert_eq!(store.code("second", 99).await.unwrap(), Some((played, link)));
    assert_eq!(
        [store.code("first", 99).await.unwrap(), store.code("second", 100).await.unwrap()],
        [None, None]
    );
}

async fn a_backup_restores_every_row(store: &Store, address: &str, empty: &str) {
    let folder = Folder::fresh();
    let file = folder.0.join("backup.db");
    assert_eq!(
        store.setting("key", vec![1]).await.unwrap(),
        store.setting("key", vec![2]).await.unwrap()
    );
    back_up(address, &file).await.unwrap();
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 1);
    assert!(restore(&file, address).await.unwrap_err().to_string().contains("not empty"));
    restore(&file, empty).await.unwrap();
    let restored = Store::open(empty).await.unwrap();
    for query in [
        "SELECT * FROM tables ORDER BY 1",
        "SELECT * FROM snapshots ORDER BY 1",
        "SELECT * FROM log ORDER BY 1, 2",
        "SELECT * FROM copies ORDER BY 1",
        "SELECT * FROM settings ORDER BY 1",
    ] {
        let rows = store.database().read(plain(query)).await.unwrap();
        assert!(
            !rows.is_empty() && rows == restored.database().read(plain(query)).await.unwrap(),
            "{query}"
        );
    }
}

async fn a_later_schema_keeps_the_rows_and_an_earlier_release_refuses_it(
    store: &Store,
    address: &str,
) {
    let next = |script| &*[MIGRATIONS, &[script]].concat().leak();
    let (database, count) = (store.database(), plain("SELECT count(*) FROM tables"));
    let before = database.read(count.clone()).await.unwrap();
    assert!(
        database.migrate(next("ALTER TABLE tables ADD colour BIGINT; nonsense")).await.is_err()
    );
    for _ in 0..2 {
        database.migrate(next("ALTER TABLE tables ADD colour BIGINT DEFAULT 7")).await.unwrap();
    }
    assert_eq!(database.read(count).await.unwrap(), before);
    assert_eq!(
        database.read(plain("SELECT min(colour) FROM tables")).await.unwrap(),
        [[Value::Int(7)]]
    );
    assert!(format!("{:#}", Store::open(address).await.err().unwrap()).contains("later release"));
}

async fn suite(address: &str, empty: &str) {
    let (store, other) = tokio::try_join!(Store::open(address), Store::open(address)).unwrap();
    one_writer_wins_each_change([&store, &other]).await;
    a_snapshot_trims_the_log_and_no_old_change_comes_back(&store).await;
    a_write_is_whole_or_not_at_all(&store).await;
    things_expire_unless_they_are_used(&store).await;
    assert!(store.database().bytes().await.unwrap() as usize > text(&fight().save()).len());
    a_backup_restores_every_row(&store, address, empty).await;
    a_later_schema_keeps_the_rows_and_an_earlier_release_refuses_it(&store, address).await;
}

#[tokio::test]
async fn on_sqlite() {
    let folder = Folder::fresh();
    suite(&folder.file("first.db"), &folder.file("second.db")).await;
}

#[tokio::test]
async fn on_postgresql() {
    let postgres = Postgres::fresh();
    suite(&postgres.url(), &postgres.other_url()).await;
}
