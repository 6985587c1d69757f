//! Explains whatever is hovered, picked or hinted, and offers what can be done with it.

use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::overlays;
use crate::screens::board::entry::Sums;
use crate::screens::board::frame::use_framing;
use crate::screens::board::model::input::{Input, Sheet};
use crate::screens::board::model::preview::{Explanation, Occasion, Offer};
use crate::screens::board::model::second_die;
use crate::screens::board::model::selection::Subject;
use crate::screens::board::state::{Board, use_board};

#[component]
pub fn Preview(shown: Memo<Option<(Occasion, Explanation)>>) -> impl IntoView {
    let (board, shape) = (use_board(), use_framing().shape);
    let is_aiming = board.selection_model(|_, selection| {
        matches!(selection.subject(), Some(Subject::Action(_) | Subject::Shove))
    });
    let has_switch = board.selection_model(second_die::is_offered);
    let drawn =
        move |shown| panel(board, shown, shape.get().is_brief(), is_aiming.get(), has_switch.get());
    view! {
        <div class="board__preview" aria-live="polite">
            {move || shown.get().map(drawn)}
        </div>
    }
}

/// While an action `is_aiming`, its offers are its targets, which a finger chooses on the board.
fn panel(
    board: Board,
    (occasion, explanation): (Occasion, Explanation),
    is_brief: bool,
    is_aiming: bool,
    has_switch: bool,
) -> AnyView {
    let Explanation { icon, title, headline, gist, details, offers, more } = explanation;
    let (name, line) = match (occasion, gist) {
        // A hint's line is its reason.
        (Occasion::Hinted, Some(gist)) if is_brief => {
            (format!("{title} · {gist}"), headline.clone())
        }
        // Until it has a target, a card's line is its rules.
        _ if is_brief && is_aiming && !details.is_empty() => (
            format!("{title} · {}", headline.as_deref().unwrap_or_default()),
            Some(details.join(" ")),
        ),
        (_, gist) => (title, gist.or_else(|| headline.as_ref().or(details.first()).cloned())),
    };
    let brief = is_brief.then(|| {
        view! {
            <p class="preview__gist clamped" class:preview__gist--rules=is_aiming aria-hidden="true">
                {line.clone()}
            </p>
            <button
                type="button"
                class="preview__open"
                aria-label="See the sums"
                aria-description=line
                on:click=move |_| board.send(Input::Open(Sheet::Sums))
            ></button>
        }
    });
    let buttons = (occasion == Occasion::Chosen).then(|| {
        let more = more.filter(|_| !is_brief).map(|Offer { label, input, .. }| {
            let icon = Icon("magnifying-glass");
            view! { <Button tone=Tone::Quiet icon label on_press=move || board.send(input) /> }
        });
        view! {
            <div class="preview__buttons">
                {has_switch.then(|| super::second_die::switch(board, "button"))}
                <div class="preview__offers" class:preview__offers--targets=is_aiming>
                    {offers.into_iter().map(|it| offer(board, it)).collect_view()}
                </div>
                {more}
                <Button
                    tone=Tone::Quiet
                    icon=Icon("cancel")
                    label="Put away"
                    on_press=move || board.send(Input::PutAway)
                />
            </div>
        }
    });
    let class = match occasion {
        Occasion::Hovered => "preview--hovered",
        Occasion::Chosen => "preview--chosen",
        Occasion::Hinted => "preview--hinted",
    };
    let size = if is_brief { "brief" } else { "full" };
    view! {
        <div class=format!("preview {class} preview--{size}") data-testid="preview">
            <div class="preview__text" tabindex=(!is_brief && occasion != Occasion::Hovered).then_some("0")>
                <p class="preview__title">
                    <Art icon class="preview__art" />
                    <span class="preview__name">{name}</span>
                </p>
                <Sums headline details />
                {brief}
            </div>
            {buttons}
        </div>
    }
    .into_any()
}

/// The lit one confirms what the preview says. The other only changes the preview.
fn offer(board: Board, Offer { label, input, .. }: Offer) -> impl IntoView {
    let is_lit = matches!(input, Input::Play(_));
    let tone = if is_lit { Tone::Gold } else { Tone::Plain };
    let press = move || {
        board.send(input);
        // Its name stays when it lights, so the second half of a double tap would confirm it unread.
        overlays::shield_tap();
    };
    view! {
        <Button tone class="preview__offer" on_press=press>
            {label}
        </Button>
    }
}
