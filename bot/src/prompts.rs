//! Answers to the questions that cards ask.

use crate::Hint;
use crate::worth::{Moment, Scene, best};
use emberdeep_rules::{
    CANCEL_COST, Card, Choice, Command, EncounterId, HeroId, HeroRecord, PACK_SIZE, TreasureId,
    TreasureKind, View,
};

pub fn cancel(view: &View, encounter: EncounterId, blocks_level_up: bool) -> Option<Hint> {
    let scene = Scene::read(view)?;
    let outcomes = (0..3)
        .map(|choice| view.forecast_encounter(encounter, Some(choice)))
        .filter(|forecasts| !forecasts.is_empty());
    // A card with nothing to forecast is an environment, which is a lasting nuisance.
    let harm = best(outcomes.map(|forecasts| (scene.worth(&forecasts, Moment::default()), ())))
        .map_or(1.2, |(worth, ())| -worth);
    let price = if blocks_level_up {
        5.0
    } else {
        (2.0 - 0.12 * (view.xp() - CANCEL_COST) as f32).max(0.4)
    };
    Some(match (harm > price, blocks_level_up) {
        (true, _) => Hint::new(Command::Cancel, "It would cost more than the XP"),
        (false, true) => Hint::new(Command::Face, "Keep the XP for a level"),
        (false, false) => Hint::new(Command::Face, "Save the XP for a worse card"),
    })
}

pub fn choose(view: &View, card: Card, choices: &[Choice]) -> Option<Hint> {
    let (Card::Encounter(encounter), scene) = (card, Scene::read(view)?) else { return None };
    let worth = |choice: u8| {
        (scene.worth(&view.forecast_encounter(encounter, Some(choice)), Moment::default()), choice)
    };
    let (worth, choice) = best((0..choices.len() as u8).map(worth))?;
    Some(Hint::new(
        Command::Choose(choice),
        if worth > 0.0 { "It promises the most" } else { "It risks the least" },
    ))
}

pub fn give(view: &View, card: TreasureId, can_leave: bool) -> Option<Hint> {
    let gain = |record: &HeroRecord| {
        let displaced = if record.pack().len() < PACK_SIZE {
            0
        } else {
            pack_worths(record).min().unwrap_or(0)
        };
        let is_spare = card.kind() == TreasureKind::Consumable && record.pack().contains(&card);
        // Of heroes who gain alike, the frailest has most need.
        (new_worth(record, card) - displaced).max(0) as f32
            - 0.2 * record.stats().max_health as f32
            - f32::from(is_spare) * 5.0
            - record.pack().len() as f32
    };
    let (_, record) = best(
        HeroId::all().filter_map(|hero| view.record(hero)).map(|record| (gain(record), record)),
    )?;
    // The hero with most to gain would only drop it again, so nobody has room for it.
    let is_best_left = discard(view, record.id(), card)
        .is_some_and(|hint| hint.command == Command::Discard(PACK_SIZE as u8));
    if can_leave && is_best_left {
        return Some(Hint::new(Command::Leave, "Every pack holds better"));
    }
    let reason = if record.could_use(card) {
        format!("{} gains the most", record.id().name())
    } else {
        "Nobody needs it".into()
    };
    Some(Hint::new(Command::Give(record.id()), reason))
}

pub fn discard(view: &View, hero: HeroId, card: TreasureId) -> Option<Hint> {
    let record = view.record(hero)?;
    let (_, slot) = pack_worths(record).chain([new_worth(record, card) - 1]).zip(0..).min()?;
    Some(Hint::new(Command::Discard(slot), "It does the least"))
}

fn new_worth(record: &HeroRecord, card: TreasureId) -> i32 {
    if record.could_use(card) { card.worth() } else { 0 }
}

fn pack_worths(record: &HeroRecord) -> impl Iterator<Item = i32> {
    record.items().into_iter().map(|item| {
        if item.in_effect || item.card.kind() == TreasureKind::Consumable {
            item.card.worth()
        } else {
            0
        }
    })
}
