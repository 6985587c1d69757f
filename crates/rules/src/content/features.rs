use super::words::*;

/// What sort of thing a feature is, and so how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureLook {
    /// Blocks sight until a figure walks through.
    Door,
    Fixture,
    Trap,
    Ground,
    Goal,
}

/// Three cards to choose from, in place of the one that a feature would give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hoard {
    Treasures,
    Relics,
}

/// No feature blocks a square, so none can cut the party off from its objective.
pub(crate) struct FeatureDef {
    pub name: &'static str,
    pub icon: Icon,
    pub look: FeatureLook,
    /// Its letter in tile layouts.
    pub glyph: u8,
    /// Befalls a hero who walks in, or any figure that is forced in.
    pub enter: Effects,
    /// An action for a hero on or beside it.
    pub verb: &'static str,
    pub operate: Effects,
    /// The damage from marks that smashes it, or 0 if none can.
    pub health: u8,
    pub smashed: Effects,
    /// What is left of it then.
    pub wreck: Option<F>,
    pub hoard: Option<Hoard>,
}

impl FeatureDef {
    const fn holding(self, hoard: Hoard) -> Self {
        Self { hoard: Some(hoard), ..self }
    }

    const fn breakable(self, health: u8, smashed: Effects, wreck: Option<F>) -> Self {
        Self { health, smashed, wreck, ..self }
    }
}

const fn passage(
    look: FeatureLook,
    glyph: u8,
    name: &'static str,
    icon: Icon,
    enter: Effects,
) -> FeatureDef {
    FeatureDef {
        name,
        icon,
        look,
        glyph,
        enter,
        verb: "",
        operate: &[],
        health: 0,
        smashed: &[],
        wreck: None,
        hoard: None,
    }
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
    FeatureDef { verb, operate, ..passage(FeatureLook::Fixture, glyph, name, icon, &[]) }
}

/// Placed on the `!` of a goal tile by the adventure that names it.
pub(crate) const fn goal(
    name: &'static str,
    icon: Icon,
    verb: &'static str,
    operate: Effects,
) -> FeatureDef {
    FeatureDef { look: FeatureLook::Goal, ..fixture(0, name, icon, verb, operate) }
}

