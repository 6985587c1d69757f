use super::words::*;

/// What sort of thing a feature is, and so how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FeatureLook {
    /// Blocks sight until a figure walks through.
    Door,
    Fixture,
    Trap,
    Ground,
    Goal,
}

/// No feature blocks a square, so none can cut the party off from its objective.
pub(crate) struct FeatureDef {
    name: &'static str,
    icon: Icon,
    pub look: FeatureLook,
    /// Its letter in tile layouts.
    pub glyph: u8,
    /// Befalls a hero who walks in, or any figure that is forced in.
    pub enter: Effects,
    /// An action for a hero on or beside it.
    pub verb: &'static str,
    pub operate: Effects,
}

const fn passage(
    look: FeatureLook,
    glyph: u8,
    name: &'static str,
    icon: Icon,
    enter: Effects,
) -> FeatureDef {
    FeatureDef { name, icon, look, glyph, enter, verb: "", operate: &[] }
}

const fn trap(glyph: u8, name: &'static str, icon: Icon, enter: Effects) -> FeatureDef {
    const DISARM: Effects = &[check(A::CONTROL, 9, &[Xp(2), End], &[])];
    FeatureDef {
        verb: "Disarm",
        operate: DISARM,
        ..passage(FeatureLook::Trap, glyph, name, icon, enter)
    }
}

const fn fixture(
    glyph: u8,
    name: &'static str,
    icon: Icon,
    verb: &'static str,
    operate: Effects,
) -> FeatureDef {
    FeatureDef { name, icon, look: FeatureLook::Fixture, glyph, enter: &[], verb, operate }
}

/// Placed on the `!` of a goal tile by the adventure that names it.
const fn goal(name: &'static str, icon: Icon, verb: &'static str, operate: Effects) -> FeatureDef {
    FeatureDef { look: FeatureLook::Goal, ..fixture(0, name, icon, verb, operate) }
}

table! {
    /// Something on a square: a door, a chest, a trap, bad ground.
    FeatureId("feature"): FeatureDef in features;
    STAIRS "stairs" => fixture(b'<', "Stairs Up", Icon("stairs"), "", &[]),
    DOOR "door" => passage(FeatureLook::Door, b'D', "Door", Icon("wooden-door"), &[]),
    STUCK_DOOR "stuck-door" => passage(FeatureLook::Door, b'B', "Stuck Door", Icon("closed-doors"), &[check(A::STRENGTH, 11, &[], &[Damage(1), Halt])]),

    CHEST "chest" => fixture(b'C', "Iron-bound Chest", Icon("chest"), "Force", &[check(A::STRENGTH, 10, &[Treasure, End], &[])]),
    COFFER "coffer" => fixture(b'L', "Locked Coffer", Icon("locked-chest"), "Pick", &[check(A::CONTROL, 10, &[Treasure, Xp(1)], &[Give(C::POISONED)]), End]),
    BONES "bones" => fixture(b'b', "Old Bones", Icon("broken-skull"), "Search", &[check(A::PERCEPTION, 10, &[Treasure], &[]), End]),
    SHRINE "shrine" => fixture(b'S', "Shrine", Icon("star-altar"), "Pray at", &[check(A::FOCUS, 10, &[To(Who::Allies(3), &[Heal(3), Cure])], &[Heal(1)]), End]),
    FOUNTAIN "fountain" => fixture(b'F', "Glimmering Fountain", Icon("fountain"), "Drink from", &[Mana(3), check(A::RESISTANCE, 10, &[Heal(2)], &[]), End]),
    BRAZIER "brazier" => fixture(b'T', "Brazier", Icon("fire-bowl"), "Tip over", &[To(Who::Foes(3), &[Give(C::BURNING)]), End]),
    RACK "rack" => fixture(b'R', "Weapon Rack", Icon("swords-emblem"), "Arm from", &[To(Who::Allies(2), &[Give(C::EMPOWERED)]), End]),

    SPIKES "spikes" => trap(b'^', "Spike Trap", Icon("spikes"), &[check(A::AGILITY, 12, &[], &[Damage(3)])]),
    SNARE "snare" => trap(b'x', "Jaw Trap", Icon("wolf-trap"), &[check(A::REACTION, 12, &[], &[Damage(2), Give(C::ROOTED), Halt]), End]),
    RUNE "rune" => trap(b'*', "Hex Rune", Icon("rune-stone"), &[check(A::FOCUS, 12, &[], &[Give(C::HEXED), Damage(1)]), End]),
    TRIPWIRE "tripwire" => trap(b'-', "Alarm Wire", Icon("ringing-bell"), &[check(A::PERCEPTION, 12, &[], &[Spawn(None)]), End]),

    EMBERS "embers" => passage(FeatureLook::Ground, b'e', "Hot Embers", Icon("burning-embers"), &[Damage(1), Give(C::BURNING)]),
    WATER "water" => passage(FeatureLook::Ground, b'~', "Deep Water", Icon("waves"), &[check(A::STRENGTH, 10, &[], &[Give(C::DAZED), Halt])]),
    WEB "web" => passage(FeatureLook::Ground, b'w', "Thick Web", Icon("spider-web"), &[Give(C::EXPOSED), Halt, End]),
    SPORES "spores" => passage(FeatureLook::Ground, b's', "Spore Bed", Icon("mushrooms-cluster"), &[check(A::RESISTANCE, 11, &[], &[Give(C::POISONED)])]),
    ICE "ice" => passage(FeatureLook::Ground, b'i', "Black Ice", Icon("frozen-block"), &[check(A::AGILITY, 10, &[], &[Damage(1), Halt])]),
    PIT "pit" => passage(FeatureLook::Ground, b'O', "Pit", Icon("hole"), &[Maim(3), Halt]),

    CAGE "cage" => goal("Prisoner's Cage", Icon("cage"), "Unlock", &[check(A::CONTROL, 11, &[Xp(2)], &[Spawn(None)]), Progress, End]),
    SLUICE "sluice" => goal("The Sluice Gate", Icon("gate"), "Heave open", &[check(A::STRENGTH, 11, &[], &[Maim(3)]), Progress, End]),
    RELIC "relic" => goal("The Verdant Crown", Icon("crown"), "Take", &[Give(C::RELIC_BEARER), Progress, End]),
    BEACON "beacon" => goal("The Beacon", Icon("lighthouse"), "", &[]),
}

impl FeatureId {
    /// What a hero does to it, such as "Disarm", if anything.
    pub fn verb(self) -> Option<&'static str> {
        Some(self.latest().verb).filter(|verb| !verb.is_empty())
    }
}
