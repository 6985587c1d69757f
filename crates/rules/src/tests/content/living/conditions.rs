use super::*;

const CASES: &[Case] = cases! { Condition:
    QUARRY "HA" .given(A).attack(A).pass().attack(A) => "H hits A, A -3, H's turn, H hits A, A -3";
    SHIELDED "HA" .given(H).failing().maul().pass() => "Maul, A misses H vs AC+4, H's turn, H not shielded";
    SHIELDED "HA" .brandish().given(H).lands() => "Wallop lands, H -{m-2}, H moves x-1";
    WARDED "HA" .given(H).failing().pass().maul() => "H's turn, Maul, A misses H vs AC+8, H not warded";
    WARDED "HA" .brandish().given(H).lands() => "Wallop lands, H withstands, H not warded";
    HIDDEN "HAP" .given(H).failing().maul() => "Maul, A misses P";
    HIDDEN "HA" .given(H).rolls(&[1]).maul().attack(A) => "Maul, A misses H vs AC+3, H hits A, A -3, H not hidden";
    HIDDEN "AH" .given(H).walk(2) => "H moves x+2";
    BULLISH "HAB" .given(H).shove(A).shove(A).shove(A).pass()
        => "shove A, A slams into B, A -3, B -3, A exposed, B exposed, shove A, A slams into B, A -3, B -3, refused, \
            H not bullish, H's turn";
    MOORED "HA" .given(H).shows(Stat::Ac).brandish().lands() => "Ac+2, Wallop lands, H -{m-2}";
    MOORED "H" .given(H).rest() => "H rests HP+3 mana+1, H not moored, H's turn";
    KEY_BEARER "H" .given(H).shows(Stat::Check(Attribute::CONTROL)) => "Check(control)+2";
    UPROOTED "H*" .given(H).feature(Feature::EMBERS).steps().walk(1) => "8 steps left, H moves x+1";
    WINDED "H" .given(H).steps().rest() => "4 steps left, H rests HP+3 mana+1, H not winded, H's turn";
    QUICKENED "HA" .given(H).pass() => "H's turn, +1 action, H not quickened";
    UNBOWED "HA" .given(H).hp(H, 1).maul() => "Maul, A hits H, H -{d}, H falls, H +5, H not unbowed";
    LAID_BARE "HA" .brandish().given(A).attack(A).lands()
        => "H hits A, A -4, Wallop lands, H -{m}, H moves x-1, A not laid-bare";
    PINNED "HA" .given(A).attack(A).acts(A) => "H hits A vs AC-4, A -2, A not pinned";

    IRONCLAD "HAB" .given(A).attack(A).shove(A)
        => "H hits A, A -1, shove A, A slams into B, A -1, B -1, A -2, A exposed, B exposed";
    THORNED "HA" .given(A).attack(A) => "H hits A, A -2, H -1";
    THORNED "H.A" .given(A).cast(Power::SUN_LANCE, A) => "H hits A at +3, A -3";
    REPELLING "HA" .given(A).attack(A) => "H hits A, A -2, H moves x-2";
    REPELLING "HA" .given(A).slay() => "H hits A, A -2, A falls, H +1, hoard";
    SHROUDED "H.A" .given(A).failing().cast(Power::SUN_LANCE, A) => "H misses A at +3 vs AC+6";
    SHROUDED "HA" .given(A).attack(A) => "H hits A, A -2";
    ANCHORED "HA" .given(A).shove(A).resists(A, Condition::DAZED).resists(A, Condition::STUNNED)
        => "refused, immune, immune";
    BRUTAL "HA" .given(A).maul() => "Maul, A hits H, H -{d+2}";
    BRUTAL "HA" .given(A).brandish().lands() => "Wallop lands, H -{m+2}, H moves x-1";
    MENDING "HAB" .given(A).failing().maul() => "A +2, B +2, Maul, A misses H";
    COMMANDING "HAB" .given(A).failing().maul() => "B blessed, Maul, A misses H";
    VOLATILE "HAB" .given(A).slay() => "H hits A, A -2, A falls, H +1, H -2, B -2, hoard";
    BELOVED "HA.B" .given(A).slay() => "H hits A, A -2, A falls, H +1, B empowered, hoard";
};

#[test]
fn every_new_condition_does_what_it_says() {
    check(living(), CASES, &new_among(Condition::all().map(Card::Condition)));
}

#[test]
fn no_condition_can_be_mistaken_for_a_mark() {
    assert!(FIRST.cards().contains(&Card::Condition(Condition::MARKED)));
    assert!(!living().cards().contains(&Card::Condition(Condition::MARKED)));
    assert!(Condition::all().all(|condition| condition != Condition::MARKED));
}
