use emberdeep_rules::{Icon, Lesson};
use leptos::{html, prelude::*};

use super::exit::exit_to_title;
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::overlays;
use crate::play::use_controller;

/// The tutorial's current lesson, with the way out. Nothing outside the tutorial.
#[component]
pub fn Coach() -> impl IntoView {
    let (controller, leave) = (use_controller(), exit_to_title());
    // The next lesson waits until the events of the last have been seen.
    let lesson = Memo::new(move |shown: Option<&Option<Lesson>>| match shown {
        Some(shown) if controller.busy() => *shown,
        _ => controller.playthrough().read().as_ref()?.lesson(),
    });
    let teaching = Memo::new(move |_| lesson.read().is_some());
    let finished = Memo::new(move |_| lesson.read().as_ref().is_some_and(|it| it.finished));
    // A live region says nothing of the words that it appears with, and a change of screen drops what is unspoken.
    let node = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let Some(Lesson { title, text, .. }) = lesson.get() else { return };
        request_animation_frame(move || {
            // A prompt reads out its own coach, and hides the page's.
            let is_silent = |it: web_sys::HtmlDivElement| {
                it.closest("[aria-hidden=true], [aria-describedby]").is_ok_and(|it| it.is_some())
            };
            if !node.try_get_untracked().flatten().is_none_or(is_silent) {
                overlays::announce(&format!("{title}. {text}"));
            }
        });
    });
    let words = move || {
        lesson.get().map(|Lesson { step, of, title, text, .. }| {
            view! {
                <p class="coach__title">
                    {title}<span class="coach__step">{format!("{step} of {of}")}</span>
                </p>
                <p class="coach__text">{text}</p>
            }
        })
    };
    let way_out = move || {
        if finished.get() {
            view! {
                <Button tone=Tone::Gold on_press=leave>
                    "Finish tutorial"
                </Button>
            }
            .into_any()
        } else {
            view! {
                <Button
                    tone=Tone::Quiet
                    icon=Icon("exit-door")
                    label="Leave tutorial"
                    class="coach__leave"
                    on_press=leave
                />
            }
            .into_any()
        }
    };
    move || {
        teaching.get().then(|| {
            view! {
                <div class="coach" class:coach--finished=finished data-testid="coach" data-any-time>
                    <Art icon=Icon("owl") class="coach__owl" />
                    <div class="coach__words" node_ref=node>
                        {words}
                    </div>
                    {way_out}
                </div>
            }
        })
    }
}
