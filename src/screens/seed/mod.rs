//! Any adventure from a typed seed or a link: the same game for everyone who starts it.

use crate::components::button::{Button, Tone};
use crate::components::copy_button::CopyButton;
use crate::components::refusal::Refusal;
use crate::components::seed_banner::SeedBanner;
use crate::components::{art::Art, dialog::Dialog, segmented::Segmented};
use crate::session::link::Link;
use crate::session::{address, use_session};
use crate::storage::{SlotId, use_storage};
use crate::widgets::seed_field::{SeedField, fresh_seed};
use emberdeep_rules::{AdventureId, Difficulty, Edition, Playthrough, SeededRun};
use leptos::{ev, prelude::*};

#[component]
pub fn Seed() -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let invited = session.invitation();
    let seed = RwSignal::new(
        invited.as_ref().map_or_else(fresh_seed, |invited| invited.seed().to_owned()),
    );
    let adventure =
        RwSignal::new(invited.as_ref().map(SeededRun::adventure).or(AdventureId::all().next())?);
    let difficulty =
        RwSignal::new(invited.as_ref().map_or(Difficulty::Normal, SeededRun::difficulty));
    // Left as it came, a link's game is that of the edition that it names.
    let shared = Memo::new(move |_| {
        let chosen = (seed.get(), adventure.get(), difficulty.get());
        invited
            .clone()
            .filter(|it| (it.seed().to_owned(), it.adventure(), it.difficulty()) == chosen)
    });
    let seeded = Memo::new(move |_| {
        // Made as its link will be read, so that the two cannot differ.
        let edition = Some(Edition::current().number());
        let typed = || SeededRun::linked(edition, adventure.get(), &seed.read(), difficulty.get());
        shared.get().map_or_else(typed, Ok).map_err(|illegal| illegal.to_string())
    });
    // The banner stays up while the seed is being retyped.
    let shown = Memo::new(move |last: Option<&Option<SeededRun>>| {
        seeded.get().ok().or_else(|| last.cloned().flatten())
    });
    let refusal = Signal::derive(move || seeded.get().err());

    let start = move || {
        if let Ok(seeded) = seeded.get_untracked() {
            session.start(Playthrough::seeded(&seeded));
        }
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        start();
    };
    let unfinished = Memo::new(move |_| !storage.slot(SlotId::Seeded).is_vacant());
    let resume = move || {
        view! { <Button on_press=move || session.play(SlotId::Seeded)>"Resume the last"</Button> }
    };
    let link = Signal::derive(move || seeded.get().map(|it| address::of(&Link::Seeded(it))));
    let banner = move || {
        let caption = if shared.read().is_some() { "Shared with you" } else { "Seeded game" };
        Some(view! { <SeedBanner seeded=shown.get()? caption=caption.to_owned() /> })
    };
    let choose_difficulty = move |index: usize| {
        if let Some(&chosen) = Difficulty::ALL.get(index) {
            difficulty.set(chosen);
        }
    };
    let actions = move || {
        view! {
            <CopyButton name="Copy link" text=link />
            {move || unfinished.get().then(resume)}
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
                {banner}
                <SeedField seed />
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
                    on_choose=choose_difficulty
                />
                <p class="note">
                    "The same choices give everyone the same dungeon, party and dice. No campaign slot is used."
                </p>
            </form>
        </Dialog>
    })
}
