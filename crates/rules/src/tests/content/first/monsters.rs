use super::*;

const CASES: &[Case] = cases! { Monster:
    CAVE_RAT "H......A" .acts(A) => "A moves to range 1, Bite, A hits H, H -{d}";
    CAVE_RAT "H.........A" .acts(A) => "A moves to range 4";
    CAVE_RAT "BHA" .acts(A) => "Bite, A hits H at +4, H -{d}";
    GOBLIN_SLINGER "HA" .acts(A) => "A moves to range 5, Sling, A hits H, H -{d}";
    TUNNEL_BRUTE "HA" .acts(A) => "Wallop, A hits H, H -{d}, H moves x-2";
    BLIGHT_SPIDER "HA" .acts(A) => "Fangs, A hits H, H -{d}, H poisoned";
    BLIGHT_SPIDER "H........A" .failing().acts(A) => "A moves to range 4, Web, H fails agility, H rooted";
    LOOKOUT "HA" .turn(2).acts(A) => "Jab, A hits H, H -{d}";
    LOOKOUT "H..A" .acts(A) => "A moves to range 6, Back away";
    LOOKOUT "H..A" .turn(2).acts(A) => "Raise the alarm, iron-sentry appears, A leaves";
    BONE_GUARD "H....A" .acts(A) => "A moves to range 2, Halberd, A hits H, H -{d}";
    BONE_GUARD "H.....A" .acts(A).resists(A, Condition::POISONED) => "immune";
    BONE_GUARD "HB.A" .attack(B) => "H hits B vs AC+2, B -2";
    HEDGE_SHAMAN "H...A.B" .acts(A) => "Knit flesh, B +2, B blessed";
    HEDGE_SHAMAN "H...A.B" .hp(B, 20).acts(A) => "Evil eye, A hits H, H -{d}, H weakened";
    CUTPURSE "HA" .carry(H, &[Treasure::POTION_HEALING, Treasure::SWORD_1]).rolls(&[19, 1]).acts(A)
        => "Filch, A hits H, H -{d}, H fails reaction, H loses potion-healing";
    CUTPURSE "HA" .hp(A, 10).acts(A) => "A moves to range 7, Flee, A leaves";
    CUTPURSE "HA" .slay() => "H hits A, A -2, A falls, H +1, +2 torch, treasure";
    GLOOM_HOUND "HA...P" .hp(P, 10).acts(A) => "A moves to range 4, Run down, A hits P, P -{d}";
    GLOOM_HOUND "HA" .hp(H, 9).acts(A) => "Run down, A hits H, H -{d+1}";
    MIRE_LURKER "HA" .acts(A) => "Crush, A hits H, H -{d+1}";
    MIRE_LURKER "H...A" .acts(A) => "Drag, A hits H at +1, H -{d}, H moves x+3";
    OOZE "HA" .acts(A) => "Corrode, A hits H, H -{d}, H exposed";
    OOZE "HA" .slay() => "H hits A, A -2, A falls, H +1, oozeling appears, treasure";
    OOZELING "HA" .acts(A) => "Cling, A hits H, H -{d}, H slowed";
    GRAVE_CALLER "H....A" .turn(3).acts(A) => "Raise the dead, shambler appears";
    GRAVE_CALLER "H...A" .acts(A) => "A moves to range 5, Grave chill, A hits H, H -{d}";
    SHAMBLER "H.A" .acts(A).acts(A) => "A moves to range 1, Maul, A hits H, H -{d}";
    SHAMBLER "H.A" .acts(A) => "A moves to range 1";
    WISP "HA..P" .acts(A) => "A moves to range 2, Drink magic, A hits P, P -{d}, P -1 mana";
    PUFFCAP "AHP" .acts(A) => "Spore puff, A hits H, H -{d}, A hits P, P -{d}";
    PUFFCAP "HA" .rolls(&[19, 1]).slay() => "H hits A, A -2, A falls, H +1, H fails resistance, H poisoned, treasure";
    RIME_WRAITH "HA" .acts(A) => "Steal warmth, A hits H, H -{d}, H dazed, A +1";
    TUSKER "H.......A" .acts(A) => "A moves to range 1, Charge, A hits H at +2, H -{d+2}";
    TUSKER "HA" .acts(A) => "Gore, A hits H, H -{d}";
    IRON_SENTRY "HA" .attack(A).acts(A).resists(A, Condition::POISONED)
        => "H hits A, A -1, Piston, A hits H, H -{d}, immune";
    CINDER_IMP "H..A" .acts(A).resists(A, Condition::BURNING) => "Spit fire, A hits H, H -{d}, H burning, immune";
    CINDER_IMP "HA" .slay() => "H hits A, A -2, A falls, H +1, embers under -, treasure";
    POWDER_MITE "H..A" .acts(A) => "A moves to range 1";
    POWDER_MITE "HAP" .rolls(&[1]).acts(A) => "Explode, H fails reaction, H -3, P passes reaction, A leaves";

    GNAWMOTHER "HA" .acts(A) => "Gnaw, A hits H, H -{d}";
    GNAWMOTHER "HA" .turn(4).acts(A) => "Call the brood, cave-rat appears";
    GNAWMOTHER "HA" .enrage() => "H hits A, A -2, A enraged, cave-rat appears";
    GNAWMOTHER "HAP" .enraged(A).hp(P, 8).acts(A) => "Plague bite, A hits P, P -{d-1}, P poisoned";
    GNAWMOTHER "HAP" .enraged(A).turn(3).acts(A)
        => "Tail lash, A hits H at +1, H -{d-1}, H moves x-1, A hits P at +1, P -{d-1}, P moves x+1";

    ABBOT_OSSUAR "HA" .acts(A) => "A moves to range 4, Bone shards, A hits H, H -{d}";
    ABBOT_OSSUAR "H.....A" .turn(3).failing().acts(A) => "Anathema, H fails focus, H hexed, H -2";
    ABBOT_OSSUAR "HA" .enrage() => "H hits A, A -2, A enraged, bone-guard appears, A warded";
    ABBOT_OSSUAR "H..A" .enraged(A).acts(A) => "Last rites, A hits H, H -{d+1}, A +1";
    ABBOT_OSSUAR "HA" .enraged(A).turn(4).acts(A) => "Toll the bell, shambler appears";

    MOTHER_MOREL "H...A" .acts(A).resists(A, Condition::POISONED)
        => "Creeping roots, A hits H, H -{d}, H moves x+2, immune";
    MOTHER_MOREL "H....A" .turn(3).failing().acts(A) => "Seed the floor, spores under H, H fails resistance, H -2";
    MOTHER_MOREL "HA" .enrage() => "H hits A, A -2, A enraged, puffcap appears";
    MOTHER_MOREL "H.A" .enraged(A).acts(A) => "Strangle, A hits H, H -{d+1}, H slowed";
    MOTHER_MOREL "H..A..P" .enraged(A).turn(3).rolls(&[1]).acts(A)
        => "Bloom, H fails resistance, H poisoned, P passes resistance";

    ANVIL_KING "HA" .acts(A) => "Hammerfall, A hits H, H -{d}, H moves x-2";
    ANVIL_KING "H.....A" .failing().acts(A) => "Hook and chain, H fails strength, H moves x+5, H -1";
    ANVIL_KING "HA" .turn(4).acts(A) => "Raise the hammer, A empowered, A shielded";
    ANVIL_KING "HA" .enrage() => "H hits A, A -2, A enraged, A exposed, A empowered";
    ANVIL_KING "HA" .enraged(A).acts(A) => "White-hot blow, A hits H, H -{d}, embers under H";
    ANVIL_KING "H.A..P" .enraged(A).turn(3).failing().acts(A) => "Quake, H fails agility, H -2";

    VHARAX "HA" .acts(A).resists(A, Condition::BURNING) => "Rend, A hits H, H -{d}, immune";
    VHARAX "H.......A" .acts(A) => "Swoop, A moves to range 1";
    VHARAX "PH...A" .turn(3).failing().acts(A) => "Ember breath, H fails agility, H -2, P fails agility, P -2";
    VHARAX "HA" .enrage() => "H hits A, A -2, A enraged, H moves x-2, cinder-imp appears";
    VHARAX "P.H.A" .enraged(A).acts(A) => "Fang and tail, A hits H, H -{d}, A hits P, P -{d-1}";
    VHARAX "PH...A" .enraged(A).turn(4).acts(A) => "Inferno, H burning";
};

