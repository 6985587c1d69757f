//! The player's preferences, remembered by the browser. Reading one inside a view or an effect tracks it.

use std::cell::RefCell;

use leptos::{ev, prelude::*};

const SPEED_KEY: &str = "emberdeep.speed";
const SOUND_KEY: &str = "emberdeep.sound";
const AMBIENCE_KEY: &str = "emberdeep.ambience";
const MOTION_KEY: &str = "emberdeep.motion";
const SPENT_TURN_KEY: &str = "emberdeep.spent-turn";
const TIPS_KEY: &str = "emberdeep.tips";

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Volume {
    Off,
    Low,
    Medium,
    High,
}

impl Volume {
    pub const ALL: [Self; 4] = [Self::Off, Self::Low, Self::Medium, Self::High];

    fn key(self) -> &'static str {
        ["off", "low", "medium", "high"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub speed: Speed,
    /// Silences the ambience too.
    pub muted: bool,
    pub ambience: Volume,
    /// Reduce motion even though the device doesn't ask for it.
    pub still: bool,
    /// A turn with nothing left to do ends by itself.
    pub ends_spent_turns: bool,
}

thread_local! {
    static SETTINGS: ArcRwSignal<Settings> = follow_other_tabs();
    static DEVICE_REDUCES_MOTION: ArcRwSignal<bool> = watch_device();
    /// The keys of the tips that have been shown, with spaces between.
    static KNOWN_TIPS: RefCell<String> = RefCell::new(stored(TIPS_KEY).unwrap_or_default());
}

pub fn current() -> Settings {
    SETTINGS.with(|settings| settings.get())
}

pub fn change(edit: impl FnOnce(&mut Settings)) {
    SETTINGS.with(|settings| {
        let before = settings.get_untracked();
        settings.update(edit);
        store_changes(before, settings.get_untracked());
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

pub fn is_tip_known(key: &str) -> bool {
    KNOWN_TIPS.with_borrow(|known| known.split(' ').any(|it| it == key))
}

pub fn remember_tip(key: &str) {
    KNOWN_TIPS.with_borrow_mut(|known| {
        // Another tab may have shown more.
        *known = format!("{} {key}", stored(TIPS_KEY).as_ref().unwrap_or(known));
        if let Some(storage) = browser_storage() {
            let _ = storage.set_item(TIPS_KEY, known);
        }
    });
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

fn follow_other_tabs() -> ArcRwSignal<Settings> {
    let settings = ArcRwSignal::new(load());
    let followed = settings.clone();
    window_event_listener(ev::storage, move |_| followed.set(load()));
    settings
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
    let is = |key, value| stored(key).as_deref() == Some(value);
    Settings {
        speed: Speed::ALL
            .into_iter()
            .find(|speed| is(SPEED_KEY, speed.key()))
            .unwrap_or(Speed::Normal),
        muted: is(SOUND_KEY, "off"),
        ambience: Volume::ALL
            .into_iter()
            .find(|volume| is(AMBIENCE_KEY, volume.key()))
            .unwrap_or(Volume::Medium),
        still: is(MOTION_KEY, "reduced"),
        ends_spent_turns: is(SPENT_TURN_KEY, "ends"),
    }
}

fn entries(settings: Settings) -> [(&'static str, &'static str); 5] {
    [
        (SPEED_KEY, settings.speed.key()),
        (SOUND_KEY, if settings.muted { "off" } else { "on" }),
        (AMBIENCE_KEY, settings.ambience.key()),
        (MOTION_KEY, if settings.still { "reduced" } else { "device" }),
        (SPENT_TURN_KEY, if settings.ends_spent_turns { "ends" } else { "waits" }),
    ]
}

/// Leaves the rest as another tab may have set them. Where storage is blocked, a change lasts until the page closes.
fn store_changes(before: Settings, after: Settings) {
    let Some(storage) = browser_storage() else { return };
    for (old, (key, value)) in entries(before).into_iter().zip(entries(after)) {
        if old != (key, value) {
            let _ = storage.set_item(key, value);
        }
    }
}

fn stored(key: &str) -> Option<String> {
    browser_storage()?.get_item(key).ok()?
}

fn browser_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
