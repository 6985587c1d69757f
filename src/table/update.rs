//! Brings the page to the server's release. The reload returns to the same seat.

use leptos::prelude::untrack;
use wasm_bindgen_futures::spawn_local;

use super::net;
use crate::components::toast;
use crate::storage::{Note, Storage};

pub fn now(storage: Storage) {
    spawn_local(async move {
        storage.refresh().await;
        if untrack(|| storage.has_unsaved_work()) {
            toast::show("Updating would lose what is not saved. Export it first.");
        } else {
            net::load().await.update();
        }
    });
}

/// It may be the server that is behind, and then no reload would help.
pub(super) fn once(storage: Storage) {
    let release = emberdeep_protocol::release();
    if Note::UpdatedFrom.read().as_ref() != Some(&release) && Note::UpdatedFrom.write(&release) {
        now(storage);
    }
}
