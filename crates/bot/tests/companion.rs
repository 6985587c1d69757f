//! What a companion does with treasure.
#![cfg(test)]

use emberdeep_bot::{companion, hint};
use emberdeep_rules::{Command, Difficulty, HeroId, Playthrough, Prompt, StudyCommand};

/// Packs fill as a campaign goes on, and the hint then sells out of them.
#[test]
fn it_never_makes_room_in_a_players_pack() {
    let party: Vec<HeroId> = HeroId::all().take(2).collect();
    let (player, bot) = (party[0], &party[1..]);
    let mut playthrough = Playthrough::new(3, &party, Difficulty::Easy).unwrap();
    for _ in 0..30 {
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
        while let Some(game) = playthrough.game().filter(|game| game.view().outcome().is_none()) {
            let mut command = emberdeep_bot::careful(game.view(), &game.prompt(), game.options());
            if let Prompt::Treasure { card, .. } = game.prompt() {
                let is_full = !game.view().record(player).unwrap().has_room_for(card);
                let crowds = |command| matches!(command, Command::Give(to) | Command::Exchange(to, _) if to == player);
                let advised = hint(game.view(), &game.prompt(), game.options()).unwrap().command;
                if is_full && crowds(advised) {
                    let own = companion(game, bot).unwrap();
                    assert!(game.offers(own) && !crowds(own), "{own}");
                    assert_eq!(companion(game, &party), Some(advised));
                    return;
                }
                command = Some(Command::Give(player)).filter(|_| !is_full).or(command);
            }
            playthrough.apply(command.unwrap()).unwrap();
        }
        playthrough.apply(StudyCommand::Conclude).unwrap();
    }
    unreachable!("the hint never chose a full pack");
}
