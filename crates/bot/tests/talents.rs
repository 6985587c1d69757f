//! The Hint bot with talents and relics, none of which it knows by name.
#![cfg(test)]

use emberdeep_bot::hint;
use emberdeep_rules::{
    AdventureId, Difficulty, Event, Figure, Game, HeroId, HeroRecord, MonsterId, Outcome, PowerId,
    Quest, Setup, Square, TreasureId,
};

/// A new hero with these talents and relics.
fn hero(key: &str, cards: &str) -> HeroRecord {
    let take = |hero: HeroRecord, card| match PowerId::from_key(card) {
        Some(talent) => hero.learning(talent, None).unwrap(),
        None => hero.carrying(TreasureId::from_key(card).unwrap()).unwrap(),
    };
    cards.split_whitespace().fold(HeroRecord::new(HeroId::from_key(key).unwrap()), take)
}

fn step(game: &mut Game) -> Option<Vec<Event>> {
    let advice = hint(game.view(), &game.prompt(), game.options())?;
    Some(game.apply(advice.command).unwrap())
}

/// The first turn of a hero at (1, 2), on a tile of four squares by four, against monsters of one kind.
fn first_turn(hero: HeroRecord, kind: &str, squares: &[(i16, i16)]) -> Vec<Event> {
    let quest = Quest::Adventure(AdventureId::all().next().unwrap());
    let mut setup = Setup::new(quest, Difficulty::Normal, 1, vec![hero]);
    let kind = MonsterId::from_key(kind).unwrap();
    setup.script.menace = Some(21);
    setup.script.placed = squares.iter().map(|&(x, y)| (kind, Square::new(x, y))).collect();
    let (mut game, mut events) = (Game::new(setup).unwrap(), Vec::new());
    while game.view().turn() == 1 {
        events.extend(step(&mut game).unwrap());
    }
    events
}

#[test]
fn it_lines_two_monsters_up_when_a_talent_would_stun_both() {
    let turn_with = |cards| first_turn(hero("vistra", cards), "tunnel-brute", &[(2, 1), (3, 1)]);
    let bowls = |event: &Event| matches!(event, Event::Collided { into: Some(_), .. });
    assert!(!turn_with("").iter().any(bowls));
    let events = turn_with("skittles");
    let is_stun = |event: &&Event| match event {
        Event::ConditionGained { condition, .. } => condition.key() == "stunned",
        _ => false,
    };
    assert_eq!(events.iter().filter(is_stun).count(), 2, "{events:?}");
}

#[test]
fn it_walks_round_a_monster_to_flank_it_against_a_wall() {
    let events = first_turn(hero("tarak", "dark-corners"), "tunnel-brute", &[(3, 0)]);
    let is_flanking = |event: &Event| match event {
        Event::Attacked { modifiers, .. } => modifiers.iter().any(|it| it.source == "Flanking"),
        _ => false,
    };
    assert!(events.iter().any(is_flanking), "{events:?}");
}

#[test]
fn it_stays_put_when_a_talent_rewards_that() {
    let events = first_turn(hero("quinn", "litany"), "gloom-hound", &[(3, 0)]);
    let walks = |event: &Event| matches!(event, Event::Moved { figure: Figure::Hero(_), .. });
    assert!(!events.iter().any(walks), "{events:?}");
    assert!(first_turn(hero("quinn", ""), "gloom-hound", &[(3, 0)]).iter().any(walks));
    assert!(events.iter().any(|event| matches!(event, Event::ManaChanged { amount: 1, .. })));
}

#[test]
fn the_builds_that_roll_least_still_lose_to_enough_menace() {
    let party = vec![
        hero(
            "vistra",
            "skittles both-shoulders stamp giants-glove pet-poltergeist spiteful-mirror lightning-rod",
        ),
        hero(
            "haskan",
            "red-ink hoarfrost pyre live-wire waste-not bottled-thunder widows-jug debtors-bell",
        ),
        hero(
            "quinn",
            "litany harsh-light small-mercies vow-of-poverty rebuke plague-mask wild-flail last-candle",
        ),
    ];
    for adventure in AdventureId::all().skip(1).step_by(2) {
        let mut setup = Setup::new(Quest::Adventure(adventure), Difficulty::Hard, 1, party.clone());
        setup.script.menace = Some(70);
        let mut game = Game::new(setup).unwrap();
        while step(&mut game).is_some() {}
        assert_eq!(game.view().outcome(), Some(Outcome::Defeat), "{adventure:?}");
    }
}
