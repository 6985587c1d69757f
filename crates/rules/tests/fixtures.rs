//! The committed saves and replays, which every release must open and play on from.
#![cfg(test)]

use emberdeep_rules::{Command, Playthrough, Prompt, Replay, StudyCommand};
use serde_json::Value;
use std::collections::{BTreeMap, HashSet};
use std::{fs, mem, path::Path};

/// One for each edition. The last is recorded again by `make fixtures`, until it is released.
const FOLDERS: [&str; 2] = ["../../e2e/fixtures", "../../e2e/fixtures/second"];

/// By name, without the extension.
fn fixtures(folder: &str) -> BTreeMap<String, Value> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.file_name()?.to_str()?.strip_suffix(".json")?.to_owned();
        Some((name, serde_json::from_slice(&fs::read(path).unwrap()).unwrap()))
    };
    fs::read_dir(folder).unwrap().filter_map(read).collect()
}

#[test]
fn every_save_opens_and_plays_on() {
    let mut situations = HashSet::new();
    let files: Vec<_> = FOLDERS.into_iter().flat_map(fixtures).collect();
    for (name, file) in files.iter().filter(|(name, _)| !name.starts_with("replay")) {
        let mut playthrough = Playthrough::load(|| file).expect(name);
        situations.insert(playthrough.game().map(|game| mem::discriminant(&game.prompt())));
        if playthrough.game().is_none() {
            playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).expect(name);
        }
        for step in 0..60 {
            let game = playthrough.game().unwrap();
            let command = match game.prompt() {
                Prompt::Over(_) => break,
                _ if step == 59 => Command::Retreat,
                Prompt::Turn(_) if step % 3 == 2 => Command::EndTurn,
                _ => *game.options().iter().rev().cycle().nth(step + 1).expect(name),
            };
            playthrough.apply(command).expect(name);
        }
        playthrough.apply(StudyCommand::Conclude).expect(name);
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).expect(name);
        let saved = serde_json::to_value(playthrough.save()).unwrap();
        assert_eq!(Playthrough::load(|| &saved), Ok(playthrough), "{name}");
    }
    assert_eq!(situations.len(), 11, "the Study, and each of the ten kinds of prompt");
}

/// The browser's tests hold the wasm build to the same file.
#[test]
fn every_replay_ends_with_its_fingerprint() {
    let mut fingerprints = serde_json::Map::new();
    for (folder, prefix) in FOLDERS.into_iter().zip(["", "second/"]) {
        for (name, file) in fixtures(folder).iter().filter(|(name, _)| name.starts_with("replay-"))
        {
            let replay = Replay::load(|| file).expect(name);
            let game = replay.game_at(replay.len());
            assert!(matches!(game.prompt(), Prompt::Over(_)), "{name} is unfinished");
            fingerprints.insert(format!("{prefix}{name}"), game.fingerprint().into());
        }
    }
    let now = Value::Object(fingerprints);
    assert!(now == fixtures("../../e2e/share")["fingerprints"], "they are now {now:#}");
}
