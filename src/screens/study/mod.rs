//! The Wizard's Study: the room between adventures.

mod attribute_upgrade;
mod briefing;
mod campaign_map;
mod hero_tabs;
mod news;
mod packs;
mod powers;
mod record;

use emberdeep_rules::{AdventureId, HeroId, Icon, Quest, StudyCommand};
use leptos::prelude::*;

use self::{
    attribute_upgrade::AttributeUpgrade, briefing::Briefing, campaign_map::CampaignMap, news::News,
    packs::Packs, powers::Powers, record::RecordDialog,
};
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::components::keyed::Keyed;
use crate::components::panels::{HelpButton, SettingsButton};
use crate::components::portrait::Portrait;
use crate::platform::late::late_view;
use crate::platform::sound::{self, Cue};
use crate::storage::SaveStatus;
use crate::widgets::coach::Coach;
use crate::widgets::exit::exit_to_title;
use crate::widgets::party_picker::{DifficultyPicker, HeroChoices, TurnOrder};
use crate::widgets::planner::Planner;

/// A thing on the desk, and the dialog that it opens.
#[derive(Clone, Copy, PartialEq)]
enum Station {
    Attributes(HeroId),
    Powers(HeroId),
    Packs(HeroId),
    Party,
    Record,
}

#[component]
pub fn StudyScreen() -> impl IntoView {
    let planner = Planner::of_open_campaign();
    let station = RwSignal::new(None);
    // What the player picked on the map, if anything; otherwise the next adventure.
    let picked = RwSignal::new(None);
    let quest = Memo::new(move |_| {
        picked.get().or_else(|| planner.read(|campaign| Some(campaign.next_quest())))
    });
    let begin = move || {
        if let Some(quest) = quest.get_untracked() {
            planner.apply(StudyCommand::Begin(quest));
        }
    };
    let cannot_begin = Signal::derive(move || {
        quest.get().and_then(|quest| planner.refusal(StudyCommand::Begin(quest)))
    });
    let progress = move || {
        planner.read(|campaign| match campaign.deepest() {
            0 => format!("{} of {} won", campaign.victories(), AdventureId::all().count()),
            depth => format!("Depth {depth} reached"),
        })
    };
    view! {
        <div class="screen study">
            <div class="study__room">
                <header class="topbar">
                    <Button
                        tone=Tone::Quiet
                        icon=Icon("exit-door")
                        label="Exit to title"
                        on_press=exit_to_title()
                    />
                    <div class="topbar__heading">
                        <h1 class="topbar__title">"The Wizard's Study"</h1>
                        <div class="topbar__line">
                            <span>{progress}</span>
                            <span>
                                {move || planner.read(|campaign| format!("{} XP", campaign.xp()))}
                            </span>
                            <SaveStatus />
                        </div>
                    </div>
                    <div class="study__tools">
                        <HelpButton />
                        <SettingsButton />
                    </div>
                </header>
                <div class="study__coach">
                    {move || station.get().is_none().then(|| view! { <Coach /> })}
                    <News planner />
                </div>
                <div class="study__wall">
                    <Gallery planner station />
                    <CampaignMap
                        planner
                        quest
                        on_pick=Callback::new(move |quest: Quest| picked.set(Some(quest)))
                    />
                    {move || quest.get().map(|quest| view! { <Briefing planner quest /> })}
                </div>
                <footer class="desk">
                    <Desk planner station />
                    <Button
                        tone=Tone::Gold
                        class="call-to-action desk__begin"
                        blocked=cannot_begin
                        on_press=begin
                    >
                        "Begin adventure"
                    </Button>
                </footer>
            </div>
        </div>
        {move || {
            let (open, close) = (station.get()?, Callback::new(move |()| station.set(None)));
            Some(late_view!(
                Menus,
                |planner: Planner, open: Station, close: Callback<()>| dialog(planner, open, close),
                close
            ))
        }}
    }
}

fn dialog(planner: Planner, station: Station, on_close: Callback<()>) -> AnyView {
    match station {
        Station::Attributes(hero) => {
            view! { <AttributeUpgrade planner hero on_close /> }.into_any()
        }
        Station::Powers(hero) => view! { <Powers planner hero on_close /> }.into_any(),
        Station::Packs(hero) => view! { <Packs planner hero on_close /> }.into_any(),
        Station::Record => view! { <RecordDialog planner on_close /> }.into_any(),
        Station::Party => view! {
            <Dialog
                title="The party"
                on_close
                actions=move || {
                    view! {
                        <Button tone=Tone::Primary default=true on_press=on_close>
                            "Done"
                        </Button>
                    }
                }
            >
                <div class="stack">
                    <div class="party__options">
                        <DifficultyPicker planner />
                        <TurnOrder planner />
                    </div>
                    <HeroChoices planner />
                </div>
            </Dialog>
        }
        .into_any(),
    }
}

/// The party's portraits on the wall, in turn order.
#[component]
fn Gallery(planner: Planner, station: RwSignal<Option<Station>>) -> impl IntoView {
    let frame = move |hero: HeroId| {
        let level = move || planner.read(|campaign| campaign.hero(hero).level());
        let points = move || planner.read(|campaign| campaign.hero(hero).points());
        let label =
            move || format!("{}, level {}, points to spend: {}", hero.name(), level(), points());
        view! {
            <li>
                <button
                    type="button"
                    class="gallery__frame"
                    aria-label=label
                    title=label
                    on:click=move |_| station.set(Some(Station::Attributes(hero)))
                >
                    <Portrait hero class="gallery__portrait" />
                    <span class="gallery__plate">{move || format!("Lv {}", level())}</span>
                    {move || {
                        (points() > 0)
                            .then(|| {
                                view! { <span class="badge">{format!("+{}", points())}</span> }
                            })
                    }}
                </button>
            </li>
        }
    };
    view! {
        <ol class="gallery" aria-label="Heroes in turn order">
            <Keyed each=move || planner.party() key=|hero| *hero children=frame />
        </ol>
    }
}

#[component]
fn Desk(planner: Planner, station: RwSignal<Option<Station>>) -> impl IntoView {
    let has_points = move || {
        planner
            .read(|campaign| campaign.party().iter().any(|hero| campaign.hero(*hero).points() > 0))
    };
    let thing = move |picture: &'static str, name: &'static str, opens: fn(HeroId) -> Station| {
        let open = move |_| {
            sound::play(Cue::Card);
            station.set(untrack(|| planner.party()).first().copied().map(opens));
        };
        view! {
            <button
                type="button"
                class="desk__thing"
                class=("desk__thing--lit", move || picture == "orb" && has_points())
                on:click=open
            >
                <img
                    class="desk__picture"
                    src=format!("art/desk-{picture}.svg")
                    alt=""
                    width="120"
                    height="120"
                    draggable="false"
                />
                <span class="desk__plate">{name}</span>
            </button>
        }
    };
    let things = vec![
        thing("orb", "Attribute Upgrade", Station::Attributes),
        thing("book", "Powers", Station::Powers),
        thing("chest", "Packs", Station::Packs),
        thing("party", "Party", |_| Station::Party),
        thing("record", "Record", |_| Station::Record),
    ];
    view! {
        <nav class="desk__things" aria-label="The desk">
            {things}
        </nav>
    }
}
