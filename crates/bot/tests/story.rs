//! What is said as the bot plays whole adventures.
#![cfg(test)]

use emberdeep_rules::{
    AdventureId, Command, Difficulty, HeroId, HeroRecord, Line, Playthrough, Quest, Setup, Speaker,
    Teller, View,
};
use std::collections::BTreeSet;
use std::sync::Arc;

fn begin(quest: Quest, heroes: usize, depth: Option<u8>) -> Playthrough {
    let party = HeroId::all().take(heroes).map(HeroRecord::new).collect();
    let mut setup = Setup::new(quest, Difficulty::Easy, 3, party);
    setup.script.depth = depth;
    Playthrough::from_setup(setup).unwrap()
}

/// All that is said as the bot plays. A fidget reloads after every command, and undoes and repeats whatever it can.
fn said(mut playthrough: Playthrough, fidgets: bool) -> (Vec<Line>, Arc<View>) {
    let view = |playthrough: &Playthrough| Arc::new(playthrough.game().unwrap().view().clone());
    let (mut teller, mut said, mut showing) = (Teller::new(view(&playthrough)), Vec::new(), None);
    let mut play = |playthrough: &mut Playthrough, command| {
        let frames = playthrough.apply(command).unwrap();
        let can_undo = playthrough.game().unwrap().can_undo();
        for shown in frames.into_iter().map(|it| Arc::new(it.view)).chain([view(playthrough)]) {
            let line = teller.follow(&shown, can_undo);
            said.extend(line.filter(|_| line != showing));
            showing = line;
        }
        if fidgets {
            (teller, showing) = (Teller::new(view(playthrough)), None);
        }
        can_undo && playthrough.game().unwrap().options().contains(&Command::Undo)
    };
    loop {
        let game = playthrough.game().unwrap();
        let Some(hint) = emberdeep_bot::hint(game.view(), &game.prompt(), game.options()) else {
            break;
        };
        if play(&mut playthrough, hint.command) && fidgets {
            play(&mut playthrough, Command::Undo);
            play(&mut playthrough, hint.command);
        }
    }
    (said, view(&playthrough))
}

fn assert_no_repeats(texts: Vec<&str>) {
    let mut seen = BTreeSet::new();
    for text in texts {
        assert!(seen.insert(text), "said twice: {text}");
    }
}

#[test]
fn an_adventure_tells_its_beats_in_order_and_nothing_twice_through_reloads_and_undo() {
    let mut finished = 0;
    for quest in AdventureId::all().map(Quest::Adventure).chain([Quest::Descent(1)]) {
        let (lines, end) = said(begin(quest, 3, None), true);
        let nth = |line: &Line| (0..4).find(|&nth| quest.beat(nth) == Some(line.text));
        let told: Vec<usize> = lines.iter().filter_map(nth).collect();
        assert!(told.is_sorted(), "{quest:?}: {told:?}");
        if end.tally().tiles == u16::from(end.depth()) {
            finished += 1;
            assert!(told.len() >= 3 && told.ends_with(&[3]), "{quest:?}: {told:?}");
            assert!(lines.iter().any(|it| matches!(it.speaker, Speaker::Villain { .. })));
        }
        assert_no_repeats(lines.iter().map(|line| line.text).collect());
    }
    assert!(finished >= 3, "{finished}");
}

#[test]
fn only_the_villain_speaks_in_a_single_fight() {
    let quest = Quest::Adventure(AdventureId::all().next().unwrap());
    let (lines, _) = said(begin(quest, 3, Some(1)), false);
    assert!(lines.len() >= 2, "{lines:?}");
    assert!(lines.iter().all(|line| matches!(line.speaker, Speaker::Villain { .. })));
}
