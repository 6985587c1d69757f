//! The ranks. Each keeps the handicaps of those below it, and adds one.

/// From 0 to 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

/// In the order that the ranks add them.
#[derive(Clone, Copy)]
pub(super) enum Hardship {
    CrowdedHardFights = 1,
    StrongerVillains,
    HalfPay,
    FewerSurges,
    HeavierMarks,
    PoorRest,
    StrongerRooms,
    FewerPoints,
    LargerEscorts,
    NoFreshSurge,
}

/// What [`Hardship::StrongerVillains`] and [`Hardship::StrongerRooms`] add.
pub(super) const EXTRA_MENACE: i8 = 4;

const HANDICAPS: [&str; 10] = [
    "Hard fights hold one more monster.",
    "Villains and their escorts have 4 more menace.",
    "Fights pay half their bounty.",
    "The party sets out with one surge fewer.",
    "Marks in a villain's fight deal 1 more damage.",
    "A villain's fall heals only half of each hero's wounds.",
    "Monsters in rooms have 4 more menace.",
    "A villain gives 1 attribute point, not 2.",
    "Villains have one more monster beside them.",
    "A villain's fall gives no surge.",
];

impl Rank {
    pub const HIGHEST: Self = Self(10);

    pub fn new(number: u8) -> Option<Self> {
        (number <= Self::HIGHEST.0).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=Self::HIGHEST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The rank that a win at this one opens.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// All that apply, its own last.
    pub fn handicaps(self) -> &'static [&'static str] {
        &HANDICAPS[..self.0.into()]
    }

    pub(super) fn has(self, hardship: Hardship) -> bool {
        self.0 >= hardship as u8
    }
}
