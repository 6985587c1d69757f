use super::*;

const CASES: &[Case] = cases! { Power:
    REBUKE "HA" .brandish().on(A) => "H +2, A unmarks, A weakened, A moves to range 3";
    HIGH_NOON "H...AB.C" .on(A) => "H hits A at +6, A -5, A burning, H hits B at +6, B -5, B burning";
    SAY_THE_WORD "H..PA" .on(A) => "A exposed, P empowered, P hits A vs AC-4, A -4, P not empowered, A not exposed";
    COLLECTION_PLATE "HA" .edit(|view| view.dread = 3).with_its_power(A) => "H hits A at +3, A -3, H +1 mana, -1 dread";
    SUNSTROKE "H.A" .with_its_power(A) => "H hits A at +3, A -3, A burning, A dazed, A weakened, H +1 mana";
    SUNSTROKE "HA" .attack(A) => "H hits A, A -2";
    STAINED_GLASS "H.A..B" .with_its_power(A) => "H hits A at +3, A -3, H +2, H hits B at +5, B -4";
    WARM_HANDS "HP" .cast(Power::MENDING_LIGHT, P) => "P +4, P empowered, P blessed, P renewing";
    WARM_HANDS "HA" .slay() => "H hits A, A -2, A falls, H +1, treasure";
    HARSH_LIGHT "H.PA.B" .with_its_power(P) => "P +4, A -2, A dazed";
    EXORCIST "HA" .brandish().attack(A) => "H hits A, A -2, A -2, A unmarks";
    EXORCIST "HA" .attack(A) => "H hits A, A -2";
    SMALL_MERCIES "HA" .brandish().slay() => "H hits A, A -5, A falls, H +1, H +2 mana, H +4, treasure";
    SMALL_MERCIES "HA" .slay() => "H hits A, A -2, A falls, H +1, treasure";
    VOW_OF_POVERTY "HA" .mana(H, 1).cast(Power::SUN_LANCE, A) => "H hits A at +3, A -3, H +2";
    VOW_OF_POVERTY "HA" .attack(A) => "H hits A, A -2";
    POINTED_SERMON "HA.P" .with_its_power(A)
        => "H hits A at +2, A -1, A exposed, A moves to range 2, H +1 mana, P hits A vs AC-4, A -2, A not exposed";
    LITANY "H...A" .pass().walk(1).pass() => "H +1 mana, H +2, H's turn, H moves x+1, H's turn";
    LITANY "H" .pass() => "H's turn";
    FELLOWSHIP "HA/P" .attack(A) => "H hits A, A -2, H +2, P +2";

    CABER_TOSS "HA/.....B" .on(A) => "H hits A at +4, A -5, A moves to range 4, A dazed, B dazed";
    STAMP "HA" .on(H) => "A dazed, A -1, A moves to range 2";
    RECKLESS_SWING "HA" .with_its_power(A) => "H hits A, A -4, H +1 mana";
    RECKLESS_SWING "HA" .failing().with_its_power(A) => "H misses A, H exposed";
    BOATHOOK "H...A" .on(A) => "A -2, A moves to range 1, A exposed";
    SKITTLES "HAB" .shove(A)
        => "shove A, A slams into B, A -1, B -1, A exposed, A -1, A stunned, B exposed, B -1, B stunned";
    SKITTLES "HAP" .shove(A) => "shove A, A slams into P, A -1, P -1, A exposed";
    BOTH_SHOULDERS "AHB/.C" .shove(A).shove(B).shove(C)
        => "shove A, A moves to range 2, A weakened, shove B, B moves to range 2, B weakened, refused";
    HARD_PLACE "HAB" .attack(A) => "H hits A, A -5";
    HARD_PLACE "HAB" .kind(A, Monster::GNAWMOTHER).attack(A) => "H hits A, A -5";
    HARD_PLACE "HA" .attack(A) => "H hits A, A -2";
    NEXT_PLEASE "AHB/.C" .slay().sell().hp(B, 1).attack(B).attack(C)
        => "H hits A, A -2, A falls, H +1, +1 action, H winded, treasure, H hits B, B -2, B falls, H +1, refused";
    RIGHT_BACK "AHB" .rolls(&[1]).maul() => "Maul, A misses H vs AC+3, H hits A, A -2";
    RIGHT_BACK "AH" .rolls(&[1]).maul() => "Maul, A misses H, H hits A, A -2";
    DIG_IN "HA" .pass() => "H +2, H shielded, H's turn, H not shielded";
    DIG_IN "H.A" .walk(1).pass() => "H moves x+1, H's turn";
    ELBOW_ROOM "HA" .with_its_power(H) => "H hits A at +2, A -2, A weakened, A moves to range 2, H +1 mana";
    RED_MIST "HA" .maul() => "Maul, A hits H, H -{d}, H +1 mana";
    RED_MIST "HA" .hp(H, 20).maul() => "Maul, A hits H, H -{d}";
    TOO_PROUD_TO_DUCK "HA" .brandish().attack(A).lands() => "H hits A, A -5, Wallop lands, H -1, H moves x-1";
    TOO_PROUD_TO_DUCK "HA" .maul() => "Maul, A hits H, H -{d-1}";
    RINGING_EARS "HA/.B" .with_its_power(A)
        => "H hits A at +2, A -5, A -1, A dazed, A weakened, B -1, B dazed, B weakened, H +1 mana";

    TO_THE_RESCUE "H...PA" .on(P) => "H moves x+3, P +3, A weakened";
    POMMEL_KNOCK "HA" .on(A) => "H hits A at +3, A -1, A dazed, A weakened, A exposed";
    ALL_TOGETHER "HA/P" .on(A) => "H hits A at +1, A -2, P hits A, A -2";
    NOT_ONE_STEP "HP" .on(H) => "H warded, P warded, H rooted, H riposting";
    RETRIBUTION "PA/.H" .with(H, Condition::HIDDEN).maul()
        => "Maul, A hits P vs AC+2, P -{d}, A exposed, H hits A vs AC-4, A -3, H not hidden, A not exposed";
    UMBRELLA "H.PA" .brandish().lands() => "Wallop lands, P -{m-2}, P moves x-1";
    UMBRELLA "HPA" .aura_on(P, A, Stat::Ac) => "Ac+2";
    UMBRELLA ".*/HPA" .feature(Feature::CAGE).brandish().lands().look()
        => "Wallop lands, P -{m-2}, P slams into H, P -1, H -1, it stays";
    SHARED_OATH "HA.P" .with_its_power(A)
        => "H hits A at +2, A -3, H shielded, H +2, H +1 mana, P +2, P shielded, P +1 mana";
    UNEXPECTED_GUEST "H..PA" .with_its_power(P) => "H moves x+3, P moves x-3, H warded, P +2, A dazed, H hits A, A -2";
    ALL_YOURS "HA.P" .shove(A) => "shove A, A moves to range 2, P empowered, P hits A, A -4, P not empowered";
    SWORN_ENEMY "HA" .attack(A) => "H hits A, A -2, A quarry, A dazed, A weakened";
    SWORN_ENEMY "HAB" .attack(A) => "H hits A, A -2";
    COLD_WELCOME "H..A" .charge() => "A moves to range 1, Bite, A hits H, H -{d}, H hits A, A -2, H +2, H shielded";
    COLD_WELCOME "HA" .charge() => "Bite, A hits H, H -{d}";
    BEDSIDE_MANNER "HP" .cast(Power::KINDLY_HANDS, P) => "P +4, P warded, P renewing";
    NO_APPEAL "HA" .hp(A, 5).with_its_power(A) => "H hits A at +5, A -5, A falls, H +4, H +3 mana, treasure";
    NO_APPEAL "HA" .with_its_power(A) => "H hits A at +5, A -5, A weakened, A stunned, H +4";
    CLOSE_RANKS "PHA" .pass() => "P +1, P blessed, P's turn";

    SHADOW_STEP "H....A" .on(A) => "H moves x+4, A exposed, H hidden, H empowered";
    FAN_OF_KNIVES "A..H.B...C" .on(H) => "H hits A at +3, A -3, A slowed, H hits B at +3, B -3, B slowed";
    POCKET_SAND "H.A" .on(A) => "A dazed, A weakened";
    TWIST_THE_KNIFE "HA" .hp(A, 12).with_its_power(A) => "H hits A at +2, A -2, A -5, H +1 mana";
    DARK_CORNERS "...........HA" .attack(A) => "H hits A at +2, A -5, H shielded";
    DARK_CORNERS "HAB" .attack(A) => "H hits A, A -2";
    DIPPED_BLADES "HA" .attack(A) => "H hits A, A -2, A poisoned, A weakened";
    DIPPED_BLADES "HA" .with(A, Condition::SLOWED).attack(A)
        => "H hits A, A -2, A -1, A dazed, A poisoned, A weakened";
    UNSPORTING "HA" .with(A, Condition::SLOWED).attack(A) => "H hits A, A -4";
    UNSPORTING "HA" .failing().attack(A) => "H misses A, A exposed, A weakened";
    AFTER_YOU "AH" .rolls(&[19, 1]).walk(1)
        => "H hits A, A -2, H warded, parting blow, A misses H vs AC+8, H not warded, H moves x+1";
    AFTER_YOU "AH" .hp(A, 1).walk(1) => "H hits A, A -2, A falls, H hidden, H warded, H moves x+1, treasure";
    AFTER_YOU "H.A" .walk(1).attack(A) => "H moves x+1, H hits A, A -3";
    CLOSE_SHAVE "AH" .brandish().place(1).lands() => "Wallop lands, H +2 mana, H hidden, H empowered";
    CLOSE_SHAVE "AH" .brandish().place(2).lands() => "Wallop lands";
    BLACKJACK "HA" .with(H, Condition::HIDDEN).attack(A) => "H hits A, A -3, A -2, A stunned, H not hidden";
    BLACKJACK "H" .choose_in(Encounter::TOLL_OF_THE_DEEP, 2) => "iron-sentry appears, H hidden";
    GOING_ROUND "HA..BC" .slay() => "H hits A, A -2, A falls, H hidden, B poisoned, B weakened, treasure";
    THIRD_FANG "HA" .with_its_power(A) => "H hits A at +1, A -2, A -1, +1 action, H winded, H hits A at +1, A -2, A -1";
    STRAY_FOOT "HA" .shove(A) => "shove A, A moves to range 2, A -2, A rooted, A exposed";
    PICKPOCKET "HA" .mana(H, 0).slay() => "H hits A, A -2, A falls, H hidden, H +3, H +2 mana, treasure";
    PICKPOCKET "HAP" .attack(A) => "H hits A at +2, A -5, H +2";

    SLOW_MATCH "H.....AB" .on(A) => "A -1, A burning, B burning";
    COLD_SNAP "H..AB" .on(A)
        => "H hits A at +8, A -4, A stunned, A weakened, H hits B at +8, B -4, B stunned, B weakened";
    RUDE_GESTURE "H.A" .on(A) => "A dazed, A moves to range 4";
    LAST_WORD "H.A" .on(A) => "H hits A at +8, A -10, +2 dread";
    LAST_WORD "H.A" .failing().with_its_power(A) => "H misses A at +8, H +2 mana";
    RED_INK "H.A" .mana(H, 1).cast(Power::RIME_RAY, A) => "H -1, A -3, A dazed";
    RED_INK "H.A" .mana(H, 0).hp(H, 2).cast(Power::RIME_RAY, A) => "refused";
    RED_INK "H.A" .slay() => "H hits A, A -1, A falls, H +1 mana, H +3, treasure";
    AFTERGLOW "H..A" .with_its_power(A) => "H hits A at +5, A -4, A burning, A weakened, H +2 mana";
    HOARFROST "H..AB" .with_its_power(A) => "A -3, A dazed, A -2, A weakened, B -2, B dazed, B weakened";
    CONCUSSION "HAB" .shove(A) => "shove A, A slams into B, A -1, B -1, A exposed, B exposed, A -2, A stunned";
    PYRE "H.AB.C" .hp(B, 2).slay()
        => "H hits A, A -1, A falls, H +1 mana, B -2, B falls, H +1 mana, C -2, C burning, treasure";
    LAST_DROP "H.A" .mana(H, 3).cast(Power::EMBERBALL, A) => "H hits A at +8, A -8";
    LAST_DROP "H.A" .cast(Power::EMBERBALL, A) => "H hits A at +5, A -4";
    LAST_DROP "HA" .mana(H, 0).maul() => "Maul, A hits H, H -{d-2}";
    LIVE_WIRE "H..A" .failing().charge() => "A moves to range 1, Bite, A misses H, A -3";
    CLOSE_WORK "HA" .cast(Power::RIME_RAY, A) => "A -3, A dazed, H warded";
    CLOSE_WORK "HA" .attack(A) => "H hits A, A -3";
    WASTE_NOT "HA" .brandish().cast(Power::RIME_RAY, A) => "A -3, A dazed, A unmarks, H +3 mana, H +3";
    WASTE_NOT "HA" .brandish().attack(A) => "H hits A, A -5";
    SECOND_HELPINGS "H...A.P" .with_its_power(A) => "H hits A at +6, A -2, H +3, P +3, H +1 mana";
};

