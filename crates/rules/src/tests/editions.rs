//! An edition is only data: one made up here is played by the same engine, with no edit to it.

use super::kit::*;
use crate::edition::{Fights, Ruleset};
use crate::engine::Step;

/// The second edition with one deck, one number and one step of the turn changed.
static HOUSE_RULES: std::sync::LazyLock<Ruleset> = std::sync::LazyLock::new(|| {
    let twice =
        SECOND.turn.iter().flat_map(|&step| vec![step; 1 + usize::from(step == Step::Dread)]);
    Ruleset {
        number: 99,
        treasures: &[Treasure::PAVISE],
        fights: Fights { flanking: 5, ..SECOND.fights },
        turn: twice.collect::<Vec<_>>().leak(),
        ..*SECOND
    }
});

#[test]
fn an_edition_that_differs_by_a_deck_a_number_and_a_step_plays_differently_in_just_those() {
    for (edition, blow, dread, has_only_pavises) in [
        (SECOND, "H hits A at +2, A -4", 2, false),
        (Edition(&HOUSE_RULES), "H hits A at +5, A -7", 4, true),
    ] {
        Scene::in_edition(edition, Hero::QUINN, "HAP").attack(A).expect(blow);
        let mut idle = Scene::in_edition(edition, Hero::QUINN, "H");
        assert_eq!(idle.play(Command::EndTurn).view().dread(), Some((dread, 6)));
        let party = vec![HeroRecord::new(Hero::QUINN)];
        let setup = Setup::new(Quest::Adventure(Adventure::CELLARS), Difficulty::Normal, 1, party);
        let cards = Game::new(setup.in_edition(edition)).unwrap().treasure_cards();
        assert_eq!(cards.iter().all(|&card| card == Treasure::PAVISE), has_only_pavises);
    }
}

#[test]
fn inside_a_game_a_cards_text_is_its_own_editions() {
    let marks =
        |edition| Card::Monster(Monster::TUNNEL_BRUTE).rules_in(edition).concat().contains("marks");
    assert_eq!([FIRST, SECOND].map(marks), [false, true]);
    assert_eq!(
        Card::Monster(Monster::TUNNEL_BRUTE).rules(),
        Card::Monster(Monster::TUNNEL_BRUTE).rules_in(Edition::CURRENT)
    );
}

#[test]
fn editions_are_numbered_from_one_and_new_games_take_the_last() {
    assert!(Edition::all().map(Edition::number).eq(1..=Edition::CURRENT.number()));
    assert_eq!(Campaign::tutorial().game().unwrap().view().edition(), Edition::CURRENT);
    assert_eq!(Edition::from_number(0), None);
}
