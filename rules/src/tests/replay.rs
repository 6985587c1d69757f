use super::kit::*;
use crate::replay::{MAX_CHOICES, RULES_VERSION};

fn finished(seed: u64) -> Campaign {
    let mut campaign = Campaign::from_setup(random_setup(seed)).unwrap();
    play_randomly(&mut campaign, &mut Dice::new(seed), usize::MAX);
    campaign
}

fn recording(campaign: &Campaign) -> Value {
    serde_json::to_value(campaign.game().unwrap().replay().unwrap().save()).unwrap()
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
    let mut campaign = finished(2);
    let end = campaign.game().unwrap().fingerprint();
    campaign.study(StudyCommand::Conclude).unwrap();
    let replay = load(&to_json(&campaign)).unwrap().last_replay().unwrap();
    assert_eq!(replay.game_at(replay.len()).fingerprint(), end);
}

#[test]
fn a_replay_from_other_rules_is_refused_whatever_its_shape() {
    let rules = RULES_VERSION + 1;
    let file = json!({"format": "emberdeep-replay", "rules": rules, "moves": "unheard of"});
    assert_eq!(Replay::load(|| &file), Err(LoadError::OtherRules { rules }));
    assert_eq!(
        refusal("/rules", json!(0)),
        "This replay was recorded under other rules (version 0), so it would not show the same game."
    );
}

#[test]
fn a_game_begun_under_other_rules_plays_on_but_has_no_replay() {
    let mut save = to_json(&Campaign::from_setup(random_setup(1)).unwrap());
    save["campaign"]["game"]["record"]["rules"] = json!(0);
    let mut campaign = load(&save).unwrap();
    campaign.apply(Command::Retreat).unwrap();
    assert_eq!(campaign.game().unwrap().replay(), None);
    campaign.study(StudyCommand::Conclude).unwrap();
    assert_eq!(campaign.last_replay(), None);
}

#[test]
fn a_damaged_replay_is_refused_with_its_cause() {
    for (field, value, message) in [
        ("/format", json!("emberdeep-save"), "This is not an Emberdeep replay."),
        ("/choices/1", json!(9999), "command 2 cannot be played"),
        ("/choices", json!([0, 0]), "command 2 cannot be played"),
        ("/choices", json!(vec![1; MAX_CHOICES + 1]), "more than 5000 commands"),
        ("/setup/party", json!([]), "one to five different heroes"),
        ("/setup/script/rolls", json!([21]), "A fixed roll must be 1 to 20"),
        ("/setup/script/depth", json!(0), "depth must be 1 to 199"),
        ("/setup/quest", json!({"adventure": "moon"}), "unknown adventure “moon”"),
    ] {
        let refusal = refusal(field, value);
        assert!(refusal.contains(message), "{field}: {refusal}");
    }
}
