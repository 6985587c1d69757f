//! The shapes of rooms and arenas, and how they are dealt.

use super::exploring::delve;
use super::*;
use crate::board::{Board, Passage};
use crate::view;
use std::collections::HashSet;

fn set_pieces() -> impl Iterator<Item = TileId> {
    TileId::all().filter(|tile| tile.is_set_piece())
}

/// Its rock, as text.
fn outline(room: TileId) -> Vec<Vec<bool>> {
    room.latest().rows.iter().map(|row| row.iter().map(|&it| it == b'#').collect()).collect()
}

#[test]
fn every_set_piece_can_be_crossed_however_it_is_laid_without_going_over_a_drop() {
    let ways = [(Side::North, false), (Side::North, true), (Side::East, true), (Side::West, false)];
    for (room, (side, mirrored)) in set_pieces().flat_map(|room| ways.map(|way| (room, way))) {
        let mut board = Board::new(TileId::ENTRANCE);
        let mirrored = mirrored && room.is_shaped();
        let parts = board.lay_parts(room, Square::new(0, 0), side, mirrored).unwrap();
        let mut exits = vec![Side::North, Side::East, Side::West];
        exits.retain(|&side| board.has_room(side) && !room.latest().themes.is_empty());
        board.set_exits(&exits);
        let squares =
            parts.iter().flat_map(|&laid| laid.squares().map(move |at| (at, laid.glyph(at))));
        let (drops, floor): (Vec<_>, Vec<_>) =
            squares.filter(|&(at, _)| board.is_floor(at)).partition(|&(_, glyph)| glyph == b'o');
        let drops: Vec<_> = drops.into_iter().map(|(at, _)| (at, Passage::Blocked)).collect();
        let reached = board.flood(Square::new(1, 1), i32::MAX, &drops, |_| false).visits;
        for (square, _) in floor {
            assert!(reached.iter().any(|it| it.square == square), "{room:?} {side:?} {square:?}");
        }
    }
}

#[test]
fn every_set_piece_fits_a_phone_and_has_something_to_use() {
    for room in set_pieces() {
        let row = room.latest();
        assert!(row.rows.len() <= 8 && row.rows[0].len() <= 8, "{room:?}");
        assert!(row.themes.is_empty() || row.rows.iter().any(|it| it.contains(&b'$')), "{room:?}");
        assert!(room.parts() == 1 || room.features().any(|it| it.verb().is_some()), "{room:?}");
    }
}

#[test]
fn a_shaped_room_is_laid_as_it_is_written_or_as_its_mirror_image() {
    let drawn = |mirrored| {
        let mut board = Board::new(TileId::ENTRANCE);
        board.lay_parts(TileId::BOTTLE_BEND, Square::new(0, 0), Side::North, mirrored).unwrap();
        let x = |place: i16| if mirrored { 3 - place } else { place };
        let row = |y| (0..8).map(|place| !board.is_floor(Square::new(x(place), y))).collect();
        (-8..0).map(row).collect::<Vec<Vec<bool>>>()
    };
    assert_eq!([drawn(false), drawn(true)], [(); 2].map(|()| outline(TileId::BOTTLE_BEND)));
}

#[test]
fn there_are_twenty_outlines_of_room_and_no_two_arenas_share_one() {
    let rooms = set_pieces().filter(|it| it.is_shaped() && !it.latest().themes.is_empty());
    assert!(rooms.map(outline).collect::<HashSet<_>>().len() >= 20);
    let arenas: Vec<TileId> =
        villains::lairs().map(|it| *it.latest().goal_tiles.last().unwrap()).collect();
    assert_eq!(arenas.iter().map(|&it| outline(it)).collect::<HashSet<_>>().len(), arenas.len());
}

#[test]
fn no_room_is_offered_twice_in_an_adventure_and_the_party_comes_in_on_safe_ground() {
    for (adventure, seed) in Adventure::all().flat_map(|it| (0..10).map(move |seed| (it, seed))) {
        let party = Hero::all().take(1 + seed as usize % 5).map(HeroRecord::new).collect();
        let setup = Setup::new(Quest::Adventure(adventure), Difficulty::Easy, seed, party);
        let mut game = Game::new(setup).unwrap();
        let mut offered = game.state.secrets.behind.clone();
        delve(&mut game, &mut Dice::new(seed), |game, _| {
            offered.extend(&game.state.secrets.behind);
            let (view, room) = (game.view(), game.view().sheets().tiles().last().unwrap().id);
            let mut heroes = view.sheets().heroes().into_iter().map(|hero| hero.square);
            let is_inside = |at| view.board.tile_at(at).unwrap().tile == room && view.is_safe(at);
            assert!(!room.is_shaped() || heroes.all(is_inside), "{room:?}");
        });
        offered.retain(|tile| tile.is_set_piece());
        assert!(crate::lists::are_distinct(&offered), "{offered:?}");
    }
}

#[test]
fn no_act_of_an_expedition_holds_a_room_twice() {
    for act in (0..40).flat_map(|seed| crate::route::draw(Edition::current(), seed)) {
        let rooms: Vec<_> = act.rows.iter().flatten().filter_map(|stop| stop.room).collect();
        assert!(crate::lists::are_distinct(&rooms), "{rooms:?}");
    }
}

#[test]
fn a_long_dungeon_of_wide_rooms_never_runs_into_itself() {
    for seed in 0..6 {
        let party = vec![HeroRecord::new(Hero::QUINN)];
        let mut setup = Setup::new(Quest::Descent(1 + seed as u16), Difficulty::Easy, seed, party);
        setup.script.depth = Some(60);
        let mut game = Game::new(setup).unwrap();
        delve(&mut game, &mut Dice::new(seed), |_, _| {});
        assert_eq!(game.view().tally().tiles, 60);
    }
}

#[test]
fn a_monster_walks_round_a_drop_but_not_round_a_pit() {
    let passes_over = |feature| {
        let mut scene = Scene::in_edition(Edition::current(), Hero::QUINN, "H*A");
        scene.feature(feature).kind(A, Monster::CAVE_RAT).edit(|view| {
            let id = view.features[0].id;
            view.features.push(view::Feature::new(id, view.features[0].square.offset((0, -1))));
            view.features.push(view::Feature::new(id, view.features[0].square.offset((0, 1))));
        });
        let path = scene.view().plan(&scene.view().monsters[0]).path;
        assert_eq!(path.last().unwrap().distance(scene.beside(0, 0)), 1);
        path.iter().any(|&square| scene.view().feature_at(square).is_some())
    };
    assert!(passes_over(Feature::PIT) && !passes_over(Feature::DROP));
}
