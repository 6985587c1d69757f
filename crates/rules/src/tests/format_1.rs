//! Writes a first-edition game as the first release would have, so that any such game can test the migration.

use super::kit::*;
use crate::engine::{State, Step};
use crate::game::PlayedCommands;
use crate::replay::Recording;

/// Those that format 2 added, at any depth.
const LATER_FIELDS: &str = "edition digest first_victories found commands made sealed part wounds mark marks_made \
    arrived landed parted shoves has_pressed_on handicap dread exits behind growth talents fell levelled gold deeds \
    expedition floor is_floor complete";

pub fn save(playthrough: &Playthrough) -> Value {
    let mut file = without_later_fields(to_json(playthrough));
    file["version"] = json!(1);
    if let Some(last) = &playthrough.last_recording {
        file["campaign"]["last_recording"] = recording(last);
    }
    if let Some(game) = playthrough.game() {
        let stored = &mut file["campaign"]["game"];
        let choices =
            option_numbers(Game::start(game.setup.clone()), game.commands.kept.as_ref().unwrap());
        stored["record"] = json!({"rules": 1, "made": game.commands.made, "choices": choices});
        number_effects(&mut stored["state"], &game.state);
        if let Some(undo) = &game.undo {
            let commands =
                PlayedCommands { made: game.commands.made - undo.since.len() as u32, kept: None };
            let earlier =
                Game::resume(game.setup.clone(), undo.state.clone(), commands, Vec::new()).unwrap();
            stored["undo"]["since"] = option_numbers(earlier, &undo.since);
            number_effects(&mut stored["undo"]["state"], &undo.state);
        }
    }
    file
}

pub fn replay(replay: &Replay) -> Value {
    recording(replay.recording())
}

fn recording(Recording { setup, commands }: &Recording) -> Value {
    let choices = option_numbers(Game::start(setup.clone()), commands);
    let setup = without_later_fields(json!(setup.save()));
    json!({"format": "emberdeep-replay", "rules": 1, "setup": setup, "choices": choices})
}

fn without_later_fields(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_later_fields).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(key, _)| LATER_FIELDS.split(' ').all(|later| later != key))
            .map(|(key, value)| (key, without_later_fields(value)))
            .collect(),
        other => other,
    }
}

fn option_numbers(mut game: Game, commands: &[Command]) -> Value {
    let mut numbers = Vec::new();
    for &command in commands {
        numbers.push(
            game.options()
                .iter()
                .position(|&option| option == command)
                .map_or(0, |place| place + 1),
        );
        game.apply(command).unwrap();
    }
    json!(numbers)
}

fn number_effects(stored: &mut Value, state: &State) {
    for (index, step) in state.stack.iter().enumerate() {
        if let Step::Effect(pending) = step {
            let printed = pending.cast.card.effects(Edition::FIRST);
            let place = printed.iter().position(|&effect| effect == pending.effect);
            let effect = &mut stored["stack"][index]["effect"];
            *effect = json!({"place": place, "cast": effect["cast"]});
        }
    }
}
