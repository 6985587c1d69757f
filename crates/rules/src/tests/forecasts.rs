use super::kit::*;

fn results(scene: &Scene, power: Power) -> Vec<Prospect> {
    let command = Command::Act(Action::Power(power), scene.figure(A));
    scene.view().preview().forecast(command).iter().map(|forecast| forecast.result).collect()
}

#[test]
fn the_odds_are_explained_with_the_source_of_each_modifier() {
    let mut scene = Scene::new("HA");
    scene.carry(H, &[Treasure::SWORD_1]).with(A, Condition::EXPOSED);
    let ac = Monster::WISP.row(FIRST).ac;
    assert_eq!(
        scene.view().words().explain(Command::Act(Action::Attack, scene.figure(A))),
        [
            format!("Hungry Wisp: {}% for 2 damage", 5 * (21 + 7 - (ac - 4))),
            format!(
                "d20 +6 (Quinn) +1 (+1 Sword) against AC {}: {ac} (Hungry Wisp) −4 (Exposed)",
                ac - 4
            ),
        ]
    );
}

#[test]
fn an_attack_after_a_leap_is_forecast_from_where_it_lands() {
    let odds = |map| {
        let mut scene = Scene::of(Hero::VISTRA, map);
        let command = Command::Act(Action::Power(Power::HEADLONG), scene.figure(A));
        scene.environment(Encounter::THICK_FOG).view().words().explain(command)
    };
    assert_eq!(odds("H...A"), odds("HA"));
}

#[test]
fn a_leap_is_not_offered_at_a_target_with_no_free_square_beside_it() {
    let can_leap = |map| {
        let mut scene = Scene::of(Hero::VISTRA, map);
        scene.edit_hero(H, |hero| hero.record.readied[0] = Power::HEADLONG);
        scene.edit(|view| {
            view.heroes[0].body.square = Square::new(3, 0);
            for (monster, (x, y)) in view.monsters.iter_mut().zip([(0, 0), (1, 0), (0, 1), (1, 1)])
            {
                monster.body.square = Square::new(x, y);
            }
        });
        let leap = Command::Act(Action::Power(Power::HEADLONG), scene.figure(A));
        scene.game.options().contains(&leap)
    };
    assert!(can_leap("HABC"));
    assert!(!can_leap("HABCD"));
}

#[test]
fn a_hits_riders_are_forecast_on_the_target_as_the_hit_leaves_it() {
    let mut scene = Scene::of(Hero::TARAK, "HA");
    assert_eq!(results(scene.hp(A, 14), Power::CUTTHROAT), [Prospect::Hit(3)]);
    assert_eq!(results(scene.hp(A, 13), Power::CUTTHROAT), [Prospect::Hit(3), Prospect::Damage(3)]);
    let mut scene = Scene::of(Hero::VISTRA, "HA");
    assert_eq!(results(scene.hp(A, 1), Power::SHIELD_SHOVE), [Prospect::Hit(1), Prospect::Defeat]);
}

#[test]
fn a_dazed_hero_is_not_offered_steps_or_an_action_that_could_not_be_used() {
    let (steps, action) = (Treasure::QUICKSILVER, Treasure::HEROS_DRAUGHT);
    let mut scene = Scene::new("AH");
    scene.with(H, Condition::DAZED).carry(H, &[steps]).attack(A).quietly();
    scene.act(Action::Item(steps), H).expect("refused");
    let mut scene = Scene::new("H");
    scene.with(H, Condition::DAZED).carry(H, &[action]).walk(1).quietly();
    scene.act(Action::Item(action), H).expect("refused");
}

#[test]
fn a_waiting_monsters_intent_is_for_the_round_in_which_it_next_acts() {
    let mut scene = Scene::new("HP...A");
    scene.kind(A, Monster::LOOKOUT).end_turn().quietly();
    let intent = scene.view().words().intent(1).unwrap();
    assert_eq!((intent.acts_now, &*intent.text), (false, "Raise the alarm"));
    assert!(scene.end_turn().end_turn().story().contains("Raise the alarm"));
}

fn headlines(scene: &Scene, power: Power, target: Actor) -> Vec<String> {
    let lines =
        scene.view().words().explain(Command::Act(Action::Power(power), scene.figure(target)));
    lines
        .into_iter()
        .filter(|line| !line.starts_with("d20") && !line.starts_with("Damage"))
        .collect()
}

#[test]
fn a_later_roll_is_previewed_for_each_way_that_the_earlier_ones_can_fall() {
    // Tarak has +3 against the unhurt.
    assert_eq!(
        headlines(&Scene::of(Hero::TARAK, "HA"), Power::TWIN_FANGS, A),
        [
            "Hungry Wisp: 70% for 2 damage",
            "Hungry Wisp: 55% for 2 damage, if an earlier roll succeeds",
            "Hungry Wisp: 70% for 2 damage, if no earlier roll succeeds",
        ]
    );
    assert_eq!(
        headlines(
            Scene::of(Hero::VISTRA, "AHB").with(H, Condition::EMPOWERED),
            Power::WIDE_SWING,
            H
        ),
        [
            "Hungry Wisp 1: 65% for 4 damage",
            "Hungry Wisp 2: 65% for 2 damage, if an earlier roll succeeds",
            "Hungry Wisp 2: 65% for 4 damage, if no earlier roll succeeds",
        ]
    );
}

#[test]
fn what_a_play_sets_off_is_previewed() {
    let mut scene = Scene::new("HA");
    let haunted = headlines(scene.with(H, Condition::HAUNTED), Power::SUN_LANCE, A);
    assert_eq!(haunted, ["Hungry Wisp: 60% for 3 damage", "Quinn: 1 damage"]);
}

#[test]
fn the_outcomes_of_a_play_add_up_to_certainty() {
    let scene = Scene::of(Hero::TARAK, "HA");
    let outcomes = scene
        .view()
        .preview()
        .outcomes(Command::Act(Action::Power(Power::TWIN_FANGS), scene.figure(A)));
    let per_400 = |branch: &Branch| {
        (branch.view.health(scene.figure(A)), branch.chance / (Branch::CERTAIN / 400))
    };
    assert_eq!(
        outcomes.iter().map(per_400).collect::<Vec<_>>(),
        [(20, 36), (18, 84), (18, 126), (16, 154)]
    );
}

#[test]
fn a_plain_tap_offers_the_best_free_attack() {
    let best = |hero, map| {
        let scene = Scene::of(hero, map);
        scene.view().preview().best_free_attack(scene.figure(A))
    };
    assert_eq!(best(Hero::HASKAN, "H..A"), Some(Action::Power(Power::FORCE_DART)));
    assert_eq!(best(Hero::TARAK, "HA"), Some(Action::Attack));
    assert_eq!(best(Hero::TARAK, "H..A"), Some(Action::Power(Power::THROWN_KNIFE)));
    assert_eq!(best(Hero::VISTRA, "H..A"), None);
}
