//! What must hold at every step of any game.

use super::kit::*;
use crate::engine::Step;

/// Calls `check` before each command of some seeded games, and at their ends.
fn at_every_step(games: u64, mut check: impl FnMut(&Campaign, &Game, &mut Dice)) {
    for seed in 0..games {
        println!("seed {seed}");
        let mut campaign = Campaign::from_setup(random_setup(seed)).unwrap();
        let (dice, spare_dice) = (&mut Dice::new(seed), &mut Dice::new(!seed));
        for commands in 0.. {
            assert!(commands < 5000, "the game never ends");
            let game = campaign.game().unwrap();
            check(&campaign, game, spare_dice);
            if game.view().outcome().is_some() {
                break;
            }
            let undoes = game.can_undo() && dice.below(10) == 0;
            campaign
                .apply(if undoes { Command::Undo } else { random_command(game, dice) })
                .unwrap();
        }
    }
}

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
    at_every_step(90, |campaign, game, dice| {
        let mut tried = campaign.clone();
        for command in (0..12).map(|_| any_command(dice)) {
            if !game.options().contains(&command) && (command != Command::Undo || !game.can_undo())
            {
                assert!(tried.apply(command).is_err(), "{command:?}");
            }
        }
        assert_eq!(tried, *campaign);
    });
}

