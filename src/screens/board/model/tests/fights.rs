//! Marching, the shove, parting blows and marks.

use emberdeep_rules::{Action, Command, Figure, Playthrough, PowerId, Square};

use super::rig::{Player, at_rest, each_decision};
use crate::play::testing::{BESIDE_LEADER, BRUTE, fight, hero, place_brute, staged};
use crate::screens::board::model::input::Input;
use crate::screens::board::model::selection::Subject;
use crate::screens::board::model::{hand, marks, places, speech, tokens};

/// It is Quinn's turn, and the brute's mark on him lands when it ends.
fn marked() -> Playthrough {
    let mut playthrough = fight(2);
    playthrough.apply(Command::EndTurn).unwrap();
    playthrough.apply(Command::EndTurn).unwrap();
    playthrough
}

#[test]
fn a_move_that_draws_a_parting_blow_takes_a_second_press_even_with_a_mouse() {
    let (mut player, away) = (Player::at(&fight(2)), Square::new(0, 0));
    assert_eq!(player.clicks(away), None);
    let preview = player.preview();
    assert_eq!(preview.title, "Tunnel Brute strikes as you go");
    assert!(preview.headline.unwrap().contains("% for"));
    assert_eq!(player.clicks(away), Some(Command::Move(away)));
}

#[test]
fn a_shove_is_previewed_with_where_it_ends_and_then_played() {
    let mut player = Player::at(&marked());
    assert_eq!(player.plays(Input::Shove), None);
    assert!(player.preview().headline.unwrap().starts_with("Back one square, with its mark"));
    let push = marks::pushes(&player.situation, &player.selection).remove(0);
    assert_eq!((push.from, push.stop, push.hits), (BESIDE_LEADER, Square::new(3, 2), None));
    assert!(push.mark.contains(&BESIDE_LEADER));
    assert_eq!(player.plays(Input::Shove), Some(Command::Shove(1)));
}

#[test]
fn a_power_that_pushes_is_previewed_in_a_line_with_where_it_stops_and_what_it_hits() {
    let playthrough = staged(&["vistra"], |setup| place_brute(&mut setup.script, BESIDE_LEADER));
    let mut player = Player::at(&playthrough);
    player.send(Input::Arm(Action::Power(PowerId::from_key("shield-shove").unwrap())));
    let Some(Subject::Play(command)) = player.selection.picked else { panic!("nothing picked") };
    let odds = player.situation.odds(command).unwrap();
    // The collision deals the second point, and in the cellars it exposes.
    assert_eq!(
        player.preview().gist.unwrap(),
        format!("{odds}% · 2 damage · pushes 1 · collides · Exposed")
    );
    let push = marks::pushes(&player.situation, &player.selection).remove(0);
    assert_eq!((push.stop, push.hits), (Square::new(3, 2), Some(Square::new(4, 2))));
}

#[test]
fn a_line_counts_the_damage_that_follows_a_hit_towards_a_kill() {
    let mut playthrough = staged(&["tarak"], |setup| {
        place_brute(&mut setup.script, BESIDE_LEADER);
        (setup.script.menace, setup.script.rolls) = (Some(0), vec![19]);
    });
    let mut player = Player::at(&playthrough);
    player.send(Input::Arm(Action::Power(PowerId::from_key("cutthroat").unwrap())));
    let Some(Subject::Play(command)) = player.selection.picked else { panic!("nothing picked") };
    let line = player.preview().gist.unwrap();
    assert!(line.contains("% · 6 damage · kills"), "{line}");
    playthrough.apply(command).unwrap();
    assert!(playthrough.game().unwrap().view().sheets().monsters().is_empty());
}

#[test]
fn an_extra_action_is_counted() {
    let fury = PowerId::from_key("battle-fury").unwrap();
    let mut playthrough = staged(&["vistra"], |setup| {
        let readied = [&setup.party[0].readied()[..3], &[fury]].concat();
        setup.party[0] = setup.party[0].readying(readied).unwrap();
        place_brute(&mut setup.script, BESIDE_LEADER);
    });
    assert_eq!(hand::turn(&at_rest(&playthrough)).actions_left, 1);
    playthrough.apply(Command::Act(Action::Power(fury), Figure::Hero(hero("vistra")))).unwrap();
    assert_eq!(hand::turn(&at_rest(&playthrough)).actions_left, 2);
}

#[test]
fn a_mark_shows_on_its_squares_on_whoever_stands_there_and_on_ending_the_turn() {
    let situation = at_rest(&marked());
    let (damage, quinn) = (situation.marks[0].damage, Figure::Hero(hero("quinn")));
    let here = situation.active_square().unwrap();
    let drawn = marks::squares(&situation.marks);
    assert!(drawn.iter().any(|it| it.square == here && it.damage == damage && it.lands_now));
    assert_eq!([quinn, BRUTE].map(|it| tokens::look(&situation, it).unwrap().toll), [damage, 0]);
    assert!(hand::turn(&situation).toll >= damage);
    assert!(speech::square(&situation, here).contains("Wallop lands when this turn ends"));
}

#[test]
fn every_shove_exit_and_mark_is_in_targets_and_places() {
    let mut seen = [0; 3];
    each_decision(|playthrough| {
        let situation = at_rest(playthrough);
        if !situation.is_turn() {
            return;
        }
        let groups = places::groups(&situation);
        let is_listed = |command| {
            groups.iter().flat_map(|(_, rows)| rows).any(|row| row.input == Input::Play(command))
        };
        for serial in situation.view.shoves() {
            assert!(is_listed(Command::Shove(serial)));
            seen[0] += 1;
        }
        for exit in situation.exits.iter().filter(|_| situation.view.can_march()) {
            assert!(is_listed(Command::March(exit.square)));
            seen[1] += 1;
        }
        let listed =
            groups.iter().find(|(name, _)| *name == "Marks").map_or(0, |(_, rows)| rows.len());
        assert!(listed >= situation.marks.len());
        seen[2] += situation.marks.len();
    });
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}
