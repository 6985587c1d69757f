use super::Icon;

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

table! {
    /// One of a hero's twelve attributes.
    Attribute("attribute"): AttributeDef;
    STRENGTH "strength" => checked("Strength", Icon("biceps"), "force chests, and hold against a crushing blow"),
    AGILITY "agility" => checked("Agility", Icon("acrobatic"), "dodge claws, pits and flames"),
    VITALITY "vitality" => derived("Vitality", Icon("heart-plus"),
        "+1 max health and +½ health regeneration a point", ""),
    ENDURANCE "endurance" => derived("Endurance", Icon("armor-upgrade"), "+1 max health a point",
        "outlast cold, fever and a stranglehold"),
    PERCEPTION "perception" => checked("Perception", Icon("semi-closed-eye"), "find caches, and see a missile coming"),
    REACTION "reaction" => checked("Reaction", Icon("sprint"), "foil an ambush or a sudden blow"),
    RESISTANCE "resistance" => checked("Resistance", Icon("vibrating-shield"), "throw off poison, acid and heat"),
    WILLPOWER "willpower" => derived("Willpower", Icon("meditation"), "+½ mana regeneration a point", ""),
    INTELLIGENCE "intelligence" => derived("Intelligence", Icon("brain"), "+1 max mana a point",
        "decipher riddles and machines"),
    WISDOM "wisdom" => derived("Wisdom", Icon("owl"), "+1 max mana a point", "see through lures and illusions"),
    CONTROL "control" => checked("Control", Icon("lockpicks"), "disarm traps, pick locks and slip a grip"),
    FOCUS "focus" => checked("Focus", Icon("third-eye"), "break curses, resist spells and wake shrines"),
}

impl Attribute {
    pub(crate) const COUNT: usize = KEYS.len();

    /// True for the seven that have no derived figure. Three of the others have a few checks as well.
    pub fn decides_checks(self) -> bool {
        self.latest().raises.is_empty()
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
