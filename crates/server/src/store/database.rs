//! What the store needs of a database. The SQL is the same for both kinds, with `$1` for an argument.

use anyhow::{Result, bail};
use async_trait::async_trait;
use tokio::sync::mpsc::Sender;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    Text(String),
    Blob(Vec<u8>),
}

pub type Row = Vec<Value>;

#[derive(Clone, Debug)]
pub struct Statement {
    pub sql: &'static str,
    pub arguments: Vec<Value>,
}

/// `sql!("SELECT … $1 … $2", first, second)`
macro_rules! sql {
    ($sql:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::database::Statement { sql: $sql, arguments: vec![$($argument.into()),*] }
    };
}
pub(super) use sql;

#[async_trait]
pub trait Database: Send + Sync {
    async fn read(&self, query: Statement) -> Result<Vec<Row>>;

    /// Runs all or none, and returns once they are on disk. If the first changes no row, the rest are left, and this is
    /// false. After an error, either may have happened.
    async fn write(&self, statements: Vec<Statement>) -> Result<bool>;

    /// Runs those of these scripts that it has not run before, in order.
    async fn migrate(&self, scripts: &'static [&'static str]) -> Result<()>;

    /// Sends every row of these queries, with the place of its query, as they all stood at one moment.
    async fn export(&self, queries: Vec<&'static str>, rows: Sender<(usize, Row)>) -> Result<()>;

    /// How much it holds.
    async fn bytes(&self) -> Result<u64>;
}

pub const MIGRATIONS_TABLE: &str =
    "CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)";
pub const MIGRATIONS_RUN: &str = "SELECT count(*) FROM migrations";

/// The scripts after the first `run`, as one that also records them.
pub fn script_after(run: i64, scripts: &[&str]) -> Result<String> {
    if run as usize > scripts.len() {
        bail!("the database is from a later release of Emberdeep: run that, or restore a backup");
    }
    let due = (1..).zip(scripts).skip(run as usize);
    Ok(due
        .map(|(number, sql)| format!("{sql}; INSERT INTO migrations VALUES ({number});"))
        .collect())
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Int(number as i64)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Vec<u8>> for Value {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Blob(bytes)
    }
}
