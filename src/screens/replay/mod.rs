//! The replay viewer: the board, read-only, over a transport bar.

use crate::components::button::{Button, Tone};
use crate::overlays;
use crate::platform::settings;
use crate::play::{Controller, use_controller};
use crate::session::use_session;
use crate::storage::Note;
use crate::widgets::share::ShareReplay;
use emberdeep_rules::{Game, Icon, Replay};
use leptos::prelude::*;
use std::time::Duration;

/// The rest between two steps, and the least of it that leaves a step visible without motion.
const REST_MS: u32 = 300;
const LEAST_REST_MS: u32 = 250;

/// A position in a replay, shown on the board.
#[derive(Clone, Copy)]
struct Transport {
    controller: Controller,
    replay: StoredValue<Replay>,
    game: RwSignal<Game>,
    step: RwSignal<usize>,
}

impl Transport {
    fn last_step(self) -> usize {
        self.replay.read_value().len()
    }

    fn jump_to(self, step: usize) {
        let step = step.min(self.last_step());
        let game = self.replay.read_value().game_at(step);
        self.controller.watch(game.clone(), Vec::new());
        self.arrive(step, game);
    }

    fn advance(self) {
        let step = self.step.get_untracked();
        let Some(command) = self.replay.read_value().command(step) else { return };
        let mut game = self.game.get_untracked();
        let Ok(frames) = game.apply_watched(command) else { return };
        self.controller.skip();
        self.controller.watch(game.clone(), frames);
        self.arrive(step + 1, game);
    }

    fn arrive(self, step: usize, game: Game) {
        self.game.set(game);
        self.step.set(step);
        Note::ReplayStep.write(&step.to_string());
    }
}

/// `children` draws the board.
#[component]
pub fn ReplayScreen(children: ChildrenFn) -> impl IntoView {
    let session = use_session();
    overlays::on_back(Callback::new(move |()| session.stop_watching()));
    move || session.replay().map(|replay| view! { <Viewer replay board=children.clone() /> })
}

#[component]
fn Viewer(replay: Replay, board: ChildrenFn) -> impl IntoView {
    let (session, controller) = (use_session(), use_controller());
    let game = RwSignal::new(replay.game_at(0));
    let step = RwSignal::new(0);
    let transport = Transport { controller, replay: StoredValue::new(replay), game, step };
    transport.jump_to(Note::ReplayStep.read().and_then(|step| step.parse().ok()).unwrap_or(0));
    let last = transport.last_step();
    let playing = RwSignal::new(false);
    let sharing = RwSignal::new(false);

    Effect::new(move || {
        if !playing.get() || controller.busy() {
            return;
        }
        let from = step.get();
        if from == last {
            return playing.set(false);
        }
        // By then the player may have paused, scrubbed or left.
        let advance = move || {
            if playing.try_get_untracked() == Some(true) && step.get_untracked() == from {
                transport.advance();
            }
        };
        let rest = settings::paced(REST_MS).max(LEAST_REST_MS);
        set_timeout(advance, Duration::from_millis(rest.into()));
    });
    let toggle = move || {
        if !playing.get_untracked() && step.get_untracked() == last {
            transport.jump_to(0);
        }
        playing.update(|playing| *playing = !*playing);
    };
    let back = move || {
        playing.set(false);
        transport.jump_to(step.get_untracked().saturating_sub(1));
    };
    let forward = move || {
        playing.set(false);
        transport.advance();
    };
    let scrub = move |event| transport.jump_to(event_target_value(&event).parse().unwrap_or(0));
    let blocked_at = move |end: usize, why: &'static str| {
        Signal::derive(move || (step.get() == end).then(|| why.to_owned()))
    };
    let position = move || match game.read().view().outcome() {
        Some(outcome) => format!("{}, score {}", outcome.name(), game.read().view().score()),
        None => format!("Step {} of {last}", step.get()),
    };
    let on_close = move || sharing.set(false);
    let share = move || view! { <ShareReplay replay=transport.replay.get_value() on_close /> };

    view! {
        <div class="replay">
            <div class="replay__board">{board()}</div>
            <section
                class="replay__bar"
                aria-label="Replay"
                data-fingerprint=move || {
                    (step.get() == last).then(|| game.read().fingerprint().to_string())
                }
            >
                <p class="replay__caption">
                    <span class="eyebrow">"Replay"</span>
                    <span data-testid="replay-position">{position}</span>
                </p>
                <input
                    class="replay__scrub"
                    type="range"
                    aria-label="Position"
                    min="0"
                    max=last.to_string()
                    style=move || format!("--played:{}%", step.get() * 100 / last.max(1))
                    prop:value=move || step.get().to_string()
                    on:input=scrub
                />
                <div class="replay__controls">
                    <Button
                        on_press=move || session.stop_watching()
                        icon=Icon("exit-door")
                        label="Leave replay"
                    />
                    <Button
                        on_press=back
                        icon=Icon("previous-button")
                        label="Step back"
                        blocked=blocked_at(0, "This is the start.")
                    />
                    <Button on_press=toggle tone=Tone::Gold class="replay__toggle">
                        {move || if playing.get() { "Pause" } else { "Play" }}
                    </Button>
                    <Button
                        on_press=forward
                        icon=Icon("next-button")
                        label="Step forward"
                        blocked=blocked_at(last, "This is the end.")
                    />
                    <Button
                        on_press=move || sharing.set(true)
                        icon=Icon("share")
                        label="Share replay"
                    />
                </div>
            </section>
        </div>
        {move || sharing.get().then(share)}
    }
}
