//! Format 1 to format 2. What the release really wrote is tested with the frozen release.

use super::format_1;
use super::kit::*;
use crate::playthrough::HISTORY_LENGTH;

/// Format 1 had no shop, and is given the second edition's.
fn released(seed: u64) -> Playthrough {
    let mut playthrough =
        Playthrough::from_setup(random_setup(seed).in_edition(Edition::FIRST)).unwrap();
    playthrough.growth =
        crate::playthrough::growth::Growth::new(SECOND, playthrough.dice.position.seed);
    playthrough.growth.restock(SECOND, &[], 1);
    playthrough
}

/// A campaign in the Study whose history is these quests, each told apart by its number of turns.
fn with_history(won: &[Adventure], history: &[(Adventure, Outcome)]) -> Value {
    let mut save = format_1::save(&Playthrough::new(1, &[Hero::QUINN], Difficulty::Easy).unwrap());
    let past = |(turns, &(adventure, outcome)): (u16, &(Adventure, Outcome))| {
        json!({
            "quest": Quest::Adventure(adventure), "difficulty": "easy", "outcome": outcome, "party": ["quinn"],
            "turns": turns, "kills": 0, "score": 0,
        })
    };
    save["campaign"]["history"] = json!((0..).zip(history).map(past).collect::<Vec<_>>());
    save["campaign"]["won"] = json!(won);
    save
}

fn first_victories(save: &Value) -> Vec<u16> {
    load(save).unwrap().first_victories().iter().map(|past| past.turns).collect()
}

#[test]
fn a_save_from_any_step_of_a_game_loses_nothing() {
    for seed in 0..18 {
        let (mut playthrough, dice) = (released(seed), &mut Dice::new(seed));
        for _ in 0..60 {
            play_randomly(&mut playthrough, dice, 1);
            assert_eq!(
                load(&format_1::save(&playthrough)).as_ref(),
                Ok(&playthrough),
                "seed {seed}"
            );
        }
        _ = playthrough.apply(Command::Retreat);
        let replay = playthrough.game().unwrap().replay().unwrap();
        let file = format_1::replay(&replay);
        assert_eq!(Replay::load(|| &file), Ok(replay));
        playthrough.apply(StudyCommand::Conclude).unwrap();
        // Format 1 kept neither.
        (playthrough.history[0].levelled, playthrough.history[0].found) = (Vec::new(), None);
        let loaded = load(&format_1::save(&playthrough)).unwrap();
        // Nor did it keep the gold and offers of a game that was won before the retreat.
        if playthrough.history[0].outcome == Outcome::Victory {
            playthrough.growth = loaded.growth.clone();
        }
        assert_eq!(loaded, playthrough, "seed {seed}");
    }
}

#[test]
fn an_adventure_ends_in_the_first_edition_and_the_study_is_in_the_current_one() {
    let mut playthrough = load(&format_1::save(&released(1))).unwrap();
    play_randomly(&mut playthrough, &mut Dice::new(1), usize::MAX);
    assert_eq!(
        (playthrough.game().unwrap().view().edition(), playthrough.news()),
        (Edition::FIRST, None)
    );
    playthrough.apply(StudyCommand::Conclude).unwrap();
    assert!(Hero::all().all(|hero| playthrough.hero(hero).edition == Edition::current()));
    assert_eq!(playthrough.last_replay().unwrap().game_at(0).view().edition(), Edition::FIRST);
    playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    assert_eq!(playthrough.game().unwrap().view().edition(), Edition::current());
}

#[test]
fn the_news_waits_through_a_reload_until_it_is_read_or_the_party_sets_out() {
    let fresh = Playthrough::new(1, &[Hero::QUINN], Difficulty::Easy).unwrap();
    assert_eq!(fresh.news(), None);
    for command in [StudyCommand::ReadNews, StudyCommand::Begin(fresh.next_quest())] {
        let mut playthrough = load(&to_json(&load(&format_1::save(&fresh)).unwrap())).unwrap();
        assert!(playthrough.news().is_some_and(|news| !news.is_empty()));
        playthrough.apply(command).unwrap();
        _ = (playthrough.apply(Command::Retreat), playthrough.apply(StudyCommand::Conclude));
        assert_eq!(
            (playthrough.game(), load(&to_json(&playthrough)).unwrap().news()),
            (None, None)
        );
    }
}

