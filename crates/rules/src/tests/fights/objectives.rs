use super::*;

/// Quinn alone in the arena with its villain, who has yet to act.
fn in_the_arena(adventure: Adventure) -> Scene {
    let party = vec![HeroRecord::new(Hero::QUINN)];
    let mut setup =
        Setup::new(Quest::Adventure(adventure), Difficulty::Normal, 4, party).in_edition(SECOND);
    (setup.script.depth, setup.script.explored) = (Some(4), 4);
    let mut scene = scene("H");
    scene.game = Game::new(setup).unwrap();
    scene.rolls(&[]).quietly();
    scene
}

/// Stands on the first square that the objective names, and works whatever is there.
fn work(scene: &mut Scene) -> &mut Scene {
    let goal = scene.view().objective_squares()[0];
    scene.edit_hero(H, |hero| (hero.body.square, hero.body.health) = (goal, 8));
    scene.play(Command::Operate(goal)).pass()
}

#[test]
fn a_rescue_is_won_with_the_gaoler_alive_once_all_three_cages_are_open() {
    let mut scene = in_the_arena(Adventure::LAMPLIGHTERS);
    work(work(&mut scene));
    assert_eq!(scene.view().words().objective().to_string(), "Unlock the cage (2/3 freed)");
    assert!(scene.view().sheets().monsters()[0].enraged);
    assert_eq!(work(&mut scene).view().outcome(), Some(Outcome::Victory));
}

#[test]
fn no_exit_opens_while_a_cage_is_shut() {
    let party = vec![HeroRecord::new(Hero::QUINN)];
    let mut setup =
        Setup::new(Quest::Adventure(Adventure::LAMPLIGHTERS), Difficulty::Normal, 4, party)
            .in_edition(SECOND);
    (setup.script.depth, setup.script.explored) = (Some(4), 3);
    let mut scene = scene("H");
    scene.game = Game::new(setup).unwrap();
    scene.rolls(&[]).quietly();
    assert!(scene.view().exits().is_empty() && scene.view().is_pinned());
    for _ in 0..scene.view().objective_squares().len() {
        work(&mut scene);
    }
    assert!(!scene.view().exits().is_empty() && !scene.view().is_pinned());
}

#[test]
fn a_cage_cannot_be_worked_with_a_monster_adjacent() {
    scene("AH*").feature(Feature::CAGE).operate().expect("refused");
    assert!(scene("AH*").feature(Feature::CAGE).shove(A).operate().story().contains("progress"));
}

#[test]
fn an_escape_needs_both_gates_and_then_the_far_tile() {
    let mut scene = in_the_arena(Adventure::DROWNED_STAIR);
    assert_eq!(
        work(&mut scene).view().words().objective().to_string(),
        "Open the Sluice Gate (1/2 open)"
    );
    assert!(scene.game.log().iter().any(|line| line.contains("(1/2 open)")));
    assert_eq!(work(&mut scene).view().outcome(), None);
    let exit = scene.view().objective_squares()[1];
    scene.edit_hero(H, |hero| (hero.body.square, hero.body.health) = (exit, 8)).pass();
    assert_eq!(scene.view().outcome(), Some(Outcome::Victory));
}

#[test]
fn the_crown_wins_at_the_stairs_but_there_is_no_marching_home_while_its_keeper_lives() {
    let mut scene = in_the_arena(Adventure::VERDANT_CROWN);
    work(&mut scene).quietly().play(Command::March(Square::new(1, 1))).expect("refused");
    scene.edit(|view| view.monsters.clear()).play(Command::March(Square::new(1, 1)));
    assert_eq!(scene.view().outcome(), Some(Outcome::Victory));
}

#[test]
fn the_beacon_stands_on_the_tile_that_must_be_held() {
    let scene = in_the_arena(Adventure::LAST_BEACON);
    let beacon = scene
        .view()
        .sheets()
        .features()
        .into_iter()
        .find(|feature| feature.id == Feature::BEACON)
        .unwrap();
    assert!(scene.view().objective_squares().contains(&beacon.square));
}

#[test]
fn every_villain_changes_its_arena_when_it_is_enraged() {
    for adventure in Adventure::all() {
        let mut scene = in_the_arena(adventure);
        let villain = scene.view().sheets().monsters().remove(0);
        let beside = scene.view().nearest_free(villain.square).unwrap();
        scene.edit_hero(H, |hero| hero.body.square = beside).hp(A, villain.max_health / 2 + 1);
        assert!(scene.rolls(&[20]).attack(A).story().contains("scattered"), "{adventure:?}");
    }
}
