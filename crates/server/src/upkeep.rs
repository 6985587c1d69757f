//! What a node does by the clock, and what it hears from other nodes.

use crate::node::Node;
use crate::now;
use crate::store::Notice;
use crate::table::Event;
use std::time::Duration;
use tokio::time::sleep;

const RENEW_EVERY: Duration = Duration::from_secs(2);
const MEASURE_EVERY: Duration = Duration::from_secs(5);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// Never returns.
pub async fn run(node: &Node) {
    let measuring = async {
        loop {
            sleep(MEASURE_EVERY).await;
            measure(node).await;
            node.limits.prune();
        }
    };
    let sweeping = async {
        loop {
            if let Err(error) = node.store.sweep(now()).await {
                log::warn!("cannot delete what has expired: {error:#}");
            }
            sleep(SWEEP_EVERY).await;
        }
    };
    tokio::join!(measuring, sweeping, hold_lease(node), pass_on_notices(node));
}

pub async fn measure(node: &Node) {
    if let Ok(bytes) = node.store.database().bytes().await {
        node.metrics.database_bytes.set(bytes);
    }
}

/// A node that has died has taken its players with it, and may have written what it never announced.
async fn hold_lease(node: &Node) {
    let mut known = None;
    while node.store.is_shared() {
        let alive = node.store.renew(now()).await.ok();
        if alive.is_some() && alive != known {
            look_at_everything(node);
        }
        known = alive;
        sleep(RENEW_EVERY).await;
    }
}

async fn pass_on_notices(node: &Node) {
    let Some(mut notices) = node.store.notices() else { return };
    while let Some(notice) = notices.recv().await {
        match notice {
            Notice::Written(id) => node.hall.tell(&id, Event::Written),
            Notice::Attended(id) => node.hall.tell(&id, Event::Attended),
            Notice::Signal(id, player, signal) => {
                node.hall.tell(&id, Event::Signal(player, signal))
            }
            Notice::Missed => look_at_everything(node),
        }
    }
}

fn look_at_everything(node: &Node) {
    node.hall.tell_all(|| Event::Written);
    node.hall.tell_all(|| Event::Attended);
}
