use super::*;
use crate::BoonId as Boon;

const POTION: Treasure = Treasure::POTION_HEALING;

const CASES: &[Case] = cases! { Boon:
    HARD_SHOULDERS "HAP" .shove(A) => "shove A, A slams into P, A -2, P -1, A exposed";
    FAIR_WARNING "H" .ambushed() => "H blessed";
    DEEP_WELL "H" .rest() => "H rests HP+3 mana+2, H's turn";
    LIGHT_FEET "AH" .steps().brandish().place(1).lands() => "6 steps left, Wallop lands, H empowered";
    STRONG_STOMACHS "H" .carry(H, &[POTION]).act(Action::Item(POTION), H) => "H +5, H +1";
    ALL_IN "HA" .attack(A).maul() => "H hits A, A -3, Maul, A hits H vs AC-2, H -{d}";
    LEAD_BOOTS "H" .shows(Stat::Ac).steps() => "Ac+2, 3 steps left";
    RED_THIRST "HA" .shows(Stat::Healing).slay() => "Healing-2, H hits A, A -2, A falls, H +1, H +2, treasure";
    HAMMER_AND_TONGS "HAP" .attack(A) => "H hits A at +2, A -6";
    HAMMER_AND_TONGS "HA" .attack(A) => "H hits A at -3, A -2";
    BRAWLERS "H" .shows(Stat::Shoves).shows(Stat::Impact).shows(Stat::Attack) => "Shoves+1, Impact+1, Attack-2";
    BAD_BARGAIN "HA" .maul() => "Maul, A hits H at +2, H -{d}";
    FIRST_BLOOD "H" .shows(Stat::SurgeValue).ambushed() => "SurgeValue-2, A exposed";

    THIN_SKINS "HA" .attack(A).maul() => "H hits A, A -3, Maul, A hits H, H -{d+1}";
    POLISHED_FLOORS "HAP" .pace().shove(A) => "Speed+1, shove A, A slams into P, A -3, P -1, A exposed";
    SHARP_ELBOWS "HA" .shows(Stat::Shoves).attack(A) => "Shoves+1, H hits A vs AC+1, A -2";
    LONG_SHADOWS "H" .ambushed() => "H hidden";
    LONG_SHADOWS "HA" .maul() => "Maul, A hits H at +1, H -{d}";
    THIN_AIR "HA" .price(Power::SUN_LANCE).slay() => "cost+1, H hits A, A -2, A falls, H +1, H +2 mana, treasure";
    FULL_MOON "H.A" .steps().pace() => "7 steps left, Speed+2";
    OVERRIPE "HAB" .slay() => "H hits A, A -2, A falls, H +1, B -2, H slowed, treasure";
    HUNGRY_BLADES "HA" .shows(Stat::Healing).attack(A) => "Healing-3, H hits A, A -2, H +1";
    SHIELD_WALL "P.HA" .failing().maul() => "Maul, A misses H vs AC+2";
    SHIELD_WALL "HA" .maul() => "Maul, A hits H vs AC-3, H -{d}";
    LONE_WOLVES "BHA" .attack(A).maul() => "H hits A, A -3, Maul, A hits H at +2, H -{d}";
    PINCER_DAY "HAP" .attack(A) => "H hits A at +2 vs AC+2, A -7";
    HEAVY_BLOWS "HA" .brandish().lands() => "Wallop lands, H -{m+1}, H moves x-1";
    NEAR_THINGS "AH" .shows(Stat::Cover).brandish().place(1).lands() => "Cover-1, Wallop lands, H +1 mana, H empowered";
    BAD_OMENS "H" .shows(Stat::EveryCheck).ambushed() => "EveryCheck+4, +1 dread";
    STRONG_BREW "HA" .carry(H, &[POTION]).act(Action::Item(POTION), H).maul()
        => "H +5, H +1, H +1 mana, Maul, A hits H at +1, H -{d}";
    CORNERED_RATS "HA" .hp(A, 9).attack(A).maul() => "H hits A at +4, A -2, Maul, A hits H, H -{d+1}";
    STANDING_STONES "H.A" .walk(1).attack(A).pass().attack(A)
        => "H moves x+1, H hits A at -2, A -2, H's turn, H hits A at +3, A -2";
    RUNNING_BATTLE "H.A" .walk(1).attack(A).pass().attack(A)
        => "H moves x+1, H hits A, A -3, H's turn, H hits A at -3, A -2";
    CLEAR_AIR "H.A" .shows(Stat::Range).failing().kind(A, Monster::GOBLIN_SLINGER).uses()
        => "Range+2, Sling, A misses H at +2";
    SECOND_CHANCES "HA" .failing().attack(A).maul() => "H misses A, H blessed, Maul, A misses H, A blessed";
    LONG_ARMS "H.A" .attack(A).shove(A) => "H hits A, A -2, shove A, A moves to range 3";
};

#[test]
fn every_lasting_boon_and_daily_rule_does_what_it_says() {
    let lasting = Boon::all().filter(|boon| boon.is_lasting(living()));
    check(living(), CASES, &lasting.map(Card::Boon).collect::<Vec<_>>());
}
