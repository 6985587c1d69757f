//! A tap does what the board shows, and nothing that cannot be taken back.

use emberdeep_rules::{Action, Command, FeatureId, FeatureSheet, Figure, Playthrough, Square};

use super::rig::{Player, commands, each_decision, tap};
use crate::play::testing::{ATTACK, BESIDE_LEADER, BRUTE, fight, place_brute, staged};
use crate::screens::board::model::geometry::{doorway, offset, signpost};
use crate::screens::board::model::input::Input;
use crate::screens::board::model::selection::{Selection, Subject};
use crate::screens::board::model::tokens::{self, Moment};
use crate::screens::board::model::{floor, targeting};

const SHOVE: Command = Command::Shove(1);
const FAR: Square = Square::new(3, 1);

fn far_fight() -> Playthrough {
    staged(&["quinn"], |setup| place_brute(&mut setup.script, FAR))
}

fn labels(player: &Player) -> Vec<String> {
    player.preview().offers.into_iter().map(|offer| offer.label).collect()
}

/// The label of the button that confirms, and what it plays.
fn lit(player: &Player) -> Option<(String, Command)> {
    player.preview().offers.into_iter().find_map(|offer| match offer.input {
        Input::Play(command) => Some((offer.label, command)),
        _ => None,
    })
}

