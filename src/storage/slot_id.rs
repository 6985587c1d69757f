//! The places where a game can be kept.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SlotId {
    Campaign(u8),
    /// The try of a daily dungeon that counts. It stays once it is over, for its replay.
    Daily,
    /// A later try of a daily dungeon.
    Practice,
    Seeded,
    Expedition,
    /// This device's copy of a game that began at a table.
    Table(u8),
}

impl SlotId {
    const CAMPAIGN_SLOTS: u8 = 5;
    const TABLE_SLOTS: u8 = 12;
    /// Those whose results go in the profile.
    pub const COUNTED: [Self; 2] = [Self::Daily, Self::Expedition];

    pub fn campaigns() -> impl Iterator<Item = Self> {
        (1..=Self::CAMPAIGN_SLOTS).map(Self::Campaign)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let one_offs = [Self::Daily, Self::Practice, Self::Seeded, Self::Expedition];
        Self::campaigns().chain(one_offs).chain(Self::tables())
    }

    pub fn tables() -> impl Iterator<Item = Self> {
        (1..=Self::TABLE_SLOTS).map(Self::Table)
    }

    pub fn is_table(self) -> bool {
        matches!(self, Self::Table(_))
    }

    pub fn is_campaign(self) -> bool {
        matches!(self, Self::Campaign(_))
    }

    /// Its key in the database.
    pub fn key(self) -> String {
        match self {
            Self::Campaign(number) => format!("slot-{number}"),
            Self::Daily => "daily".to_owned(),
            Self::Practice => "practice".to_owned(),
            Self::Seeded => "seeded".to_owned(),
            Self::Expedition => "expedition".to_owned(),
            Self::Table(number) => format!("table-{number}"),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Campaign(number) => format!("Slot {number}"),
            Self::Daily => "Daily dungeon".to_owned(),
            Self::Practice => "Daily practice".to_owned(),
            Self::Seeded => "Seeded game".to_owned(),
            Self::Expedition => "Expedition".to_owned(),
            Self::Table(number) => format!("Table {number}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn database_keys_are_stable() {
        let keys: Vec<String> = SlotId::all().take(10).map(SlotId::key).collect();
        assert_eq!(
            keys.join(" "),
            "slot-1 slot-2 slot-3 slot-4 slot-5 daily practice seeded expedition table-1"
        );
    }
}
