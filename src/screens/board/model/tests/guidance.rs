//! What the board says before and after a command.

use emberdeep_rules::{Card, Command, EncounterId};
use leptos::prelude::*;

use super::rig::{Player, at_rest, each_decision};
use crate::play::testing::{
    ATTACK, BESIDE_LEADER, Rig, encounter, fight, hero, place_brute, staged,
};
use crate::screens::board::model::announcements::Narrator;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::selection::Subject;
use crate::screens::board::model::situation::Situation;
use crate::screens::board::model::{notices, places, preview, speech};

fn now(rig: &Rig) -> Situation {
    at_rest(&rig.controller.playthrough().get().unwrap())
}

/// Waits until Dread has drawn each card, and gives the text left up with the last.
fn text_after_drawing(cards: &[EncounterId]) -> (Situation, String) {
    let rig = Rig::still(staged(&["quinn"], |setup| {
        setup.script.encounters = cards.to_vec();
        setup.script.rolls = vec![1; 8];
    }));
    for _ in 0..3 * cards.len() {
        rig.controller.play(Command::EndTurn);
    }
    if rig.controller.with_game(|game| game.options().contains(&Command::Choose(0))) == Some(true) {
        rig.controller.play(Command::Choose(0));
    }
    let drawn = rig.controller.stage().encounter.get().unwrap();
    assert_eq!(Some(&drawn.card), cards.last());
    let text = notices::encounter_text(&now(&rig), &drawn);
    (now(&rig), text)
}

#[test]
fn an_environment_that_replaces_another_shows_its_own_text() {
    let environments: Vec<EncounterId> =
        EncounterId::all().filter(|card| Card::Encounter(*card).kind() == "Environment").collect();
    assert!(environments.len() > 1);
    for pair in environments.windows(2) {
        let (situation, text) = text_after_drawing(pair);
        assert!(text.starts_with(&speech::rules(&situation, Card::Encounter(pair[1]))), "{text}");
    }
}

#[test]
fn an_encounter_tells_what_it_did_and_what_its_condition_does() {
    let (situation, text) = text_after_drawing(&[encounter("centipede")]);
    let condition = *situation.heroes[0].conditions.iter().find(|id| id.is_harmful()).unwrap();
    assert!(text.starts_with("Quinn"), "{text}");
    assert!(text.ends_with(&speech::condition(&situation, condition)), "{text}");
}

#[test]
fn every_preview_explains_the_conditions_that_its_card_gives() {
    let mut explained = 0;
    each_decision(|playthrough| {
        let mut player = Player::at(playthrough);
        for command in player.situation.options.clone() {
            let Some(card) = preview::card_of(&player.situation, command) else { continue };
            for id in card.conditions(player.situation.view.edition()) {
                player.send(Input::Pick(Subject::Play(command)));
                let line = speech::condition(&player.situation, id);
                assert!(player.preview().details.contains(&line), "{}: {line}", card.name());
                explained += 1;
            }
        }
    });
    assert!(explained > 0);
}

#[test]
fn every_button_that_moves_the_hero_says_what_the_move_costs() {
    let (mut hazards, mut actions) = (0, 0);
    each_decision(|playthrough| {
        let mut player = Player::at(playthrough);
        let rows = places::groups(&player.situation).into_iter().flat_map(|(_, rows)| rows);
        for (label, input) in rows.map(|row| (row.title, row.input)) {
            let Input::Play(Command::Move(square)) = input else { continue };
            let reach = player.situation.reach_at(square).unwrap();
            assert_eq!(label.contains("steps onto"), reach.harmful, "{label}");
            assert_eq!(label.contains("uses your action"), reach.uses_action, "{label}");
            hazards += u32::from(reach.harmful);
            let uses_action = reach.uses_action;
            actions += u32::from(uses_action);

            player.send(Input::Pick(Subject::Play(Command::Move(square))));
            let shown = player.preview();
            let line = shown.title + &shown.gist.or(shown.headline).unwrap_or_default();
            assert_eq!(line.contains("uses your action"), uses_action, "{line}");
        }
    });
    assert!(hazards > 0 && actions > 0, "{hazards} hazards, {actions} actions");
}

#[test]
fn each_line_and_each_turn_is_spoken_once() {
    let rig = Rig::still(fight(2));
    let log = rig.controller.stage().log;
    let mut narrator = Narrator::new(&log.get());
    let mut news = || narrator.news(&now(&rig), &log.get());
    assert_eq!(news().unwrap(), "Quinn’s turn. Next: Tunnel Brute, then Vistra.");
    assert_eq!(news(), None);

    rig.controller.play(ATTACK);
    let attack = news().unwrap();
    assert!(attack.starts_with("Quinn attacks") && attack.ends_with("Miss."), "{attack}");

    rig.controller.play(Command::EndTurn);
    let next = news().unwrap();
    assert!(!next.contains("Quinn attacks") && next.contains("Tunnel Brute"), "{next}");
    assert!(next.contains("Vistra’s turn. Next: "), "{next}");
}

#[test]
fn a_new_level_stays_on_show_with_both_sides_of_the_card() {
    let rig = Rig::still(staged(&["quinn"], |setup| {
        (setup.xp, setup.script.rolls) = (5, vec![20]);
        place_brute(&mut setup.script, BESIDE_LEADER);
    }));
    rig.controller.play(ATTACK);
    rig.controller.play(Command::Continue);

    assert_eq!(rig.controller.stage().levelled.get(), Some(hero("quinn")));
    let former = notices::former_face(&now(&rig), hero("quinn")).unwrap();
    assert_eq!((former.level, former.health, former.stats.max_health), (1, 8, 8));
    let (headline, gains) = notices::new_level(&now(&rig), hero("quinn")).unwrap();
    assert_eq!(headline, "Quinn is Level 2");
    assert!(gains.replace('\u{a0}', " ").starts_with("HP 8 → 10 · AC 17 → 18"), "{gains}");
}
