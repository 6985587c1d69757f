//! Damaged files either get a message, or play on without a panic or a lock, and open again afterwards.

use super::format_1;
use super::kit::*;
use std::collections::BTreeMap;

const EXTREMES: [i64; 21] = [
    i32::MIN as i64,
    -1_000_000,
    -32_768,
    -128,
    -1,
    0,
    1,
    2,
    5,
    20,
    50,
    127,
    199,
    255,
    1000,
    10_000,
    32_767,
    65_535,
    1_000_000,
    i32::MAX as i64,
    u32::MAX as i64,
];

struct Sample {
    file: Value,
    fields: Vec<Vec<String>>,
}

/// The pointer of every value in a file. Those that differ only in their indices are grouped, so that a long deck
/// is not hit more often than a lone number.
pub fn pointers_by_field(file: &Value) -> Vec<Vec<String>> {
    let mut fields = BTreeMap::new();
    gather(file, String::new(), &mut fields);
    fields.into_values().collect()
}

fn gather(value: &Value, pointer: String, fields: &mut BTreeMap<String, Vec<String>>) {
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        gather(item, format!("{pointer}/{index}"), fields);
    }
    for (key, item) in value.as_object().into_iter().flatten() {
        gather(item, format!("{pointer}/{key}"), fields);
    }
    fields.entry(pointer.replace(char::is_numeric, "")).or_default().push(pointer);
}

/// Another id of the same kind.
fn swapped(key: &str, dice: &mut Dice) -> Option<&'static str> {
    let kinds: [Vec<&str>; 13] = [
        Hero::all().map(Hero::key).collect(),
        Power::all().map(Power::key).collect(),
        Treasure::all().map(Treasure::key).collect(),
        Monster::all().map(Monster::key).collect(),
        Encounter::all().map(Encounter::key).collect(),
        Condition::all().map(Condition::key).collect(),
        TileId::all().map(TileId::key).collect(),
        Feature::all().map(Feature::key).collect(),
        Adventure::all().chain([Adventure::FIRST_STEPS]).map(Adventure::key).collect(),
        vec![
            "hero_phase",
            "end_hero_phase",
            "exploration",
            "monster_phase",
            "settle",
            "signpost",
            "doorway",
            "dread",
        ],
        vec!["fight", "hard_fight", "shrine", "find", "unknown", "key", "vault", "goal"],
        vec!["north", "east", "south", "west"],
        vec!["end", "face", "cancel", "continue", "leave", "retreat"],
    ];
    kinds.iter().find(|keys| keys.contains(&key)).map(|keys| pick(dice, keys))
}

impl Sample {
    fn new(file: Value) -> Self {
        Self { fields: pointers_by_field(&file), file }
    }

    fn any_pointer(&self, field: usize, dice: &mut Dice) -> &str {
        &self.fields[field][dice.below(self.fields[field].len())]
    }

    fn mutated(&self, dice: &mut Dice) -> Value {
        let mut file = self.file.clone();
        for _ in 0..=dice.below(2) {
            let field = dice.below(self.fields.len());
            let (pointer, sibling) = (self.any_pointer(field, dice), self.any_pointer(field, dice));
            let Some(value) = file.pointer_mut(pointer) else { continue };
            match value {
                Value::Number(_) => *value = json!(pick(dice, &EXTREMES)),
                Value::Bool(flag) => *flag = !*flag,
                Value::String(key) => {
                    *key = swapped(key, dice).unwrap_or("18446744073709551615").into()
                }
                Value::Array(items) if !items.is_empty() => {
                    let (one, other) = (dice.below(items.len()), dice.below(items.len()));
                    match dice.below(4) {
                        0 => items.clear(),
                        1 => _ = items.remove(one),
                        2 => items.swap(one, other),
                        _ => items.insert(other, items[one].clone()),
                    }
                }
                _ if pointer == sibling => *value = Value::Null,
                _ => *value = self.file.pointer(sibling).unwrap().clone(),
            }
            println!("{pointer}");
        }
        file
    }
}

