//! Where a room's furnishings stand, and what is left of things that have been used.

use emberdeep_rules::{FeatureId, Square, TileSheet};

use super::geometry::{is_floor, offset};
use super::situation::Situation;
use crate::components::figure::used_picture;

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub square: Square,
    pub class: &'static str,
    pub picture: String,
}

/// The north-west squares of blocks of four, from the middle of a tile outwards.
const BLOCKS: [(i16, i16); 5] = [(1, 1), (1, 0), (1, 2), (0, 1), (2, 1)];

/// On one tile. More would crowd a room that is mostly rock.
const MOST_STANDING: usize = 4;

/// Flooring goes on a block of open floor. Furniture keeps to the rock, so that it never looks in the way.
pub fn furnishings(tiles: &[TileSheet]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for tile in tiles {
        let Some(furnishings) = tile.id.furnishings() else { continue };
        let mut put = |square, class, name| {
            pieces.push(Piece { square, class, picture: format!("art/rooms/{name}.svg") });
        };
        let is_open = |corner: &Square| {
            (0..4).all(|place| is_floor(tile, offset(*corner, place % 2, place / 2)))
        };
        let mut blocks = BLOCKS.iter().map(|&(east, south)| offset(tile.origin, east, south));
        // An arena would be all carpet.
        if let Some(corner) = blocks.find(is_open).filter(|_| matches!(tile.part, 0 | 1 | 3)) {
            put(corner, "scenery scenery--flooring", furnishings.flooring);
        }
        let rock = (0..16).map(|place| offset(tile.origin, place % 4, place / 4));
        let names = furnishings.standing.iter().cycle().skip(tile.part.into());
        let lines_the_room = |&square: &Square| {
            let sides =
                [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(east, south)| offset(square, east, south));
            !is_floor(tile, square) && sides.iter().any(|&it| is_floor(tile, it))
        };
        for (square, name) in rock.filter(lines_the_room).zip(names).take(MOST_STANDING) {
            put(square, "scenery scenery--standing", name);
        }
    }
    pieces
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remains {
    used: Vec<(FeatureId, Square)>,
    /// Things seen that may yet be used. Some, such as a strongbox, are not part of their tile.
    seen: Vec<(FeatureId, Square)>,
}

impl Remains {
    pub fn of(situation: &Situation, last: Option<&Self>) -> Self {
        let (mut used, mut seen) = (situation.view.sheets().remains(), Vec::new());
        seen.extend(situation.features.iter().map(|thing| (thing.id, thing.square)));
        for &(id, square) in last.iter().flat_map(|last| last.seen.iter().chain(&last.used)) {
            if seen.iter().chain(&used).all(|other| other.1 != square) {
                used.push((id, square));
            }
        }
        Self { used, seen }
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let piece = |&(id, square): &(FeatureId, Square)| {
            Some(Piece { square, class: "scenery", picture: used_picture(id)? })
        };
        self.used.iter().filter_map(piece).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    use emberdeep_rules::{Command, TileId};

    use super::super::tests::rig::{at_rest, each_decision};
    use super::*;

    #[test]
    fn every_set_piece_is_furnished_with_drawings_that_exist() {
        let mut wanted = BTreeSet::new();
        for tile in TileId::all() {
            assert!(!tile.is_set_piece() || tile.furnishings().is_some(), "{tile:?} is bare");
            let names = tile.furnishings().map(|it| [it.standing[0], it.standing[1], it.flooring]);
            wanted.extend(names.into_iter().flatten().map(|name| format!("{name}.svg")));
        }
        let folder =
            fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/public/art/rooms")).unwrap();
        let found = folder.map(|file| file.unwrap().file_name().into_string().unwrap());
        assert_eq!(found.collect::<BTreeSet<_>>(), wanted);
    }

    #[test]
    fn a_thing_that_is_used_up_stays_on_the_floor() {
        let mut used = 0;
        each_decision(|playthrough| {
            for &command in playthrough.game().unwrap().options() {
                let Command::Operate(square) = command else { continue };
                let mut after = playthrough.clone();
                after.apply(command).unwrap();
                let (before, after) = (at_rest(playthrough), at_rest(&after));
                let remains = Remains::of(&after, Some(&Remains::of(&before, None)));
                let is_drawn = remains.pieces().iter().any(|piece| piece.square == square);
                assert_eq!(is_drawn, after.feature_at(square).is_none(), "{command:?}");
                used += usize::from(is_drawn);
            }
        });
        assert!(used > 5, "{used}");
    }
}
