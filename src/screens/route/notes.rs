//! The notes pinned beside the map: what is happening at this stop, and what to expect at another.

use emberdeep_rules::{
    Act, AdventureId, Card, Dilemma, Icon, MonsterId, RouteCommand, Sequel, Stop, StopKind, Way,
};
use leptos::prelude::*;

use super::gift::Gift;
use super::kit::Station;
use super::trail::{Trail, act_name};
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::card_frame::{CardFrame, ConditionNotes};
use crate::components::card_text::shown_edition;
use crate::components::dialog::Dialog;
use crate::components::figure::MonsterFigure;
use crate::platform::sound::{self, Cue};

#[derive(Clone, PartialEq)]
enum Scene {
    Choice(Dilemma),
    Sequel(Sequel),
    Pedlar(Stop),
}

/// A choice to make, what came of it, or the pedlar. Nothing, after a fight.
#[component]
pub fn Happening(trail: Trail, station: RwSignal<Option<Station>>) -> impl IntoView {
    let scene = Memo::new(move |_| {
        trail.read(|it| {
            let pedlar = || it.stop().filter(|_| it.is_trading()).map(Scene::Pedlar);
            it.dilemma()
                .map(Scene::Choice)
                .or_else(|| it.sequel().map(Scene::Sequel))
                .or_else(pedlar)
        })
    });
    move || {
        let (icon, name, body) = match scene.get()? {
            Scene::Choice(dilemma) => (dilemma.icon, dilemma.name, choice(trail, dilemma)),
            Scene::Sequel(told) => (told.icon, told.name, sequel(trail, told)),
            Scene::Pedlar(stop) => (stop.kind.icon(), stop.name(), pedlar(&stop, station)),
        };
        Some(view! {
            <section class="waynote waynote--here" aria-label=name tabindex="-1" data-focus-home>
                <h2 class="waynote__title">
                    <Art icon />
                    {name}
                </h2>
                {body}
            </section>
        })
    }
}

fn choice(trail: Trail, Dilemma { text, ways, .. }: Dilemma) -> AnyView {
    // A stray Enter should not roll the dice.
    let safest = ways.iter().position(|way| way.gamble.is_none() && way.refusal.is_none());
    let explain = |card| view! { <span class="course__gloss">{gloss(card)}" "</span> };
    let button = |(place, way): (usize, Way)| {
        let choose = move |_| {
            sound::play(Cue::Card);
            trail.travel(RouteCommand::Choose(place as u8));
        };
        let terms = match way.gamble {
            Some(gamble) => view! {
                <span class="course__odds">
                    {format!("{}% · {}'s {}", gamble.percent, gamble.hero.name(), gamble.attribute.name())}" "
                </span>
                <span class="course__terms"><b>"Pass: "</b>{sentences(&way.result)}" "</span>
                <span class="course__terms"><b>"Fail: "</b>{sentences(&gamble.failure)}" "</span>
            }
            .into_any(),
            None => view! { <span class="course__terms">{sentences(&way.result)}" "</span> }.into_any(),
        };
        view! {
            <button
                type="button"
                class="course"
                data-default=safest == Some(place)
                aria-disabled=way.refusal.map(|_| "true")
                on:click=choose
            >
                <span class="course__label">{way.label}" "</span>
                {terms}
                {way.cards.into_iter().map(explain).collect_view()}
                {way.refusal.map(|why| view! { <b class="course__terms">{why.to_string()}</b> })}
            </button>
        }
    };
    view! {
        <p>{text}</p>
        <div class="waynote__ways">{ways.into_iter().enumerate().map(button).collect_view()}</div>
    }
    .into_any()
}

fn sequel(trail: Trail, Sequel { roll, passed, text, result, .. }: Sequel) -> AnyView {
    let verdict = if passed { "Passed. " } else { "Failed. " };
    view! {
        {roll.map(|roll| view! { <p><b class="waynote__label">{verdict}</b>{roll}"."</p> })}
        <p>{text}</p>
        <p class="waynote__term" data-testid="sequel"><b>{sentences(&result)}</b></p>
        <Gift planner=trail.planner />
    }
    .into_any()
}

