//! Tables, codes and cookie copies, in SQLite or PostgreSQL.

mod backup;
mod database;
mod notices;
mod postgres;
mod schema;
mod sqlite;

pub use backup::{back_up, restore};
pub use database::{Database, Statement, Value};
pub use notices::Notice;
pub use schema::MIGRATIONS;

use anyhow::{Context, Result, bail};
use database::sql;
use emberdeep_protocol::limits::KEPT_DAYS;
use emberdeep_protocol::{Hashed, History, Millis, PlayerId, Record, TableId, Unreadable, Write};
use parking_lot::Mutex;
use postgres::Postgres;
use serde::de::DeserializeOwned;
use sqlite::Sqlite;
use tokio::sync::mpsc::{Sender, UnboundedReceiver};

/// How many changes a table has had, to its game or its people.
pub type Rev = u64;

/// Records kept from before a snapshot, for pages and nodes that are a little behind.
const TAIL: Rev = 64;
const DAY: Millis = 86_400_000;
/// A node that has not renewed its lease for this long has no players and plays no bots.
const LEASE: Millis = 8000;

pub struct Stored {
    pub rev: Rev,
    pub touched: Millis,
    pub history: History,
}

/// The players who are looking at a table through one node.
#[derive(Debug, PartialEq)]
pub struct Attendance {
    pub node: u64,
    pub players: Vec<PlayerId>,
}

pub struct Store {
    database: Box<dyn Database>,
    node: u64,
    /// Set if other nodes can share the database.
    announcer: Option<Sender<Notice>>,
    notices: Mutex<Option<UnboundedReceiver<Notice>>>,
}

fn is_postgres(address: &str) -> bool {
    address.starts_with("postgres://") || address.starts_with("postgresql://")
}

/// The reader's own message is left out, since it may quote what it read.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    let unreadable = |error: serde_json::Error| Unreadable(format!("at column {}", error.column()));
    Ok(serde_json::from_str(text).map_err(unreadable)?)
}

impl Store {
    /// Brings the database's schema up to date.
    pub async fn open(address: &str) -> Result<Self> {
        let node = u64::from_le_bytes(crate::secrets::random()?) >> 1;
        let (database, exchange): (Box<dyn Database>, _) = if is_postgres(address) {
            let database = Postgres::open(address).await?;
            (Box::new(database.clone()), Some(notices::exchange(database, node)))
        } else if address.contains("://") || address.is_empty() {
            bail!("a database is the name of a file, or a postgres:// address");
        } else {
            (Box::new(Sqlite::open(address.as_ref())?), None)
        };
        database.migrate(MIGRATIONS).await.context("cannot prepare the database")?;
        let (announcer, notices) = exchange.unzip();
        Ok(Self { database, node, announcer, notices: Mutex::new(notices) })
    }

    pub fn database(&self) -> &dyn Database {
        &*self.database
    }

    pub fn node(&self) -> u64 {
        self.node
    }

    pub fn is_shared(&self) -> bool {
        self.announcer.is_some()
    }

    pub fn announce(&self, notice: Notice) {
        if let Some(announcer) = &self.announcer {
            // It fills only while PostgreSQL is away, after which every node is told to look at everything.
            _ = announcer.try_send(notice);
        }
    }

    /// The other nodes' notices, for the first who asks.
    pub fn notices(&self) -> Option<UnboundedReceiver<Notice>> {
        self.notices.lock().take()
    }

    pub async fn load(&self, id: &TableId) -> Result<Option<Stored>> {
        // One statement, so that its parts are of one moment.
        let query = "SELECT 0, touched, '' FROM tables WHERE id = $1 \
            UNION ALL SELECT 1, rev, body FROM snapshots WHERE table_id = $1 \
            UNION ALL SELECT 2, rev, body FROM log WHERE table_id = $1 ORDER BY 1, 2";
        let rows = self.database.read(sql!(query, id.as_str())).await?;
        let mut rows = rows.iter().filter_map(|row| match &row[..] {
            [_, Value::Int(number), Value::Text(body)] => Some((*number as u64, body)),
            _ => None,
        });
        let Some(((touched, _), (mut rev, snapshot))) = rows.next().zip(rows.next()) else {
            return Ok(None);
        };
        let mut history = History { snapshot: parse(snapshot)?, earlier: vec![], later: vec![] };
        for (number, body) in rows {
            let records = if number > rev { &mut history.later } else { &mut history.earlier };
            records.push(parse(body)?);
            rev = rev.max(number);
        }
        Ok(Some(Stored { rev, touched, history }))
    }

