use super::adventures::Theme;
use super::effect::Effects;
use super::fields::{Icon, Text, flavour, list};
use super::ids::{FeatureId, MonsterId, TileId};
use crate::grid::{Side, TILE_SIZE};
use serde::{Deserialize, Deserializer, Serialize};

/// Where the tile's monster appears in the first edition, and the villain in an arena.
pub(crate) const LAIR_GLYPH: u8 = b'm';
/// The adventure's goal feature.
pub(crate) const GOAL_GLYPH: u8 = b'!';
/// The strongbox of a hard fight.
pub(crate) const CHEST_GLYPH: u8 = b'$';
/// What a villain changes when it is enraged.
pub(crate) const SCATTER_GLYPH: u8 = b'?';
/// Where the party gathers, if that is not the doorway.
pub(crate) const MUSTER_GLYPH: u8 = b'@';

const SIZE: usize = TILE_SIZE as usize;

/// A layout of one or more tiles, as seen by a hero who enters its bottom left tile from the south. `#` is rock, and
/// letters other than those above are features. Saves name it by its id, so no edition may change its rows.
///
/// A side that meets another tile's opening is opened too, and its middle two squares are cut out of the rock.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TileDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    /// The dungeons whose stacks hold it.
    #[serde(default, deserialize_with = "list")]
    pub themes: &'static [Theme],
    /// Besides the way in. An edition with signs opens its own.
    #[serde(default, deserialize_with = "list")]
    pub exits: &'static [Side],
    /// No doorway is cut between its own tiles, and it may be laid mirrored. A wide room must be so, to fit any exit.
    #[serde(default)]
    pub shaped: bool,
    /// What makes a set piece worth thinking about, in a line. Other tiles have none.
    #[serde(default, with = "flavour")]
    pub problem: Text,
    #[serde(serialize_with = "flavour::serialize")]
    pub furnishings: Option<Furnishings>,
    #[serde(default, deserialize_with = "list")]
    pub group: &'static [MonsterId],
    /// Befalls the hero who leads the way in.
    #[serde(default, deserialize_with = "list")]
    pub arrival: Effects,
    #[serde(deserialize_with = "letters")]
    pub rows: &'static [&'static [u8]],
}

fn letters<'de, D: Deserializer<'de>>(from: D) -> Result<&'static [&'static [u8]], D::Error> {
    let rows = Vec::<String>::deserialize(from)?;
    Ok(rows.into_iter().map(|row| row.leak().as_bytes()).collect::<Vec<_>>().leak())
}

/// The names of the drawings that make a room look like the place that it is named for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[String; 3]", into = "[Text; 3]")]
pub struct Furnishings {
    /// They stand in the rock, where nobody can walk.
    pub standing: [Text; 2],
    /// It lies flat on the floor.
    pub flooring: Text,
}

impl From<[String; 3]> for Furnishings {
    fn from([first, second, flooring]: [String; 3]) -> Self {
        Self { standing: [first.leak(), second.leak()], flooring: flooring.leak() }
    }
}

impl From<Furnishings> for [Text; 3] {
    fn from(Furnishings { standing: [first, second], flooring }: Furnishings) -> Self {
        [first, second, flooring]
    }
}

impl TileId {
    /// Whether it is a room or an arena, laid with its monsters.
    pub fn is_set_piece(self) -> bool {
        !self.latest().problem.is_empty()
    }

    pub(crate) fn is_shaped(self) -> bool {
        self.latest().shaped
    }

    /// In tiles.
    pub(crate) fn width(self) -> u8 {
        self.latest().rows.first().map_or(1, |row| row.len() / SIZE) as u8
    }

    /// The tiles that it is laid as.
    pub(crate) fn parts(self) -> u8 {
        self.width() * (self.latest().rows.len() / SIZE) as u8
    }

    /// The letter at a square of one of its tiles.
    pub(crate) fn glyph(self, part: u8, x: usize, y: usize) -> u8 {
        let (rows, width) = (self.latest().rows, self.width());
        let top = rows.len().checked_sub(SIZE * usize::from(1 + part / width));
        let row = top.and_then(|top| rows.get(top + y));
        row.and_then(|row| row.get(SIZE * usize::from(part % width) + x)).copied().unwrap_or(b'#')
    }

    pub(crate) fn features(self) -> impl Iterator<Item = FeatureId> {
        let mut is_drawn = [false; 256];
        for &glyph in self.latest().rows.iter().copied().flatten() {
            is_drawn[usize::from(glyph)] = true;
        }
        FeatureId::of_any_edition().filter(move |it| is_drawn[usize::from(it.latest().glyph)])
    }

    /// `None` for a bare tile.
    pub fn furnishings(self) -> Option<Furnishings> {
        self.latest().furnishings
    }
}