#[test]
fn every_talent_does_what_it_says() {
    let talents = Power::all().filter(|power| power.is_talent());
    check(living(), CASES, &new_among(talents.map(Card::Power)));
}

#[test]
fn each_hero_has_fourteen_talents_or_more_of_which_four_teach_a_power() {
    for hero in Hero::all() {
        let taught = hero.talents().into_iter().filter(|talent| !talent.is_passive());
        assert!(hero.talents().len() >= 14 && taught.count() >= 4, "{hero:?}");
        assert!(
            hero.talents().iter().all(|talent| talent.worth(Edition::current()) > 0),
            "{hero:?}"
        );
    }
}

#[test]
fn a_talent_readies_the_power_that_it_needs_and_spares_those_that_others_need() {
    let learn = |talents: &[Power]| {
        let quinn = HeroRecord::new(Hero::QUINN);
        talents.iter().fold(quinn, |hero, &talent| hero.learning(talent, None).unwrap()).readied
    };
    let readied =
        learn(&[Power::POINTED_SERMON, Power::SUNSTROKE, Power::REBUKE, Power::HIGH_NOON]);
    for power in [Power::GUIDING_BLOW, Power::SUN_LANCE, Power::REBUKE, Power::HIGH_NOON] {
        assert!(readied.contains(&power), "{readied:?}");
    }
    let readied = learn(&[Power::REBUKE, Power::HIGH_NOON, Power::SAY_THE_WORD, Power::SUNSTROKE]);
    assert!(readied.contains(&Power::SUN_LANCE), "{readied:?}");
}

