use emberdeep_rules::{Icon, Playthrough};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::panels::{self, HelpButton, MuteButton, SettingsButton};
use crate::session::{Picker, use_session};

/// The logo repeats `index.html`'s, so that nothing moves when the game takes over from the page.
#[component]
pub fn TitleScreen(#[prop(into)] on_new_game: Callback<()>) -> impl IntoView {
    let session = use_session();
    let ready = Memo::new(move |_| session.ready());
    let loading = || {
        view! {
            <div class="title__loading">
                <progress class="title__progress" aria-label="Loading" value="1"></progress>
            </div>
        }
    };
    view! {
        <div class="title">
            <div class="title__logo">
                <h1 class="title__name">"Emberdeep"</h1>
                <div class="divider"></div>
                <p class="title__tagline">"A co-operative d20 dungeon crawl"</p>
            </div>
            {move || {
                if ready.get() {
                    view! { <Menu on_new_game /> }.into_any()
                } else {
                    loading().into_any()
                }
            }}
            <div class="title__tools">
                <HelpButton />
                <Button
                    tone=Tone::Quiet
                    icon=Icon("book-cover")
                    label="Codex"
                    on_press=|| panels::open(panels::Panel::Codex)
                />
                <MuteButton />
                <SettingsButton />
                <Button
                    tone=Tone::Quiet
                    icon=Icon("feather")
                    label="Credits"
                    on_press=|| panels::open(panels::Panel::Credits)
                />
            </div>
        </div>
    }
}

#[component]
fn Menu(on_new_game: Callback<()>) -> impl IntoView {
    let session = use_session();
    let choose_party = move |is_gathering| {
        if session.set_gathering(is_gathering) {
            on_new_game.run(());
        }
    };
    let can_continue = Memo::new(move |_| session.can_continue());
    let lead = move || {
        let tone = if can_continue.get() { Tone::Plain } else { Tone::Gold };
        view! {
            {can_continue
                .get()
                .then(|| {
                    view! {
                        <Button
                            tone=Tone::Gold
                            class="call-to-action"
                            attr:aria-describedby="latest-save"
                            on_press=move || session.continue_latest()
                        >
                            "Continue"
                        </Button>
                    }
                })}
            <Button tone class="call-to-action" on_press=move || choose_party(false)>
                "New game"
            </Button>
        }
    };
    view! {
        <nav class="title__menu" aria-label="Main menu">
            <p class="title__latest" id="latest-save">
                {move || session.describe_latest()}
            </p>
            <div class="title__lead">{lead}</div>
            <div class="title__more">
                <Button icon=Icon("three-friends") on_press=move || choose_party(true)>
                    "Play together"
                </Button>
                <Button
                    icon=Icon("treasure-map")
                    on_press=move || session.show(Picker::Expedition)
                >
                    "Expedition"
                </Button>
                <Button icon=Icon("torch") on_press=move || session.start(Playthrough::tutorial())>
                    "Tutorial"
                </Button>
                <Button icon=Icon("bookshelf") on_press=move || session.show(Picker::Saves)>
                    "Saves"
                </Button>
                <Button icon=Icon("sunrise") on_press=move || session.show(Picker::Daily)>
                    "Daily dungeon"
                </Button>
                <Button icon=Icon("rolling-dices") on_press=move || session.show(Picker::Seed)>
                    "Seeded game"
                </Button>
            </div>
        </nav>
    }
}
