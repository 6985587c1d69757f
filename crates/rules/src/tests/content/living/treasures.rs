use super::*;

const CASES: &[Case] = cases! { Treasure:
    QUICKSILVER "AH" .on(H).walk(9) => "H hidden, +4 steps, H moves x+9";
    WEIGHTED_NET "HA" .brandish().on(A) => "A rooted, A exposed, A unmarks";
    LAMP_OIL "H" .environment(Encounter::THICK_FOG).edit(|view| view.dread = 5).on(H)
        => "+4 torch, -4 dread, thick-fog ends";

    OAKEN_MAUL "HA" .shove(A) => "shove A, A moves to range 2, A exposed";
    OAKEN_MAUL "HA" .rolls(&[20]).attack(A) => "H hits A, A -2, A stunned, A -1";
    DUELLISTS_BLADE "HA" .failing().attack(A) => "H misses A at +2, H riposting";

    PAVISE "H.A" .failing().kind(A, Monster::GOBLIN_SLINGER).uses() => "Sling, A misses H vs AC+4";
    PAVISE "HA" .brandish().lands() => "Wallop lands, H -{m-1}, H moves x-1";
    SHADOW_CLOAK "H" .shows(Stat::Ac).choose_in(Encounter::TOLL_OF_THE_DEEP, 2)
        => "Ac+1, iron-sentry appears, H hidden";
    SHADOW_CLOAK "H..A" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "iron-sentry appears";

    FLEET_BOOTS "H*" .feature(Feature::EMBERS).steps().walk(1).resists(H, Condition::SLOWED)
        => "6 steps left, H moves x+1, immune";
    THIEVES_TOOLS "H" .choose_in(Encounter::CLOCKWORK_ALARM, 0).choose_in(Encounter::FALSE_TRAIL, 0)
        => "H passes control at +4, H hidden, H passes perception at +4";
    SERPENT_CHARM "HA" .resists(H, Condition::POISONED).brandish().lands()
        => "immune, Wallop lands, H -{m}, H moves x-1, A poisoned";
    LUCKY_COIN "HA" .meet(Encounter::SCYTHE).failing().attack(A)
        => "H passes agility at +2, H misses A, H blessed";
    MOONSTONE "H" .shows(Stat::MaxMana).rest() => "MaxMana+1, H rests HP+3 mana+1, H +1 mana, H's turn";
    TROLL_RING "H" .rest() => "H rests HP+4 mana+1, H's turn";
    TROLL_RING "HA" .brandish().lands() => "Wallop lands, H -{m-1}, H moves x-1";

    SWORD_2 "HA" .attack(A) => "H hits A at +2, A -2";
    BOAR_SPEAR "HA" .hp(A, 5).attack(A) => "H hits A at +4, A -3";
    IRONWOOD_MAUL "HA" .shove(A) => "shove A, A moves to range 2, A exposed, A weakened";
    IRONWOOD_MAUL "HA" .rolls(&[20]).attack(A) => "H hits A, A -2, A stunned, A -2";
    ASPS_KISS "HA" .attack(A) => "H hits A at +2, A -2, A poisoned";
    ORACLES_STAFF "H" .shows(Stat::MaxMana).shows(Stat::Range) => "MaxMana+2, Range+2";
    MASTERS_BLADE "HA" .failing().attack(A) => "H misses A at +3, H riposting, H shielded";
    DOOMSMANS_AXE "HA" .attack(A) => "H hits A at +2, A -3";
    SHIELD_2 "H" .shows(Stat::Ac) => "Ac+2";
    SIEGE_PAVISE "H.A" .failing().kind(A, Monster::GOBLIN_SLINGER).uses() => "Sling, A misses H vs AC+5";
    SIEGE_PAVISE "H" .shows(Stat::Ac).shows(Stat::Cover) => "Ac+1, Cover+2";
    QUILTED_COAT "H" .shows(Stat::MaxHealth).shows(Stat::SurgeValue) => "MaxHealth+3, SurgeValue+2";
    FITTED_PLATE "HA" .shows(Stat::Ac).brandish().lands() => "Ac+3, Wallop lands, H -{m}";
    UNBOWED_HELM "HA" .resists(H, Condition::DAZED).hp(H, 1).failing().maul()
        => "immune, Maul, A misses H vs AC+5";
    NIGHT_CLOAK "H" .shows(Stat::Ac).choose_in(Encounter::TOLL_OF_THE_DEEP, 2)
        => "Ac+2, iron-sentry appears, H hidden";
    NIGHT_CLOAK "HA" .hp(A, 1).attack(A) => "H hits A, A -2, A falls, H +1, H hidden, treasure";
};

#[test]
fn every_new_treasure_does_what_it_says() {
    check(
        living(),
        CASES,
        &new_among(Treasure::all().filter(|card| !card.is_relic()).map(Card::Treasure)),
    );
}

#[test]
fn a_card_is_priced_by_its_own_editions_row() {
    for card in
        [Treasure::WARDING_SCROLL, Treasure::WEIGHTED_NET, Treasure::LAMP_OIL, Treasure::PAVISE]
    {
        assert!(card.worth(living()) > card.worth(FIRST), "{card:?}");
    }
    assert_eq!(Treasure::SWORD_1.worth(living()), Treasure::SWORD_1.worth(FIRST));
    assert!(Treasure::all().all(|card| card.worth(Edition::current()) > 0));
}
