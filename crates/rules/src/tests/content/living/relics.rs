use super::*;

const CASES: &[Case] = cases! { Treasure:
    GIANTS_GLOVE "HAP" .shove(A) => "shove A, A slams into P, A -3, P -1, A exposed";
    TEN_FOOT_POLE "H.AB" .attack(B).attack(A) => "refused, H hits A, A -5";
    TEN_FOOT_POLE "H..A" .failing().charge() => "A moves to range 1, Bite, A misses H, A -1, A moves to range 2";
    EELSKIN_SLIPPERS "AH" .walk(1) => "H withstands, H moves x+1";
    EELSKIN_SLIPPERS "AH" .slay() => "H hits A, A -2, A falls, H +1, +2 steps, H hidden, treasure";
    DEBTORS_BELL "H" .edit(|view| view.dread = 3).mana(H, 0)
        .cast(Power::MENDING_LIGHT, H).cast(Power::MENDING_LIGHT, H) => "+1 dread, +1 dread, H +4, refused";
    GLASS_DAGGER "HA" .hp(H, 18).attack(A) => "H hits A, A -5";
    GLASS_DAGGER "HA" .hp(H, 17).attack(A) => "H hits A, A -2";
    STOLEN_HOUR "HP" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2)
        => "iron-sentry appears, H quickened, P quickened, +2 dread";
    LAST_CANDLE "H" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "iron-sentry appears, H unbowed";
    LAST_CANDLE "HA" .hp(H, 2).attack(A) => "H hits A, A -4";
    LIGHTNING_ROD "HA" .brandish().lands() => "Wallop lands, H withstands, H +2 mana, H empowered";
    SPITEFUL_MIRROR "HA" .brandish().lands() => "Wallop lands, H -{m-2}, H moves x-1, A -4";
    SPITEFUL_MIRROR "HA" .maul() => "Maul, A hits H, H -{d}, A -3";
    RED_CAPE "AH" .brandish().place(1).lands() => "Wallop lands, A quarry, A weakened, A not weakened";
    RED_CAPE "AH" .brandish().place(1).carry(H, &[Treasure::TEN_FOOT_POLE]).lands()
        => "Wallop lands, A quarry, A weakened, H hits A, A -6, A not weakened";
    TASTING_SPOON "H" .carry(H, &[Treasure::POTION_HEALING]).act(Action::Item(Treasure::POTION_HEALING), H)
        => "H +5, H +1 mana, H +1, H empowered";
    LEECH_JAR "HA" .shows(Stat::SurgeValue).attack(A) => "SurgeValue-1, H hits A, A -2, H +3";
    GRISLY_TROPHY "HA.BC" .slay() => "H hits A, A -2, A falls, H +1, B -1, B dazed, B weakened, treasure";
    HANGMANS_KNOT "HA" .hp(A, 8).attack(A) => "H hits A, A -2, A -6, A falls, H +1, treasure";
    HANGMANS_KNOT "HA" .hp(A, 9).attack(A) => "H hits A, A -2";
    RESTLESS_SPURS "H.A" .walk(1).attack(A).pass().attack(A) => "H moves x+1, H hits A, A -6, H's turn, H hits A, A -1";
    HERMITS_COWL "HA" .attack(A).maul() => "H hits A, A -5, Maul, A hits H, H -{d-2}";
    HERMITS_COWL "PHA" .attack(A) => "H hits A, A -2";
    HERMITS_COWL "H" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "iron-sentry appears, H hidden";
    BLACK_CANDLE "HA" .edit(|view| view.dread = 3).attack(A) => "H hits A, A -4";
    BLACK_CANDLE "H" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "iron-sentry appears, +2 dread";
    WILD_FLAIL "HA.B" .failing().attack(A) => "H misses A, A -2, B -2";
    PET_POLTERGEIST "H...AB" .shove(B).shove(A)
        => "refused, shove A, A slams into B, A -1, B -1, A exposed, B exposed, A dazed";
    BOOK_OF_GRUDGES "H.PA" .maul() => "Maul, A hits P, P -{d}, H +1 mana, H empowered";
    BOOK_OF_GRUDGES "H..PA" .maul() => "Maul, A hits P, P -{d}";
    PLAGUE_MASK "H..A" .failing().charge() => "A moves to range 1, Bite, A misses H, A poisoned, A quarry";
    BOTTLED_THUNDER "HA" .cast(Power::MENDING_LIGHT, H) => "H +4, A -1";
    TIN_CROWN "PAHB" .maul().attack(B) => "Maul, A hits H, H -2, H hits B, B -4";
    SMITHS_TONGS "HA/P" .attack(A) => "H hits A, A -2, A dazed, A weakened, A quarry";
    DEAD_MANS_KEG "HA" .with(H, Condition::UNBOWED).hp(H, 1).maul()
        => "Maul, A hits H, H -{d}, H falls, H +5, H not unbowed, A -5, A moves to range 3";
    SHARED_CUP "PHA" .hp(P, 3).attack(A) => "H hits A, A -2, P +1";
    TURNCOATS_RING "H..AB" .failing().charge() => "A moves to range 1, Bite, A misses H, A misses B at +3";
    TURNCOATS_RING "B..AH" .brandish().place(1).failing().lands() => "Wallop lands, A misses B";
    METRONOME "HA" .brandish().slay() => "H hits A, A -2, A falls, H +1, +1 action, H +1 mana, treasure";
    METRONOME "H" .ambushed() => "H blessed";
    SAPPERS_MATCH "HA" .shove(A) => "shove A, A moves to range 2, A burning";
    SAPPERS_MATCH "HA/.B" .brandish().shove(A)
        => "shove A, A moves to range 2, Wallop lands, B -{m}, B moves to range 2, A burning";
    FIZZING_CORK "H.A" .carry(H, &[Treasure::WHETSTONE]).act(Action::Item(Treasure::WHETSTONE), H)
        => "H empowered, A -2";
    WIDOWS_JUG "H..A" .mana(H, 0).pass().pass() => "H's turn, H +2 mana, H's turn";
};

#[test]
fn every_relic_does_what_it_says() {
    let relics = new_among(Treasure::all().filter(|card| card.is_relic()).map(Card::Treasure));
    assert!(relics.len() >= 24);
    check(living(), CASES, &relics);
}
