//! What the players do in small, known positions, and over whole games.
#![cfg(test)]

use emberdeep_bot::{Hint, careful, hint, slugger};
use emberdeep_rules::{
    Action, AdventureId, Command, Difficulty, Edition, EncounterId, Event, Figure, Game, HeroId,
    HeroRecord, MonsterId, Prompt, Quest, Setup, Square, TreasureId, View,
};

type Player = fn(&View, &Prompt, &[Command]) -> Option<Command>;

/// The first adventure. Its leader stands at (1, 2), on a tile of four squares by four.
fn game(heroes: &[&str], arrange: impl FnOnce(&mut Setup)) -> Game {
    game_in(Edition::current(), heroes, arrange)
}

fn game_in(edition: Edition, heroes: &[&str], arrange: impl FnOnce(&mut Setup)) -> Game {
    let party = heroes.iter().map(|key| HeroRecord::new(HeroId::from_key(key).unwrap())).collect();
    let quest = Quest::Adventure(AdventureId::all().next().unwrap());
    let mut setup = Setup::new(quest, Difficulty::Normal, 1, party).in_edition(edition);
    setup.script.menace = Some(0);
    arrange(&mut setup);
    Game::new(setup).unwrap()
}

fn monster(key: &str, x: i16, y: i16) -> (MonsterId, Square) {
    (MonsterId::from_key(key).unwrap(), Square::new(x, y))
}

fn advice(game: &Game) -> Hint {
    hint(game.view(), &game.prompt(), game.options()).unwrap()
}

fn skilled(view: &View, prompt: &Prompt, options: &[Command]) -> Option<Command> {
    hint(view, prompt, options).map(|hint| hint.command)
}

/// Plays the rest of the turn, and gives all that happened.
fn play_turn(game: &mut Game, player: Player) -> Vec<Event> {
    let (turn, mut events) = (game.view().turn(), Vec::new());
    while game.view().turn() == turn && game.view().outcome().is_none() {
        let command = player(game.view(), &game.prompt(), game.options()).unwrap();
        events.extend(game.apply(command).unwrap());
    }
    events
}

#[test]
fn with_nothing_to_fight_it_marches_through_an_exit() {
    let game = game(&["quinn"], |_| {});
    let advice = advice(&game);
    let exits = game.view().exits();
    let exit = exits.iter().find(|exit| Command::March(exit.square) == advice.command).unwrap();
    assert!(advice.reason.starts_with(&format!("March {}", exit.side.name())));
}

#[test]
fn in_the_first_edition_it_walks_to_an_edge_and_explores() {
    let mut game = game_in(Edition::FIRST, &["quinn"], |_| {});
    let Command::Move(square) = advice(&game).command else { panic!("it should move") };
    assert!(game.view().edge_squares().contains(&square));
    game.apply(Command::Move(square)).unwrap();
    assert_eq!(advice(&game).command, Command::EndTurn);
}

#[test]
fn it_attacks_and_gives_the_odds_as_its_reason() {
    let game = game_in(Edition::FIRST, &["vistra"], |setup| {
        setup.script.placed = vec![monster("cave-rat", 2, 2)]
    });
    let advice = advice(&game);
    let forecast = game.view().preview().forecast(advice.command)[0];
    assert_eq!(forecast.target, Figure::Monster(1));
    assert_eq!(advice.reason, format!("{}% to defeat Cave Rat", forecast.percent));
}

#[test]
fn it_shoves_one_rat_into_another_and_says_so() {
    let mut game = game(&["quinn"], |setup| {
        let placed = [("cave-rat", 2, 2), ("cave-rat", 3, 2), ("gloom-hound", 1, 1)];
        setup.script.placed = placed.map(|(key, x, y)| monster(key, x, y)).into();
        setup.script.rolls = vec![1; 8];
    });
    let mut reasons = Vec::new();
    while game.view().turn() == 1 {
        let advice = advice(&game);
        game.apply(advice.command).unwrap();
        reasons.push(advice.reason);
    }
    assert!(
        reasons.contains(&"Shove Cave Rat 1 into Cave Rat 2, to finish it".into()),
        "{reasons:?}"
    );
}

#[test]
fn it_goes_round_a_brute_to_flank_it() {
    let mut game =
        game(&["quinn", "vistra"], |setup| setup.script.placed = vec![monster("snow-troll", 2, 2)]);
    let troll = Figure::Monster(1);
    // Quinn's turn is over, and the troll has marked where it stands.
    game.apply(Command::EndTurn).unwrap();
    let events = play_turn(&mut game, skilled);
    let flanked = events.iter().any(|event| {
        matches!(event, Event::Attacked { target, modifiers, .. }
            if *target == troll && modifiers.iter().any(|modifier| modifier.source == "Flanking"))
    });
    assert!(flanked, "{events:?}");
}

#[test]
fn only_the_slugger_stays_under_a_mark() {
    for (player, is_caught) in [(skilled as Player, false), (careful, false), (slugger, true)] {
        let mut game = game(&["haskan"], |setup| {
            setup.script.placed = vec![monster("magma-toad", 3, 0)];
            setup.script.rolls = vec![1; 8];
        });
        game.apply(Command::EndTurn).unwrap();
        let mark = game.view().marks().remove(0);
        let hero = Figure::Hero(game.view().active());
        assert!(mark.squares.contains(&game.view().square_of(hero).unwrap()));

        let mut last_square = None;
        while game.view().turn() == 2 {
            last_square = game.view().square_of(hero);
            game.apply(player(game.view(), &game.prompt(), game.options()).unwrap()).unwrap();
        }
        assert_eq!(mark.squares.contains(&last_square.unwrap()), is_caught);
    }
}

