//! A saved game in brief: enough to tell it from the others.

use crate::components::portrait::Portrait;
use crate::storage::{Slot, SlotId, use_storage};
use emberdeep_rules::{AdventureId, HeroId, LoadError, Mode, Playthrough};
use js_sys::{Date, JSON};
use leptos::prelude::*;

/// A slot, for a card. A write that lands changes nothing there, and must not take the focus from it.
pub fn watch(id: SlotId) -> Memo<Slot> {
    let storage = use_storage();
    let differs = |old: Option<&Slot>, new: Option<&Slot>| {
        old.zip(new).is_none_or(|(old, new)| old.save != new.save || old.damaged != new.damaged)
    };
    Memo::new_with_compare(move |_| storage.slot(id), differs)
}

/// Party, levels, progress and when it was last played.
#[component]
pub fn Summary(
    playthrough: Playthrough,
    #[prop(optional)] played_at: Option<f64>,
) -> impl IntoView {
    let member = |&hero: &HeroId| {
        let level = level_of(&playthrough, hero);
        view! {
            <li
                class="slot-card__hero"
                data-hero=hero.key()
                title=format!("{}, level {level}", hero.name())
            >
                <Portrait hero class="slot-card__portrait" />
                <span class="visually-hidden">{format!("{}, level ", hero.name())}</span>
                <span class="slot-card__level">{level.to_string()}</span>
            </li>
        }
    };
    let won = playthrough.victories();
    let pip = |(index, _)| {
        view! {
            <span class=if index < won {
                "slot-card__pip slot-card__pip--won"
            } else {
                "slot-card__pip"
            }></span>
        }
    };
    let pips = matches!(playthrough.mode(), Mode::Campaign).then(|| {
        view! {
            <div class="slot-card__pips" aria-hidden="true">
                {AdventureId::all().enumerate().map(pip).collect_view()}
            </div>
        }
    });
    view! {
        <div class="slot-card__summary">
            <ul class="slot-card__party" aria-label="Party">
                {playthrough.party().iter().map(member).collect_view()}
            </ul>
            <div class="slot-card__facts">
                {pips}
                <p>{format!("{} · {}", progress(&playthrough), difficulty(&playthrough))}</p>
                <p class="note">{whereabouts(&playthrough)}</p>
                <p class="note">{played_at.map(|time| format!("Last played {}", moment(time)))}</p>
            </div>
        </div>
    }
}

/// Names what a confirmation would remove.
pub fn describe(slot: &Slot) -> String {
    match slot.playthrough() {
        Some(Ok(playthrough)) => {
            let member = |&hero: &HeroId| {
                format!("{} (level {})", hero.name(), level_of(&playthrough, hero))
            };
            let party: Vec<String> = playthrough.party().iter().map(member).collect();
            let played = moment(slot.played_at);
            format!(
                "{}: “{}”, with {}. {}; last played {played}.",
                slot.id.title(),
                playthrough.name(),
                party.join(", "),
                progress(&playthrough)
            )
        }
        Some(Err(LoadError::Newer(_))) => {
            format!("{}: a save from a newer release.", slot.id.title())
        }
        Some(Err(_)) => format!("{}: a damaged save, and any earlier copy of it.", slot.id.title()),
        None => format!("{} is free.", slot.id.title()),
    }
}

/// A level gained on the board reaches the campaign's record only when the adventure ends.
fn level_of(playthrough: &Playthrough, hero: HeroId) -> u8 {
    let on_board = playthrough.game().and_then(|game| game.view().sheets().hero(hero));
    on_board.map_or_else(|| playthrough.hero(hero).level(), |sheet| sheet.level)
}

fn progress(playthrough: &Playthrough) -> String {
    if let Some(expedition) = playthrough.expedition() {
        return format!(
            "{} of {} stops",
            expedition.stops_cleared(),
            expedition.edition().expedition_stops()
        );
    }
    match playthrough.mode() {
        Mode::Campaign if playthrough.deepest() > 0 => {
            format!("Campaign won, depth {}", playthrough.deepest())
        }
        Mode::Campaign => {
            format!("{} of {} adventures won", playthrough.victories(), AdventureId::all().count())
        }
        _ => "A single adventure".to_owned(),
    }
}

fn difficulty(playthrough: &Playthrough) -> String {
    let rank =
        playthrough.expedition().map(|expedition| format!("Rank {}", expedition.rank().number()));
    rank.unwrap_or_else(|| playthrough.difficulty().name().to_owned())
}

fn whereabouts(playthrough: &Playthrough) -> String {
    match playthrough.game() {
        Some(game) => format!("{}, turn {}", game.quest().title(), game.view().turn()),
        None if playthrough.expedition().is_some() => "On the road".to_owned(),
        None => "In the Study".to_owned(),
    }
}

/// In the player's own locale and time zone.
fn moment(time: f64) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&time.into()).to_locale_string("default", &style).into()
}