    /// None if they are no longer all there, or the table is not.
    pub async fn since(&self, id: &TableId, rev: Rev) -> Result<Option<Vec<Record>>> {
        let query = "SELECT rev, body FROM log WHERE table_id = $1 AND rev >= $2 ORDER BY rev";
        let rows = self.database.read(sql!(query, id.as_str(), rev)).await?;
        let Some((_, later)) = rows.split_first().filter(|(row, _)| row[0] == rev.into()) else {
            return Ok(None);
        };
        let record = |row: &Vec<Value>| match &row[..] {
            [_, Value::Text(body)] => parse(body),
            _ => bail!("a record is not text"),
        };
        later.iter().map(record).collect::<Result<_>>().map(Some)
    }

    /// Stores the change after `rev`, which is 0 for a new table. False if another node was first.
    pub async fn commit(&self, id: &TableId, rev: Rev, write: Write, now: Millis) -> Result<bool> {
        let (name, next) = (id.as_str(), rev + 1);
        let claim = match rev {
            0 => "INSERT INTO tables VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            _ => "UPDATE tables SET rev = $2, touched = $3 WHERE id = $1 AND rev + 1 = $2",
        };
        let record = serde_json::to_string(&write.record)?;
        let mut statements = vec![
            sql!(claim, name, next, now),
            sql!("INSERT INTO log VALUES ($1, $2, $3)", name, next, record),
        ];
        if let Some(snapshot) = &write.snapshot {
            let keep = "INSERT INTO snapshots VALUES ($1, $2, $3) \
                ON CONFLICT (table_id) DO UPDATE SET rev = excluded.rev, body = excluded.body";
            let trim = "DELETE FROM log WHERE table_id = $1 AND rev <= $2";
            statements.push(sql!(keep, name, next, serde_json::to_string(snapshot)?));
            statements.push(sql!(trim, name, next.saturating_sub(TAIL)));
        }
        drop(write);
        let is_stored = self.database.write(statements).await?;
        if is_stored && self.is_shared() {
            self.announce(Notice::Written(id.clone()));
        }
        Ok(is_stored)
    }

    pub async fn delete(&self, id: &TableId) -> Result<()> {
        self.run(sql!("DELETE FROM tables WHERE id = $1", id.as_str())).await?;
        self.announce(Notice::Written(id.clone()));
        Ok(())
    }

    async fn run(&self, statement: Statement) -> Result<bool> {
        self.database.write(vec![statement]).await
    }

    async fn value(&self, query: Statement) -> Result<Option<Value>> {
        Ok(self.database.read(query).await?.pop().and_then(|mut row| row.pop()))
    }

    /// It takes the place of this player's last code for the table.
    pub async fn add_code(
        &self,
        hash: &str,
        id: &TableId,
        player: PlayerId,
        invitation: &Hashed,
        expires: Millis,
    ) -> Result<()> {
        let add = "INSERT INTO codes VALUES ($1, $2, $3, $4, $5) ON CONFLICT (table_id, player) DO UPDATE \
            SET hash = excluded.hash, invitation = excluded.invitation, expires = excluded.expires";
        let (player, invitation) = (u64::from(player), invitation.0.as_str());
        self.run(sql!(add, id.as_str(), player, hash, invitation, expires)).await.map(drop)
    }

    pub async fn code(&self, hash: &str, now: Millis) -> Result<Option<(TableId, Hashed)>> {
        let query = "SELECT table_id, invitation FROM codes WHERE hash = $1 AND expires > $2";
        Ok(match self.database.read(sql!(query, hash, now)).await?.pop().as_deref() {
            Some([Value::Text(id), Value::Text(invitation)]) => {
                Some((id.clone().try_into()?, Hashed(invitation.clone())))
            }
            _ => None,
        })
    }

    pub async fn copy(&self, owner: &str) -> Result<Option<Vec<u8>>> {
        Ok(match self.value(sql!("SELECT body FROM copies WHERE owner = $1", owner)).await? {
            Some(Value::Blob(body)) => Some(body),
            _ => None,
        })
    }

    pub async fn copy_bytes(&self, owner: &str) -> Result<Option<usize>> {
        Ok(
            match self
                .value(sql!("SELECT length(body) FROM copies WHERE owner = $1", owner))
                .await?
            {
                Some(Value::Int(bytes)) => Some(bytes as usize),
                _ => None,
            },
        )
    }

    pub async fn put_copy(&self, owner: &str, body: Vec<u8>, now: Millis) -> Result<()> {
        let put = "INSERT INTO copies VALUES ($1, $2, $3) \
            ON CONFLICT (owner) DO UPDATE SET touched = excluded.touched, body = excluded.body";
        self.run(sql!(put, owner, now, body)).await.map(drop)
    }

