use leptos::prelude::*;

use crate::components::panels::{Panel, close, opened};
use crate::screens::help::{CreditsDialog, HelpDialog, Topic};
use crate::screens::settings::SettingsDialog;

/// Mounted once, by the app.
#[component]
pub fn Panels() -> impl IntoView {
    let help = |topic| view! { <HelpDialog topic on_close=close /> }.into_any();
    move || {
        opened().map(|panel| match panel {
            Panel::Help => help(Topic::Rules),
            Panel::Cards => help(Topic::Cards),
            Panel::Shortcuts => help(Topic::Keys),
            Panel::Settings => view! { <SettingsDialog on_close=close /> }.into_any(),
            Panel::Credits => view! { <CreditsDialog on_close=close /> }.into_any(),
        })
    }
}