#[test]
fn saving_and_loading_at_any_step_changes_nothing() {
    at_every_step(45, |campaign, _, _| assert_eq!(load(&to_json(campaign)).as_ref(), Ok(campaign)));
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

/// The first roll of a command as a forecast would put it, and whether it succeeded.
/// None if something that forecasts leave out came first: a defeat's triggers, or a landing on a hazard.
fn first_roll(game: &Game, command: Command, roll: u8) -> Option<(Figure, Option<Prospect>)> {
    let mut game = game.clone();
    game.state.secrets.fix_rolls(&[roll]);
    let events = game.apply(command).unwrap();
    let mut leapt = false;
    for (place, event) in events.iter().enumerate() {
        match (event, events.get(place + 1)) {
            (&Event::Attacked { target, hit: true, .. }, Some(&Event::Damaged { amount, .. })) => {
                return Some((target, Some(Prospect::Hit(amount))));
            }
            (&Event::Attacked { target, .. }, _) => return Some((target, None)),
            (Event::Moved { .. }, _) => leapt = !matches!(command, Command::Move(_)),
            (Event::Defeated { .. }, _) => return None,
            _ if leapt => return None,
            (&Event::Checked { hero, attribute, passed, .. }, _) => {
                return Some((Figure::Hero(hero), passed.then_some(Prospect::Pass(attribute))));
            }
            _ => {}
        }
    }
    panic!("{command:?} was forecast to roll, but did not");
}

fn forecasts(game: &Game, command: Command) -> Vec<Forecast> {
    match (game.prompt(), command) {
        (Prompt::Cancel { encounter, .. }, Command::Face) => {
            let asks = matches!(encounter.row(FIRST).effects, [crate::effect::Effect::Choose(_)]);
            if asks { Vec::new() } else { game.view().forecast_encounter(encounter, None) }
        }
        (Prompt::Choice { card: Card::Encounter(card), .. }, Command::Choose(choice)) => {
            game.view().forecast_encounter(card, Some(choice))
        }
        _ => game.view().forecast(command),
    }
}

#[test]
fn forecast_odds_agree_with_all_twenty_faces_of_the_die() {
    let mut compared = 0;
    at_every_step(90, |_, game, dice| {
        let Some(command) = game.options().first().map(|_| random_command(game, dice)) else {
            return;
        };
        let is_roll = |it: &Forecast| matches!(it.result, Prospect::Hit(_) | Prospect::Pass(_));
        let Some(forecast) = forecasts(game, command).into_iter().find(is_roll) else { return };
        let Some(rolls) =
            (1..=20).map(|roll| first_roll(game, command, roll)).collect::<Option<Vec<_>>>()
        else {
            return;
        };
        let successes = rolls.iter().filter(|(_, result)| result.is_some()).count();
        assert_eq!(5 * successes, usize::from(forecast.percent), "{command:?}");
        // A natural 20 may deal more than is forecast.
        for &(target, result) in &rolls[..19] {
            assert_eq!(
                (target, result.unwrap_or(forecast.result)),
                (forecast.target, forecast.result)
            );
        }
        compared += 1;
    });
    assert!(compared > 500, "only {compared} forecasts were compared");
}

#[test]
fn what_is_forecast_as_certain_happens() {
    let mut compared = 0;
    at_every_step(90, |_, game, dice| {
        let Some(command) = game.options().first().map(|_| random_command(game, dice)) else {
            return;
        };
        let events = game.clone().apply(command).unwrap();
        // A defeat cuts short whatever was to follow it.
        if events.iter().any(|event| matches!(event, Event::Defeated { .. })) {
            return;
        }
        let happened = |event: &Event| match *event {
            Event::Damaged { figure, amount, .. } => Some((figure, Prospect::Damage(amount))),
            Event::Healed { figure, amount } => Some((figure, Prospect::Heal(amount))),
            Event::ConditionGained { figure, condition, .. } => {
                Some((figure, Prospect::Gain(condition)))
            }
            Event::ConditionLost { figure, condition } => Some((figure, Prospect::Lose(condition))),
            _ => None,
        };
        let happened: Vec<_> = events.iter().filter_map(happened).collect();
        for Forecast { target, percent, result, .. } in forecasts(game, command) {
            use Prospect::{Damage, Gain, Heal, Lose};
            if percent == 100 && matches!(result, Damage(_) | Heal(_) | Gain(_) | Lose(_)) {
                assert!(
                    happened.contains(&(target, result)),
                    "{command:?}: {result:?} in {events:?}"
                );
                compared += 1;
            }
        }
    });
    assert!(compared > 500, "only {compared} forecasts were compared");
}

/// Where a monster walks if it acts now, and its deed in the words of an intent.
fn deed(game: &Game, serial: u16) -> (Option<Square>, String) {
    let (mut state, mut events) = (game.state.clone(), Vec::new());
    state.secrets.fix_rolls(&[20]);
    state.stack.push(Step::MonsterActs(serial));
    state.engine(&mut |event, _| events.push(event)).run();
    let (mut end, mut tactic) = (game.view().square_of(Figure::Monster(serial)), "");
    let name = |figure| game.view().name_of(figure);
    let percent =
        |bonus: i32, needed: i32| 5 * (1..=20).filter(|roll| roll + bonus >= needed).count();
    for (place, event) in events.iter().enumerate() {
        match (event, events.get(place + 1)) {
            (Event::Moved { path, .. }, _) if tactic.is_empty() => end = path.last().copied(),
            (&Event::Used { label, card: Card::Monster(_), .. }, _) => tactic = label,
            (&Event::Attacked { target, bonus, ac, .. }, Some(Event::Damaged { amount, .. })) => {
                let odds = percent(bonus, ac).max(5);
                return (end, format!("{tactic} on {}: {odds}% for {amount} damage", name(target)));
            }
            (&Event::Checked { hero, attribute, bonus, difficulty, .. }, _) => {
                let odds = percent(bonus, difficulty);
                return (
                    end,
                    format!(
                        "{tactic} on {}: {odds}% to resist with {}",
                        hero.name(),
                        attribute.name()
                    ),
                );
            }
            (Event::FeaturePlaced { .. }, _) => {}
            _ => break,
        }
    }
    (end, tactic.into())
}

#[test]
fn a_monsters_intent_is_what_it_then_does() {
    let mut rolls = 0;
    at_every_step(90, |_, game, _| {
        for monster in
            game.view().monsters().iter().filter(|_| matches!(game.prompt(), Prompt::Turn(_)))
        {
            let Some(intent) = game.view().intent(monster.serial) else { continue };
            let (end, deed) = deed(game, monster.serial);
            assert_eq!(end, Some(intent.to));
            assert!(intent.text.starts_with(&deed), "{} became {deed}", intent.text);
            assert_eq!(intent.text.contains('%'), deed.contains('%'), "{}", intent.text);
            rolls += usize::from(deed.contains('%'));
        }
    });
    assert!(rolls > 1000, "only {rolls} rolls were compared");
}

/// What an event shows a roll or a wound to have been, as a forecast would put it. A miss shows no amount.
fn as_forecast(
    event: &Event,
    next: Option<&Event>,
) -> Option<(Figure, Option<u8>, Option<Prospect>)> {
    let percent =
        |bonus: i32, needed: i32| 5 * (1..=20).filter(|roll| roll + bonus >= needed).count() as u8;
    match (event, next) {
        (&Event::Attacked { target, bonus, ac, hit, .. }, next) => {
            let amount = match next {
                Some(&Event::Damaged { amount, .. }) if hit => Some(Prospect::Hit(amount)),
                _ => None,
            };
            Some((target, Some(percent(bonus, ac).max(5)), amount))
        }
        (&Event::Checked { hero, attribute, bonus, difficulty, .. }, _) => Some((
            Figure::Hero(hero),
            Some(percent(bonus, difficulty)),
            Some(Prospect::Pass(attribute)),
        )),
        (&Event::Damaged { figure, amount, .. }, _) => {
            Some((figure, None, Some(Prospect::Damage(amount))))
        }
        (&Event::Healed { figure, amount }, _) => {
            Some((figure, None, Some(Prospect::Heal(amount))))
        }
        _ => None,
    }
}

#[test]
fn every_chance_and_amount_that_a_play_uses_was_in_its_preview() {
    let (mut compared, mut later_rolls, mut varying) = (0, 0, 0);
    at_every_step(250, |_, game, dice| {
        let is_play = |option: &&Command| {
            !matches!(option, Command::EndTurn | Command::March(_))
                && matches!(game.prompt(), Prompt::Turn(_))
        };
        let is_tried = |option: &&Command| match option {
            Command::Move(square) => (square.x + square.y) % 5 == 0,
            _ => true,
        };
        for &command in game.options().iter().filter(is_play).filter(is_tried) {
            let forecasts = game.view().forecast(command);
            let mut played = game.clone();
            // A natural 20 is told apart, in words.
            let faces: Vec<u8> = (0..40).map(|_| 1 + dice.below(19) as u8).collect();
            played.state.secrets.fix_rolls(&faces);
            let events = played.apply(command).unwrap();
            // What follows a play, such as a rest or the next turn, is no part of it.
            let is_after = |event: &Event| {
                matches!(
                    event,
                    Event::Regenerated { .. }
                        | Event::TurnStarted { .. }
                        | Event::EncounterDrawn { .. }
                )
            };
            let is_over = played.view().monsters.is_empty() && game.view().fighting
                || !played.view().is_standing(game.view().active_figure())
                || played.view().turn() != game.view().turn();
            let (mut rolls, mut was_hit) = (0, false);
            for (place, event) in events.iter().enumerate() {
                if is_after(event) || is_over && matches!(event, Event::Defeated { .. }) {
                    break;
                }
                let is_a_hits_damage = std::mem::replace(
                    &mut was_hit,
                    matches!(event, Event::Attacked { hit: true, .. }),
                );
                let Some((target, percent, result)) = as_forecast(event, events.get(place + 1))
                else {
                    continue;
                };
                if is_a_hits_damage || game.view().body(target).is_none() {
                    continue;
                }
                let found = forecasts.iter().find(|forecast| {
                    forecast.target == target
                        && percent.is_none_or(|percent| percent == forecast.percent)
                        && result.is_none_or(|result| result == forecast.result)
                });
                assert!(found.is_some(), "{command:?}: {event:?} is not in {forecasts:?}");
                rolls += usize::from(percent.is_some());
                later_rolls += usize::from(percent.is_some() && rolls > 1);
                varying += usize::from(found.is_some_and(|forecast| forecast.share < 100));
                compared += 1;
            }
        }
    });
    assert!(
        compared > 5000 && later_rolls > 300 && varying > 50,
        "{compared}, {later_rolls}, {varying}"
    );
}
