use super::words::*;
use crate::Side;

/// A layout as seen by a hero who enters from the south. `#` is rock, `m` is where the monster appears,
/// `!` is the adventure's goal, and other letters are features.
///
/// A side that meets another tile's opening is opened too, and its middle two squares are cut out of the rock.
pub(crate) struct TileDef {
    name: &'static str,
    icon: Icon,
    pub rows: [&'static [u8; 4]; 4],
    /// Besides the way in.
    pub exits: &'static [Side],
    /// The dungeons whose stacks hold it.
    pub themes: &'static [Theme],
}

const fn tile(
    name: &'static str,
    icon: Icon,
    rows: [&'static [u8; 4]; 4],
    exits: &'static [Side],
    themes: &'static [Theme],
) -> TileDef {
    TileDef { name, icon, rows, exits, themes }
}

use Side::{East as E, North as N, West as W};
use Theme::*;
const ANYWHERE: &[Theme] = &[Cellar, Warren, Flooded, Crypt, Fungal, Frost, Forge, Ember];

table! {
    /// A tile layout.
    TileId("tile"): TileDef in tiles;
    ENTRANCE "entrance" => tile("Entrance", Icon("stairs"), [b"....", b"....", b"....", b"#<.#"], &[N, E, W], &[]),
    LAIR "lair" => tile("Lair", Icon("stone-throne"), [b"T!.T", b".m..", b"....", b"...."], &[], &[]),
    CELL_BLOCK "cell-block" => tile("Cell Block", Icon("prisoner"), [b"#..#", b"!.m.", b"....", b"#..#"], &[N, E], &[]),
    SANCTUM "sanctum" => tile("Sanctum", Icon("ancient-columns"), [b"#.!#", b".m..", b"....", b"S..."], &[], &[]),

    PASSAGE "passage" => tile("Passage", Icon("dungeon-light"), [b"#m.#", b"#..#", b"#..#", b"#..#"], &[N], ANYWHERE),
    CROSSROADS "crossroads" => tile("Crossroads", Icon("crossroad"), [b"#..#", b".m..", b"....", b"#..#"], &[N, E, W], ANYWHERE),
    BEND "bend" => tile("Bone-strewn Bend", Icon("return-arrow"), [b"####", b"#b.m", b"#...", b"#..#"], &[E], ANYWHERE),
    FORK "fork" => tile("Wired Fork", Icon("split-arrows"), [b"####", b"m...", b"..-.", b"#..#"], &[E, W], ANYWHERE),
    PILLARED_HALL "pillared-hall" => tile("Pillared Hall", Icon("ionic-column"), [b"..m.", b".#..", b"....", b"...."], &[N, W], ANYWHERE),
    GUARDROOM "guardroom" => tile("Guardroom", Icon("wooden-door"), [b".m.R", b"....", b"##D#", b"#..#"], &[N, W], ANYWHERE),
    STOREROOM "storeroom" => tile("Storeroom", Icon("chest"), [b"##.C", b"m...", b"....", b"#..#"], &[W], ANYWHERE),
    CHAPEL "chapel" => tile("Wayside Chapel", Icon("star-altar"), [b"#m.#", b"S...", b"#...", b"#..#"], &[N, E], ANYWHERE),
    GAUNTLET "gauntlet" => tile("Gauntlet", Icon("spikes"), [b"#.m#", b"#^.#", b"#..#", b"#.^#"], &[N], ANYWHERE),
    WELL_ROOM "well-room" => tile("Well Room", Icon("fountain"), [b"#m..", b"..F.", b"....", b"...#"], &[N, E, W], ANYWHERE),
    STRONGROOM "strongroom" => tile("Strongroom", Icon("locked-chest"), [b"L.m#", b"#..#", b"#B##", b"#..#"], &[N], ANYWHERE),
    PIT_ROOM "pit-room" => tile("Pit Room", Icon("hole"), [b"...m", b".O..", b"..O.", b"...."], &[N, E], ANYWHERE),
    WATCH_POST "watch-post" => tile("Watch Post", Icon("fire-bowl"), [b"m..#", b"..##", b"...#", b"#..T"], &[N, W], ANYWHERE),
    LARDER "larder" => tile("Webbed Larder", Icon("spider-web"), [b"Cw.#", b"w.m.", b"....", b"#..w"], &[N, E], &[Cellar, Warren, Fungal]),
    TRAPPERS_DEN "trappers-den" => tile("Trapper's Den", Icon("wolf-trap"), [b"#R.#", b"m.x#", b"...#", b"#x.#"], &[W], &[Cellar, Warren, Frost]),
    CRAWLWAY "crawlway" => tile("Crawlway", Icon("cave-entrance"), [b"#.m#", b"#.##", b"#..#", b"#..#"], &[N], &[Cellar, Warren, Fungal, Frost]),
    BARRACKS "barracks" => tile("Barracks", Icon("bunk-beds"), [b"b.#m", b"..D.", b"..#.", b"#..#"], &[E, W], &[Warren, Crypt, Forge]),
    CISTERN "cistern" => tile("Cistern", Icon("waves"), [b".m..", b".~~.", b".~~.", b"...."], &[N, E, W], &[Flooded, Cellar]),
    FORD "ford" => tile("Ford", Icon("river"), [b"#.m#", b"~~.~", b"~..~", b"#..#"], &[N], &[Flooded, Fungal]),
    SUNKEN_SHRINE "sunken-shrine" => tile("Sunken Shrine", Icon("water-drop"), [b"S~##", b"~..m", b"....", b"#..#"], &[E], &[Flooded]),
    OSSUARY "ossuary" => tile("Ossuary", Icon("tombstone"), [b"b.mb", b"#..#", b"#*.#", b"#..#"], &[N], &[Crypt, Frost]),
    SEALED_TOMB "sealed-tomb" => tile("Sealed Tomb", Icon("coffin"), [b"#L*#", b"m..#", b"...#", b"#..#"], &[W], &[Crypt, Flooded, Ember]),
    SPORE_GARDEN "spore-garden" => tile("Spore Garden", Icon("mushrooms-cluster"), [b"s.m.", b"..s.", b".s..", b"...F"], &[N, E, W], &[Fungal]),
    GLAZED_GALLERY "glazed-gallery" => tile("Glazed Gallery", Icon("frozen-block"), [b"#m.#", b"ii.i", b".i..", b"#..#"], &[N, E], &[Frost]),
    CREVASSE "crevasse" => tile("Crevasse", Icon("earth-crack"), [b"#.m#", b"OO.O", b"#..#", b"#i.#"], &[N], &[Frost, Ember]),
    SMELTERY "smeltery" => tile("Smeltery", Icon("anvil"), [b"ee.R", b"e..m", b"....", b"#..#"], &[E], &[Forge, Ember]),
    SLAG_RUN "slag-run" => tile("Slag Run", Icon("lava"), [b"m..e", b"..e#", b"...#", b"#..#"], &[N, W], &[Forge, Ember]),
    RUNE_HALL "rune-hall" => tile("Rune Hall", Icon("rune-stone"), [b"*m.*", b"..#.", b"....", b"T..S"], &[N, E, W], &[Crypt, Forge, Ember]),
}

/// Where every adventure begins.
pub(crate) const START_TILE: TileId = TileId::ENTRANCE;
