//! On an iPhone or iPad, a site added to the Home Screen has storage of its own, which starts empty.

use js_sys::Reflect;
use leptos::prelude::window;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HomeScreen {
    /// In the browser, from which the game could be added.
    CanBeAdded,
    RunningFromIt,
}

/// `None` where an installed copy shares the browser's storage.
pub fn with_own_storage() -> Option<HomeScreen> {
    let navigator = window().navigator();
    // Only Apple's browsers have this property. An iPad's user agent claims to be a Mac.
    let standalone = Reflect::get(&navigator, &"standalone".into()).ok()?.as_bool();
    let is_iphone = navigator.user_agent().ok()?.contains("iPhone");
    let is_touch = navigator.max_touch_points() > 0;
    match standalone {
        Some(true) if is_touch => Some(HomeScreen::RunningFromIt),
        Some(false) if is_touch => Some(HomeScreen::CanBeAdded),
        _ => is_iphone.then_some(HomeScreen::CanBeAdded),
    }
}

impl HomeScreen {
    pub fn advice(self) -> &'static str {
        match self {
            Self::CanBeAdded => {
                "Added to the Home Screen, Emberdeep starts with no saves. To carry a game over, export it from \
                 Saves here, then import it there."
            }
            Self::RunningFromIt => {
                "The Home Screen keeps its own saves. To bring a game from the browser, export it from Saves \
                 there, then import it here."
            }
        }
    }
}
