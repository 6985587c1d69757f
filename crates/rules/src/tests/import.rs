//! Each kind of refusal, and its message.

use super::format_1;
use super::kit::*;
use super::mutation::pointers_by_field;

fn save() -> Value {
    save_in(Edition::current())
}

/// Quinn and Tarak, an ooze and a rat, one tile in.
fn save_in(edition: Edition) -> Value {
    let party = [Hero::QUINN, Hero::TARAK].map(HeroRecord::new).to_vec();
    let mut setup =
        Setup::new(Quest::Adventure(Adventure::GNAWED_CELLARS), Difficulty::Normal, 1, party);
    setup.script.placed =
        vec![(Monster::OOZE, Square::new(0, 0)), (Monster::CAVE_RAT, Square::new(3, 0))];
    (setup.script.tiles, setup.script.explored) = (vec![TileId::PASSAGE], 1);
    to_json(&Playthrough::from_setup(setup.in_edition(edition)).unwrap())
}

/// Under every edition.
#[track_caller]
fn refused(cases: &[(&str, Value, &str)]) {
    for edition in Edition::all() {
        refused_in(&save_in(edition), cases);
    }
}

/// Sets each field to its value, one at a time, and expects a refusal with those words.
/// `state` and `view` at the start of a pointer are those of the game.
#[track_caller]
fn refused_in(sound: &Value, cases: &[(&str, Value, &str)]) {
    load(sound).unwrap();
    for (field, value, cause) in cases {
        let pointer = match field.split('/').next() {
            Some("view") => format!("/campaign/game/state/{field}"),
            Some("state") => format!("/campaign/game/{field}"),
            _ => format!("/{field}"),
        };
        let mut save = sound.clone();
        *save.pointer_mut(&pointer).expect(field) = value.clone();
        let message = load(&save).map(drop).expect_err(field).to_string();
        assert!(message.contains(cause) && message.ends_with('.'), "{field}: {message}");
    }
}

#[test]
fn a_save_loads_the_same_whatever_its_indentation_line_ends_and_key_order() {
    let playthrough = load(&save()).unwrap();
    // A `Value` sorts its keys, while a save is written in the order of its fields.
    let written = serde_json::to_string(&playthrough.save()).unwrap();
    for text in [written, serde_json::to_string_pretty(&save()).unwrap().replace('\n', "\r\n")] {
        assert_eq!(load(&serde_json::from_str(&text).unwrap()).as_ref(), Ok(&playthrough));
    }
}

#[test]
fn anything_else_is_not_a_save() {
    for file in [
        json!(null),
        json!(7),
        json!("save"),
        json!([]),
        json!({}),
        json!({"format": "emberdeep-replay"}),
    ] {
        assert_eq!(load(&file).unwrap_err().to_string(), "This is not an Emberdeep save.");
    }
}

#[test]
fn a_save_from_a_newer_release_says_so_whatever_its_shape() {
    let refusal =
        load(&json!({"format": "emberdeep-save", "version": 4, "worlds": []})).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "This comes from a newer release of Emberdeep (format 4). Update the game to open it."
    );
}

#[test]
fn a_save_that_names_a_later_edition_anywhere_is_newer_whatever_else_it_holds() {
    let sound = to_json(&Playthrough::seeded(&SeededRun::daily(3)));
    let mut pointers = pointers_by_field(&sound).concat();
    pointers.retain(|pointer| pointer.ends_with("/edition"));
    assert_eq!(pointers.len(), 5);
    for pointer in pointers {
        let mut save = sound.clone();
        *save.pointer_mut(&pointer).unwrap() = json!(99);
        let newer = Err(LoadError::Newer("edition 99 of the rules".into()));
        assert_eq!(load(&save), newer, "{pointer}");
        save["campaign"]["heroes"][0]["id"] = json!("sixth");
        assert_eq!(load(&save), newer, "{pointer}");
    }
}

