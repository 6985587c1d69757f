//! What the second edition's encounters come to, found by playing each answer with every face of the die.

use super::*;
use crate::content::encounters::EncounterKind;
use std::array::from_fn;

const MEASURES: usize = 10;

/// What a party has. More of each is better.
type Holdings = [i32; MEASURES];

/// In tenths of a hit point, for each of [`holdings`].
const PRICES: Holdings = [10, 8, 3, 3, 4, 30, 60, 1, 30, 5];

fn holdings(scene: &Scene) -> Holdings {
    let view = scene.view();
    let standing_of = |figure: Figure, condition: Condition| {
        condition.worth(Edition::current())
            * if condition.is_harmful() == figure.is_hero() { -1 } else { 1 }
    };
    let conditions = view.figures().flat_map(|(figure, body)| {
        body.conditions.iter().map(move |&condition| standing_of(figure, condition))
    });
    let carried: usize = view.heroes.iter().map(|hero| hero.record.pack.len()).sum();
    // Those of the scene's map. A newcomer is counted by the head, so that its printed health plays no part.
    let wisps = view.monsters.iter().filter(|monster| monster.arrived == 0);
    let is_drawing = matches!(scene.game.prompt(), Prompt::Treasure { .. });
    [
        view.heroes.iter().map(|hero| hero.body.health).sum(),
        view.heroes.iter().map(|hero| hero.mana).sum(),
        view.torch,
        -i32::from(view.dread),
        view.xp,
        carried as i32 + i32::from(is_drawing),
        view.surges,
        conditions.sum(),
        -(view.monsters.len() as i32),
        -wisps.map(|wisp| wisp.body.health).sum::<i32>(),
    ]
}

fn answers(card: Encounter) -> Vec<Option<u8>> {
    match card.row(living()).effects {
        [Effect::Choose(choices)] => (0..choices.len() as u8).map(Some).collect(),
        _ => vec![None],
    }
}

/// What an answer changes for two wounded heroes, in twentieths.
fn yield_of(card: Encounter, answer: Option<u8>, map: &'static str) -> Holdings {
    let mut scene = Scene::staged(living(), Card::Encounter(card), map);
    scene.carry(H, &[Treasure::POTION_HEALING]);
    for effect in Card::Encounter(card).effects(living()) {
        if let Effect::Check { attribute, .. } = *effect {
            scene.untrained(attribute);
        }
    }
    let (start, before, mut change) = (scene.game.clone(), holdings(&scene), [0; MEASURES]);
    for roll in 1..=20 {
        scene.game = start.clone();
        scene.rolls(&[roll; 2]).draw();
        if let Some(choice) = answer {
            scene.play(Command::Choose(choice));
        }
        let after = holdings(&scene);
        change = from_fn(|measure| change[measure] + after[measure] - before[measure]);
    }
    change
}

#[test]
fn most_encounters_offer_a_choice() {
    assert!(Encounter::all().filter(|&card| answers(card).len() > 1).count() >= 32);
}

#[test]
fn no_answer_is_as_good_as_another_in_every_way_in_a_fight_or_out_of_one() {
    let mut faults = Vec::new();
    for card in Encounter::all().filter(|&card| answers(card).len() > 1) {
        for map in ["HP", "AHP/.../B"] {
            let yields: Vec<Holdings> =
                answers(card).into_iter().map(|answer| yield_of(card, answer, map)).collect();
            for (answer, own) in yields.iter().enumerate() {
                let is_matched_by =
                    |other: &&Holdings| other.iter().zip(own).all(|(other, own)| other >= own);
                if yields.iter().filter(is_matched_by).count() > 1 {
                    faults.push(format!("{card:?}: answer {answer} is pointless on {map}"));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_answer_does_something_and_waiting_about_for_cards_is_a_loss_at_every_tier() {
    let mut by_tier = [0; 3];
    for card in
        Encounter::all().filter(|card| card.row(living()).kind != EncounterKind::Environment)
    {
        let worth = |answer| -> i32 {
            let change = yield_of(card, answer, "HP");
            assert_ne!(change, [0; MEASURES], "{card:?}, {answer:?}");
            change.iter().zip(PRICES).map(|(amount, price)| amount * price).sum()
        };
        let best = answers(card).into_iter().map(worth).max().unwrap();
        for total in &mut by_tier[usize::from(card.row(living()).tier) - 1..] {
            *total += best;
        }
    }
    assert!(by_tier.iter().all(|&total| total < 0), "{by_tier:?}");
}

#[test]
fn no_encounter_is_wasted_on_an_unhurt_hero_in_an_empty_room() {
    for card in Encounter::all() {
        let is_felt = |answer: Option<u8>| {
            let mut scene = Scene::in_edition(living(), Hero::QUINN, "H");
            let before = holdings(&scene);
            scene.failing().meet(card);
            if let Some(choice) = answer {
                scene.play(Command::Choose(choice));
            }
            holdings(&scene) != before || scene.view().environment == Some(card)
        };
        assert!(answers(card).into_iter().any(is_felt), "{card:?}");
    }
}