#[test]
fn every_monster_and_villain_does_what_it_says() {
    check(FIRST, CASES, &among(FIRST, Monster::all().map(Card::Monster)));
}

#[test]
fn every_tactic_of_both_phases_has_a_case() {
    for kind in FIRST.monsters.iter().copied() {
        for tactic in kind.row(FIRST).tactics.iter().chain(kind.row(FIRST).enraged) {
            assert!(tells(CASES, Card::Monster(kind), tactic.name), "{kind:?}: {}", tactic.name);
        }
    }
}

#[test]
fn a_villain_cannot_be_stunned_and_is_enraged_once_at_half_health() {
    for kind in FIRST.monsters.iter().copied().filter(|kind| kind.is_villain()) {
        let mut scene = Scene::staged(FIRST, Card::Monster(kind), "HA");
        scene.resists(A, Condition::STUNNED).hp(A, 13).attack(A).expect("immune, H hits A, A -2");
        scene.pass().enraged(A).quietly().attack(A).expect("H hits A, A -2");
    }
}

#[test]
fn a_villain_has_more_health_against_a_larger_party() {
    for kind in FIRST.monsters.iter().copied().filter(|kind| kind.is_villain()) {
        let health = |heroes| crate::setup::Menace(0, FIRST).health(kind.row(FIRST), heroes);
        assert_eq!(
            [health(1), health(3), health(5)],
            [1, 2, 3].map(|times| times * kind.row(FIRST).health)
        );
    }
}
