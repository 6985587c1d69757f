use emberdeep_rules::{Command, EncounterId, Game, HeroSheet, Prompt};

use super::rig::{at_rest, each_decision};
use crate::play::testing::{encounter, staged};
use crate::screens::board::model::prompts::{self, Answer, Question};

/// What is asked once a party has waited until Dread draws this card, and what may be answered.
fn sheet(card: EncounterId, xp: i32) -> Option<(Question, Vec<Command>)> {
    let mut playthrough = staged(&["quinn", "vistra", "tarak"], |setup| {
        (setup.xp, setup.script.encounters) = (xp, vec![card]);
    });
    for _ in 0..3 {
        playthrough.apply(Command::EndTurn).unwrap();
    }
    let situation = at_rest(&playthrough);
    let is_sheet = matches!(situation.prompt, Some(Prompt::Encounter { .. }));
    is_sheet.then(|| (prompts::question(&situation).unwrap(), situation.options))
}

fn labels(answers: &[Answer]) -> Vec<&str> {
    answers.iter().map(|answer| answer.label.as_str()).collect()
}

#[test]
fn every_encounter_sheet_offers_exactly_what_may_be_played() {
    let sheets = EncounterId::all().flat_map(|card| [sheet(card, 0), sheet(card, 5)]).flatten();
    let sheets: Vec<_> = sheets.collect();
    assert!(sheets.len() > 80);
    for (question, options) in sheets {
        let answers = question.entries.iter().chain(&question.buttons);
        assert_eq!(answers.map(|answer| answer.command).collect::<Vec<_>>(), options);
        assert!(options.contains(&question.default.unwrap()), "{question:?}");
    }
}

#[test]
fn a_choice_gives_the_odds_and_the_health_of_all_whom_it_touches() {
    let (question, _) = sheet(encounter("dart-volley"), 5).unwrap();
    assert_eq!(question.title, "Tarak’s encounter");
    assert_eq!(labels(&question.buttons), ["Pay 5 XP to cancel"]);
    assert!(question.warning.is_some());
    assert_eq!(question.party.len(), 3);
    let everyone_down = question.entries[0].odds.join("\n");
    for part in ["Quinn", "Vistra", "Tarak", "% to pass · "] {
        assert!(everyone_down.contains(part), "{everyone_down}");
    }
    assert_eq!(question.entries[1].odds, ["Tarak: 2 damage · Shielded"]);
}

#[test]
fn an_encounter_with_no_choice_is_faced_or_cancelled() {
    let (question, _) = sheet(encounter("scythe"), 10).unwrap();
    assert_eq!(labels(&question.buttons), ["Face it", "Pay 5 XP to cancel"]);
    assert_eq!(question.party.len(), 1);
    assert!(question.odds[0].starts_with("Tarak: ") && question.odds[0].contains(" damage ("));
    assert!(sheet(encounter("scythe"), 4).is_none());
}

#[test]
fn every_question_lists_all_its_answers_and_has_a_default() {
    let mut asked = 0;
    each_decision(|playthrough| {
        let situation = at_rest(playthrough);
        let Some(question) = prompts::question(&situation) else {
            return assert!(matches!(
                situation.prompt,
                Some(Prompt::Turn(_) | Prompt::LevelUp { .. })
            ));
        };
        let answers = question.entries.iter().chain(&question.buttons);
        let finds = question.finds.iter().map(|find| find.command);
        let commands: Vec<Command> = answers.map(|answer| answer.command).chain(finds).collect();
        // A full pack has one answer, which is its best exchange if it has any.
        let is_listed = |option: &Command| match *option {
            Command::Give(hero) | Command::Exchange(hero, _) => commands.iter().any(
                |it| matches!(*it, Command::Give(to) | Command::Exchange(to, _) if to == hero),
            ),
            _ => commands.contains(option),
        };
        assert!(situation.options.iter().all(is_listed), "{question:?}");
        assert!(commands.iter().all(|it| situation.offers(*it) || *it == Command::Undo));
        assert!(commands.contains(&question.default.unwrap()));
        asked += 1;
    });
    assert!(asked > 0);
}

#[test]
fn every_hero_is_offered_a_treasure_and_no_answer_takes_a_card_out_of_a_pack() {
    let (mut asked, mut full) = (0, 0);
    each_decision(|playthrough| {
        let Some(Prompt::Treasure { card, .. }) = playthrough.game().map(Game::prompt) else {
            return;
        };
        let situation = at_rest(playthrough);
        let question = prompts::question(&situation).unwrap();
        assert_eq!(question.default, Some(situation.view.safe_way_to_take(card)));
        assert_eq!(
            labels(&question.buttons),
            [format!("Sell for {} gold", emberdeep_rules::Edition::current().sale_price(card))]
        );
        assert_eq!(question.entries.len(), situation.heroes.len());
        for (answer, hero) in question.entries.iter().zip(&situation.heroes) {
            assert_eq!(answer.label, format!("Give to {}", hero.id.name()));
            let mut after = playthrough.clone();
            after.apply(answer.command).unwrap();
            let asks = matches!(after.game().unwrap().prompt(), Prompt::Discard { .. });
            assert_eq!(asks, answer.text.ends_with("pack is full"), "{answer:?}");
            let paid = after.game().unwrap().view().gold() - situation.view.gold();
            assert_eq!(
                paid > 0,
                answer.text == format!("Belt is full: sells for {paid} gold"),
                "{answer:?}"
            );
            full += usize::from(asks || paid > 0);
        }
        asked += 1;
    });
    assert!(asked > 0 && full > 0, "{asked} {full}");
}

#[test]
fn a_full_pack_gives_each_cards_price_and_a_way_back_to_the_other_heroes() {
    let mut overfilled = 0;
    each_decision(|playthrough| {
        let situation = at_rest(playthrough);
        let is_full =
            |hero: &&HeroSheet| situation.view.record(hero.id).unwrap().packed_slots().count() == 8;
        let Some(hero) = situation.heroes.iter().find(is_full) else { return };
        let mut playthrough = playthrough.clone();
        let is_given = playthrough.apply(Command::Give(hero.id)).is_ok();
        if !is_given || !matches!(playthrough.game().unwrap().prompt(), Prompt::Discard { .. }) {
            return;
        }
        let mut question = prompts::question(&at_rest(&playthrough)).unwrap();
        for answer in &question.entries {
            let mut after = playthrough.clone();
            after.apply(answer.command).unwrap();
            let paid = after.game().unwrap().view().gold() - situation.view.gold();
            assert!(answer.text.ends_with(&format!(" Sells for {paid} gold.")), "{answer:?}");
        }
        let back = question.buttons.remove(0);
        assert_eq!(back.label, "Choose another hero");
        playthrough.apply(back.command).unwrap();
        assert_eq!(prompts::question(&at_rest(&playthrough)), prompts::question(&situation));
        overfilled += 1;
    });
    assert!(overfilled > 0);
}
