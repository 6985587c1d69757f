//! What each piece of content does, as a table of scenes and their stories. Every row of content needs a case.
//!
//! A case is `ID "map" .steps() => "story";`. Heroes start with 12 HP and 4 mana, and monsters with 16 HP of 20.
//! Quinn and Tarak have 18 max HP, so a half is 9, a third 6, a quarter 5 and a fifth 4.
//! `{d}` in a story is the damage printed on monster A's card.

macro_rules! cases {
    ($Id:ident: $($id:ident $map:literal $(.$step:ident($($argument:expr),*))+ => $story:literal;)*) => {
        &[$(Case {
            card: Card::$Id($Id::$id),
            map: $map,
            steps: |scene| _ = scene$(.$step($($argument),*))+,
            story: $story,
        },)*]
    };
}

mod catalogue;
mod conditions;
mod encounters;
mod features;
mod monsters;
mod powers;
mod stage;
mod traits;
mod treasures;

use super::kit::*;

struct Case {
    card: Card,
    map: &'static str,
    steps: fn(&mut Scene),
    story: &'static str,
}

/// Plays every case, and reports all that go wrong and all of the `cards` that have none.
fn check(cases: &[Case], cards: impl Iterator<Item = Card>) {
    let untested = cards.filter(|&card| cases.iter().all(|case| case.card != card));
    let mut faults: Vec<String> = untested.map(|card| format!("{card:?} has no case")).collect();
    for case in cases {
        let mut scene = Scene::staged(case.card, case.map);
        (case.steps)(&mut scene);
        let printed = scene.view().monster(1).map_or(0, |monster| monster.kind.row(FIRST).damage);
        let expected = [("{d}", 0), ("{d+1}", 1), ("{d+2}", 2), ("{d-1}", -1)]
            .iter()
            .fold(case.story.to_owned(), |story, (blank, extra)| {
                story.replace(blank, &(printed + extra).max(1).to_string())
            });
        let story = scene.story();
        if story != expected {
            faults.push(format!("{:?}\n  expected: {expected}\n  happened: {story}", case.card));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Whether some case for the card tells of this.
fn tells(cases: &[Case], card: Card, words: &str) -> bool {
    cases.iter().any(|case| case.card == card && case.story.contains(words))
}

/// Each check on a card must be seen both passed and failed.
fn check_both_outcomes(cases: &[Case], cards: impl Iterator<Item = Card>) {
    for card in cards {
        for effect in card.effects(FIRST) {
            if let crate::effect::Effect::Check { attribute, .. } = effect {
                for outcome in ["passes", "fails"] {
                    let words = format!("{outcome} {}", attribute.key());
                    assert!(tells(cases, card, &words), "{card:?} has no case that {words}");
                }
            }
        }
    }
}
