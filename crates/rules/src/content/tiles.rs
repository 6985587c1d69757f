use super::words::*;
use super::{arenas, rooms};
use crate::effect::{Effect, has_effect};
use crate::grid::TILE_SIZE;
use crate::{Edition, Side, Sign};

/// Where the tile's monster appears in the first edition, and the villain in an arena.
pub(crate) const LAIR_GLYPH: u8 = b'm';
/// The adventure's goal feature.
pub(crate) const GOAL_GLYPH: u8 = b'!';
/// The strongbox of a hard fight.
pub(crate) const CHEST_GLYPH: u8 = b'$';
/// What a villain changes when it is enraged.
pub(crate) const SCATTER_GLYPH: u8 = b'?';

const SIZE: usize = TILE_SIZE as usize;

/// A layout of one or more tiles, as seen by a hero who enters its bottom left tile from the south. `#` is rock, and
/// letters other than those above are features. Saves name it by its id, so no edition may change its rows.
///
/// A side that meets another tile's opening is opened too, and its middle two squares are cut out of the rock.
pub(crate) struct TileDef {
    pub name: &'static str,
    pub icon: Icon,
    pub rows: &'static [&'static [u8]],
    /// Besides the way in. An edition with signs opens its own.
    pub exits: &'static [Side],
    /// The dungeons whose stacks hold it.
    pub themes: &'static [Theme],
    /// What makes a set piece worth thinking about, in a line. Other tiles have none.
    pub problem: &'static str,
    pub group: &'static [M],
    /// Befalls the hero who leads the way in.
    pub arrival: Effects,
}

pub(super) const fn room(name: &'static str, icon: Icon, themes: &'static [Theme]) -> TileDef {
    tile(name, icon, &[], &[], themes)
}

const fn tile(
    name: &'static str,
    icon: Icon,
    rows: &'static [&'static [u8]],
    exits: &'static [Side],
    themes: &'static [Theme],
) -> TileDef {
    TileDef { name, icon, rows, exits, themes, problem: "", group: &[], arrival: &[] }
}

use Side::{East as E, North as N, West as W};
use Theme::*;
const ANYWHERE: &[Theme] = &[Cellar, Warren, Flooded, Crypt, Fungal, Frost, Forge, Ember];

