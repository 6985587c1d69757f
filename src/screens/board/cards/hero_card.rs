use emberdeep_rules::{Event, HeroId, HeroSheet, Icon, Square};
use leptos::prelude::*;

use super::hero_card_flip::HeroCardFlip;
use crate::components::{art::Art, portrait::Portrait};
use crate::screens::board::model::notices;
use crate::screens::board::model::speech::signed;
use crate::screens::board::state::use_board;

/// A hero's card as it stands. It flips to its level-2 side when the hero levels up.
#[component]
pub fn HeroCard(hero: HeroId) -> impl IntoView {
    let board = use_board();
    let faces = board.model(move |situation| {
        let is_flipping = *board.stage.event.read() == Some(Event::LeveledUp { hero });
        let former = if is_flipping { notices::former_face(situation, hero) } else { None };
        let mut now = situation.hero(hero)?.clone();
        // The card doesn't show it, and so needn't be redrawn at every step.
        now.square = Square::new(0, 0);
        Some((former, now))
    });
    move || {
        Some(match faces.get()? {
            (Some(former), now) => {
                view! { <HeroCardFlip front=face(former) back=face(now) /> }.into_any()
            }
            (None, now) => face(now),
        })
    }
}

fn face(HeroSheet { id, level, health, mana, stats, conditions, pack, .. }: HeroSheet) -> AnyView {
    let gauge = |kind: &str, name: &'static str, now: i32, most: i32| {
        view! {
            <p
                class=format!("gauge gauge--{kind}")
                style=format!("--full:{}%", now * 100 / most.max(1))
            >
                <span class="gauge__name">{name}" "</span>
                <b>{now}<span class="gauge__most">{format!("/{most}")}</span></b>
            </p>
        }
    };
    let figures = [
        ("AC", stats.ac.to_string()),
        ("Attack", signed(stats.attack_bonus)),
        ("Damage", stats.damage.to_string()),
        ("Surge", stats.surge_value.to_string()),
        ("Speed", stats.speed.to_string()),
    ];
    let figures = figures
        .map(|(name, value)| view! { <li class="hero-card__stat">{name}" "<b>{value}</b></li> });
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
    let items = pack.into_iter().map(|item| {
        let (class, note) = if item.in_effect {
            ("carried carried--in-effect", ", in effect")
        } else {
            ("carried", "")
        };
        badge(class, item.card.icon(), format!("{}{note}", item.card.name()))
    });
    let (is_veteran, is_down) = (level > 1, health <= 0);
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
                {level}
            </p>
            <p class="hero-card__name">
                {id.name()}" "<span class="hero-card__class">{id.class()}</span>
            </p>
            <div class="hero-card__gauges">
                {gauge("health", "HP", health, stats.max_health)}
                {gauge("mana", "Mana", mana, stats.max_mana)}
            </div>
            <ul class="hero-card__stats">{figures}</ul>
            <div class="hero-card__badges">{conditions.chain(items).collect_view()}</div>
        </div>
    }
    .into_any()
}
