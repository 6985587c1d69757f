//! Puts the guard between the player and the page.
//!
//! A shield is an element that a CSS animation times, and not a timer. So its time runs from the frame that shows what
//! it shields, however slow the device, and it goes even while playback is held.

use std::cell::RefCell;

use js_sys::Date;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::guard::{Cover, Guard, Shield};
use super::{controls, state};
use crate::platform::{dom, frames, settings};

const SHIELDS: &str = ".tap-shield, .key-shield";

#[derive(Default)]
struct Presses {
    guard: Guard,
    /// The control that took the latest press.
    pressed: Option<Element>,
    raised: Option<Raised>,
    /// The page has changed since a tap, and what is now under the finger is known once it has been drawn.
    is_unsure: bool,
    ignoring: ArcRwSignal<bool>,
}

#[derive(Clone)]
struct Raised {
    shield: Shield,
    element: Element,
    focused: Option<Element>,
    /// It would stop a press on some control.
    is_in_the_way: bool,
}

thread_local! {
    static PRESSES: RefCell<Presses> = RefCell::default();
}

fn with<T>(act: impl FnOnce(&mut Presses) -> T) -> T {
    PRESSES.with_borrow_mut(act)
}

pub fn watch() {
    dom::capture("pointerdown", vet_pointer);
    dom::capture("click", vet_click);
    dom::capture("keydown", vet_key);
    // Pasted or dictated text comes with no key.
    dom::capture("input", |event: Event| {
        if dom::is_within(&event, "input:not([type=radio], [type=checkbox])") {
            with(Presses::trust);
        }
    });
    dom::capture("mousedown", |event: Event| {
        if dom::is_within(&event, SHIELDS) {
            // It would take the focus.
            event.prevent_default();
        }
    });
    dom::capture("animationend", |event: Event| {
        if dom::is_within(&event, SHIELDS) {
            with(Presses::reset);
        }
    });
}

/// Call when what is under the finger or the focus now means something else, though it may have the same name. A
/// control whose name changes, or that takes the place of one with another name, needs no call.
pub fn shield_tap() {
    with(|presses| {
        presses.guard.scene_changed();
        let second = presses.guard.second_press(Date::now());
        let is_tap = second.is_some_and(|it| it.cover != Cover::Focus);
        if is_tap && presses.raised.is_none() {
            presses.raise(second);
        }
    });
    // By then the focus is where the change leaves it.
    queue_microtask(review);
}

/// Call as a prompt opens, so that it is not answered unread.
pub fn shield_prompt() {
    let is_animated = !untrack(settings::reduced_motion);
    with(|presses| presses.raise(presses.guard.for_prompt(is_animated, Date::now())));
}

/// Whether a fresh press on some control might be ignored. A tracked read.
pub fn is_ignoring_presses() -> bool {
    with(|presses| presses.ignoring.clone()).get()
}

/// Call after every change to the page.
pub fn review() {
    with(|presses| {
        let cover = presses.cover();
        let second = presses.guard.second_press(Date::now());
        match cover.or(second.map(|it| it.cover)) {
            Some(Cover::Focus) => presses.review_focus(second),
            Some(Cover::Spot { .. }) => {
                let is_on_surface = presses.pressed.as_ref().is_some_and(controls::is_surface);
                if !presses.is_unsure && (cover.is_some() || !is_on_surface) {
                    presses.is_unsure = true;
                    frames::after_paint(|| with(Presses::review_spot));
                }
            }
            Some(Cover::Everything) | None => {}
        }
        presses.publish();
    });
}

fn vet_pointer(event: ev::PointerEvent) {
    with(|presses| {
        let mut on_shield = dom::is_within(&event, SHIELDS);
        // This press has overtaken the frame.
        if presses.is_unsure && !on_shield {
            presses.review_spot();
            let topmost = controls::topmost_at(event.client_x(), event.client_y());
            on_shield =
                presses.raised.as_ref().is_some_and(|it| topmost.as_ref() == Some(&it.element));
        }
        presses.guard.pointer_down(on_shield);
        if on_shield {
            event.stop_propagation();
            presses.renew();
        }
    });
}

fn vet_click(event: ev::MouseEvent) {
    // A screen reader or a key has no aim to go stale.
    if event.detail() == 0 {
        return;
    }
    with(|presses| {
        if presses.guard.click() {
            let target = event.target().and_then(|target| target.dyn_into().ok());
            let spot = Cover::Spot { x: event.client_x(), y: event.client_y() };
            presses.count(spot, controls::containing(target));
        } else {
            dom::swallow(&event);
        }
    });
}

