use emberdeep_rules::{ConditionId, Event, HeroId, HeroSheet, Icon, PackItem, Stats};
use leptos::prelude::*;

use super::hero_card_flip::HeroCardFlip;
use crate::components::card_text::shown_edition;
use crate::components::{art::Art, portrait::Portrait};
use crate::screens::board::model::notices;
use crate::screens::board::model::speech::signed;
use crate::screens::board::state::use_board;

/// A hero's card as it stands. It flips to its level-2 side when the hero levels up.
#[component]
pub fn HeroCard(hero: HeroId) -> impl IntoView {
    let board = use_board();
    let now = board.model(move |situation| situation.hero(hero).cloned());
    let former = board.model(move |situation| {
        let is_flipping = *board.stage.event.read() == Some(Event::LeveledUp { hero });
        is_flipping.then(|| notices::former_face(situation, hero))?
    });
    let is_flipping = Memo::new(move |_| former.read().is_some());
    move || match is_flipping.get() {
        true => view! { <HeroCardFlip front=face(hero, former) back=face(hero, now) /> }.into_any(),
        false => face(hero, now),
    }
}

/// Each part follows its own figures, so that a wound redraws one gauge.
fn face(id: HeroId, sheet: Memo<Option<HeroSheet>>) -> AnyView {
    let pair = |read: fn(&HeroSheet) -> (i32, i32)| {
        Memo::new(move |_| sheet.read().as_ref().map(read).unwrap_or_default())
    };
    let health = pair(|it| (it.health, it.stats.max_health));
    let mana = pair(|it| (it.mana, it.stats.max_mana));
    let level = Memo::new(move |_| sheet.read().as_ref().map(|it| it.level));
    let stats = Memo::new(move |_| sheet.read().as_ref().map(|it| it.stats));
    // Weighing a pack's cards against each other is too slow to do at every event.
    let record = use_board().model(move |situation| situation.view.record(id).cloned());
    let borne = Memo::new(move |_| {
        Some((sheet.read().as_ref()?.conditions.clone(), record.read().as_ref()?.items()))
    });
    let is_veteran = move || level.get() > Some(1);
    let is_down = move || health.get().0 <= 0;
    view! {
        <div
            class="hero-card"
            class:hero-card--veteran=is_veteran
            class:hero-card--down=is_down
            data-hero=id.key()
        >
            <Portrait hero=id class="hero-card__portrait" />
            <p class="hero-card__level">
                <span class="hero-card__level-word">"Level "</span>
                {move || level.get()}
            </p>
            <p class="hero-card__name">
                {id.name()}" "<span class="hero-card__class">{id.class()}</span>
            </p>
            <div class="hero-card__gauges">
                {gauge("gauge gauge--health", "HP", health)}
                {gauge("gauge gauge--mana", "Mana", mana)}
            </div>
            <ul class="hero-card__stats">{move || stats.get().map(figures)}</ul>
            <div class="hero-card__badges">{move || borne.get().map(badges)}</div>
        </div>
    }
    .into_any()
}

/// `level` is what there is, and the most that there can be.
fn gauge(class: &'static str, name: &'static str, level: Memo<(i32, i32)>) -> impl IntoView {
    let style = move || level.with(|(now, most)| format!("--full:{}%", now * 100 / most.max(&1)));
    view! {
        <p class=class style=style>
            <span class="gauge__name">{name}" "</span>
            <b>
                {move || level.get().0}
                <span class="gauge__most">{move || format!("/{}", level.get().1)}</span>
            </b>
        </p>
    }
}

fn figures(stats: Stats) -> impl IntoView {
    let figures = [
        ("AC", stats.ac.to_string()),
        ("Attack", signed(stats.attack_bonus)),
        ("Damage", stats.damage.to_string()),
        ("Surge", stats.surge_value.to_string()),
        ("Speed", stats.speed.to_string()),
    ];
    figures.map(|(name, value)| view! { <li class="hero-card__stat">{name}" "<b>{value}</b></li> })
}

fn badges((conditions, pack): (Vec<ConditionId>, Vec<PackItem>)) -> impl IntoView {
    let badge = |class: &'static str, icon: Icon, name: String| {
        view! {
            <span class=class role="img" aria-label=name.clone() title=name.clone()>
                <Art icon />
            </span>
        }
    };
    let conditions = conditions.into_iter().map(|it| {
        let class = if it.is_harmful() { "condition condition--harmful" } else { "condition" };
        badge(class, it.icon(), it.name().into())
    });
    // A belt's many cards would crowd out the gear.
    let edition = shown_edition();
    let items = pack.into_iter().filter(|item| !edition.is_for_the_belt(item.card)).map(|item| {
        let (class, note) = if item.in_effect {
            ("carried carried--in-effect", ", in effect")
        } else {
            ("carried", "")
        };
        badge(class, item.card.icon(), format!("{}{note}", item.card.name()))
    });
    conditions.chain(items).collect_view()
}
