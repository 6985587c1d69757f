//! The room that the board has, kept as a signal.

use leptos::{html, prelude::*};

use super::model::frame::{Frame, Shape};
use crate::platform::resize;

const USUAL_EM: f64 = 16.0;

#[derive(Clone, Copy)]
pub struct Framing {
    pub frame: Memo<Frame>,
    pub shape: Memo<Shape>,
}

pub fn use_framing() -> Framing {
    expect_context()
}

impl Framing {
    /// `em` is an element that is one em wide.
    pub fn provide(outer: NodeRef<html::Div>, em: NodeRef<html::Div>) -> Self {
        // The window is nearly always right, which saves drawing the first board twice.
        let [width, height] = [window().inner_width(), window().inner_height()]
            .map(|side| side.ok().and_then(|it| it.as_f64()).unwrap_or_default() / USUAL_EM);
        let measured = RwSignal::new(Frame { width, height });
        Effect::new(move || {
            let (Some(outer), Some(em)) = (outer.get(), em.get()) else { return };
            resize::watch(&[&outer.clone(), &em.clone()], move || {
                let (size, em) = (outer.get_bounding_client_rect(), em.get_bounding_client_rect());
                if em.width() > 0.0 {
                    let [width, height] = [size.width(), size.height()].map(|it| it / em.width());
                    measured.try_set(Frame { width, height });
                }
            });
        });
        let frame = Memo::new(move |_| measured.get());
        let framing = Self { frame, shape: Memo::new(move |_| frame.get().shape()) };
        provide_context(framing);
        framing
    }

    pub fn is_desk(self) -> bool {
        self.shape.get() == Shape::Desk
    }
}
