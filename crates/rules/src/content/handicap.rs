use serde::{Deserialize, Serialize};

/// What a difficulty does besides menace, which a blow with no roll would ignore.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Handicap {
    /// Added to the size of each room's group.
    #[serde(default)]
    pub group: i8,
    /// Added to the damage of marks.
    #[serde(default)]
    pub marks: i8,
    /// Added to the elites in each room's group.
    #[serde(default)]
    pub elites: i8,
    /// Added to the monsters in each room's second wave.
    #[serde(default)]
    pub wave: i8,
}

impl std::ops::Add for Handicap {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            group: self.group.saturating_add(other.group),
            marks: self.marks.saturating_add(other.marks),
            elites: self.elites.saturating_add(other.elites),
            wave: self.wave.saturating_add(other.wave),
        }
    }
}

impl Handicap {
    pub fn parts(self) -> [i8; 4] {
        [self.group, self.marks, self.elites, self.wave]
    }
}
