use super::*;

const CASES: &[Case] = cases! { Encounter:
    CAVE_IN "H.AB" .choose(0) => "H passes strength";
    CAVE_IN "H.AB" .failing().choose(0) => "H fails strength, H -3, H slowed";
    CAVE_IN "H.AB" .choose(1) => "H -2, A -1";
    SAGGING_BEAM "H.P" .choose(0) => "H passes endurance, H empowered";
    SAGGING_BEAM "H.P" .untrained(Attribute::ENDURANCE).failing().choose(0)
        => "H fails endurance, H -2, P -2";
    SAGGING_BEAM "H.P" .choose(1) => "H dazed, -3 torch";
    GRASPING_HANDS "H" .choose(0) => "H passes strength";
    GRASPING_HANDS "H" .failing().choose(0) => "H fails strength, H -3, H rooted";
    GRASPING_HANDS "H" .carry(H, &[Treasure::WHETSTONE]).choose(1) => "H -1, H loses whetstone";
    PORTCULLIS "H" .choose(0) => "H passes strength";
    PORTCULLIS "H" .failing().choose(0) => "H fails strength, H -3";
    PORTCULLIS "H" .choose(1) => "H -1, H moves x+9 y-5, -2 torch";

    DART_VOLLEY "H.P" .rolls(&[1]).choose(0) => "H fails agility, H -2, P passes agility";
    DART_VOLLEY "H.P" .choose(1) => "H -2, H shielded";
    FLAME_JET "H.AB" .choose(0) => "H passes agility";
    FLAME_JET "H.AB" .failing().choose(0) => "H fails agility, H -2, H burning";
    FLAME_JET "H.AB" .choose(1) => "H -2, A burning";

    LOOSE_FLAGSTONE "H" .choose(0) => "H passes perception, treasure";
    LOOSE_FLAGSTONE "H" .failing().choose(0) => "H fails perception, H -4";
    LOOSE_FLAGSTONE "H" .choose(1) => "H slowed, +3 dread";
    FALSE_TRAIL "H" .choose(0) => "H passes perception";
    FALSE_TRAIL "H" .failing().choose(0) => "H fails perception, H dazed, -5 torch";
    FALSE_TRAIL "H" .choose(1) => "+4 dread";
    EYES_IN_THE_DARK "H" .choose(0) => "H passes perception, H blessed";
    EYES_IN_THE_DARK "H" .failing().choose(0) => "H fails perception, H exposed, iron-sentry appears";
    EYES_IN_THE_DARK "H" .choose(1) => "-4 torch";
    TOO_GOOD "H" .choose(0) => "H passes wisdom, +2 XP";
    TOO_GOOD "H" .untrained(Attribute::WISDOM).carry(H, &[Treasure::WHETSTONE]).failing().choose(0)
        => "H fails wisdom, H -3, H loses whetstone";
    TOO_GOOD "H" .choose(1) => "H -4, treasure";
    HEALING_MOSS "H..P" .choose(0) => "H passes perception, H +2, P +2";
    HEALING_MOSS "H..P" .failing().choose(0) => "H fails perception, -2 torch";
    HEALING_MOSS "H..P" .choose(1) => "H renewing";

    BAT_SWARM "HA" .choose(0) => "H passes reaction";
    BAT_SWARM "HA" .failing().choose(0) => "H fails reaction, H -2, H weakened";
    BAT_SWARM "HA" .brandish().choose(1) => "-4 torch, A unmarks";
    WAR_DRUMS "HAP" .choose(0) => "H passes reaction";
    WAR_DRUMS "HAP" .failing().choose(0) => "H fails reaction, A empowered, +4 dread";
    WAR_DRUMS "HAP" .choose(1) => "H blessed, P blessed, iron-sentry appears";
    SNATCHED_TORCH "H" .choose(0) => "H passes reaction";
    SNATCHED_TORCH "H" .failing().choose(0) => "H fails reaction, -2 torch, cutpurse appears";
    SNATCHED_TORCH "H" .choose(1) => "-4 torch";

    FOUL_AIR "H.P" .rolls(&[19, 1]).choose(0) => "H passes resistance, P fails resistance, P poisoned";
    FOUL_AIR "HAB" .choose(1) => "H -1, A -1, -2 torch";
    CENTIPEDE "H" .choose(0) => "H passes resistance";
    CENTIPEDE "H" .failing().choose(0) => "H fails resistance, H -2, H poisoned";
    CENTIPEDE "H" .choose(1) => "H rooted, H exposed";
    MARSH_FEVER "H" .choose(0) => "H passes endurance";
    MARSH_FEVER "H" .untrained(Attribute::ENDURANCE).failing().choose(0)
        => "H fails endurance, H -3, H -1 mana";
    MARSH_FEVER "H" .choose(1) => "H weakened, H slowed, -3 torch";
    KILLING_COLD "H........P" .untrained(Attribute::ENDURANCE).rolls(&[19, 1]).choose(0)
        => "H passes endurance, P fails endurance, P -2, P slowed";
    KILLING_COLD "H" .choose(1) => "-6 torch, +2 dread";
    STRANGE_FRUIT "H" .choose(0) => "H passes resistance, H +6";
    STRANGE_FRUIT "H" .failing().choose(0) => "H fails resistance, H poisoned";
    STRANGE_FRUIT "H" .choose(1) => "+2 torch";

    TICKING_BOX "PH..AB" .choose(0) => "H passes intelligence, treasure";
    TICKING_BOX "PH..AB" .failing().choose(0) => "H fails intelligence, H -3, P -3";
    TICKING_BOX "PH..AB" .choose(1) => "A -2, +4 dread";
    CLOSING_WALLS "H" .choose(0) => "H passes control, +2 XP";
    CLOSING_WALLS "H" .failing().choose(0) => "H fails control, H -4";
    CLOSING_WALLS "H" .choose(1) => "H -2, H exposed";
    PRESSURE_PLATE "H" .choose(0) => "H passes control";
    PRESSURE_PLATE "H" .failing().choose(0) => "H fails control, H -3, spikes under H";
    PRESSURE_PLATE "H" .choose(1) => "H rooted, +4 dread";
    CLOCKWORK_ALARM "H.AB" .choose(0) => "H passes control";
    CLOCKWORK_ALARM "H.AB" .failing().choose(0) => "H fails control, iron-sentry appears";
    CLOCKWORK_ALARM "H.AB" .choose(1) => "H -1, A dazed, +5 dread";
    WILD_MAGIC "B..H.A" .choose(0) => "H passes intelligence, H +2 mana";
    WILD_MAGIC "B..H.A" .failing().choose(0) => "H fails intelligence, H -2 mana, H -2";
    WILD_MAGIC "B..H.A" .choose(1) => "H -1, A moves to range 4, +2 dread";

    EVIL_EYE "H" .choose(0) => "H passes focus";
    EVIL_EYE "H" .failing().choose(0) => "H fails focus, H -2, H hexed";
    EVIL_EYE "H" .choose(1) => "H -1, +3 dread";
    STOLEN_VOICE "H" .choose(0) => "H passes focus, H +1 mana";
    STOLEN_VOICE "H" .failing().choose(0) => "H fails focus, H -2, H silenced";
    STOLEN_VOICE "H" .choose(1) => "H -1 mana, H silenced, H hidden";
    RESTLESS_DEAD "H" .choose(0) => "H passes wisdom";
    RESTLESS_DEAD "H" .untrained(Attribute::WISDOM).failing().choose(0)
        => "H fails wisdom, H -1, H haunted";
    RESTLESS_DEAD "H" .choose(1) => "H -1, H -1 mana";
    LEADEN_SLEEP "H........P" .rolls(&[19, 1]).choose(0) => "H passes focus, P fails focus, P dazed, P exposed";
    LEADEN_SLEEP "H" .choose(1) => "H +2, H dazed, -4 torch, +3 dread";

    RIDDLING_DOOR "H" .choose(0) => "H passes intelligence, +2 XP, H +1 mana";
    RIDDLING_DOOR "H" .failing().choose(0) => "H fails intelligence, H -3, +2 dread";
    RIDDLING_DOOR "H" .choose(1) => "H -1, -3 torch";
    SURVEYORS_NOTES "H" .choose(0) => "H passes intelligence, +4 torch";
    SURVEYORS_NOTES "H" .failing().choose(0) => "H fails intelligence, spikes under H, H -2";
    SURVEYORS_NOTES "H" .choose(1) => "H exposed, +3 dread";
    FAMILIAR_VOICE "H" .choose(0) => "H passes wisdom, H warded";
    FAMILIAR_VOICE "H" .untrained(Attribute::WISDOM).failing().choose(0)
        => "H fails wisdom, H -3, H silenced";
    FAMILIAR_VOICE "H" .choose(1) => "H -1 mana, +3 dread";

    WANDERING_MONSTER "H" .choose(0) => "H blessed, iron-sentry appears";
    WANDERING_MONSTER "H" .choose(1) => "H hidden, -5 torch";
    RAT_TIDE "H" .choose(0) => "H -1, cave-rat appears, cave-rat appears";
    RAT_TIDE "HA" .brandish().choose(1) => "H -2, A unmarks";
    DARK_VIGOUR "H.......A" .choose(0) => "A +2, A blessed, +4 dread";
    DARK_VIGOUR "H" .choose(1) => "H -1, H weakened";
    BLOOD_ALTAR "H" .choose(0) => "H -2, H +3 mana, H empowered";
    BLOOD_ALTAR "H" .choose(1) => "H blessed";
    CLEAN_DRAUGHT "H......P" .environment(Encounter::SPITE).with(P, Condition::HEXED).choose(0)
        => "H +1, P not hexed, P +1, spite ends";
    CLEAN_DRAUGHT "H" .choose(1) => "+3 torch";

    SUCKING_MUD "HAB" .draw().steps().shove(A)
        => "3 steps left, shove A, A slams into B, A -1, B -1, A exposed, A rooted, B exposed, B rooted";
    DEAD_AIR "H" .train(H, &[Attribute::WILLPOWER; 2]).mana(H, 4).draw().rest() => "H rests mana+1, H's turn";
    HIGH_ALERT "H" .draw().choose_in(Encounter::TOLL_OF_THE_DEEP, 2).pace()
        => "iron-sentry appears, A blessed, Speed+1";
    LEY_LINE "HA" .draw().failing().maul() => "Maul, A hits H at +2, H -5";
    LEY_LINE "H" .draw().rest() => "H rests HP+3 mana+1, H +1 mana, H's turn";
};

#[test]
fn every_new_encounter_does_what_it_says() {
    check(living(), CASES, &new_among(Encounter::all().map(Card::Encounter)));
}

#[test]
fn every_new_check_is_seen_passed_and_failed_and_every_choice_made() {
    let cards = new_among(Encounter::all().map(Card::Encounter));
    check_both_outcomes(living(), CASES, &cards);
    check_every_choice(living(), CASES, &cards);
}