#[test]
fn it_keeps_the_xp_for_a_level_but_spends_a_surplus() {
    for edition in Edition::all() {
        for (xp, cancels) in [(5, false), (20, true)] {
            let mut game = game_in(edition, &["quinn"], |setup| {
                (setup.xp, setup.script.encounters) =
                    (xp, vec![EncounterId::from_key("scythe").unwrap()]);
            });
            while matches!(game.prompt(), Prompt::Turn(_)) {
                game.apply(Command::EndTurn).unwrap();
            }
            assert_eq!(
                advice(&game).command == Command::Cancel,
                cancels,
                "{edition:?} with {xp} XP"
            );
        }
    }
}

#[test]
fn a_second_sword_goes_to_the_hero_without_one() {
    let mut game = game_in(Edition::FIRST, &["haskan", "vistra"], |setup| {
        let script = &mut setup.script;
        (script.placed, script.rolls) = (vec![monster("cave-rat", 2, 2); 2], vec![19; 4]);
        script.encounters = vec![EncounterId::from_key("clean-draught").unwrap()];
        script.treasures = vec![TreasureId::from_key("sword-1").unwrap(); 2];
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
fn a_full_pack_drops_the_card_that_the_new_one_outdoes() {
    let pack = [
        "potion-healing",
        "shield-1",
        "sword-1",
        "thieves-tools",
        "fleet-boots",
        "pavise",
        "serpent-charm",
    ];
    let pack = [&pack[..], &["lucky-coin"]].concat();
    let vistra = HeroRecord::new(HeroId::from_key("vistra").unwrap());
    let carry = |hero: HeroRecord, key: &&str| hero.carrying(TreasureId::from_key(key).unwrap());
    let vistra = pack.iter().try_fold(vistra, carry).unwrap();
    assert_eq!(vistra.pack().len(), vistra.edition().pack_size);
    let mut game = game_in(Edition::FIRST, &[], |setup| {
        setup.party = vec![vistra];
        (setup.script.placed, setup.script.rolls) = (vec![monster("cave-rat", 2, 2)], vec![19]);
        setup.script.treasures = vec![TreasureId::from_key("iron-plate").unwrap()];
    });
    game.apply(Command::Act(Action::Attack, Figure::Monster(1))).unwrap();
    game.apply(advice(&game).command).unwrap();
    let advice = advice(&game);
    assert_eq!(
        (advice.command, advice.reason.as_str()),
        (Command::Discard(1), "Iron Plate outdoes it")
    );
}

#[test]
fn whole_games_end_with_a_reason_for_every_step_and_no_dithering() {
    for edition in Edition::all() {
        let (mut used, mut commands) = ([false; 3], Vec::new());
        for (seed, adventure) in (0..).zip(AdventureId::all()) {
            let party = HeroId::all().skip(seed as usize % 3).take(3);
            let party = party.map(|hero| HeroRecord::seasoned(hero, adventure)).collect();
            let setup = Setup::new(Quest::Adventure(adventure), Difficulty::Normal, seed, party);
            let mut game = Game::new(setup.in_edition(edition)).unwrap();
            while let Some(advice) = hint(game.view(), &game.prompt(), game.options()) {
                assert_ne!(advice.reason, "This is the way on", "its own choice was not on offer");
                used[0] |= matches!(advice.command, Command::Act(Action::Power(_), _));
                used[1] |= matches!(advice.command, Command::Act(Action::Item(_), _));
                used[2] |= matches!(advice.command, Command::Operate(_));
                commands.push(advice.command);
                assert!(game.view().turn() < 150, "{adventure:?} does not end");
                game.apply(advice.command).unwrap();
            }
        }
        assert_eq!(used, [true; 3]);
        // A trap or a door can end a move early, so a few come in pairs.
        let moves = commands.iter().filter(|command| matches!(command, Command::Move(_))).count();
        let pairs = commands
            .windows(2)
            .filter(|pair| matches!(pair, [Command::Move(_), Command::Move(_)]))
            .count();
        assert!(10 * pairs < moves, "{pairs} of {moves} moves follow a move in {edition:?}");
    }
}

#[test]
fn it_buys_a_second_die_with_spare_xp_but_not_with_the_price_of_a_level() {
    for (xp, buys) in [(5, false), (12, true)] {
        let mut game = game(&["vistra"], |setup| {
            (setup.xp, setup.script.placed) = (xp, vec![monster("tunnel-brute", 2, 2)]);
            setup.script.rolls = vec![2; 8];
        });
        let events = play_turn(&mut game, skilled);
        let is_doubled = |it: &Event| matches!(it, Event::Attacked { other_die: Some(_), .. });
        assert_eq!(events.iter().any(is_doubled), buys, "with {xp} XP");
    }
}

#[test]
fn it_calls_for_a_joint_move_when_that_clears_the_room() {
    let mut game = game(&["haskan", "quinn"], |setup| {
        let placed = [("tunnel-brute", 3, 0), ("cave-rat", 3, 1), ("cave-rat", 2, 0)];
        setup.script.placed = placed.map(|(key, x, y)| monster(key, x, y)).into();
        setup.xp = 20;
    });
    let is_joint = |it: &Event| match it {
        Event::Used { card: emberdeep_rules::Card::Power(power), .. } => power.is_joint(),
        _ => false,
    };
    assert!(play_turn(&mut game, skilled).iter().any(is_joint));
}
