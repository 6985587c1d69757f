use emberdeep_rules::{Card, HeroId, PowerId, READIED_POWERS, StudyCommand};
use leptos::prelude::*;

use super::hero_tabs::HeroTabs;
use crate::components::button::{Button, Tone};
use crate::components::card_frame::CardThumb;
use crate::components::dialog::Dialog;
use crate::components::toast;
use crate::platform::sound::{self, Cue};
use crate::widgets::planner::Planner;

/// Chooses which powers each hero takes. A choice is saved as soon as it is a full set.
#[component]
pub fn Powers(planner: Planner, hero: HeroId, on_close: Callback<()>) -> impl IntoView {
    let hero = RwSignal::new(hero);
    let unfinished = RwSignal::new(None::<(HeroId, Vec<PowerId>)>);
    let ticked = Memo::new(move |_| match unfinished.get() {
        Some((owner, powers)) if owner == hero.get() => powers,
        _ => planner.read(|campaign| campaign.hero(hero.get()).readied().to_vec()),
    });
    let toggle = move |power: PowerId| {
        let (hero, mut powers) = (hero.get_untracked(), ticked.get_untracked());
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
            && planner.apply(StudyCommand::Ready(hero, powers.clone()));
        unfinished.set((!saved).then_some((hero, powers)));
    };
    let missing =
        Signal::derive(move || match READIED_POWERS.saturating_sub(ticked.with(Vec::len)) {
            0 => None,
            missing => Some(format!("Ready {missing} more to keep this change.")),
        });
    let row = move |power: PowerId| {
        let card = Card::Power(power);
        view! {
            <li>
                <button
                    type="button"
                    class="pick"
                    aria-pressed=move || ticked.with(|powers| powers.contains(&power)).to_string()
                    on:click=move |_| toggle(power)
                >
                    <CardThumb card />
                    <span class="pick__text">
                        <span class="pick__name">{power.name()}</span>
                        <span class="pick__rules">{card.rules().join(" ")}</span>
                    </span>
                </button>
            </li>
        }
    };
    let actions = move || {
        view! {
            <p class="note station__status" role="status">
                {move || {
                    missing
                        .get()
                        .unwrap_or_else(|| {
                            format!("{} has {READIED_POWERS} readied.", hero.get().name())
                        })
                }}
            </p>
            <Button tone=Tone::Primary default=true blocked=missing on_press=on_close>
                "Done"
            </Button>
        }
    };
    view! {
        <Dialog title="Powers" on_close actions class="dialog--tall">
            <div class="station">
                <HeroTabs planner chosen=hero />
                <ul class="picks">
                    {move || hero.get().powers().into_iter().map(row).collect_view()}
                </ul>
            </div>
        </Dialog>
    }
}
