//! How nodes wake each other, through PostgreSQL's `NOTIFY`. A notice names a table, and the database has the rest.

use super::postgres::Postgres;
use anyhow::{Result, bail};
use emberdeep_protocol::{PlayerId, Signal, TableId};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio::time::{sleep, timeout};
use tokio_postgres::AsyncMessage;

const CHANNEL: &str = "emberdeep";
const QUEUE: usize = 65_536;
const MOST_AT_ONCE: usize = 256;
const RETRY: Duration = Duration::from_millis(250);
/// A connection that only listens would never learn that it is dead.
const CHECK_EVERY: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Written(TableId),
    Attended(TableId),
    Signal(TableId, PlayerId, Signal),
    /// Any notice may have been lost.
    Missed,
}

/// Returns where to send this node's notices, and where the others' arrive. Dropping them ends it.
pub fn exchange(database: Postgres, node: u64) -> (Sender<Notice>, UnboundedReceiver<Notice>) {
    let ((own, to_send), (heard, others)) = (mpsc::channel(QUEUE), mpsc::unbounded_channel());
    tokio::spawn(announce(database.clone(), node, to_send));
    tokio::spawn(async move {
        let mut was_listening = true;
        while !heard.is_closed() {
            let was = std::mem::take(&mut was_listening);
            if let Err(error) = listen(&database, node, &heard, &mut was_listening).await
                && (was || was_listening)
            {
                log::warn!("not hearing from other nodes: {error:#}");
            }
            was_listening = false;
            sleep(RETRY).await;
        }
    });
    (own, others)
}

/// `NOTIFY` takes a lock on the whole database, so it is kept out of a table's commit, and many share one.
async fn announce(database: Postgres, node: u64, mut queue: Receiver<Notice>) {
    let text = |notice: &Notice| serde_json::to_string(&(node, notice)).unwrap_or_default();
    let mut notices = Vec::new();
    while queue.recv_many(&mut notices, MOST_AT_ONCE).await > 0 {
        let mut texts: Vec<String> = notices.drain(..).map(|notice| text(&notice)).collect();
        while database.notify(CHANNEL, &texts).await.is_err() && !queue.is_closed() {
            sleep(RETRY).await;
            while queue.try_recv().is_ok() {}
            texts = vec![text(&Notice::Missed)];
        }
    }
}

async fn listen(
    database: &Postgres,
    node: u64,
    heard: &UnboundedSender<Notice>,
    is_listening: &mut bool,
) -> Result<()> {
    let (client, mut connection) = database.config.connect(database.tls.clone()).await?;
    let pass_on = async {
        while let Some(message) = std::future::poll_fn(|it| connection.poll_message(it)).await {
            if let AsyncMessage::Notification(it) = message?
                && let Ok((sender, notice)) = serde_json::from_str::<(u64, Notice)>(it.payload())
                && sender != node
            {
                _ = heard.send(notice);
            }
        }
        bail!("PostgreSQL closed the connection")
    };
    let watch = async {
        client.batch_execute(&format!("LISTEN {CHANNEL}")).await?;
        *is_listening = true;
        _ = heard.send(Notice::Missed);
        while timeout(CHECK_EVERY, heard.closed()).await.is_err() {
            timeout(CHECK_EVERY, client.batch_execute("")).await??;
        }
        Ok(())
    };
    tokio::select! {
        result = pass_on => result,
        result = watch => result,
    }
}
