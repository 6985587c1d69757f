//! What the Hint bot advises in small, known positions, and over whole games.
#![cfg(test)]

use emberdeep_bot::{Hint, hint};
use emberdeep_rules::{
    Action, AdventureId, Command, Difficulty, EncounterId, Figure, Game, HeroId, HeroRecord,
    MonsterId, Quest, Script, Setup, Square, TreasureId,
};

fn game(heroes: &[&str], seed: u64, xp: i32, arrange: impl FnOnce(&mut Script)) -> Game {
    let party = heroes.iter().map(|key| HeroRecord::new(HeroId::from_key(key).unwrap())).collect();
    let mut setup = Setup::new(
        Quest::Adventure(AdventureId::all().next().unwrap()),
        Difficulty::Normal,
        seed,
        party,
    );
    setup.xp = xp;
    setup.script.menace = Some(0);
    arrange(&mut setup.script);
    Game::new(setup).unwrap()
}

fn advice(game: &Game) -> Hint {
    hint(game.view(), &game.prompt(), game.options()).unwrap()
}

fn beside_the_leader(key: &str) -> Vec<(MonsterId, Square)> {
    vec![(MonsterId::from_key(key).unwrap(), Square::new(2, 2))]
}

#[test]
fn with_nothing_to_fight_it_walks_to_an_edge_and_explores() {
    let mut game = game(&["quinn"], 1, 0, |_| {});
    let Command::Move(square) = advice(&game).command else { panic!("it should move") };
    assert!(game.view().edge_squares().contains(&square));
    game.apply(Command::Move(square)).unwrap();
    assert_eq!(advice(&game).command, Command::EndTurn);
}

#[test]
fn it_attacks_and_gives_the_odds_as_its_reason() {
    let game = game(&["vistra"], 1, 0, |script| script.placed = beside_the_leader("cave-rat"));
    let advice = advice(&game);
    let forecast = game.view().forecast(advice.command)[0];
    assert_eq!(forecast.target, Figure::Monster(1));
    let percent = forecast.percent;
    assert_eq!(advice.reason, format!("{percent}% to defeat Cave Rat"));
}

#[test]
fn it_keeps_the_xp_for_a_level_but_spends_a_surplus() {
    for (xp, answer) in [(5, Command::Face), (20, Command::Cancel)] {
        let mut game = game(&["quinn"], 1, xp, |script| {
            script.encounters = vec![EncounterId::from_key("scythe").unwrap()]
        });
        game.apply(Command::EndTurn).unwrap();
        assert_eq!(advice(&game).command, answer);
    }
}

#[test]
fn a_second_sword_goes_to_the_hero_without_one() {
    let sword = TreasureId::from_key("sword-1").unwrap();
    let mut game = game(&["haskan", "vistra"], 1, 0, |script| {
        script.placed = [beside_the_leader("cave-rat"), beside_the_leader("cave-rat")].concat();
        script.encounters = vec![EncounterId::from_key("clean-draught").unwrap()];
        (script.rolls, script.treasures) = (vec![19; 4], vec![sword; 2]);
    });
    let mut takers = Vec::new();
    for serial in [1, 2] {
        game.apply(Command::Act(Action::Attack, Figure::Monster(serial))).unwrap();
        takers.push(advice(&game).command);
        game.apply(advice(&game).command).unwrap();
        game.apply(Command::EndTurn).unwrap();
    }
    assert_ne!(takers[0], takers[1]);
}

#[test]
fn whole_games_end_with_a_reason_for_every_step_and_use_powers_items_and_features() {
    let mut used = [false; 3];
    for seed in 0..6 {
        let mut game = game(&["keyleth", "tarak", "haskan"], seed, 0, |_| {});
        for _ in 0..2000 {
            let Some(advice) = hint(game.view(), &game.prompt(), game.options()) else { break };
            assert_ne!(advice.reason, "This is the way on", "its own choice was not on offer");
            used[0] |= matches!(advice.command, Command::Act(Action::Power(_), _));
            used[1] |= matches!(advice.command, Command::Act(Action::Item(_), _));
            used[2] |= matches!(advice.command, Command::Operate(_));
            game.apply(advice.command).unwrap();
        }
        assert!(game.view().outcome().is_some());
    }
    assert_eq!(used, [true; 3]);
}
