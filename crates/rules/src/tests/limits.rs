//! Whatever the game writes, it reads: a save that is exactly at a limit loads, plays on, and still loads.

use super::kit::*;
use crate::engine::{State, Step};
use crate::limits::*;
use crate::view::{Body, MAX_MONSTERS};

/// Brings a game to a limit, and plays on from its save, opening it again after each command.
#[track_caller]
fn holds(limit: &str, reach: impl Fn(&mut Game)) {
    for edition in Edition::all() {
        for seed in 0..12 {
            let context = format!("{limit}, {edition:?}, seed {seed}");
            let mut playthrough =
                Playthrough::from_setup(random_setup(seed).in_edition(edition)).unwrap();
            reach(playthrough.game.as_mut().unwrap());
            let (mut playthrough, dice) =
                (load(&to_json(&playthrough)).expect(&context), &mut Dice::new(seed));
            for _ in 0..25 {
                play_randomly(&mut playthrough, dice, 1);
                assert!(load(&to_json(&playthrough)).expect(&context) == playthrough, "{context}");
            }
        }
    }
}

fn holds_for_the_state(limit: &str, reach: impl Fn(&mut State)) {
    holds(limit, |game| reach(&mut game.state));
}

fn fill<T: Copy>(deck: &mut crate::deck::Deck<T>) {
    deck.draw_pile =
        deck.draw_pile.iter().copied().cycle().take(MAX_DECK - deck.discard_pile.len()).collect();
}

#[test]
fn at_the_limits_of_the_counters() {
    holds_for_the_state("the most", |State { view, secrets, .. }| {
        (view.xp, view.surges, view.torch) = (MAX_COUNT, MAX_COUNT, MAX_COUNT);
        (view.kills, view.treasures, view.turn.number) = (u16::MAX, u16::MAX, u16::MAX);
        (secrets.reveals, view.heroes[0].record.points) = (u32::MAX, u16::MAX);
    });
    holds_for_the_state("darkness", |state| state.view.torch = -MAX_COUNT);
    for walked in [-MAX_WALKED, MAX_WALKED] {
        holds_for_the_state("movement", |State { view, .. }| {
            (view.turn.moves, view.turn.walked, view.turn.actions) = (MAX_MOVES, walked, u8::MAX);
        });
    }
}

#[test]
fn a_counter_at_its_limit_stays_there() {
    let mut scene = Scene::new("HA");
    scene.hp(A, 1).xp(MAX_COUNT).attack(A);
    assert_eq!((scene.view().tally().kills, scene.view().xp()), (1, MAX_COUNT));
    scene.game.state.view.surges = MAX_COUNT + 1;
    scene.game.state.view.torch = MAX_COUNT + 1;
    scene.play(Command::Retreat).game.validate().unwrap();
}

#[test]
fn at_the_limits_of_the_lists() {
    holds_for_the_state("decks", |State { secrets, .. }| {
        fill(&mut secrets.tiles);
        fill(&mut secrets.monsters);
        fill(&mut secrets.encounters);
        fill(&mut secrets.treasures);
        secrets.fixed_rolls = vec![15; MAX_DECK];
    });
    holds_for_the_state("steps", |State { stack, .. }| {
        stack.splice(..0, vec![Step::Settle; MAX_STEPS - stack.len()]);
    });
    holds("log", |game| game.log = vec!["é".repeat(MAX_LOG_LINE_BYTES / 2); MAX_LOG_LINES]);
}

#[test]
fn at_the_limits_of_a_set_up() {
    for (edition, explored) in
        Edition::all().flat_map(|edition| [(edition, 198), (edition, u8::MAX)])
    {
        let mut setup = random_setup(0).in_edition(edition);
        setup.xp = MAX_COUNT;
        (setup.script.depth, setup.script.explored) = (Some(199), explored);
        setup.script.rolls = vec![20; MAX_SCRIPT_ENTRIES];
        setup.script.treasures = vec![Treasure::SWORD_1; MAX_SCRIPT_ENTRIES];
        setup.script.placed = vec![(Monster::CAVE_RAT, Square::new(1, 1)); MAX_MONSTERS - 1];
        let (mut playthrough, dice) = (Playthrough::from_setup(setup).unwrap(), &mut Dice::new(0));
        assert!(playthrough.game().unwrap().view().tiles_explored() >= 198);
        for _ in 0..4 {
            play_randomly(&mut playthrough, dice, 3);
            assert!(load(&to_json(&playthrough)).unwrap() == playthrough, "{edition:?}");
        }
    }
}

