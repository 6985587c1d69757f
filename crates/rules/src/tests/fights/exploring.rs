use super::*;
use std::collections::HashSet;

fn setup(adventure: Adventure, heroes: usize, difficulty: Difficulty, seed: u64) -> Setup {
    let party = Hero::all().take(heroes).map(HeroRecord::new).collect();
    Setup::new(Quest::Adventure(adventure), difficulty, seed, party).in_edition(SECOND)
}

/// At the entrance, with this room behind the sign of a plain fight.
fn before(room: TileId, heroes: usize, difficulty: Difficulty) -> Game {
    let mut setup = setup(Adventure::GNAWED_CELLARS, heroes, difficulty, 1);
    (setup.script.depth, setup.script.tiles, setup.script.rolls) =
        (Some(4), vec![room; 2], vec![19]);
    Game::new(setup).unwrap()
}

pub(super) fn enter(game: &mut Game, sign: Sign) -> Vec<Event> {
    let exit = game.view().exits().into_iter().find(|exit| exit.sign == sign).unwrap();
    game.apply(Command::March(exit.square)).unwrap()
}

/// Goes through some exit at every place, whisking away the monsters and cages short of the goal.
pub(super) fn delve(game: &mut Game, dice: &mut Dice, mut at_each: impl FnMut(&Game, Sign)) {
    while !game.view().is_goal_found() {
        let exit = pick(dice, &game.view().exits());
        game.apply(Command::March(exit.square)).unwrap();
        while !matches!(game.prompt(), Prompt::Turn(_)) {
            game.apply(game.options()[0]).unwrap();
        }
        game.validate().unwrap();
        at_each(game, exit.sign);
        let view = &mut game.state.view;
        if !view.is_goal_found() {
            (view.surges, view.fighting) = (9, false);
            view.monsters.clear();
            view.wave = None;
            let cages = view.features.extract_if(.., |it| it.id == Feature::CAGE).count();
            view.progress += cages as u16;
            game.revive().unwrap();
        }
    }
}

#[test]
fn every_sign_tells_the_truth_and_every_dungeon_ends_in_its_villains_arena() {
    let mut signs = HashSet::new();
    for (adventure, seed) in
        Adventure::all().flat_map(|adventure| (0..12).map(move |seed| (adventure, seed)))
    {
        let mut game =
            Game::new(setup(adventure, 1 + seed as usize % 5, Difficulty::Normal, seed)).unwrap();
        let mut rooms = 0;
        delve(&mut game, &mut Dice::new(seed), |game, sign| {
            let view = game.view();
            let tile = view.sheets().tiles().last().unwrap().id;
            let is_near = |id| {
                let newest = view.board.tiles().iter().rev().take(tile.parts().into());
                newest
                    .flat_map(|laid| laid.squares())
                    .any(|at| view.feature_at(at).is_some_and(|it| it.id == id))
            };
            assert_eq!(
                tile.is_set_piece(),
                matches!(sign, Sign::Fight | Sign::HardFight | Sign::Goal)
            );
            assert_eq!(is_near(Feature::STRONGBOX), sign == Sign::HardFight, "{tile:?}");
            assert_eq!(
                (is_near(Feature::KEY), is_near(Feature::VAULT)),
                (sign == Sign::Key, sign == Sign::Vault)
            );
            assert_eq!(
                sign == Sign::Shrine,
                sign != Sign::Unknown
                    && !tile.is_set_piece()
                    && (is_near(Feature::SHRINE) || is_near(Feature::FOUNTAIN))
            );
            assert!(
                view.edges().iter().all(|&(square, _)| view
                    .board
                    .tiles()
                    .last()
                    .unwrap()
                    .holds(square))
            );
            rooms += usize::from(tile.is_set_piece());
            signs.insert(sign);
        });
        let villains =
            game.view().sheets().monsters().into_iter().filter(|monster| monster.kind.is_villain());
        assert_eq!(
            villains.map(|it| it.kind).collect::<Vec<_>>(),
            Vec::from_iter(adventure.row(SECOND).boss)
        );
        assert_eq!(game.view().sheets().tiles().last().unwrap().part, 3, "an arena is four tiles");
        assert!(rooms >= 2 && game.view().exits().is_empty(), "{adventure:?}");
    }
    assert_eq!(signs.len(), 8, "{signs:?}");
}

#[test]
fn a_long_dungeon_never_runs_into_itself() {
    for seed in 0..6 {
        let mut setup = setup(Adventure::THIEVING_FORGE, 2, Difficulty::Normal, seed);
        setup.script.depth = Some(60);
        let mut game = Game::new(setup).unwrap();
        delve(&mut game, &mut Dice::new(seed), |_, _| {});
        assert_eq!(game.view().tally().tiles, 60);
    }
}

