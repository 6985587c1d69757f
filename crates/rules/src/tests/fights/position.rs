use super::*;

#[test]
fn only_a_standing_ally_on_the_opposite_square_makes_a_flank() {
    for (map, story) in [
        ("HAP", "H hits A at +2, A -4"),
        ("H../.A./..P", "H hits A at +2, A -4"),
        ("HA./..P", "H hits A, A -2"),
        ("HA.P", "H hits A, A -2"),
    ] {
        scene(map).attack(A).expect(story);
    }
    scene("HAP").hp(P, 0).attack(A).expect("H hits A, A -2");
    assert!(!scene("H.AP").cast(Power::SUN_LANCE, A).story().contains("A -5"), "it is for melee");
    assert!(scene("AHB").hp(H, 8).acts(B).story().contains("B hits H, "), "and for heroes");
    Scene::new("HAP").attack(A).expect("H hits A, A -2");
}

#[test]
fn a_shove_costs_no_action_and_no_roll_but_comes_once_a_turn() {
    let mut scene = scene("BHA");
    scene
        .shove(A)
        .shove(B)
        .attack(B)
        .expect("shove A, A moves to range 2, refused, H hits B, B -2");
    scene.pass().quietly().shove(B).expect("shove B, B moves to range 2");
    assert!(scene.game.can_undo());
    Scene::new("HA").shove(A).expect("refused");
}

#[test]
fn a_figure_pushed_into_another_or_a_wall_takes_a_point_and_so_does_the_other() {
    scene("HAB").shove(A).expect("shove A, A slams into B, A -1, B -1");
    scene("HAP").shove(A).expect("shove A, A slams into P, A -1, P -1");
    let mut cornered = scene("HA");
    cornered.edit(|view| {
        view.heroes[0].body.square = Square::new(1, 5);
        view.monsters[0].body.square = Square::new(0, 5);
    });
    let sheet = cornered.view().sheets().shove(1).unwrap();
    assert_eq!((sheet.collides, sheet.into, sheet.towards), (true, None, Square::new(-1, 5)));
    cornered.shove(A).expect("shove A, A slams into wall, A -1");
}

#[test]
fn a_hazard_deals_a_shoved_monster_two_more_and_a_kill_by_it_draws_treasure() {
    scene("HA*")
        .feature(Feature::SPIKES)
        .shove(A)
        .expect("shove A, A moves to range 2, A -2, A -3");
    assert!(scene("HA*").feature(Feature::SPIKES).hp(A, 2).shove(A).story().ends_with("treasure"));
}

#[test]
fn a_shove_onto_a_hazard_is_previewed_as_one_sum() {
    let mut scene = scene("HA*");
    let view = scene.feature(Feature::PIT).view();
    let shove = Command::Shove(view.monsters[0].serial);
    let sums: Vec<_> =
        view.words().explain(shove).into_iter().filter(|line| line.ends_with("damage")).collect();
    assert_eq!(sums.len(), 1, "{sums:?}");
    let before = view.monsters[0].body.health;
    let lost = before - scene.shove(A).view().monsters[0].body.health;
    assert!(sums[0].ends_with(&format!(": {lost} damage")), "{sums:?}");
}

#[test]
fn a_villain_cannot_be_pushed() {
    let mut scene = scene("HA");
    scene.kind(A, Monster::GNAWMOTHER).shove(A).expect("refused");
    assert_eq!(scene.view().words().why_no_shove(), Some("It cannot be pushed"));
    assert!(
        Monster::all().filter(|kind| kind.is_villain()).all(|kind| scene
            .kind(A, kind)
            .view()
            .shoves()
            .is_empty())
    );
}

#[test]
fn a_move_from_beside_a_monster_draws_one_parting_blow_from_each_in_a_turn() {
    let mut scene = scene("AH/B.");
    assert_eq!(scene.view().parting_blows(), [1, 2]);
    let south = scene.beside(0, 1);
    scene.failing().play(Command::Move(south));
    scene.expect("parting blow, A misses H, parting blow, B misses H, H moves y+1");
    scene.walk(2).expect("H moves x+2 y-1");
    scene.walk(0).pass().quietly();
    assert_eq!(scene.view().parting_blows(), [1, 2], "they are ready again next turn");
}

#[test]
fn a_parting_blow_is_previewed_and_one_that_fells_the_hero_stops_the_move() {
    let mut scene = scene("AH..P");
    let damage = printed_damage(Monster::TUNNEL_BRUTE);
    let forecasts = scene.view().preview().forecast(Command::Move(scene.beside(2, 0)));
    assert_eq!(
        (forecasts[0].target, forecasts[0].result),
        (scene.figure(H), Prospect::Hit(damage))
    );
    scene.hp(H, 1).rolls(&[20]).walk(2);
    assert_eq!(scene.sheet(H).square, scene.beside(0, 0));
}

#[test]
fn a_monster_that_is_shoved_away_dazed_or_stunned_strikes_no_parting_blow() {
    scene("AH").shove(A).quietly().walk(2).expect("H moves x+2");
    for condition in [Condition::DAZED, Condition::STUNNED] {
        scene("AH").with(A, condition).walk(2).expect("H moves x+2");
    }
    Scene::new("AH").walk(2).expect("H moves x+2");
}

#[test]
fn the_last_minion_flees_and_the_fight_ends_with_a_rest() {
    let mut scene = scene("HA.B");
    scene.kind(B, Monster::CAVE_RAT).hp(A, 1).mana(H, 0).attack(A).play(Command::Give(Hero::QUINN));
    scene.expect("H hits A, A -2, A falls, B leaves, treasure, H takes sword-1, H rests mana+1");

    let mut scene = super::scene("HA.BC");
    scene.kind(B, Monster::CAVE_RAT).kind(C, Monster::CAVE_RAT).hp(A, 1).attack(A);
    assert_eq!(scene.view().sheets().monsters().len(), 2);
}

#[test]
fn a_monster_stops_beside_a_trap_rather_than_on_it() {
    let stops_on_it = |mut scene: Scene| {
        let Figure::Monster(serial) = scene.figure(A) else { panic!("no monster") };
        scene.kind(A, Monster::TUNNEL_BRUTE).feature(Feature::SPIKES);
        scene.view().words().intent(serial).unwrap().to == scene.mark()
    };
    let within_reach = [".*/H...A", "H*..A", "H...A/.*"];
    let on_the_way = ["......*/H.........A", "H.....*...A", "H.........A/......*"];
    for maps in [within_reach, on_the_way] {
        assert!(maps.into_iter().any(|map| stops_on_it(Scene::new(map))), "the first edition's do");
        assert!(!maps.into_iter().any(|map| stops_on_it(scene(map))));
    }
}
