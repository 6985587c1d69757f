//! The least that a Leptos page with saves can be: the yardstick for the game's start and its taps.

use leptos::{prelude::*, task::spawn_local};
use rexie::{ObjectStore, Rexie, TransactionMode};

async fn count_visit() -> rexie::Result<u32> {
    let visits = ObjectStore::new("visits").auto_increment(true);
    let database = Rexie::builder("bare").version(1).add_object_store(visits).build().await?;
    let transaction = database.transaction(&["visits"], TransactionMode::ReadWrite)?;
    let visits = transaction.store("visits")?;
    visits.add(&true.into(), None).await?;
    let count = visits.count(None).await?;
    transaction.done().await?;
    Ok(count)
}

fn main() {
    leptos::mount::mount_to_body(|| {
        let visits = RwSignal::new(None);
        spawn_local(async move { visits.set(count_visit().await.ok()) });
        let add_one = move |_| visits.update(|count| *count = count.map(|count| count + 1));
        move || {
            let count = visits.get()?;
            Some(view! { <button on:click=add_one><output>{count}</output></button> })
        }
    });
}