#[test]
fn a_file_is_read_as_utf_8_or_refused_as_something_else() {
    let text = r#"{"name":"Zoë’s café"}"#;
    for file in [text.to_owned(), format!("\u{feff}{text}")] {
        assert_eq!(decode_file(file.as_bytes()), Ok(text));
    }
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for file in [b"{\"name\":\"Zo\xeb\x92s\"}".to_vec(), utf_16("\u{feff}{}"), utf_16("{}")] {
        assert_eq!(decode_file(&file), Err(LoadError::NotUtf8));
    }
}

#[test]
fn an_archive_carries_every_line_and_slot_as_they_were() {
    let archive = || Archive {
        profile: Profile::read("7 1 100 20\n{\"unlock\": \"é\"}\n"),
        slots: vec![ArchivedSlot { slot: "daily".into(), played_at: 5.0, save: "{\"cut".into() }],
    };
    let mut file = json!(archive().save());
    assert_eq!(Archive::load(|| &file), Ok(archive()));
    file["version"] = json!(2);
    assert_eq!(Archive::load(|| &file), Err(LoadError::Newer("format 2".into())));
}

#[test]
fn a_save_of_the_wrong_shape_is_refused() {
    refused(&[
        ("version", json!(null), "the format version is missing"),
        ("version", json!("1"), "version: invalid type: string \"1\""),
        ("campaign", json!({}), "campaign: missing field `edition`"),
        ("campaign/name", json!(null), "campaign.name: invalid type: null, expected a string"),
        ("campaign/dice/seed", json!("-1"), "campaign.dice.seed: a seed is not a whole number"),
        ("campaign/game/setup/edition", json!(0), "setup.edition: this release has no edition 0"),
        ("campaign/game/commands", json!(["end", "fly"]), "commands[1]: unknown command “fly”"),
        ("campaign/game/commands", json!(["undo"]), "unknown command “undo”"),
    ]);
}

#[test]
fn a_value_of_the_wrong_type_is_named_wherever_it_is_in_either_format() {
    let mut playthrough =
        Playthrough::from_setup(random_setup(3).in_edition(Edition::FIRST)).unwrap();
    play_randomly(&mut playthrough, &mut Dice::new(3), 9);
    for save in [marked_arena(), to_json(&playthrough), format_1::save(&playthrough)] {
        let pointers = pointers_by_field(&save).into_iter().map(|mut pointers| pointers.remove(0));
        for pointer in pointers.filter(|pointer| pointer.starts_with("/campaign")) {
            let mut save = save.clone();
            *save.pointer_mut(&pointer).unwrap() = json!(0.5);
            let message = load(&save).map(drop).expect_err(&pointer).to_string();
            let path = pointer.replace('/', ".");
            let named = message.replace('[', ".").replace(']', "");
            assert!(named.contains(&format!(": {}: ", &path[1..])), "{pointer}: {message}");
        }
    }
}

#[test]
fn an_unknown_id_is_named() {
    refused(&[
        ("campaign/party/0", json!("stranger"), "unknown hero “stranger”"),
        ("campaign/heroes/0/pack", json!(["sword-9"]), "unknown treasure “sword-9”"),
        ("view/monsters/0/kind", json!("dragon"), "unknown monster “dragon”"),
        ("view/board/1/tile", json!("attic"), "unknown tile “attic”"),
    ]);
}

#[test]
fn a_huge_value_is_not_quoted_whole() {
    for field in ["/campaign/xp", "/campaign/party/0", "/campaign/difficulty"] {
        let mut save = save();
        *save.pointer_mut(field).unwrap() = json!("é".repeat(100_000));
        assert!(load(&save).unwrap_err().to_string().chars().count() < 250, "{field}");
    }
}

#[test]
fn a_heros_values_out_of_range_are_refused() {
    refused(&[
        ("campaign/heroes/0/level", json!(3), "level must be 1 or 2"),
        ("campaign/heroes/0/attributes/0/1", json!(16), "from 10 to 15"),
        ("campaign/heroes/0/attributes/0/0", json!("focus"), "each of the twelve attributes once"),
        ("campaign/heroes/0/readied/0", json!("gust"), "four of their own powers"),
        ("view/heroes/0/body/health", json!(9), "health is out of range"),
        ("view/heroes/0/body/conditions", json!(["dazed", "dazed"]), "the same condition twice"),
        ("view/heroes/0/mana", json!(-1), "mana is out of range"),
    ]);
}

