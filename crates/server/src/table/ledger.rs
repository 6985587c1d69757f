//! A judge, kept in step with the store.

use crate::node::Node;
use crate::now;
use crate::secrets::hash;
use crate::store::{Notice, Rev};
use emberdeep_protocol::{Judge, Millis, Ruling, Shut, TableId, Unreadable};
use std::time::Instant;

/// Races lost to other nodes in a row, before the page is left to ask again.
const TRIES: usize = 8;

pub struct Ledger {
    pub id: TableId,
    pub judge: Judge,
    /// The last change that the judge has from the store.
    rev: Rev,
    /// The judge holds what the store may not.
    is_ahead: bool,
    /// The store may hold what the judge does not.
    pub is_behind: bool,
}

/// The store's troubles pass, so a page is only told to try again.
pub fn busy(node: &Node, id: &TableId, error: anyhow::Error) -> Shut {
    node.metrics.store_errors.add(1);
    if let Some(error) = error.downcast_ref::<Unreadable>() {
        return damaged(id, error);
    }
    log::warn!("table {id}: {error:#}");
    Shut::Busy
}

fn damaged(id: &TableId, error: &Unreadable) -> Shut {
    log::error!("table {id} cannot be read: {error}");
    Shut::Damaged
}

impl Ledger {
    /// Of a table that is stored with its first ruling.
    pub fn new(id: TableId, judge: Judge) -> Self {
        Self { id, judge, rev: 0, is_ahead: false, is_behind: false }
    }

    /// Players are taken to have left at the table's last change, or at `unseen_since` if that is later.
    pub async fn load(node: &Node, id: &TableId, unseen_since: Millis) -> Result<Self, Shut> {
        let stored = node.store.load(id).await.map_err(|error| busy(node, id, error))?;
        let stored = stored.ok_or(Shut::NoTable)?;
        let since = stored.touched.max(unseen_since);
        let judge = Judge::restore(id.clone(), stored.history, hash, since, now());
        let judge = judge.map_err(|error| damaged(id, &error))?;
        Ok(Self { rev: stored.rev, ..Self::new(id.clone(), judge) })
    }

    pub fn is_in_step(&self) -> bool {
        !self.is_ahead && !self.is_behind
    }

    async fn catch_up(&mut self, node: &Node) -> Result<(), Shut> {
        let id = &self.id;
        if !self.is_ahead {
            let records = node.store.since(id, self.rev).await.map_err(|it| busy(node, id, it))?;
            let count = records.as_ref().map_or(0, Vec::len);
            self.is_ahead = records.is_none_or(|it| self.judge.follow(it, now()).is_err());
            self.rev += count as Rev;
        }
        if self.is_ahead {
            let stored = node.store.load(id).await.map_err(|error| busy(node, id, error))?;
            let stored = stored.ok_or(Shut::NoTable)?;
            self.judge.reload(stored.history, now()).map_err(|error| damaged(id, &error))?;
            self.rev = stored.rev;
            // A write that seemed to fail may not have, and nobody has announced it.
            node.store.announce(Notice::Written(id.clone()));
        }
        (self.is_ahead, self.is_behind) = (false, false);
        Ok(())
    }

    /// Tells the judge something, and stores what comes of it. If another node was first, it is told again.
    pub async fn settle<T>(
        &mut self,
        node: &Node,
        tell: impl Fn(&mut Judge, Millis) -> T,
    ) -> Result<(T, Ruling), Shut> {
        for _ in 0..TRIES {
            if !self.is_in_step() {
                Box::pin(self.catch_up(node)).await?;
            }
            let (id, now) = (&self.id, now());
            let answer = tell(&mut self.judge, now);
            let mut ruling = self.judge.rule(now);
            let Some(write) = ruling.write.take() else { return Ok((answer, ruling)) };
            self.is_ahead = true;
            let (began, orders) = (Instant::now(), write.record.entries.len());
            let commit = node.store.commit(id, self.rev, write, now);
            if commit.await.map_err(|error| busy(node, id, error))? {
                (self.rev, self.is_ahead) = (self.rev + 1, false);
                node.metrics.committed(began.elapsed());
                node.metrics.orders.add(orders as u64);
                return Ok((answer, ruling));
            }
            node.metrics.conflicts.add(1);
        }
        Err(Shut::Busy)
    }
}
