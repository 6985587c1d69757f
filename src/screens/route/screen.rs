//! The route screen: the party, the act's map, a note on the stop in hand, and the way on.

use emberdeep_rules::{Icon, RouteCommand, Shelf};
use leptos::prelude::*;

use super::kit::{Kit, Party, Station, station_dialog};
use super::map::{Map, Place};
use super::notes::{Forecast, Happening, Itinerary};
use super::trail::{Trail, act_name};
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::panels::{HelpButton, SettingsButton};
use crate::storage::SaveStatus;
use crate::widgets::exit::exit_to_title;
use crate::widgets::invitation::InvitationStrip;
use crate::widgets::seats_button::SeatsButton;

#[component]
pub fn RouteScreen() -> impl IntoView {
    let trail = Trail::open();
    // An act ends on the board, so it is the same for as long as this screen shows.
    let (number, act, rank) =
        untrack(|| trail.read(|it| Some((it.act(), it.acts().swap_remove(it.act()), it.rank()))))?;
    let (adventure, act) = (act.adventure, StoredValue::new(act));
    let path = Memo::new(move |_| {
        trail.read(|it| {
            it.path().get(number * it.edition().stops_in_an_act()..).unwrap_or(&[]).to_vec()
        })
    });
    let ways = Memo::new(move |_| trail.read(|it| it.ways_on()));
    // What the player picked on the map since the party last moved; otherwise the first way on.
    let picked = RwSignal::new(None::<(usize, Place)>);
    let chosen = Memo::new(move |_| {
        let row = path.read().len();
        let picked = picked.get().filter(|&(when, _)| when == row).map(|(_, place)| place);
        picked.or_else(|| Some(Place { row, lane: *ways.read().first()? }))
    });
    let on_pick =
        Callback::new(move |place| picked.set(Some((path.read_untracked().len(), place))));
    let stop = move || chosen.get()?.stop_in(&act.read_value());
    let station = RwSignal::new(None::<Station>);

    let out_of_reach = Signal::derive(move || {
        let is_next =
            |place: Place| place.row == path.read().len() && ways.read().contains(&place.lane);
        (!chosen.get().is_some_and(is_next)).then(|| "Choose one of the lit stops.".to_owned())
    });
    let go = move || {
        if let Some(place) = chosen.get_untracked() {
            trail.travel(RouteCommand::Go(place.lane));
        }
    };
    let is_deciding = Memo::new(move |_| {
        ways.read().is_empty() || trail.planner.read(|it| !it.shelf(Shelf::Gift).is_empty())
    });
    let way_on = move || {
        view! {
            <Button tone=Tone::Gold class="call-to-action route__go" default=true blocked=out_of_reach on_press=go>
                {move || if stop().is_some_and(|stop| stop.kind.is_floor()) { "Go in and fight" } else { "Go there" }}
            </Button>
        }
    };
    let forecast = move |stop| view! { <Forecast trail adventure stop is_next=out_of_reach.get().is_none() /> };
    let counter = move |icon: Icon, name: &'static str, id: &'static str, count: Signal<String>| {
        view! {
            <span class="route__counter" title=name>
                <Art icon />
                <span class="visually-hidden">{name}" "</span>
                <b data-testid=id>{count}</b>
            </span>
        }
    };
    let surges = Signal::derive(move || trail.read(|it| it.surges().to_string()));
    let gold =
        Signal::derive(move || trail.planner.read(|playthrough| playthrough.gold().to_string()));
    Some(view! {
        <div class="screen route" data-cave=adventure.theme().key()>
            <div class="frame">
                <header class="topbar route__bar">
                    <Button tone=Tone::Quiet icon=Icon("exit-door") label="Exit to title" on_press=exit_to_title() />
                    <SeatsButton />
                    <div class="topbar__heading">
                        <h1 class="topbar__title">{adventure.name()}</h1>
                        <div class="topbar__line">
                            <span>{format!("{} of {}", act_name(number), trail.read(|it| it.edition().acts()))}</span>
                            <span>{format!("Rank {}", rank.number())}</span>
                            <SaveStatus />
                        </div>
                    </div>
                    <div class="route__tools">
                        <HelpButton />
                        <SettingsButton />
                    </div>
                </header>
                <div class="frame__body">
                    <InvitationStrip />
                    <div class="route__wall">
                        <div class="route__company">
                            <Party trail station />
                            <div class="route__counters">
                                {counter(Icon("heart-plus"), "Surges", "route-surges", surges)}
                                {counter(Icon("two-coins"), "Gold", "route-gold", gold)}
                            </div>
                        </div>
                        <Map trail act path ways chosen on_pick />
                        <div class="route__notes">
                            <Happening trail station />
                            <div class="route__forecast" aria-live="polite">
                                {move || stop().map(forecast)}
                            </div>
                            <Itinerary trail />
                        </div>
                    </div>
                </div>
                <footer class="route__desk">
                    <Kit trail station />
                    {move || (!is_deciding.get()).then(way_on)}
                </footer>
            </div>
        </div>
        {move || Some(station_dialog(trail, station.get()?, Callback::new(move |()| station.set(None))))}
    })
}