#[test]
fn other_values_out_of_range_are_refused() {
    refused(&[
        ("campaign/xp", json!(6), "XP carried over is out of range"),
        ("campaign/won", json!(["first-steps"]), "list of adventures won"),
        ("view/found", json!(["sword-1"]), "found is in nobody's pack"),
        ("view/xp", json!(i32::MAX), "XP or surges are out of range"),
        ("view/torch", json!(i32::MIN), "torch or the menace is out of range"),
        ("view/turn/walked", json!(i16::MIN), "movement is out of range"),
        ("view/monsters/0/max_health", json!(0), "maximum health is out of range"),
        ("view/monsters/0/enraged", json!(true), "Only a villain can be enraged"),
        ("view/monsters/1/serial", json!(1), "the same number"),
        ("state/secrets/fixed_rolls", json!([0]), "fixed roll is not 1 to 20"),
    ]);
}

#[test]
fn names_and_counts_past_their_limits_are_refused() {
    let tile = save()["campaign"]["game"]["state"]["view"]["board"][0].clone();
    refused(&[
        ("campaign/name", json!("x".repeat(41)), "at most 40 characters"),
        ("campaign/name", json!(""), "cannot be empty"),
        ("campaign/heroes/0/pack", json!(vec!["sword-1"; 9]), "more cards than it has room for"),
        ("campaign/game/log", json!(vec!["Hit."; 61]), "The log is too long"),
        ("view/board", json!(vec![tile; 201]), "1 to 200 tiles"),
        ("state/stack", json!(vec!["hero_phase"; 1001]), "Too many steps"),
    ]);
}

#[test]
fn things_off_real_squares_are_refused() {
    refused(&[
        ("view/heroes/0/body/square", json!({"x": 0, "y": 3}), "stands outside the dungeon"),
        ("view/monsters/0/body/square", json!({"x": 32767, "y": 0}), "stands outside the dungeon"),
        ("view/monsters/0/body/square", json!({"x": 3, "y": 0}), "Two figures stand on one square"),
        ("view/features/0/square/y", json!(9), "not on a floor square"),
        ("view/board/1/origin/y", json!(-8), "tiles do not join up"),
    ]);
}

#[test]
fn a_party_that_does_not_match_is_refused() {
    refused(&[
        ("campaign/party", json!([]), "one to five different heroes"),
        ("campaign/party", json!(["quinn"]), "not this party's"),
        ("campaign/heroes/1/id", json!("quinn"), "each of its heroes once"),
        ("view/heroes", json!([]), "does not match its set-up"),
        ("view/turn/hero", json!("haskan"), "not in the party"),
        ("view/monsters/0/owner", json!(null), "belongs to no hero"),
        (
            "state/stack",
            json!([{"overflow": {"hero": "haskan", "card": "sword-1"}}]),
            "not in the party",
        ),
    ]);
}

#[test]
fn a_game_that_could_not_go_on_is_refused() {
    let cast = json!({"card": {"power": "gust"}, "user": {"hero": "quinn"}, "target": {"monster": 1}, "at": null});
    refused(&[
        ("state/stack", json!([]), "not waiting on a question that can be answered"),
        ("state/stack", json!([{"encounter": "scythe"}]), "not waiting on a question"),
        ("view/heroes/0/body/health", json!(0), "not waiting on a question"),
        (
            "state/stack/0",
            json!({"effect": {"name": "damage(99)", "cast": cast}}),
            "not on its card",
        ),
        ("state/secrets/encounters/draw_pile", json!([]), "A deck is empty"),
        ("view/depth", json!(1), "objective can no longer be reached"),
        ("view/depth", json!(0), "deeper than its goal"),
    ]);
}

