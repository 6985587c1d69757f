//! When the parts of the board that a first look does not need may ask for their code.

use std::sync::Arc;

use leptos::prelude::*;

use super::state::Board;

/// True from the first command on.
pub fn is_under_way(board: Board) -> Memo<bool> {
    let opening = Arc::clone(&untrack(|| board.situation()).view);
    Memo::new(move |was| was == Some(&true) || !Arc::ptr_eq(&opening, &board.situation().view))
}
