use super::*;

const CASES: &[Case] = cases! { Encounter:
    CAVE_IN "H" .draw() => "H passes strength, +1 XP";
    CAVE_IN "H" .failing().draw() => "H fails strength, H -3, H slowed";
    SAGGING_BEAM "H.P" .draw() => "H passes strength, H empowered";
    SAGGING_BEAM "H.P" .failing().draw() => "H fails strength, H -2, P -2";
    GRASPING_HANDS "H" .draw() => "H passes strength";
    GRASPING_HANDS "H" .failing().draw() => "H fails strength, H -3, H rooted";
    PORTCULLIS "H" .draw() => "H passes strength";
    PORTCULLIS "H" .failing().draw() => "H fails strength, H -2, H moves x+9 y-5";
    BURIED_CACHE "H" .choose(0) => "H passes strength, H +2, treasure";
    BURIED_CACHE "H" .failing().choose(0) => "H fails strength, H -3";
    BURIED_CACHE "H" .choose(1) => "-2 torch";

    SCYTHE "H" .draw() => "H passes agility";
    SCYTHE "H" .failing().draw() => "H fails agility, H -4";
    DART_VOLLEY "H.P" .rolls(&[1]).draw() => "H fails agility, H -2, P passes agility";
    FLOOR_GIVES_WAY "H" .draw() => "pit under H, H passes agility";
    FLOOR_GIVES_WAY "H" .failing().draw() => "pit under H, H fails agility, H -3, H dazed";
    FLAME_JET "HAB" .draw() => "A -1, H passes agility";
    FLAME_JET "H" .failing().draw() => "H fails agility, H -2, H burning";
    ROLLING_BOULDER "H" .choose(0) => "H passes agility";
    ROLLING_BOULDER "H" .failing().choose(0) => "H fails agility, H -4";
    ROLLING_BOULDER "H" .choose(1) => "H passes strength, +3 XP";
    ROLLING_BOULDER "H" .failing().choose(1) => "H fails strength, H -4";

    LOOSE_FLAGSTONE "H" .draw() => "H passes perception, treasure";
    LOOSE_FLAGSTONE "H" .failing().draw() => "H fails perception, H -3";
    FALSE_TRAIL "H" .draw() => "H passes perception, +2 torch";
    FALSE_TRAIL "H" .failing().draw() => "H fails perception, -3 torch, H dazed, H -1";
    EYES_IN_THE_DARK "H" .draw() => "H passes perception, H blessed";
    EYES_IN_THE_DARK "H" .failing().draw() => "H fails perception, iron-sentry appears, H exposed";
    TOO_GOOD "H" .draw() => "H passes perception, +2 XP";
    TOO_GOOD "H" .carry(H, &[Treasure::WHETSTONE]).failing().draw() => "H fails perception, H -3, H loses whetstone";
    HEALING_MOSS "H..P" .draw() => "H passes perception, H +3, P +3";
    HEALING_MOSS "H..P" .failing().draw() => "H fails perception";

    AMBUSH "H" .draw() => "H passes reaction, H warded, iron-sentry appears";
    AMBUSH "H" .failing().draw() => "H fails reaction, H -2, iron-sentry appears";
    BAT_SWARM "H" .draw() => "H passes reaction";
    BAT_SWARM "H" .failing().draw() => "H fails reaction, H -2, H weakened";
    KNIFE_IN_THE_DARK "H.P" .draw() => "H passes reaction, +1 XP";
    KNIFE_IN_THE_DARK "H.P" .failing().draw() => "H fails reaction, H -3";
    KNIFE_IN_THE_DARK "H..P" .failing().draw() => "H fails reaction, H -3, H -1";
    WAR_DRUMS "HA" .draw() => "H passes reaction, H shielded";
    WAR_DRUMS "HA" .failing().draw() => "H fails reaction, Drink magic, A misses H, H -1";
    SNATCHED_TORCH "H" .draw() => "H passes reaction";
    SNATCHED_TORCH "H" .failing().draw() => "H fails reaction, -2 torch, cutpurse appears";

    FOUL_AIR "H.P" .rolls(&[19, 1]).draw() => "H passes resistance, P fails resistance, P poisoned";
    CENTIPEDE "H" .draw() => "H passes resistance";
    CENTIPEDE "H" .failing().draw() => "H fails resistance, H -2, H poisoned";
    MARSH_FEVER "H" .draw() => "H passes resistance, H renewing";
    MARSH_FEVER "H" .failing().draw() => "H fails resistance, H -3, H -1 mana";
    KILLING_COLD "H.........P" .rolls(&[19, 1]).draw() => "H passes resistance, P fails resistance, P -2, P slowed";
    STRANGE_FRUIT "H" .hp(H, 1).choose(0) => "H passes resistance, H +9";
    STRANGE_FRUIT "H" .failing().choose(0) => "H fails resistance, H poisoned";
    STRANGE_FRUIT "H" .choose(1) => "";

    TICKING_BOX "HP" .draw() => "H passes control, treasure";
    TICKING_BOX "HP" .failing().draw() => "H fails control, H -3, P -3";
    CLOSING_WALLS "H" .draw() => "H passes control, +2 XP";
    CLOSING_WALLS "H" .failing().draw() => "H fails control, H -4, H slowed";
    PRESSURE_PLATE "H....AB" .draw() => "H passes control, A -2";
    PRESSURE_PLATE "H....AB" .failing().draw() => "H fails control, H -3, spikes under H";
    CLOCKWORK_ALARM "HA" .draw() => "H passes control";
    CLOCKWORK_ALARM "HA" .failing().draw() => "H fails control, iron-sentry appears, A blessed, B blessed";
    WILD_MAGIC "H" .draw() => "H passes control, H +3 mana";
    WILD_MAGIC "H" .failing().draw() => "H fails control, H -2 mana, H -2";

    EVIL_EYE "H" .draw() => "H passes focus";
    EVIL_EYE "H" .failing().draw() => "H fails focus, H hexed, H -1";
    STOLEN_VOICE "H" .draw() => "H passes focus, H +1 mana";
    STOLEN_VOICE "H" .failing().draw() => "H fails focus, H silenced, H -2";
    GLASS_BONES "H" .draw() => "H passes focus";
    GLASS_BONES "H" .failing().draw() => "H fails focus, H brittle, H -2";
    RESTLESS_DEAD "H" .draw() => "H passes focus, H blessed";
    RESTLESS_DEAD "H" .failing().draw() => "H fails focus, H haunted";
    WHISPERING_IDOL "H" .choose(0) => "H passes focus, H +4 mana, +1 XP";
    WHISPERING_IDOL "H" .failing().choose(0) => "H fails focus, H -3";
    WHISPERING_IDOL "H" .choose(1) => "wisp appears";
    LEADEN_SLEEP "H.........P" .rolls(&[19, 1]).draw() => "H passes focus, P fails focus, P dazed";

    WANDERING_MONSTER "H" .draw() => "iron-sentry appears";
    RAT_TIDE "HA" .draw() => "cave-rat appears, cave-rat appears";
    RAT_TIDE "HAB" .draw() => "cave-rat appears";
    DARK_VIGOUR "HA" .with(A, Condition::MARKED).draw() => "A +2, A not marked, A warded, -1 torch";
    TOLL_OF_THE_DEEP "H" .choose(0) => "H -2";
    TOLL_OF_THE_DEEP "H" .choose(1) => "-4 torch";
    TOLL_OF_THE_DEEP "H" .choose(2) => "iron-sentry appears";
    BLOOD_ALTAR "H" .choose(0) => "H -2, H +3 mana, H empowered";
    BLOOD_ALTAR "H" .choose(1) => "";
    TREMOR "H.....P.....A" .draw() => "H -1, P -1, A -1";
    GHOSTLY_PEDLAR "H" .choose(0) => "-3 torch, treasure";
    GHOSTLY_PEDLAR "H" .choose(1) => "+2 torch";
    OLD_CAMP "H" .choose(0) => "H +2";
    OLD_CAMP "H" .choose(1) => "H +2 mana";
    OLD_CAMP "H" .choose(2) => "+3 torch";
    CLEAN_DRAUGHT "H......P" .environment(Encounter::SPITE).with(P, Condition::HEXED).draw()
        => "spite ends, P not hexed";
    LOST_SOUL "H" .choose(0) => "H passes focus, +1 surge";
    LOST_SOUL "H" .failing().choose(0) => "H fails focus, H haunted";
    LOST_SOUL "H" .choose(1) => "+2 XP";

    THICK_FOG "H....A" .draw().cast(Power::SUN_LANCE, A).sling() => "H hits A, A -3, Sling, A hits H at -3, H -{d}";
    THICK_FOG "HA" .draw().attack(A) => "H hits A, A -2";
    BLOOD_FRENZY "HA" .draw().hp(H, 9).hp(A, 10).attack(A).maul() => "H hits A, A -3, Maul, A hits H, H -{d+1}";
    SUCKING_MUD "H" .draw().steps() => "4 steps left";
    DEAD_AIR "H" .draw().rest() => "H rests HP+3, H's turn";
    HIGH_ALERT "H" .draw().meet(Encounter::WANDERING_MONSTER) => "iron-sentry appears, A blessed";
    CREEPING_DREAD "AH..P" .draw().maul() => "Maul, A hits H vs AC-2, H -{d}";
    CREEPING_DREAD "AH.P" .draw().maul() => "Maul, A hits H, H -{d}";
    LEY_LINE "HA" .draw().failing().maul().explore()
        => "Maul, A misses H at +1, tile, iron-sentry appears, H +1 mana, H's turn";
    SPITE "HAP" .draw().rolls(&[19, 1]).slay()
        => "H hits A, A -2, A falls, H +1, H fails reaction, H -1, P passes reaction, treasure";
};

#[test]
fn every_encounter_does_what_it_says() {
    check(FIRST, CASES, &among(FIRST, Encounter::all().map(Card::Encounter)));
}

#[test]
fn every_check_is_seen_passed_and_failed_and_every_choice_made() {
    let cards = among(FIRST, Encounter::all().map(Card::Encounter));
    check_both_outcomes(FIRST, CASES, &cards);
    check_every_choice(FIRST, CASES, &cards);
}

#[test]
fn an_environment_lasts_until_the_next() {
    let mut scene = Scene::new("H");
    scene.meet(Encounter::SUCKING_MUD).pass().meet(Encounter::SCYTHE).steps();
    scene.meet(Encounter::DEAD_AIR).steps();
    scene.expect("H's turn, H passes agility, 4 steps left, sucking-mud ends, 5 steps left");
}

#[test]
fn the_party_is_not_asked_to_cancel_a_boon() {
    Scene::new("H").xp(5).meet(Encounter::HEALING_MOSS).expect("H passes perception");
}
