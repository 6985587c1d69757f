use super::*;
use crate::content::effect::Effect;

const LANCE: Card = Card::Power(Power::SUN_LANCE);

fn veteran(hero: Hero, map: &'static str) -> Scene {
    let mut scene = scene(hero, map);
    scene.edit_hero(H, |hero| hero.record.level = 2).edit(|view| view.turn.actions = 5);
    scene
}

#[test]
fn a_veterans_twenty_masters_what_rolled_it_for_no_xp_and_no_press() {
    let mut scene = veteran(Hero::QUINN, "HAB");
    let lance = Command::Act(Action::Power(Power::SUN_LANCE), scene.figure(A));
    assert!(scene.view().words().explain(lance).contains(&"A natural 20 masters Sun Lance".into()));
    scene.xp(7).rolls(&[20]).play(lance).expect("H hits A at +3, A -4, H masters sun-lance");
    assert_eq!((scene.view().xp(), scene.game.turn()), (7, Some(Hero::QUINN)));
    scene.play(lance).expect("H hits A at +3, A -3, B -1");
    assert!(
        scene
            .view()
            .words()
            .rules_of(LANCE)
            .contains("Mastered: On a hit, the nearest other monster")
    );
}

#[test]
fn a_twenty_with_a_mastered_card_goes_to_a_power_that_never_rolls_until_none_is_left() {
    let mut scene = veteran(Hero::QUINN, "HA");
    scene.rolls(&[20; 3]).attack(A).expect("H hits A, A -3, H masters quinn");
    assert!(scene.attack(A).story().ends_with("H masters mending-light"));
    assert!(!scene.attack(A).story().contains("masters"));
}

#[test]
fn nothing_is_mastered_at_level_one_by_the_roll_that_levels_or_under_the_second_edition() {
    scene(Hero::QUINN, "HA").rolls(&[20]).attack(A).expect("H hits A, A -2");
    let mut rising = scene(Hero::QUINN, "HA");
    rising.xp(5).rolls(&[20]).attack(A).play(Command::Continue);
    rising.expect("H hits A, A -2, H levels, -5 XP");
    let mut old = Scene::in_edition(SECOND, Hero::QUINN, "HA");
    old.edit_hero(H, |hero| hero.record.level = 2).rolls(&[20]).attack(A).expect("H hits A, A -3");
}

#[test]
fn a_mastery_outlasts_a_retreat_and_a_reload_and_must_be_the_veterans_own() {
    let mut playthrough = Playthrough::new(1, &[Hero::QUINN], Difficulty::Normal).unwrap();
    playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    let record = &mut playthrough.game.as_mut().unwrap().state.view.heroes[0].record;
    (record.level, record.mastered) = (2, vec![LANCE]);
    playthrough.apply(Command::Retreat).unwrap();
    playthrough.apply(StudyCommand::Conclude).unwrap();
    let save = to_json(&playthrough);
    assert!(load(&save).unwrap().is_mastered(LANCE));
    for (field, value) in [("level", json!(1)), ("mastered", json!([{ "power": "grit" }]))] {
        let mut save = save.clone();
        save["campaign"]["heroes"][0][field] = value;
        assert!(load(&save).is_err(), "{field}");
    }
}

#[test]
fn every_attack_and_every_power_has_one() {
    let powers = Power::all().filter(|it| !it.is_passive() && !it.is_joint()).map(Card::Power);
    for card in Hero::all().map(Card::Hero).chain(powers) {
        assert!(card.mastery(Edition::current()).is_some_and(|it| !it.text.is_empty()), "{card:?}");
    }
}

/// A hero who holds the card, among allies and monsters on whom any effect can tell.
fn stage(card: Card, map: &'static str, is_mastered: bool) -> (Scene, Action) {
    let mut scene = veteran(card.master().unwrap(), map);
    for actor in [H, P] {
        scene.train(actor, &[Attribute::INTELLIGENCE, Attribute::VITALITY].repeat(3));
        scene.hp(actor, 3).mana(actor, 4).with(actor, Condition::BRITTLE);
    }
    let mut action = Action::Attack;
    scene.edit_hero(H, |hero| {
        hero.record.mastered.extend(is_mastered.then_some(card));
        if let Card::Power(power) = card {
            action = Action::Power(power);
            hero.record.talents.extend(power.is_talent().then_some(power));
            if !hero.record.readied.contains(&power) {
                hero.record.readied[0] = power;
            }
        }
    });
    (scene, action)
}

fn shows(effect: &Effect, event: &Event) -> bool {
    match (effect, event) {
        (Effect::Give(given), Event::ConditionGained { condition, .. }) => given == condition,
        (Effect::Damage(due), Event::Damaged { amount, .. })
        | (Effect::Heal(due), Event::Healed { amount, .. })
        | (Effect::Steps(due), Event::StepsGained { amount, .. }) => i32::from(*due) == *amount,
        (Effect::Mana(due), Event::ManaChanged { amount, .. }) => i32::from(*due) == *amount,
        (Effect::Push(_), Event::Moved { forced: true, .. })
        | (Effect::Cure, Event::ConditionLost { .. }) => true,
        _ => false,
    }
}

#[test]
fn each_does_all_that_it_says() {
    const MAPS: [&str; 3] = ["PHA/..B", "PH.A/...B", "PHA/.....B"];
    let mut faults = Vec::new();
    for card in Edition::current().masteries() {
        let row = card.mastery_row(Edition::current()).unwrap();
        let plays = |map, roll, is_mastered| -> Vec<Vec<Event>> {
            let (mut scene, action) = stage(card, map, is_mastered);
            scene.rolls(&[roll; 9]);
            let play = |actor| scene.game.clone().apply(Command::Act(action, scene.figure(actor)));
            [H, P, A].into_iter().map(|actor| play(actor).unwrap_or_default()).collect()
        };
        for effect in row.effects().into_iter().filter(|it| !matches!(it, Effect::To(..))) {
            let count = |events: &Vec<Event>| events.iter().filter(|it| shows(effect, it)).count();
            let roll = if row.miss.is_empty() { 19 } else { 1 };
            let tells = |map| {
                let (with, without) = (plays(map, roll, true), plays(map, roll, false));
                with.iter().zip(&without).any(|(with, without)| {
                    count(with) > count(without) && with.contains(&Event::MasteryShown { card })
                })
            };
            faults.extend((!MAPS.into_iter().any(tells)).then_some((card, effect)));
        }
        let Card::Power(power) = card else { continue };
        let figures = |is_mastered| {
            let (scene, action) = stage(card, MAPS[0], is_mastered);
            let view = scene.view();
            (view.mana_cost(power), view.range_of(scene.figure(H), view.offers().printed(action).1))
        };
        let (cost, range) = figures(false);
        let due = (cost - i32::from(row.cheaper), range + i32::from(row.range));
        assert_eq!(figures(true), due, "{card:?}");
    }
    assert_eq!(faults, []);
}
