//! First marks, second waves and elites.

use super::exploring::enter;
use super::*;
use crate::view::Wave;

fn scene(map: &'static str) -> Scene {
    Scene::in_edition(Edition::current(), Hero::QUINN, map)
}

/// Three heroes who have just come into the room, by this sign.
fn inside(room: TileId, adventure: Adventure, sign: Sign) -> Game {
    let party = Hero::all().take(3).map(HeroRecord::new).collect();
    let mut setup = Setup::new(Quest::Adventure(adventure), Difficulty::Normal, 1, party);
    let depth = adventure.latest().room_interval + 1;
    (setup.script.depth, setup.script.tiles) = (Some(depth), vec![room; 2]);
    let mut game = Game::new(setup).unwrap();
    enter(&mut game, sign);
    game
}

fn elites(game: &Game) -> Vec<MonsterSheet> {
    game.view().sheets().monsters().into_iter().filter(|monster| monster.elite.is_some()).collect()
}

/// A rat is due on the map's `*` at the end of this turn.
fn awaiting(map: &'static str, due: u16) -> Scene {
    let mut scene = scene(map);
    let arrivals = vec![(Monster::CAVE_RAT, scene.mark())];
    scene.edit(|view| view.wave = Some(Wave { due, arrivals }));
    scene
}

#[test]
fn a_mark_is_waiting_as_the_party_comes_in_and_falls_once_every_hero_has_had_a_turn() {
    let mut game = inside(TileId::SPINNERY, Adventure::GNAWED_CELLARS, Sign::Fight);
    let marks = game.view().marks();
    assert_eq!(marks.iter().map(|mark| mark.turns_left).collect::<Vec<_>>(), [2, 2]);
    game.state.view.monsters.retain(|monster| monster.mark.is_some());
    game.revive().unwrap();
    let lands = [(); 3].map(|()| {
        let events = game.apply(Command::EndTurn).unwrap();
        events.iter().filter(|event| matches!(event, Event::MarkLanded { .. })).count()
    });
    assert_eq!(lands, [0, 0, 2]);
}

#[test]
fn a_hard_fight_has_an_elite_and_a_wave_that_is_shown_more_than_a_round_ahead() {
    let fight = |sign| inside(TileId::WINE_VAULT, Adventure::GNAWED_CELLARS, sign);
    let (plain, hard) = (fight(Sign::Fight), fight(Sign::HardFight));
    assert!(plain.view().wave().is_none() && elites(&plain).is_empty());
    assert_eq!(elites(&hard).iter().map(|it| it.kind).collect::<Vec<_>>(), [Monster::TUNNEL_BRUTE]);
    let wave = hard.view().wave().unwrap();
    assert!(wave.arrivals.len() >= 2 && wave.turns_left >= 3, "{wave:?}");
    assert!(
        wave.arrivals.iter().all(|&(_, at)| hard.view().is_free(at) && hard.view().is_safe(at))
    );
    let tips: Vec<_> = hard.view().words().tips().iter().map(|tip| tip.key).collect();
    assert!(tips.contains(&"wave") && tips.contains(&"elite"), "{tips:?}");
}

#[test]
fn two_elites_of_a_room_have_different_traits() {
    let game = inside(TileId::BELFRY, Adventure::SILENT_ABBEY, Sign::HardFight);
    let [one, other] = &elites(&game)[..] else { panic!("{:?}", elites(&game)) };
    assert_ne!(one.elite, other.elite);
    assert!(Edition::current().elite_traits().count() >= 10);
}

#[test]
fn a_wave_comes_when_its_turn_ends_and_waits_that_turn_out() {
    let mut scene = awaiting("H*......A", 2);
    scene.pass().expect("H's turn");
    scene.kind(A, Monster::SHAMBLER).with(A, Condition::STUNNED).end_turn();
    scene.expect("wave, cave-rat appears, A not stunned, H's turn");
    assert_eq!(
        (scene.view().sheets().monsters()[1].square, scene.view().wave()),
        (scene.mark(), None)
    );
}

#[test]
fn the_last_kill_brings_the_wave_at_once_and_no_rest() {
    let mut scene = awaiting("HA.*", 3);
    scene.hp(A, 1).mana(H, 0).attack(A).quietly().play(Command::Sell);
    assert!(scene.story().ends_with("wave, cave-rat appears"));
    assert!(!scene.view().can_march() && scene.sheet(H).mana == 0);
}

