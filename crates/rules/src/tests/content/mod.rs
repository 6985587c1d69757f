//! What each piece of content does, as a table of scenes and their stories. Every row of content needs a case.
//!
//! A case is `ID "map" .steps() => "story";`. Heroes start with 12 HP and 4 mana, and monsters with 16 HP of 20.
//! Quinn and Tarak have 18 max HP, so a half is 9, a third 6, a quarter 5 and a fifth 4.
//! Scenes are set in the cellars, so since the second edition a monster that collides becomes Exposed.
//! `{d}` in a story is the damage printed on monster A's card, and `{m}` that of its mark.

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
mod encounter_deck;
mod first;
mod living;
mod stage;
mod untrained;

use super::kit::*;
use crate::content::effect::Effect;

/// The edition of `content/`, which these stories follow as it changes.
fn living() -> Edition {
    Edition::current()
}

/// Those of the cards that the edition has.
fn among(edition: Edition, cards: impl Iterator<Item = Card>) -> Vec<Card> {
    let own = edition.cards();
    cards.filter(|card| own.contains(card)).collect()
}

struct Case {
    card: Card,
    map: &'static str,
    steps: fn(&mut Scene),
    story: &'static str,
}

impl Case {
    /// Also gives the damage printed on monster A's card.
    fn play(&self, edition: Edition) -> (Scene, i32) {
        let mut scene = Scene::staged(edition, self.card, self.map);
        let printed = |scene: &Scene| Some(scene.view().monster(1)?.kind.row(edition).damage);
        let at_first = printed(&scene);
        (self.steps)(&mut scene);
        let damage = printed(&scene).or(at_first).unwrap_or(0);
        (scene, damage)
    }
}

fn fill_blanks(story: &str, letter: char, damage: i32) -> String {
    let mut story = story.replace(&format!("{{{letter}}}"), &damage.max(1).to_string());
    for extra in -3..=2 {
        let amount = (damage + extra).max(1);
        story = story.replace(&format!("{{{letter}{extra:+}}}"), &amount.to_string());
    }
    story
}

/// Plays every case, and reports all that go wrong and all of the `cards` that have none.
fn check(edition: Edition, cases: &[Case], cards: &[Card]) {
    assert_ne!(cards, []);
    let untested = cards.iter().filter(|&&card| cases.iter().all(|case| case.card != card));
    let mut faults: Vec<String> = untested.map(|card| format!("{card:?} has no case")).collect();
    for case in cases {
        let (mut scene, damage) = case.play(edition);
        let expected = fill_blanks(case.story, 'd', damage);
        let expected = fill_blanks(&expected, 'm', damage + edition.fights.mark_bonus);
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
fn check_both_outcomes(edition: Edition, cases: &[Case], cards: &[Card]) {
    for &card in cards {
        for effect in card.effects(edition) {
            if let Effect::Check { attribute, .. } = effect {
                for outcome in ["passes", "fails"] {
                    let words = format!("{outcome} {}", attribute.key());
                    assert!(tells(cases, card, &words), "{card:?} has no case that {words}");
                }
            }
        }
    }
}

/// Each choice on a card must be seen made.
fn check_every_choice(edition: Edition, cases: &[Case], cards: &[Card]) {
    for &card in cards {
        let Some(Effect::Choose(choices)) = card.effects(edition).first() else { continue };
        let mut log = Vec::new();
        for case in cases.iter().filter(|case| case.card == card) {
            log.extend_from_slice(case.play(edition).0.game.log());
        }
        for (label, _) in *choices {
            assert!(log.iter().any(|line| line.contains(label)), "{card:?}: {label}");
        }
    }
}
