//! The hint finds a use for whatever hangs on a belt.
#![cfg(test)]

use emberdeep_bot::hint;
use emberdeep_rules::{
    Action, AdventureId, Command, Difficulty, Game, HeroId, HeroRecord, Quest, Setup, TreasureId,
    TreasureKind,
};

#[test]
fn every_consumable_is_used_in_some_game() {
    let mut unused: Vec<TreasureId> =
        TreasureId::all().filter(|card| card.kind() == TreasureKind::Consumable).collect();
    for (seed, adventure) in (0..32).zip(AdventureId::all().cycle()) {
        let mut cards = unused.iter().copied().cycle();
        let mut load = |id| {
            let hero = HeroRecord::seasoned(id, adventure);
            let take = |hero: HeroRecord, card| match hero.has_room_for(card) {
                true => hero.carrying(card).unwrap(),
                false => hero,
            };
            cards.by_ref().take(6).fold(hero, take)
        };
        let party = HeroId::all().skip(seed as usize % 3).take(3).map(&mut load).collect();
        let setup = Setup::new(Quest::Adventure(adventure), Difficulty::Normal, seed, party);
        let mut game = Game::new(setup).unwrap();
        while let Some(advice) = hint(game.view(), &game.prompt(), game.options()) {
            if let Command::Act(Action::Item(used), _) = advice.command.plain() {
                unused.retain(|&card| card != used);
            }
            game.apply(advice.command).unwrap();
        }
        if unused.is_empty() {
            return;
        }
    }
    panic!("never used: {unused:?}");
}
