//! What one running server's tasks share.

use crate::cli::Settings;
use crate::hall::Hall;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::push::Pusher;
use crate::store::Store;
use crate::web::Site;
use emberdeep_protocol::Millis;
use tokio::sync::Semaphore;

pub struct Node {
    pub settings: Settings,
    pub release: String,
    pub started: Millis,
    pub store: Store,
    pub site: Site,
    pub hall: Hall,
    pub limits: Limits,
    pub metrics: Metrics,
    pub pusher: Pusher,
    /// Keeps bots and uploads from taking every core from the players.
    pub heavy_work: Semaphore,
}

impl Node {
    /// Runs slow work off the sockets' threads. None if it panicked.
    pub async fn labour<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _permit = self.heavy_work.acquire().await.ok()?;
        tokio::task::spawn_blocking(work).await.ok()
    }
}