#[test]
fn a_tutorial_keeps_its_own_lessons_to_the_last() {
    let fixed = &Edition::FIRST.rules().tutorial;
    let mut setup = crate::tutorial::setup().in_edition(Edition::FIRST);
    (setup.xp, setup.script) = (fixed.xp, Script::default());
    (setup.script.rolls, setup.script.tiles) = (fixed.rolls.to_vec(), fixed.tiles.to_vec());
    (setup.script.encounters, setup.script.treasures) =
        (fixed.encounters.to_vec(), fixed.treasures.to_vec());
    let mut playthrough = Playthrough::from_setup(setup).unwrap();
    while let Some(command) = playthrough.lesson().unwrap().command {
        playthrough = load(&format_1::save(&playthrough)).unwrap();
        playthrough.apply(command).unwrap();
    }
    playthrough.apply(StudyCommand::Conclude).unwrap();
    assert_eq!(
        (playthrough.lesson().map(|lesson| (lesson.step, lesson.of)), playthrough.news()),
        (Some((14, 15)), None)
    );
}

#[test]
fn a_seeded_save_keeps_the_party_that_its_seed_gave() {
    let seeded =
        SeededRun::linked(None, Adventure::SILENT_ABBEY, "Été’s", Difficulty::Hard).unwrap();
    let playthrough = Playthrough::seeded(&seeded);
    assert_eq!(load(&format_1::save(&playthrough)), Ok(playthrough));
}

#[test]
fn a_game_whose_choices_cannot_be_played_keeps_its_undo_and_plays_on_without_a_replay() {
    for (field, value) in [("rules", json!(0)), ("choices", json!([9999]))] {
        let mut playthrough = released(0);
        playthrough.apply(playthrough.game().unwrap().options()[0]).unwrap();
        let mut save = format_1::save(&playthrough);
        save["campaign"]["game"]["record"][field] = value;
        let mut playthrough = load(&to_json(&load(&save).unwrap())).unwrap();
        assert_eq!(playthrough.game().unwrap().replay(), None);
        playthrough.apply(Command::Undo).unwrap();
        playthrough.apply(Command::Retreat).unwrap();
        playthrough.apply(StudyCommand::Conclude).unwrap();
        assert_eq!(playthrough.last_replay(), None);
    }
}

#[test]
fn treasure_that_the_choices_do_not_explain_counts_as_found_if_it_was_not_brought() {
    let mut playthrough = released(0);
    let pack = &mut playthrough.game.as_mut().unwrap().state.view.heroes[0].record.pack;
    pack.truncate(PACK_SIZE - 1);
    pack.push(Treasure::SWORD_1);
    assert_eq!(
        load(&format_1::save(&playthrough)).unwrap().game().unwrap().view().found,
        [Treasure::SWORD_1]
    );
}

#[test]
fn first_victories_are_recovered_from_the_history() {
    use Adventure as A;
    use Outcome::{Defeat, Victory};
    let won = [A::GNAWED_CELLARS, A::LAMPLIGHTERS];
    let whole = [
        (A::GNAWED_CELLARS, Defeat),
        (A::GNAWED_CELLARS, Victory),
        (A::GNAWED_CELLARS, Victory),
        (A::LAMPLIGHTERS, Victory),
    ];
    assert_eq!(first_victories(&with_history(&won, &whole)), [1, 3]);

    // The Warrens were open before this victory in the Cellars, so the first one has been forgotten.
    let mut cut_short = vec![(A::LAMPLIGHTERS, Defeat), (A::GNAWED_CELLARS, Victory)];
    cut_short.resize(HISTORY_LENGTH, (A::LAMPLIGHTERS, Victory));
    assert_eq!(first_victories(&with_history(&won, &cut_short)), [2]);
}

#[test]
fn a_damaged_replay_is_refused_with_its_cause() {
    let sound = format_1::replay(&released(0).game().unwrap().replay().unwrap());
    for (choices, cause) in [
        (json!([1, 9999]), "command 2 cannot be played"),
        (json!([0, 0]), "command 2 cannot be played"),
        (json!([1, "end"]), "choices[1]: invalid type"),
        (json!(vec![1; 5001]), "more than 5000 commands"),
    ] {
        let mut file = sound.clone();
        file["choices"] = choices;
        let refusal = Replay::load(|| &file).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_retreat_that_an_earlier_format_called_a_defeat_is_read_as_a_retreat() {
    let mut playthrough = released(0);
    playthrough.apply(Command::Retreat).unwrap();
    for _ in ["on its result screen", "back in the Study"] {
        let mut second = to_json(&playthrough);
        second["version"] = json!(2);
        for save in [format_1::save(&playthrough), second] {
            let old = save.to_string().replace(r#""outcome":"retreat""#, r#""outcome":"defeat""#);
            assert_ne!(old, save.to_string());
            assert_eq!(load(&serde_json::from_str(&old).unwrap()).as_ref(), Ok(&playthrough));
        }
        _ = playthrough.apply(StudyCommand::Conclude);
    }
}
