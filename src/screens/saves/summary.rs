//! A saved game in brief: enough to tell it from the others.

use crate::components::portrait::Portrait;
use crate::storage::{Slot, SlotId, use_storage};
use emberdeep_rules::{AdventureId, Campaign, HeroId, LoadError, Mode};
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
pub fn Summary(campaign: Campaign, played_at: f64) -> impl IntoView {
    let member = |&hero: &HeroId| {
        let level = level_of(&campaign, hero);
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
    let won = campaign.victories();
    let pip = |(index, _)| {
        view! {
            <span class=if index < won {
                "slot-card__pip slot-card__pip--won"
            } else {
                "slot-card__pip"
            }></span>
        }
    };
    let pips = matches!(campaign.mode(), Mode::Campaign).then(|| {
        view! {
            <div class="slot-card__pips" aria-hidden="true">
                {AdventureId::all().enumerate().map(pip).collect_view()}
            </div>
        }
    });
    view! {
        <div class="slot-card__summary">
            <ul class="slot-card__party" aria-label="Party">
                {campaign.party().iter().map(member).collect_view()}
            </ul>
            <div class="slot-card__facts">
                {pips}
                <p>{format!("{} · {}", progress(&campaign), difficulty(&campaign))}</p>
                <p class="note">{whereabouts(&campaign)}</p>
                <p class="note">{format!("Last played {}", moment(played_at))}</p>
            </div>
        </div>
    }
}

/// Names what a confirmation would remove.
pub fn describe(slot: &Slot) -> String {
    match slot.campaign() {
        Some(Ok(campaign)) => {
            let member =
                |&hero: &HeroId| format!("{} (level {})", hero.name(), level_of(&campaign, hero));
            let party: Vec<String> = campaign.party().iter().map(member).collect();
            let played = moment(slot.played_at);
            format!(
                "{}: “{}”, with {}. {}; last played {played}.",
                slot.id.title(),
                campaign.name(),
                party.join(", "),
                progress(&campaign)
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
fn level_of(campaign: &Campaign, hero: HeroId) -> u8 {
    let on_board = campaign.game().and_then(|game| game.view().hero(hero));
    on_board.map_or_else(|| campaign.hero(hero).level(), |sheet| sheet.level)
}

fn progress(campaign: &Campaign) -> String {
    if let Some(expedition) = campaign.expedition() {
        return format!(
            "{} of {} stops",
            expedition.stops_cleared(),
            expedition.edition().expedition_stops()
        );
    }
    match campaign.mode() {
        Mode::Campaign if campaign.deepest() > 0 => {
            format!("Campaign won, depth {}", campaign.deepest())
        }
        Mode::Campaign => {
            format!("{} of {} adventures won", campaign.victories(), AdventureId::all().count())
        }
        _ => "A single adventure".to_owned(),
    }
}

fn difficulty(campaign: &Campaign) -> String {
    let rank =
        campaign.expedition().map(|expedition| format!("Rank {}", expedition.rank().number()));
    rank.unwrap_or_else(|| campaign.difficulty().name().to_owned())
}

fn whereabouts(campaign: &Campaign) -> String {
    match campaign.game() {
        Some(game) => format!("{}, turn {}", game.quest().title(), game.view().turn()),
        None if campaign.expedition().is_some() => "On the road".to_owned(),
        None => "In the Study".to_owned(),
    }
}

/// In the player's own locale and time zone.
fn moment(time: f64) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&time.into()).to_locale_string("default", &style).into()
}
