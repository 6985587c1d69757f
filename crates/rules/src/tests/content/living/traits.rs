//! Heroes' traits and adventures' twists.

use super::*;

const HEROES: &[Case] = cases! { Hero:
    TARAK "HAP" .attack(A) => "H hits A at +2, A -5";
    TARAK "HA/.P" .attack(A) => "H hits A, A -2";
    TARAK "HA" .slay() => "H hits A, A -2, A falls, H hidden, treasure";
    TARAK "H*" .feature(Feature::PIT).walk(1) => "H moves x+1";
    HASKAN "H.....A" .slay() => "H hits A, A -1, A falls, H +1 mana, treasure";
    HASKAN "H" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "iron-sentry appears, H warded";
    HASKAN "HP" .pass().choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "P's turn, iron-sentry appears, H warded";
};

const TWISTS: &[Case] = cases! { Adventure:
    GNAWED_CELLARS "HAB" .shove(A) => "shove A, A slams into B, A -1, B -1, A exposed, B exposed";
    LAMPLIGHTERS "HA" .maul() => "Maul, A hits H, H -{d}";
    LAMPLIGHTERS "BHA" .maul() => "Maul, A hits H, H -{d+1}";
    DROWNED_STAIR "H" .failing().pass() => "H fails strength, H -1, water under H, H's turn";
    DROWNED_STAIR "H" .walk(1).pass() => "H moves x+1, H's turn";
    SILENT_ABBEY "AP.H" .hp(P, 1).maul().cast(Power::MENDING_LIGHT, P)
        => "Maul, A hits P, P -{d}, P falls, creeping-hand appears, P +3";
    VERDANT_CROWN "HA" .failing().maul() => "A +1, Maul, A misses H";
    LAST_BEACON "H" .pass().goal_found().pass() => "H's turn, iron-sentry appears, H's turn";
    LAST_BEACON "HABC" .goal_found().pass() => "H's turn";
    THIEVING_FORGE "H" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "iron-sentry appears, A warded";
    EMBERDEEP "HA" .slay() => "H hits A, A -2, A falls, H +1, H +1 mana, treasure";
    EMBERDEEP "HA" .hp(A, 10).rolls(&[20]).maul() => "Maul, A hits H at +2, H -{d}, H burning";
    WAXWORKS "HAB" .slay() => "H hits A, A -2, A falls, H +1, B blessed, treasure";
    SEALED_STACKS "HA" .brandish().lands() => "Wallop lands, H -{m}, H moves x-1, A +2";
    SEALED_STACKS "HA" .brandish().slay() => "H hits A, A -2, A falls, H +1, H +1 mana, treasure";
    BURIED_SKY "HAB" .shove(A).maul() => "shove A, A slams into B, A -3, B -3, Maul, A hits H, H -{d}, H moves x-1";
};

#[test]
fn every_new_trait_does_what_it_says() {
    check(living(), HEROES, &new_among(Hero::all().map(Card::Hero)));
}

#[test]
fn every_new_twist_does_what_it_says() {
    check(living(), TWISTS, &new_among(Card::all().filter(|it| it.kind() == "Adventure")));
}
