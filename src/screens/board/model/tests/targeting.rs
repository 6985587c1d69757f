use emberdeep_rules::{Action, Command, Figure, Playthrough, Square};

use super::rig::{Player, at_rest, each_decision, tap};
use crate::play::testing::{ATTACK, BESIDE_LEADER, BRUTE, fight, place_brute, staged};
use crate::screens::board::model::input::{Input, Reaction, Sheet};
use crate::screens::board::model::selection::{Selection, Subject};
use crate::screens::board::model::situation::Situation;
use crate::screens::board::model::tokens::{self, Moment};
use crate::screens::board::model::{attention, places, speech};

#[test]
fn a_finger_previews_an_attack_and_a_mouse_has_already() {
    let mut player = Player::at(&fight(15));
    assert_eq!(player.plays(tap(BESIDE_LEADER)), None);
    assert!(player.preview().headline.unwrap().contains("% for"));
    assert_eq!(player.plays(tap(BESIDE_LEADER)), Some(ATTACK));
    assert_eq!(player.selection, Selection::default());

    assert_eq!(player.clicks(BESIDE_LEADER), Some(ATTACK));
}

#[test]
fn a_click_previews_first_while_the_panel_shows_something_else() {
    let mut player = Player::at(&fight(15));
    player.send(tap(player.situation.heroes[1].square));
    assert_eq!(player.clicks(BESIDE_LEADER), None);
    assert_eq!(player.clicks(BESIDE_LEADER), Some(ATTACK));
}

#[test]
fn a_plain_tap_offers_the_best_free_attack() {
    let playthrough = staged(&["haskan"], |setup| place_brute(&mut setup.script, BESIDE_LEADER));
    let mut player = Player::at(&playthrough);
    player.send(tap(BESIDE_LEADER));
    let stances = tokens::stances(&player.situation, &player.selection, Moment::default());
    let shown = stances.iter().find(|stance| stance.figure == BRUTE).unwrap().odds;
    assert_eq!(player.preview().title, "Force Dart on Tunnel Brute");
    let command = player.plays(tap(BESIDE_LEADER)).unwrap();
    assert!(
        matches!(command, Command::Act(Action::Power(power), BRUTE) if power.name() == "Force Dart")
    );
    assert_eq!(shown, player.situation.odds(command));

    // The basic attack is still there for whoever asks for it.
    player.send(Input::Arm(Action::Attack));
    assert_eq!(player.plays(Input::Confirm), Some(ATTACK));
}

#[test]
fn an_armed_action_waits_for_one_of_its_targets() {
    let far = Square::new(2, 1);
    let playthrough = staged(&["haskan"], |setup| {
        place_brute(&mut setup.script, BESIDE_LEADER);
        place_brute(&mut setup.script, far);
    });
    let mut player = Player::at(&playthrough);
    let floor = player.situation.reach[0].square;
    player.send(Input::ArmSlot(0));

    let labels: Vec<String> = player.preview().offers.into_iter().map(|it| it.label).collect();
    assert_eq!(labels.len(), 2);
    assert_ne!(labels[0], labels[1]);
    let sought = attention::sought(&player.situation, &player.selection);
    assert!(sought.contains(&BESIDE_LEADER) && sought.contains(&far));

    assert_eq!(player.plays(tap(floor)), None);
    assert_eq!(player.selection.armed, None);
    player.send(tap(floor));
    assert_eq!(player.selection.picked, Some(Subject::Play(Command::Move(floor))));
}

#[test]
fn a_tap_on_what_the_readied_action_cannot_strike_says_so() {
    let mut player = Player::at(&fight(15));
    let friend = player.situation.heroes[1].square;
    player.send(Input::Arm(Action::Attack));
    assert_eq!(player.plays(tap(friend)), None);
    assert_eq!(player.preview().gist.unwrap(), "Not a target for Attack now");

    player.send(Input::PutAway);
    player.send(tap(friend));
    assert_eq!(player.preview().gist, None);
}

#[test]
fn a_monster_in_range_can_be_inspected_in_every_way_without_attacking() {
    let sheet = Sheet::Figure(BRUTE);
    let mut player = Player::at(&fight(15));
    assert_eq!(player.send(Input::Inspect(BESIDE_LEADER)), [Reaction::Open(sheet)]);

    player.send(Input::NextMonster);
    assert_eq!(player.send(Input::InspectCursor), [Reaction::Open(sheet)]);

    player.send(tap(BESIDE_LEADER));
    assert_eq!(player.preview().more.unwrap().input, Input::Open(sheet));

    let mut rows = places::groups(&player.situation).into_iter().flat_map(|(_, rows)| rows);
    assert_eq!(
        rows.find(|row| row.title == "Look at Tunnel Brute").unwrap().input,
        Input::Open(sheet)
    );
}

