//! The dialogs that any screen can open: help, settings and credits.

use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::platform::settings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Help,
    Cards,
    Shortcuts,
    Settings,
    Credits,
}

thread_local! {
    static OPEN: ArcRwSignal<Option<Panel>> = ArcRwSignal::new(None);
}

pub fn open(panel: Panel) {
    OPEN.with(|open| open.set(Some(panel)));
}

pub fn close() {
    OPEN.with(|open| open.set(None));
}

pub fn opened() -> Option<Panel> {
    OPEN.with(|open| open.get())
}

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