#[test]
fn one_tap_or_drag_never_does_what_undo_cannot_take_back() {
    let mut seen = [0; 3];
    each_decision(|playthrough| {
        let mut player = Player::at(playthrough);
        let situation = &player.situation;
        let squares = situation.options.iter().filter_map(|command| situation.square_of(*command));
        let taps = squares.chain(situation.exits.iter().map(signpost)).map(tap);
        let drags = situation.view.shoves().into_iter().map(Input::Drag);
        let uses = situation.actions.iter().map(|sheet| Input::Use(sheet.action));
        let mut tries: Vec<_> = taps.chain(drags).chain(uses).map(|input| (None, input)).collect();
        for &command in &situation.options {
            if let (Command::Act(action, _), Some(at)) = (command, situation.square_of(command)) {
                tries.push((Some(action), tap(at)));
            }
        }
        for (armed, input) in tries {
            player.selection = Selection { armed, ..Selection::default() };
            let odds = tokens::stances(&player.situation, &player.selection, Moment::default());
            let Some(command) = player.plays(input) else { continue };
            // Readying it was the first press, and the odds on its target were the preview.
            if let Command::Act(action, target @ Figure::Monster(_)) = command
                && armed == Some(action)
                && odds.iter().any(|it| it.figure == target && it.odds.is_some())
            {
                continue;
            }
            let mut game = playthrough.game().unwrap().clone();
            game.apply(command).unwrap();
            assert!(game.can_undo(), "{input:?} played {command:?}");
            seen[match command {
                Command::Move(_) => 0,
                Command::Shove(_) => 1,
                Command::Act(..) => 2,
                _ => panic!("{input:?} played {command:?}"),
            }] += 1;
        }
    });
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn the_second_die_is_a_switch_that_costs_no_press_when_it_is_left_off() {
    let playthrough = staged(&["quinn"], |setup| {
        place_brute(&mut setup.script, BESIDE_LEADER);
        setup.xp = 2;
    });
    let mut player = Player::at(&playthrough);
    player.send(tap(BESIDE_LEADER));
    let plain = player.preview().gist;
    assert_eq!(player.plays(tap(BESIDE_LEADER)), Some(ATTACK));

    player.send(tap(BESIDE_LEADER));
    player.send(Input::SecondDie);
    assert_ne!(player.preview().gist, plain);
    assert_eq!(player.plays(tap(BESIDE_LEADER)), ATTACK.twice());
    assert!(!player.selection.has_second_die);
}

#[test]
fn a_doorway_is_only_floor_and_a_sign_asks_before_it_marches() {
    let mut player = Player::at(&staged(&["quinn", "vistra"], |_| {}));
    assert_eq!(player.situation.exits.len(), 2);
    for exit in player.situation.exits.clone() {
        for square in doorway(&exit) {
            assert_eq!(player.plays(tap(square)), Some(Command::Move(square)));
            assert_eq!(player.clicks(square), Some(Command::Move(square)));
        }
        assert_eq!(player.plays(tap(signpost(&exit))), None);
        assert_eq!(
            player.preview().headline.unwrap(),
            player.situation.view.words().sign_text(&exit)
        );
        assert_eq!(player.plays(tap(signpost(&exit))), Some(Command::March(exit.square)));
    }
}

#[test]
fn taps_on_a_far_chest_in_a_doorway_do_not_march_the_party_out() {
    let mut player = Player::at(&staged(&["quinn"], |_| {}));
    let situation = &mut player.situation;
    let square = doorway(&situation.exits[0])[0];
    let id = FeatureId::from_key("chest").unwrap();
    situation.features.push(FeatureSheet { id, square, ..situation.features[0] });
    situation.options.retain(|option| *option != Command::Move(square));
    assert!(situation.offers(Command::March(square)));

    assert_eq!([player.plays(tap(square)), player.plays(tap(square))], [None, None]);
}

#[test]
fn a_click_that_no_hovering_led_up_to_only_previews() {
    let mut player = Player::at(&fight(15));
    assert_eq!(player.plays(Input::Press { square: BESIDE_LEADER, previewed: true }), None);
    assert_eq!(lit(&player), Some(("Strike".into(), ATTACK)));
}

#[test]
fn the_lit_one_of_strike_and_shove_is_what_happens() {
    let attack = Subject::Action(Action::Attack);
    let turned_to_the_shove = || {
        let mut player = Player::at(&fight(15));
        player.send(Input::Arm(Action::Attack));
        assert_eq!(labels(&player), ["Strike", "Shove"]);
        player.send(player.preview().offers[1].input);
        player
    };
    let mut player = turned_to_the_shove();
    assert_eq!(labels(&player), ["Strike", "Shove"]);
    assert_eq!(lit(&player), Some(("Shove".into(), SHOVE)));
    assert!(player.selection.lights(Subject::Shove) && !player.selection.lights(attack));

    assert_eq!(player.plays(Input::Arm(Action::Attack)), None);
    assert!(player.selection.lights(attack));
    assert_eq!(player.plays(Input::Arm(Action::Attack)), Some(ATTACK));
    for confirmation in [tap(BESIDE_LEADER), Input::Confirm, Input::Shove] {
        assert_eq!(turned_to_the_shove().plays(confirmation), Some(SHOVE));
    }
}

#[test]
fn a_far_monster_is_struck_from_the_best_square_or_from_another() {
    let mut player = Player::at(&far_fight());
    assert!(!player.situation.offers(ATTACK));
    assert_eq!(player.plays(tap(FAR)), None);
    assert_eq!(labels(&player), ["Move and strike", "Shove"]);
    let (best, strike) = (player.selection.walk.unwrap(), lit(&player).unwrap().1);
    assert!(matches!(strike, Command::Act(_, BRUTE)));
    assert_eq!(floor::walk(&player.situation, &player.selection).last(), Some(&best));
    assert_eq!(commands(player.send(tap(FAR))), [Command::Move(best), strike]);

    player.send(tap(FAR));
    let other = floor::posts(&player.situation, &player.selection)[0];
    assert_eq!(player.plays(tap(other)), None);
    assert_eq!(commands(player.send(Input::Confirm)), [Command::Move(other), strike]);

    player.send(tap(FAR));
    assert_eq!(commands(player.send(tap(best))), [Command::Move(best)]);
}

#[test]
fn whatever_is_offered_after_a_walk_is_previewed_as_it_is_from_there() {
    let mut seen = [0; 3];
    each_decision(|playthrough| {
        let mut player = Player::at(playthrough);
        let approaches =
            player.situation.is_turn().then(|| player.situation.view.preview().approaches());
        for command in approaches.into_iter().flatten().step_by(4).map(|it| it.command) {
            player.send(Input::Pick(Subject::Play(command)));
            let (promised, odds) = (player.preview(), player.situation.odds(command));
            let [walk, played] = commands(player.send(Input::Confirm))[..] else { panic!() };
            let mut walked = playthrough.clone();
            walked.apply(walk).unwrap();
            assert!(walked.game().unwrap().can_undo() && played == command);

            let mut there = Player::at(&walked);
            assert!(there.situation.offers(command), "{command:?} after {walk:?}");
            there.send(Input::Pick(Subject::Play(command)));
            let shown = there.preview();
            assert_eq!((promised.headline, odds), (shown.headline, there.situation.odds(command)));
            assert!(promised.gist.unwrap_or_default().starts_with(&shown.gist.unwrap_or_default()));
            seen[match command {
                Command::Act(..) => 0,
                Command::Shove(_) => 1,
                _ => 2,
            }] += 1;
        }
    });
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn a_tap_on_a_thing_offers_its_use_or_says_why_it_must_wait() {
    let (mut far, mut waiting) = (0, 0);
    each_decision(|playthrough| {
        let mut player = Player::at(playthrough);
        for thing in player.situation.features.clone() {
            let (square, Some(verb)) = (thing.square, thing.id.verb()) else { continue };
            if !player.situation.is_turn() || player.situation.figure_at(square).is_some() {
                continue;
            }
            player.selection = Selection::default();
            assert_eq!(player.plays(tap(square)), None);
            if !player.situation.posts(Command::Operate(square)).is_empty() {
                let label = format!("Move and {}", verb.to_lowercase());
                assert_eq!(lit(&player), Some((label, Command::Operate(square))));
                far += 1;
            } else if let Some(why) = player.situation.view.words().why_not_this_turn(square) {
                assert_eq!(player.preview().headline.as_deref(), Some(why));
                waiting += 1;
            }
        }
    });
    assert!(far > 0 && waiting > 0, "{far} {waiting}");
}

#[test]
fn twins_show_their_numbers_and_every_target_its_odds_once_a_power_is_readied() {
    let playthrough = staged(&["quinn"], |setup| {
        place_brute(&mut setup.script, FAR);
        place_brute(&mut setup.script, offset(FAR, 0, 1));
    });
    let mut player = Player::at(&playthrough);
    player.send(Input::Arm(Action::Attack));
    let (situation, listed) = (&player.situation, labels(&player));
    let stances = tokens::stances(situation, &player.selection, Moment::default());
    assert_eq!(listed.len(), 2);
    for (stance, row) in stances.iter().filter(|it| it.is_target).zip(listed) {
        let number = tokens::look(situation, stance.figure).unwrap().twin.unwrap();
        assert_eq!(stance.figure, Figure::Monster(number));
        assert!(row.starts_with(&format!("Tunnel Brute {number} · {}%", stance.odds.unwrap())));
    }
    assert_eq!(tokens::look(&Player::at(&fight(2)).situation, BRUTE).unwrap().twin, None);
}

#[test]
fn enter_confirms_a_preview_or_a_hint_and_is_otherwise_left_to_the_buttons() {
    for input in [Input::Shove, Input::Hint, Input::NextMonster, tap(BESIDE_LEADER)] {
        let mut player = Player::at(&fight(15));
        assert!(!targeting::awaits_enter(&player.situation, &player.selection));
        player.send(input);
        let shown = player.selection.considered(&player.situation);
        assert!(shown.is_some() && targeting::awaits_enter(&player.situation, &player.selection));
        assert_eq!(player.plays(Input::Confirm), shown);
    }
}