#[test]
fn inspecting_bare_floor_opens_the_active_heros_card() {
    let mut player = Player::at(&fight(15));
    let mut squares = player.situation.reach.iter().map(|reach| reach.square);
    player.selection.cursor = squares.find(|at| player.situation.feature_at(*at).is_none());
    let hero = Figure::Hero(player.situation.view.active());
    assert_eq!(player.send(Input::InspectCursor), [Reaction::Open(Sheet::Figure(hero))]);
}

#[test]
fn the_cursor_stops_at_the_dungeons_edge() {
    let mut player = Player::at(&fight(15));
    for _ in 0..10 {
        player.send(Input::MoveCursor { east: -1, south: 0 });
    }
    assert_eq!(player.selection.cursor.map(|at| at.x), Some(player.situation.tiles[0].origin.x));
}

#[test]
fn a_hint_is_shown_and_then_played() {
    let mut player = Player::at(&fight(15));
    assert_eq!(player.plays(Input::Hint), None);
    let advised = player.selection.advised(&player.situation);
    assert!(advised.is_some());
    assert_eq!(player.plays(Input::Hint), advised);
}

#[test]
fn the_tutorial_refuses_all_but_its_step() {
    let mut player = Player::at(&Playthrough::tutorial());
    let refusal = [Reaction::Refuse("Follow the tutorial’s step first")];
    assert_eq!(player.send(Input::EndTurn), refusal);
    assert_eq!(player.send(Input::Undo), refusal);
    assert_eq!(player.situation.options.len(), 1);
}

/// Haskan between two brutes, with the power of this name readied.
fn aiming(power: &str) -> (Player, Action) {
    let playthrough = staged(&["haskan"], |setup| {
        place_brute(&mut setup.script, BESIDE_LEADER);
        place_brute(&mut setup.script, Square::new(2, 1));
    });
    let mut player = Player::at(&playthrough);
    let mut actions = player.situation.actions.iter().map(|sheet| sheet.action);
    let action = actions.find(|it| matches!(it, Action::Power(it) if it.name() == power)).unwrap();
    player.send(Input::Arm(action));
    (player, action)
}

#[test]
fn a_readied_power_is_used_by_one_tap_on_a_target_whose_odds_are_showing() {
    let (mut player, dart) = aiming("Force Dart");
    let stances = tokens::stances(&player.situation, &player.selection, Moment::default());
    assert!(stances.iter().find(|stance| stance.figure == BRUTE).unwrap().odds.is_some());
    assert_eq!(player.plays(tap(BESIDE_LEADER)), Some(Command::Act(dart, BRUTE)));
}

#[test]
fn a_readied_blast_shows_whom_it_would_catch_first() {
    let (mut player, blast) = aiming("Emberball");
    assert_eq!(player.plays(tap(BESIDE_LEADER)), None);
    assert_eq!(player.plays(tap(BESIDE_LEADER)), Some(Command::Act(blast, BRUTE)));
}

#[test]
fn a_dragged_power_is_used_only_on_the_figure_that_it_has_previewed() {
    let (mut player, blast) = aiming("Emberball");
    let drop = Input::Press { square: BESIDE_LEADER, previewed: true };
    player.send(Input::Aim(blast, None));
    assert_eq!(player.plays(drop), None);

    player.send(Input::Aim(blast, Some(BESIDE_LEADER)));
    assert!(player.preview().title.starts_with("Emberball on Tunnel Brute"));
    assert_eq!(player.plays(drop), Some(Command::Act(blast, BRUTE)));
}

#[test]
fn a_thing_frames_every_monster_that_it_would_harm_without_a_roll() {
    let mut framed = 0;
    each_decision(|playthrough| {
        let mut player = Player::at(playthrough);
        let game = playthrough.game().unwrap();
        for command in game.options().iter().copied() {
            let Command::Operate(square) = command else { continue };
            if player.situation.feature_at(square).unwrap().id.key() != "brazier" {
                continue;
            }
            let mut after = playthrough.clone();
            after.apply(command).unwrap();
            let burns = |situation: &Situation, serial| {
                let conditions = &situation.monster(serial).unwrap().conditions;
                conditions.iter().any(|condition| condition.key() == "burning")
            };
            player.selection.picked = Some(Subject::Play(command));
            for stance in tokens::stances(&player.situation, &player.selection, Moment::default()) {
                let Figure::Monster(serial) = stance.figure else { continue };
                if !burns(&player.situation, serial) {
                    assert_eq!(stance.is_caught, burns(&at_rest(&after), serial));
                    framed += usize::from(stance.is_caught);
                }
            }
        }
    });
    assert!(framed > 0, "nobody stood by a brazier");
}

#[test]
fn a_monster_explains_each_condition_once() {
    each_decision(|playthrough| {
        let mut player = Player::at(playthrough);
        for monster in player.situation.monsters.clone() {
            player.selection.picked = Some(Subject::Figure(Figure::Monster(monster.serial)));
            let details = player.preview().details;
            for &condition in &monster.conditions {
                let line = speech::condition(&player.situation, condition);
                assert_eq!(details.iter().filter(|it| **it == line).count(), 1, "{line}");
            }
        }
    });
}
