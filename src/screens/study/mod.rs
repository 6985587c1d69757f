//! The Wizard's Study: the room between adventures.

mod briefing;
mod campaign_map;
mod desk;
mod news;
mod record;
mod stations;
mod twist;
mod wizard;

use emberdeep_rules::{AdventureId, HeroId, Icon, Playthrough, Quest, StudyCommand};
use leptos::prelude::*;

pub use self::stations::link as link_dialogs;
use self::{
    briefing::Briefing,
    campaign_map::CampaignMap,
    desk::Desk,
    news::News,
    stations::{Station, Stations},
    wizard::Wizard,
};
use crate::components::button::{Button, Tone};
use crate::components::gold::Gold;
use crate::components::panels::{HelpButton, SettingsButton};
use crate::components::portrait::Portrait;
use crate::storage::SaveStatus;
use crate::widgets::coach::Coach;
use crate::widgets::exit::exit_to_title;
use crate::widgets::invitation::InvitationStrip;
use crate::widgets::planner::Planner;
use crate::widgets::seats_button::SeatsButton;

#[component]
pub fn StudyScreen() -> impl IntoView {
    let planner = Planner::of_open_playthrough();
    let station = RwSignal::new(None);
    // What the player picked on the map, if anything; otherwise the next adventure.
    let picked = RwSignal::new(None);
    let quest = Memo::new(move |_| {
        picked.get().or_else(|| planner.read(|playthrough| Some(playthrough.next_quest())))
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
        planner.read(|playthrough| match playthrough.deepest() {
            0 => format!("{} of {} won", playthrough.victories(), AdventureId::all().count()),
            depth => format!("Depth {depth} reached"),
        })
    };
    view! {
        <div class="screen study">
            <div class="frame">
                <header class="topbar">
                    <Button
                        tone=Tone::Quiet
                        icon=Icon("exit-door")
                        label="Exit to title"
                        on_press=exit_to_title()
                    />
                    <SeatsButton />
                    <div class="topbar__heading">
                        <h1 class="topbar__title">"The Wizard's Study"</h1>
                        <div class="topbar__line">
                            <span>{progress}</span>
                            <Gold amount=Signal::derive(move || planner.read(Playthrough::gold)) />
                            <SaveStatus />
                        </div>
                    </div>
                    <div class="study__tools">
                        <HelpButton />
                        <SettingsButton />
                    </div>
                </header>
                <div class="frame__body">
                    <InvitationStrip />
                    <div class="study__coach">
                        {move || station.get().is_none().then(|| view! { <Coach /> })}
                        <News planner />
                    </div>
                    <div class="study__wall">
                        <Wizard planner on_relic=move || station.set(Some(Station::Relic)) />
                        <Gallery planner station />
                        <CampaignMap
                            planner
                            quest
                            on_pick=Callback::new(move |quest: Quest| picked.set(Some(quest)))
                        />
                        {move || quest.get().map(|quest| view! { <Briefing planner quest /> })}
                    </div>
                </div>
                <Desk planner station>
                    <Button
                        tone=Tone::Gold
                        class="call-to-action desk__begin"
                        blocked=cannot_begin
                        on_press=begin
                    >
                        "Begin adventure"
                    </Button>
                </Desk>
            </div>
        </div>
        <Stations planner open=station />
    }
}

/// The party's portraits on the wall, in turn order.
#[component]
fn Gallery(planner: Planner, station: RwSignal<Option<Station>>) -> impl IntoView {
    let frame = move |hero: HeroId| {
        let level = move || planner.read(|playthrough| playthrough.hero(hero).level());
        let points = move || planner.read(|playthrough| playthrough.hero(hero).points());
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
            <For each=move || planner.party() key=|hero| *hero children=frame />
        </ol>
    }
}
