//! The buttons for the dialogs that any screen can open.

use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::button::{Button, Tone};
pub use crate::overlays::{Panel, open_panel as open};
use crate::platform::settings;

#[component]
pub fn HelpButton() -> impl IntoView {
    view! { <Button tone=Tone::Quiet icon=Icon("help") label="Help" on_press=|| open(Panel::Help) /> }
}

#[component]
pub fn SettingsButton() -> impl IntoView {
    view! {
        <Button
            tone=Tone::Quiet
            icon=Icon("cog")
            label="Settings"
            on_press=|| open(Panel::Settings)
        />
    }
}

#[component]
pub fn MuteButton() -> impl IntoView {
    let speaker = || if settings::current().muted { Icon("speaker-off") } else { Icon("speaker") };
    view! {
        <Button
            tone=Tone::Quiet
            class="mute button--icon"
            label="Mute"
            attr:aria-pressed=|| settings::current().muted.to_string()
            on_press=|| settings::change(|settings| settings.muted = !settings.muted)
        >
            {move || view! { <Art icon=speaker() /> }}
        </Button>
    }
}

#[component]
pub fn CodexButton() -> impl IntoView {
    view! { <Button icon=Icon("book-cover") on_press=|| open(Panel::Codex)>"Codex and unlocks"</Button> }
}