    /// A visit puts off the copy's expiry.
    pub async fn touch_copy(&self, owner: &str, now: Millis) -> Result<()> {
        let touch = "UPDATE copies SET touched = $2 WHERE owner = $1 AND touched < $3";
        self.run(sql!(touch, owner, now, now.saturating_sub(DAY))).await.map(drop)
    }

    pub async fn delete_copy(&self, owner: &str) -> Result<()> {
        self.run(sql!("DELETE FROM copies WHERE owner = $1", owner)).await.map(drop)
    }

    /// What every node has under this name, which is `fresh` if this one is the first to ask.
    pub async fn setting(&self, name: &str, fresh: Vec<u8>) -> Result<Vec<u8>> {
        self.run(sql!("INSERT INTO settings VALUES ($1, $2) ON CONFLICT DO NOTHING", name, fresh))
            .await?;
        match self.value(sql!("SELECT value FROM settings WHERE name = $1", name)).await? {
            Some(Value::Blob(value)) => Ok(value),
            _ => bail!("the setting {name} is missing"),
        }
    }

    /// Says who is at a table through this node, or with none that it has no sockets there.
    pub async fn attend(&self, id: &TableId, players: Option<&[PlayerId]>) -> Result<()> {
        if !self.is_shared() {
            return Ok(());
        }
        let set = "INSERT INTO attendance VALUES ($1, $2, $3) \
            ON CONFLICT (table_id, node) DO UPDATE SET players = excluded.players";
        let clear = "DELETE FROM attendance WHERE table_id = $1 AND node = $2";
        self.run(match players {
            Some(players) => sql!(set, id.as_str(), self.node, serde_json::to_string(players)?),
            None => sql!(clear, id.as_str(), self.node),
        })
        .await?;
        self.announce(Notice::Attended(id.clone()));
        Ok(())
    }

    /// That of the other nodes which are alive.
    pub async fn attendance(&self, id: &TableId, now: Millis) -> Result<Vec<Attendance>> {
        if !self.is_shared() {
            return Ok(Vec::new());
        }
        let query = "SELECT node, players FROM attendance JOIN nodes ON nodes.id = node \
            WHERE table_id = $1 AND node <> $2 AND expires > $3";
        let rows = self.database.read(sql!(query, id.as_str(), self.node, now)).await?;
        let attendance = |row: &Vec<Value>| match &row[..] {
            [Value::Int(node), Value::Text(players)] => {
                Ok(Attendance { node: *node as u64, players: parse(players)? })
            }
            _ => bail!("an attendance is malformed"),
        };
        rows.iter().map(attendance).collect()
    }

    /// Renews this node's lease, and lists the nodes that have one.
    pub async fn renew(&self, now: Millis) -> Result<Vec<Value>> {
        self.lease_until(now + LEASE).await?;
        let alive = sql!("SELECT id FROM nodes WHERE expires > $1 ORDER BY id", now);
        Ok(self.database.read(alive).await?.concat())
    }

    pub async fn lease_until(&self, expires: Millis) -> Result<()> {
        let renew = "INSERT INTO nodes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET expires = $2";
        self.run(sql!(renew, self.node, expires)).await.map(drop)
    }

    /// Deletes what has expired, a little at a time, so that no move waits long behind it.
    pub async fn sweep(&self, now: Millis) -> Result<()> {
        let (old, dead) = (now.saturating_sub(KEPT_DAYS * DAY), now.saturating_sub(DAY));
        for (find, delete) in [
            (
                "SELECT id FROM tables WHERE touched < $1",
                "DELETE FROM tables WHERE id = $1 AND touched < $2",
            ),
            (
                "SELECT owner FROM copies WHERE touched < $1",
                "DELETE FROM copies WHERE owner = $1 AND touched < $2",
            ),
        ] {
            for key in self.database.read(sql!(find, old)).await?.concat() {
                self.run(sql!(delete, key, old)).await?;
            }
        }
        let orphans = "DELETE FROM attendance WHERE node NOT IN (SELECT id FROM nodes) \
            OR NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id)";
        self.run(sql!("DELETE FROM codes WHERE expires < $1", now)).await?;
        self.run(sql!("DELETE FROM nodes WHERE expires < $1", dead)).await?;
        self.run(sql!(orphans)).await.map(drop)
    }

    pub async fn check(&self) -> Result<()> {
        self.value(sql!("SELECT count(*) FROM migrations")).await.map(drop)
    }
}
