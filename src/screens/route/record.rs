//! The record of earlier Expeditions. Each opens to show how it was played, and can be played again.

use emberdeep_rules::{Card, ExpeditionResult, HeroId, Playthrough, Profile};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::copy_button::CopyButton;
use crate::components::inspect::card_chips;
use crate::components::portrait::Portrait;
use crate::session::{address, calendar::date_of, link::Link, use_session};

pub fn history(profile: &Profile) -> Option<AnyView> {
    let best: Vec<ExpeditionResult> = profile.best_expeditions().into_iter().cloned().collect();
    let mut rest: Vec<_> = profile.expeditions().filter(|it| !best.contains(it)).cloned().collect();
    rest.sort_by_key(|result| std::cmp::Reverse(result.date));
    let standing = profile
        .best_rank()
        .map_or("no win yet".to_owned(), |rank| format!("best rank won, {}", rank.number()));
    let rest = (!rest.is_empty()).then(|| {
        let summary = view! { <span>{format!("{} more, the latest first", rest.len())}</span> };
        folded(
            "daily__row",
            summary.into_any(),
            Box::new(move || rows(&rest, "Your other Expeditions")),
        )
    });
    (!best.is_empty()).then(|| {
        view! {
            <section>
                <h3 class="segmented__legend eyebrow">{format!("Your record: {standing}")}</h3>
                {rows(&best, "Your best Expeditions")}
                {rest}
            </section>
        }
        .into_any()
    })
}

fn rows(results: &[ExpeditionResult], label: &'static str) -> AnyView {
    let row = |result: ExpeditionResult| {
        let class =
            if result.outcome().is_victory() { "daily__row daily__row--won" } else { "daily__row" };
        let summary = view! {
            <span>{format!("Rank {}", result.rank)}</span>
            <span class="daily__verdict">{result.verdict()}</span>
            <span class="daily__score">{format!("{} points", result.score)}</span>
        };
        view! { <li>{folded(class, summary.into_any(), Box::new(move || details(&result)))}</li> }
    };
    view! { <ul aria-label=label>{results.iter().cloned().map(row).collect_view()}</ul> }.into_any()
}

/// Its contents are drawn, and their pictures fetched, only once it is opened.
fn folded(
    class: &'static str,
    summary: AnyView,
    contents: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let opened = RwSignal::new(false);
    view! {
        <details class="run__entry" on:toggle=move |_| opened.maybe_update(|it| !std::mem::replace(it, true))>
            <summary class=class>{summary}</summary>
            {move || opened.get().then(&contents)}
        </details>
    }
    .into_any()
}

fn details(result: &ExpeditionResult) -> AnyView {
    let session = use_session();
    let date = result.date.map(|day| format!("{} · ", date_of(day))).unwrap_or_default();
    let outset: Vec<Card> = result.kit.into_iter().chain(result.boon).map(Card::Boon).collect();
    let hero = |(seat, &hero): (usize, &HeroId)| {
        view! {
            <h4 class="run__hero"><Portrait hero />{hero.name()}</h4>
            {card_chips(result.builds.get(seat).map_or(&[], Vec::as_slice))}
        }
    };
    let again = result.run().map(|run| {
        let link = address::of(&Link::Seeded(run.clone()));
        let start = move || session.start(Playthrough::seeded(&run));
        view! {
            <div class="send-row">
                <Button tone=Tone::Primary on_press=start>"Play again"</Button>
                <CopyButton name="Copy its link" text=Ok(link) />
            </div>
        }
    });
    view! {
        <div class="run__build run__details">
            <p class="note">{date}"Seed "<bdi>{result.seed.clone()}</bdi></p>
            {card_chips(&outset)}
            {result.party.iter().enumerate().map(hero).collect_view()}
            {again}
        </div>
    }
    .into_any()
}
