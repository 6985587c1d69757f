use emberdeep_rules::{Command, HeroSheet, PACK_SIZE, Prompt};

use super::rig::{at_rest, each_decision};
use crate::screens::board::model::prompts;

#[test]
fn every_question_lists_all_its_answers_and_has_a_default() {
    let mut asked = 0;
    each_decision(|campaign| {
        let situation = at_rest(campaign);
        let Some(question) = prompts::question(&situation) else {
            return assert!(matches!(
                situation.prompt,
                Some(Prompt::Turn(_) | Prompt::LevelUp { .. })
            ));
        };
        let answers = question.entries.iter().chain(&question.buttons);
        let commands: Vec<Command> = answers.map(|answer| answer.command).collect();
        assert!(situation.options.iter().all(|option| commands.contains(option)), "{question:?}");
        assert!(commands.contains(&question.default.unwrap()));
        asked += 1;
    });
    assert!(asked > 0);
}

#[test]
fn a_full_pack_has_a_way_back_to_the_other_heroes() {
    let mut overfilled = 0;
    each_decision(|campaign| {
        let situation = at_rest(campaign);
        let is_full = |hero: &&HeroSheet| hero.pack.len() == PACK_SIZE;
        let Some(hero) = situation.heroes.iter().find(is_full) else { return };
        let mut campaign = campaign.clone();
        if campaign.apply(Command::Give(hero.id)).is_err() {
            return;
        }
        let back = prompts::question(&at_rest(&campaign)).unwrap().buttons.remove(0);
        assert_eq!(back.label, "Choose another hero");
        campaign.apply(back.command).unwrap();
        assert_eq!(prompts::question(&at_rest(&campaign)), prompts::question(&situation));
        overfilled += 1;
    });
    assert!(overfilled > 0);
}
