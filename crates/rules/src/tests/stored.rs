//! The names that format 2 gives to commands, pending effects and marks.

use super::kit::*;
use crate::save::v2::{self, effect_name};

#[test]
fn commands_are_stored_as_these_words() {
    let (rat, quinn, square) = (Figure::Monster(4), Figure::Hero(Hero::QUINN), Square::new(3, -2));
    for (command, words) in [
        (Command::Move(square), "move 3 -2"),
        (Command::Act(Action::Attack, rat), "attack 4"),
        (Command::Act(Action::Power(Power::SUN_LANCE), rat), "power sun-lance 4"),
        (Command::Act(Action::Item(Treasure::POTION_HEALING), quinn), "item potion-healing quinn"),
        (Command::Operate(square), "operate 3 -2"),
        (Command::EndTurn, "end"),
        (Command::Explore(Side::West), "explore west"),
        (Command::Cancel, "cancel"),
        (Command::Face, "face"),
        (Command::Choose(1), "choose 1"),
        (Command::Give(Hero::TARAK), "give tarak"),
        (Command::Leave, "leave"),
        (Command::Sell, "sell"),
        (Command::Pick(2, Hero::TARAK), "pick 2 tarak"),
        (Command::Exchange(Hero::TARAK, 7), "exchange tarak 7"),
        (Command::Discard(8), "discard 8"),
        (Command::Continue, "continue"),
        (Command::Retreat, "retreat"),
        (Command::Shove(4), "shove 4"),
        (Command::March(square), "march 3 -2"),
    ] {
        assert_eq!(json!(v2::Command(command)), words);
        assert_eq!(serde_json::from_value::<v2::Command>(json!(words)).unwrap().0, command);
    }
}

#[test]
fn different_effects_on_a_card_have_different_names() {
    for edition in Edition::all() {
        for card in Card::all() {
            let effects = card.effects(edition);
            for &effect in &effects {
                let name = effect_name(effect);
                assert_eq!(
                    effects.iter().find(|other| effect_name(other) == name),
                    Some(&effect),
                    "{card:?}"
                );
            }
        }
    }
}

#[test]
fn an_effects_name_says_what_it_does_and_not_where_it_is() {
    use crate::content::effect::{Effect::*, Who};
    const SWEEP: crate::content::effect::Effect = To(
        Who::Foes(1),
        &[Attack { bonus: 2, damage: -1, hit: &[Give(Condition::DAZED), Push(1)], miss: &[] }],
    );
    assert_eq!(effect_name(&SWEEP), "to(foes(1),[attack(2,-1,[give(dazed),push(1)],[])])");
}

#[test]
fn a_monsters_marks_have_different_names() {
    for (edition, kind) in
        Edition::all().flat_map(|edition| Monster::all().map(move |kind| (edition, kind)))
    {
        let marks: Vec<_> =
            kind.row(edition).every_tactic().filter(|tactic| tactic.area.is_some()).collect();
        for mark in &marks {
            let mut namesakes = marks.iter().filter(|other| other.name == mark.name);
            assert!(
                namesakes.all(|other| std::ptr::eq(*other, *mark)),
                "{kind:?} has two marks called {}",
                mark.name
            );
        }
    }
}
