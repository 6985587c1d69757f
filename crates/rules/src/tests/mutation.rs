//! Damaged files either get a message, or play on without a panic or a lock, and open again afterwards.

use super::kit::*;
use super::{expedition, format_1, playthrough::win_next};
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

/// Where rewards are paid and spent: the Study, a victory, and each kind of an Expedition's stop, fought and won.
fn between_fights() -> Vec<Playthrough> {
    let mut study = Playthrough::new(1, &[Hero::QUINN, Hero::TARAK], Difficulty::Easy).unwrap();
    win_next(&mut study);
    let mut victory = study.clone();
    victory.apply(StudyCommand::Begin(study.next_quest())).unwrap();
    let state = &mut victory.game.as_mut().unwrap().state;
    (state.view.outcome, state.stack) = (Some(Outcome::Victory), Vec::new());
    let mut saves = vec![study, load(&to_json(&victory)).unwrap()];
    for kind in [StopKind::Pedlar, StopKind::Story, StopKind::Camp, StopKind::Villain] {
        saves.push(expedition::at(kind, 0));
    }
    for kind in [StopKind::HardFight, StopKind::Villain] {
        let mut won = expedition::at(kind, 0);
        expedition::win(&mut won);
        saves.extend(load(&to_json(&won)));
    }
    saves
}

/// From each of some games a save of each kind of prompt, with and without marks; and the Study, a daily and the
/// tutorial. Those of the first edition come in both formats.
fn saves() -> Vec<Sample> {
    let mut saves = vec![Playthrough::tutorial(), Playthrough::seeded(&SeededRun::daily(3))];
    for seed in 0..18 {
        let (mut playthrough, dice) =
            (Playthrough::from_setup(random_setup(seed)).unwrap(), &mut Dice::new(seed));
        let mut latest = Vec::new();
        while let Some(game) = playthrough.game().filter(|game| game.view().outcome().is_none()) {
            let kind = (std::mem::discriminant(&game.prompt()), game.view().marks().is_empty());
            latest.retain(|&(other, _)| other != kind);
            latest.push((kind, playthrough.clone()));
            play_randomly(&mut playthrough, dice, 1);
        }
        saves.extend(latest.into_iter().map(|(_, playthrough)| playthrough));
        if seed % 5 == 0 {
            saves.push(playthrough.clone());
            playthrough.apply(StudyCommand::Conclude).unwrap();
            saves.push(playthrough);
        }
    }
    let old = saves
        .iter()
        .filter(|playthrough| playthrough.known_edition == Edition::FIRST)
        .map(format_1::save);
    saves.iter().chain(&between_fights()).map(to_json).chain(old).map(Sample::new).collect()
}

/// Asks everything that a screen would.
fn look_at(game: &Game) {
    let view = game.view();
    _ = (
        game.prompt(),
        view.sheets().heroes(),
        view.sheets().tiles(),
        view.sheets().features(),
        view.reach(),
        view.offers().actions(),
    );
    _ = (view.marks(), view.exits(), view.dread(), view.dread_to_come());
    _ = (view.words().objective(), view.score(), view.tally(), game.fingerprint());
    for monster in view.sheets().monsters() {
        _ = view.words().intent(monster.serial);
    }
    view.objective_squares().first().map(|&goal| view.toward(goal));
    for &option in game.options().iter().rev().take(4) {
        _ = view.words().explain(option);
    }
}

/// Each kind is as likely as any other, however many options it has, but for a retreat.
fn any_order(playthrough: &Playthrough, dice: &mut Dice) -> Option<Order> {
    let mut kinds = BTreeMap::<String, Vec<Order>>::new();
    for order in playthrough.options() {
        let kind = order.to_string().split(' ').nth(1).unwrap_or_default().into();
        kinds.entry(kind).or_default().push(order);
    }
    if dice.below(6) > 0 {
        kinds.remove("retreat");
    }
    let place = dice.below(kinds.len().max(1));
    let mut orders = kinds.into_values().nth(place)?;
    Some(orders.swap_remove(dice.below(orders.len())))
}

