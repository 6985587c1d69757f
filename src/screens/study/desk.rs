use emberdeep_rules::{HeroId, Playthrough};
use leptos::prelude::*;

use super::stations::Station;
use crate::platform::sound::{self, Cue};
use crate::widgets::planner::Planner;

/// How much is waiting for a hero behind a thing.
type Waiting = fn(&Playthrough, HeroId) -> usize;

/// The things that open the Study's dialogs, and in front of them `children`, the way on.
#[component]
pub fn Desk(
    planner: Planner,
    station: RwSignal<Option<Station>>,
    children: Children,
) -> impl IntoView {
    let thing = move |picture: &str,
                      name: &'static str,
                      opens: fn(HeroId) -> Station,
                      waiting: Waiting| {
        let open = move |_| {
            sound::play(Cue::Card);
            station.set(untrack(|| planner.first_hero()).map(opens));
        };
        let count = Signal::derive(move || {
            let own = planner.own_party();
            let sum = |it: &Playthrough| own.iter().map(|hero| waiting(it, *hero)).sum();
            Some(planner.read(sum)).filter(|count: &usize| *count > 0)
        });
        view! {
            <button
                type="button"
                class="desk__thing"
                class=("desk__thing--lit", move || count.get().is_some())
                aria-label=name
                title=move || count.get().map(|count| format!("{count} waiting"))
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
                {move || count.get().map(|count| view! { <span class="badge">{count.to_string()}</span> })}
            </button>
        }
    };
    let nothing: Waiting = |_, _| 0;
    let things = vec![
        thing("orb", "Attribute Upgrade", Station::Attributes, |it, hero| {
            it.hero(hero).points().into()
        }),
        thing("tree", "Talents", Station::Talents, |it, hero| it.picks(hero).into()),
        thing("book", "Powers", Station::Powers, nothing),
        thing("chest", "Packs", Station::Packs, |it, hero| it.hero(hero).pairs().len()),
        thing("scales", "Shop", |_| Station::Shop, nothing),
    ];
    let in_front = vec![
        thing("party", "Party", |_| Station::Party, nothing),
        thing("record", "Record", |_| Station::Record, nothing),
    ];
    view! {
        <footer class="desk">
            <nav class="desk__things" aria-label="The desk">
                {things}
            </nav>
            <div class="desk__front">{in_front}{children()}</div>
        </footer>
    }
}
