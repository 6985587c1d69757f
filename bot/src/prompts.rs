//! Answers to the questions that cards ask.

use crate::advice::{Hint, best};
use crate::scene::Scene;
use crate::worth::Moment;
use emberdeep_rules::{
    CANCEL_COST, Command, Edition, EncounterId, HeroId, HeroRecord, PACK_SIZE, PackItem,
    TreasureId, TreasureKind, View,
};

/// A full pack is only worth repacking for a card that is better by so much.
const WORTH_REPACKING: i32 = 10;

pub fn cancel(scene: &Scene, encounter: EncounterId, blocks_level_up: bool) -> Hint {
    let view = scene.view;
    let outcomes = (0..3).map(|choice| view.forecast_encounter(encounter, Some(choice)));
    let outcomes = outcomes.filter(|forecasts| !forecasts.is_empty());
    // A card with nothing to forecast is an environment, which is a lasting nuisance.
    let harm = best(outcomes.map(|forecasts| (scene.worth(&forecasts, Moment::default()), ())))
        .map_or(1.2, |(worth, ())| -worth);
    let price = if blocks_level_up {
        5.0
    } else {
        (2.0 - 0.12 * (view.xp() - CANCEL_COST) as f32).max(0.4)
    };
    match (harm > price, blocks_level_up) {
        (true, _) => Hint::new(Command::Cancel, "It would cost more than the XP"),
        (false, true) => Hint::new(Command::Face, "Keep the XP for a level"),
        (false, false) => Hint::new(Command::Face, "Save the XP for a worse card"),
    }
}

pub fn choose(scene: &Scene, encounter: EncounterId, choices: usize) -> Option<Hint> {
    let worth = |choice| {
        scene.worth(&scene.view.forecast_encounter(encounter, Some(choice)), Moment::default())
    };
    let (worth, choice) = best((0..choices as u8).map(|choice| (worth(choice), choice)))?;
    let reason = if worth > 0.0 { "It promises the most" } else { "It risks the least" };
    Some(Hint::new(Command::Choose(choice), reason))
}

pub fn give(view: &View, card: TreasureId, can_leave: bool) -> Option<Hint> {
    let gain = |record: &HeroRecord| {
        let after = worths_with(view, record, card);
        let displaced = if record.pack().len() < PACK_SIZE {
            0
        } else {
            after.iter().min().unwrap_or(&0) + WORTH_REPACKING
        };
        let outdone: i32 = worths(view.edition(), &record.items()).iter().sum::<i32>()
            - after.iter().rev().skip(1).sum::<i32>();
        after.last().unwrap_or(&0) - displaced - outdone
    };
    // Of heroes who gain alike, the frailest has most need.
    let need =
        |record: &HeroRecord| -0.2 * record.stats().max_health as f32 - record.pack().len() as f32;
    let records = HeroId::all().filter_map(|hero| view.record(hero));
    let (_, record) = best(
        records.map(|it| (if gain(it) > 0 { 20.0 + gain(it) as f32 } else { 0.0 } + need(it), it)),
    )?;
    Some(match gain(record) > 0 {
        true => {
            Hint::new(Command::Give(record.id()), format!("{} gains the most", record.id().name()))
        }
        false if can_leave => Hint::new(Command::Leave, "Every pack holds better"),
        false => Hint::new(Command::Give(record.id()), "Nobody needs it"),
    })
}

pub fn discard(view: &View, hero: HeroId, card: TreasureId) -> Option<Hint> {
    let record = view.record(hero)?;
    // Of equals, the new card goes.
    let (worth, slot) = worths_with(view, record, card)
        .into_iter()
        .zip(0..)
        .min_by_key(|&(worth, slot)| (worth, PACK_SIZE - slot))?;
    let reason = match worth {
        0 if slot < PACK_SIZE && record.items().get(slot)?.in_effect => {
            format!("{} outdoes it", card.name())
        }
        0 => format!("It does nothing for {}", hero.name()),
        _ => "It does the least".into(),
    };
    Some(Hint::new(Command::Discard(slot as u8), reason))
}

/// What each card of the pack would be worth to the hero if they also held this one, which comes last.
fn worths_with(view: &View, record: &HeroRecord, card: TreasureId) -> Vec<i32> {
    worths(view.edition(), &record.items_with(card))
}

/// A card that is outdone is worth nothing, and each further copy of a consumable less.
fn worths(edition: Edition, items: &[PackItem]) -> Vec<i32> {
    let worth = |(slot, item): (usize, &PackItem)| match item.card.kind() {
        TreasureKind::Consumable => {
            let copies =
                items[..slot].iter().filter(|other| other.card == item.card).count() as i32;
            item.card.worth_in(edition) * 4 / (4 + copies)
        }
        _ if item.in_effect => item.card.worth_in(edition),
        _ => 0,
    };
    items.iter().enumerate().map(worth).collect()
}
