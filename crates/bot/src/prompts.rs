//! Answers to the questions that cards ask.

use crate::advice::{Hint, best};
use crate::experience::xp_price;
use crate::scene::Scene;
use crate::worth::Moment;
use emberdeep_rules::{
    Command, EncounterId, Gain, HeroId, HeroRecord, TreasureId, TreasureKind, View,
};

/// What the best answer to an encounter would cost.
pub fn harm_of(scene: &Scene, encounter: EncounterId) -> f32 {
    let view = scene.view;
    let outcomes = (0..3).map(|choice| view.preview().forecast_encounter(encounter, Some(choice)));
    let outcomes = outcomes.filter(|forecasts| !forecasts.is_empty());
    // A card with nothing to forecast is an environment, which is a lasting nuisance.
    best(outcomes.map(|forecasts| (scene.worth(&forecasts, Moment::default()), ())))
        .map_or(1.2, |(worth, ())| -worth)
}

pub fn cancel(scene: &Scene, encounter: EncounterId, blocks_level_up: bool) -> Hint {
    let (view, harm) = (scene.view, harm_of(scene, encounter));
    let price = if view.edition().second_die_cost().is_some() {
        xp_price(scene, view.cancel_cost())
    } else if blocks_level_up {
        5.0
    } else {
        (2.0 - 0.12 * (view.xp() - view.edition().cancel_cost) as f32).max(0.4)
    };
    match (harm > price, blocks_level_up) {
        (true, _) => Hint::new(Command::Cancel, "It would cost more than the XP"),
        (false, true) => Hint::new(Command::Face, "Keep the XP for a level"),
        (false, false) => Hint::new(Command::Face, "The XP has better uses"),
    }
}

pub fn choose(scene: &Scene, encounter: EncounterId, choices: u8) -> Option<Hint> {
    let worth = |choice| {
        scene.worth(
            &scene.view.preview().forecast_encounter(encounter, Some(choice)),
            Moment::default(),
        )
    };
    let (worth, choice) = best((0..choices).map(|choice| (worth(choice), choice)))?;
    let reason = if worth > 0.0 { "It promises the most" } else { "It risks the least" };
    Some(Hint::new(Command::Choose(choice), reason))
}

pub fn give(view: &View, card: TreasureId, options: &[Command]) -> Option<Hint> {
    let Some(hero) = view.best_taker(card) else {
        let hint = |command, reason| options.contains(&command).then(|| Hint::new(command, reason));
        return hint(Command::Sell, "It helps nobody, so take the gold")
            .or_else(|| hint(Command::Leave, "Every pack holds better"))
            .or_else(|| hint(Command::Give(roomiest(view)?), "Nobody needs it"));
    };
    let command = match view.record(hero)?.gain(card) {
        Gain::Replaces { slot } if options.contains(&Command::Sell) => {
            Command::Exchange(hero, slot)
        }
        _ => Command::Give(hero),
    };
    Some(Hint::new(command, format!("{} gains the most", hero.name())))
}

fn roomiest(view: &View) -> Option<HeroId> {
    view.edition()
        .heroes()
        .filter_map(|hero| view.record(hero))
        .min_by_key(|hero| hero.pack().len())
        .map(HeroRecord::id)
}

pub fn choose_from_hoard(view: &View, cards: &[TreasureId], options: &[Command]) -> Option<Hint> {
    let worth = |card: TreasureId| {
        let taker = view.best_taker(card).and_then(|hero| view.record(hero));
        taker.map_or(0.0, |hero| hero.gain_worth(card) as f32)
            + 0.01 * view.edition().sale_price(card) as f32
    };
    let (_, (choice, card)) =
        best((0..).zip(cards).map(|(choice, &card)| (worth(card), (choice, card))))?;
    let pick = Command::Pick(choice, view.likely_taker(card));
    let command = if options.contains(&pick) { pick } else { Command::Choose(choice) };
    Some(Hint::new(command, format!("{} does the most for the party", card.name())))
}

pub fn discard(view: &View, hero: HeroId, card: TreasureId) -> Option<Hint> {
    let record = view.record(hero)?;
    let Gain::Replaces { slot } = record.gain(card) else {
        let reason = match record.could_use(card) {
            true => "It does the least".into(),
            false => format!("It does nothing for {}", hero.name()),
        };
        return Some(Hint::new(Command::Discard(record.pack().len() as u8), reason));
    };
    let (now, then) =
        (*record.items().get(usize::from(slot))?, *record.items_with(card).get(usize::from(slot))?);
    let reason = match now.card.kind() {
        _ if now.in_effect && !then.in_effect => format!("{} outdoes it", card.name()),
        _ if now.in_effect => "It does the least".into(),
        TreasureKind::Consumable => "It does the least".into(),
        _ => format!("It does nothing for {}", hero.name()),
    };
    Some(Hint::new(Command::Discard(slot), reason))
}
