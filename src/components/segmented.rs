use leptos::prelude::*;

use crate::platform::sound::{self, Cue};

/// One choice among a few, as radio buttons in a row. `legend` also names the group, so keep it unique on the page.
#[component]
pub fn Segmented(
    legend: &'static str,
    options: Vec<&'static str>,
    /// The index of the chosen option.
    #[prop(into)]
    chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
    #[prop(optional)] hide_legend: bool,
) -> impl IntoView {
    let option = move |(index, name): (usize, &'static str)| {
        let choose = move |_| {
            on_choose.try_run((index,));
            sound::play(Cue::Tap);
        };
        view! {
            <label class="segmented__option">
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == index
                    on:change=choose
                />
                {name}
            </label>
        }
    };
    view! {
        <fieldset class="segmented">
            <legend class=if hide_legend {
                "visually-hidden"
            } else {
                "segmented__legend eyebrow"
            }>{legend}</legend>
            <div class="segmented__options">
                {options.into_iter().enumerate().map(option).collect_view()}
            </div>
        </fieldset>
    }
}
