//! The dialogs that the Study opens.

use emberdeep_rules::HeroId;
use leptos::prelude::*;

use super::record::RecordDialog;
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::components::wings::Wings;
use crate::platform::late::Late;
use crate::widgets::attribute_upgrade::AttributeUpgrade;
use crate::widgets::party_picker::{DifficultyPicker, HeroChoices, TurnOrder};
use crate::widgets::planner::Planner;
use crate::widgets::{
    packs::Packs, powers::Powers, relics::RelicOffer, shop::Shop, talents::Talents,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Station {
    Attributes(HeroId),
    Talents(HeroId),
    Powers(HeroId),
    Packs(HeroId),
    Shop,
    Relic,
    Party,
    Record,
}

type Draw = fn(Planner, Station, Callback<()>) -> AnyView;
type Prepare = fn(Planner, Wings<Station>, Callback<()>);

static DRAW: Late<Draw> = Late::new();
static PREPARE: Late<Prepare> = Late::new();

pub fn link() {
    DRAW.fill(draw);
    PREPARE.fill(prepare);
}

/// The dialog of the `open` station.
#[component]
pub fn Stations(planner: Planner, open: RwSignal<Option<Station>>) -> impl IntoView {
    let (wings, on_close) = (Wings::new(), Callback::new(move |()| open.set(None)));
    Effect::new(move || _ = PREPARE.if_here().map(|prepare| prepare(planner, wings, on_close)));
    move || {
        let station = open.get().filter(|&station| !wings.enter(station))?;
        Some(DRAW.view(move |draw| draw(planner, station, on_close)))
    }
}

/// Has what the desk opens built ahead.
fn prepare(planner: Planner, wings: Wings<Station>, on_close: Callback<()>) {
    let wanted = move || {
        // A lesson is read out when its dialog is built.
        let is_taught = planner.read(|playthrough| playthrough.lesson().is_some());
        let Some(hero) = planner.first_hero().filter(|_| !is_taught) else { return Vec::new() };
        let of_hero = [Station::Attributes, Station::Talents, Station::Powers, Station::Packs];
        let of_party = [Station::Shop, Station::Party, Station::Record];
        of_hero.into_iter().map(|station| station(hero)).chain(of_party).collect()
    };
    wings.keep_ready(wanted, move |station| draw(planner, station, on_close));
}

fn draw(planner: Planner, station: Station, on_close: Callback<()>) -> AnyView {
    match station {
        Station::Attributes(hero) => {
            view! { <AttributeUpgrade planner hero on_close /> }.into_any()
        }
        Station::Powers(hero) => view! { <Powers planner hero on_close /> }.into_any(),
        Station::Packs(hero) => view! { <Packs planner hero on_close /> }.into_any(),
        Station::Talents(hero) => view! { <Talents planner hero on_close /> }.into_any(),
        Station::Shop => view! { <Shop planner on_close /> }.into_any(),
        Station::Relic => view! { <RelicOffer planner on_close /> }.into_any(),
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
