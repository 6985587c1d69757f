use std::sync::Arc;

use emberdeep_rules::{Command, Playthrough};

use super::rig::at_rest;
use crate::play::testing::{fight, staged};
use crate::screens::board::model::situation::Situation;
use crate::screens::board::model::tips::tip_to_show;

#[test]
fn a_tip_stays_for_its_turn_and_never_returns() {
    let mut playthrough = staged(&["quinn"], |_| {});
    let first = tip_to_show(&at_rest(&playthrough), None, |_| false);
    assert_eq!(first.unwrap().tip.key, "march");
    let is_known = |key: &str| key == "march";
    assert_eq!(tip_to_show(&at_rest(&playthrough), first, is_known), first);
    playthrough.apply(Command::EndTurn).unwrap();
    let next_turn = at_rest(&playthrough);
    assert!(next_turn.view.words().tips().contains(&first.unwrap().tip));
    assert_eq!(tip_to_show(&next_turn, first, |_| true), None);
}

#[test]
fn a_known_tip_gives_way_to_the_next() {
    let shown = tip_to_show(&at_rest(&fight(10)), None, |key| key == "shove");
    assert_eq!(shown.unwrap().tip.key, "parting-blow");
}

#[test]
fn the_tutorial_and_a_replay_have_no_tips() {
    let tutorial = at_rest(&Playthrough::tutorial());
    assert!(!tutorial.view.words().tips().is_empty());
    assert_eq!(tip_to_show(&tutorial, None, |_| false), None);
    let watched = Situation::new(Arc::clone(&tutorial.view), None, None, false);
    assert_eq!(tip_to_show(&watched, None, |_| false), None);
}
