use super::kit::*;
use crate::limits::{MAX_COMMANDS, RELEASED_MAX_COMMANDS};

fn finished(seed: u64) -> Playthrough {
    let mut playthrough = Playthrough::from_setup(random_setup(seed)).unwrap();
    play_randomly(&mut playthrough, &mut Dice::new(seed), usize::MAX);
    playthrough
}

/// Five heroes wander at random, which compresses worse than any purpose would, through a deep and harmless dungeon.
fn long_game() -> Game {
    let party = Hero::all().map(|hero| HeroRecord::seasoned(hero, Adventure::EMBERDEEP)).collect();
    let quest = Quest::Adventure(Adventure::GNAWED_CELLARS);
    let mut setup = Setup::new(quest, Difficulty::Easy, 1, party).in_edition(Edition::FIRST);
    (setup.xp, setup.script.depth, setup.script.menace) = (100_000, Some(199), Some(-120));
    let (mut game, dice) = (Game::new(setup).unwrap(), &mut Dice::new(1));
    for _ in 0..RELEASED_MAX_COMMANDS {
        let view = game.view();
        let (here, features) =
            (view.square_of(Figure::Hero(view.active())).unwrap(), view.sheets().features());
        let is_leisurely = |option: &Command| match *option {
            Command::Move(to) => {
                here.distance(to) <= 2 && features.iter().all(|feature| feature.square != to)
            }
            _ => !matches!(option, Command::EndTurn | Command::Face | Command::Operate(_)),
        };
        let leisurely: Vec<Command> = game.options().iter().copied().filter(is_leisurely).collect();
        game.apply(if leisurely.is_empty() { Command::EndTurn } else { pick(dice, &leisurely) })
            .unwrap();
    }
    game
}

fn recording(playthrough: &Playthrough) -> Value {
    serde_json::to_value(playthrough.game().unwrap().replay().unwrap().save()).unwrap()
}

fn refusal(field: &str, value: Value) -> String {
    let mut file = recording(&finished(0));
    *file.pointer_mut(field).unwrap() = value;
    Replay::load(|| &file).unwrap_err().to_string()
}

#[test]
fn a_replay_can_be_scrubbed_to_every_state_of_the_game() {
    for seed in 0..4 {
        let (mut game, dice) = (Game::new(random_setup(seed)).unwrap(), &mut Dice::new(seed));
        let mut fingerprints = vec![game.fingerprint()];
        while !game.options().is_empty() && fingerprints.len() < 60 {
            game.apply(random_command(&game, dice)).unwrap();
            fingerprints.push(game.fingerprint());
        }
        let file = serde_json::to_value(game.replay().unwrap().save()).unwrap();
        let replay = Replay::load(|| &file).unwrap();
        let scrubbed: Vec<u32> =
            (0..=replay.len()).map(|at| replay.game_at(at).fingerprint()).collect();
        assert_eq!(scrubbed, fingerprints);
        assert_eq!(replay.game_at(usize::MAX).fingerprint(), game.fingerprint());
    }
}

#[test]
fn the_last_adventure_can_be_replayed_from_the_study_after_a_reload() {
    let mut playthrough = finished(2);
    let end = playthrough.game().unwrap().fingerprint();
    playthrough.apply(StudyCommand::Conclude).unwrap();
    let replay = load(&to_json(&playthrough)).unwrap().last_replay().unwrap();
    assert_eq!(replay.game_at(replay.len()).fingerprint(), end);
}

fn open_link(data: &str) -> Result<Replay, LoadError> {
    let file: Value = serde_json::from_str(&unpack_link(data)?).unwrap();
    Replay::load(|| &file)
}

#[test]
fn a_replay_from_a_newer_release_says_so_whatever_its_shape() {
    let file = json!({"format": "emberdeep-replay", "rules": 4, "moves": "unheard of"});
    assert_eq!(
        Replay::load(|| &file),
        Err(LoadError::Newer("version 4 of the replay rules".into()))
    );
}

#[test]
fn a_link_opens_whatever_is_stuck_to_its_end_but_not_if_it_is_cut_short() {
    for seed in 0..6 {
        let replay = finished(seed).game().unwrap().replay().unwrap();
        let link = replay.link();
        for ending in ["", "_", "--", "see", "this1"] {
            assert_eq!(open_link(&format!("{link}{ending}")).as_ref(), Ok(&replay), "{ending}");
        }
        for lost in 1..20 {
            assert_eq!(open_link(&link[..link.len() - lost]), Err(LoadError::BrokenLink));
        }
    }
}

#[test]
fn a_game_past_5000_commands_keeps_its_replay_and_fits_a_link() {
    let mut game = long_game();
    game.apply(Command::Retreat).unwrap();
    let end = game.fingerprint();
    let mut playthrough = Playthrough::from_setup(game.setup.clone()).unwrap();
    playthrough.game = Some(game);
    let mut playthrough = load(&to_json(&playthrough)).unwrap();
    playthrough.apply(StudyCommand::Conclude).unwrap();
    let link = load(&to_json(&playthrough)).unwrap().last_replay().unwrap().link();
    println!("{} characters", link.len());
    assert!(link.len() < 8000);
    let replay = open_link(&link).unwrap();
    assert_eq!((replay.len(), replay.game_at(5001).fingerprint()), (5001, end));
}

#[test]
fn a_damaged_replay_is_refused_with_its_cause() {
    for (field, value, message) in [
        ("/format", json!("emberdeep-save"), "This is not an Emberdeep replay."),
        ("/rules", json!("2"), "rules: invalid type"),
        ("/rules", json!(0), "the format version is missing"),
        ("/commands/1", json!("move 99 99"), "command 2 cannot be played"),
        ("/commands/1", json!("move 1"), "commands[1]: unknown command “move 1”"),
        ("/commands", json!(["retreat", "retreat"]), "command 2 cannot be played"),
        ("/commands", json!(vec!["end"; MAX_COMMANDS + 1]), "more than 50,000 commands"),
        ("/setup/edition", json!(99), "newer release of Emberdeep (edition 99 of the rules)"),
        ("/setup/party", json!([]), "one to five different heroes"),
        ("/setup/script/rolls", json!([21]), "A fixed roll must be 1 to 20"),
        ("/setup/script/depth", json!(0), "depth must be 1 to 199"),
        ("/setup/quest", json!({"adventure": "moon"}), "unknown adventure “moon”"),
    ] {
        let refusal = refusal(field, value);
        assert!(refusal.contains(message), "{field}: {refusal}");
    }
}
