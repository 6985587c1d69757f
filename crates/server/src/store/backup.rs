//! A backup is an SQLite database, whichever kind it was taken from. So it also moves tables between the two.

use super::database::{Database, Statement, sql};
use super::schema::LASTING;
use super::{Store, is_postgres};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use tokio::sync::mpsc;

const ROWS_AT_ONCE: usize = 256;

pub async fn back_up(database: &str, file: &Path) -> Result<()> {
    ensure!(
        is_postgres(database) || Path::new(database).exists(),
        "there is no database {database}"
    );
    ensure!(!file.exists(), "{} exists already", file.display());
    // Under another name until it is whole.
    let part = format!("{}.{}.part", file.display(), std::process::id());
    let copied = async {
        let (from, to) = (Store::open(database).await?, Store::open(&part).await?);
        copy(&*from.database, &*to.database).await
    };
    let tables = copied.await.inspect_err(|_| _ = std::fs::remove_file(&part))?;
    std::fs::rename(&part, file)?;
    println!("Backed up {tables} tables to {}.", file.display());
    Ok(())
}

pub async fn restore(file: &Path, database: &str) -> Result<()> {
    let name = file.to_str().filter(|_| file.is_file());
    let from =
        Store::open(name.with_context(|| format!("there is no file {}", file.display()))?).await?;
    let to = Store::open(database).await?;
    let anything = sql!("SELECT id FROM tables UNION ALL SELECT owner FROM copies LIMIT 1");
    ensure!(to.database.read(anything).await?.is_empty(), "that database is not empty");
    to.database.write(vec![sql!("DELETE FROM settings")]).await?;
    let copied = copy(&*from.database, &*to.database).await;
    let tables =
        copied.context("the database holds part of the backup: make it anew, and try again")?;
    println!("Restored {tables} tables.");
    Ok(())
}

/// Returns how many of the game's tables there were.
async fn copy(from: &dyn Database, to: &dyn Database) -> Result<usize> {
    let (sender, mut receiver) = mpsc::channel(ROWS_AT_ONCE);
    let import = async move {
        let (mut rows, mut tables) = (Vec::new(), 0);
        while receiver.recv_many(&mut rows, ROWS_AT_ONCE).await > 0 {
            tables += rows.iter().filter(|&&(place, _)| place == 0).count();
            let insert =
                |(place, arguments): (usize, _)| Statement { sql: LASTING[place].1, arguments };
            to.write(rows.drain(..).map(insert).collect()).await?;
        }
        Ok(tables)
    };
    let export = from.export(LASTING.iter().map(|&(query, _)| query).collect(), sender);
    Ok(tokio::try_join!(export, import)?.1)
}
