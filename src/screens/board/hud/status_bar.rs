use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::screens::board::aim::{Sheet, use_aim};
use crate::screens::board::table::use_table;

/// The objective and what the party shares.
#[component]
pub fn StatusBar() -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    let title = Memo::new(move |_| table.controller.with_game(|game| game.quest().title()));
    let objective = Memo::new(move |_| table.read(|view| view.objective().to_string()));
    let counter = move |id: &'static str,
                        icon,
                        name: &'static str,
                        read: fn(&emberdeep_rules::View) -> String| {
        let value = Memo::new(move |_| table.read(read));
        view! {
            <span class=format!("counter counter--{id}") title=name>
                <Art icon class="counter__art" />
                <span class="counter__name">{name}" "</span>
                {move || {
                    view! {
                        <b class="counter__value" data-testid=id>
                            {value.get()}
                        </b>
                    }
                }}
            </span>
        }
    };
    let open_quest = move |_| aim.sheet.set(Some(Sheet::Quest));
    let playing = Memo::new(move |_| !table.controller.is_watching());
    view! {
        <div class="status" data-any-time>
            <div class="status__quest">
                <h1 class="status__title" tabindex="-1">
                    {title}
                </h1>
                <button
                    type="button"
                    class="status__objective"
                    data-testid="objective"
                    on:click=open_quest
                >
                    <span>{objective}</span>
                </button>
            </div>
            <button type="button" class="status__counters" on:click=open_quest>
                {counter("party-xp", Icon("round-star"), "XP", |view| view.xp().to_string())}
                {counter("surges", Icon("heart-plus"), "Surges", |view| view.surges().to_string())}
                {counter("torch", Icon("torch"), "Torch", |view| view.torch().to_string())}
            </button>

            {move || {
                playing
                    .get()
                    .then(|| {
                        view! {
                            <Button
                                tone=Tone::Quiet
                                icon=Icon("hamburger-menu")
                                label="Menu"
                                on_press=move || aim.sheet.set(Some(Sheet::Menu))
                            />
                        }
                    })
            }}
        </div>
    }
}
