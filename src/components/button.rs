use emberdeep_rules::Icon;
use leptos::prelude::*;

use super::{art::Art, toast};
use crate::platform::sound::{self, Cue};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Primary,
    /// The one action that a screen exists for.
    Gold,
    Danger,
    Quiet,
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Primary => " button--primary",
            Self::Gold => " button--gold",
            Self::Danger => " button--danger",
            Self::Quiet => " button--quiet",
        }
    }
}

/// A button. Without children it shows only its icon, and needs a `label`.
#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] tone: Tone,
    #[prop(optional)] icon: Option<Icon>,
    /// The accessible name and tooltip, where the children don't give one.
    #[prop(optional, into)]
    label: Option<String>,
    /// Why it can't be pressed. It keeps its focus, and says this on hover, on a tap and to a screen reader.
    #[prop(optional, into)]
    blocked: MaybeProp<String>,
    /// Marks a dialog's default action, which takes the focus.
    #[prop(optional)]
    default: bool,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let shape = if children.is_none() { " button--icon" } else { "" };
    let tooltip = label.clone();
    let press = move |_| match blocked.try_get_untracked().flatten() {
        Some(reason) => {
            sound::play(Cue::Refuse);
            toast::show(&reason);
        }
        None => {
            sound::play(Cue::Tap);
            on_press.try_run(());
        }
    };
    view! {
        <button
            type="button"
            class=format!("button{}{shape} {class}", tone.class())
            aria-label=label
            aria-disabled=move || blocked.get().map(|_| "true")
            title=move || blocked.get().or_else(|| tooltip.clone())
            data-default=default
            on:click=press
        >
            {icon.map(|icon| view! { <Art icon /> })}
            {children.map(|children| view! { <span class="button__label">{children()}</span> })}
        </button>
    }
}
