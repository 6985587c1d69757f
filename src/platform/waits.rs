//! Counts what the player is waiting for, so that the page can say that it is busy.

use leptos::prelude::*;

thread_local! {
    static WAITS: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

/// The player waits for as long as this exists.
pub struct Wait(());

impl Wait {
    pub fn begin() -> Self {
        WAITS.with(|waits| *waits.write() += 1);
        Self(())
    }
}

impl Drop for Wait {
    fn drop(&mut self) {
        WAITS.with(|waits| *waits.write() -= 1);
    }
}

/// A tracked read.
pub fn is_waiting() -> bool {
    WAITS.with(|waits| waits.get() > 0)
}
