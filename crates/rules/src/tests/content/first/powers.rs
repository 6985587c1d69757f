use super::*;
use crate::content::effect::Aim;

const CASES: &[Case] = cases! { Power:
    MENDING_LIGHT "H....P" .on(P).on(H) => "P +4, H +4";
    SUN_LANCE "H....A" .on(A) => "H hits A at +3, A -3";
    GUIDING_BLOW "HA" .on(A) => "H hits A at +2, A -1, A exposed";
    GUIDING_BLOW "HA" .failing().on(A) => "H misses A at +2";
    DAWNBURST "B..H.A/...P" .on(H) => "H hits A at +3, A -3, H +1, P +1";
    CLEANSE "H....P" .with(P, Condition::POISONED).with(P, Condition::BLESSED).on(P) => "P not poisoned, P +1";
    BENEDICTION "H..P" .on(H) => "H blessed, P blessed";
    BENEDICTION "H...P" .on(H) => "H blessed";
    SANCTUARY "H....P" .on(P) => "P warded, P renewing";
    CIRCLE_OF_LIFE "H..P" .hp(P, 0).on(H) => "H +4, P +4";

    WIDE_SWING "AHBC" .on(H) => "H hits A at +2, A -2, H hits B at +2, B -2";
    SKULL_SPLITTER "HA" .on(A) => "H hits A at +2, A -5";
    SKULL_SPLITTER "HA" .failing().on(A) => "H misses A at +2, A -2";
    SHIELD_SHOVE "HA" .on(A) => "H hits A, A -1, A dazed, A moves to range 3";
    SHIELD_SHOVE "HA.B" .on(A) => "H hits A, A -1, A dazed, A moves to range 2";
    SHIELD_SHOVE "HA*" .feature(Feature::SPIKES).on(A) => "H hits A, A -1, A dazed, A moves to range 2, A -3";
    GRIT "H" .with(H, Condition::HEXED).on(H) => "H +3, H not hexed";
    HEADLONG "H....A" .on(A) => "H moves x+4, H hits A at +1, A -3";
    COUNTERGUARD "H" .on(H) => "H shielded, H riposting";
    COME_HERE "A...H....B" .on(H) => "A moves to range 1, A exposed";
    BATTLE_FURY "HA" .on(H).attack(A).attack(A).attack(A) => "+1 action, H hits A, A -2, H hits A, A -2, refused";

    OATH_STRIKE "HA" .on(A) => "H hits A at +2, A -3, H shielded";
    KINDLY_HANDS "HP" .with(P, Condition::DAZED).on(P) => "P +4, P not dazed";
    INTERPOSE "H....P" .on(P) => "H moves x+5, P moves x-5, H warded";
    JUDGEMENT "HABC" .on(A) => "H hits A at +5, A -5, A weakened, B -1";
    CALL_OUT "H.....A" .on(A) => "A marked, A moves to range 4";
    SHIELD_WALL "H.P" .on(H) => "H shielded, P shielded";
    RALLYING_BLOW "HA.P" .on(A) => "H hits A at +1, A -2, H +2, P +2";
    MARTYRS_GIFT "H....P" .on(P) => "P +5, H -2";

    TWIN_FANGS "HA" .rolls(&[1]).on(A) => "H misses A at +1, H hits A at +1, A -2";
    THROWN_KNIFE "H....A" .on(A) => "H hits A, A -1, A slowed";
    MELT_AWAY "H" .on(H).steps() => "H hidden, +2 steps, 8 steps left";
    CUTTHROAT "HA" .on(A) => "H hits A at +4, A -3, H +2";
    CUTTHROAT "HA" .hp(A, 13).on(A) => "H hits A at +4, A -3, A -3, H +2";
    VENOM_DART "H....A" .on(A) => "A poisoned";
    CALTROPS "H..ABC" .on(A) => "A -1, A rooted, B -1, B rooted";
    SMOKE_BOMB "BA.H.P" .on(H) => "A weakened, H hidden, P hidden";
    TUMBLING_CUT "HA" .on(A) => "H hits A at -2, A -2, H moves x+1, A moves to range 1, +2 steps";

    FORCE_DART "H.....A" .on(A) => "H hits A at +3, A -2";
    FORCE_DART "H.....A" .failing().on(A) => "H misses A at +3, A -1";
    EMBERBALL "H....PABC" .rolls(&[19, 1]).on(A) => "H hits A at +5, A -4, H misses B at +5, B -2";
    RIME_RAY "H.....A" .on(A) => "A -3, A slowed";
    LIFE_SIPHON "H...A" .on(A) => "H hits A at +6, A -2, H +3";
    FORKED_LIGHTNING "H.....A..BC" .on(A) => "H hits B at +6, B -3, H hits A at +6, A -3";
    GUST "B..H.A" .on(H) => "H hits A at +4, A -1, A dazed, A moves to range 5";
    SLUMBER "H.....ABC" .on(A) => "A stunned, B stunned";
    MIRROR_STEP "H" .on(H) => "H warded, +3 steps";
};

#[test]
fn every_power_does_what_it_says() {
    check(FIRST, CASES, &among(FIRST, Power::all().map(Card::Power)));
}

#[test]
fn no_power_reaches_past_its_range() {
    for power in Power::all().filter(|power| !power.is_joint()) {
        let edition = if FIRST.powers.contains(&power) { FIRST } else { living() };
        let (map, target, range) = match power.row(edition).aim {
            Aim::User => continue,
            Aim::Foe(range) => ("HA", A, range),
            Aim::Ally(range) | Aim::OtherAlly(range) => ("HP", P, range),
        };
        let mut scene = Scene::staged(edition, Card::Power(power), map);
        let (figure, beyond) = (scene.figure(target), scene.beside(i16::from(range) + 1, 0));
        scene.edit(|view| view.body_mut(figure).unwrap().square = beyond);
        assert_eq!(scene.cast(power, target).story(), "refused", "{power:?}");
    }
}
