//! The ids of everything in the content tables.

use emberdeep_rules::{
    BoonId, BoonKind, Card, ConditionId, Edition, EncounterId, MonsterId, PowerId, TileId,
    TreasureId,
};
use std::collections::BTreeMap;

/// A mastery has the id of its power, or of the hero whose basic attack it improves.
const MASTERIES: &str = "masteries";

fn groups() -> [(&'static str, Vec<(&'static str, Card)>); 17] {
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
    let treasures = |relics: bool| {
        TreasureId::all()
            .filter(|card| card.is_relic() == relics)
            .map(|id| (id.key(), Card::Treasure(id)))
            .collect()
    };
    let powers = |is_listed: fn(&PowerId) -> bool| {
        PowerId::all().filter(is_listed).map(|id| (id.key(), Card::Power(id))).collect()
    };
    let boons = |kinds: &[BoonKind]| {
        BoonId::all()
            .filter(|id| kinds.contains(&id.kind()))
            .map(|id| (id.key(), Card::Boon(id)))
            .collect()
    };
    [
        (
            "adventures",
            Edition::current().settings().map(|id| (id.key(), Card::Adventure(id))).collect(),
        ),
        ("villains", monsters(true)),
        ("monsters", monsters(false)),
        ("tiles", tiles(false)),
        ("rooms", tiles(true)),
        ("encounters", EncounterId::all().map(|id| (id.key(), Card::Encounter(id))).collect()),
        ("treasures", treasures(false)),
        ("relics", treasures(true)),
        ("powers", powers(|power| !power.is_passive() && !power.is_joint())),
        ("talents", powers(|power| power.is_talent())),
        ("boons", boons(&[BoonKind::Free, BoonKind::Priced])),
        ("kits", boons(&[BoonKind::Kit])),
        ("daily_rules", boons(&[BoonKind::DailyRule])),
        ("joint_moves", powers(|power| power.is_joint())),
        (MASTERIES, Edition::current().masteries().into_iter().map(|it| (it.key(), it)).collect()),
        ("knacks", Edition::current().knacks().map(|id| (id.key(), Card::Knack(id))).collect()),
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
            let (name, text) = match card.mastery(Edition::current()).filter(|_| group == MASTERIES)
            {
                Some(mastery) => (mastery.name, mastery.text),
                None => (card.name(), card.rules(Edition::current()).join(" ")),
            };
            println!("  {key}: {name}. {text}");
        }
    }
}
