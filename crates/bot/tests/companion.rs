//! What a companion does with treasure.
#![cfg(test)]

use emberdeep_bot::{companion, hint};
use emberdeep_rules::{Command, Difficulty, Game, HeroId, Playthrough, Prompt, StudyCommand};

#[test]
fn it_never_makes_room_in_a_players_pack() {
    let party: Vec<HeroId> = HeroId::all().take(2).collect();
    let crowding = (0..20).find_map(|seed| hint_that_crowds_the_leader(&party, seed));
    let (game, advised) = crowding.expect("the hint never chose a full pack");
    let own = companion(&game, &party[1..]).unwrap();
    assert!(game.offers(own) && !gives_to(party[0], own), "{own}");
    assert_eq!(companion(&game, &party), Some(advised));
}

fn gives_to(hero: HeroId, command: Command) -> bool {
    matches!(command, Command::Give(to) | Command::Exchange(to, _) if to == hero)
}

/// Packs fill as a campaign goes on, and the hint then sells out of them.
fn hint_that_crowds_the_leader(party: &[HeroId], seed: u64) -> Option<(Game, Command)> {
    let mut playthrough = Playthrough::new(seed, party, Difficulty::Easy).unwrap();
    for _ in 0..8 {
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
        while let Some(game) = playthrough.game().filter(|game| game.view().outcome().is_none()) {
            let mut command = emberdeep_bot::careful(game.view(), &game.prompt(), game.options());
            if let Prompt::Treasure { card, .. } = game.prompt() {
                let advised = hint(game.view(), &game.prompt(), game.options()).unwrap().command;
                if game.view().record(party[0]).unwrap().has_room_for(card) {
                    command = Some(Command::Give(party[0]));
                } else if gives_to(party[0], advised) {
                    return Some((game.clone(), advised));
                }
            }
            playthrough.apply(command.unwrap()).unwrap();
        }
        playthrough.apply(StudyCommand::Conclude).unwrap();
    }
    None
}
