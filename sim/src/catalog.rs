//! The ids of everything in the content tables.

use emberdeep_rules::{
    AdventureId, Card, ConditionId, EncounterId, MonsterId, PowerId, TileId, TreasureId,
};
use std::collections::BTreeMap;

fn groups() -> [(&'static str, Vec<(&'static str, Card)>); 9] {
    let monsters = |villains: bool| {
        MonsterId::all()
            .filter(|kind| kind.is_villain() == villains)
            .map(|id| (id.key(), Card::Monster(id)))
            .collect()
    };
    let tiles = |rooms: bool| {
        TileId::all()
            .filter(|tile| tile.is_set_piece() == rooms)
            .map(|id| (id.key(), Card::Tile(id)))
            .collect()
    };
    [
        ("adventures", AdventureId::all().map(|id| (id.key(), Card::Adventure(id))).collect()),
        ("villains", monsters(true)),
        ("monsters", monsters(false)),
        ("tiles", tiles(false)),
        ("rooms", tiles(true)),
        ("encounters", EncounterId::all().map(|id| (id.key(), Card::Encounter(id))).collect()),
        ("treasures", TreasureId::all().map(|id| (id.key(), Card::Treasure(id))).collect()),
        ("powers", PowerId::all().map(|id| (id.key(), Card::Power(id))).collect()),
        ("conditions", ConditionId::all().map(|id| (id.key(), Card::Condition(id))).collect()),
    ]
}

pub fn ids() -> BTreeMap<&'static str, Vec<&'static str>> {
    groups()
        .into_iter()
        .map(|(group, cards)| (group, cards.into_iter().map(|(key, _)| key).collect()))
        .collect()
}

pub fn print() {
    for (group, cards) in groups() {
        println!("{group} ({})", cards.len());
        for (key, card) in cards {
            println!("  {key}: {}. {}", card.name(), card.rules().join(" "));
        }
    }
}