fn pedlar(stop: &Stop, station: RwSignal<Option<Station>>) -> AnyView {
    view! {
        <p>{stop.text()}</p>
        <Button tone=Tone::Primary icon=Icon("two-coins") on_press=move || station.set(Some(Station::Shop))>
            "Shop"
        </Button>
    }
    .into_any()
}

/// A stop that the player has picked on the map.
#[component]
pub fn Forecast(trail: Trail, adventure: AdventureId, stop: Stop, is_next: bool) -> impl IntoView {
    let reward = trail.read(|it| if is_next { it.reward(&stop) } else { it.distant_reward(&stop) });
    let omens = trail.read(|it| it.omens().to_vec());
    let term = |name: &'static str, text: String| {
        view! { <p class="waynote__term"><b class="waynote__label">{name}" "</b>{text}</p> }
    };
    let is_last =
        stop.kind == StopKind::Villain && stop.act + 1 == trail.read(|it| it.edition().acts());
    let prize = reward.filter(|_| !is_last).map(|reward| {
        let lines: Vec<String> = reward.winnings().into_iter().map(|line| line.text).collect();
        term("Prize", sentences(&lines))
    });
    let shown = RwSignal::new(None);
    let at = stop.clone();
    let foe_card = move || {
        let kind = shown.get()?;
        let (card, rules) =
            (Card::Monster(kind), untrack(|| trail.read(|it| it.foe_rules(&at, kind))));
        Some(view! {
            <Dialog title=card.kind().to_owned() on_close=move || shown.set(None) read_out=true class="dialog--narrow">
                <CardFrame card rules />
            </Dialog>
        })
    };
    let fight = stop.kind.is_floor().then(|| {
        let twist = Card::Adventure(adventure);
        let boon = trail.read(|it| it.boon().filter(|boon| boon.is_lasting(it.edition())));
        view! {
            {stop.goal().map(|goal| term("Goal", goal))}
            {prize}
            {omens.into_iter().map(|omen| term("Next fight", gloss(Card::Condition(omen)))).collect_view()}
            {term("Twist", twist.rules(shown_edition()).join(" "))}
            <ConditionNotes card=twist />
            {boon.map(|boon| term("Boon", gloss(Card::Boon(boon))))}
            {term("Tests", adventure.tests_in_words(shown_edition()))}
            <ul class="waynote__term waynote__foes" aria-label="Foes">
                {stop.foes().into_iter().map(|kind| foe(kind, shown)).collect_view()}
            </ul>
        }
    });
    view! {
        <section class="waynote" aria-label="The chosen stop">
            <h2 class="waynote__title">
                {stop.name()}
                <span class="waynote__label waynote__kind">" "{stop.kind.name()}</span>
            </h2>
            <p>{stop.text()}</p>
            {fight}
        </section>
        {foe_card}
    }
}

/// Opens its card.
fn foe(kind: MonsterId, shown: RwSignal<Option<MonsterId>>) -> impl IntoView {
    let open = move |_| {
        sound::play(Cue::Card);
        shown.set(Some(kind));
    };
    view! {
        <li>
            <button type="button" class="waynote__foe" aria-label=kind.name() title=kind.name() on:click=open>
                <MonsterFigure kind />
            </button>
        </li>
    }
}

/// The three acts and their villains, so that a party can be built for what is coming.
#[component]
pub fn Itinerary(trail: Trail) -> impl IntoView {
    let (acts, current) = untrack(|| trail.read(|it| (it.acts(), it.act())));
    let leg = |(number, act): (usize, &Act)| {
        let kind = act.rows.last()?.first()?.leader()?;
        let state = if number < current { ", won" } else { "" };
        Some(view! {
            <li
                class="itinerary__act"
                data-cave=act.adventure.theme().key()
                aria-current=(number == current).then_some("step")
            >
                <MonsterFigure kind class="itinerary__villain" />
                <span class="eyebrow">{act_name(number) + state}</span>
                {act.adventure.name()}
                <span class="condition-note">" Tests "{act.adventure.tests_in_words(shown_edition())}</span>
            </li>
        })
    };
    view! { <ol class="itinerary" aria-label="The acts">{acts.iter().enumerate().map(leg).collect_view()}</ol> }
}

fn sentences(lines: &[String]) -> String {
    format!("{}.", lines.join(". "))
}

fn gloss(card: Card) -> String {
    format!("{}: {}", card.name(), card.rules(shown_edition()).join(" "))
}
