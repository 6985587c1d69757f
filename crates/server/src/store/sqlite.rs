//! One file, and one thread that writes to it. Whatever has queued up during a commit shares the next one.

use super::database::{
    Database, MIGRATIONS_RUN, MIGRATIONS_TABLE, Row, Statement, Value, script_after, sql,
};
use anyhow::{Context, Result, anyhow, bail};
use async_trait::async_trait;
use parking_lot::Mutex;
use rusqlite::types::{Assign, ValueRef};
use rusqlite::{CachedStatement, Connection, ToSql, TransactionBehavior, params_from_iter};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;
use tokio::sync::{mpsc::Sender, oneshot};

const MOST_IN_A_COMMIT: usize = 512;
const SETTINGS: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; \
    PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432";
const CHECKPOINT_AFTER: Duration = Duration::from_millis(100);

type Job = (Vec<Statement>, oneshot::Sender<Result<bool>>);

pub struct Sqlite {
    /// For all but the store's writes.
    reader: Arc<Mutex<Connection>>,
    writer: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
}

impl Sqlite {
    pub fn open(file: &Path) -> Result<Self> {
        let mut options = std::fs::OpenOptions::new();
        // It holds the key that signs pushes.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        _ = options.write(true).create_new(true).open(file);
        let connect = || {
            let connection = Connection::open(file)?;
            connection.set_prepared_statement_cache_capacity(64);
            connection.execute_batch(SETTINGS).map(|()| connection)
        };
        let cannot = || format!("cannot open the database {}", file.display());
        let connect = || connect().with_context(cannot);
        let (writer, checkpointer, reader) = (connect()?, connect()?, connect()?);
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::Builder::new().name("sqlite".into());
        let thread = thread.spawn(move || {
            let (wrote, writes) = mpsc::sync_channel(1);
            std::thread::scope(|scope| {
                scope.spawn(move || checkpoint(checkpointer, writes));
                write_all(writer, queue, wrote);
            });
        })?;
        Ok(Self { reader: Arc::new(Mutex::new(reader)), writer: Some((jobs, thread)) })
    }

    async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let reader = Arc::clone(&self.reader);
        tokio::task::spawn_blocking(move || work(&mut reader.lock())).await?
    }
}

/// The last connection to close folds the write-ahead log into the file.
impl Drop for Sqlite {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

/// Folds the write-ahead log into the file beside the writer, which would otherwise stop to do it all at once.
fn checkpoint(connection: Connection, writes: mpsc::Receiver<()>) {
    for () in writes {
        std::thread::sleep(CHECKPOINT_AFTER);
        _ = connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
    }
}

fn write_all(mut connection: Connection, queue: mpsc::Receiver<Job>, wrote: mpsc::SyncSender<()>) {
    while let Ok(first) = queue.recv() {
        let jobs: Vec<Job> =
            [first].into_iter().chain(queue.try_iter()).take(MOST_IN_A_COMMIT).collect();
        let results = commit(&mut connection, &jobs);
        _ = wrote.try_send(());
        for (place, (_, reply)) in jobs.into_iter().enumerate() {
            _ = reply
                .send(results.as_ref().map(|it| it[place]).map_err(|error| anyhow!("{error}")));
        }
    }
}

fn commit(connection: &mut Connection, jobs: &[Job]) -> rusqlite::Result<Vec<bool>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let run = |(statements, _): &Job| {
        for (place, Statement { sql, arguments }) in statements.iter().enumerate() {
            let changed = prepare(&transaction, sql)?.execute(params_from_iter(arguments))?;
            if place == 0 && changed == 0 {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let results = jobs.iter().map(run).collect::<rusqlite::Result<_>>()?;
    transaction.commit().map(|()| results)
}

fn prepare<'a>(connection: &'a Connection, sql: &str) -> rusqlite::Result<CachedStatement<'a>> {
    connection.prepare_cached(&sql.replace('$', "?"))
}

fn each_row(
    connection: &Connection,
    query: &Statement,
    mut take: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let mut statement = prepare(connection, query.sql)?;
    let columns = statement.column_count();
    let mut rows = statement.query(params_from_iter(&query.arguments))?;
    while let Some(row) = rows.next()? {
        let value = |column: usize| {
            Ok(match row.get_ref(column)? {
                ValueRef::Integer(number) => Value::Int(number),
                ValueRef::Text(text) => Value::Text(String::from_utf8(text.into())?),
                ValueRef::Blob(bytes) => Value::Blob(bytes.into()),
                _ => bail!("column {column} has an unexpected type"),
            })
        };
        take((0..columns).map(value).collect::<Result<_>>()?)?;
    }
    Ok(())
}

impl ToSql for Value {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Int(number) => number.to_sql(place),
            Self::Text(text) => text.to_sql(place),
            Self::Blob(bytes) => bytes.to_sql(place),
        }
    }
}

#[async_trait]
impl Database for Sqlite {
    async fn read(&self, query: Statement) -> Result<Vec<Row>> {
        self.with(move |connection| {
            let mut rows = Vec::new();
            each_row(connection, &query, |row| {
                rows.push(row);
                Ok(())
            })?;
            Ok(rows)
        })
        .await
    }

    async fn write(&self, statements: Vec<Statement>) -> Result<bool> {
        let (reply, answer) = oneshot::channel();
        let sent = self.writer.as_ref().and_then(|(jobs, _)| jobs.send((statements, reply)).ok());
        sent.context("the database's writer has stopped")?;
        answer.await?
    }

    async fn migrate(&self, scripts: &'static [&'static str]) -> Result<()> {
        self.with(move |connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            transaction.execute_batch(MIGRATIONS_TABLE)?;
            let run = transaction.query_one(MIGRATIONS_RUN, [], |row| row.get(0))?;
            transaction.execute_batch(&script_after(run, scripts)?)?;
            Ok(transaction.commit()?)
        })
        .await
    }

    async fn export(&self, queries: Vec<&'static str>, rows: Sender<(usize, Row)>) -> Result<()> {
        self.with(move |connection| {
            let transaction = connection.transaction()?;
            queries.into_iter().enumerate().try_for_each(|(place, query)| {
                each_row(&transaction, &sql!(query), |row| Ok(rows.blocking_send((place, row))?))
            })
        })
        .await
    }

    async fn bytes(&self) -> Result<u64> {
        let query = "SELECT (page_count - freelist_count) * page_size \
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let bytes =
            move |it: &mut Connection| Ok(it.query_one(query, [], |row| row.get::<_, i64>(0))?);
        Ok(self.with(bytes).await? as u64)
    }
}
