//! The player's preferences, remembered by the browser. Reading one inside a view or an effect tracks it.

use leptos::prelude::*;

const SPEED_KEY: &str = "emberdeep.speed";
const SOUND_KEY: &str = "emberdeep.sound";
const MOTION_KEY: &str = "emberdeep.motion";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    fn key(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub speed: Speed,
    pub muted: bool,
    /// Reduce motion even though the device doesn't ask for it.
    pub still: bool,
}

thread_local! {
    static SETTINGS: ArcRwSignal<Settings> = ArcRwSignal::new(load());
    static DEVICE_REDUCES_MOTION: ArcRwSignal<bool> = watch_device();
}

pub fn current() -> Settings {
    SETTINGS.with(|settings| settings.get())
}

pub fn change(edit: impl FnOnce(&mut Settings)) {
    SETTINGS.with(|settings| {
        settings.update(edit);
        store(settings.get_untracked());
    });
}

pub fn reduced_motion() -> bool {
    current().still || DEVICE_REDUCES_MOTION.with(|reduces| reduces.get())
}

/// How long to wait for something that takes `millis` at normal speed. Matches `--pace` in the style sheets.
pub fn paced(millis: u32) -> u32 {
    untrack(|| match current().speed {
        _ if reduced_motion() => 0,
        Speed::Slow => millis * 3 / 2,
        Speed::Normal => millis,
        Speed::Fast => millis / 2,
    })
}

/// Keeps `data-speed` and `data-motion` on the root element, for the style sheets.
pub fn mirror_on_page() {
    Effect::new(|| {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-speed", current().speed.key());
            let _ = root
                .set_attribute("data-motion", if reduced_motion() { "reduced" } else { "full" });
        }
    });
}

fn watch_device() -> ArcRwSignal<bool> {
    use wasm_bindgen::{JsCast, closure::Closure};

    let reduces = ArcRwSignal::new(false);
    if let Ok(Some(query)) = window().match_media("(prefers-reduced-motion: reduce)") {
        reduces.set(query.matches());
        let (reduces, watched) = (reduces.clone(), query.clone());
        let on_change = Closure::<dyn Fn()>::new(move || reduces.set(watched.matches()));
        query.set_onchange(Some(on_change.into_js_value().unchecked_ref()));
    }
    reduces
}

fn load() -> Settings {
    let is = |key, value| {
        browser_storage().and_then(|storage| storage.get_item(key).ok()?).as_deref() == Some(value)
    };
    Settings {
        speed: Speed::ALL
            .into_iter()
            .find(|speed| is(SPEED_KEY, speed.key()))
            .unwrap_or(Speed::Normal),
        muted: is(SOUND_KEY, "off"),
        still: is(MOTION_KEY, "reduced"),
    }
}

/// Where storage is blocked or full, the settings last until the page closes.
fn store(settings: Settings) {
    if let Some(storage) = browser_storage() {
        let _ = storage.set_item(SPEED_KEY, settings.speed.key());
        let _ = storage.set_item(SOUND_KEY, if settings.muted { "off" } else { "on" });
        let _ = storage.set_item(MOTION_KEY, if settings.still { "reduced" } else { "device" });
    }
}

fn browser_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
