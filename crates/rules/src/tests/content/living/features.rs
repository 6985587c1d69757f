use super::*;

const CASES: &[Case] = cases! { Feature:
    GONG "H*.AB" .operate().look() => "A dazed, it is gone";
    CROSSBOW "H*...AB" .operate().look() => "H passes intelligence, A -5, it is gone";
    CROSSBOW "H*...AB" .failing().operate().look() => "H fails intelligence, it stays";
    BARRELS "B..H*A" .operate().look() => "A -2, A moves to range 4, it is gone";
    LANTERN "*HA" .brandish().operate().look() => "A exposed, A unmarks, +2 torch, it is gone";
    STRONGBOX "H*" .operate().loot().look() => "hoard, treasure, +3 XP, it is gone";
    STRONGBOX "HA/*." .battered().brandish().lands().look()
        => "Wallop lands, strongbox smashed, H -{m}, H moves x-1, it is gone";
    KEY "H*" .operate().look() => "H key-bearer, H passes reaction, it is gone";
    KEY "H*" .failing().operate() => "H key-bearer, H fails reaction, H -3";
    VAULT "H*P" .operate().with(P, Condition::KEY_BEARER).operate().loot().look()
        => "refused, hoard, treasure, +1 surge, it is gone";
    DROP "H*" .walk(1).steps() => "H moves x+1, H -4, H slowed, 0 steps left";
    HONEY "HA*" .shove(A) => "shove A, A moves to range 2, A -2, A slowed";

    ROTTEN_PROP "H*.A" .villain().operate().look() => "A -5, it is gone";
    ROTTEN_PROP "H*..A" .villain().operate() => "refused";
    ROTTEN_PROP "H*A" .operate() => "refused";
    WINCH "H*..A" .villain().operate().look() => "A -4, A pinned, it is gone";
    DRAIN_VALVE "H*.......A" .villain().operate().look() => "A -3, A laid-bare, it is gone";
    RELIEF_BELL "H*...AB..C" .villain().operate().look() => "A -4, B -4, it is gone";
    SALT_SACK "H*..A" .villain().operate().look() => "A -4, A rooted, it is gone";
    SUN_MIRROR "*HA" .villain().operate().uses().operate().look() => "refused, marks Tail sweep, A -5, it is gone";
    QUENCHING_VAT "H*.A" .villain().operate().look() => "A -4, A laid-bare, A exposed, it is gone";
    HEARTH_PIPE "H*....A" .villain().with(H, Condition::BURNING).operate().look() => "A -4, H not burning, it is gone";
    SMOKER "H*.AB" .villain().operate().look() => "A -4, B dazed, it is gone";
    BOOK_PRESS "H*.A" .villain().operate().look() => "A -5, A weakened, it is gone";
    MOON_CRANK "H*....A" .villain().operate().look() => "H passes intelligence, A -4, it is gone";
    MOON_CRANK "H*....A" .villain().failing().operate().look() => "H fails intelligence, it stays";

    CAGE "H*" .adventure(Adventure::LAMPLIGHTERS).operate().look() => "H passes control, +3 XP, progress, it is gone";
    CAGE "H*" .adventure(Adventure::LAMPLIGHTERS).failing().operate().look() => "H fails control, it stays";
    CAGE "AH*" .operate() => "refused";
    CAGE "HA/*." .battered().brandish().lands() => "Wallop lands, cage smashed, H -{m}, H moves x-1, -1 surge";
    WRECKED_CAGE "H*" .adventure(Adventure::LAMPLIGHTERS).operate().look() => "H passes strength, progress, it is gone";
    WRECKED_CAGE "H*" .adventure(Adventure::LAMPLIGHTERS).failing().operate().look() => "H fails strength, it stays";
    WRECKED_CAGE "AH*" .operate() => "refused";
    SLUICE "H*" .adventure(Adventure::DROWNED_STAIR).operate().look() => "H passes strength, progress, it is gone";
    SLUICE "H*" .adventure(Adventure::DROWNED_STAIR).failing().operate() => "H fails strength, H -3, progress";
    SLUICE "AH*" .operate() => "refused";
    BEACON "HA/*." .adventure(Adventure::LAST_BEACON).edit(|view| view.progress = 3)
        .battered().brandish().lands().look()
        => "Wallop lands, beacon smashed, H -{m}, H moves x-1, -2 progress, it stays";
};

#[test]
fn every_new_feature_does_what_it_says() {
    let cards = new_among(Feature::all().map(Card::Feature));
    check(living(), CASES, &cards);
    check_both_outcomes(living(), CASES, &cards);
}