#[test]
fn a_figure_in_the_way_is_hurt_as_the_preview_says_and_keeps_the_monster_out() {
    let mut scene = awaiting("H*......A", 1);
    scene.with(A, Condition::STUNNED).walk(1).quietly();
    let [loss] = scene.view().preview().losses()[..] else { panic!("no loss is shown") };
    assert_eq!((loss.percent, loss.least, loss.most), (100, 2, 2));
    scene.pass().expect("wave, H blocks cave-rat, H -2, H's turn");
    awaiting("HA*", 1).shove(A).quietly().pass().expect("wave, A blocks cave-rat, A -2, H's turn");
}

#[test]
fn an_elite_leaves_a_choice_of_three_which_is_the_turns_one_draw() {
    let mut scene = scene("BHA");
    scene.with(A, Condition::BRUTAL).hp(A, 1).attack(A).expect("H hits A, A -2, A falls, hoard");
    assert!(
        matches!(scene.game.prompt(), Prompt::Hoard { .. })
            && !scene.view().offers().can_draw_treasure()
    );
    assert_eq!(scene.view().deeds.count(crate::content::feats::Deed::Chest), 0);
}

#[test]
fn an_elites_three_cards_hold_gear_from_however_deep_in_the_pile() {
    let mut scene = scene("BHA");
    let is_consumable = |card: &Treasure| card.kind() == crate::TreasureKind::Consumable;
    let consumables = Treasure::all().filter(is_consumable).take(5);
    scene.game.state.secrets.treasures.draw_pile = consumables.chain([Treasure::SWORD_1]).collect();
    scene.with(A, Condition::BRUTAL).hp(A, 1).attack(A);
    let Prompt::Hoard { cards, .. } = scene.game.prompt() else { panic!("no hoard") };
    assert!(cards.contains(&Treasure::SWORD_1), "{cards:?}");
}

#[test]
fn a_wave_and_its_elites_are_saved_and_checked() {
    let game = inside(TileId::BOTTLE_BEND, Adventure::GNAWED_CELLARS, Sign::HardFight);
    let mut playthrough = Playthrough::from_setup(game.setup.clone()).unwrap();
    playthrough.game = Some(game);
    let save = to_json(&playthrough);
    assert_eq!(load(&save).unwrap(), playthrough);
    for (path, value) in [
        ("wave/due", json!(99)),
        ("wave/arrivals/0/0", json!("vharax")),
        ("wave/arrivals", json!([])),
        ("heroes/0/body/conditions", json!(["brutal"])),
    ] {
        let mut save = save.clone();
        *save.pointer_mut(&format!("/campaign/game/state/view/{path}")).unwrap() = value;
        assert!(load(&save).is_err(), "{path}");
    }
}

#[test]
fn on_an_expedition_no_monster_has_more_than_half_as_much_health_again_as_its_card() {
    let mut view = scene("H").view().clone();
    view.menace.0 = 100;
    for kind in Monster::all() {
        let mut health = |is_floor| {
            view.is_floor = is_floor;
            view.full_health(kind)
        };
        let limit = kind.row(Edition::current()).health * 3 / 2;
        assert!(health(true) == limit && health(false) > limit, "{kind:?}");
    }
}

#[test]
fn a_fight_of_an_expedition_has_one_encounter_and_an_adventure_has_more() {
    let encounters = |is_floor| {
        let mut state = scene("H........A").game.state.clone();
        (state.view.is_floor, state.view.dread) = (is_floor, 0);
        let mut drawn = 0;
        let mut count =
            |event, _: &View| drawn += i32::from(matches!(event, Event::EncounterDrawn { .. }));
        for _ in 0..20 {
            state.stack.push(crate::engine::Step::Dread);
            state.engine(&mut count).advance();
        }
        drawn
    };
    assert_eq!((encounters(true), encounters(false)), (1, 3));
}

#[test]
fn an_expeditions_wave_grows_with_the_party() {
    let waves = [1, 3, 5].map(|heroes| {
        let party: Vec<Hero> = Hero::all().take(heroes).collect();
        let run =
            SeededRun::expedition(Edition::current(), "fox", &party, Rank::default()).unwrap();
        let playthrough = Playthrough::seeded(&run);
        let expedition = playthrough.expedition().unwrap();
        expedition.setup(&expedition.acts()[0].rows[0][0]).floor.unwrap().handicap.wave
    });
    assert!(0 < waves[0] && waves[0] < waves[1] && waves[1] < waves[2], "{waves:?}");
}
