//! What a press lands on.

use leptos::prelude::*;
use web_sys::Element;

use crate::platform::dom;

const CONTROLS: &str =
    "button, [role=button], [role=application], a, summary, label, input:not(label *)";
/// The dungeon. A second tap there is how a preview is confirmed, so it counts as one control that never changes.
const SURFACE: &str = "[role=application]";

/// The control that `element` is part of.
pub fn containing(element: Option<Element>) -> Option<Element> {
    let element = element?;
    [SURFACE, CONTROLS].into_iter().find_map(|selector| element.closest(selector).ok()?)
}

pub fn focused() -> Option<Element> {
    containing(document().active_element())
}

/// It lays the page out, if that has yet to be done.
pub fn topmost_at(x: i32, y: i32) -> Option<Element> {
    document().element_from_point(x as f32, y as f32)
}

/// Empty for no control.
pub fn name(control: Option<&Element>) -> String {
    control
        .and_then(|it| it.get_attribute("aria-label").or_else(|| it.text_content()))
        .unwrap_or_default()
}

pub fn is_surface(control: &Element) -> bool {
    control.matches(SURFACE) == Ok(true)
}

/// A stray press on it loses nothing.
pub fn is_harmless(control: &Element) -> bool {
    control.has_attribute("data-harmless")
}

/// Whether `cover` lies over any control in `scope`.
pub fn any_under(cover: &Element, scope: &Element) -> bool {
    let spot = cover.get_bounding_client_rect();
    dom::find_all(scope, CONTROLS).any(|control| {
        let area = control.get_bounding_client_rect();
        let across = area.left() < spot.right() && spot.left() < area.right();
        across && area.top() < spot.bottom() && spot.top() < area.bottom()
    })
}
