use super::words::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EncounterKind {
    Event,
    Trap,
    Curse,
    /// Stays in play until the next environment replaces it.
    Environment,
    /// Does no harm, so the party is not asked whether to cancel it.
    Boon,
}

pub(crate) struct EncounterDef {
    name: &'static str,
    icon: Icon,
    pub kind: EncounterKind,
    /// The first treasure tier whose adventures hold it.
    pub tier: u8,
    /// Resolved on the active hero.
    pub effects: Effects,
    pub law: Law,
}

const fn card(
    kind: EncounterKind,
    tier: u8,
    name: &'static str,
    icon: Icon,
    effects: Effects,
) -> EncounterDef {
    EncounterDef { name, icon, kind, tier, effects, law: Law::NONE }
}

const fn environment(
    tier: u8,
    name: &'static str,
    icon: Icon,
    heroes: &'static [Passive],
    monsters: &'static [Passive],
) -> EncounterDef {
    EncounterDef {
        law: Law { heroes, monsters },
        ..card(EncounterKind::Environment, tier, name, icon, &[])
    }
}

use EncounterKind::{Boon, Curse, Event, Trap};

table! {
    /// An encounter card.
    EncounterId("encounter"): EncounterDef;
    CAVE_IN "cave-in" => card(Event, 1, "Cave-in", Icon("falling-rocks"), &[check(A::STRENGTH, 12, &[Xp(1)], &[Maim(3), Give(C::SLOWED)])]),
    SAGGING_BEAM "sagging-beam" => card(Event, 1, "Sagging Beam", Icon("wood-beam"), &[check(A::STRENGTH, 12, &[Give(C::EMPOWERED)], &[To(Who::Allies(2), &[Maim(4)])])]),
    GRASPING_HANDS "grasping-hands" => card(Event, 2, "Grasping Hands", Icon("grasping-claws"), &[check(A::STRENGTH, 13, &[], &[Maim(3), Give(C::ROOTED)])]),
    PORTCULLIS "portcullis" => card(Trap, 1, "Falling Portcullis", Icon("gate"), &[check(A::STRENGTH, 12, &[], &[Maim(4), Banish])]),
    BURIED_CACHE "buried-cache" => card(Event, 1, "Buried Cache", Icon("dig-hole"), &[Choose(&[
        ("Shift the slab", &[check(A::STRENGTH, 11, &[Treasure, Heal(2)], &[Maim(3)])]), ("Go round", &[Torch(-2)])])]),

    SCYTHE "scythe" => card(Trap, 1, "Swinging Scythe", Icon("scythe"), &[check(A::AGILITY, 12, &[], &[Maim(2)])]),
    DART_VOLLEY "dart-volley" => card(Trap, 1, "Dart Volley", Icon("arrow-cluster"), &[To(Who::Allies(2), &[check(A::AGILITY, 11, &[], &[Maim(4)])])]),
    FLOOR_GIVES_WAY "floor-gives-way" => card(Trap, 2, "The Floor Gives Way", Icon("falling"), &[Place(F::PIT), check(A::AGILITY, 12, &[], &[Maim(3), Give(C::DAZED)])]),
    FLAME_JET "flame-jet" => card(Trap, 2, "Flame Jet", Icon("fire-wave"), &[To(Who::Foes(1), &[Damage(1)]), check(A::AGILITY, 12, &[], &[Maim(4), Give(C::BURNING)])]),
    ROLLING_BOULDER "rolling-boulder" => card(Trap, 1, "Rolling Boulder", Icon("stone-sphere"), &[Choose(&[
        ("Leap aside", &[check(A::AGILITY, 12, &[], &[Maim(2)])]), ("Stop it", &[check(A::STRENGTH, 14, &[Xp(3)], &[Maim(2)])])])]),

    LOOSE_FLAGSTONE "loose-flagstone" => card(Trap, 1, "Loose Flagstone", Icon("stone-path"), &[check(A::PERCEPTION, 12, &[Treasure], &[Maim(3)])]),
    FALSE_TRAIL "false-trail" => card(Event, 1, "False Trail", Icon("footprint"), &[check(A::PERCEPTION, 12, &[Torch(2)], &[Torch(-3), Give(C::DAZED), Damage(1)])]),
    EYES_IN_THE_DARK "eyes-in-the-dark" => card(Event, 1, "Eyes in the Dark", Icon("evil-eyes"), &[check(A::PERCEPTION, 12, &[Give(C::BLESSED)], &[Spawn(None), Give(C::EXPOSED)])]),
    TOO_GOOD "too-good" => card(Event, 2, "Too Good to Be True", Icon("mimic-chest"), &[check(A::PERCEPTION, 13, &[Xp(2)], &[Maim(3), LoseConsumable])]),
    HEALING_MOSS "healing-moss" => card(Boon, 1, "Healing Moss", Icon("vine-leaf"), &[check(A::PERCEPTION, 11, &[To(Who::Allies(3), &[Heal(3)])], &[])]),

    AMBUSH "ambush" => card(Event, 1, "Ambush", Icon("surprised-skull"), &[check(A::REACTION, 12, &[Give(C::WARDED)], &[Maim(4)]), Spawn(None)]),
    BAT_SWARM "bat-swarm" => card(Event, 1, "Bat Swarm", Icon("swamp-bat"), &[check(A::REACTION, 12, &[], &[Maim(4), Give(C::WEAKENED)])]),
    KNIFE_IN_THE_DARK "knife-in-the-dark" => card(Event, 1, "Knife in the Dark", Icon("cloak-dagger"), &[check(A::REACTION, 12, &[Xp(1)], &[Maim(3), If(Test::Alone, &[Damage(1)])])]),
    WAR_DRUMS "war-drums" => card(Event, 2, "War Drums", Icon("drum"), &[check(A::REACTION, 12, &[Give(C::SHIELDED)], &[To(Who::Monsters, &[Activate]), Damage(1)])]),
    SNATCHED_TORCH "snatched-torch" => card(Event, 2, "Snatched Torch", Icon("torch"), &[check(A::REACTION, 12, &[], &[Torch(-2), Spawn(Some(M::CUTPURSE))])]),

    FOUL_AIR "foul-air" => card(Event, 1, "Foul Air", Icon("poison-gas"), &[To(Who::Allies(2), &[check(A::RESISTANCE, 11, &[], &[Give(C::POISONED)])])]),
    CENTIPEDE "centipede" => card(Event, 1, "Centipede in the Boot", Icon("centipede"), &[check(A::RESISTANCE, 12, &[], &[Maim(4), Give(C::POISONED)])]),
    MARSH_FEVER "marsh-fever" => card(Event, 2, "Marsh Fever", Icon("vomiting"), &[check(A::RESISTANCE, 12, &[Give(C::RENEWING)], &[Maim(3), Mana(-1)])]),
    KILLING_COLD "killing-cold" => card(Event, 3, "Killing Cold", Icon("thermometer-cold"), &[To(Who::Heroes, &[check(A::RESISTANCE, 10, &[], &[Maim(5), Give(C::SLOWED)])])]),
    STRANGE_FRUIT "strange-fruit" => card(Boon, 1, "Strange Fruit", Icon("shiny-apple"), &[Choose(&[
        ("Eat it", &[check(A::RESISTANCE, 11, &[Mend(2)], &[Give(C::POISONED)])]), ("Leave it", &[])])]),

    TICKING_BOX "ticking-box" => card(Trap, 1, "Ticking Box", Icon("time-bomb"), &[check(A::CONTROL, 12, &[Treasure], &[To(Who::Allies(1), &[Maim(3)])])]),
    CLOSING_WALLS "closing-walls" => card(Trap, 2, "Closing Walls", Icon("contract"), &[check(A::CONTROL, 13, &[Xp(2)], &[Maim(2), Give(C::SLOWED)])]),
    PRESSURE_PLATE "pressure-plate" => card(Trap, 1, "Pressure Plate", Icon("floor-hatch"), &[check(A::CONTROL, 12, &[To(Who::NearestOtherFoe(6), &[Damage(2)])], &[Maim(3), Place(F::SPIKES)])]),
    CLOCKWORK_ALARM "clockwork-alarm" => card(Trap, 1, "Clockwork Alarm", Icon("ringing-alarm"), &[check(A::CONTROL, 12, &[], &[Spawn(None), To(Who::Monsters, &[Give(C::BLESSED)])])]),
    WILD_MAGIC "wild-magic" => card(Event, 2, "Wild Magic", Icon("magic-swirl"), &[check(A::CONTROL, 12, &[Mana(3)], &[Mana(-2), Maim(4)])]),

    EVIL_EYE "evil-eye" => card(Curse, 1, "The Evil Eye", Icon("bleeding-eye"), &[check(A::FOCUS, 12, &[], &[Give(C::HEXED), Damage(1)])]),
    STOLEN_VOICE "stolen-voice" => card(Curse, 1, "Stolen Voice", Icon("silenced"), &[check(A::FOCUS, 12, &[Mana(1)], &[Give(C::SILENCED), Maim(4)])]),
    GLASS_BONES "glass-bones" => card(Curse, 2, "Glass Bones", Icon("cracked-glass"), &[check(A::FOCUS, 13, &[], &[Give(C::BRITTLE), Maim(4)])]),
    RESTLESS_DEAD "restless-dead" => card(Curse, 2, "The Restless Dead", Icon("haunting"), &[check(A::FOCUS, 12, &[Give(C::BLESSED)], &[Give(C::HAUNTED)])]),
    WHISPERING_IDOL "whispering-idol" => card(Curse, 1, "Whispering Idol", Icon("totem-head"), &[Choose(&[
        ("Listen", &[check(A::FOCUS, 12, &[Mana(4), Xp(1)], &[Maim(3)])]), ("Smash it", &[Spawn(Some(M::WISP))])])]),
    LEADEN_SLEEP "leaden-sleep" => card(Curse, 3, "Leaden Sleep", Icon("sleepy"), &[To(Who::Heroes, &[check(A::FOCUS, 10, &[], &[Give(C::DAZED)])])]),

    WANDERING_MONSTER "wandering-monster" => card(Event, 1, "Wandering Monster", Icon("paw-print"), &[Spawn(None)]),
    RAT_TIDE "rat-tide" => card(Event, 1, "Rat Tide", Icon("seated-mouse"), &[Spawn(Some(M::CAVE_RAT)), If(Test::FewerThan(3), &[Spawn(Some(M::CAVE_RAT))])]),
    DARK_VIGOUR "dark-vigour" => card(Event, 2, "Dark Vigour", Icon("dread-skull"), &[To(Who::Monsters, &[Heal(2), Cure, Give(C::WARDED)]), Torch(-1)]),
    TOLL_OF_THE_DEEP "toll-of-the-deep" => card(Event, 1, "Toll of the Deep", Icon("pay-money"), &[Choose(&[
        ("Pay in blood", &[Damage(2)]), ("Pay in light", &[Torch(-4)]), ("Refuse", &[Spawn(None)])])]),
    BLOOD_ALTAR "blood-altar" => card(Boon, 2, "Blood Altar", Icon("sacrificial-dagger"), &[Choose(&[
        ("Bleed for power", &[Damage(2), Mana(3), Give(C::EMPOWERED)]), ("Walk on", &[])])]),
    TREMOR "tremor" => card(Event, 3, "Tremor", Icon("quake-stomp"), &[To(Who::Heroes, &[Damage(1)]), To(Who::Monsters, &[Damage(1)])]),
    GHOSTLY_PEDLAR "ghostly-pedlar" => card(Boon, 2, "Ghostly Pedlar", Icon("swap-bag"), &[Choose(&[
        ("Trade lamplight", &[Torch(-3), Treasure]), ("Ask the way", &[Torch(2)])])]),
    OLD_CAMP "old-camp" => card(Boon, 1, "Old Camp", Icon("campfire"), &[Choose(&[
        ("Bind wounds", &[Heal(2)]), ("Meditate", &[Mana(2)]), ("Take the lamp", &[Torch(3)])])]),
    CLEAN_DRAUGHT "clean-draught" => card(Boon, 1, "A Clean Draught", Icon("windy-stripes"), &[Dispel, To(Who::Heroes, &[Cure])]),
    LOST_SOUL "lost-soul" => card(Boon, 3, "Lost Soul", Icon("ghost-ally"), &[Choose(&[
        ("Lay it to rest", &[check(A::FOCUS, 15, &[Surges(1)], &[Give(C::HAUNTED)])]), ("Hear its tale", &[Xp(2)])])]),

    THICK_FOG "thick-fog" => environment(1, "Thick Fog", Icon("fog"), &[BonusIf(Test::Distant, Stat::Attack, -3)], &[BonusIf(Test::Distant, Stat::Attack, -3)]),
    BLOOD_FRENZY "blood-frenzy" => environment(2, "Blood Frenzy", Icon("blood"), &[BonusIf(Test::Bloodied, Stat::Damage, 1)], &[BonusIf(Test::Bloodied, Stat::Damage, 1)]),
    SUCKING_MUD "sucking-mud" => environment(1, "Sucking Mud", Icon("quicksand"), &[Bonus(Stat::Speed, -1)], &[]),
    DEAD_AIR "dead-air" => environment(2, "Dead Air", Icon("cancel"), &[Bonus(Stat::ManaRegen, -1)], &[]),
    HIGH_ALERT "high-alert" => environment(1, "High Alert", Icon("ringing-bell"), &[], &[On(Trigger::Appears, &[Give(C::BLESSED)])]),
    CREEPING_DREAD "creeping-dread" => environment(1, "Creeping Dread", Icon("terror"), &[BonusIf(Test::Alone, Stat::Ac, -2)], &[]),
    LEY_LINE "ley-line" => environment(3, "Ley Line", Icon("magic-portal"), &[On(Trigger::Explores, &[Mana(1)])], &[Bonus(Stat::Attack, 1)]),
    SPITE "spite" => environment(3, "Spite", Icon("death-zone"), &[], &[On(Trigger::Falls, &[To(Who::Foes(1), &[check(A::REACTION, 10, &[], &[Damage(1)])])])]),
}