/// From each of some games a save of each kind of prompt, with and without marks; and the Study, a daily and the
/// tutorial. Those of the first edition come in both formats.
fn saves() -> Vec<Sample> {
    let mut saves = vec![Campaign::tutorial(), Campaign::challenge(&Challenge::daily(3))];
    for seed in 0..18 {
        let (mut campaign, dice) =
            (Campaign::from_setup(random_setup(seed)).unwrap(), &mut Dice::new(seed));
        let mut latest = Vec::new();
        while let Some(game) = campaign.game().filter(|game| game.view().outcome().is_none()) {
            let kind = (std::mem::discriminant(&game.prompt()), game.view().marks().is_empty());
            latest.retain(|&(other, _)| other != kind);
            latest.push((kind, campaign.clone()));
            play_randomly(&mut campaign, dice, 1);
        }
        saves.extend(latest.into_iter().map(|(_, campaign)| campaign));
        if seed % 5 == 0 {
            saves.push(campaign.clone());
            campaign.apply(StudyCommand::Conclude).unwrap();
            saves.push(campaign);
        }
    }
    let old = saves
        .iter()
        .filter(|campaign| campaign.known_edition == Edition::FIRST)
        .map(format_1::save);
    saves.iter().map(to_json).chain(old).map(Sample::new).collect()
}

/// Asks everything that a screen would.
fn look_at(game: &Game) {
    let view = game.view();
    _ = (game.prompt(), view.heroes(), view.tiles(), view.features(), view.reach(), view.actions());
    _ = (view.marks(), view.exits(), view.dread(), view.dread_to_come());
    _ = (view.objective(), view.score(), view.tally(), game.fingerprint());
    for monster in view.monsters() {
        _ = view.intent(monster.serial);
    }
    view.objective_squares().first().map(|&goal| view.toward(goal));
    for &option in game.options().iter().rev().take(4) {
        _ = view.explain(option);
    }
}

fn play_on(mut campaign: Campaign, dice: &mut Dice) {
    _ = (campaign.quests(), campaign.lesson(), campaign.last_replay(), campaign.spoils());
    if campaign.game().is_none() && campaign.mode() == Mode::Campaign {
        campaign.apply(StudyCommand::Begin(campaign.next_quest())).unwrap();
    }
    if campaign.game().is_some_and(Game::can_undo) && dice.below(2) == 0 {
        campaign.apply(Command::Undo).unwrap();
    }
    if let Some(game) = campaign.game() {
        look_at(game);
    }
    for _ in 0..12 {
        play_randomly(&mut campaign, dice, 2);
        if let Some(game) = campaign.game() {
            game.validate().unwrap();
            look_at(game);
        }
    }
    assert_opens_again(&campaign);
    _ = (campaign.apply(Command::Retreat), campaign.apply(StudyCommand::Conclude));
    assert!(
        campaign.game().is_none() || campaign.mode() == Mode::Tutorial,
        "no way back to the Study"
    );
    assert_opens_again(&campaign);
}

#[track_caller]
fn assert_opens_again(campaign: &Campaign) {
    let opened = load(&to_json(campaign)).unwrap();
    assert_eq!(opened.game().map(Game::view), campaign.game().map(Game::view));
}

#[test]
fn a_mutated_save_gets_a_message_or_plays_on() {
    const TRIES: u64 = 6000;
    let (saves, mut opened) = (saves(), 0);
    for seed in 0..TRIES {
        println!("seed {seed}");
        let dice = &mut Dice::new(seed);
        match load(&saves[dice.below(saves.len())].mutated(dice)) {
            Ok(campaign) => {
                play_on(campaign, dice);
                opened += 1;
            }
            Err(refusal) => assert!((20..300).contains(&refusal.to_string().len()), "{refusal}"),
        }
    }
    assert!((TRIES / 5..TRIES * 4 / 5).contains(&opened), "{opened} of {TRIES} opened");
}

#[test]
fn a_mutated_replay_gets_a_message_or_plays_through() {
    let mut opened = 0;
    for seed in 0..30 {
        let (mut campaign, dice) =
            (Campaign::from_setup(random_setup(seed)).unwrap(), &mut Dice::new(seed));
        play_randomly(&mut campaign, dice, seed as usize % 10);
        let replay = campaign.game().unwrap().replay().unwrap();
        let is_old = seed % 4 == 1;
        let file = if is_old {
            format_1::replay(&replay)
        } else {
            serde_json::to_value(replay.save()).unwrap()
        };
        let sample = Sample::new(file);
        for _ in 0..50 {
            let file = sample.mutated(dice);
            if let Ok(replay) = Replay::load(|| &file) {
                let game = replay.game_at(replay.len());
                game.validate().unwrap();
                look_at(&game);
                opened += 1;
            }
        }
    }
    assert!(opened > 100, "only {opened} opened");
}
