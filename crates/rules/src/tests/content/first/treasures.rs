use super::*;

const CASES: &[Case] = cases! { Treasure:
    POTION_HEALING "HP" .on(P) => "P +5";
    MANA_PHIAL "HP" .on(P) => "P +2 mana";
    BITTERROOT "HP" .with(P, Condition::POISONED).on(P) => "P not poisoned, P +1";
    FIRE_FLASK "H...A" .on(A) => "A burning, A -1";
    WHETSTONE "H" .on(H) => "H empowered";
    QUICKSILVER "H" .on(H).steps() => "+4 steps, 9 steps left";
    WEIGHTED_NET "H...A" .on(A) => "A rooted, A exposed";
    LAMP_OIL "H" .environment(Encounter::THICK_FOG).on(H) => "+4 torch, thick-fog ends";
    WARDING_SCROLL "H.P" .on(H) => "H warded, P warded";
    THUNDERSTONE "B..H.A" .on(H) => "A dazed, A -1, A moves to range 4";
    DREAM_DUST "H..A" .on(A) => "A stunned";
    HEROS_DRAUGHT "HA" .on(H).attack(A).attack(A) => "+1 action, H hits A, A -2, H hits A, A -2";
    BLASTING_KEG "H..PABC" .on(A) => "P -1, A -3, B -3";
    PHOENIX_FEATHER "H" .on(H) => "+1 surge";
    STARLIGHT_ELIXIR "HP" .hp(P, 1).with(P, Condition::HEXED).on(P) => "P +9, P +3 mana, P not hexed";

    SWORD_1 "HA" .attack(A) => "H hits A at +1, A -2";
    HUNTERS_SPEAR "HA" .hp(A, 11).attack(A) => "H hits A, A -2";
    HUNTERS_SPEAR "HA" .hp(A, 10).attack(A) => "H hits A at +3, A -2";
    OAKEN_MAUL "HA" .attack(A) => "H hits A, A -2";
    OAKEN_MAUL "HA" .rolls(&[20]).attack(A) => "H hits A, A -2, A stunned, A -1";
    ADDER_FANG "HA.P" .attack(A) => "H hits A at +1, A -2";
    ADDER_FANG "HAP" .attack(A) => "H hits A at +1, A -2, A poisoned";
    SEERS_STAFF "H......A" .cast(Power::SUN_LANCE, A) => "H hits A at +6, A -3";
    SEERS_STAFF "H.A" .attack(A).walk(1).attack(A) => "refused, H moves x+1, H hits A, A -2";
    DUELLISTS_BLADE "HA" .failing().attack(A) => "H misses A at +2, +1 steps";
    HEADSMANS_AXE "HA" .attack(A) => "H hits A, A -3";
    HEADSMANS_AXE "H.A" .walk(1).attack(A) => "H moves x+1, H hits A, A -2";
    KINGSBANE "HA" .attack(A) => "H hits A at +2, A -2";
    KINGSBANE "HA" .kind(A, Monster::VHARAX).attack(A) => "H hits A at +2, A -3";
    THIRSTING_SABRE "HA.P" .hp(P, 1).slay() => "H hits A at +2, A -2, A falls, P +1, H +1, treasure";
    STORM_HAMMER "HA.BC" .attack(A) => "H hits A at +3, A -2, B -1";

    SHIELD_1 "HA" .maul() => "Maul, A hits H vs AC+1, H -{d}";
    PAVISE "HA" .maul() => "Maul, A hits H, H -{d}";
    PAVISE "H....A" .failing().sling() => "Sling, A misses H vs AC+4";
    PADDED_JACK "H" .shows(Stat::MaxHealth).shows(Stat::SurgeValue) => "MaxHealth+1, SurgeValue+1";
    IRON_PLATE "HA" .failing().maul().steps() => "Maul, A misses H vs AC+3, 4 steps left";
    LAST_STAND_HELM "HA" .failing().maul().hp(H, 9).maul().resists(H, Condition::DAZED)
        => "Maul, A misses H, Maul, A misses H vs AC+3, immune";
    SHADOW_CLOAK "H" .shows(Stat::Ac).explore() => "Ac+1, tile, iron-sentry appears, H hidden, H's turn";
    BRAMBLE_MAIL "HA" .rolls(&[1]).maul().maul() => "Maul, A misses H vs AC+2, Maul, A hits H vs AC+2, H -{d}, A -1";
    DRAKE_SCALE "HA" .maul().resists(H, Condition::BURNING) => "Maul, A hits H vs AC+2, H -{d-1}, immune";

    FLEET_BOOTS "H*" .feature(Feature::EMBERS).steps().walk(1) => "6 steps left, H moves x+1";
    THIEVES_TOOLS "H" .meet(Encounter::CLOCKWORK_ALARM).meet(Encounter::FALSE_TRAIL)
        => "H passes control at +4, H passes perception at +2, +2 torch";
    SERPENT_CHARM "H" .failing().meet(Encounter::FOUL_AIR) => "H fails resistance";
    LUCKY_COIN "H" .meet(Encounter::SCYTHE).meet(Encounter::BAT_SWARM)
        => "H passes agility at +2, H passes reaction at +2";
    MOONSTONE "H" .shows(Stat::MaxMana).meet(Encounter::SCYTHE) => "MaxMana+1, H passes agility, H +1 mana";
    HEALERS_SATCHEL "H" .cast(Power::MENDING_LIGHT, H) => "H +5";
    WAR_BANNER "P..HA" .slay() => "H hits A, A -2, A falls, H +1, P blessed, treasure";
    TROLL_RING "H" .rest() => "H rests HP+4 mana+1, H's turn";
    ARCHMAGES_CIRCLET "H" .price(Power::DAWNBURST).price(Power::SUN_LANCE).price(Power::GUIDING_BLOW)
        => "cost-1, cost+0, cost+0";
};

#[test]
fn every_treasure_does_what_it_says() {
    check(FIRST, CASES, &among(FIRST, Treasure::all().map(Card::Treasure)));
}

#[test]
fn a_second_copy_of_an_item_adds_nothing() {
    let mut scene = Scene::new("HA");
    scene.carry(H, &[Treasure::OAKEN_MAUL; 2]).rolls(&[20]).attack(A);
    scene.expect("H hits A, A -2, A stunned, A -1");
}

#[test]
fn the_torch_and_the_surges_really_change() {
    let mut scene = Scene::new("H");
    scene.edit(|view| view.torch = -7);
    for item in [Treasure::LAMP_OIL, Treasure::PHOENIX_FEATHER] {
        scene.carry(H, &[item]).act(Action::Item(item), H);
    }
    assert_eq!((scene.view().torch(), scene.view().surges()), (4, 3));
}
