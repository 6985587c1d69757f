use super::kit::*;
use crate::content::adventures::Objective;

/// Quinn and Tarak at the stairs, with the whole dungeon laid and only its boss in it.
fn explored(adventure: Adventure) -> Scene {
    let party = [Hero::QUINN, Hero::TARAK].map(HeroRecord::new).to_vec();
    let mut setup =
        Setup::new(Quest::Adventure(adventure), Difficulty::Normal, 4, party).in_edition(FIRST);
    (setup.script.depth, setup.script.explored, setup.script.menace) = (Some(6), 6, Some(0));
    let mut scene = Scene::new("HP");
    scene.game = Game::new(setup).unwrap();
    scene.rolls(&[]).quietly();
    scene
}

/// Puts a hero on the free square nearest to the first that the objective names.
fn go_to_goal(scene: &mut Scene, hero: Actor) -> Square {
    let goal = scene.view().objective_squares()[0];
    let free = scene
        .view()
        .board
        .tile_at(goal)
        .unwrap()
        .squares()
        .filter(|&square| scene.view().is_free(square) && scene.view().board.is_floor(square));
    let square =
        free.min_by_key(|&square| (!scene.view().in_range(square, goal, 1), square.distance(goal)));
    scene.edit_hero(hero, |hero| hero.body.square = square.unwrap());
    goal
}

fn use_goal(scene: &mut Scene) -> &mut Scene {
    let goal = go_to_goal(scene, H);
    scene.play(Command::Operate(goal))
}

#[track_caller]
fn expect_progress(scene: &Scene, text: &str, done: i32, of: i32) {
    let progress = scene.view().words().objective();
    assert_eq!((progress.text.as_str(), progress.done, progress.of), (text, done, of));
    assert_eq!(scene.view().outcome(), None);
}

#[test]
fn every_adventure_can_be_won_by_its_objective() {
    for adventure in Adventure::all() {
        let scene = &mut explored(adventure);
        match adventure.row(FIRST).objective {
            Objective::Slay => slay(scene),
            Objective::Rescue(cages) => rescue(scene, cages.into()),
            Objective::Escape => escape(scene),
            Objective::Recover(_) => recover(scene),
            Objective::HoldOut(turns) => hold_out(scene, i32::from(turns) + 2 * 2),
        }
        assert_eq!(scene.view().outcome(), Some(Outcome::Victory), "{adventure:?}");
    }
}

fn slay(scene: &mut Scene) {
    assert_eq!(
        Some(scene.view().sheets().monsters()[0].kind),
        scene.view().quest().adventure().row(FIRST).boss
    );
    go_to_goal(scene, H);
    scene.hp(A, 1).rolls(&[20]).attack(A).play(Command::Continue).play(Command::Give(Hero::QUINN));
}

fn rescue(scene: &mut Scene, cages: i32) {
    for freed in 0..cages {
        expect_progress(scene, "Unlock the cage", freed, cages);
        use_goal(scene).pass().pass();
    }
}

fn escape(scene: &mut Scene) {
    expect_progress(scene, "Open the Sluice Gate", 0, 1);
    use_goal(scene).pass();
    expect_progress(scene, "Gather on the last tile", 1, 2);
    go_to_goal(scene, P);
    scene.pass();
}

fn recover(scene: &mut Scene) {
    expect_progress(scene, "Take the Verdant Crown", 0, 1);
    use_goal(scene).pass();
    // Tarak is at the stairs, but he is not the one who carries it.
    expect_progress(scene, "Carry the Verdant Crown back to the stairs", 0, 1);
    go_to_goal(scene, H);
    scene.pass();
}

fn hold_out(scene: &mut Scene, turns: i32) {
    // Nobody is on the beacon's tile yet.
    scene.pass();
    go_to_goal(scene, H);
    for held in 0..turns {
        expect_progress(scene, "Hold the tile of the Beacon", held, turns);
        scene.pass();
    }
}

#[test]
fn only_the_adventures_own_villain_wins_it() {
    let mut scene = Scene::new("HA");
    scene.kind(A, Monster::VHARAX).hp(A, 1).attack(A).play(Command::Give(Hero::QUINN));
    assert_eq!(scene.view().words().objective().to_string(), "Find the Gnawmother (11/30 tiles)");
}

#[test]
fn a_rescue_counts_the_tiles_to_its_next_cage() {
    let mut scene = Scene::new("H");
    scene.adventure(Adventure::LAMPLIGHTERS);
    assert_eq!(scene.view().words().objective().to_string(), "Find the next cage (11/20 tiles)");
}