fn vet_key(event: ev::KeyboardEvent) {
    let is_press = match event.key().as_str() {
        "Enter" => true,
        // Elsewhere it types or scrolls.
        " " => dom::is_within(&event, "button, [role=button], [role=application], summary"),
        _ => false,
    };
    with(|presses| {
        let is_shielded = presses.raised.as_ref().is_some_and(|it| match it.shield.cover {
            Cover::Everything => true,
            Cover::Focus => it.focused == controls::focused(),
            Cover::Spot { .. } => false,
        });
        if !is_press {
            presses.trust();
        } else if is_shielded || event.repeat() {
            dom::swallow(&event);
            presses.renew();
        } else {
            presses.count(Cover::Focus, controls::focused());
        }
    });
}

impl Presses {
    fn cover(&self) -> Option<Cover> {
        self.raised.as_ref().map(|it| it.shield.cover)
    }

    fn count(&mut self, at: Cover, control: Option<Element>) {
        self.reset();
        self.guard.pressed(at, controls::name(control.as_ref()));
        self.pressed = control;
        frames::after_paint(|| with(|presses| presses.guard.drawn(Date::now())));
    }

    /// Whether a second press on `control` would do what the first was not meant to.
    fn is_surprise(&self, control: Option<&Element>) -> bool {
        !control.is_some_and(controls::is_harmless) && !self.guard.repeats(&controls::name(control))
    }

    fn review_focus(&mut self, second: Option<Shield>) {
        let focused = controls::focused();
        let is_surprise = focused.is_some() && self.is_surprise(focused.as_ref());
        match &mut self.raised {
            Some(raised) if is_surprise => raised.focused = focused,
            None if !is_surprise => {}
            _ => self.raise(second.filter(|_| is_surprise)),
        }
    }

    fn review_spot(&mut self) {
        self.is_unsure = false;
        if let Some(second @ Shield { cover: Cover::Spot { x, y }, .. }) =
            self.guard.second_press(Date::now()).filter(|_| self.raised.is_none())
        {
            // A browser gives a tap that just misses a control to that control.
            let missed = self.pressed.clone().filter(|it| it.is_connected());
            if self
                .is_surprise(controls::containing(controls::topmost_at(x, y)).or(missed).as_ref())
            {
                self.raise(Some(second));
            }
        }
        if let (Some(raised), Some(foreground)) = (&mut self.raised, state::foreground()) {
            raised.is_in_the_way =
                raised.is_in_the_way || controls::any_under(&raised.element, &foreground);
        }
        self.publish();
    }

    fn renew(&mut self) {
        if let Some(Raised { shield, is_in_the_way, .. }) = self.raised.clone() {
            self.raise(Some(shield.renewed()));
            self.raised.iter_mut().for_each(|it| it.is_in_the_way = is_in_the_way);
        }
    }

    /// Typing, or moving the focus, shows that the player is looking. A prompt still waits.
    fn trust(&mut self) {
        if self.cover() != Some(Cover::Everything) {
            self.reset();
        }
    }

    fn reset(&mut self) {
        self.guard.forget();
        self.raise(None);
        self.publish();
    }

    /// In place of any other.
    fn raise(&mut self, shield: Option<Shield>) {
        if let Some(earlier) = self.raised.take() {
            earlier.element.remove();
        }
        self.raised = shield.and_then(|shield| {
            let (class, place) = match shield.cover {
                Cover::Spot { x, y } => ("tap-shield", format!("left:{x}px;top:{y}px;")),
                Cover::Focus => ("key-shield", String::new()),
                Cover::Everything => ("tap-shield tap-shield--whole", String::new()),
            };
            let element = dom::append(&document().body()?.into(), "div", class)?;
            let style = format!("{place}animation-duration:{}ms", shield.lasts as u32);
            element.set_attribute("style", &style).ok()?;
            let is_in_the_way = place.is_empty();
            Some(Raised { shield, element, focused: controls::focused(), is_in_the_way })
        });
    }

    fn publish(&self) {
        let ignoring = self.is_unsure || self.raised.as_ref().is_some_and(|it| it.is_in_the_way);
        if self.ignoring.get_untracked() != ignoring {
            self.ignoring.set(ignoring);
        }
    }
}
