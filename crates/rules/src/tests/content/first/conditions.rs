use super::*;

const CASES: &[Case] = cases! { Condition:
    POISONED "H" .given(H).rolls(&[1]).pass().pass()
        => "H's turn, H -1, H fails resistance, H's turn, H -1, H passes resistance, H not poisoned";
    POISONED "HA" .given(A).failing().maul() => "A -1, Maul, A misses H";
    POISONED "HA" .given(A).kind(A, Monster::VHARAX).failing().acts(A) => "A -1, A not poisoned, Rend, A misses H";
    BURNING "H" .given(H).pass() => "H passes agility, H not burning, H's turn";
    BURNING "H" .given(H).failing().pass() => "H fails agility, H -2, H not burning, H's turn";
    DAZED "H.A" .given(H).walk(1).attack(A).pass() => "H moves x+1, refused, H not dazed, H's turn";
    DAZED "AH" .given(H).walk(6).attack(A).walk(1) => "refused, H hits A, A -2, refused";
    DAZED "H...A" .given(A).acts(A) => "A moves to range 1, A not dazed";
    ROOTED "H" .given(H).walk(1).pass() => "refused, H not rooted, H's turn";
    ROOTED "H...A" .given(A).acts(A) => "A not rooted";
    SLOWED "H" .given(H).steps().pass() => "2 steps left, H not slowed, H's turn";
    WEAKENED "HA" .given(H).failing().attack(A).pass() => "H misses A at -5, H not weakened, H's turn";
    EXPOSED "HA" .given(H).rolls(&[1]).maul().maul()
        => "Maul, A misses H vs AC-4, Maul, A hits H vs AC-4, H -{d}, H not exposed";
    STUNNED "HA" .given(A).maul() => "A not stunned";
    MARKED "HA" .given(A).attack(A).pass().attack(A) => "H hits A, A -3, H's turn, H hits A, A -3";
    HEXED "HA" .given(H).rolls(&[1, 1]).attack(A).pass().pass()
        => "H misses A at -4, H fails focus, H's turn, H passes focus, H not hexed, H's turn";
    SILENCED "H" .given(H).price(Power::SUN_LANCE).price(Power::GUIDING_BLOW).rolls(&[1]).pass().pass()
        => "cost+2, cost+0, H fails focus, H's turn, H passes focus, H not silenced, H's turn";
    BRITTLE "HA" .given(H).maul().rolls(&[1]).pass().pass()
        => "Maul, A hits H, H -{d+1}, H fails focus, H's turn, H passes focus, H not brittle, H's turn";
    HAUNTED "HA" .given(H).rolls(&[1, 1]).attack(A).pass().pass()
        => "H misses A, H -1, H fails focus, H's turn, H passes focus, H not haunted, H's turn";

    BLESSED "HA" .given(H).rolls(&[1]).attack(A).pass().attack(A)
        => "H misses A at +4, H's turn, H hits A at +4, A -2, H not blessed";
    EMPOWERED "HA" .given(H).rolls(&[1]).attack(A).pass().attack(A)
        => "H misses A, H's turn, H hits A, A -4, H not empowered";
    SHIELDED "HA" .given(H).failing().maul().pass() => "Maul, A misses H vs AC+4, H's turn, H not shielded";
    WARDED "HA" .given(H).failing().pass().maul() => "H's turn, Maul, A misses H vs AC+8, H not warded";
    HIDDEN "HAP" .given(H).failing().maul() => "Maul, A misses P";
    HIDDEN "HA" .given(H).rolls(&[1]).maul().attack(A) => "Maul, A misses H vs AC+3, H hits A, A -3, H not hidden";
    RIPOSTING "HA" .given(H).failing().maul().pass() => "Maul, A misses H, A -2, H's turn, H not riposting";
    RENEWING "HA" .given(H).pass().maul() => "H's turn, H +1, Maul, A hits H, H -{d}, H not renewing";
    RELIC_BEARER "HAP" .given(P).failing().maul().pass().steps() => "Maul, A misses P, P's turn, 5 steps left";
    LONE_RESOLVE "H" .given(H).rest() => "H rests HP+3 mana+1, H +1, H's turn";
};

#[test]
fn every_condition_does_what_it_says() {
    let cards = among(FIRST, FIRST.conditions.iter().copied().map(Card::Condition));
    check(FIRST, CASES, &cards);
    check_both_outcomes(FIRST, CASES, &cards);
}

#[test]
fn a_hero_who_falls_sheds_harmful_conditions() {
    let mut scene = Scene::new("H.PA");
    scene.with(P, Condition::POISONED).with(P, Condition::BLESSED).hp(P, 1).maul();
    assert_eq!(scene.sheet(P).conditions, [Condition::BLESSED]);
}

#[test]
fn only_a_lone_hero_gets_the_boon() {
    for seed in 0..20 {
        let heroes = Game::new(random_setup(seed)).unwrap().view().sheets().heroes();
        assert_eq!(heroes[0].conditions == [Condition::LONE_RESOLVE], heroes.len() == 1);
    }
}
