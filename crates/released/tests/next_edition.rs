//! With a made-up next edition as the current one, everything that was released still plays as it was recorded.
#![cfg(test)]

mod corpus;

use emberdeep_bot::{hint, outfit, route};
use emberdeep_released::SaveRecord;
use emberdeep_rules::*;
use std::{fs, path::Path, sync::Once};

/// A file of `content/`, some of its text, and what that becomes.
const CHANGES: &[(&str, &str, &str)] = &[
    ("monsters", "ac: 13, health: 1, attack: 8", "ac: 9, health: 3, attack: 2"),
    ("treasures", "price: 30", "price: 35"),
    ("powers", "cost: 1", "cost: 2"),
    ("feats", "gold: 40", "gold: 45"),
    ("rules", "cancel_cost: 5", "cancel_cost: 3"),
    ("rules", "pack_size: 8", "pack_size: 9"),
    ("rules", "markup: 5", "markup: 3"),
    ("rules", "party_size: 3", "party_size: 4"),
    ("rules", "flanking: 2", "flanking: 5"),
    ("rules", "dailies: [", "dailies: [\"undercroft\", "),
    ("rules", "dailies_from: 0", "dailies_from: 40000"),
    ("expedition", "gold: 40", "gold: 90"),
    ("expedition", "bounties: (20", "bounties: (25"),
    ("expedition", "acts: [", "acts: [[(adventure: \"undercroft\", rooms: 0, arena: 0)],"),
    (
        "expedition",
        "rows: [",
        "rows: [(stops: [(kinds: [Camp]), (kinds: [Story])], roads: [[[0], [0]]]),",
    ),
];

/// Each goes first in its file, where it moves every other row.
const ADDITIONS: &[(&str, &str)] = &[
    (
        "heroes",
        r#""odile": (name: "Odile", icon: "owl", class: "Ranger", role: "Shoots", speed: 6, mana: 4, range: 4,
            signature: "perception", levels: ((max_hp: 8, ac: 16, surge_value: 4, attack_bonus: 7, damage: 2),
            (max_hp: 10, ac: 17, surge_value: 5, attack_bonus: 8, damage: 2))),"#,
    ),
    (
        "talents",
        r#""psalm": (name: "Psalm", icon: "owl", hero: "quinn", talent: true, passives: [On(Hits, [Mana(1)])]),"#,
    ),
    (
        "relics",
        r#""old-key": (name: "Old Key", icon: "owl", kind: Item, tier: 3, price: 9, source: Relic,
            passives: [Bonus(Speed, 1)]),"#,
    ),
    (
        "adventures",
        r#""undercroft": (name: "The Undercroft", icon: "owl", theme: Cellar, story: "Down.", epilogue: "Up.",
            objective: Slay, boss: "gnawmother", goal_tiles: ["gnawed-nest"], depth: 3, room_interval: 2, tier: 1,
            menace: (0, 0, 0, 0, 0), monsters: ["cave-rat"]),"#,
    ),
];

fn odiles(kind: &str, count: u8) -> String {
    let row = |number| {
        format!(
            r#""{kind}-{number}": (name: "Shot", icon: "owl", hero: "odile", talent: {}, aim: Foe(5),
                effects: [Attack(bonus: {number})]),"#,
            kind == "talents"
        )
    };
    (0..count).map(row).collect()
}

/// How many editions are frozen. The made-up one follows the last.
fn released() -> usize {
    fs::read_dir("../../editions")
        .unwrap()
        .filter(|it| it.as_ref().unwrap().path().is_dir())
        .count()
}

/// The corpus calls it before it reads a record.
fn prepare() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("next-edition");
        fs::create_dir_all(&folder).unwrap();
        for file in fs::read_dir(format!("../../editions/{}/content", released()))
            .unwrap()
            .map(Result::unwrap)
        {
            fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
        let edit = |file: &str, change: &dyn Fn(String) -> String| {
            let path = folder.join(file).with_extension("ron");
            let text = fs::read_to_string(&path).unwrap();
            assert_ne!(change(text.clone()), text, "nothing changed in {file}");
            fs::write(path, change(text)).unwrap();
        };
        for (file, old, new) in CHANGES {
            edit(file, &|text| text.replace(old, new));
        }
        let (powers, talents) = (odiles("powers", 4), odiles("talents", 8));
        for (file, row) in [ADDITIONS, &[("powers", &powers), ("talents", &talents)]].concat() {
            // The campaign's order is that of its file, and the new adventure is to be its last.
            let place = if file == "adventures" { "\n}" } else { "\n{" };
            let new = if file == "adventures" {
                format!("{row}{place}")
            } else {
                format!("{place}{row}")
            };
            edit(file, &|text| text.replace(place, &new));
        }
        use_content(&folder).unwrap_or_else(|error| panic!("{error}"));
    });
}

