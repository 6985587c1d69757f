//! `--content` plays an edited folder, and a mistake in one is named by its file, line and cause.
#![cfg(test)]

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// How many editions are frozen.
fn released() -> usize {
    fs::read_dir("../../editions")
        .unwrap()
        .filter(|it| it.as_ref().unwrap().path().is_dir())
        .count()
}

fn is_no_new_edition(folder: &Path) -> bool {
    let complaint = run(folder, &format!("soak --edition {}", released() + 1)).unwrap_err();
    complaint.contains(&format!("from 1 to {}", released()))
}

/// A copy of the last released edition's content, with the first match of some text in one file replaced.
/// Also gives the number of the line that changed.
fn edited(name: &str, file: &str, old: &str, new: &str) -> (PathBuf, usize) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("content").join(name);
    fs::create_dir_all(&folder).unwrap();
    for file in
        fs::read_dir(format!("../../editions/{}/content", released())).unwrap().map(Result::unwrap)
    {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let text = fs::read_to_string(folder.join(file)).unwrap();
    let line = text[..text.find(old).unwrap()].matches('\n').count() + 1;
    fs::write(folder.join(file), text.replacen(old, new, 1)).unwrap();
    (folder, line)
}

/// What it printed, or its complaint.
fn run(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut sim = Command::new(env!("CARGO_BIN_EXE_emberdeep-sim"));
    let output = sim.args(arguments.split(' ')).arg("--content").arg(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

const ONE_ROW: &str = "balance --json --games 4 --adventure gnawed-cellars --difficulty normal \
    --party-size 2 --bot careful --parties seeded";

#[test]
fn a_changed_number_is_a_new_edition_and_is_played_at_once() {
    let (folder, _) = edited(
        "number",
        "monsters.ron",
        "health: 1, attack: 8, damage: 1",
        "health: 60, attack: 30, damage: 30",
    );
    let wins = |edition| {
        let rows = run(&folder, &format!("{ONE_ROW}{edition}")).unwrap();
        serde_json::from_str::<serde_json::Value>(&rows).unwrap()[0]["win_rate"].as_f64().unwrap()
    };
    assert_eq!(wins(""), 0.0);
    assert!(wins(" --edition 2") > 0.0);
}

#[test]
fn mended_flavour_makes_no_new_edition() {
    let (folder, _) = edited("flavour", "monsters.ron", "name: \"Wallop\"", "name: \"Whallop\"");
    assert!(run(&folder, "catalog").unwrap().contains("Whallop"));
    assert!(is_no_new_edition(&folder));
}

#[test]
fn a_file_as_notepad_saves_it_reads_the_same() {
    let (folder, _) = edited("notepad", "adventures.ron", "//", "\u{feff}//");
    let path = folder.join("adventures.ron");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace('\n', "\r\n")).unwrap();
    assert_eq!(run(&folder, "catalog"), run(&edited("plain", "rules.ron", "(", "(").0, "catalog"));
    assert!(is_no_new_edition(&folder));
}

#[test]
fn a_mistake_gets_its_file_its_line_and_its_cause() {
    let lost = "\"newt\": (name: \"Newt\", icon: \"rat\", ac: 1, health: 1, attack: 1, damage: 1, speed: 1, xp: 1, \
        tactics: [(name: \"Bite\")]), \"cave-rat\"";
    let cell = "\"cell\": (name: \"Cell\", icon: \"rat\", themes: [Cellar], \
        rows: [\"..##\", \"####\", \"....\", \"....\"]), \"entrance\"";
    let cases = [
        ("monsters.ron", "Give(\"poisoned\")", "Give(\"poisond\")", "unknown condition “poisond”"),
        // The first edition has it, but this one does not.
        ("monsters.ron", "Give(\"poisoned\")", "Give(\"marked\")", "unknown condition “marked”"),
        ("monsters.ron", "health: 1,", "helth: 1,", "`helth`"),
        ("powers.ron", "Heal(4)", "Heel(4)", "`Heel`"),
        ("powers.ron", "cost: 2", "cost: \"2\"", "Expected integer"),
        ("monsters.ron", "\"tunnel-brute\"", "\"cave-rat\"", "“cave-rat” is written twice"),
        ("monsters.ron", "\"cave-rat\"", lost, "“newt” can never turn up"),
        ("tiles.ron", "\"entrance\"", cell, "nobody can reach: row 1, letter 1"),
        (
            "conditions.ron",
            "\"burning\": (\n        name: \"Burning\", icon: \"flame\", harmful: true",
            "\"burning\": (name: \"Burning\", icon: \"flame\", harmful: false",
            "must keep whether it is harmful",
        ),
        ("rules.ron", "talents_held: 5", "talents_held: 4", "cannot be less than in edition"),
        ("rules.ron", "markup: 5", "markup: 0", "must be from 1 to 100"),
        (
            "expedition.ron",
            "hands: [[Pedlar, Story]",
            "hands: [[Pedlar]",
            "each hand needs 2 kinds",
        ),
    ];
    for (number, (file, old, new, cause)) in cases.into_iter().enumerate() {
        let (folder, line) = edited(&format!("mistake-{number}"), file, old, new);
        let complaint = run(&folder, "catalog").unwrap_err();
        assert!(complaint.contains(&format!("{file}:{line}: ")), "line {line}: {complaint}");
        assert!(complaint.contains(cause), "{complaint}");
    }
}