/// A lone hero in the Cellars' arena, whose villain has marked squares.
fn marked_arena() -> Value {
    let party = vec![HeroRecord::new(Hero::QUINN)];
    let mut setup =
        Setup::new(Quest::Adventure(Adventure::GNAWED_CELLARS), Difficulty::Normal, 1, party);
    (setup.script.depth, setup.script.explored) = (Some(1), 1);
    let mut playthrough = Playthrough::from_setup(setup).unwrap();
    let state = &mut playthrough.game.as_mut().unwrap().state;
    let (villain, edition) = (&mut state.view.monsters[0], state.view.edition);
    let tactic =
        villain.kind.row(edition).every_tactic().position(|tactic| tactic.area.is_some()).unwrap()
            as u8;
    let aim = villain.body.square;
    villain.mark = Some(crate::view::Mark { tactic, squares: vec![aim], aim, due: 2 });
    to_json(&playthrough)
}

#[test]
fn an_impossible_mark_is_refused() {
    let (near, far) = (json!({"x": 1, "y": 1}), json!({"x": 20, "y": 1}));
    refused_in(
        &marked_arena(),
        &[
            ("view/monsters/0/mark/tactic", json!("Tickle"), "not one that its monster can make"),
            ("view/monsters/0/mark/due", json!(3), "due more than a round from now"),
            ("view/monsters/0/mark/aim/x", json!(i16::MAX), "A mark lies outside the dungeon"),
            (
                "view/monsters/0/mark/squares/0/y",
                json!(i16::MIN),
                "A mark lies outside the dungeon",
            ),
            ("view/monsters/0/mark/squares", json!([near, near]), "do not make its shape"),
            ("view/monsters/0/mark/squares", json!([near, far]), "do not make its shape"),
            ("view/monsters/0/landed", json!(2), "a turn that is yet to come"),
        ],
    );
}

#[test]
fn a_broken_room_is_refused() {
    let save = marked_arena();
    let tiles = save["campaign"]["game"]["state"]["view"]["board"].as_array().unwrap();
    let exit = json!([{"side": "north", "sign": "fight"}]);
    let mut leading_on = save.clone();
    leading_on["campaign"]["game"]["state"]["secrets"]["behind"] = json!(["passage"]);
    leading_on["campaign"]["game"]["state"]["view"]["exits"] = exit.clone();
    assert!(load(&leading_on).unwrap_err().to_string().contains("leads on past the goal"));
    refused_in(
        &save,
        &[
            ("view/board/2/part", json!(4), "tiles do not join up"),
            ("view/board/2/part", json!(2), "part of a room is missing or out of place"),
            ("view/board/2/turns", json!(1), "part of a room is missing or out of place"),
            ("view/board", json!(tiles[..4]), "part of a room is missing or out of place"),
            ("view/exits", exit, "one tile behind it"),
        ],
    );
}

#[test]
fn an_impossible_sign_or_dread_is_refused() {
    refused_in(
        &save_in(Edition::SECOND),
        &[
            ("view/exits/0/sign", json!("dragons"), "exits[0].sign: unknown variant `dragons`"),
            ("view/exits/0/sign", json!("goal"), "wrong about where the goal is"),
            ("view/depth", json!(2), "wrong about where the goal is"),
            ("view/exits/0/side", json!("south"), "signs do not match the ways on"),
            ("state/secrets/behind", json!([]), "one tile behind it"),
            ("view/dread", json!(7), "Dread is past the end of its meter"),
            ("view/handicap/group", json!(127), "handicap is out of range"),
            ("view/features/0/wounds", json!(255), "more damage than it can take"),
            ("state/stack/0", json!("exploration"), "no part of this edition's turn"),
        ],
    );
}

#[test]
fn a_first_edition_game_cannot_hold_the_seconds_state() {
    let cast = json!({"card": {"hero": "quinn"}, "user": {"hero": "quinn"}, "target": {"monster": 1}, "at": null});
    refused_in(
        &save_in(Edition::FIRST),
        &[
            ("view/dread", json!(1), "Dread is past the end of its meter"),
            ("view/board/0/sealed", json!(1), "which this edition does not have"),
            ("view/edition", json!(2), "does not match its set-up"),
            ("state/stack/0", json!("doorway"), "no part of this edition's turn"),
            (
                "state/stack/0",
                json!({"harm": {"cast": cast, "amount": -5}}),
                "Pending damage is out of range",
            ),
        ],
    );
}