fn odile() -> HeroId {
    HeroId::from_key("odile").unwrap()
}

fn undercroft() -> Quest {
    Quest::Adventure(AdventureId::from_key("undercroft").unwrap())
}

fn play_out(playthrough: &mut Playthrough) {
    while let Some(advice) =
        playthrough.game().and_then(|it| hint(it.view(), &it.prompt(), it.options()))
    {
        playthrough.apply(advice.command).unwrap();
    }
    *playthrough = corpus::saved_again(playthrough, "after a fight");
}

#[test]
fn new_games_are_of_the_new_edition() {
    prepare();
    let (edition, potion) = (Edition::current(), TreasureId::from_key("potion-healing").unwrap());
    assert_eq!(edition.number() as usize, released() + 1);
    assert_eq!(
        [Edition::SECOND, edition].map(|it| (it.price(potion), it.cancel_cost)),
        [(30, 5), (35, 3)]
    );
    assert_eq!([Edition::SECOND, edition].map(|it| it.relics().count()), [26, 32]);
    assert_eq!(SeededRun::daily(40_005).party().len(), 4);
    assert_eq!(Quest::Adventure(SeededRun::daily(40_005).adventure()), undercroft());
}

#[test]
fn a_finished_campaign_keeps_its_descents_and_gains_the_hero_and_the_adventure() {
    prepare();
    let load = |SaveRecord { file, .. }: &SaveRecord| Playthrough::load(|| file).unwrap();
    let is_finished = |it: &Playthrough| it.game().is_none() && it.deepest() > 0;
    let finished: Vec<_> = corpus::SAVES.iter().map(load).filter(is_finished).collect();
    assert!(finished.len() >= 2);
    for mut playthrough in finished {
        let (deepest, victories) = (playthrough.deepest(), playthrough.victories() as u16);
        assert_eq!(playthrough.next_quest(), Quest::Descent(deepest + 1));
        assert_eq!(playthrough.hero(odile()).id(), odile());
        assert_eq!(playthrough.hero(odile()).points(), 2 + 2 * victories + deepest);
        assert_eq!(playthrough.picks(odile()), victories + deepest);

        playthrough.apply(StudyCommand::SetParty(HeroId::all().take(3).collect())).unwrap();
        playthrough.apply(StudyCommand::SetDifficulty(Difficulty::Easy)).unwrap();
        outfit(&mut playthrough).unwrap();
        playthrough.apply(StudyCommand::Begin(undercroft())).unwrap();
        assert!(playthrough.game().unwrap().view().record(odile()).is_some());
        play_out(&mut playthrough);
        playthrough.apply(StudyCommand::Conclude).unwrap();
        let playthrough = corpus::saved_again(&playthrough, "after the new adventure");
        assert_eq!(
            (playthrough.victories(), playthrough.next_quest()),
            (9, Quest::Descent(deepest + 1))
        );
    }
}

#[test]
fn a_new_expedition_takes_the_new_route() {
    prepare();
    let party: Vec<HeroId> = HeroId::all().take(3).collect();
    let seeded = SeededRun::expedition(Edition::current(), "next", &party, Rank::default());
    let mut playthrough = Playthrough::seeded(&seeded.unwrap());
    let rows: Vec<_> =
        playthrough.expedition().unwrap().acts().iter().map(|act| act.rows.len()).collect();
    assert_eq!((rows, playthrough.gold()), (vec![7; 4], 90));
    while let Some(command) = route(&playthrough) {
        playthrough.apply(command).unwrap();
        play_out(&mut playthrough);
    }
    assert!(playthrough.expedition().unwrap().stops_cleared() >= 7);
}
