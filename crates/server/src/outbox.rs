//! What waits to be written to one socket. A table never waits for a socket, so this is bounded in bytes instead.

use emberdeep_protocol::ToPage;
use emberdeep_protocol::limits::MAX_UPLOAD_BYTES;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Utf8Bytes;

/// Room for the largest game. A page that is further behind than this is dropped, and resumes.
const MAX_BACKLOG_BYTES: usize = MAX_UPLOAD_BYTES + (128 << 10);

pub fn encode(message: &ToPage) -> Utf8Bytes {
    serde_json::to_string(message).unwrap_or_default().into()
}

/// Dropping it closes the socket, once what was sent has been written.
pub struct Outbox(UnboundedSender<Utf8Bytes>, Arc<AtomicUsize>);

pub struct Backlog(UnboundedReceiver<Utf8Bytes>, Arc<AtomicUsize>);

pub fn outbox() -> (Outbox, Backlog) {
    let ((sender, receiver), bytes) = (unbounded_channel(), Arc::default());
    (Outbox(sender, Arc::clone(&bytes)), Backlog(receiver, bytes))
}

impl Outbox {
    pub fn send(&self, text: Utf8Bytes) {
        if !self.is_overrun() {
            self.1.fetch_add(text.len(), Relaxed);
            _ = self.0.send(text);
        }
    }

    /// Nothing more is queued, so drop it.
    pub fn is_overrun(&self) -> bool {
        self.1.load(Relaxed) > MAX_BACKLOG_BYTES
    }
}

impl Backlog {
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.0.recv().await.inspect(|text| _ = self.1.fetch_sub(text.len(), Relaxed))
    }

    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
