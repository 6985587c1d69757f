//! Any adventure from a typed seed or a link: the same game for everyone who starts it.

use crate::components::button::{Button, Tone};
use crate::components::challenge_banner::ChallengeBanner;
use crate::components::copy_button::CopyButton;
use crate::components::refusal::Refusal;
use crate::components::{art::Art, dialog::Dialog, segmented::Segmented};
use crate::session::link;
use crate::session::use_session;
use crate::storage::{SlotId, use_storage};
use emberdeep_rules::{AdventureId, Campaign, Challenge, Difficulty, Icon};
use leptos::{ev, prelude::*};

const OMENS: [&str; 8] =
    ["ashen", "gilded", "hollow", "restless", "silent", "sunken", "thorny", "wicked"];
const THINGS: [&str; 8] = ["anvil", "candle", "crown", "lantern", "moth", "raven", "stair", "wyrm"];

/// Easy to say across a room.
fn fresh_seed() -> String {
    let roll = getrandom::u32().unwrap_or_default() as usize;
    format!("{} {} {}", OMENS[roll % 8], THINGS[roll / 8 % 8], roll / 64 % 900 + 100)
}

#[component]
pub fn Seed() -> impl IntoView {
    let session = use_session();
    let invited = session.take_invitation();
    let caption = if invited.is_some() { "Shared with you" } else { "Seeded game" };
    let seed = RwSignal::new(
        invited.as_ref().map_or_else(fresh_seed, |invited| invited.seed().to_owned()),
    );
    let adventure =
        RwSignal::new(invited.as_ref().map(Challenge::adventure).or(AdventureId::all().next())?);
    let difficulty =
        RwSignal::new(invited.as_ref().map_or(Difficulty::Normal, Challenge::difficulty));
    let challenge = Memo::new(move |_| {
        Challenge::seeded(adventure.get(), &seed.read(), difficulty.get())
            .map_err(|illegal| illegal.to_string())
    });
    // The banner stays up while the seed is being retyped.
    let shown = Memo::new(move |last: Option<&Option<Challenge>>| {
        challenge.get().ok().or_else(|| last.cloned().flatten())
    });
    let refusal = Signal::derive(move || challenge.get().err());

    let start = move || {
        if let Ok(challenge) = challenge.get_untracked() {
            session.start(Campaign::challenge(&challenge));
        }
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        start();
    };
    let unfinished = !use_storage().slot(SlotId::Seeded).is_vacant();
    let actions = move || {
        view! {
            <CopyButton
                name="Copy link"
                text=Signal::derive(move || {
                    challenge.get().map(|challenge| link::to_seeded(&challenge))
                })
            />
            {unfinished
                .then(|| {
                    view! {
                        <Button on_press=move || {
                            session.play(SlotId::Seeded)
                        }>"Resume the last"</Button>
                    }
                })}
            <Button on_press=start tone=Tone::Gold default=true blocked=refusal>
                "Start"
            </Button>
        }
    };
    let option = move |id: AdventureId| {
        view! {
            <label class="seed__adventure" title=id.name() data-theme=id.theme().key()>
                <input
                    type="radio"
                    name="adventure"
                    aria-label=id.name()
                    prop:checked=move || adventure.get() == id
                    on:change=move |_| adventure.set(id)
                />
                <Art icon=id.icon() />
            </label>
        }
    };
    Some(view! {
        <Dialog title="Seeded game" on_close=move || session.close_picker() actions>
            <form class="stack" on:submit=submit>
                {move || {
                    shown
                        .get()
                        .map(|challenge| {
                            view! { <ChallengeBanner challenge caption=caption.to_owned() /> }
                        })
                }}
                <div class="seed__entry">
                    <label class="field">
                        <span class="eyebrow">"Seed"</span>
                        <input
                            class="input"
                            dir="auto"
                            autocomplete="off"
                            autocapitalize="none"
                            spellcheck="false"
                            prop:value=move || seed.get()
                            on:input=move |event| seed.set(event_target_value(&event))
                        />
                    </label>
                    <Button
                        on_press=move || seed.set(fresh_seed())
                        icon=Icon("rolling-dices")
                        label="Roll another"
                    />
                </div>
                <Refusal reason=refusal />
                <fieldset>
                    <legend class="segmented__legend eyebrow">"Adventure"</legend>
                    <div class="seed__adventures">
                        {AdventureId::all().map(option).collect_view()}
                    </div>
                </fieldset>
                <Segmented
                    legend="Difficulty"
                    options=Difficulty::ALL.map(Difficulty::name).to_vec()
                    chosen=Signal::derive(move || {
                        Difficulty::ALL
                            .iter()
                            .position(|&each| each == difficulty.get())
                            .unwrap_or_default()
                    })
                    on_choose=move |index: usize| {
                        Difficulty::ALL
                            .get(index)
                            .into_iter()
                            .for_each(|&chosen| difficulty.set(chosen))
                    }
                />
                <p class="note">
                    "The same choices give everyone the same dungeon, party and dice. No campaign slot is used."
                </p>
            </form>
        </Dialog>
    })
}
