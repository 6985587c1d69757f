//! One edition's rows of one kind.

use super::ids::Id;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, marker::PhantomData, ops::Deref};

/// It derefs to its ids, in the order that they were written and that decks are shuffled from.
pub(crate) struct Table<I, Row> {
    ids: Vec<I>,
    /// By the id's place in the registry.
    rows: Vec<Option<Row>>,
}

impl<I: Id, Row> Table<I, Row> {
    #[inline]
    pub fn row(&self, id: I) -> Option<&Row> {
        self.rows.get(id.index())?.as_ref()
    }

    pub fn rows(&self) -> impl Iterator<Item = (I, &Row)> + Clone {
        self.ids.iter().filter_map(|&id| Some((id, self.row(id)?)))
    }

    pub fn add(&mut self, Entries(entries): Entries<I, Row>) {
        for (id, row) in entries {
            self.rows.resize_with(self.rows.len().max(id.index() + 1), || None);
            self.rows[id.index()] = Some(row);
            self.ids.push(id);
        }
    }
}

impl<I, Row> Default for Table<I, Row> {
    fn default() -> Self {
        Self { ids: Vec::new(), rows: Vec::new() }
    }
}

impl<I, Row> Deref for Table<I, Row> {
    type Target = [I];

    fn deref(&self) -> &[I] {
        &self.ids
    }
}

impl<I: Id + Serialize, Row: Serialize> Serialize for Table<I, Row> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.rows().collect::<Vec<_>>())
    }
}

impl<'de, I: Id + Deserialize<'de>, Row: Deserialize<'de>> Deserialize<'de> for Table<I, Row> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut table = Self::default();
        table.add(Entries::deserialize(deserializer)?);
        Ok(table)
    }
}

/// A map as it is written: in order, and with any key that is there twice.
pub(crate) struct Entries<K, V>(pub Vec<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Entries<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntryReader(PhantomData))
    }
}

struct EntryReader<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for EntryReader<K, V> {
    type Value = Entries<K, V>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("rows by their keys")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Entries)
    }
}
