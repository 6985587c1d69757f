//! How much content there is, and that no piece is another under a new name.

use super::*;
use crate::content::encounters::EncounterKind;
use std::collections::HashSet;
use std::mem::discriminant;

/// A card's rules without their numbers. Reach beyond 1, a drawback's sign and being unable to move still count.
fn shape(edition: Edition, card: Card) -> String {
    let rules = match card {
        Card::Hero(id) => format!("{:?}", id.row(edition).passives),
        Card::Power(id) => {
            let row = id.row(edition);
            format!("{:?}", (row.quick, row.aim, row.effects, row.passives))
        }
        Card::Treasure(id) => {
            let row = id.row(edition);
            format!("{:?}", (row.passives, row.aim, row.effects))
        }
        Card::Monster(id) => {
            let tactics = id.row(edition).every_tactic();
            let tactics: Vec<_> = tactics
                .map(|it| (it.when, it.prey, it.gait, it.range > 1, it.effects, it.area))
                .collect();
            format!("{:?}", (id.row(edition).passives, tactics))
        }
        Card::Encounter(id) => format!("{:?}", (id.row(edition).effects, &id.row(edition).law)),
        Card::Condition(id) => format!("{:?}", id.row(edition).passives),
        Card::Knack(id) => format!("{:?}", (id.row(edition).passives, id.row(edition).lore)),
        Card::Tile(id) => return format!("{:?}", id.row(edition).rows),
        Card::Feature(id) => {
            let row = id.row(edition);
            format!("{:?}", (row.look, row.enter, row.operate, row.smashed))
        }
        Card::Boon(id) => {
            let row = id.row(edition);
            format!("{:?}", (&row.law, row.fortunes, row.pack))
        }
        Card::Adventure(id) => format!("{:?}", id.row(edition).twist),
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

fn count(edition: Edition, is_wanted: impl Fn(Card) -> bool) -> usize {
    edition.cards().into_iter().filter(|&card| is_wanted(card)).count()
}

fn count_monsters(edition: Edition, is_wanted: impl Fn(Monster) -> bool) -> usize {
    count(edition, |card| matches!(card, Card::Monster(kind) if is_wanted(kind)))
}

#[test]
fn there_is_enough_of_everything() {
    for edition in Edition::all() {
        let objectives: HashSet<_> =
            edition.adventures().map(|it| discriminant(&it.row(edition).objective)).collect();
        let themes: HashSet<_> = edition.adventures().map(|it| it.row(edition).theme).collect();
        for (what, count, least) in [
            ("adventures", Adventure::all().count(), 8),
            ("looks", themes.len(), 8),
            ("objectives", objectives.len(), 5),
            ("villains", count_monsters(edition, Monster::is_villain), 5),
            ("monsters", count_monsters(edition, |kind| !kind.is_villain()), 16),
            ("layouts", count(edition, |card| card.kind() == "Tile"), 30),
            ("encounters", edition.encounters.len(), 54),
            ("treasures", edition.treasures.len(), 40),
            ("conditions", count(edition, |card| matches!(card, Card::Condition(_))), 5),
        ] {
            assert!(count >= least, "only {count} {what} in {edition:?}");
        }
        let treasures: Vec<_> = edition.treasures.iter().map(|it| it.row(edition)).collect();
        for kind in [
            TreasureKind::Weapon,
            TreasureKind::Armor,
            TreasureKind::Consumable,
            TreasureKind::Item,
        ] {
            assert!(
                (1..=3).all(|tier| treasures.iter().any(|it| (it.kind, it.tier) == (kind, tier)))
            );
        }
        for kind in [
            EncounterKind::Event,
            EncounterKind::Trap,
            EncounterKind::Curse,
            EncounterKind::Environment,
        ] {
            assert!(
                edition.encounters.iter().any(|card| card.row(edition).kind == kind),
                "{kind:?}"
            );
        }
    }
    assert!(Hero::all().all(|hero| living().powers_of(hero).len() >= 8));
}

#[test]
fn the_living_edition_has_its_rooms_its_roles_its_marks_and_a_villain_for_each_adventure() {
    let is_room = |tile: TileId| tile.is_set_piece() && !tile.row(living()).themes.is_empty();
    assert!(count(living(), |card| matches!(card, Card::Tile(tile) if is_room(tile))) >= 24);

    let monsters = count_monsters(living(), |kind| !kind.is_villain());
    let can_mark = |kind: Monster| kind.row(living()).tactics.iter().any(|it| it.area.is_some());
    let markers = count_monsters(living(), |kind| !kind.is_villain() && can_mark(kind));
    assert!(monsters >= 32 && 3 * markers >= monsters, "{markers} of {monsters} mark");
    for kind in Monster::all() {
        let role = kind.row(living()).role.unwrap_or_else(|| panic!("{kind:?} has no role"));
        assert_eq!(role == Role::Villain, kind.is_villain(), "{kind:?}");
    }

    let bosses: HashSet<Monster> =
        Adventure::all().filter_map(|it| it.row(living()).boss).collect();
    assert_eq!(
        bosses.iter().filter(|&&boss| boss.is_villain() && can_mark(boss)).count(),
        Adventure::all().count()
    );
}

#[test]
fn each_attribute_that_claims_checks_decides_at_least_five_and_the_rest_none() {
    assert_eq!(Attribute::all().filter(|attribute| attribute.decides_checks()).count(), 7);
    for edition in Edition::all() {
        for wanted in Attribute::all() {
            let is_its_check = |effect: &&Effect| match effect {
                Effect::Check { attribute, pass, fail, .. } => *attribute == wanted && pass != fail,
                _ => false,
            };
            let checks = count(edition, |card| card.effects(edition).iter().any(is_its_check));
            let has_checks = match edition == FIRST {
                true => wanted.decides_checks(),
                false => ![Attribute::VITALITY, Attribute::WILLPOWER].contains(&wanted),
            };
            assert!(
                if has_checks { checks >= 5 } else { checks == 0 },
                "{wanted:?} in {edition:?}: {checks}"
            );
        }
    }
}

fn is_made_of(card: Card, part: Card) -> bool {
    let (Card::Treasure(card), Card::Treasure(part)) = (card, part) else { return false };
    card.parts().len() > part.parts().len() && card.parts().first() == part.parts().first()
}

#[test]
fn no_two_cards_of_a_kind_are_the_same_apart_from_numbers() {
    for edition in Edition::all() {
        let cards = among(edition, Card::all()).into_iter();
        let cards: Vec<_> =
            cards.map(|card| (card, (discriminant(&card), shape(edition, card)))).collect();
        let mut twins = Vec::new();
        for (place, (card, shape)) in cards.iter().enumerate() {
            twins.extend(
                cards[..place]
                    .iter()
                    .filter(|&&(twin, ref other)| other == shape && !is_made_of(*card, twin))
                    .map(|(twin, _)| (twin, card)),
            );
        }
        assert_eq!(twins, [], "{edition:?}");
    }
}

#[test]
fn no_two_cards_of_a_kind_share_a_name_or_a_picture() {
    for edition in Edition::all() {
        let (mut names, mut icons, mut repeats) = (HashSet::new(), HashSet::new(), Vec::new());
        for card in edition.cards() {
            let kind = (discriminant(&card), card.kind() == "Room");
            if !(names.insert((kind, card.name())) && icons.insert((kind, card.icon()))) {
                repeats.push(card);
            }
        }
        assert_eq!(repeats, [], "{edition:?}");
    }
}
