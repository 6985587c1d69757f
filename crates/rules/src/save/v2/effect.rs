//! A pending effect is named by what it does, such as `attack(0,1,[give(dazed)],[])`, wherever it is on its card.
//!
//! A name is never parsed: reading looks for the effect on the card that has it. No word here may change.

use crate::content::effect::{Effect, Effects, Test, Who};
use crate::{Card, Edition, Illegal};
use std::fmt::Display;

pub(crate) const NOT_ON_ITS_CARD: Illegal = Illegal("A pending effect is not on its card.");

pub(super) fn effect_named(
    name: &str,
    card: Card,
    edition: Edition,
) -> Result<&'static Effect, Illegal> {
    card.effects(edition)
        .into_iter()
        .chain(card.mastery_row(edition).into_iter().flat_map(|mastery| mastery.effects()))
        .find(|effect| effect_name(effect) == name)
        .ok_or(NOT_ON_ITS_CARD)
}

pub(crate) fn effect_name(effect: &Effect) -> String {
    match effect {
        Effect::To(who, effects) => term("to", &[&who_name(*who), &list(effects)]),
        Effect::If(test, effects) => term("if", &[&test_name(*test), &list(effects)]),
        Effect::By(hero, effects) => term("by", &[&hero.key(), &list(effects)]),
        // Labels are left out, so that their wording can be mended.
        Effect::Choose(branches) => {
            let branches: Vec<String> = branches.iter().map(|(_, effects)| list(effects)).collect();
            term("choose", &[&branches.join(",")])
        }
        Effect::Attack { bonus, damage, hit, miss } => {
            term("attack", &[bonus, damage, &list(hit), &list(miss)])
        }
        Effect::Check { attribute, difficulty, pass, fail } => {
            term("check", &[&attribute.key(), difficulty, &list(pass), &list(fail)])
        }
        Effect::Damage(amount) => term("damage", &[amount]),
        Effect::Maim(divisor) => term("maim", &[divisor]),
        Effect::Heal(amount) => term("heal", &[amount]),
        Effect::Mend(divisor) => term("mend", &[divisor]),
        Effect::Mana(amount) => term("mana", &[amount]),
        Effect::Give(condition) => term("give", &[&condition.key()]),
        Effect::Cure => "cure".into(),
        Effect::Push(squares) => term("push", &[squares]),
        Effect::Pull(squares) => term("pull", &[squares]),
        Effect::Swap => "swap".into(),
        Effect::Join => "join".into(),
        Effect::Banish => "banish".into(),
        Effect::Steps(steps) => term("steps", &[steps]),
        Effect::Halt => "halt".into(),
        Effect::ExtraAction => "extra_action".into(),
        Effect::Spawn(None) => "spawn".into(),
        Effect::Spawn(Some(kind)) => term("spawn", &[&kind.key()]),
        Effect::Activate => "activate".into(),
        Effect::Place(feature) => term("place", &[&feature.key()]),
        Effect::Treasure => "treasure".into(),
        Effect::LoseConsumable => "lose_consumable".into(),
        Effect::Xp(amount) => term("xp", &[amount]),
        Effect::Surges(amount) => term("surges", &[amount]),
        Effect::Torch(amount) => term("torch", &[amount]),
        Effect::Dispel => "dispel".into(),
        Effect::Progress => "progress".into(),
        Effect::Regress(steps) => term("regress", &[steps]),
        Effect::Dread(amount) => term("dread", &[amount]),
        Effect::Unmark => "unmark".into(),
        Effect::DrawMark => "draw_mark".into(),
        Effect::Detonate => "detonate".into(),
        Effect::Betray(range) => term("betray", &[range]),
        Effect::Scatter(feature) => term("scatter", &[&feature.key()]),
        Effect::Strike => "strike".into(),
        Effect::Urge => "urge".into(),
        Effect::End => "end".into(),
    }
}

fn who_name(who: Who) -> String {
    match who {
        Who::User => "user".into(),
        Who::Foes(range) => term("foes", &[&range]),
        Who::OtherFoes(range) => term("other_foes", &[&range]),
        Who::Allies(range) => term("allies", &[&range]),
        Who::OtherAllies(range) => term("other_allies", &[&range]),
        Who::NearestOtherFoe(range) => term("nearest_other_foe", &[&range]),
        Who::NeediestAlly(range) => term("neediest_ally", &[&range]),
        Who::Villain(range) => term("villain", &[&range]),
        Who::Heroes => "heroes".into(),
        Who::Monsters => "monsters".into(),
    }
}

fn test_name(test: Test) -> String {
    match test {
        Test::Always => "always".into(),
        Test::Bloodied => "bloodied".into(),
        Test::Unhurt => "unhurt".into(),
        Test::AllyAdjacent => "ally_adjacent".into(),
        Test::Villain => "villain".into(),
        Test::Distant => "distant".into(),
        Test::UserBloodied => "user_bloodied".into(),
        Test::Engaged => "engaged".into(),
        Test::Unengaged => "unengaged".into(),
        Test::Alone => "alone".into(),
        Test::Still => "still".into(),
        Test::Every(turns) => term("every", &[&turns]),
        Test::FewerThan(count) => term("fewer_than", &[&count]),
        Test::GoalFound => "goal_found".into(),
        Test::Escorted => "escorted".into(),
        Test::Marking => "marking".into(),
        Test::UserMarking => "user_marking".into(),
        Test::Flanking => "flanking".into(),
        Test::Flanked => "flanked".into(),
        Test::Adjacent => "adjacent".into(),
        Test::Cornered => "cornered".into(),
        Test::Cycle(place, length) => term("cycle", &[&place, &length]),
        Test::Has(condition) => term("has", &[&condition.key()]),
        Test::Lacks(condition) => term("lacks", &[&condition.key()]),
        Test::Afflicted => "afflicted".into(),
        Test::AtMost(health) => term("at_most", &[&health]),
        Test::Isolated => "isolated".into(),
        Test::UserUnhurt => "user_unhurt".into(),
        Test::Drained => "drained".into(),
        Test::Endangered => "endangered".into(),
        Test::Crowded => "crowded".into(),
        Test::Moved => "moved".into(),
        Test::Fighting => "fighting".into(),
        Test::Dread(least) => term("dread", &[&least]),
        Test::PartyHas(condition) => term("party_has", &[&condition.key()]),
    }
}

fn term(word: &str, parts: &[&dyn Display]) -> String {
    let parts: Vec<String> = parts.iter().map(ToString::to_string).collect();
    format!("{word}({})", parts.join(","))
}

fn list(effects: Effects) -> String {
    let names: Vec<String> = effects.iter().map(effect_name).collect();
    format!("[{}]", names.join(","))
}
