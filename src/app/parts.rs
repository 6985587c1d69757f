//! What `src/boot/` calls in the wasm: to link the parts that a release build is split into, and to do a worker's jobs.

use wasm_bindgen::prelude::*;

use super::{panels, screen, session_dialogs};
use crate::platform::late::Late;
use crate::screens::{board, study};
use crate::storage::json;
use crate::{play, session};

static THINK: Late<fn(&str, bool) -> Option<String>> = Late::new();
static REHEARSE: Late<fn()> = Late::new();

/// All that a first move needs.
fn link_board() {
    screen::link_board();
}

/// All that it takes to follow an invitation to a seat.
fn link_tables() {
    json::link();
    session::link_links();
    session_dialogs::link_tables();
}

fn link_rest() {
    screen::link_others();
    board::link_dialogs();
    study::link_dialogs();
    panels::link();
    session_dialogs::link();
    THINK.fill(play::thinking::answer);
    REHEARSE.fill(|| _ = board::rehearse());
}

#[cfg(split)]
mod split {
    use leptos::wasm_split::{SplitLoaderError, wasm_split};

    #[wasm_split(board, wasm_split_path = leptos::wasm_split, fallible)]
    pub fn board() -> Result<(), SplitLoaderError> {
        super::link_board();
        Ok(())
    }

    #[wasm_split(tables, wasm_split_path = leptos::wasm_split, fallible)]
    pub fn tables() -> Result<(), SplitLoaderError> {
        super::link_tables();
        Ok(())
    }

    #[wasm_split(rest, wasm_split_path = leptos::wasm_split, fallible)]
    pub fn rest() -> Result<(), SplitLoaderError> {
        super::link_rest();
        Ok(())
    }
}

/// A debug build is in one piece.
#[cfg(not(split))]
mod split {
    pub async fn board() -> Result<(), ()> {
        super::link_board();
        Ok(())
    }

    pub async fn tables() -> Result<(), ()> {
        super::link_tables();
        Ok(())
    }

    pub async fn rest() -> Result<(), ()> {
        super::link_rest();
        Ok(())
    }
}

/// Whether the part arrived.
#[wasm_bindgen(js_name = linkBoard)]
pub async fn arrive_board() -> bool {
    split::board().await.is_ok()
}

#[wasm_bindgen(js_name = linkTables)]
pub async fn arrive_tables() -> bool {
    split::tables().await.is_ok()
}

#[wasm_bindgen(js_name = linkRest)]
pub async fn arrive_rest() -> bool {
    split::rest().await.is_ok()
}

#[wasm_bindgen]
pub async fn think(save: String, for_companion: bool) -> Option<String> {
    THINK.arrival().await(&save, for_companion)
}

#[wasm_bindgen]
pub async fn rehearse() {
    (REHEARSE.arrival().await)();
}
