use super::kit::*;
use crate::board::{Board, Laid};
use crate::engine::Step;

fn board(tiles: &[(TileId, (i16, i16), u8)]) -> Result<Board, &'static str> {
    let laid = |&(tile, (x, y), open)| Laid {
        tile,
        origin: Square::new(x, y),
        turns: 0,
        open,
        sealed: 0,
        part: 0,
        mirrored: false,
    };
    tiles.iter().map(laid).collect::<Vec<_>>().try_into()
}

fn floor(board: &Board) -> Vec<Square> {
    let squares = board.tiles().iter().flat_map(|laid| laid.squares());
    squares.filter(|&square| board.is_floor(square)).collect()
}

fn is_connected(board: &Board) -> bool {
    let floor = floor(board);
    board.flood(floor[0], i32::MAX, &[], |_| false).visits.len() == floor.len()
}

/// Quinn, and a partner or a monster, in a corridor one square wide at (1, 1).
fn crawlway(map: &'static str) -> Scene {
    let mut scene = Scene::new(map);
    scene.edit(|view| {
        view.board = board(&[(TileId::CRAWLWAY, (0, 0), 1)]).unwrap();
        let heroes = view.heroes.iter_mut().map(|hero| &mut hero.body);
        let bodies = heroes.chain(view.monsters.iter_mut().map(|monster| &mut monster.body));
        for (body, y) in bodies.zip([2, 1]) {
            body.square = Square::new(1, y);
        }
    });
    scene
}

fn explored(seed: u64, tiles: u8) -> Game {
    let mut setup = random_setup(seed);
    (setup.script.depth, setup.script.explored) = (Some(tiles + 1), tiles);
    Game::new(setup).unwrap()
}

#[test]
fn every_layout_is_connected_whichever_sides_are_open() {
    for (tile, open) in TileId::all()
        .filter(|tile| tile.parts() == 1)
        .flat_map(|tile| (0..16).map(move |open| (tile, open)))
    {
        let board = board(&[(tile, (0, 0), open)]).unwrap();
        assert!(is_connected(&board), "{tile:?} with sides {open:04b}");
        for side in Side::ALL {
            let ways_out = board.edges().iter().filter(|&&(_, edge)| edge == side).count();
            assert_eq!(ways_out >= 2, open & 1 << side as u8 != 0, "{tile:?} {side:?}");
        }
    }
}

#[test]
fn every_layout_but_the_entrance_has_one_monster_square_and_only_known_letters() {
    for &tile in FIRST.tiles.iter() {
        let glyphs: Vec<u8> = tile.row(FIRST).rows.iter().copied().flatten().copied().collect();
        let lairs = glyphs.iter().filter(|&&glyph| glyph == b'm').count();
        assert_eq!(lairs, usize::from(tile != TileId::ENTRANCE), "{tile:?}");
        let is_known = |glyph: &u8| {
            b".#m!".contains(glyph)
                || Feature::all().any(|feature| feature.row(FIRST).glyph == *glyph)
        };
        assert!(glyphs.iter().all(is_known), "{tile:?}");
    }
}

#[test]
fn a_tile_is_turned_to_face_the_hero_who_lays_it() {
    // The bend's way on is to the right of whoever enters.
    for (side, way_on) in
        [(Side::North, Side::East), (Side::East, Side::South), (Side::West, Side::North)]
    {
        let mut board = Board::new(TileId::ENTRANCE);
        let laid = board.lay(TileId::BEND, Square::new(1, 1), side);
        let open = Side::ALL.map(|side| laid.is_open(side));
        assert_eq!(open, Side::ALL.map(|other| other == way_on || other == side.opposite()));
        let lair = laid.squares().find(|&square| laid.glyph(square) == b'm').unwrap();
        assert!(lair.borders(way_on));
    }
}

#[test]
fn moves_may_be_diagonal_but_not_round_a_corner_or_through_a_wall() {
    let board = board(&[(TileId::PILLARED_HALL, (0, 0), 0)]).unwrap();
    let joins = |(x, y), (to_x, to_y)| board.joins(Square::new(x, y), Square::new(to_x, to_y));
    assert!(joins((2, 2), (3, 3)) && joins((0, 0), (1, 0)));
    assert!(!joins((1, 0), (1, 1)), "into the pillar");
    assert!(!joins((0, 1), (1, 0)) && !joins((1, 2), (2, 1)), "round the pillar");
}

