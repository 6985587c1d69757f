//! The simulator's command line, as a script would use it.
#![cfg(test)]

use serde_json::Value;
use std::process::{Command, Output};

fn sim(arguments: &str, threads: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep-sim"));
    command.args(arguments.split(' ')).env("RAYON_NUM_THREADS", threads).output().unwrap()
}

fn json(arguments: &str, threads: &str) -> Value {
    let output = sim(arguments, threads);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_catalog_lists_each_kind_of_content_by_id() {
    let catalog = json("catalog --json", "1");
    let kinds: Vec<&str> = catalog.as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(
        kinds,
        [
            "adventures",
            "boons",
            "conditions",
            "daily_rules",
            "encounters",
            "joint_moves",
            "kits",
            "knacks",
            "masteries",
            "monsters",
            "powers",
            "relics",
            "rooms",
            "talents",
            "tiles",
            "treasures",
            "villains"
        ]
    );
    let count = |kind: &str| catalog[kind].as_array().unwrap().len();
    assert_eq!((count("powers"), count("talents")), (60, 70));
    assert_eq!((count("masteries"), count("joint_moves"), count("knacks")), (65, 10, 24));
    assert!(count("relics") >= 24);
    assert_eq!(catalog["adventures"][0], "gnawed-cellars");
    assert!(catalog["treasures"].as_array().unwrap().contains(&"sword-1".into()));
    assert!(catalog["rooms"].as_array().unwrap().contains(&"wine-vault".into()));
    assert!(!catalog["monsters"].as_array().unwrap().contains(&"vharax".into()));
}

#[test]
fn expedition_gives_a_row_for_each_rank_and_bot() {
    let rows =
        json("expedition --json --games 1 --seed 3 --bot random,slugger --party-size 1", "1");
    let rows = rows.as_array().unwrap();
    let keys: Vec<&str> = rows[0].as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(keys, ["bot", "median_turns", "rank", "room_turns", "villain_turns", "win_rate"]);
    assert_eq!(
        (rows.len(), &rows[21]["rank"], &rows[21]["bot"]),
        (22, &10.into(), &"slugger".into())
    );
    assert!(!sim("expedition --rank 11", "1").status.success());
}

#[test]
fn balance_depends_on_the_seed_and_not_on_the_cores() {
    let run = |seed, threads| {
        json(
            &format!(
                "balance --json --games 10 --seed {seed} --adventure gnawed-cellars --party-size 2"
            ),
            threads,
        )
    };
    let rows = run(5, "1");
    assert_eq!(rows, run(5, "3"));
    assert_ne!(rows, run(6, "1"));

    let cases: Vec<String> = rows
        .as_array()
        .unwrap()
        .iter()
        .map(|row| {
            format!("{} {} {}", row["difficulty"], row["bot"], row["party_size"]).replace('"', "")
        })
        .collect();
    assert_eq!(
        cases,
        [
            "easy skilled 2",
            "easy random 2",
            "normal skilled 2",
            "normal random 2",
            "hard skilled 2",
            "hard random 2"
        ]
    );
    assert!(rows[2]["win_rate"].as_f64().unwrap() > rows[3]["win_rate"].as_f64().unwrap());
}

#[test]
fn balance_takes_each_player_and_seeded_parties_and_reports_the_pace() {
    let narrow =
        "--games 6 --parties seeded --adventure silent-abbey --party-size 3 --difficulty normal";
    let rows = json(&format!("balance --json {narrow} --bot skilled,careful,slugger"), "1");
    let bots: Vec<&Value> = rows.as_array().unwrap().iter().map(|row| &row["bot"]).collect();
    assert_eq!(bots, ["skilled", "careful", "slugger"]);
    assert!(rows[0]["win_rate"].as_f64().unwrap() > rows[2]["win_rate"].as_f64().unwrap());
    assert_eq!(rows[0]["pace"]["turns"]["of"], 6);
    for share in ["levelled", "draws_kept", "commonest_draw", "costly_fights", "fight_cost"] {
        assert!((0.01..=1.0).contains(&rows[0][share].as_f64().unwrap()), "{share}");
    }
    assert!(rows[0]["xp_spent"].is_f64() && rows[0]["villain_turns"].as_u64() > Some(0));

    let tables =
        String::from_utf8(sim(&format!("balance {narrow} --bot careful"), "1").stdout).unwrap();
    assert!(tables.contains("| Fight turns with three or more monsters |"), "{tables}");
}

#[test]
fn kept_parties_play_as_they_did_when_they_were_grown() {
    let folder = format!("{}/parties", env!("CARGO_TARGET_TMPDIR"));
    _ = std::fs::remove_dir_all(&folder);
    let run = |quest: &str| {
        let narrow = "--games 2 --party-size 1 --difficulty normal --bot careful";
        sim(&format!("balance --json {narrow} {quest} --keep-parties {folder}"), "1")
    };
    let (grown, kept) = (run("--adventure lamplighters"), run("--adventure lamplighters"));
    assert!(grown.status.success() && grown.stdout == kept.stdout);
    assert!(!String::from_utf8_lossy(&kept.stderr).contains("growing"));
    assert!(String::from_utf8_lossy(&run("--descent 1").stderr).contains("have not come so far"));
}

#[test]
fn new_tiles_mostly_attack_at_once_only_in_the_first_edition() {
    let ambushes = |edition| {
        let narrow =
            "--parties seeded --adventure gnawed-cellars --party-size 3 --difficulty normal";
        let rows = json(
            &format!("balance --json --games 4 --bot careful {narrow} --edition {edition}"),
            "1",
        );
        let ambushes = &rows[0]["pace"]["ambushes"];
        ambushes["count"].as_f64().unwrap() / ambushes["of"].as_f64().unwrap()
    };
    assert!(ambushes(1) > 0.5 && ambushes(2) < 0.15);
}

#[test]
fn a_soak_gives_the_same_totals_on_any_number_of_cores() {
    let (one, three) = (sim("soak --games 20 --seed 9", "1"), sim("soak --games 20 --seed 9", "3"));
    assert!(one.status.success());
    assert!(one.stdout.starts_with(b"20 games"));
    assert_eq!(one.stdout, three.stdout);
}

#[test]
fn a_wrong_argument_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("balance --adventure moria", "gnawed-cellars"),
        ("balance --games 0", "--games"),
        ("soak --edition 9", "a number from 1 to"),
        ("soak --party-size 6", "1..=5"),
        ("balance --party quinn,quinn", "different heroes"),
        ("reproduce nowhere.json", "cannot read nowhere.json"),
    ] {
        let output = sim(arguments, "1");
        assert!(!output.status.success(), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
}
