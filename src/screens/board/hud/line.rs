use emberdeep_rules::Card;
use leptos::prelude::*;

use super::combat_result_display::CombatResultDisplay;
use super::herald::Herald;
use super::log::{Cover, Log};
use super::plans::Plans;
use super::preview::Preview;
use super::{story, tellings};
use crate::overlays;
use crate::platform::settings;
use crate::screens::board::cards::NewLevel;
use crate::screens::board::frame::use_framing;
use crate::screens::board::model::frame::Shape;
use crate::screens::board::model::line::{self, News, Telling};
use crate::screens::board::model::tips::{ShownTip, tip_to_show};
use crate::screens::board::model::{notices, preview};
use crate::screens::board::state::use_board;
use crate::widgets::coach::Coach;

/// The one line under the dungeon: the preview, or else the latest news, or else the log. A desk has a place for each.
#[component]
pub fn Line() -> impl IntoView {
    let (board, framing) = (use_board(), use_framing());
    let stage = board.stage;
    let shown = board.selection_model(preview::preview);
    let is_covered = Memo::new(move |_| shown.read().is_some() && !framing.is_desk());
    let encounter = board.model(move |situation| {
        let drawn = stage.encounter.get()?;
        Some((Card::Encounter(drawn.card), notices::encounter_text(situation, &drawn)))
    });
    let tip = Memo::new(move |shown: Option<&Option<ShownTip>>| {
        let shown = shown.copied().flatten().filter(|_| !board.controller.is_watching());
        tip_to_show(&board.situation(), shown, settings::is_tip_known)
    });
    // A line of the story waits for its moment, and goes with whatever the log tells next.
    let (latest, read) = (story::follow(board), RwSignal::new(None));
    let log_end = Memo::new(move |_| stage.log.read().last().map(|(id, _)| *id));
    let story = Memo::new(move |_| {
        latest
            .get()
            .filter(|&line| read.get().is_none_or(|(it, at)| it != line || at == log_end.get()))
    });
    let telling = board.model(move |situation| {
        let news = News {
            level: stage.levelled.read().is_some() && settings::reduced_motion(),
            mastery: stage.mastered.read().is_some(),
            encounter: encounter.read().is_some(),
            roller: stage.roll.read().as_ref().map(|roll| roll.roller),
            room: stage.room.read().is_some(),
            story: story.read().is_some(),
            tip: tip.read().is_some(),
        };
        line::telling(situation, news)
    });

    let is_waiting = board.model(|situation| situation.is_turn() && !situation.is_animating);
    let in_view =
        Memo::new(move |_| (is_waiting.get() && !is_covered.get()).then(|| telling.get()));
    Effect::new(move || match (in_view.get(), story.get(), tip.get()) {
        (Some(Telling::Story), Some(line), _) => read.set(Some((line, log_end.get_untracked()))),
        (Some(Telling::Tip), _, Some(ShownTip { tip, .. })) if !settings::is_tip_known(tip.key) => {
            settings::remember_tip(tip.key);
            // A change of screen drops whatever is waiting to be spoken.
            request_animation_frame(move || overlays::announce(&format!("Tip: {}", tip.text)));
        }
        _ => {}
    });

    let cover = Memo::new(move |_| match telling.get() {
        _ if framing.is_desk() => Cover::None,
        _ if is_covered.get() => Cover::All,
        Telling::Lesson => Cover::All,
        Telling::Log => Cover::None,
        Telling::Roll if framing.shape.get() != Shape::Narrow => Cover::Lines,
        _ => Cover::Words,
    });
    let active = board.model(|situation| situation.view.active());
    let told = move || match telling.get() {
        Telling::Level => view! { <NewLevel /> }.into_any(),
        Telling::Mastery => stage.mastered.get().and_then(tellings::mastery).into_any(),
        Telling::Encounter => encounter.get().map(tellings::encounter).into_any(),
        Telling::Roll => view! { <CombatResultDisplay /> }.into_any(),
        Telling::Room => stage.room.get().map(tellings::room).into_any(),
        Telling::Story => story.get().map(story::said).into_any(),
        Telling::Tip => tip.get().map(|it| tellings::tip(it.tip)).into_any(),
        Telling::Log if framing.is_desk() => tellings::turn(active.get()).into_any(),
        Telling::Lesson | Telling::Log => ().into_any(),
    };
    view! {
        <Preview shown />
        <div class="line" class:is-covered=is_covered>
            <div class="line__lesson" class:is-covered=move || telling.get() != Telling::Lesson>
                <Coach />
            </div>
            {told}
        </div>
        <Show when=move || framing.is_desk()>
            <Plans is_covered=Signal::derive(move || shown.read().is_some()) />
        </Show>
        <Log cover />
        <Herald />
    }
}