table! {
    /// A tile layout.
    TileId("tile"): TileDef in tiles;
    ENTRANCE "entrance" => tile("Entrance", Icon("stairs"), &[b"....", b"....", b"....", b"#<.#"], &[N, E, W], &[]),
    LAIR "lair" => tile("Lair", Icon("stone-throne"), &[b"T!.T", b".m..", b"....", b"...."], &[], &[]),
    CELL_BLOCK "cell-block" => tile("Cell Block", Icon("prisoner"),
        &[b"#..#", b"!.m.", b"....", b"#..#"], &[N, E], &[]),
    SANCTUM "sanctum" => tile("Sanctum", Icon("ancient-columns"), &[b"#.!#", b".m..", b"....", b"S..."], &[], &[]),

    PASSAGE "passage" => tile("Passage", Icon("dungeon-light"), &[b"#m.#", b"#..#", b"#..#", b"#..#"], &[N], ANYWHERE),
    CROSSROADS "crossroads" => tile("Crossroads", Icon("crossroad"),
        &[b"#..#", b".m..", b"....", b"#..#"], &[N, E, W], ANYWHERE),
    BEND "bend" => tile("Bone-strewn Bend", Icon("return-arrow"),
        &[b"####", b"#b.m", b"#...", b"#..#"], &[E], ANYWHERE),
    FORK "fork" => tile("Wired Fork", Icon("split-arrows"), &[b"####", b"m...", b"..-.", b"#..#"], &[E, W], ANYWHERE),
    PILLARED_HALL "pillared-hall" => tile("Pillared Hall", Icon("ionic-column"),
        &[b"..m.", b".#..", b"....", b"...."], &[N, W], ANYWHERE),
    GUARDROOM "guardroom" => tile("Guardroom", Icon("wooden-door"),
        &[b".m.R", b"....", b"##D#", b"#..#"], &[N, W], ANYWHERE),
    STOREROOM "storeroom" => tile("Storeroom", Icon("chest"), &[b"##.C", b"m...", b"....", b"#..#"], &[W], ANYWHERE),
    CHAPEL "chapel" => tile("Wayside Chapel", Icon("star-altar"),
        &[b"#m.#", b"S...", b"#...", b"#..#"], &[N, E], ANYWHERE),
    GAUNTLET "gauntlet" => tile("Gauntlet", Icon("spikes"), &[b"#.m#", b"#^.#", b"#..#", b"#.^#"], &[N], ANYWHERE),
    WELL_ROOM "well-room" => tile("Well Room", Icon("fountain"),
        &[b"#m..", b"..F.", b"....", b"...#"], &[N, E, W], ANYWHERE),
    STRONGROOM "strongroom" => tile("Strongroom", Icon("locked-chest"),
        &[b"L.m#", b"#..#", b"#B##", b"#..#"], &[N], ANYWHERE),
    PIT_ROOM "pit-room" => tile("Pit Room", Icon("hole"), &[b"...m", b".O..", b"..O.", b"...."], &[N, E], ANYWHERE),
    WATCH_POST "watch-post" => tile("Watch Post", Icon("fire-bowl"),
        &[b"m..#", b"..##", b"...#", b"#..T"], &[N, W], ANYWHERE),
    LARDER "larder" => tile("Webbed Larder", Icon("spider-web"),
        &[b"Cw.#", b"w.m.", b"....", b"#..w"], &[N, E], &[Cellar, Warren, Fungal]),
    TRAPPERS_DEN "trappers-den" => tile("Trapper's Den", Icon("wolf-trap"),
        &[b"#R.#", b"m.x#", b"...#", b"#x.#"], &[W], &[Cellar, Warren, Frost]),
    CRAWLWAY "crawlway" => tile("Crawlway", Icon("cave-entrance"),
        &[b"#.m#", b"#.##", b"#..#", b"#..#"], &[N], &[Cellar, Warren, Fungal, Frost]),
    BARRACKS "barracks" => tile("Barracks", Icon("bunk-beds"),
        &[b"b.#m", b"..D.", b"..#.", b"#..#"], &[E, W], &[Warren, Crypt, Forge]),
    CISTERN "cistern" => tile("Cistern", Icon("waves"),
        &[b".m..", b".~~.", b".~~.", b"...."], &[N, E, W], &[Flooded, Cellar]),
    FORD "ford" => tile("Ford", Icon("river"), &[b"#.m#", b"~~.~", b"~..~", b"#..#"], &[N], &[Flooded, Fungal]),
    SUNKEN_SHRINE "sunken-shrine" => tile("Sunken Shrine", Icon("water-drop"),
        &[b"S~##", b"~..m", b"....", b"#..#"], &[E], &[Flooded]),
    OSSUARY "ossuary" => tile("Ossuary", Icon("tombstone"),
        &[b"b.mb", b"#..#", b"#*.#", b"#..#"], &[N], &[Crypt, Frost]),
    SEALED_TOMB "sealed-tomb" => tile("Sealed Tomb", Icon("coffin"),
        &[b"#L*#", b"m..#", b"...#", b"#..#"], &[W], &[Crypt, Flooded, Ember]),
    SPORE_GARDEN "spore-garden" => tile("Spore Garden", Icon("mushrooms-cluster"),
        &[b"s.m.", b"..s.", b".s..", b"...F"], &[N, E, W], &[Fungal]),
    GLAZED_GALLERY "glazed-gallery" => tile("Glazed Gallery", Icon("frozen-block"),
        &[b"#m.#", b"ii.i", b".i..", b"#..#"], &[N, E], &[Frost]),
    CREVASSE "crevasse" => tile("Crevasse", Icon("earth-crack"),
        &[b"#.m#", b"OO.O", b"#..#", b"#i.#"], &[N], &[Frost, Ember]),
    SMELTERY "smeltery" => tile("Smeltery", Icon("anvil"),
        &[b"ee.R", b"e..m", b"....", b"#..#"], &[E], &[Forge, Ember]),
    SLAG_RUN "slag-run" => tile("Slag Run", Icon("lava"),
        &[b"m..e", b"..e#", b"...#", b"#..#"], &[N, W], &[Forge, Ember]),
    RUNE_HALL "rune-hall" => tile("Rune Hall", Icon("rune-stone"),
        &[b"*m.*", b"..#.", b"....", b"T..S"], &[N, E, W], &[Crypt, Forge, Ember]),
    KEY_NICHE "key-niche" => tile("Key Niche", Icon("skeleton-key"), &[b"#..#", b"...#", b"K...", b"#..#"], &[N], &[]),
    VAULT_DOOR "vault-door" => tile("Vault Door", Icon("closed-doors"),
        &[b"#..#", b"....", b"...V", b"#..#"], &[N], &[]),

    WINE_VAULT "wine-vault" => rooms::WINE_VAULT,
    SPINNERY "spinnery" => rooms::SPINNERY,
    PIPERS_COURT "pipers-court" => rooms::PIPERS_COURT,
    ROTTEN_KENNELS "rotten-kennels" => rooms::ROTTEN_KENNELS,
    BARRICADE "barricade" => rooms::BARRICADE,
    GOBLIN_KITCHEN "goblin-kitchen" => rooms::GOBLIN_KITCHEN,
    SHAMANS_HUT "shamans-hut" => rooms::SHAMANS_HUT,
    THIEVES_ALLEY "thieves-alley" => rooms::THIEVES_ALLEY,
    LONG_CULVERT "long-culvert" => rooms::LONG_CULVERT,
    LURKERS_POOL "lurkers-pool" => rooms::LURKERS_POOL,
    SETTLING_TANK "settling-tank" => rooms::SETTLING_TANK,
    HAGS_WEIR "hags-weir" => rooms::HAGS_WEIR,
    HONOUR_GUARD "honour-guard" => rooms::HONOUR_GUARD,
    BELFRY "belfry" => rooms::BELFRY,
    OPEN_GRAVES "open-graves" => rooms::OPEN_GRAVES,
    SCRIPTORIUM "scriptorium" => rooms::SCRIPTORIUM,
    BOAR_RUN "boar-run" => rooms::BOAR_RUN,
    THORN_BEDS "thorn-beds" => rooms::THORN_BEDS,
    NURSERY "nursery" => rooms::NURSERY,
    PUFFBALL_LAWN "puffball-lawn" => rooms::PUFFBALL_LAWN,
    TROLL_BRIDGE "troll-bridge" => rooms::TROLL_BRIDGE,
    WOLF_DEN "wolf-den" => rooms::WOLF_DEN,
    MIRROR_LAKE "mirror-lake" => rooms::MIRROR_LAKE,
    COLD_CHOIR "cold-choir" => rooms::COLD_CHOIR,
    PROVING_RANGE "proving-range" => rooms::PROVING_RANGE,
    POWDER_STORE "powder-store" => rooms::POWDER_STORE,
    CASTING_FLOOR "casting-floor" => rooms::CASTING_FLOOR,
    REPAIR_SHOP "repair-shop" => rooms::REPAIR_SHOP,
    HATCHERY "hatchery" => rooms::HATCHERY,
    ASH_GATE "ash-gate" => rooms::ASH_GATE,
    FIRE_ALTAR "fire-altar" => rooms::FIRE_ALTAR,
    TOAD_WALLOW "toad-wallow" => rooms::TOAD_WALLOW,

    HOLDING_PEN "holding-pen" => rooms::HOLDING_PEN,
    RAT_RUN "rat-run" => rooms::RAT_RUN,
    COAL_HOLE "coal-hole" => arenas::COAL_HOLE,
    NEST "nest" => arenas::NEST,
    GAOL "gaol" => arenas::GAOL,
    SLUICE_HALL "sluice-hall" => arenas::SLUICE_HALL,
    CHAPTER_HOUSE "chapter-house" => arenas::CHAPTER_HOUSE,
    HEART_OF_THE_GARDEN "heart-of-the-garden" => arenas::HEART_OF_THE_GARDEN,
    BEACON_HEIGHT "beacon-height" => arenas::BEACON_HEIGHT,
    GREAT_ANVIL "great-anvil" => arenas::GREAT_ANVIL,
    EMBER_HOARD "ember-hoard" => arenas::EMBER_HOARD,
}

impl TileId {
    /// Whether it is a room or an arena, laid with its monsters.
    pub fn is_set_piece(self) -> bool {
        !self.latest().problem.is_empty()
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

    pub(crate) fn features(self) -> impl Iterator<Item = F> {
        F::all().filter(move |feature| {
            self.latest().rows.iter().any(|row| row.contains(&feature.latest().glyph))
        })
    }

    /// What an exit to this quiet tile says, read off the things in it.
    pub(crate) fn sign(self, edition: Edition) -> Sign {
        let offers = |wanted: fn(&Effect) -> bool| {
            self.features().any(|feature| has_effect(feature.row(edition).operate, wanted))
        };
        if offers(|effect| matches!(effect, Heal(_))) {
            Sign::Shrine
        } else if offers(|effect| matches!(effect, Treasure)) {
            Sign::Find
        } else {
            Sign::Unknown
        }
    }
}

/// Where every adventure begins.
pub(crate) const START_TILE: TileId = TileId::ENTRANCE;
