use emberdeep_rules::{Command, Edition, MonsterId};

use super::rig::at_rest;
use crate::play::testing::{BESIDE_LEADER, fight, staged};
use crate::screens::board::model::meters::{Dread, Pip, Villain, dread_fact};

#[test]
fn dread_shows_what_ending_the_turn_would_add() {
    let mut playthrough = staged(&["quinn"], |_| {});
    playthrough.apply(Command::EndTurn).unwrap();
    let dread = Dread::of(&at_rest(&playthrough)).unwrap();
    let pips = [Pip::Full, Pip::Full, Pip::Coming, Pip::Coming, Pip::Empty, Pip::Empty];
    assert_eq!(dread.pips().collect::<Vec<_>>(), pips);
    assert!(!dread.is_imminent());

    playthrough.apply(Command::EndTurn).unwrap();
    let fact = dread_fact(&at_rest(&playthrough)).unwrap();
    assert_eq!(fact.title, "Dread 4 of 6, and full if the turn ends");
    assert!(fact.text.contains("an encounter is drawn"));
}

#[test]
fn the_first_edition_has_no_dread() {
    let first = Edition::all().next().unwrap();
    let playthrough = staged(&["quinn"], |setup| *setup = setup.clone().in_edition(first));
    assert_eq!(Dread::of(&at_rest(&playthrough)), None);
}

#[test]
fn only_a_villain_has_a_bar() {
    assert_eq!(Villain::of(&at_rest(&fight(10))), None);
    let kind = MonsterId::all().find(|kind| kind.is_villain()).unwrap();
    let playthrough = staged(&["quinn"], |setup| setup.script.placed.push((kind, BESIDE_LEADER)));
    let villain = Villain::of(&at_rest(&playthrough)).unwrap();
    assert_eq!((villain.name, villain.percent()), (kind.name(), 100));
    assert!(villain.reading().ends_with("Phase 1 of 2"));
}
