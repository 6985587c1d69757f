//! How many presses a fight turn takes on a phone, for a player who makes the hint's choices by taps and drags.

use emberdeep_rules::{
    Action, AdventureId, Command, Difficulty, Edition, Figure, HeroId, HeroRecord, Playthrough,
    Quest, Setup,
};

use super::rig::{at_rest, commands};
use crate::screens::board::model::input::Input;
use crate::screens::board::model::selection::Selection;
use crate::screens::board::model::situation::Situation;
use crate::screens::board::model::{offers::offers, targeting};

/// The taps, buttons and drags that bear on a command, each with its presses.
fn means(situation: &Situation, command: Command) -> Vec<(usize, Input)> {
    let tap = situation.square_of(command).map(|square| Input::Press { square, previewed: false });
    let other = match command {
        Command::Twice(..) => {
            return [means(situation, command.plain()), vec![(1, Input::SecondDie)]].concat();
        }
        // It is in the pack, which must be opened.
        Command::Act(action @ Action::Item(_), _) => Some((2, Input::Use(action))),
        Command::Act(action @ Action::Power(it), _) if it.is_joint() => {
            Some((2, Input::Use(action)))
        }
        Command::Act(action @ Action::Power(_), _) => Some((1, Input::Arm(action))),
        // Where a free power is better, a tap means that one, and this is in the list of targets.
        Command::Act(Action::Attack, _) if !situation.free_attacks.contains(&command) => {
            situation.offers(command).then_some((2, Input::Play(command)))
        }
        // A tap there means the monster that stands on it.
        Command::Operate(square)
            if matches!(situation.figure_at(square), Some(Figure::Monster(_))) =>
        {
            Some((2, Input::Play(command)))
        }
        Command::Shove(serial) => Some((1, Input::Drag(serial))),
        Command::EndTurn => Some((1, Input::EndTurn)),
        _ => None,
    };
    tap.map(|tap| (1, tap)).into_iter().chain(other).collect()
}

/// The fewest presses that play just these commands at once.
fn fewest(situation: &Situation, wanted: &[Command]) -> Option<usize> {
    let mut reached = vec![(0, Selection::default())];
    let mut fewest: Option<usize> = None;
    let mut next = 0;
    while let Some((presses, selection)) = reached.get(next).cloned() {
        next += 1;
        let offers =
            selection.picked.map(|it| offers(situation, &selection, it)).into_iter().flatten();
        let inputs = wanted.iter().flat_map(|command| means(situation, *command));
        for (cost, input) in inputs.chain(offers.map(|offer| (1, offer.input))) {
            let (presses, mut after) = (presses + cost, selection.clone());
            if fewest.is_some_and(|fewest| fewest <= presses) {
                continue;
            }
            let played = commands(targeting::respond(situation, &mut after, input));
            let is_known = reached.iter().any(|it| it.0 <= presses && it.1 == after);
            if played == wanted {
                fewest = Some(presses);
            } else if played.is_empty() && !is_known {
                reached.push((presses, after));
            }
        }
    }
    fewest
}

/// Whether dragging a power from the bar onto its target plays just this.
fn is_one_drag(situation: &Situation, command: Command) -> bool {
    let (Command::Act(action @ Action::Power(power), _), Some(square)) =
        (command, situation.square_of(command))
    else {
        return false;
    };
    let mut selection = Selection::default();
    targeting::respond(situation, &mut selection, Input::Aim(action, Some(square)));
    let drop = Input::Press { square, previewed: true };
    !power.is_joint() && commands(targeting::respond(situation, &mut selection, drop)) == [command]
}

#[derive(Default)]
struct Turn {
    commands: usize,
    presses: usize,
    /// To the prompts that follow, which take one press each.
    answers: usize,
}

/// Each turn that had a monster on the board.
fn fight_turns(mut playthrough: Playthrough) -> Vec<Turn> {
    let (mut turns, mut number) = (Vec::<Turn>::new(), None);
    // The last command if it was a move, the game before it, and what it took.
    let mut walk: Option<(Command, Situation, usize)> = None;
    loop {
        let situation = at_rest(&playthrough);
        let Some(command) = situation.hint().map(|hint| hint.command) else { return turns };
        playthrough.apply(command).unwrap();
        let before = walk.take();
        if !situation.is_turn() {
            if let Some(turn) = turns.last_mut().filter(|_| number.is_some()) {
                turn.answers += 1;
            }
        } else if situation.monsters.is_empty() {
            number = None;
        } else {
            if number.replace(situation.view.turn()) != number {
                turns.push(Turn::default());
            }
            let by_taps = fewest(&situation, &[command]).unwrap_or_else(|| panic!("{command:?}"));
            let alone = if is_one_drag(&situation, command) { 1 } else { by_taps };
            let together = before.and_then(|(step, from, spent)| {
                Some(fewest(&from, &[step, command])?.saturating_sub(spent))
            });
            let turn = turns.last_mut().unwrap();
            turn.commands += 1;
            turn.presses += alone.min(together.unwrap_or(alone));
            walk = matches!(command, Command::Move(_)).then_some((command, situation, alone));
        }
    }
}

#[test]
fn a_fight_turn_takes_few_presses() {
    let mut turns = Vec::new();
    for (adventure, seed) in AdventureId::all().cycle().zip(0..24) {
        let heroes = HeroId::all().cycle().skip(seed as usize % 5).take(2 + seed as usize / 3 % 4);
        let seasoned = |hero| HeroRecord::seasoned_by(Edition::current(), hero, adventure, seed);
        let party = heroes.map(seasoned).collect();
        let setup = Setup::new(Quest::Adventure(adventure), Difficulty::Normal, seed, party);
        turns.extend(fight_turns(Playthrough::from_setup(setup).unwrap()));
    }
    // The median, the 95th percentile and the mean.
    let spread = |of: fn(&Turn) -> usize| {
        let mut counts: Vec<usize> = turns.iter().map(of).collect();
        counts.sort_unstable();
        let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        (counts[counts.len() / 2], counts[counts.len() * 95 / 100], mean)
    };
    let (commands, presses) = (spread(|it| it.commands), spread(|it| it.presses));
    let in_all = spread(|it| it.presses + it.answers);
    println!("{} turns: {commands:.2?} commands, {presses:.2?} presses", turns.len());
    println!("With prompts: {in_all:.2?}");
    // Today's figures, which must not grow. The hint's own turns are about five commands long.
    assert!(presses.0 <= 8 && presses.1 <= 15);
}
