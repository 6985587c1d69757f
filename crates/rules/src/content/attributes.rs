//! The twelve attributes, which are the same in every edition.

use super::fields::Icon;
use super::ids::{id, read};

pub(crate) struct AttributeDef {
    name: &'static str,
    icon: Icon,
    /// The figures that it raises, if any.
    pub raises: &'static str,
    /// What its checks decide, if it has any.
    pub decides: &'static str,
}

const fn derived(
    name: &'static str,
    icon: Icon,
    raises: &'static str,
    decides: &'static str,
) -> AttributeDef {
    AttributeDef { name, icon, raises, decides }
}

const fn checked(name: &'static str, icon: Icon, decides: &'static str) -> AttributeDef {
    derived(name, icon, "", decides)
}

#[rustfmt::skip]
const KEYS: [&str; Attribute::COUNT] = [
    "strength", "agility", "vitality", "endurance", "perception", "reaction", "resistance", "willpower",
    "intelligence", "wisdom", "control", "focus",
];

#[rustfmt::skip]
static ROWS: [AttributeDef; Attribute::COUNT] = [
    checked("Strength", Icon("biceps"), "force chests, and hold against a crushing blow"),
    checked("Agility", Icon("acrobatic"), "dodge claws, pits and flames"),
    derived("Vitality", Icon("heart-plus"),
        "+1 max health and +½ health regeneration a point", ""),
    derived("Endurance", Icon("armor-upgrade"), "+1 max health a point",
        "outlast cold, fever and a stranglehold"),
    checked("Perception", Icon("semi-closed-eye"), "find caches, and see a missile coming"),
    checked("Reaction", Icon("sprint"), "foil an ambush or a sudden blow"),
    checked("Resistance", Icon("vibrating-shield"), "throw off poison, acid and heat"),
    derived("Willpower", Icon("meditation"), "+½ mana regeneration a point", ""),
    derived("Intelligence", Icon("brain"), "+1 max mana a point",
        "decipher riddles and machines"),
    derived("Wisdom", Icon("owl"), "+1 max mana a point", "see through lures and illusions"),
    checked("Control", Icon("lockpicks"), "disarm traps, pick locks and slip a grip"),
    checked("Focus", Icon("third-eye"), "break curses, resist spells and wake shrines"),
];

id! {
    /// One of a hero's twelve attributes.
    Attribute("attribute") among KEYS, |_| true
}

impl Attribute {
    pub const STRENGTH: Self = Self(0);
    pub const AGILITY: Self = Self(1);
    pub const VITALITY: Self = Self(2);
    pub const ENDURANCE: Self = Self(3);
    pub const PERCEPTION: Self = Self(4);
    pub const REACTION: Self = Self(5);
    pub const RESISTANCE: Self = Self(6);
    pub const WILLPOWER: Self = Self(7);
    pub const INTELLIGENCE: Self = Self(8);
    pub const WISDOM: Self = Self(9);
    pub const CONTROL: Self = Self(10);
    pub const FOCUS: Self = Self(11);
    pub(crate) const COUNT: usize = 12;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.latest().name
    }

    pub fn icon(self) -> Icon {
        self.latest().icon
    }

    pub(crate) fn latest(self) -> &'static AttributeDef {
        &ROWS[self.index()]
    }

    /// True for the seven that have no derived figure. Three of the others have a few checks as well.
    pub fn decides_checks(self) -> bool {
        self.latest().raises.is_empty()
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
