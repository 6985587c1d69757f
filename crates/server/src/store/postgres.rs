//! A database that several nodes share.

use super::database::{
    Database, MIGRATIONS_RUN, MIGRATIONS_TABLE, Row, Statement, Value, script_after,
};
use anyhow::{Context, Result, bail};
use async_trait::async_trait;
use deadpool_postgres::{Client, Manager, Pool, Runtime};
use futures_util::TryStreamExt;
use futures_util::future::try_join_all;
use std::pin::pin;
use std::time::Duration;
use tokio::sync::mpsc::Sender;
use tokio::time::timeout;
use tokio_postgres::config::SslMode;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Config, IsolationLevel};
use tokio_postgres_rustls::MakeRustlsConnect;

const CONNECTIONS: usize = 16;
const PATIENCE: Duration = Duration::from_secs(5);
/// Any number that nothing else in the database locks.
const MIGRATION_LOCK: &str = "SELECT pg_advisory_xact_lock(1701667429)";

#[derive(Clone)]
pub struct Postgres {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
    pool: Pool,
}

impl Postgres {
    pub async fn open(url: &str) -> Result<Self> {
        // With TLS, the certificate is always checked.
        let url = url.replace("sslmode=verify-full", "sslmode=require");
        let url = url.replace("sslmode=verify-ca", "sslmode=require");
        let mut config: Config = url.parse().context("that is not a PostgreSQL address")?;
        config.connect_timeout(PATIENCE).keepalives_idle(PATIENCE).keepalives_interval(PATIENCE);
        let tls = MakeRustlsConnect::new(crate::tls::client_config()?);
        if let Err(error) = config.connect(tls.clone()).await {
            // As PostgreSQL's own client does, when TLS is only preferred.
            let may_go_without = config.get_ssl_mode() == SslMode::Prefer;
            if !may_go_without
                || config.ssl_mode(SslMode::Disable).connect(tls.clone()).await.is_err()
            {
                return Err(error).context("cannot reach PostgreSQL");
            }
            log::warn!(
                "reaching PostgreSQL without TLS ({error}): add sslmode=require to forbid that"
            );
        }
        let pool = Pool::builder(Manager::new(config.clone(), tls.clone()))
            .max_size(CONNECTIONS)
            .runtime(Runtime::Tokio1)
            .build()?;
        Ok(Self { config, tls, pool })
    }

    async fn client(&self) -> Result<Client> {
        Ok(timeout(PATIENCE, self.pool.get())
            .await
            .context("PostgreSQL has no connection free")??)
    }

    /// Sends each text to all who listen on the channel.
    pub(super) async fn notify(&self, channel: &str, texts: &[String]) -> Result<()> {
        let client = self.client().await?;
        let sent = async {
            let query = "SELECT pg_notify($1, text) FROM unnest($2::TEXT[]) AS text";
            client.execute(&client.prepare_cached(query).await?, &[&channel, &texts]).await?;
            Ok(())
        };
        let result = timeout(PATIENCE, sent).await;
        unless_stuck(client, result.ok())
    }
}

/// A connection that has not answered in time is not used again.
fn unless_stuck<T>(client: Client, result: Option<Result<T>>) -> Result<T> {
    result.unwrap_or_else(|| {
        drop(Client::take(client));
        bail!("PostgreSQL did not answer in time")
    })
}

fn arguments(statement: &Statement) -> Vec<&(dyn ToSql + Sync)> {
    fn argument(value: &Value) -> &(dyn ToSql + Sync) {
        match value {
            Value::Int(number) => number,
            Value::Text(text) => text,
            Value::Blob(bytes) => bytes,
        }
    }
    statement.arguments.iter().map(argument).collect()
}

fn values(row: &tokio_postgres::Row) -> Result<Row> {
    let value = |(place, column): (usize, &tokio_postgres::Column)| {
        Ok(match *column.type_() {
            Type::INT4 => Value::Int(row.try_get::<_, i32>(place)?.into()),
            Type::INT8 => Value::Int(row.try_get(place)?),
            Type::BYTEA => Value::Blob(row.try_get(place)?),
            _ => Value::Text(row.try_get(place)?),
        })
    };
    row.columns().iter().enumerate().map(value).collect()
}

async fn run(client: &Client, statement: &Statement) -> Result<u64> {
    Ok(client.execute(&client.prepare_cached(statement.sql).await?, &arguments(statement)).await?)
}

async fn transact(client: &mut Client, statements: &[Statement]) -> Result<bool> {
    let Some((first, rest)) = statements.split_first() else { return Ok(false) };
    if rest.is_empty() {
        return Ok(run(client, first).await? > 0);
    }
    let transaction = client.transaction().await?;
    let open = &transaction;
    let mut prepared = Vec::new();
    for statement in statements {
        prepared.push((open.prepare_cached(statement.sql).await?, arguments(statement)));
    }
    if open.execute(&prepared[0].0, &prepared[0].1).await? == 0 {
        return Ok(false);
    }
    // These travel together, in order.
    let mut sent = Vec::new();
    for (statement, arguments) in &prepared[1..] {
        sent.push(open.execute(statement, arguments));
    }
    try_join_all(sent).await?;
    transaction.commit().await?;
    Ok(true)
}

#[async_trait]
impl Database for Postgres {
    async fn read(&self, query: Statement) -> Result<Vec<Row>> {
        let client = self.client().await?;
        let rows = async {
            let rows =
                client.query(&client.prepare_cached(query.sql).await?, &arguments(&query)).await?;
            rows.iter().map(values).collect()
        };
        let result = timeout(PATIENCE, rows).await;
        unless_stuck(client, result.ok())
    }

    async fn write(&self, statements: Vec<Statement>) -> Result<bool> {
        let mut client = self.client().await?;
        let result = timeout(4 * PATIENCE, transact(&mut client, &statements)).await;
        unless_stuck(client, result.ok())
    }

    async fn migrate(&self, scripts: &'static [&'static str]) -> Result<()> {
        let mut client = self.client().await?;
        let transaction = client.transaction().await?;
        transaction.batch_execute(MIGRATION_LOCK).await?;
        transaction.batch_execute(MIGRATIONS_TABLE).await?;
        let run = transaction.query_one(MIGRATIONS_RUN, &[]).await?.try_get(0)?;
        transaction
            .batch_execute(&script_after(run, scripts)?.replace("WITHOUT ROWID", ""))
            .await?;
        Ok(transaction.commit().await?)
    }

    async fn export(&self, queries: Vec<&'static str>, rows: Sender<(usize, Row)>) -> Result<()> {
        let mut client = self.client().await?;
        let transaction =
            client.build_transaction().isolation_level(IsolationLevel::RepeatableRead);
        let transaction = transaction.read_only(true).start().await?;
        for (place, query) in queries.into_iter().enumerate() {
            let mut stream = pin!(transaction.query_raw(query, [0_i64; 0]).await?);
            while let Some(row) = stream.try_next().await? {
                rows.send((place, values(&row)?)).await?;
            }
        }
        Ok(())
    }

    async fn bytes(&self) -> Result<u64> {
        let query = "SELECT pg_database_size(current_database())";
        Ok(self.client().await?.query_one(query, &[]).await?.try_get::<_, i64>(0)? as u64)
    }
}
