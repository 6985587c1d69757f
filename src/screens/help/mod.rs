//! The manual inside the game.

mod cards;
mod credits;
mod keys;
mod rules;
mod search;

pub use credits::CreditsDialog;
use leptos::prelude::*;

use crate::components::{dialog::Dialog, segmented::Segmented};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Cards,
    Keys,
}

const TOPICS: [Topic; 3] = [Topic::Rules, Topic::Cards, Topic::Keys];

#[component]
pub fn HelpDialog(
    topic: Topic,
    shortcuts: keys::KeyList,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let chosen = RwSignal::new(topic as usize);
    let page = move || match TOPICS.get(chosen.get()) {
        Some(Topic::Cards) => view! { <cards::CardReference /> }.into_any(),
        Some(Topic::Keys) => view! { <keys::Shortcuts on_board=shortcuts /> }.into_any(),
        _ => view! { <rules::Rules /> }.into_any(),
    };
    view! {
        <Dialog title="Help" on_close class="dialog--tall">
            <div class="stack">
                <Segmented
                    legend="Topic"
                    hide_legend=true
                    options=vec!["Rules", "Cards", "Keys"]
                    chosen
                    on_choose=move |index| chosen.set(index)
                />
                {page}
            </div>
        </Dialog>
    }
}
