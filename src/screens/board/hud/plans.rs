use emberdeep_rules::Figure;
use leptos::prelude::*;

use crate::screens::board::state::use_board;

/// The monsters' plans in words, in the order that they act. On a desk they fill the preview's place while it is empty.
#[component]
pub fn Plans(is_covered: Signal<bool>) -> impl IntoView {
    let plans = use_board().model(|situation| {
        let plan = |figure| {
            let Figure::Monster(serial) = figure else { return None };
            let intent = situation.intent(serial)?;
            Some((situation.view.words().name_of(figure), intent.text.clone(), intent.acts_now))
        };
        situation.view.sheets().turn_order().into_iter().filter_map(plan).collect::<Vec<_>>()
    });
    let row = |(name, text, acts_now): (String, String, bool)| {
        view! {
            <li class="plans__plan" class:plans__plan--now=acts_now>
                <b>{name}{acts_now.then_some(", now")}</b>
                " "
                {text}
            </li>
        }
    };
    view! {
        <Show when=move || !is_covered.get() && !plans.read().is_empty()>
            <section class="plans" aria-label="The round ahead" tabindex="0" data-any-time>
                <h2 class="log__title">"The round ahead"</h2>
                <ol>{move || plans.get().into_iter().map(row).collect_view()}</ol>
            </section>
        </Show>
    }
}
