use super::kit::*;

fn cellars(party: &[Hero], script: impl FnOnce(&mut Script)) -> Game {
    let party = party.iter().copied().map(HeroRecord::new).collect();
    let mut setup =
        Setup::new(Quest::Adventure(Adventure::GNAWED_CELLARS), Difficulty::Normal, 3, party)
            .in_edition(FIRST);
    script(&mut setup.script);
    Game::new(setup).unwrap()
}

/// The letters of the monsters that attack, in order.
fn attackers(scene: &mut Scene) -> String {
    let story = scene.failing().end_turn().story();
    story.split(", ").filter(|line| line.contains("misses")).map(|line| &line[..1]).collect()
}

#[test]
fn heroes_have_their_class_speed_and_basic_range() {
    let classes: Vec<&str> = Hero::all().map(Hero::class).collect();
    assert_eq!(classes, ["Cleric", "Fighter", "Paladin", "Rogue", "Wizard"]);
    for hero in Hero::all() {
        let mut scene = Scene::of(hero, "H.A");
        assert!((5..=6).contains(&scene.sheet(H).stats.speed));
        assert_eq!(scene.attack(A).story() != "refused", hero == Hero::HASKAN, "{hero:?}");
    }
}

#[test]
fn a_fallen_hero_spends_one_of_two_surges_and_with_none_left_the_adventure_is_lost() {
    let mut scene = Scene::new("HP");
    for surges_left in [1, 0] {
        scene.hp(P, 0).pass().pass().expect("P's turn, P surges to 4, H's turn");
        assert_eq!((scene.view().surges(), scene.sheet(P).health), (surges_left, 4));
    }
    scene.hp(P, 0).pass().expect("P's turn, defeat");
    assert_eq!(scene.game.prompt(), Prompt::Over(Outcome::Defeat));
    assert_eq!(scene.game.options(), []);
}

#[test]
fn monsters_ignore_a_fallen_hero_and_healing_raises_them() {
    let mut scene = Scene::new("AP.H");
    scene.kind(A, Monster::CAVE_RAT).hp(P, 0).failing().acts(A);
    scene.expect("A moves to range 1, Bite, A misses H");
    scene.cast(Power::MENDING_LIGHT, P).pass().expect("P +4, P's turn");
}

#[test]
fn a_hero_who_falls_in_their_own_turn_loses_the_rest_of_it() {
    let mut scene = Scene::new("H*.P");
    scene.game.state.stack.retain(|&step| step != crate::engine::Step::Exploration);
    scene.feature(Feature::EMBERS).hp(H, 1).walk(1).expect("H moves x+1, H -1, H falls, P's turn");
}

#[test]
fn one_move_and_one_action_in_either_order() {
    Scene::new("H.....A")
        .walk(5)
        .attack(A)
        .attack(A)
        .walk(4)
        .expect("H moves x+5, H hits A, A -2, refused, refused");
    Scene::new("AH").attack(A).walk(6).walk(5).expect("H hits A, A -2, refused, H moves x+5");
}

#[test]
fn a_second_move_takes_the_place_of_the_action() {
    Scene::new("H").walk(11).walk(10).walk(9).expect("refused, H moves x+10, refused");
    Scene::new("H......A").walk(6).attack(A).walk(2).expect("H moves x+6, refused, H moves x-4");
}

#[test]
fn a_move_can_be_taken_in_parts() {
    let mut scene = Scene::new("H/...A");
    scene.walk(2).attack(A).walk(4).walk(6).walk(5);
    scene.expect("H moves x+2, H hits A, A -2, H moves x+2, refused, H moves x+1");
}

#[test]
fn a_check_is_an_action() {
    let mut scene = Scene::new("*HA");
    scene.feature(Feature::SPIKES).failing().operate().attack(A).expect("H fails control, refused");
}

#[test]
fn a_power_is_paid_for_in_mana() {
    let (power, mut scene) = (Power::SUN_LANCE, Scene::new("HA"));
    scene.mana(H, power.cost() - 1).cast(power, A).expect("refused");
    assert_eq!(scene.mana(H, power.cost()).cast(power, A).sheet(H).mana, 0);
}

#[test]
fn an_attack_hits_when_the_die_and_bonus_reach_the_ac() {
    let needed = (Monster::WISP.row(FIRST).ac - 6) as u8;
    Scene::new("HA").rolls(&[needed]).attack(A).expect("H hits A, A -2");
    Scene::new("HA").rolls(&[needed - 1]).attack(A).expect("H misses A");
}

#[test]
fn a_natural_20_always_hits_and_a_natural_1_is_not_special() {
    let attack = |menace, roll| {
        let mut scene = Scene::new("HA");
        scene.edit(|view| view.menace.0 = menace).rolls(&[roll]).attack(A);
        scene.story().starts_with("H hits")
    };
    assert_eq!([attack(120, 19), attack(120, 20), attack(-120, 1)], [false, true, true]);
}

#[test]
fn a_defeated_monsters_xp_goes_to_the_party() {
    for kind in Monster::all() {
        let mut scene = Scene::new("HA");
        assert_eq!(
            scene.kind(A, kind).hp(A, 1).attack(A).view().xp(),
            kind.row(FIRST).xp,
            "{kind:?}"
        );
    }
}

