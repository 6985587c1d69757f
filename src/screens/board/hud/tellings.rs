//! A room, an encounter, a mastery or a tip, in the line under the dungeon.

use emberdeep_rules::{Card, HeroId, Icon, Mastery, TileId, Tip};
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::card_text::shown_edition;
use crate::components::mastery::MASTERY_ICON;

/// The name and the problem of the room that the party has just entered.
pub fn room(room: TileId) -> impl IntoView {
    let card = Card::Tile(room);
    told("room", None, Some(card.name()), card.flavour().unwrap_or_default().into())
}

pub fn encounter((card, text): (Card, String)) -> impl IntoView {
    told("encounter", Some(card.icon()), Some(card.name()), text)
}

pub fn mastery(card: Card) -> Option<AnyView> {
    let Mastery { name, text } = card.mastery(shown_edition())?;
    let text = format!("{} masters {}. {text}", card.master()?.name(), card.mastery_title());
    Some(told("mastery", Some(MASTERY_ICON), Some(name), text))
}

pub fn tip(tip: Tip) -> impl IntoView {
    told("tip", Some(Icon("owl")), None, tip.text.into())
}

/// Where the log has a place of its own, and there is no news.
pub fn turn(hero: HeroId) -> impl IntoView {
    view! {
        <p class="telling telling--turn" data-hero=hero.key() aria-hidden="true">
            {format!("{}’s turn", hero.name())}
        </p>
    }
}

fn told(
    kind: &'static str,
    icon: Option<Icon>,
    name: Option<&'static str>,
    text: String,
) -> AnyView {
    view! {
        <p class=format!("telling telling--{kind}") data-testid=kind>
            {icon.map(|icon| view! { <Art icon class="telling__art" /> })}
            <span class="clamped">
                {name.map(|name| view! { <b class="telling__name">{name}</b>" " })}
                {text}
            </span>
        </p>
    }
    .into_any()
}
