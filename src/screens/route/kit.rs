//! The party as it stands between stops, and the dialogs in which it grows.

use emberdeep_rules::{HeroId, Icon, Playthrough};
use leptos::prelude::*;

use super::trail::Trail;
use crate::components::art::Art;
use crate::components::portrait::Portrait;
use crate::platform::sound::{self, Cue};
use crate::widgets::{
    attribute_upgrade::AttributeUpgrade, packs::Packs, powers::Powers, relics::RelicOffer,
    shop::Shop, talents::Talents,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Station {
    Talents(HeroId),
    Attributes(HeroId),
    Powers(HeroId),
    Packs(HeroId),
    Relics,
    Shop,
}

pub fn station_dialog(trail: Trail, station: Station, on_close: Callback<()>) -> AnyView {
    let planner = trail.planner;
    untrack(|| match station {
        Station::Talents(hero) => view! { <Talents planner hero on_close /> }.into_any(),
        Station::Attributes(hero) => {
            view! { <AttributeUpgrade planner hero on_close /> }.into_any()
        }
        Station::Powers(hero) => view! { <Powers planner hero on_close /> }.into_any(),
        Station::Packs(hero) => view! { <Packs planner hero on_close /> }.into_any(),
        Station::Relics => view! { <RelicOffer planner on_close /> }.into_any(),
        Station::Shop => view! { <Shop planner title="The pedlar" on_close /> }.into_any(),
    })
}

#[component]
pub fn Party(trail: Trail, station: RwSignal<Option<Station>>) -> impl IntoView {
    let member = move |hero: HeroId| {
        let stats = move || trail.planner.read(|playthrough| Some(playthrough.hero(hero).stats()));
        let health =
            move || (trail.read(|it| it.health(hero)), stats().map_or(1, |it| it.max_health));
        let mana = move || (trail.read(|it| it.mana(hero)), stats().map_or(1, |it| it.max_mana));
        let picks = move || trail.planner.read(|playthrough| playthrough.picks(hero));
        let label = move || {
            let ((health, most_health), (mana, most_mana)) = (health(), mana());
            let waiting =
                if picks() > 0 { format!(", talents to pick: {}", picks()) } else { String::new() };
            format!(
                "{}: health {health}/{most_health}, mana {mana}/{most_mana}{waiting}",
                hero.name()
            )
        };
        let open = move |_| {
            station.set(Some(if untrack(picks) > 0 {
                Station::Talents(hero)
            } else {
                Station::Packs(hero)
            }))
        };
        let badge =
            || view! { <span class="badge wayfarer__badge"><Art icon=Icon("spell-book") /></span> };
        view! {
            <li>
                <button type="button" class="wayfarer" aria-label=label title=label on:click=open>
                    <Portrait hero class="wayfarer__portrait" />
                    <span class="wayfarer__gauges">
                        {move || gauge("wayfarer__gauge wayfarer__gauge--health", health())}
                        {move || gauge("wayfarer__gauge wayfarer__gauge--mana", mana())}
                    </span>
                    {move || (picks() > 0).then(badge)}
                </button>
            </li>
        }
    };
    view! {
        <ol class="route__party" aria-label="Heroes in turn order">
            {untrack(|| trail.planner.party()).into_iter().map(member).collect_view()}
        </ol>
    }
}

fn gauge(class: &'static str, (left, most): (i32, i32)) -> impl IntoView {
    view! { <span class=class style=format!("--full:{}%", 100 * left / most.max(1))>{format!("{left}/{most}")}</span> }
}

/// A button for each dialog. It is lit while something waits there, and opens on the first hero that it waits for.
#[component]
pub fn Kit(trail: Trail, station: RwSignal<Option<Station>>) -> impl IntoView {
    type Owed = fn(&Playthrough, HeroId) -> u16;
    let thing = move |icon: Icon, name: &'static str, opens: fn(HeroId) -> Station, owed: Owed| {
        let owed = move |hero| trail.planner.read(|playthrough| owed(playthrough, hero));
        let count = Memo::new(move |_| {
            trail.planner.party().into_iter().map(owed).fold(0, u16::saturating_add)
        });
        let open = move |_| {
            let party = untrack(|| trail.planner.party());
            let first = party.iter().find(|&&hero| untrack(|| owed(hero)) > 0).or(party.first());
            sound::play(Cue::Card);
            station.set(first.copied().map(opens));
        };
        let waiting = move || (count.get() > 0).then(|| format!("{} waiting", count.get()));
        let badge = move || {
            view! { <span class="badge kit__badge" aria-hidden="true">{count.get().to_string()}</span> }
        };
        view! {
            <button
                type="button"
                class="kit__thing"
                class=("kit__thing--lit", move || count.get() > 0)
                title=waiting
                on:click=open
            >
                <Art icon class="kit__icon" />
                <span>{name}</span>
                {move || (count.get() > 0).then(badge)}
            </button>
        }
    };
    let has_relic =
        Memo::new(move |_| trail.planner.read(|playthrough| !playthrough.relic_offer().is_empty()));
    let relic = move || {
        let owed: Owed = |playthrough, hero| (playthrough.party().first() == Some(&hero)).into();
        thing(Icon("gem-pendant"), "Relic", |_| Station::Relics, owed)
    };
    let things = vec![
        thing(Icon("spell-book"), "Talents", Station::Talents, Playthrough::picks),
        thing(Icon("upgrade"), "Attribute Upgrade", Station::Attributes, |playthrough, hero| {
            playthrough.hero(hero).points()
        }),
        thing(Icon("card-pick"), "Powers", Station::Powers, |_, _| 0),
        thing(Icon("knapsack"), "Packs", Station::Packs, |_, _| 0),
    ];
    view! {
        <nav class="kit" aria-label="The party’s kit">
            {move || has_relic.get().then(relic)}
            {things}
        </nav>
    }
}
