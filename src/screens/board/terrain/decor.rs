//! What each theme is built of. Its colours are in `style/board/themes.css`.

use emberdeep_rules::Theme;

/// Names are drawings in `props.svg`.
pub struct Decor {
    /// How far the corners of stones are chipped.
    pub wear: i32,
    /// The chance in a hundred that a flagstone is in pieces.
    pub broken: i32,
    pub lamp: &'static str,
    /// Flat things that lie on the floor.
    pub litter: &'static [&'static str],
    /// Tall things, kept to solid rock so that they never look walkable.
    pub clutter: &'static [&'static str],
}

impl Decor {
    pub fn of(theme: Theme) -> Self {
        let decor =
            |wear, broken, lamp, litter, clutter| Self { wear, broken, lamp, litter, clutter };
        match theme {
            Theme::Warren => {
                decor(15, 70, "torch", &["bones", "straw", "roots", "rubble"], &["skulls", "crate"])
            }
            Theme::Flooded => {
                decor(6, 55, "lantern", &["puddle", "puddle", "moss", "grate"], &["pool", "barrel"])
            }
            Theme::Crypt => {
                decor(3, 15, "candles", &["bones", "stain", "rubble"], &["tomb", "skulls"])
            }
            Theme::Fungal => {
                decor(16, 60, "glowcap", &["moss", "spores", "roots", "spores"], &["toadstools"])
            }
            Theme::Frost => {
                decor(10, 30, "lantern", &["snow", "rime", "snow", "bones"], &["crystals"])
            }
            Theme::Forge => {
                decor(2, 35, "torch", &["grate", "chain", "stain", "cinders"], &["crucible", "cog"])
            }
            Theme::Ember => {
                decor(14, 65, "torch", &["fissure", "cinders", "fissure"], &["magma", "crystals"])
            }
            Theme::Hive => decor(12, 40, "candles", &["wax", "straw", "wax"], &["barrel", "crate"]),
            Theme::Library => decor(2, 10, "candles", &["page", "stain", "page"], &["crate"]),
            Theme::Orrery => decor(1, 10, "lantern", &["stars", "chain", "stars"], &["cog"]),
            _ => decor(4, 45, "torch", &["straw", "rubble", "stain", "moss"], &["barrel", "crate"]),
        }
    }

    pub fn is_cave(&self) -> bool {
        self.wear >= 10
    }
}
