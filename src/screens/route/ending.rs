//! The summary of an Expedition that is over: its score, and what the party had become.

use emberdeep_rules::{Card, Expedition, ExpeditionResult, HeroId, Playthrough, Profile};
use leptos::prelude::*;

use crate::components::button::Tone;
use crate::components::card_text::shown_edition;
use crate::components::copy_button::CopyButton;
use crate::components::inspect::card_chips;
use crate::components::portrait::Portrait;
use crate::session::{address, link::Link, use_session};
use crate::storage::use_storage;

const OVERTAKEN: &str =
    "Another tab has played this Expedition further, so this result is not recorded.";

pub fn ending(playthrough: &Playthrough, expedition: Expedition) -> AnyView {
    let Some(result) = ExpeditionResult::of(playthrough) else { return ().into_any() };
    let link = address::of(&Link::Seeded(expedition.seeded().clone()));
    let shared = Ok(format!("{}\n{link}", result.summary()));
    let (session, storage, earned) =
        (use_session(), use_storage(), Profile::earned_by(playthrough));
    let lines = earned.clone();
    let unlocked = move || {
        let cards = card_chips(&storage.profile().opened_by(&lines))?;
        Some(
            view! { <section class="run__build well"><h2 class="eyebrow">"Unlocked"</h2>{cards}</section> },
        )
    };
    let is_recorded = Memo::new(move |_| earned.without(&storage.profile()).is_empty());
    let is_overtaken = Memo::new(move |_| session.is_overtaken());
    let own = result.clone();
    let is_best = Memo::new(
        move |_| matches!(storage.profile().best_expeditions()[..], [best, _, ..] if best.is_same_run(&own)),
    );
    let opened = expedition.rank().next().filter(|_| result.outcome().is_victory());
    let standing = move || {
        if !is_recorded.get() {
            return is_overtaken
                .get()
                .then(|| view! { <p class="well">{OVERTAKEN}</p> }.into_any());
        }
        let rank = opened?;
        let handicap = rank.handicaps(shown_edition()).last().copied().unwrap_or_default();
        let news = format!("Rank {} is open. ", rank.number());
        Some(view! { <p class="well"><b class="run__opened">{news}</b>{handicap}</p> }.into_any())
    };
    let epilogue = expedition.epilogue();
    let figure = |(name, value): (&'static str, String)| {
        view! {
            <div class="figures__figure">
                <dt class="figures__name">{name}</dt>
                <dd class="figures__value">{value}</dd>
            </div>
        }
    };
    let figures = [
        ("Rank", result.rank.to_string()),
        ("Stops", format!("{}/{}", result.stops, shown_edition().expedition_stops())),
        ("Turns", expedition.turns().to_string()),
        ("Slain", expedition.kills().to_string()),
    ];
    let parts: Vec<String> =
        expedition.score_parts().iter().map(|(name, points)| format!("{name} {points}")).collect();
    view! {
        <p class="result__epilogue">{epilogue}</p>
        <div class="run__score">
            <p class="eyebrow">{move || if is_best.get() { "Your best score" } else { "Score" }}</p>
            <p class="run__points" data-testid="expedition-score">{result.score.to_string()}</p>
            <p class="note">{parts.join(" · ")}</p>
        </div>
        <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl>
        {standing}
        {unlocked}
        <CopyButton name="Copy result" text=shared tone=Tone::Primary />
        {result.party.iter().zip(&result.builds).map(|(&hero, cards)| build(playthrough, hero, cards)).collect_view()}
        <CopyButton name="Copy seed link" text=Ok(link) />
    }
    .into_any()
}

/// A hero's talents and equipment.
fn build(playthrough: &Playthrough, hero: HeroId, cards: &[Card]) -> impl IntoView + use<> {
    let record = playthrough.hero(hero);
    let none = || view! { <p class="note">"No talents, and no equipment."</p> }.into_any();
    let cards = card_chips(cards).unwrap_or_else(none);
    let title = format!("{}, level {} {}", hero.name(), record.level(), hero.class());
    view! {
        <section class="run__build">
            <h2 class="run__hero"><Portrait hero />{title}</h2>
            {cards}
        </section>
    }
}
