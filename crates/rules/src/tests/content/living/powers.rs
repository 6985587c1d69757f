use super::*;

const CASES: &[Case] = cases! { Power:
    GUIDING_BLOW "HA" .on(A) => "H hits A at +2, A -1, A exposed, A moves to range 2";
    DAWNBURST "B..HA/...P" .brandish().on(H) => "H hits A at +3, A -3, A unmarks, H +1, P +1";
    DAWNBURST "HA" .brandish().failing().on(H) => "H misses A at +3, H +1";

    SHIELD_SHOVE "HA" .brandish().on(A) => "H hits A, A -1, A moves to range 3";
    SHIELD_SHOVE "HA.B" .on(A)
        => "H hits A, A -1, A moves to range 2, A slams into B, A -1, B -1, A exposed, B exposed";
    SHIELD_SHOVE "HAB" .brandish().on(A)
        => "H hits A, A -1, A dazed, A unmarks, A slams into B, A -1, B -1, A exposed, B exposed";

    CALL_OUT "H.....A" .on(A) => "A quarry, A moves to range 4";

    THROWN_KNIFE "H....A" .on(A) => "H hits A, A -1, A slowed";
    THROWN_KNIFE "HA" .brandish().on(A) => "H hits A, A -1, A slowed, A dazed, A unmarks";
    TUMBLING_CUT "HA" .failing().on(A) => "H moves x+1, A moves to range 1, H misses A at -2";
    TUMBLING_CUT "PHA" .on(A) => "H moves x+1, A moves to range 1, H hits A, A -5";

    FORCE_DART "H.....A" .on(A) => "H hits A at +3, A -2, A moves to range 7";
    FORCE_DART "H.....A" .failing().on(A) => "H misses A at +3, A -1";
    RIME_RAY "HA" .brandish().on(A) => "A -3, A dazed, A unmarks";
    GUST "B..H.A" .on(H) => "H hits A at +4, A -1, A moves to range 5";
};

#[test]
fn every_new_power_does_what_it_says() {
    check(
        living(),
        CASES,
        &new_among(
            Power::all().filter(|power| !power.is_talent() && !power.is_joint()).map(Card::Power),
        ),
    );
}

#[test]
fn each_hero_starts_with_a_power_that_softens_a_blow_aimed_at_them() {
    let blow_to_come = |scene: &Scene| -> i32 {
        let (view, hero) = (scene.view(), scene.figure(H));
        let marks = view.marks();
        let aimed = marks.iter().filter(|mark| mark.squares.contains(&scene.sheet(H).square));
        aimed.map(|mark| view.blow_to(mark, hero)).sum()
    };
    for hero in Hero::all() {
        let softens = |&power: &Power| {
            let mut scene = Scene::staged(living(), Card::Power(power), "HA");
            let before = blow_to_come(scene.brandish());
            blow_to_come(scene.cast(power, A)) < before
        };
        assert!(HeroRecord::new(hero).readied.iter().any(softens), "{hero:?}");
    }
}

#[test]
fn interposing_takes_a_marked_square_and_nothing_from_its_blow() {
    let mut scene = Scene::staged(living(), Card::Power(Power::INTERPOSE), "H..PA");
    scene.brandish().on(P).lands();
    scene.expect("H moves x+3, P moves x-3, H warded, Wallop lands, H withstands, H not warded");
}

#[test]
fn a_leap_draws_no_parting_blow() {
    let mut scene = Scene::staged(living(), Card::Power(Power::HEADLONG), "BH...A");
    scene.on(A).expect("H moves x+3, H hits A at +1, A -3");
}