table! {
    /// Something on a square: a door, a chest, a trap, bad ground.
    FeatureId("feature"): FeatureDef in features;
    STAIRS "stairs" => fixture(b'<', "Stairs Up", Icon("stairs"), "", &[]),
    DOOR "door" => passage(FeatureLook::Door, b'D', "Door", Icon("wooden-door"), &[]),
    STUCK_DOOR "stuck-door" => passage(FeatureLook::Door, b'B', "Stuck Door", Icon("closed-doors"),
        &[check(A::STRENGTH, 11, &[], &[Damage(1), Halt])]),

    CHEST "chest" => fixture(b'C', "Iron-bound Chest", Icon("chest"), "Force",
        &[check(A::STRENGTH, 10, &[Treasure, End], &[])]).holding(Hoard::Treasures),
    COFFER "coffer" => fixture(b'L', "Locked Coffer", Icon("locked-chest"), "Pick",
        &[check(A::CONTROL, 10, &[Treasure, Xp(1)], &[Give(C::POISONED)]), End]).holding(Hoard::Treasures),
    BONES "bones" => fixture(b'b', "Old Bones", Icon("broken-skull"), "Search",
        &[check(A::PERCEPTION, 10, &[Treasure], &[]), End]),
    SHRINE "shrine" => fixture(b'S', "Shrine", Icon("star-altar"), "Pray at",
        &[check(A::FOCUS, 10, &[To(Who::Allies(3), &[Heal(3), Cure])], &[Heal(1)]), End]),
    FOUNTAIN "fountain" => fixture(b'F', "Glimmering Fountain", Icon("fountain"), "Drink from",
        &[Mana(3), check(A::RESISTANCE, 10, &[Heal(2)], &[]), End]),
    BRAZIER "brazier" => fixture(b'T', "Brazier", Icon("fire-bowl"), "Tip over",
        &[To(Who::Foes(3), &[Give(C::BURNING)]), End]),
    RACK "rack" => fixture(b'R', "Weapon Rack", Icon("swords-emblem"), "Arm from",
        &[To(Who::Allies(2), &[Give(C::EMPOWERED)]), End]),
    GONG "gong" => fixture(b'G', "Gong", Icon("gong"), "Strike", &[To(Who::Foes(3), &[Give(C::DAZED)]), End]),
    CROSSBOW "crossbow" => fixture(b'X', "Wall Crossbow", Icon("crossbow"), "Fire",
        &[check(A::INTELLIGENCE, 8, &[To(Who::NearestOtherFoe(7), &[Damage(5)]), End], &[])]),
    BARRELS "barrels" => fixture(b'Q', "Barrel Stack", Icon("barrel"), "Topple",
        &[To(Who::Foes(2), &[Damage(2), Push(2)]), End]),
    LANTERN "lantern" => fixture(b'l', "Shuttered Lantern", Icon("old-lantern"), "Open",
        &[To(Who::Foes(4), &[Give(C::EXPOSED), Unmark]), Torch(2), End]),
    STRONGBOX "strongbox" => fixture(0, "Strongbox", Icon("strongbox"), "Open", &[Treasure, Xp(3), End])
        .breakable(3, &[], None).holding(Hoard::Treasures),
    KEY "key" => fixture(b'K', "Vault Key", Icon("skeleton-key"), "Snatch",
        &[Give(C::KEY_BEARER), check(A::REACTION, 12, &[], &[Maim(3)]), End]),
    VAULT "vault" => fixture(b'V', "Vault", Icon("dungeon-gate"), "Unlock",
        &[If(Test::PartyHas(C::KEY_BEARER), &[Treasure, Surges(1), End])]).holding(Hoard::Relics),

    SPIKES "spikes" => trap(b'^', "Spike Trap", Icon("spikes"), &[check(A::AGILITY, 12, &[], &[Damage(3)])]),
    SNARE "snare" => trap(b'x', "Jaw Trap", Icon("wolf-trap"),
        &[check(A::REACTION, 12, &[], &[Damage(2), Give(C::ROOTED), Halt]), End]),
    RUNE "rune" => trap(b'*', "Hex Rune", Icon("rune-stone"),
        &[check(A::FOCUS, 12, &[], &[Give(C::HEXED), Damage(1)]), End]),
    TRIPWIRE "tripwire" => trap(b'-', "Alarm Wire", Icon("ringing-bell"),
        &[check(A::PERCEPTION, 12, &[], &[Spawn(None)]), End]),

    EMBERS "embers" => passage(FeatureLook::Ground, b'e', "Hot Embers", Icon("burning-embers"),
        &[Damage(1), Give(C::BURNING)]),
    WATER "water" => passage(FeatureLook::Ground, b'~', "Deep Water", Icon("waves"),
        &[check(A::STRENGTH, 10, &[], &[Give(C::DAZED), Halt])]),
    WEB "web" => passage(FeatureLook::Ground, b'w', "Thick Web", Icon("spider-web"), &[Give(C::EXPOSED), Halt, End]),
    SPORES "spores" => passage(FeatureLook::Ground, b's', "Spore Bed", Icon("mushrooms-cluster"),
        &[check(A::RESISTANCE, 11, &[], &[Give(C::POISONED)])]),
    ICE "ice" => passage(FeatureLook::Ground, b'i', "Black Ice", Icon("frozen-block"),
        &[check(A::AGILITY, 10, &[], &[Damage(1), Halt])]),
    PIT "pit" => passage(FeatureLook::Ground, b'O', "Pit", Icon("hole"), &[Maim(3), Halt]),

    CAGE "cage" => goal("Prisoner's Cage", Icon("cage"), "Unlock",
        &[If(Test::Unengaged, &[check(A::CONTROL, 8, &[Xp(3), Progress, End], &[])])])
        .breakable(3, &[Surges(-1)], Some(F::WRECKED_CAGE)),
    WRECKED_CAGE "wrecked-cage" => goal("Wrecked Cage", Icon("imprisoned"), "Prise open",
        &[If(Test::Unengaged, &[check(A::STRENGTH, 8, &[Progress, End], &[])])]),
    SLUICE "sluice" => goal("The Sluice Gate", Icon("gate"), "Heave open",
        &[If(Test::Unengaged, &[check(A::STRENGTH, 11, &[], &[Maim(3)]), End, Progress])]),
    RELIC "relic" => goal("The Verdant Crown", Icon("crown"), "Take", &[Give(C::RELIC_BEARER), Progress, End]),
    BEACON "beacon" => goal("The Beacon", Icon("lighthouse"), "", &[]).breakable(3, &[Regress(2)], Some(F::BEACON)),
}

impl FeatureId {
    /// The feature that a letter of a layout stands for.
    pub(crate) fn of_glyph(glyph: u8) -> Option<Self> {
        Self::all().find(|feature| feature.latest().glyph == glyph)
    }

    /// What a hero does to it, such as "Disarm", if anything.
    pub fn verb(self) -> Option<&'static str> {
        Some(self.latest().verb).filter(|verb| !verb.is_empty())
    }
}
