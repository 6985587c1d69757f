use super::*;

const CASES: &[Case] = cases! { Treasure:
    QUICKSILVER "AH" .on(H).walk(9) => "H hidden, +4 steps, H moves x+9";
    WEIGHTED_NET "HA" .brandish().on(A) => "A rooted, A exposed, A unmarks";
    LAMP_OIL "H" .environment(Encounter::THICK_FOG).edit(|view| view.dread = 5).on(H)
        => "+4 torch, -4 dread, thick-fog ends";

    POTION_HEALING "HP" .on(P) => "P +5";
    BITTERROOT "HP" .with(P, Condition::POISONED).on(P) => "P not poisoned, P +1";
    GRAPPLING_HOOK "H....A" .on(A) => "A moves to range 1, A exposed";
    CHANGELING_CHARM "H...A" .on(A) => "H moves x+4, A moves to range 4, A weakened";
    STAND_INS_WHISTLE "H...P" .on(P) => "H moves x+4, P moves x-4, H shielded";
    POCKET_GALE "H.A" .on(A) => "A moves to range 6, A -1";
    DECOY_DOLL "HA..B" .brandish().on(B).lands() => "mark onto B, B rooted, Wallop lands, B -{m}, B moves to range 5";
    SHORT_FUSE "HA/B" .brandish().place(-1).on(A) => "Wallop lands, B -{m}, B moves to range 2, A -1";
    JUMPING_BEANS "H....A" .on(A) => "H moves x+4, H blessed";
    LIFELINE "H....P" .on(P) => "P moves x-4, P +3";
    OX_MILK "H" .on(H) => "H bullish";
    KNUCKLEDUSTER "HA" .on(A) => "H hits A, A -2, A moves to range 2";
    TROLL_POULTICE "HP" .on(P) => "P +2, P renewing";
    FORGED_ORDERS "H..A..B" .on(A) => "A hits B, B -{d}, A exposed";
    RIPE_CHEESE "B...H....A" .on(H) => "A moves to range 2, A weakened, B moves to range 1, B weakened";
    MARBLES "HA.../B" .on(H) => "A moves to range 3, A rooted, B moves to range 3, B rooted";
    PEPPER_BOMB "HAB" .brandish().on(B) => "A weakened, A unmarks, B weakened";
    SMOKE_POT "HP" .on(H) => "H hidden, P hidden";
    SHEET_ANCHOR "H.P" .on(P) => "P moored";
    HOLY_WATER "H.PAB" .with(P, Condition::HEXED).on(A) => "A -2, B -2, P not hexed";
    WEEDKILLER "H..AB" .on(A) => "A poisoned, A quarry, B poisoned, B quarry";
    HOT_TODDY "H.P" .with(P, Condition::SLOWED).on(H) => "H +2, P +2, P not slowed";
    ETCHING_ACID "H...A" .on(A) => "A -2, A exposed";
    BOTTLED_WINTER "H..AB" .on(A) => "A rooted, A -1, B rooted, B -1";
    RALLYING_HORN "H...AP" .on(A) => "P hits A, A -2";
    BORROWED_MINUTE "H...P" .on(P) => "P quickened";
    BLACK_SPOT "H...A" .hp(A, 4).on(A) => "A -4, A falls, H +1, treasure";
    BLACK_SPOT "H...A" .hp(A, 5).act(Action::Item(Treasure::BLACK_SPOT), A) => "refused";
    FIRE_BLANKET "H.P" .with(P, Condition::BURNING).on(P) => "P warded, P not burning, P +3";
    TINNED_AVALANCHE "H.A/..B" .on(A) => "A -1, A moves to range 5, B -1, B moves to range 5";

    LAST_STAND_HELM "HA" .hp(H, 9).failing().maul().resists(H, Condition::DAZED)
        => "Maul, A misses H vs AC+3, immune";
    DRAKE_SCALE "HA" .maul().resists(H, Condition::BURNING) => "Maul, A hits H vs AC+2, H -{d-1}, immune";
    OAKEN_MAUL "HA" .shove(A) => "shove A, A moves to range 2, A exposed";
    OAKEN_MAUL "HA" .rolls(&[20]).attack(A) => "H hits A, A -2, A stunned, A -1";
    DUELLISTS_BLADE "HA" .failing().attack(A) => "H misses A at +2, H riposting";

    PAVISE "H.A" .failing().kind(A, Monster::GOBLIN_SLINGER).uses() => "Sling, A misses H vs AC+4";
    PAVISE "HA" .brandish().lands() => "Wallop lands, H -{m-1}, H moves x-1";
    SHADOW_CLOAK "H" .shows(Stat::Ac).choose_in(Encounter::TOLL_OF_THE_DEEP, 2)
        => "Ac+1, iron-sentry appears, H hidden";
    SHADOW_CLOAK "H..A" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "iron-sentry appears";

    FLEET_BOOTS "H" .steps().resists(H, Condition::SLOWED) => "6 steps left, immune";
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
    FITTED_PLATE "HA" .shows(Stat::Ac).brandish().lands() => "Ac+3, Wallop lands, H -{m}, H withstands";
    UNBOWED_HELM "HA" .resists(H, Condition::DAZED).hp(H, 1).failing().maul()
        => "immune, Maul, A misses H vs AC+5";
    NIGHT_CLOAK "H" .shows(Stat::Ac).choose_in(Encounter::TOLL_OF_THE_DEEP, 2)
        => "Ac+2, iron-sentry appears, H hidden";
    NIGHT_CLOAK "HA" .hp(A, 1).attack(A) => "H hits A, A -2, A falls, H +1, H hidden, treasure";

    SWORD_3 "HA" .rolls(&[20]).attack(A) => "H hits A at +3, A -2, A -2";
    WYRM_SPEAR "H.A" .hp(A, 5).attack(A) => "H hits A at +5, A -3";
    MOUNTAIN_MAUL "HAB" .shove(A).rolls(&[20]).attack(A)
        => "shove A, A slams into B, A -2, B -2, A exposed, B exposed, A weakened, H hits A vs AC-4, A -2, A stunned, \
            A -2, A not exposed";
    BASILISK_TOOTH "HA" .attack(A) => "H hits A at +3, A -2, A poisoned, A slowed";
    SIBYLS_STAFF "H......A" .shows(Stat::MaxMana).cast(Power::SUN_LANCE, A) => "MaxMana+2, H hits A at +7, A -4";
    LAST_ARGUMENT "HA" .failing().attack(A) => "H misses A at +4, H riposting, H shielded, H blessed";
    REAPERS_AXE "HA" .attack(A) => "H hits A at +2, A -4";
    SHIELD_3 "H" .shows(Stat::Ac).shows(Stat::Cover) => "Ac+3, Cover+1";
    WALKING_WALL "H.A" .shows(Stat::Ac).shows(Stat::Cover).failing().kind(A, Monster::GOBLIN_SLINGER).uses()
        => "Ac+2, Cover+2, Sling, A misses H vs AC+6";
    EIDERDOWN_ARMOUR "H" .shows(Stat::MaxHealth).shows(Stat::SurgeValue).shows(Stat::HealthRegen)
        => "MaxHealth+4, SurgeValue+3, HealthRegen+2";
    ADAMANT_PLATE "HA" .shows(Stat::Ac).brandish().lands() => "Ac+4, Wallop lands, H -{m}, H withstands";
    UNDYING_HELM "HA" .shows(Stat::Ac).shows(Stat::SurgeValue).resists(H, Condition::DAZED).hp(H, 1).failing().maul()
        => "Ac+2, SurgeValue+2, immune, Maul, A misses H vs AC+5";
    ECLIPSE_CLOAK "H" .shows(Stat::Ac).steps().choose_in(Encounter::TOLL_OF_THE_DEEP, 2)
        => "Ac+3, 6 steps left, iron-sentry appears, H hidden";
    ECLIPSE_CLOAK "HA" .hp(A, 1).attack(A) => "H hits A, A -2, A falls, H +1, H hidden, treasure";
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
