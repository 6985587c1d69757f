//! A seed to type or to roll.

use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::button::Button;

const MOODS: [&str; 8] =
    ["ashen", "gilded", "hollow", "restless", "silent", "sunken", "thorny", "wicked"];
const THINGS: [&str; 8] = ["anvil", "candle", "crown", "lantern", "moth", "raven", "stair", "wyrm"];

/// Easy to say across a room.
pub fn fresh_seed() -> String {
    let roll = getrandom::u32().unwrap_or_default() as usize;
    format!("{} {} {}", MOODS[roll % 8], THINGS[roll / 8 % 8], roll / 64 % 900 + 100)
}

#[component]
pub fn SeedField(seed: RwSignal<String>) -> impl IntoView {
    view! {
        <div class="seed__entry">
            <label class="field">
                <span class="eyebrow">"Seed"</span>
                <input
                    class="input"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    prop:value=move || seed.get()
                    on:input=move |event| seed.set(event_target_value(&event))
                />
            </label>
            <Button on_press=move || seed.set(fresh_seed()) icon=Icon("rolling-dices") label="Roll another" />
        </div>
    }
}
