use emberdeep_rules::{Card, HeroId, PowerId, READIED_POWERS, StudyCommand};
use leptos::prelude::*;

use super::hero_tabs::HeroTabs;
use super::planner::Planner;
use crate::components::button::{Button, Tone};
use crate::components::card_frame::{CardThumb, ConditionNotes};
use crate::components::card_text::shown_edition;
use crate::components::dialog::Dialog;
use crate::components::mastery;
use crate::components::question::Question;
use crate::components::toast;
use crate::platform::sound::{self, Cue};

/// Each hero's ticked powers. A full set is saved at once; a smaller one waits here.
#[derive(Clone, Copy)]
struct Choices {
    planner: Planner,
    unfinished: RwSignal<Vec<(HeroId, Vec<PowerId>)>>,
}

impl Choices {
    fn ticked(self, hero: HeroId) -> Vec<PowerId> {
        match self.unfinished.read().iter().find(|(owner, _)| *owner == hero) {
            Some((_, powers)) => powers.clone(),
            None => self.planner.read(|playthrough| playthrough.hero(hero).readied().to_vec()),
        }
    }

    fn missing(self, hero: HeroId) -> usize {
        READIED_POWERS.saturating_sub(self.ticked(hero).len())
    }

    fn toggle(self, hero: HeroId, power: PowerId) {
        let mut powers = untrack(|| self.ticked(hero));
        if powers.contains(&power) {
            powers.retain(|each| *each != power);
        } else if powers.len() < READIED_POWERS {
            powers.push(power);
        } else {
            sound::play(Cue::Refuse);
            return toast::show("Put away a readied power first.");
        }
        sound::play(Cue::Card);
        let saved = powers.len() == READIED_POWERS
            && self.planner.apply(StudyCommand::Ready(hero, powers.clone()));
        self.unfinished.update(|unfinished| {
            unfinished.retain(|(owner, _)| *owner != hero);
            unfinished.extend((!saved).then_some((hero, powers)));
        });
    }
}

/// Chooses which powers each hero takes.
#[component]
pub fn Powers(planner: Planner, hero: HeroId, on_close: Callback<()>) -> impl IntoView {
    let hero = RwSignal::new(hero);
    let choices = Choices { planner, unfinished: RwSignal::new(Vec::new()) };
    let asking = RwSignal::new(false);
    let close = move || {
        if choices.unfinished.read_untracked().is_empty() {
            on_close.run(());
        } else {
            asking.set(true);
        }
    };
    let missing = Signal::derive(move || match choices.missing(hero.get()) {
        0 => None,
        missing => Some(format!("Ready {missing} more to keep this change.")),
    });
    let status = move || {
        let full = || format!("{} has {READIED_POWERS} readied.", hero.get().name());
        missing.get().unwrap_or_else(full)
    };
    let actions = move || {
        view! {
            <p class="note station__status" role="status">
                {status}
            </p>
            <Button tone=Tone::Primary default=true blocked=missing on_press=close>
                "Done"
            </Button>
        }
    };
    let rows = move || {
        let hero = hero.get();
        // Those that were taught come first, since they are why one comes here.
        let known = untrack(|| planner.read(|playthrough| playthrough.hero(hero).known_powers()));
        let (taught, own): (Vec<_>, Vec<_>) =
            known.into_iter().partition(|power| power.is_talent());
        taught
            .into_iter()
            .chain(own)
            .map(|power| view! { <Row choices hero power /> })
            .collect_view()
    };
    let question = move || {
        let names: Vec<_> =
            choices.unfinished.read_untracked().iter().map(|(hero, _)| hero.name()).collect();
        let names = names.join(" and ");
        let actions =
            move || view! { <Button tone=Tone::Danger on_press=on_close>"Discard"</Button> };
        view! {
            <Question title="Too few powers" keep="Keep choosing" on_close=move || asking.set(false) actions>
                {format!("Ready {READIED_POWERS} powers for {names}, or discard the change.")}
            </Question>
        }
    };
    let badge = ("Powers to ready", Callback::new(move |hero| choices.missing(hero)));
    view! {
        <Dialog title="Powers" on_close=close actions class="dialog--tall dialog--station">
            <div class="station">
                <HeroTabs planner chosen=hero badge />
                <ul class="picks">{rows}</ul>
            </div>
        </Dialog>
        {move || asking.get().then(question)}
    }
}

#[component]
fn Row(choices: Choices, hero: HeroId, power: PowerId) -> impl IntoView {
    let card = Card::Power(power);
    let note =
        untrack(|| choices.planner.read(|playthrough| playthrough.hero(hero).power_note(power)));
    view! {
        <li>
            <button
                type="button"
                class="pick"
                aria-pressed=move || choices.ticked(hero).contains(&power).to_string()
                on:click=move |_| choices.toggle(hero, power)
            >
                <CardThumb card />
                <span class="pick__text">
                    <span class="pick__name">{power.name()}</span>
                    {note.map(|note| view! { <span class="pick__state">{note}</span> })}
                    <span class="pick__rules">{card.rules(shown_edition()).join(" ")}</span>
                    <ConditionNotes card />
                    {mastery::note(card, mastery::is_mastered(card))}
                </span>
            </button>
        </li>
    }
}
