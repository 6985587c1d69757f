use emberdeep_rules::HeroId;
use leptos::prelude::*;

/// A hero's likeness, as decoration. Size it with the `--portrait` property.
#[component]
pub fn Portrait(hero: HeroId, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <span class=format!("portrait {class}") data-hero=hero.key() aria-hidden="true"></span> }
}