/// Gives orders of any kind, and opens the save again after every so many.
fn play_on(mut playthrough: Playthrough, dice: &mut Dice, orders: usize, every: usize) {
    _ = (
        playthrough.quests(),
        playthrough.lesson(),
        playthrough.last_replay(),
        playthrough.spoils(),
    );
    for given in 0..orders {
        if let Some(game) = playthrough.game().filter(|_| given % 2 == 0) {
            game.validate().unwrap();
            look_at(game);
        }
        let Some(order) = any_order(&playthrough, dice) else { break };
        println!("{order}");
        playthrough.apply(order).unwrap();
        if (given + 1) % every == 0 {
            assert_opens_again(&playthrough);
        }
    }
    _ = (playthrough.apply(Command::Retreat), playthrough.apply(StudyCommand::Conclude));
    let stays = playthrough.mode() == Mode::Tutorial || playthrough.expedition().is_some();
    assert!(playthrough.game().is_none() || stays, "no way back to the Study");
    assert_opens_again(&playthrough);
}

#[track_caller]
fn assert_opens_again(playthrough: &Playthrough) {
    let opened = load(&to_json(playthrough)).unwrap();
    assert_eq!(opened.game().map(Game::view), playthrough.game().map(Game::view));
    assert_eq!((&opened.growth, &opened.run), (&playthrough.growth, &playthrough.run));
}

/// The campaign in which this number is as far towards `refused` as loading allows.
fn at_the_edge(file: &Value, pointer: &str, mut refused: i64) -> Option<Playthrough> {
    let (mut file, mut furthest) = (file.clone(), None);
    let mut accepted = file.pointer(pointer)?.as_i64()?;
    while (refused - accepted).abs() > 1 {
        // Most numbers cannot move at all.
        let step = if furthest.is_none() {
            (refused - accepted).signum()
        } else {
            (refused - accepted) / 2
        };
        *file.pointer_mut(pointer)? = json!(accepted + step);
        match load(&file) {
            Ok(playthrough) => (accepted, furthest) = (accepted + step, Some(playthrough)),
            Err(_) => refused = accepted + step,
        }
    }
    furthest
}

#[test]
fn a_save_with_any_number_at_the_edge_of_what_loads_is_played_on_and_loads_again() {
    let (dice, mut edges) = (&mut Dice::new(1), 0);
    for mut playthrough in between_fights() {
        playthrough.last_recording = None;
        let sample = Sample::new(to_json(&playthrough));
        for field in 0..sample.fields.len() {
            let pointer = sample.any_pointer(field, dice);
            for limit in [-1 << 21, 1 << 21] {
                let is_read = pointer.starts_with("/campaign");
                let Some(edge) =
                    is_read.then(|| at_the_edge(&sample.file, pointer, limit)).flatten()
                else {
                    continue;
                };
                println!("{pointer} towards {limit}");
                play_on(edge, dice, 10, 1);
                edges += 1;
            }
        }
    }
    assert!(edges > 200, "only {edges} edges");
}

#[test]
fn a_mutated_save_gets_a_message_or_plays_on() {
    const TRIES: u64 = 6000;
    let (saves, mut opened) = (saves(), 0);
    for seed in 0..TRIES {
        println!("seed {seed}");
        let dice = &mut Dice::new(seed);
        match load(&saves[dice.below(saves.len())].mutated(dice)) {
            Ok(playthrough) => {
                play_on(playthrough, dice, 24, 24);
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
        let (mut playthrough, dice) =
            (Playthrough::from_setup(random_setup(seed)).unwrap(), &mut Dice::new(seed));
        play_randomly(&mut playthrough, dice, seed as usize % 10);
        let replay = playthrough.game().unwrap().replay().unwrap();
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