#[test]
fn the_log_names_a_talent_only_when_it_does_something() {
    let names_it = |map| {
        let mut scene = Scene::staged(living(), Card::Power(Power::ALL_YOURS), map);
        scene.shove(A).game.log().contains(&"Keyleth uses All Yours.".into())
    };
    assert!(names_it("HA.P"));
    assert!(!names_it("HA..P"));
}

#[test]
fn the_preview_shows_an_allys_attack_and_the_price_of_credit() {
    let scene = Scene::staged(living(), Card::Power(Power::ALL_YOURS), "HA.P");
    assert!(
        scene
            .view()
            .preview()
            .forecast(Command::Shove(1))
            .iter()
            .any(|it| it.result == Prospect::Hit(4))
    );

    let mut scene = Scene::staged(living(), Card::Power(Power::RED_INK), "H.A");
    let ray = Command::Act(Action::Power(Power::RIME_RAY), scene.figure(A));
    assert_eq!(scene.mana(H, 0).view().words().explain(ray)[0], "Haskan: 2 damage");
}

#[test]
fn a_natural_20_on_a_reprisal_levels_its_hero_in_anothers_turn() {
    let mut scene = Scene::staged(living(), Card::Power(Power::ALL_YOURS), "HA.P");
    scene.xp(5).rolls(&[20]).shove(A);
    let levels = scene.game.options()[0];
    assert!(scene.play(levels).story().ends_with("P levels, -5 XP"));
}

#[test]
fn a_reprisal_is_priced_only_where_it_would_happen() {
    let staged = |talent, map| Scene::staged(living(), Card::Power(talent), map);
    let mut still = staged(Power::LITANY, "H...A");
    assert!(still.view().preview().reprisal_at_turn_end() > 0);
    assert_eq!(still.walk(1).view().preview().reprisal_at_turn_end(), 0);

    let on_threat = |map| {
        let mut scene = staged(Power::COLD_WELCOME, map);
        let view = scene.kind(A, Monster::CAVE_RAT).view();
        view.preview().reprisal_for_threat(1, view.threat(1).unwrap())
    };
    assert!(on_threat("H..A") > 0);
    assert_eq!(on_threat("HA"), 0);

    let on_mark = |east| {
        let mut scene = staged(Power::CLOSE_SHAVE, "AH");
        let view = scene.brandish().place(east).view();
        view.preview().reprisal_for_mark(&view.marks()[0])
    };
    assert_eq!([0, 1, 2].map(|east| on_mark(east) > 0), [false, true, false]);
    assert!(staged(Power::AFTER_YOU, "AH").view().preview().reprisal_for_parting_blow(1) > 0);
}