#[test]
fn a_wall_between_two_tiles_bars_steps_and_sight() {
    let lair = TileId::LAIR;
    let ring = [
        (lair, (0, 0), 0b0100),
        (lair, (0, 4), 0b0011),
        (lair, (4, 4), 0b1001),
        (lair, (4, 0), 0b0100),
    ];
    let (board, west, east) = (board(&ring).unwrap(), Square::new(3, 0), Square::new(4, 0));
    assert!(!board.joins(west, east) && !board.sees(west, east, |_| false));
    assert_eq!(board.flood(west, i32::MAX, &[], |_| false).path(east).len(), 9);
}

#[test]
fn allies_may_be_passed_but_not_enemies_and_no_square_is_shared() {
    let [middle, beyond] = [1, 0].map(|y| Command::Move(Square::new(1, y)));
    crawlway("HP").play(middle).play(beyond).expect("refused, H moves y-2");
    crawlway("HA").play(middle).play(beyond).expect("refused, refused");
}

#[test]
fn a_monster_paths_round_walls() {
    let mut scene = Scene::new("HA");
    scene.kind(A, Monster::CAVE_RAT).edit(|view| {
        view.board = board(&[(TileId::PILLARED_HALL, (0, 0), 1)]).unwrap();
        view.heroes[0].body.square = Square::new(1, 0);
        view.monsters[0].body.square = Square::new(1, 2);
    });
    let square = scene.failing().acts(A).view().sheets().monsters()[0].square;
    assert_eq!(square, Square::new(2, 0), "(2, 1) is round the pillar's corner from Quinn");
    scene.expect("A moves to range 1, Bite, A misses H");
}

#[test]
fn a_ranged_attack_needs_line_of_sight() {
    for (x, story) in [(1, "refused"), (0, "H hits A, A -1")] {
        let mut scene = Scene::of(Hero::HASKAN, "HA");
        scene.edit(|view| {
            view.board = board(&[(TileId::PILLARED_HALL, (0, 0), 1)]).unwrap();
            view.heroes[0].body.square = Square::new(x, 0);
            view.monsters[0].body.square = Square::new(x, 3);
        });
        scene.attack(A).expect(story);
    }
}

#[test]
fn sight_is_symmetric() {
    for game in (0..6).map(|seed| explored(seed, 12)) {
        let (view, floor) = (game.view(), floor(&game.view().board));
        for (&one, &other) in
            floor.iter().flat_map(|one| floor.iter().map(move |other| (one, other)))
        {
            assert_eq!(view.in_range(one, other, 99), view.in_range(other, one, 99));
        }
    }
}

#[test]
fn tiles_always_join_up_and_an_edge_remains_until_the_goal_is_laid_at_its_depth() {
    const DEPTH: u8 = 45;
    for seed in 0..24 {
        let (mut setup, dice) = (random_setup(seed).in_edition(FIRST), &mut Dice::new(seed));
        setup.script.depth = Some(DEPTH);
        let mut state = Game::new(setup).unwrap().state;
        for laid in 0..DEPTH {
            let edges = state.view.edges();
            assert!(!edges.is_empty(), "seed {seed} has no edge after {laid} tiles");
            // One of the newest edges, which leads the dungeon back into itself.
            let (square, _) = pick(dice, &edges[edges.len().saturating_sub(3)..]);
            state.view.monsters.clear();
            state.view.heroes[0].body.square = square;
            let side = state.view.sides_to_explore()[0];
            state.stack = vec![Step::HeroPhase, Step::Exploration];
            state.engine(&mut |_, _| {}).carry_out(Command::Explore(side));
        }
        let view = state.view;
        assert!(is_connected(&view.board), "seed {seed}");
        assert_eq!(
            view.sheets().tiles()[usize::from(DEPTH)].id,
            view.quest().adventure().row(FIRST).goal_tiles[0]
        );
        assert_eq!(view.edge_squares(), []);
        assert_eq!(Board::try_from(view.board.tiles().to_vec()).unwrap(), view.board);
    }
}

#[test]
fn a_wall_falls_when_the_dungeon_closes_on_itself() {
    let party = vec![HeroRecord::new(Hero::QUINN)];
    let mut setup =
        Setup::new(Quest::Adventure(Adventure::GNAWED_CELLARS), Difficulty::Normal, 1, party)
            .in_edition(FIRST);
    (setup.script.tiles, setup.script.explored) = (vec![TileId::LAIR; 3], 3);
    let game = Game::new(setup).unwrap();
    assert!(game.log().contains(&"A wall crumbles, and opens a way on.".into()));
    assert_ne!(game.view().edge_squares(), []);
}
