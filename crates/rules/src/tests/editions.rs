//! What follows from an edition being a value. `crates/released` plays a made-up one.

use super::kit::*;

#[test]
fn inside_a_game_a_cards_text_is_its_own_editions() {
    let marks =
        |edition| Card::Monster(Monster::TUNNEL_BRUTE).rules(edition).concat().contains("marks");
    assert_eq!([FIRST, SECOND].map(marks), [false, true]);
}

#[test]
fn editions_are_numbered_from_one_and_new_games_take_the_last() {
    assert!(Edition::all().map(Edition::number).eq(1..=Edition::current().number()));
    assert_eq!(Playthrough::tutorial().game().unwrap().view().edition(), Edition::current());
    assert_eq!(Edition::from_number(0), None);
}
