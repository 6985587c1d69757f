//! Progress on standard error, in plain lines so that it reads well in a log too.

use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Progress {
    label: &'static str,
    done: AtomicUsize,
    total: usize,
}

impl Progress {
    pub fn new(label: &'static str, total: usize) -> Self {
        Self { label, done: AtomicUsize::new(0), total }
    }

    /// Counts one piece of work, and reports each tenth.
    pub fn tick(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done * 10 / self.total != (done - 1) * 10 / self.total {
            eprintln!("{}: {done} of {}", self.label, self.total);
        }
    }
}
