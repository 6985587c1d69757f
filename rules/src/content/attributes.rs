use super::Icon;

pub(crate) struct AttributeDef {
    name: &'static str,
    icon: Icon,
    /// What it does, or for a check attribute what its checks decide.
    pub does: &'static str,
    decides_checks: bool,
}

const fn derived(name: &'static str, icon: Icon, does: &'static str) -> AttributeDef {
    AttributeDef { name, icon, does, decides_checks: false }
}

const fn checked(name: &'static str, icon: Icon, does: &'static str) -> AttributeDef {
    AttributeDef { name, icon, does, decides_checks: true }
}

table! {
    /// One of a hero's twelve attributes.
    Attribute("attribute"): AttributeDef;
    STRENGTH "strength" => checked("Strength", Icon("biceps"), "force doors, chests and rubble"),
    AGILITY "agility" => checked("Agility", Icon("acrobatic"), "dodge blades, pits and flames"),
    VITALITY "vitality" => derived("Vitality", Icon("heart-plus"), "+1 max health and +½ health regeneration a point"),
    ENDURANCE "endurance" => derived("Endurance", Icon("armor-upgrade"), "+1 max health a point"),
    PERCEPTION "perception" => checked("Perception", Icon("semi-closed-eye"), "find caches and hidden dangers"),
    REACTION "reaction" => checked("Reaction", Icon("sprint"), "foil an ambush"),
    RESISTANCE "resistance" => checked("Resistance", Icon("vibrating-shield"), "throw off poison and sickness"),
    WILLPOWER "willpower" => derived("Willpower", Icon("meditation"), "+½ mana regeneration a point"),
    INTELLIGENCE "intelligence" => derived("Intelligence", Icon("brain"), "+1 max mana a point"),
    WISDOM "wisdom" => derived("Wisdom", Icon("owl"), "+1 max mana a point"),
    CONTROL "control" => checked("Control", Icon("lockpicks"), "disarm traps and pick locks"),
    FOCUS "focus" => checked("Focus", Icon("third-eye"), "break curses and wake shrines"),
}

impl Attribute {
    pub(crate) const COUNT: usize = KEYS.len();

    /// True for the seven that have no derived figure.
    pub fn decides_checks(self) -> bool {
        self.latest().decides_checks
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
