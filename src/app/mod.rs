//! The shell: decides which screen is showing, and mounts what every screen shares.

mod frame_notice;
mod panels;
mod parts;
mod rehearsal;
mod screen;
mod session_dialogs;

use emberdeep_rules::{Edition, Playthrough};
use leptos::prelude::*;

use self::frame_notice::FrameNotice;
use self::panels::Panels;
use self::screen::Screen;
use self::session_dialogs::{LateTableNotices, SessionDialogs};
use crate::components::card_text;
use crate::components::mastery;
use crate::overlays::{self, Notices};
use crate::platform::{settings, sound, waits};
use crate::play::Controller;
use crate::session::Session;
use crate::storage::Storage;
use crate::table::Table;
use crate::widgets::exit::exit_to_title;
use crate::widgets::notices::SessionNotices;

#[component]
pub fn App() -> impl IntoView {
    overlays::watch();
    settings::mirror_on_page();
    sound::resume_at_presses();
    let storage = Storage::provide();
    let controller = Controller::provide(move |playthrough| storage.save(playthrough));
    controller.lead_companions();
    controller.follow_tables();
    Table::provide();
    let session = Session::provide();
    mastery::show_mastered(Callback::new(move |card| {
        controller.playthrough().read().as_ref().is_some_and(|open| open.is_mastered(card))
    }));
    card_text::show_edition(Signal::derive(move || {
        let open = || controller.playthrough().read().as_ref().map(Playthrough::edition);
        controller
            .with_game(|game| game.view().edition())
            .or_else(open)
            .unwrap_or_else(Edition::current)
    }));

    rehearsal::prepare_for_guest();

    let choosing_party = RwSignal::new(false);
    let screen = Memo::new(move |_| {
        let kind = controller.playthrough().with(|open| {
            open.as_ref().map(|playthrough| {
                (playthrough.game().is_some(), playthrough.expedition().is_some())
            })
        });
        match kind {
            _ if session.is_watching() => Screen::Replay,
            Some((true, false)) => controller.outcome().map_or(Screen::Board, Screen::Result),
            Some((true, true)) => controller.outcome().map_or(Screen::Board, Screen::FloorResult),
            Some((false, false)) => Screen::Study,
            Some((false, true)) => Screen::Route,
            None if choosing_party.get() => Screen::Party,
            None => Screen::Title,
        }
    });
    Effect::new(move || {
        let screen = screen.get();
        if screen != Screen::Party && choosing_party.get_untracked() {
            choosing_party.set(false);
        }
        show_title_art(matches!(screen, Screen::Title | Screen::Party));
        queue_microtask(overlays::screen_changed);
    });

    let game_is_open = Memo::new(move |_| controller.playthrough().read().is_some());
    let exit = exit_to_title();
    Effect::new(move || {
        if game_is_open.get() {
            overlays::on_back(exit);
        }
    });
    let is_playing = move || controller.busy() || controller.awaits_companion();
    let busy = move || {
        session.is_busy() || is_playing() || overlays::is_ignoring_presses() || waits::is_waiting()
    };

    view! {
        <Notices>
            <SessionNotices />
            <FrameNotice />
            <LateTableNotices />
        </Notices>
        <main data-screen=move || screen.get().key() aria-busy=move || busy().to_string()>
            // Keyed, so that no screen inherits another's elements.
            <For
                each=move || [(screen.get(), controller.company.scene.get())]
                key=|&(screen, scene)| (screen.key(), screen == Screen::Replay, scene)
                children=move |(screen, _)| screen.draw(choosing_party)
            />
        </main>
        <SessionDialogs />
        <Panels />
    }
}

/// The title's picture is part of the page, so that it is painted before the game has loaded.
fn show_title_art(shown: bool) {
    if let Some(art) = document().get_element_by_id("title-art") {
        let _ = art.toggle_attribute_with_force("hidden", !shown);
    }
}
