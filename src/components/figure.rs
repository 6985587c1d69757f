//! Our own drawings of monsters and things. Each is fetched when it is first drawn.

use emberdeep_rules::{FeatureId, FeatureLook, MonsterId};
use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub enum Size {
    /// About that of a square. It is drawn from the bitmap that the build makes, which costs the page far less.
    #[default]
    Small,
    Large,
}

impl Size {
    /// The address of a drawing in `public/`, for this size.
    pub fn of(self, drawing: String) -> String {
        match self {
            Self::Small => drawing.replace(".svg", ".webp"),
            Self::Large => drawing,
        }
    }
}

/// A monster standing on its shadow, as decoration. Size it with the `--figure` property.
#[component]
pub fn MonsterFigure(
    kind: MonsterId,
    /// Changes only a villain.
    #[prop(into, default = Signal::stored(false))]
    enraged: Signal<bool>,
    #[prop(optional)] size: Size,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let source = move || size.of(monster_picture(kind, enraged.get()));
    view! { <img class=format!("figure {class}") src=source alt="" /> }
}

/// A chest, a door, a trap or any other feature, as decoration. Size it with the `--figure` property.
#[component]
pub fn Thing(
    id: FeatureId,
    #[prop(optional)] size: Size,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <img class=format!("figure {class}") src=size.of(thing_picture(id)) alt="" /> }
}

pub fn monster_picture(kind: MonsterId, enraged: bool) -> String {
    let phase = if enraged && kind.is_villain() { "-enraged" } else { "" };
    format!("art/monsters/{}{phase}.svg", kind.key())
}

fn thing_picture(id: FeatureId) -> String {
    format!("art/things/{}.svg", id.key())
}

/// What is left on the floor once it is opened, spent or disarmed. Bad ground leaves nothing.
pub fn used_picture(id: FeatureId) -> Option<String> {
    (id.verb().is_some() || id.look() == FeatureLook::Door)
        .then(|| format!("art/used/{}.svg", id.key()))
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    /// Each picture is there and is like no other, and the folder holds nothing else.
    fn assert_drawn(folder: &str, wanted: BTreeSet<String>) {
        let public = Path::new(env!("CARGO_MANIFEST_DIR")).join("public");
        let found: BTreeSet<_> = fs::read_dir(public.join(folder))
            .unwrap()
            .map(|file| format!("{folder}/{}", file.unwrap().file_name().to_string_lossy()))
            .filter(|path| path.ends_with(".svg"))
            .collect();
        let odd: Vec<_> = wanted.symmetric_difference(&found).collect();
        assert!(odd.is_empty(), "missing or unused: {odd:?}");

        let mut drawings = BTreeSet::new();
        for path in wanted {
            assert!(drawings.insert(fs::read(public.join(&path)).unwrap()), "{path} is a copy");
        }
    }

    #[test]
    fn every_monster_and_enraged_villain_has_its_own_picture() {
        let phases = |kind| [false, true].map(|enraged| monster_picture(kind, enraged));
        assert_drawn("art/monsters", MonsterId::all().flat_map(phases).collect());
    }

    #[test]
    fn every_thing_has_its_own_picture() {
        assert_drawn("art/things", FeatureId::all().map(thing_picture).collect());
        assert_drawn("art/used", FeatureId::all().filter_map(used_picture).collect());
    }
}