#[test]
fn at_the_limits_of_the_replay() {
    // The last is a game that an earlier release stopped recording.
    for (made, kept) in [(MAX_COMMANDS - 1, MAX_COMMANDS - 1), (5001, RELEASED_MAX_COMMANDS)] {
        let mut playthrough = Playthrough::from_setup(random_setup(0)).unwrap();
        let commands = &mut playthrough.game.as_mut().unwrap().commands;
        (commands.made, commands.kept) = (made as u32, Some(vec![Command::EndTurn; kept]));
        for seed in 0..3 {
            play_randomly(&mut playthrough, &mut Dice::new(seed), 1);
            assert!(load(&to_json(&playthrough)).unwrap() == playthrough, "{made}");
        }
        let recorded = playthrough.game().unwrap().commands.kept.as_ref().unwrap().len();
        assert_eq!(recorded, if made == kept { MAX_COMMANDS } else { kept });
    }
}

#[test]
fn a_file_has_room_for_two_of_the_longest_replays() {
    let actions = Power::all().map(Action::Power).chain(Treasure::all().map(Action::Item));
    let words = |action| {
        let command = Command::Act(action, Figure::Hero(Hero::KEYLETH));
        json!(crate::save::v2::Command(command)).to_string().len() + 1
    };
    let longest = actions.map(words).max().unwrap();
    assert!(2 * MAX_COMMANDS * longest < MAX_FILE_BYTES * 9 / 10, "{longest} bytes a command");
}

#[test]
fn monsters_numbers_start_again_and_pass_over_those_in_use() {
    holds_for_the_state("serials", |state| state.view.last_serial = u16::MAX);
    let mut scene = Scene::new("HAB");
    scene.game.state.view.last_serial = 0;
    assert_eq!(scene.view().next_serial(), 3);
}

#[test]
fn a_full_board_has_room_for_the_boss_and_no_other() {
    let mut scene = Scene::new("HA");
    let view = &mut scene.game.state.view;
    let squares: Vec<Square> = view.board.tiles().iter().flat_map(|tile| tile.squares()).collect();
    for square in squares {
        if view.monsters.len() <= MAX_MONSTERS
            && view.board.is_floor(square)
            && view.is_free(square)
        {
            view.last_serial = view.next_serial();
            let mut monster = view.monsters[0].clone();
            (monster.serial, monster.body) =
                (view.last_serial, Body { square, ..monster.body.clone() });
            view.monsters.push(monster);
        }
    }
    assert_eq!(scene.game.validate().unwrap_err().to_string(), "There are too many monsters.");
    let view = &mut scene.game.state.view;
    view.monsters[0].kind = view.quest.adventure().row(view.edition).boss.unwrap();
    scene.game.validate().unwrap();
}

#[test]
fn the_longest_run_of_undoable_commands_is_kept_by_a_save() {
    let mut playthrough =
        Playthrough::from_setup(random_setup(0).in_edition(Edition::FIRST)).unwrap();
    playthrough.game.as_mut().unwrap().state.view.turn.walked = -MAX_WALKED;
    let mut playthrough = load(&to_json(&playthrough)).unwrap();
    for count in 1..=MAX_UNDO + 1 {
        let step = *playthrough.game().unwrap().options().first().unwrap();
        playthrough.apply(step).unwrap();
        assert_eq!(
            playthrough.game().unwrap().undo.as_ref().unwrap().since.len(),
            (count - 1) % MAX_UNDO + 1
        );
        if count >= MAX_UNDO {
            assert_eq!(load(&to_json(&playthrough)).as_ref(), Ok(&playthrough));
        }
    }
}

#[test]
fn a_mark_is_dropped_before_it_strays_further_than_a_save_allows() {
    let mut scene = Scene::new("H.A");
    let view = &mut scene.game.state.view;
    let aim = view.monsters[0].body.square.offset((-33, 0));
    view.monsters[0].mark = Some(crate::view::Mark { tactic: 0, squares: vec![aim], aim, due: 2 });
    scene.walk(1).game.validate().unwrap();
}

#[test]
fn a_campaign_made_from_the_tutorials_set_up_opens_again() {
    let playthrough = Playthrough::from_setup(crate::tutorial::setup()).unwrap();
    assert_eq!(load(&to_json(&playthrough)), Ok(playthrough));
}
