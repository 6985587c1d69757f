//! The panel that explains whatever is hovered, picked or hinted.

use emberdeep_rules::{Command, Icon};
use leptos::{html, prelude::*};

use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::overlays;
use crate::screens::board::camera::use_camera;
use crate::screens::board::model::attention;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::preview::{self, Explanation, Occasion, Offer};
use crate::screens::board::state::use_board;

#[component]
pub fn Preview() -> impl IntoView {
    let has_subject =
        use_board().selection_model(|_, it| it.subject().is_some() || it.hint.is_some());
    let node = NodeRef::new();
    let panel = move || view! { <Panel node /> };
    view! {
        <div class="board__preview" aria-live="polite" node_ref=node>
            {move || has_subject.get().then(panel)}
        </div>
    }
}

#[component]
fn Panel(node: NodeRef<html::Div>) -> impl IntoView {
    let (board, camera) = (use_board(), use_camera());
    let shown = board.selection_model(preview::preview);
    // It goes to whichever end of the viewport is further from its subject.
    let subject = board.selection_model(preview::square);
    let is_high = Memo::new(move |_| subject.get().is_some_and(|at| camera.pose().is_low(at)));
    let attention = board.selection_model(attention::attention);
    let is_unfolded = RwSignal::new(false);
    let panel = move || {
        let (occasion, Explanation { icon, title, headline, gist, details, offers, more }) =
            shown.get()?;
        let class = match occasion {
            Occasion::Hovered => "preview preview--hovered",
            Occasion::Chosen => "preview preview--chosen",
            Occasion::Hinted => "preview preview--hinted",
        };
        let stays = occasion != Occasion::Hovered;
        let detail = |line| view! { <p class="preview__detail">{line}</p> };
        let side = if is_high.get() { " preview--high" } else { "" };
        let gist = gist.filter(|_| stays);
        let is_foldable = gist.is_some();
        let fold = gist.map(|gist| {
            // Its card's name is already that of a button in the bar.
            let label = gist.clone();
            view! {
                <button
                    type="button"
                    class="preview__fold"
                    aria-label=label
                    aria-description=title.clone()
                    aria-expanded=move || is_unfolded.get().to_string()
                    on:click=move |_| {
                        is_unfolded.update(|it| *it = !*it);
                        camera.attend_soon(attention);
                    }
                >
                    <span class="preview__name">{title.clone()}" "</span>
                    <b class="preview__gist">{gist}</b>
                </button>
            }
        });
        Some(view! {
            <div
                class=format!("{class}{side}")
                data-folded=move || is_foldable.then(|| (!is_unfolded.get()).to_string())
                data-testid="preview"
                data-cover=stays
            >
                {fold}
                <div class="preview__text" tabindex=stays.then_some("0")>
                    <Art icon class="preview__art" />
                    <p class="preview__title">{title}</p>
                    {headline.map(|line| view! { <p class="preview__headline">{line}</p> })}
                    {details.into_iter().map(detail).collect_view()}
                </div>
                {(occasion == Occasion::Chosen).then(|| view! { <Offers offers more /> })}
            </div>
        })
    };

    // On a board so cramped that it scrolls, the panel has a row of its own, which may be out of sight.
    Effect::new(move || {
        if shown.read().as_ref().is_some_and(|(occasion, _)| *occasion != Occasion::Hovered) {
            request_animation_frame(move || {
                if let Some(Some(panel)) = node.try_get_untracked() {
                    panel.scroll_into_view_with_bool(false);
                }
            });
        }
    });
    panel
}

#[component]
fn Offers(offers: Vec<Offer>, more: Option<Offer>) -> impl IntoView {
    let board = use_board();
    let press = move |input| {
        move || {
            board.send(input);
            // The panel goes, and a second tap would land on the square under it.
            overlays::shield_tap();
        }
    };
    let offer = |(place, Offer { label, input })| {
        let is_walk = matches!(input, Input::Play(Command::Move(_)) | Input::Pick(_));
        let tone = if is_walk { Tone::Primary } else { Tone::Gold };
        let class = if place > 0 { "preview__other" } else { "" };
        view! { <Button tone class on_press=press(input)>{label}</Button> }
    };
    let more = more.map(|Offer { label, input }| {
        let icon = Icon("magnifying-glass");
        view! { <Button icon label on_press=move || board.send(input) /> }
    });
    view! {
        <div class="preview__buttons">
            {offers.into_iter().enumerate().map(offer).collect_view()}
            {more}
            <Button icon=Icon("cancel") label="Put away" on_press=press(Input::PutAway) />
        </div>
    }
}