#[test]
fn ending_on_an_edge_lays_a_tile_with_a_monster_and_draws_no_encounter() {
    let mut scene = Scene::new("HP");
    scene.explore().expect("tile, iron-sentry appears, P's turn");
    let monster = &scene.view().sheets().monsters()[0];
    assert_eq!(
        (monster.square.tile_origin(), monster.owner),
        (Square::new(12, 12), Some(Hero::QUINN))
    );
}

#[test]
fn a_hero_on_two_edges_chooses() {
    let mut game = cellars(&[Hero::QUINN], |_| {});
    game.apply(Command::Move(Square::new(0, 0))).unwrap();
    game.apply(Command::EndTurn).unwrap();
    assert_eq!(
        game.prompt(),
        Prompt::Edge { hero: Hero::QUINN, sides: vec![Side::North, Side::West] }
    );
    assert!(game.apply(Command::Explore(Side::East)).is_err());
    game.apply(Command::Explore(Side::West)).unwrap();
    assert_eq!(game.view().sheets().tiles()[1].origin, Square::new(-4, 0));
}

#[test]
fn a_figure_whose_square_is_taken_appears_on_the_nearest_free_one() {
    let square = Square::new(3, 0);
    let game = cellars(&[Hero::QUINN], |script| script.placed = vec![(Monster::OOZE, square); 2]);
    let distances: Vec<i32> = game
        .view()
        .sheets()
        .monsters()
        .iter()
        .map(|monster| monster.square.distance(square))
        .collect();
    assert_eq!(distances, [0, 1]);
}

#[test]
fn a_turn_that_lays_no_tile_draws_an_encounter() {
    assert!(Scene::new("H").play(Command::EndTurn).story().starts_with("encounter"));
}

#[test]
fn the_party_may_pay_5_xp_to_cancel_an_encounter() {
    Scene::new("H").xp(4).meet(Encounter::SCYTHE).expect("H passes agility");
    Scene::new("H").xp(5).meet(Encounter::SCYTHE).play(Command::Face).expect("H passes agility");
    let mut scene = Scene::new("H");
    scene.xp(6).meet(Encounter::SCYTHE).play(Command::Cancel).expect("cancelled, -5 XP");
    assert_eq!(scene.view().xp(), 1);
}

#[test]
fn the_cancel_prompt_warns_when_paying_would_leave_too_little_to_level() {
    for (xp, level, warns) in [(9, 1, true), (10, 1, false), (5, 2, false)] {
        let mut scene = Scene::new("H");
        scene.edit_hero(H, |hero| hero.record.level = level).xp(xp).meet(Encounter::SCYTHE);
        let Prompt::Cancel { blocks_level_up, .. } = scene.game.prompt() else { panic!() };
        assert_eq!(blocks_level_up, warns, "{xp} XP at level {level}");
    }
}

#[test]
fn a_heros_own_monsters_act_oldest_first_and_a_villain_acts_after_every_hero() {
    let mut scene = Scene::new("CHP/DAB");
    scene.owned_by_partner(B).kind(C, Monster::GNAWMOTHER);
    assert_eq!([attackers(&mut scene), attackers(&mut scene)], ["ACD", "BC"]);
}

#[test]
fn monsters_placed_at_set_up_are_dealt_round_the_party() {
    let party = [Hero::HASKAN, Hero::QUINN];
    let game =
        cellars(&party, |script| script.placed = vec![(Monster::OOZE, Square::new(0, 0)); 3]);
    let owners: Vec<Hero> =
        game.view().sheets().monsters().iter().filter_map(|monster| monster.owner).collect();
    assert_eq!(owners, [party[0], party[1], party[0]]);
}

#[test]
fn victory_is_checked_in_the_villain_phase_too() {
    let mut scene = Scene::new("HAB");
    scene.kind(A, Monster::GNAWMOTHER).hp(A, 1).with(A, Condition::POISONED).end_turn();
    scene.play(Command::Give(Hero::QUINN));
    scene.expect("A -1, A falls, progress, treasure, H takes sword-1, victory");
}

#[test]
fn waiting_about_burns_the_torch_until_the_dark_hurts() {
    let mut scene = Scene::new("H");
    scene.edit(|view| view.torch = 1).pass().pass().expect("H's turn, darkness, H -1, H's turn");
    scene.edit(|view| view.torch = -5).pass().expect("darkness, H -2, H's turn");
}

#[test]
fn a_blow_that_gives_a_condition_does_not_also_end_it() {
    let mut scene = Scene::new("HA");
    scene.with(A, Condition::EXPOSED).cast(Power::GUIDING_BLOW, A);
    assert_eq!(scene.view().sheets().monsters()[0].conditions, [Condition::EXPOSED]);
}

#[test]
fn curing_a_snare_refunds_no_steps() {
    let mut scene = Scene::new("H....*");
    scene.feature(Feature::SNARE).failing().walk(5).cast(Power::CLEANSE, H);
    assert_eq!((scene.sheet(H).conditions, scene.view().steps_left()), (vec![], 0));
}
