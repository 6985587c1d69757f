use super::*;

/// `H` is the move's own hero and `P` the partner, or the other way round. Both are hurt.
fn pair(power: Power, map: &'static str, is_turned: bool) -> Scene {
    let mut heroes = [power.hero(), power.partner_of(power.hero()).unwrap()];
    heroes.rotate_left(is_turned.into());
    let mut scene = scene(heroes[0], map);
    let partner = HeroRecord::new(heroes[1]);
    scene.game.setup.party[1] = partner.clone();
    scene.edit(|view| {
        view.heroes[1].record = partner;
        if is_turned {
            let squares = [1, 0].map(|seat| view.heroes[seat].body.square);
            view.heroes
                .iter_mut()
                .zip(squares)
                .for_each(|(hero, square)| hero.body.square = square);
        }
        for hero in &mut view.heroes {
            (hero.body.health, hero.mana) = (6, 0);
        }
        view.xp = 6;
    });
    scene
}

/// The move, a map that is right for it and one that is not, and what it does.
const CASES: [(Power, &str, &str, &str); 10] = [
    (Power::ROGUE_TOSS, "HP...A", "H.P..A", "P moves x+3, P hits A at +6, A -7, A dazed"),
    (
        Power::HAMMER_AND_ANVIL,
        "HAP",
        "HA/.P",
        "P hits A at +4, A -4, A stunned, H hits A at +4, A -7",
    ),
    (
        Power::SUNLIT_AXE,
        "P..HA/...B",
        "PH.A",
        "H hits A at +4, A -4, A burning, H hits B at +4, B -4, B burning, H +3",
    ),
    (
        Power::CLAY_PIGEON,
        "PHA/......B",
        "H.AP",
        "A -2, A moves to range 4, P hits A at +8, A -4, P hits B at +8, B -4",
    ),
    (Power::HALLOWED_GROUND, "PH.AB", "P.HA", "A -3, B -3, H +2, H shielded, P +3, P shielded"),
    (
        Power::BLIND_SIDE,
        "P..HAB",
        "PH.A",
        "A dazed, A exposed, B dazed, B exposed, H hits A at +2 vs AC-4, A -6, A not exposed, H hidden",
    ),
    (Power::BURNING_GLASS, "PH...AB", "P.H..A", "A -6, B -2, B burning"),
    (
        Power::OPEN_GUARD,
        "HA/P",
        "PHA",
        "A quarry, A weakened, P hits A at +4, A -4, P hits A at +4, A -4",
    ),
    (Power::STORM_SHIELD, "P..HA", "PH.A", "A -4, A moves to range 2, H warded"),
    (
        Power::KNIFE_STORM,
        "P.H..A.B",
        "P..HA",
        "H hits A at +5, A -3, A slowed, H hits B at +5, B -3, B slowed",
    ),
];

#[test]
fn each_pair_of_heroes_has_one() {
    for (one, other) in Hero::all().flat_map(|one| Hero::all().map(move |other| (one, other))) {
        let moves = CASES.iter().filter(|case| case.0.partner_of(one) == Some(other));
        assert_eq!(moves.count(), usize::from(one != other), "{one:?} and {other:?}");
    }
    assert_eq!(Edition::current().joint_moves().count(), CASES.len());
}

#[test]
fn each_takes_six_xp_and_the_action_and_does_what_it_says() {
    for (power, map, _, story) in CASES {
        let mut scene = pair(power, map, false);
        scene.act(Action::Power(power), A).expect(&format!("-6 XP, {story}"));
        assert!(!scene.view().has_action());
    }
}

#[test]
fn either_hero_can_call_for_it_but_only_where_the_two_stand_right() {
    for (power, right, wrong, _) in CASES {
        let health_after = |map, is_turned| {
            let mut scene = pair(power, map, is_turned);
            scene.act(Action::Power(power), A).view().health(Figure::Monster(1))
        };
        assert_eq!(health_after(right, true), health_after(right, false), "{power:?}");
        assert_eq!([false, true].map(|it| health_after(wrong, it)), [20; 2], "{power:?}");
    }
}

#[test]
fn it_needs_the_xp_and_a_partner_who_is_up_and_steady() {
    let (power, map, ..) = CASES[0];
    let toss = Action::Power(power);
    pair(power, map, false).xp(5).act(toss, A).expect("refused");
    pair(power, map, false).hp(P, 0).act(toss, A).expect("refused");
    pair(power, map, false).with(P, Condition::DAZED).act(toss, A).expect("refused");
    assert!(HeroRecord::new(power.hero()).readying(vec![power; 4]).is_err());
}

#[test]
fn the_partners_twenty_is_the_partners_level() {
    let (power, map, ..) = CASES[0];
    let mut scene = pair(power, map, false);
    scene.xp(11).rolls(&[20]).act(Action::Power(power), A);
    assert!(matches!(scene.game.prompt(), Prompt::LevelUp { hero: Hero::TARAK, .. }));
}

#[test]
fn its_card_names_who_does_what() {
    assert_eq!(
        Card::Power(Power::CLAY_PIGEON).rules(Edition::current())[..2],
        [
            "6 XP, and one action by either hero.",
            "Vistra stands next to a monster, and Haskan within 6 and in sight of it."
        ]
    );
    let rules = Card::Power(Power::ROGUE_TOSS).rules(Edition::current()).join(" ");
    assert!(rules.contains("Tarak attacks the target for 7 damage, with +6 to hit"), "{rules}");
}
