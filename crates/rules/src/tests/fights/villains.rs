//! What is true of every villain: it has a bane, it answers a flank, and it cannot be left behind.

use super::*;

/// The adventures that have a villain, the Expedition's own included.
pub(super) fn lairs() -> impl Iterator<Item = Adventure> {
    Edition::current().settings()
}

fn against(villain: Monster, map: &'static str) -> Scene {
    let mut scene = Scene::in_edition(Edition::current(), Hero::QUINN, map);
    scene.kind(A, villain);
    scene
}

fn villains() -> impl Iterator<Item = Monster> {
    lairs().filter_map(|it| it.latest().boss)
}

#[test]
fn each_act_has_a_villain_that_the_campaign_has_not() {
    let acts = &Edition::current().rules().expedition.as_ref().unwrap().acts;
    for realms in acts {
        let own = realms.iter().filter(|realm| Adventure::all().all(|it| it != realm.adventure));
        assert_eq!(own.count(), 1);
    }
    assert_eq!((Adventure::all().count(), villains().count()), (8, 11));
}

#[test]
fn an_expedition_may_begin_in_a_setting_of_its_own_and_a_seeded_game_may_not() {
    let edition = Edition::current();
    let run = |seed: u8| {
        SeededRun::expedition(edition, &seed.to_string(), &[Hero::QUINN], Rank::default()).unwrap()
    };
    let run = (0..40).map(run).find(|run| run.adventure() == Adventure::WAXWORKS).unwrap();
    let playthrough = Playthrough::seeded(&run);
    assert_eq!(load(&to_json(&playthrough)).unwrap(), playthrough);
    let linked =
        SeededRun::linked(Some(edition.number()), Adventure::WAXWORKS, "fox", Difficulty::Normal);
    assert!(linked.is_err());
}

#[test]
fn every_arena_has_a_bane_of_its_own() {
    let bane =
        |lair: Adventure| lair.latest().goal_tiles.last()?.features().find(|it| it.is_bane());
    let banes: Vec<Feature> = lairs().map(|lair| bane(lair).unwrap()).collect();
    assert!(crate::lists::are_distinct(&banes));
}

#[test]
fn a_flanking_hit_breaks_the_flank_and_a_plain_one_moves_nobody() {
    for villain in villains() {
        let mut flank = against(villain, "HAP");
        let (hero, foe) = (flank.figure(H), flank.figure(A));
        assert!(
            flank.view().flanks(hero, foe) && !flank.attack(A).view().flanks(hero, foe),
            "{villain:?}"
        );
        assert!(!against(villain, "HA/.P").attack(A).story().contains("moves"), "{villain:?}");
    }
}

#[test]
fn an_enraged_villain_reaches_a_hero_however_far_off_unless_it_is_rooted() {
    for villain in villains() {
        let mut scene = against(villain, "H...........A");
        let reaches = |scene: &Scene| scene.view().plan(&scene.view().monsters[0]).deed.is_some();
        scene.edit(|view| view.monsters[0].landed = view.turn.number);
        assert!(!reaches(&scene), "{villain:?}");
        assert!(reaches(scene.enraged(A)), "{villain:?}");
        assert!(!reaches(scene.with(A, Condition::ROOTED)), "{villain:?}");
    }
}

#[test]
fn the_last_goal_is_barred_until_its_keeper_is_down_to_half() {
    for lair in lairs().filter(|it| it.latest().goal_feature.is_some_and(|it| it.verb().is_some()))
    {
        let row = lair.latest();
        let mut scene = against(row.boss.unwrap(), "*H...A");
        scene
            .adventure(lair)
            .feature(row.goal_feature.unwrap())
            .hp(A, 11)
            .operate()
            .expect("refused");
        let view = scene.view();
        assert_eq!(view.objective_squares(), [view.monsters[0].body.square]);
        assert!(view.words().objective().text.ends_with("to half HP"));
        assert!(view.words().why_not_this_turn(scene.mark()).unwrap().contains("more than half"));
        assert!(scene.hp(A, 10).operate().story().contains("progress"), "{lair:?}");
    }
}
