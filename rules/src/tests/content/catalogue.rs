//! How much content there is, and that no piece is another under a new name.

use super::*;
use crate::content::encounters::EncounterKind;
use crate::effect::Effect;
use std::collections::HashSet;
use std::mem::discriminant;

/// A card's rules without their numbers. Reach beyond 1, a drawback's sign and being unable to move still count.
fn shape(card: Card) -> String {
    let rules = match card {
        Card::Hero(id) => format!("{:?}", id.row(FIRST).passives),
        Card::Power(id) => {
            format!("{:?}", (id.row(FIRST).quick, id.row(FIRST).aim, id.row(FIRST).effects))
        }
        Card::Treasure(id) => {
            format!("{:?}", (id.row(FIRST).passives, id.row(FIRST).aim, id.row(FIRST).effects))
        }
        Card::Monster(id) => {
            let tactics = id.row(FIRST).tactics.iter().chain(id.row(FIRST).enraged);
            let tactics: Vec<_> =
                tactics.map(|it| (it.when, it.prey, it.gait, it.range > 1, it.effects)).collect();
            format!("{:?}", (id.row(FIRST).passives, tactics))
        }
        Card::Encounter(id) => format!("{:?}", (id.row(FIRST).effects, &id.row(FIRST).law)),
        Card::Condition(id) => format!("{:?}", id.row(FIRST).passives),
        Card::Tile(id) => return format!("{:?}", id.row(FIRST).rows),
        Card::Feature(id) => {
            format!("{:?}", (id.row(FIRST).look, id.row(FIRST).enter, id.row(FIRST).operate))
        }
        Card::Adventure(id) => format!("{:?}", id.row(FIRST).twist),
    };
    let rules =
        rules.replace("Foe(1)", "Melee").replace("Speed, -9", "Rooted").replace(": -", ": ");
    // Every other piece between quotes is a choice's label.
    rules
        .split('"')
        .step_by(2)
        .flat_map(str::chars)
        .filter(|letter| !letter.is_ascii_digit())
        .collect()
}

#[test]
fn there_is_enough_of_everything() {
    let villains = Monster::all().filter(|kind| kind.is_villain()).count();
    let objectives: HashSet<_> =
        Adventure::all().map(|it| discriminant(&it.row(FIRST).objective)).collect();
    let themes: HashSet<_> = Adventure::all().map(Adventure::theme).collect();
    for (what, count, least) in [
        ("adventures", Adventure::all().count(), 8),
        ("looks", themes.len(), 8),
        ("objectives", objectives.len(), 5),
        ("villains", villains, 5),
        ("monsters", Monster::all().count() - villains, 16),
        ("tiles", TileId::all().count(), 30),
        ("encounters", Encounter::all().count(), 54),
        ("treasures", Treasure::all().count(), 40),
        ("conditions", Condition::all().count(), 5),
    ] {
        assert!(count >= least, "only {count} {what}");
    }
    assert!(Hero::all().all(|hero| hero.powers().len() >= 8));
    for kind in
        [TreasureKind::Weapon, TreasureKind::Armor, TreasureKind::Consumable, TreasureKind::Item]
    {
        assert!(
            (1..=3).all(|tier| Treasure::all().any(|it| (it.kind(), it.tier()) == (kind, tier)))
        );
    }
    for kind in [
        EncounterKind::Event,
        EncounterKind::Trap,
        EncounterKind::Curse,
        EncounterKind::Environment,
    ] {
        assert!(Encounter::all().any(|card| card.row(FIRST).kind == kind), "{kind:?}");
    }
}

#[test]
fn each_of_the_seven_check_attributes_decides_at_least_five_checks_and_the_rest_none() {
    assert_eq!(Attribute::all().filter(|attribute| attribute.decides_checks()).count(), 7);
    for wanted in Attribute::all() {
        let is_its_check = |effect: &&Effect| matches!(effect, Effect::Check { attribute, pass, fail, .. } if *attribute == wanted && pass != fail);
        let checks =
            Card::all().filter(|card| card.effects(FIRST).iter().any(is_its_check)).count();
        assert!(
            if wanted.decides_checks() { checks >= 5 } else { checks == 0 },
            "{wanted:?}: {checks}"
        );
    }
}

#[test]
fn no_two_cards_of_a_kind_are_the_same_apart_from_numbers() {
    let cards: Vec<_> =
        Card::all().map(|card| (card, (discriminant(&card), shape(card)))).collect();
    let mut twins = Vec::new();
    for (place, (card, shape)) in cards.iter().enumerate() {
        twins.extend(
            cards[..place].iter().filter(|(_, other)| other == shape).map(|(twin, _)| (twin, card)),
        );
    }
    assert_eq!(twins, []);
}

#[test]
fn no_two_cards_of_a_kind_share_a_name_or_a_picture() {
    let (mut names, mut icons) = (HashSet::new(), HashSet::new());
    for card in Card::all() {
        assert!(names.insert((discriminant(&card), card.name())), "{card:?}");
        assert!(icons.insert((discriminant(&card), card.icon())), "{card:?}");
    }
}

#[test]
fn every_monster_tile_feature_and_condition_can_turn_up() {
    let effects: Vec<&Effect> = Card::all().flat_map(|card| card.effects(FIRST)).collect();
    let in_some_adventure = |holds: &dyn Fn(Adventure) -> bool| Adventure::all().any(holds);
    for kind in Monster::all() {
        let is_dealt = in_some_adventure(&|it| {
            it.row(FIRST).monsters.contains(&kind) || it.row(FIRST).boss == Some(kind)
        });
        assert!(is_dealt || effects.contains(&&Effect::Spawn(Some(kind))), "{kind:?}");
    }
    for tile in TileId::all().filter(|&tile| tile != TileId::ENTRANCE) {
        let is_dealt = |it: Adventure| {
            it.row(FIRST).goal_tiles.contains(&tile) || tile.row(FIRST).themes.contains(&it.theme())
        };
        assert!(in_some_adventure(&is_dealt), "{tile:?}");
    }
    for feature in Feature::all() {
        let is_drawn = |tile: TileId| {
            tile.row(FIRST).rows.iter().any(|row| row.contains(&feature.row(FIRST).glyph))
        };
        let is_goal = in_some_adventure(&|it| it.row(FIRST).goal_feature == Some(feature));
        assert!(is_goal || TileId::all().any(is_drawn), "{feature:?}");
    }
    for condition in Condition::all().filter(|&condition| condition != Condition::LONE_RESOLVE) {
        assert!(effects.contains(&&Effect::Give(condition)), "{condition:?}");
    }
}
