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
    pub name: &'static str,
    pub icon: Icon,
    pub flavour: &'static str,
    pub kind: EncounterKind,
    /// The first treasure tier whose adventures hold it.
    pub tier: u8,
    /// Resolved on the active hero.
    pub effects: Effects,
    pub law: Law,
}

pub(crate) const fn card(
    kind: EncounterKind,
    tier: u8,
    name: &'static str,
    icon: Icon,
    flavour: &'static str,
    effects: Effects,
) -> EncounterDef {
    EncounterDef { name, icon, flavour, kind, tier, effects, law: Law::NONE }
}

pub(crate) const fn environment(
    tier: u8,
    name: &'static str,
    icon: Icon,
    flavour: &'static str,
    heroes: &'static [Passive],
    monsters: &'static [Passive],
) -> EncounterDef {
    EncounterDef {
        law: Law { heroes, monsters },
        ..card(EncounterKind::Environment, tier, name, icon, flavour, &[])
    }
}

use EncounterKind::{Boon, Curse, Event, Trap};

table! {
    /// An encounter card.
    EncounterId("encounter"): EncounterDef in encounters;
    CAVE_IN "cave-in" => card(Event, 1, "Cave-in", Icon("falling-rocks"), "The roof lets go.",
        &[Choose(&[
            ("Hold it up", &[check(A::STRENGTH, 12, &[], &[Maim(3), Give(C::SLOWED)])]),
            ("Let it fall", &[Damage(2), To(Who::Foes(2), &[Damage(1)])]),
        ])]),
    SAGGING_BEAM "sagging-beam" => card(Event, 1, "Sagging Beam", Icon("wood-beam"),
        "One rotten beam holds up the whole passage.",
        &[Choose(&[
            ("Shoulder it", &[check(A::ENDURANCE, 12, &[Give(C::EMPOWERED)], &[To(Who::Allies(2), &[Maim(4)])])]),
            ("Stop and shore it up", &[Give(C::DAZED), Torch(-3)]),
        ])]),
    GRASPING_HANDS "grasping-hands" => card(Event, 2, "Grasping Hands", Icon("grasping-claws"),
        "The floor has fingers.",
        &[Choose(&[
            ("Tear free", &[check(A::STRENGTH, 13, &[], &[Maim(3), Give(C::ROOTED)])]),
            ("Give them something", &[Damage(1), LoseConsumable]),
        ])]),
    PORTCULLIS "portcullis" => card(Trap, 1, "Falling Portcullis", Icon("gate"),
        "A chain runs loose somewhere overhead.",
        &[Choose(&[
            ("Catch it", &[check(A::STRENGTH, 12, &[], &[Maim(3)])]),
            ("Dive back", &[Damage(1), Banish, Torch(-2)]),
        ])]),
    BURIED_CACHE "buried-cache" => card(Event, 1, "Buried Cache", Icon("dig-hole"),
        "Something glints under a fallen slab.",
        &[Choose(&[
            ("Shift the slab", &[check(A::STRENGTH, 11, &[Treasure, Heal(2)], &[Maim(3)])]),
            ("Go round", &[Torch(-2)]),
        ])]),

    SCYTHE "scythe" => card(Trap, 1, "Swinging Scythe", Icon("scythe"), "It has kept its edge for centuries.",
        &[check(A::AGILITY, 12, &[], &[Maim(2)])]),
    DART_VOLLEY "dart-volley" => card(Trap, 1, "Dart Volley", Icon("arrow-cluster"),
        "All those little holes were not for air.",
        &[Choose(&[
            ("Everyone down", &[To(Who::Allies(2), &[check(A::AGILITY, 11, &[], &[Maim(4)])])]),
            ("Walk into it, guard up", &[Damage(2), Give(C::SHIELDED)]),
        ])]),
    FLOOR_GIVES_WAY "floor-gives-way" => card(Trap, 2, "The Floor Gives Way", Icon("falling"),
        "It sounded hollow because it was.",
        &[Place(F::PIT), check(A::AGILITY, 12, &[], &[Maim(3), Give(C::DAZED)])]),
    FLAME_JET "flame-jet" => card(Trap, 2, "Flame Jet", Icon("fire-wave"), "A hiss, and a smell of oil.",
        &[Choose(&[
            ("Leap clear", &[check(A::AGILITY, 12, &[], &[Maim(4), Give(C::BURNING)])]),
            ("Turn the nozzle", &[Damage(2), To(Who::Foes(2), &[Give(C::BURNING)])]),
        ])]),
    ROLLING_BOULDER "rolling-boulder" => card(Trap, 1, "Rolling Boulder", Icon("stone-sphere"),
        "The rumble is getting louder.",
        &[Choose(&[
            ("Leap aside", &[check(A::AGILITY, 12, &[], &[Maim(2)])]),
            ("Stop it", &[check(A::STRENGTH, 14, &[Xp(3)], &[Maim(2)])]),
        ])]),

    LOOSE_FLAGSTONE "loose-flagstone" => card(Trap, 1, "Loose Flagstone", Icon("stone-path"),
        "A hiding place, or a trap. It could be either.",
        &[Choose(&[
            ("Lift it", &[check(A::PERCEPTION, 13, &[Treasure], &[Maim(2)])]),
            ("Tread round it", &[Give(C::SLOWED), Dread(3)]),
        ])]),
    FALSE_TRAIL "false-trail" => card(Event, 1, "False Trail", Icon("footprint"),
        "These footprints look rather like your own.",
        &[Choose(&[
            ("Study the tracks", &[check(A::PERCEPTION, 12, &[], &[Give(C::DAZED), Torch(-5)])]),
            ("Press on regardless", &[Dread(4)]),
        ])]),
    EYES_IN_THE_DARK "eyes-in-the-dark" => card(Event, 1, "Eyes in the Dark", Icon("evil-eyes"),
        "Something is keeping pace with you.",
        &[Choose(&[
            ("Stare back", &[check(A::PERCEPTION, 12, &[Give(C::BLESSED)], &[Give(C::EXPOSED), Spawn(None)])]),
            ("Build up the flame", &[Torch(-4)]),
        ])]),
    TOO_GOOD "too-good" => card(Event, 2, "Too Good to Be True", Icon("mimic-chest"),
        "An open chest, and nobody guarding it.",
        &[Choose(&[
            ("Look closer", &[check(A::WISDOM, 13, &[Xp(2)], &[Maim(3), LoseConsumable])]),
            ("Grab and run", &[Maim(2), Treasure]),
        ])]),
    HEALING_MOSS "healing-moss" => card(Boon, 1, "Healing Moss", Icon("vine-leaf"),
        "It grows where the light cannot find it.",
        &[Choose(&[
            ("Search for more", &[check(A::PERCEPTION, 11, &[To(Who::Allies(3), &[Heal(2)])], &[Torch(-2)])]),
            ("Take what is here", &[Give(C::RENEWING)]),
        ])]),

    AMBUSH "ambush" => card(Event, 1, "Ambush", Icon("surprised-skull"), "That shadow was not there before.",
        &[check(A::REACTION, 12, &[Give(C::WARDED)], &[Maim(4)]), Spawn(None)]),
    BAT_SWARM "bat-swarm" => card(Event, 1, "Bat Swarm", Icon("swamp-bat"), "The ceiling takes wing.",
        &[Choose(&[
            ("Duck", &[check(A::REACTION, 12, &[], &[Maim(4), Give(C::WEAKENED)])]),
            ("Drive them on", &[Torch(-4), To(Who::Foes(3), &[Unmark])]),
        ])]),
    KNIFE_IN_THE_DARK "knife-in-the-dark" => card(Event, 1, "Knife in the Dark", Icon("cloak-dagger"),
        "A breath, just behind your ear.",
        &[check(A::REACTION, 12, &[Xp(1)], &[Maim(3), If(Test::Alone, &[Damage(1)])])]),
    WAR_DRUMS "war-drums" => card(Event, 2, "War Drums", Icon("drum"), "The beat quickens, and the dungeon answers.",
        &[Choose(&[
            ("Brace", &[check(A::REACTION, 12, &[], &[To(Who::Monsters, &[Give(C::EMPOWERED)]), Dread(4)])]),
            ("Roar back", &[To(Who::Heroes, &[Give(C::BLESSED)]), Spawn(None)]),
        ])]),
    SNATCHED_TORCH "snatched-torch" => card(Event, 2, "Snatched Torch", Icon("torch"),
        "A small hand reaches out of the wall.",
        &[Choose(&[
            ("Snatch it back", &[check(A::REACTION, 12, &[], &[Torch(-2), Spawn(Some(M::CUTPURSE))])]),
            ("Light another", &[Torch(-4)]),
        ])]),

    FOUL_AIR "foul-air" => card(Event, 1, "Foul Air", Icon("poison-gas"), "The torch burns green.",
        &[Choose(&[
            ("Breathe shallow", &[To(Who::Allies(2), &[check(A::RESISTANCE, 11, &[], &[Give(C::POISONED)])])]),
            ("Burn it off", &[Damage(1), To(Who::Foes(1), &[Damage(1)]), Torch(-2)]),
        ])]),
    CENTIPEDE "centipede" => card(Event, 1, "Centipede in the Boot", Icon("centipede"), "You did think it felt tight.",
        &[Choose(&[
            ("Stamp", &[check(A::RESISTANCE, 12, &[], &[Maim(4), Give(C::POISONED)])]),
            ("Take the boot off", &[Give(C::ROOTED), Give(C::EXPOSED)]),
        ])]),
    MARSH_FEVER "marsh-fever" => card(Event, 2, "Marsh Fever", Icon("vomiting"), "The damp has got into your bones.",
        &[Choose(&[
            ("Sweat it out", &[check(A::ENDURANCE, 12, &[], &[Maim(3), Mana(-1)])]),
            ("Go gently", &[Give(C::WEAKENED), Give(C::SLOWED), Torch(-3)]),
        ])]),
    KILLING_COLD "killing-cold" => card(Event, 3, "Killing Cold", Icon("thermometer-cold"),
        "Breath freezes and falls tinkling.",
        &[Choose(&[
            ("Keep moving", &[To(Who::Heroes, &[check(A::ENDURANCE, 10, &[], &[Maim(5), Give(C::SLOWED)])])]),
            ("Huddle round the flame", &[Torch(-6), Dread(2)]),
        ])]),
    STRANGE_FRUIT "strange-fruit" => card(Boon, 1, "Strange Fruit", Icon("shiny-apple"),
        "It is ripe, and faintly glowing.",
        &[Choose(&[
            ("Eat it", &[check(A::RESISTANCE, 11, &[Mend(2)], &[Give(C::POISONED)])]),
            ("Walk by its glow", &[Torch(2)]),
        ])]),

    TICKING_BOX "ticking-box" => card(Trap, 1, "Ticking Box", Icon("time-bomb"),
        "A pretty thing. It is ticking faster.",
        &[Choose(&[
            ("Open it", &[check(A::INTELLIGENCE, 13, &[Treasure], &[To(Who::Allies(1), &[Maim(3)])])]),
            ("Throw it", &[To(Who::NearestOtherFoe(5), &[Damage(2)]), Dread(4)]),
        ])]),
    CLOSING_WALLS "closing-walls" => card(Trap, 2, "Closing Walls", Icon("contract"),
        "The room was wider a moment ago.",
        &[Choose(&[
            ("Find the catch", &[check(A::CONTROL, 13, &[Xp(2)], &[Maim(2)])]),
            ("Squeeze out", &[Damage(2), Give(C::EXPOSED)]),
        ])]),
    PRESSURE_PLATE "pressure-plate" => card(Trap, 1, "Pressure Plate", Icon("floor-hatch"), "Click. Nobody move.",
        &[Choose(&[
            ("Wedge it", &[check(A::CONTROL, 12, &[], &[Maim(3), Place(F::SPIKES)])]),
            ("Stand very still", &[Give(C::ROOTED), Dread(4)]),
        ])]),
    CLOCKWORK_ALARM "clockwork-alarm" => card(Trap, 1, "Clockwork Alarm", Icon("ringing-alarm"),
        "A brass bird draws breath.",
        &[Choose(&[
            ("Stop the works", &[check(A::CONTROL, 12, &[], &[Spawn(None)])]),
            ("Let it shriek", &[Damage(1), To(Who::Foes(2), &[Give(C::DAZED)]), Dread(5)]),
        ])]),
    WILD_MAGIC "wild-magic" => card(Event, 2, "Wild Magic", Icon("magic-swirl"),
        "An old spell wanders by, looking for an owner.",
        &[Choose(&[
            ("Claim it", &[check(A::INTELLIGENCE, 12, &[Mana(2)], &[Mana(-2), Maim(4)])]),
            ("Set it loose", &[Damage(1), To(Who::Foes(2), &[Push(2)]), Dread(2)]),
        ])]),

    EVIL_EYE "evil-eye" => card(Curse, 1, "The Evil Eye", Icon("bleeding-eye"), "The carving blinks.",
        &[Choose(&[
            ("Meet its gaze", &[check(A::FOCUS, 12, &[], &[Damage(2), Give(C::HEXED)])]),
            ("Put it out", &[Damage(1), Dread(3)]),
        ])]),
    STOLEN_VOICE "stolen-voice" => card(Curse, 1, "Stolen Voice", Icon("silenced"), "An echo answers before you speak.",
        &[Choose(&[
            ("Shout it down", &[check(A::FOCUS, 12, &[Mana(1)], &[Maim(4), Give(C::SILENCED)])]),
            ("Keep silent", &[Mana(-1), Give(C::SILENCED), Give(C::HIDDEN)]),
        ])]),
    GLASS_BONES "glass-bones" => card(Curse, 2, "Glass Bones", Icon("cracked-glass"), "Each step rings like a goblet.",
        &[check(A::FOCUS, 13, &[], &[Give(C::BRITTLE), Maim(4)])]),
    RESTLESS_DEAD "restless-dead" => card(Curse, 2, "The Restless Dead", Icon("haunting"),
        "Someone wants to know where you are taking them.",
        &[Choose(&[
            ("Lead them on", &[check(A::WISDOM, 12, &[], &[Damage(1), Give(C::HAUNTED)])]),
            ("Share your warmth", &[Damage(1), Mana(-1)]),
        ])]),
    WHISPERING_IDOL "whispering-idol" => card(Curse, 1, "Whispering Idol", Icon("totem-head"),
        "It knows your name, and has an offer.",
        &[Choose(&[
            ("Listen", &[check(A::FOCUS, 12, &[Mana(4), Xp(1)], &[Maim(3)])]),
            ("Smash it", &[Spawn(Some(M::WISP))]),
        ])]),
    LEADEN_SLEEP "leaden-sleep" => card(Curse, 3, "Leaden Sleep", Icon("sleepy"), "It would be so easy to lie down.",
        &[Choose(&[
            ("Fight it", &[To(Who::Heroes, &[check(A::FOCUS, 10, &[], &[Give(C::DAZED), Give(C::EXPOSED)])])]),
            ("Shut your eyes", &[Heal(2), Give(C::DAZED), Torch(-4), Dread(3)]),
        ])]),

    RIDDLING_DOOR "riddling-door" => card(Event, 2, "Riddling Door", Icon("greek-sphinx"),
        "It has had three hundred years to think of this one.",
        &[Choose(&[
            ("Answer", &[check(A::INTELLIGENCE, 12, &[Xp(2), Mana(1)], &[Maim(3), Dread(2)])]),
            ("Take off its hinges", &[Damage(1), Torch(-3)]),
        ])]),
    SURVEYORS_NOTES "surveyors-notes" => card(Event, 2, "Surveyor's Notes", Icon("scroll-unfurled"),
        "They are very thorough, and they stop in the middle of a word.",
        &[Choose(&[
            ("Decipher them", &[check(A::INTELLIGENCE, 12, &[Torch(4)], &[Place(F::SPIKES), Maim(4)])]),
            ("Trust to luck", &[Give(C::EXPOSED), Dread(3)]),
        ])]),
    FAMILIAR_VOICE "familiar-voice" => card(Curse, 2, "A Familiar Voice", Icon("psychic-waves"),
        "Your mother is calling from the well. Your mother has never seen this well.",
        &[Choose(&[
            ("Hear it out", &[check(A::WISDOM, 12, &[Give(C::WARDED)], &[Maim(3), Give(C::SILENCED)])]),
            ("Sing over it", &[Mana(-1), Dread(3)]),
        ])]),

    WANDERING_MONSTER "wandering-monster" => card(Event, 1, "Wandering Monster", Icon("paw-print"),
        "It is as surprised as you are.",
        &[Choose(&[
            ("Stand and fight", &[Give(C::BLESSED), Spawn(None)]),
            ("Douse the light", &[Give(C::HIDDEN), Torch(-5)]),
        ])]),
    RAT_TIDE "rat-tide" => card(Event, 1, "Rat Tide", Icon("seated-mouse"), "The floor is moving, and it squeaks.",
        &[Choose(&[
            ("Stand your ground", &[Damage(1), Spawn(Some(M::CAVE_RAT)), Spawn(Some(M::CAVE_RAT))]),
            ("Let it wash past", &[Maim(4), To(Who::Foes(2), &[Unmark])]),
        ])]),
    DARK_VIGOUR "dark-vigour" => card(Event, 2, "Dark Vigour", Icon("dread-skull"),
        "A cold wind, and every beast stands taller.",
        &[Choose(&[
            ("Let it blow", &[To(Who::Monsters, &[Heal(2), Give(C::BLESSED)]), Dread(4)]),
            ("Stand in its way", &[Damage(1), Give(C::WEAKENED)]),
        ])]),
    TOLL_OF_THE_DEEP "toll-of-the-deep" => card(Event, 1, "Toll of the Deep", Icon("pay-money"),
        "A stone hand is held out, palm up.",
        &[Choose(&[
            ("Pay in blood", &[Damage(2)]),
            ("Pay in light", &[Torch(-4)]),
            ("Refuse", &[Spawn(None)]),
        ])]),
    BLOOD_ALTAR "blood-altar" => card(Boon, 2, "Blood Altar", Icon("sacrificial-dagger"),
        "The groove in it is still wet.",
        &[Choose(&[
            ("Bleed for power", &[Damage(2), Mana(3), Give(C::EMPOWERED)]),
            ("Wipe it clean", &[Give(C::BLESSED)]),
        ])]),
    TREMOR "tremor" => card(Event, 3, "Tremor", Icon("quake-stomp"), "Far below, something turns over in its sleep.",
        &[To(Who::Heroes, &[Damage(1)]), To(Who::Monsters, &[Damage(1)])]),
    GHOSTLY_PEDLAR "ghostly-pedlar" => card(Boon, 2, "Ghostly Pedlar", Icon("swap-bag"),
        "He has no use for gold. He misses the light.",
        &[Choose(&[
            ("Trade lamplight", &[Torch(-3), Treasure]),
            ("Ask the way", &[Torch(2)]),
        ])]),
    OLD_CAMP "old-camp" => card(Boon, 1, "Old Camp", Icon("campfire"), "Whoever rested here left in a hurry.",
        &[Choose(&[
            ("Bind wounds", &[Heal(2)]),
            ("Meditate", &[Mana(2)]),
            ("Take the lamp", &[Torch(3)]),
        ])]),
    CLEAN_DRAUGHT "clean-draught" => card(Boon, 1, "A Clean Draught", Icon("windy-stripes"),
        "For a moment it smells of rain and grass.",
        &[Choose(&[
            ("Breathe deep", &[To(Who::Heroes, &[Cure, Heal(1)]), Dispel]),
            ("Follow it", &[Torch(3)]),
        ])]),
    LOST_SOUL "lost-soul" => card(Boon, 3, "Lost Soul", Icon("ghost-ally"), "She asks if it is morning yet.",
        &[Choose(&[
            ("Lay it to rest", &[check(A::FOCUS, 15, &[Surges(1)], &[Give(C::HAUNTED)])]),
            ("Hear its tale", &[Xp(2)]),
        ])]),

    THICK_FOG "thick-fog" => environment(1, "Thick Fog", Icon("fog"), "You can barely see your own sword.",
        &[BonusIf(Test::Distant, Stat::Attack, -3)], &[BonusIf(Test::Distant, Stat::Attack, -3)]),
    BLOOD_FRENZY "blood-frenzy" => environment(2, "Blood Frenzy", Icon("blood"), "Everything here can smell a wound.",
        &[BonusIf(Test::Bloodied, Stat::Damage, 1)], &[BonusIf(Test::Bloodied, Stat::Damage, 1)]),
    SUCKING_MUD "sucking-mud" => environment(1, "Sucking Mud", Icon("quicksand"), "Each step has to be argued for.",
        &[Bonus(Stat::Speed, -2)], &[On(Trigger::Collides, &[Give(C::ROOTED)])]),
    DEAD_AIR "dead-air" => environment(2, "Dead Air", Icon("cancel"), "Spells gutter here like wet candles.",
        &[Bonus(Stat::ManaRegen, -2)], &[]),
    HIGH_ALERT "high-alert" => environment(1, "High Alert", Icon("ringing-bell"), "They know you are coming.",
        &[], &[Bonus(Stat::Speed, 1), On(Trigger::Appears, &[Give(C::BLESSED)])]),
    CREEPING_DREAD "creeping-dread" => environment(1, "Creeping Dread", Icon("terror"),
        "Nobody wants to walk at the back.",
        &[BonusIf(Test::Alone, Stat::Ac, -2)], &[]),
    LEY_LINE "ley-line" => environment(3, "Ley Line", Icon("magic-portal"), "The stones hum, and so do your teeth.",
        &[On(Trigger::FightEnds, &[Mana(1)])], &[Bonus(Stat::Attack, 2)]),
    SPITE "spite" => environment(3, "Spite", Icon("death-zone"), "Nothing here dies quietly.",
        &[], &[On(Trigger::Falls, &[To(Who::Foes(1), &[check(A::REACTION, 10, &[], &[Damage(1)])])])]),
}
