//! The tables that this node has open.

use crate::table::Event;
use emberdeep_protocol::TableId;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use tokio::sync::mpsc::{self, Receiver, Sender};

/// Past this many, a table's sockets wait their turn.
const EVENTS: usize = 64;

#[derive(Default)]
pub struct Hall {
    tables: Mutex<HashMap<TableId, Sender<Event>>>,
    is_stopping: AtomicBool,
}

impl Hall {
    /// The way to a table's task, and the other end of it if that task has yet to be started.
    pub fn open(&self, id: &TableId) -> (Sender<Event>, Option<Receiver<Event>>) {
        let mut tables = self.tables.lock();
        if let Some(table) = tables.get(id).filter(|table| !table.is_closed()) {
            return (table.clone(), None);
        }
        let (sender, receiver) = mpsc::channel(EVENTS);
        tables.insert(id.clone(), sender.clone());
        (sender, Some(receiver))
    }

    /// Forgets a table whose task has ended, unless another has taken its place.
    pub fn forget(&self, id: &TableId) {
        let mut tables = self.tables.lock();
        if tables.get(id).is_some_and(Sender::is_closed) {
            tables.remove(id);
        }
    }

    /// Never waits, so that one slow table holds up no other.
    pub fn tell(&self, id: &TableId, event: Event) {
        let Some(table) = self.tables.lock().get(id).cloned() else { return };
        if let Err(mpsc::error::TrySendError::Full(event)) = table.try_send(event)
            && !matches!(event, Event::Signal(..))
        {
            tokio::spawn(async move { table.send(event).await.is_ok() });
        }
    }

    pub fn tell_all(&self, event: impl Fn() -> Event) {
        let ids: Vec<TableId> = self.tables.lock().keys().cloned().collect();
        ids.iter().for_each(|id| self.tell(id, event()));
    }

    pub fn count(&self) -> usize {
        self.tables.lock().len()
    }

    pub fn stop(&self) {
        self.is_stopping.store(true, Relaxed);
        self.tell_all(|| Event::Stop);
    }

    pub fn is_stopping(&self) -> bool {
        self.is_stopping.load(Relaxed)
    }
}
