use super::*;

const TWICE: Command = Command::Twice(Action::Attack, Figure::Monster(1));

#[test]
fn it_costs_two_xp_and_keeps_the_better_die_whichever_comes_first() {
    for rolls in [[2, 19], [19, 2]] {
        let mut scene = scene(Hero::QUINN, "HA");
        scene.xp(3).rolls(&rolls).play(TWICE).expect("-2 XP, H hits A, A -2");
        assert_eq!(scene.view().xp(), 1);
        assert!(scene.game.log().iter().any(|line| line.contains("19 (the other die 2) + 6")));
    }
}

#[test]
fn it_is_offered_only_for_an_attack_roll_that_the_party_can_pay_for() {
    scene(Hero::QUINN, "HA").xp(1).play(TWICE).expect("refused");
    Scene::in_edition(SECOND, Hero::QUINN, "HA").xp(9).play(TWICE).expect("refused");
    let ray = Command::Twice(Action::Power(Power::RIME_RAY), Figure::Monster(1));
    scene(Hero::HASKAN, "HA").xp(9).play(ray).expect("refused");
}

#[test]
fn it_serves_every_roll_of_its_action_and_no_later_one() {
    let fangs = Command::Twice(Action::Power(Power::TWIN_FANGS), Figure::Monster(1));
    let mut scene = scene(Hero::TARAK, "HA");
    scene.edit(|view| view.turn.actions = 2).xp(2).rolls(&[1, 19, 1, 19, 1, 19]).play(fangs);
    scene.expect("-2 XP, H hits A at +1, A -2, H hits A at +1, A -2");
    scene.attack(A).expect("H misses A");
}

#[test]
fn a_twenty_on_either_die_levels_only_with_five_xp_left_and_the_preview_says_which() {
    for (xp, levels) in [(6, false), (7, true)] {
        let mut scene = scene(Hero::QUINN, "HA");
        let lines = scene.xp(xp).view().words().explain(TWICE).join("\n");
        assert_eq!(lines.contains("A natural 20 takes Quinn to level 2"), levels, "{lines}");
        assert_eq!(lines.contains("A gamble: it leaves 4 XP, and a level needs 5"), !levels);
        scene.rolls(&[3, 20]).play(TWICE);
        assert_eq!(matches!(scene.game.prompt(), Prompt::LevelUp { .. }), levels);
        assert_eq!(scene.game.state.view.turn.has_second_die, levels);
    }
}

#[test]
fn its_odds_are_those_of_all_four_hundred_pairs() {
    let mut scene = scene(Hero::QUINN, "HA");
    scene.xp(2).edit_hero(H, |hero| hero.record.level = 2).hp(A, 3);
    let (mut hits, mut kills) = (0, 0);
    for pair in 0..400u16 {
        let mut game = scene.game.clone();
        game.state.secrets.fix_rolls(&[(pair / 20 + 1) as u8, (pair % 20 + 1) as u8]);
        let events = game.apply(TWICE).unwrap();
        hits += u64::from(events.iter().any(|it| matches!(it, Event::Attacked { hit: true, .. })));
        kills += u64::from(events.iter().any(|it| matches!(it, Event::Defeated { .. })));
    }
    let percent = |result| {
        let forecasts = scene.view().preview().forecast(TWICE);
        u64::from(forecasts.iter().find(|it| it.result == result).unwrap().percent)
    };
    assert_eq!(kills, 39);
    assert_eq!((percent(Prospect::Hit(2)), percent(Prospect::Defeat)), ((hits + 2) / 4, 10));
    let outcomes = scene.view().preview().outcomes(TWICE);
    assert_eq!(outcomes.last().unwrap().chance, Branch::CERTAIN / 400 * hits);
}

#[test]
fn its_notation_is_the_plays_with_a_word_in_front() {
    let lance = Command::Twice(Action::Power(Power::SUN_LANCE), Figure::Monster(4));
    for (command, words) in [(TWICE, "twice attack 1"), (lance, "twice power sun-lance 4")] {
        assert_eq!((command.to_string(), words.parse()), (words.into(), Ok(command)));
    }
    for words in ["twice", "twice end", "twice twice attack 1"] {
        assert!(words.parse::<Command>().is_err(), "{words}");
    }
}

#[test]
fn a_level_is_in_reach_with_five_xp_and_a_hero_of_level_one() {
    let mut scene = scene(Hero::QUINN, "H");
    assert!(!scene.xp(4).view().is_level_in_reach());
    assert!(scene.xp(5).view().is_level_in_reach());
    assert!(!scene.edit_hero(H, |hero| hero.record.level = 2).view().is_level_in_reach());
}

#[test]
fn an_expedition_keeps_all_its_xp_until_the_acts_villain_falls() {
    let run =
        SeededRun::expedition(Edition::current(), "xp", &[Hero::QUINN], Rank::new(0).unwrap());
    let (mut playthrough, mut kept) = (Playthrough::seeded(&run.unwrap()), Vec::new());
    while kept.last() != Some(&5) {
        let is_fight = playthrough.game().is_some();
        if is_fight {
            crate::tests::expedition::win(&mut playthrough);
            playthrough.game.as_mut().unwrap().state.view.xp = 17;
        }
        playthrough.apply(playthrough.route_options()[0]).unwrap();
        kept.extend(is_fight.then(|| playthrough.xp()));
        assert_eq!(load(&to_json(&playthrough)).unwrap().xp(), playthrough.xp());
    }
    let trip = playthrough.expedition().unwrap();
    assert_eq!(trip.stop().unwrap().kind, StopKind::Villain);
    assert!(kept.len() > 1 && kept[..kept.len() - 1].iter().all(|&xp| xp == 17), "{kept:?}");
}
