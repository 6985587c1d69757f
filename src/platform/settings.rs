//! The player's preferences, remembered by the browser. Reading one inside a view or an effect tracks it.

use codee::string::FromToStringCodec;
use leptos::prelude::*;
use leptos_use_preferences::use_prefers_reduced_motion;
use leptos_use_storage::use_local_storage;

const SPEED_KEY: &str = "emberdeep.speed";
const SOUND_KEY: &str = "emberdeep.sound";
const AMBIENCE_KEY: &str = "emberdeep.ambience";
const MOTION_KEY: &str = "emberdeep.motion";
const SPENT_TURN_KEY: &str = "emberdeep.spent-turn";
const CONSUMABLES_KEY: &str = "emberdeep.consumables";
/// The keys of the tips that have been shown, with spaces between.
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
    /// A consumable goes to the default hero with no dialog.
    pub gives_consumables: bool,
}

/// A key's text in `localStorage`, which follows other tabs. Where storage is blocked, it lasts until the page closes.
struct Entry {
    key: &'static str,
    text: Signal<String>,
    set_text: WriteSignal<String>,
}

struct Sources {
    entries: Vec<Entry>,
    device_reduces_motion: Signal<bool>,
}

thread_local! {
    /// They belong to whatever reads them first, which [`mirror_on_page`] makes the app.
    static SOURCES: Sources = {
        let entry = |key: &'static str| {
            let (text, set_text, _) = use_local_storage::<String, FromToStringCodec>(key);
            Entry { key, text, set_text }
        };
        let keys = [SPEED_KEY, SOUND_KEY, AMBIENCE_KEY, MOTION_KEY, SPENT_TURN_KEY, CONSUMABLES_KEY, TIPS_KEY];
        Sources { entries: keys.map(entry).into(), device_reduces_motion: use_prefers_reduced_motion() }
    };
}

pub fn current() -> Settings {
    let is = |key, value| stored(key) == value;
    Settings {
        speed: Speed::ALL.into_iter().find(|it| is(SPEED_KEY, it.key())).unwrap_or(Speed::Normal),
        muted: is(SOUND_KEY, "off"),
        ambience: Volume::ALL
            .into_iter()
            .find(|it| is(AMBIENCE_KEY, it.key()))
            .unwrap_or(Volume::Medium),
        still: is(MOTION_KEY, "reduced"),
        ends_spent_turns: is(SPENT_TURN_KEY, "ends"),
        gives_consumables: is(CONSUMABLES_KEY, "given"),
    }
}

pub fn change(edit: impl FnOnce(&mut Settings)) {
    let before = untrack(current);
    let mut after = before;
    edit(&mut after);
    for (key, text) in texts(after).into_iter().filter(|it| !texts(before).contains(it)) {
        store(key, text.into());
    }
}

pub fn reduced_motion() -> bool {
    current().still || SOURCES.with(|sources| sources.device_reduces_motion.get())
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
    untrack(|| stored(TIPS_KEY)).split(' ').any(|it| it == key)
}

pub fn remember_tip(key: &str) {
    store(TIPS_KEY, format!("{} {key}", untrack(|| stored(TIPS_KEY))));
}

/// Keeps `data-speed` and `data-motion` on the root element, for the style sheets. Call it first.
pub fn mirror_on_page() {
    SOURCES.with(|_| ());
    Effect::new(|| {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-speed", current().speed.key());
            let _ = root
                .set_attribute("data-motion", if reduced_motion() { "reduced" } else { "full" });
        }
    });
}

fn texts(settings: Settings) -> [(&'static str, &'static str); 6] {
    [
        (SPEED_KEY, settings.speed.key()),
        (SOUND_KEY, if settings.muted { "off" } else { "on" }),
        (AMBIENCE_KEY, settings.ambience.key()),
        (MOTION_KEY, if settings.still { "reduced" } else { "device" }),
        (SPENT_TURN_KEY, if settings.ends_spent_turns { "ends" } else { "waits" }),
        (CONSUMABLES_KEY, if settings.gives_consumables { "given" } else { "asked" }),
    ]
}

fn with_entry<T>(key: &str, act: impl FnOnce(&Entry) -> T) -> Option<T> {
    SOURCES.with(|sources| sources.entries.iter().find(|it| it.key == key).map(act))
}

fn stored(key: &str) -> String {
    with_entry(key, |entry| entry.text.get()).unwrap_or_default()
}

fn store(key: &str, text: String) {
    with_entry(key, |entry| entry.set_text.set(text));
}
