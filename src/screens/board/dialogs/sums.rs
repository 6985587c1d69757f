use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::{button::Button, dialog::Dialog};
use crate::screens::board::entry::Sums;
use crate::screens::board::model::preview::{self, Explanation, Offer};
use crate::screens::board::state::Board;

/// All of a preview that had only a line.
pub fn sums(board: Board, on_close: Callback<()>) -> impl IntoView {
    let Some((_, explanation)) = board.selection_model(preview::preview).get() else {
        on_close.run(());
        return None;
    };
    let Explanation { title, headline, details, more, .. } = explanation;
    let actions = move || {
        more.map(|Offer { label, input, .. }| {
            view! {
                <Button icon=Icon("magnifying-glass") on_press=move || board.send(input)>
                    {label}
                </Button>
            }
        })
    };
    Some(view! {
        <Dialog title class="dialog--sheet" on_close actions read_out=true>
            <Sums headline details />
        </Dialog>
    })
}
