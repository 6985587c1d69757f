//! Heroes' traits and adventures' twists.

use super::*;

const HEROES: &[Case] = cases! { Hero:
    QUINN "HA..P" .hp(P, 5).slay() => "H hits A, A -2, A falls, P +1, treasure";
    QUINN "HA...P" .hp(P, 5).slay() => "H hits A, A -2, A falls, H +1, treasure";
    VISTRA "H..AP" .kind(A, Monster::CAVE_RAT).failing().acts(A) => "A moves to range 1, Bite, A misses H";
    VISTRA "HA" .attack(A).pass().hp(H, 10).attack(A) => "H hits A, A -2, H's turn, H hits A, A -3";
    KEYLETH "H.PA" .failing().maul() => "Maul, A misses P vs AC+2";
    KEYLETH "H..PA" .failing().maul() => "Maul, A misses P";
    KEYLETH "H.PA" .edit(|view| view.turn.hero = Hero::TARAK).hp(H, 0).failing().maul() => "Maul, A misses P";
    TARAK "HAP" .attack(A) => "H hits A, A -3";
    TARAK "HA" .hp(A, 20).attack(A) => "H hits A at +3, A -2";
    TARAK "H*" .feature(Feature::PIT).walk(1) => "H moves x+1";
    TARAK "H*" .feature(Feature::SPIKES).walk(1) => "H moves x+1, H passes agility";
    HASKAN "H.....A" .slay() => "H hits A, A -1, A falls, H +1 mana, treasure";
    HASKAN "H" .explore() => "tile, iron-sentry appears, H warded, H's turn";
};

const TWISTS: &[Case] = cases! { Adventure:
    GNAWED_CELLARS "H" .turn(4).explore() => "tile, iron-sentry appears, H's turn";
    GNAWED_CELLARS "H" .turn(5).explore() => "tile, iron-sentry appears, cave-rat appears, H's turn";
    LAMPLIGHTERS "HA" .maul() => "Maul, A hits H, H -{d}";
    LAMPLIGHTERS "BHA" .maul() => "Maul, A hits H, H -{d+1}";
    DROWNED_STAIR "H" .failing().pass() => "H fails strength, H -1, water under H, H's turn";
    DROWNED_STAIR "H" .walk(1).pass() => "H moves x+1, H's turn";
    SILENT_ABBEY "AP.H" .hp(P, 1).maul().cast(Power::MENDING_LIGHT, P)
        => "Maul, A hits P, P -{d}, P falls, shambler appears, P +3";
    VERDANT_CROWN "HA" .failing().maul() => "A +1, Maul, A misses H";
    LAST_BEACON "H" .pass().goal_found().pass() => "H's turn, iron-sentry appears, H's turn";
    LAST_BEACON "HABCDEF" .goal_found().pass() => "H's turn";
    THIEVING_FORGE "H" .explore() => "tile, iron-sentry appears, A warded, H's turn";
    EMBERDEEP "HA" .slay() => "H hits A, A -2, A falls, H +1, H +1 mana, treasure";
    EMBERDEEP "HA" .hp(A, 10).rolls(&[20]).maul() => "Maul, A hits H at +2, H -{d}, H burning";
};

#[test]
fn every_heros_trait_does_what_it_says() {
    check(FIRST, HEROES, &among(FIRST, Hero::all().map(Card::Hero)));
}

#[test]
fn every_adventures_twist_does_what_it_says() {
    check(FIRST, TWISTS, &among(FIRST, Adventure::all().map(Card::Adventure)));
}