#[test]
fn a_group_scales_with_the_party_and_is_dealt_round_it_from_the_next_hero() {
    let count = |heroes, difficulty, sign| {
        let mut game = before(TileId::WINE_VAULT, heroes, difficulty);
        enter(&mut game, sign);
        game.view().sheets().monsters().len()
    };
    let sizes = [1, 2, 3, 4, 5].map(|heroes| count(heroes, Difficulty::Normal, Sign::Fight));
    assert!(sizes[0] == 2 && sizes[2] == 5 && sizes.is_sorted(), "{sizes:?}");
    assert_eq!(count(3, Difficulty::Normal, Sign::HardFight), 6);
    assert!(count(3, Difficulty::Easy, Sign::Fight) < 5);

    let mut game = before(TileId::WINE_VAULT, 3, Difficulty::Normal);
    enter(&mut game, Sign::Fight);
    let owners: Vec<Hero> =
        game.view().sheets().monsters().iter().filter_map(|monster| monster.owner).collect();
    assert_eq!(owners, [Hero::VISTRA, Hero::KEYLETH, Hero::QUINN, Hero::VISTRA, Hero::KEYLETH]);
}

#[test]
fn in_every_room_the_party_files_in_and_acts_before_any_monster() {
    for (room, heroes) in SECOND
        .tiles
        .iter()
        .copied()
        .filter(|tile| tile.parts() == 2)
        .flat_map(|room| [(room, 1), (room, 5)])
    {
        let mut game = before(room, heroes, Difficulty::Normal);
        let events = enter(&mut game, Sign::Fight);
        let acts = |event: &Event| {
            matches!(event, Event::Attacked { .. } | Event::Marked { .. } | Event::Moved { .. })
        };
        assert!(!events.iter().any(acts), "{room:?}");
        let view = game.view();
        for (figure, body) in view.figures() {
            assert_eq!(view.board.tile_at(body.square).unwrap().tile, room, "{figure:?}");
            assert!(!figure.is_hero() || view.is_safe(body.square), "{room:?}");
        }
    }
}

#[test]
fn an_ambush_strikes_first_only_if_the_reaction_check_fails() {
    let mut game = before(TileId::THIEVES_ALLEY, 3, Difficulty::Normal);
    game.state.secrets.fix_rolls(&[1]);
    let events = enter(&mut game, Sign::Fight);
    let place = |wanted: fn(&Event) -> bool| events.iter().position(wanted).unwrap();
    let failure = place(|event| {
        matches!(event, Event::Checked { attribute: Attribute::REACTION, passed: false, .. })
    });
    assert!(failure < place(|event| matches!(event, Event::Attacked { .. })));
    assert!(
        TileId::all().filter(|tile| !tile.row(SECOND).arrival.is_empty()).count() <= 3,
        "they are rare"
    );
}

#[test]
fn a_monster_that_appears_in_a_heros_turn_waits_it_out() {
    let mut scene = scene("H*");
    let story = scene.feature(Feature::TRIPWIRE).failing().walk(1).end_turn().story();
    assert_eq!(story, "H moves x+1, H fails perception, iron-sentry appears, A warded, H's turn");
    assert!(scene.end_turn().story().contains("A misses H"));
}

#[test]
fn a_march_takes_the_whole_party_past_traps_ends_the_turn_and_burns_a_torch_a_tile() {
    let mut scene = scene("PH*");
    let (torch, far) = (scene.view().torch(), Square::new(13, 5));
    let trap = scene.mark();
    scene.feature(Feature::SPIKES).play(Command::March(trap)).expect("refused");
    scene.hp(P, 0).play(Command::March(far)).expect("P surges to 4, march for 2, P's turn");
    assert_eq!((scene.sheet(H).square, scene.sheet(P).square.distance(far)), (far, 1));
    assert_eq!((torch - scene.view().torch(), scene.view().surges()), (2, 1));
}

#[test]
fn there_is_no_marching_with_a_monster_about_or_with_a_hero_who_cannot_rise() {
    let far = Command::March(Square::new(13, 5));
    scene("H.........A").play(far).expect("refused");
    scene("HP").hp(P, 0).edit(|view| view.surges = 0).play(far).expect("refused");
    Scene::new("H").play(far).expect("refused");
}

#[test]
fn ending_a_turn_at_an_exit_opens_it_unless_a_monster_is_within_six_squares() {
    for (placed, tiles) in [(vec![], 1), (vec![(Monster::SHAMBLER, Square::new(2, 3))], 0)] {
        let mut setup = setup(Adventure::GNAWED_CELLARS, 1, Difficulty::Normal, 1);
        setup.script.placed = placed;
        let mut game = Game::new(setup).unwrap();
        let exit = game.view().exits()[0];
        game.state.view.heroes[0].body.square = exit.square;
        game.apply(Command::EndTurn).unwrap();
        assert_eq!(game.view().tally().tiles, tiles);
    }
}

#[test]
fn a_vault_opens_only_for_a_party_that_has_the_key() {
    let mut scene = scene("PH*");
    scene.feature(Feature::VAULT).operate().expect("refused");
    assert!(scene.with(P, Condition::KEY_BEARER).operate().story().ends_with("hoard"));
}
