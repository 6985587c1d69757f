mod code;

use emberdeep_rules::{Difficulty, HeroId, Icon, Playthrough};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::panels::HelpButton;
use crate::overlays;
use crate::session::use_session;
use crate::widgets::party_picker::{DifficultyPicker, HeroChoices, TurnOrder};
use crate::widgets::planner::Planner;

#[component]
pub fn PartyScreen(#[prop(into)] on_back: Callback<()>) -> impl IntoView {
    overlays::on_back(on_back);
    let session = use_session();
    let is_gathering = untrack(|| session.is_gathering());
    let line = if is_gathering { "Then invite your friends" } else { "One to five heroes" };
    let seed = getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64);
    let first_party: Vec<HeroId> = HeroId::all().take(2).collect();
    let draft = RwSignal::new(Playthrough::new(seed, &first_party, Difficulty::Normal).ok());
    let planner = Planner::of_draft(draft);
    // Made afresh, because a campaign takes its name from its first party.
    let start = move || {
        let chosen = untrack(|| {
            planner.read(|draft| Playthrough::new(seed, draft.party(), draft.difficulty()).ok())
        });
        match chosen {
            Some(playthrough) if is_gathering => session.gather(playthrough),
            Some(playthrough) => session.start(playthrough),
            None => {}
        }
    };
    view! {
        <div class="screen party">
            <div class="frame">
                <header class="topbar">
                    <Button
                        tone=Tone::Quiet
                        icon=Icon("plain-arrow")
                        class="party__back"
                        label="Back"
                        on_press=on_back
                    />
                    <div class="topbar__heading">
                        <h1 class="topbar__title">"Choose your party"</h1>
                        <p class="topbar__line">{line}</p>
                    </div>
                    <HelpButton />
                </header>
                <div class="frame__body">
                    <div class="party__body">
                        {is_gathering.then(code::code_field)}
                        <HeroChoices planner />
                        <TurnOrder planner />
                    </div>
                </div>
                <footer class="party__footer">
                    <DifficultyPicker planner />
                    <Button tone=Tone::Gold class="call-to-action" on_press=start>
                        "Start"
                    </Button>
                </footer>
            </div>
        </div>
    }
}
