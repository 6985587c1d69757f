//! What must hold at every step of any game.

use super::kit::*;

fn any_command(dice: &mut Dice) -> Command {
    fn any<T>(dice: &mut Dice, mut all: impl Iterator<Item = T> + Clone) -> T {
        all.nth(dice.below(all.clone().count())).unwrap()
    }
    let mut coordinate = || any(dice, (-6..10).chain([i16::MIN, i16::MAX]));
    let square = Square::new(coordinate(), coordinate());
    let (hero, slot) = (any(dice, Hero::all()), any(dice, (0..10).chain([u8::MAX])));
    let targets = [Figure::Hero(hero), Figure::Monster(slot.into())];
    let actions = [
        Action::Attack,
        Action::Power(any(dice, Power::all())),
        Action::Item(any(dice, Treasure::all())),
    ];
    let commands = [
        Command::Move(square),
        Command::Act(pick(dice, &actions), pick(dice, &targets)),
        Command::Operate(square),
        Command::EndTurn,
        Command::Explore(pick(dice, &Side::ALL)),
        Command::Cancel,
        Command::Face,
        Command::Choose(slot),
        Command::Give(hero),
        Command::Discard(slot),
        Command::Continue,
        Command::Undo,
        Command::Shove(slot.into()),
        Command::March(square),
        Command::Sell,
        Command::Exchange(hero, slot),
        Command::Pick(slot, hero),
    ];
    pick(dice, &commands)
}

#[test]
fn there_is_always_an_option_until_the_end_and_cards_are_conserved() {
    let (mut cards, mut prompts) = (None, std::collections::HashSet::new());
    at_every_step(400, |_, game, _| {
        let is_over = matches!(game.prompt(), Prompt::Over(_));
        assert_eq!(game.options().is_empty(), is_over);
        game.validate().unwrap();
        assert_eq!(*cards.get_or_insert_with(|| game.treasure_cards()), game.treasure_cards());
        cards.take_if(|_| is_over);
        prompts.insert(std::mem::discriminant(&game.prompt()));
    });
    assert_eq!(prompts.len(), 10, "every kind of prompt comes up");
}

#[test]
fn every_option_is_accepted() {
    at_every_step(45, |_, game, _| {
        for &option in game.options() {
            let mut game = game.clone();
            game.apply(option).unwrap();
            game.validate().unwrap();
        }
    });
}

#[test]
fn an_illegal_command_changes_nothing() {
    at_every_step(90, |playthrough, game, dice| {
        let mut tried = playthrough.clone();
        for command in (0..12).map(|_| any_command(dice)) {
            if !game.options().contains(&command) && (command != Command::Undo || !game.can_undo())
            {
                assert!(tried.apply(command).is_err(), "{command:?}");
            }
        }
        assert_eq!(tried, *playthrough);
    });
}

#[test]
fn saving_and_loading_at_any_step_changes_nothing() {
    at_every_step(45, |playthrough, _, _| {
        assert_eq!(load(&to_json(playthrough)).as_ref(), Ok(playthrough))
    });
}

#[test]
fn undo_restores_the_state_before_any_command_that_it_allows() {
    at_every_step(45, |_, game, dice| {
        let mut tried = game.clone();
        if !game.options().is_empty()
            && tried.apply(random_command(game, dice)).is_ok()
            && tried.can_undo()
        {
            tried.apply(Command::Undo).unwrap();
            assert_eq!(tried, *game);
        }
    });
}
