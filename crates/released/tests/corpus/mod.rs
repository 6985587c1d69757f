//! Everything that a release saved or shared opens, holds what it held, and plays as it played.

use emberdeep_released::{
    DailyRecord, ExpeditionRecord, Leg, LinkRecord, ReplayRecord, SaveRecord, Step, Story, gains,
    seen,
};
use emberdeep_rules::{
    Command, Edition, Mode, Playthrough, Replay, SeededRun, StudyCommand, unpack_link,
};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::path::PathBuf;
use std::sync::LazyLock;

pub static SAVES: LazyLock<Vec<SaveRecord>> = LazyLock::new(|| records("saves", 388));

fn records<T: DeserializeOwned>(kind: &str, at_least: usize) -> Vec<T> {
    let records: Vec<T> = by_release(kind).into_iter().map(|(_, record)| record).collect();
    assert!(records.len() >= at_least, "only {} {kind}", records.len());
    records
}

fn by_release<T: DeserializeOwned>(kind: &str) -> Vec<(Edition, T)> {
    super::prepare();
    let mut records = Vec::new();
    for edition in Edition::all() {
        let path = PathBuf::from(format!("../../editions/{}/{kind}.json.gz", edition.number()));
        if path.exists() {
            let released = emberdeep_released::read(&path).unwrap();
            records.extend(released.into_iter().map(|record| (edition, record)));
        }
    }
    records
}

/// Reports the first line that differs.
fn assert_lines(now: &[String], released: &[String], place: &str) {
    for line in 0..now.len().max(released.len()) {
        assert_eq!(now.get(line), released.get(line), "{place} (left is now, right as released)");
    }
}

fn assert_step(now: &Step, released: &Step, name: &str, number: usize) {
    let place = format!("{name}: command {number}, {}", released.command);
    assert_eq!(now.command, released.command, "{place}");
    assert_lines(&now.revealed, &released.revealed, &place);
    assert_lines(&now.table, &released.table, &place);
}

pub fn saved_again(playthrough: &Playthrough, name: &str) -> Playthrough {
    let file = serde_json::to_value(playthrough.save()).unwrap();
    Playthrough::load(|| &file).expect(name)
}

fn play_steps(playthrough: &mut Playthrough, steps: &[Step], name: &str) {
    for (number, step) in steps.iter().enumerate() {
        let options = playthrough.game().expect(name).options().iter().copied();
        let command = options
            .chain([Command::Undo, Command::Retreat])
            .find(|&command| seen::command(command) == step.command)
            .unwrap_or_else(|| panic!("{name}: {} is not offered", step.command));
        assert_step(&Step::play(playthrough, command).expect(name), step, name, number);
    }
}

fn assert_story(mut playthrough: Playthrough, story: &Story, name: &str) {
    assert_lines(&seen::holdings(&playthrough), &story.holds, name);
    if !story.gains.is_empty() {
        assert_lines(&gains::holdings(&playthrough), &story.gains, name);
    }
    play_steps(&mut playthrough, &story.steps, name);
    if playthrough.game().is_some() {
        playthrough.apply(StudyCommand::Conclude).expect(name);
    }
    let mut playthrough = saved_again(&playthrough, name);
    assert_lines(
        &seen::holdings(&playthrough),
        &story.holds_afterwards,
        &format!("{name}: at the end"),
    );
    if playthrough.mode() == Mode::Campaign {
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).expect(name);
    }
}

#[test]
fn every_save_holds_what_it_held_and_plays_on_as_it_did() {
    for SaveRecord { name, file, story } in SAVES.iter() {
        assert_story(Playthrough::load(|| file).expect(name), story, name);
    }
}

#[test]
fn every_save_is_the_same_game_once_saved_in_the_current_format() {
    for SaveRecord { name, file, story } in SAVES.iter() {
        let mut playthrough = saved_again(&Playthrough::load(|| file).expect(name), name);
        assert_lines(&seen::holdings(&playthrough), &story.holds, name);
        play_steps(&mut playthrough, &story.steps[..story.steps.len().min(25)], name);
    }
}

#[test]
fn every_replay_shows_the_game_that_was_played() {
    for ReplayRecord { name, file, start, steps } in records("replays", 109) {
        let replay = Replay::load(|| &file).expect(&name);
        let shared_again = serde_json::to_value(replay.save()).unwrap();
        assert!(Replay::load(|| &shared_again).expect(&name) == replay, "{name}");
        assert_eq!(replay.len(), steps.len(), "{name}");
        let mut game = replay.game_at(0);
        assert_lines(&seen::table(&game), &start, &name);
        for (number, step) in steps.iter().enumerate() {
            let now = Step::play_alone(&mut game, replay.command(number).unwrap()).expect(&name);
            assert_step(&now, step, &name, number);
        }
        assert_lines(&seen::table(&replay.game_at(replay.len())), &seen::table(&game), &name);
    }
}

#[test]
fn every_replay_fits_a_chat_message_as_a_link() {
    const ADDRESS: &str = "https://someone.example.org/games/emberdeep/#replay=";
    let (mut lengths, mut numbers) = (Vec::new(), 0_u64);
    for ReplayRecord { name, file, .. } in records("replays", 109).into_iter().take(109) {
        let replay = Replay::load(|| &file).expect(&name);
        let link = replay.link();
        let packed: Value = serde_json::from_str(&unpack_link(&link).unwrap()).unwrap();
        assert!(Replay::load(|| &packed).expect(&name) == replay, "{name}");
        lengths.push(ADDRESS.len() + link.len());
        for number in packed["numbers"].as_array().unwrap() {
            numbers = numbers.wrapping_mul(31).wrapping_add(number.as_u64().unwrap());
        }
    }
    lengths.sort_unstable();
    let (median, longest) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
    println!("{} links: median {median} characters, longest {longest}", lengths.len());
    assert!(longest <= 2000);
    assert_eq!(
        numbers, 9_828_880_506_009_278_967,
        "a link that has been shared would now number its commands otherwise"
    );
}

#[test]
fn every_seed_link_gives_the_game_that_it_gave() {
    for LinkRecord { link, story } in records("links", 44) {
        assert_story(link.open().unwrap(), &story, &format!("{link:?}"));
    }
}

#[test]
fn every_daily_is_the_adventure_that_it_was() {
    for DailyRecord { day, adventure } in records("dailies", 200) {
        assert_eq!(SeededRun::daily(day).adventure().key(), adventure, "day {day}");
    }
}

#[test]
fn every_expedition_goes_as_it_went_from_the_save_of_each_stop() {
    let records = by_release::<ExpeditionRecord>("expeditions");
    assert!(records.len() >= 11);
    for (edition, record) in records {
        let mut playthrough = record.open(edition).unwrap();
        for (number, Leg { route, file, holds, steps }) in record.legs.iter().enumerate() {
            let name = format!("rank {}, leg {number}: {route}", record.rank);
            let command =
                playthrough.route_options().into_iter().find(|it| it.to_string() == *route);
            assert_lines(
                &Leg::travel(&mut playthrough, command.expect(&name)).expect(&name),
                holds,
                &name,
            );
            playthrough = Playthrough::load(|| file).expect(&name);
            assert_lines(&Leg::holdings(&playthrough), holds, &name);
            play_steps(&mut playthrough, steps, &name);
        }
        assert!(playthrough.expedition().unwrap().outcome().is_some(), "rank {}", record.rank);
    }
}
