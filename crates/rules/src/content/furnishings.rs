//! What makes a room look like the place that it is named for. No rule depends on it.

use crate::TileId as T;

/// The names of drawings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Furnishings {
    /// They stand in the rock, where nobody can walk.
    pub standing: [&'static str; 2],
    /// It lies flat on the floor.
    pub flooring: &'static str,
}

const ROOMS: &[(T, &str, &str, &str)] = &[
    (T::LAIR, "carrion", "totem", "bones"),
    (T::GUARDROOM, "table", "bunk", "rug"),
    (T::BARRACKS, "bunk", "table", "straw"),
    (T::COAL_HOLE, "sacks", "casks", "straw"),
    (T::RAT_RUN, "sacks", "carrion", "straw"),
    (T::WINE_VAULT, "casks", "table", "drain"),
    (T::SPINNERY, "cocoon", "carrion", "bones"),
    (T::PIPERS_COURT, "table", "sacks", "rug"),
    (T::ROTTEN_KENNELS, "carrion", "sacks", "straw"),
    (T::NEST, "carrion", "sacks", "bones"),
    (T::BARRICADE, "table", "sacks", "straw"),
    (T::GOBLIN_KITCHEN, "cauldron", "table", "bones"),
    (T::SHAMANS_HUT, "totem", "cauldron", "circle"),
    (T::THIEVES_ALLEY, "sacks", "table", "coins"),
    (T::HOLDING_PEN, "table", "bunk", "straw"),
    (T::GAOL, "bunk", "table", "straw"),
    (T::LONG_CULVERT, "pipes", "casks", "drain"),
    (T::LURKERS_POOL, "carrion", "pipes", "roots"),
    (T::SETTLING_TANK, "pipes", "cauldron", "drain"),
    (T::HAGS_WEIR, "cauldron", "totem", "circle"),
    (T::SLUICE_HALL, "pipes", "casks", "drain"),
    (T::HONOUR_GUARD, "statue", "coffin", "rug"),
    (T::BELFRY, "bell", "statue", "circle"),
    (T::OPEN_GRAVES, "coffin", "carrion", "bones"),
    (T::SCRIPTORIUM, "shelves", "table", "rug"),
    (T::CHAPTER_HOUSE, "statue", "coffin", "circle"),
    (T::BOAR_RUN, "toadstool", "carrion", "roots"),
    (T::THORN_BEDS, "toadstool", "statue", "roots"),
    (T::NURSERY, "cocoon", "toadstool", "roots"),
    (T::PUFFBALL_LAWN, "toadstool", "toadstool", "roots"),
    (T::HEART_OF_THE_GARDEN, "toadstool", "statue", "roots"),
    (T::TROLL_BRIDGE, "carrion", "frozen", "tracks"),
    (T::WOLF_DEN, "carrion", "carrion", "tracks"),
    (T::MIRROR_LAKE, "frozen", "totem", "circle"),
    (T::COLD_CHOIR, "frozen", "bell", "circle"),
    (T::BEACON_HEIGHT, "frozen", "statue", "tracks"),
    (T::PROVING_RANGE, "target", "anvil", "plates"),
    (T::POWDER_STORE, "casks", "sacks", "plates"),
    (T::CASTING_FLOOR, "anvil", "pipes", "drain"),
    (T::REPAIR_SHOP, "shelves", "anvil", "plates"),
    (T::GREAT_ANVIL, "anvil", "pipes", "plates"),
    (T::HATCHERY, "eggs", "carrion", "bones"),
    (T::ASH_GATE, "statue", "statue", "rug"),
    (T::FIRE_ALTAR, "totem", "cauldron", "circle"),
    (T::TOAD_WALLOW, "eggs", "carrion", "bones"),
    (T::EMBER_HOARD, "hoard", "eggs", "coins"),
];

impl T {
    /// `None` for a bare tile.
    pub fn furnishings(self) -> Option<Furnishings> {
        let &(_, first, second, flooring) = ROOMS.iter().find(|room| room.0 == self)?;
        Some(Furnishings { standing: [first, second], flooring })
    }
}
