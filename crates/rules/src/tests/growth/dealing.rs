//! What an adventure's deck holds.

use super::belt::of_kind;
use crate::dealing::treasure_deck;
use crate::tests::kit::*;

fn deck(adventure: Adventure, pack: &[Treasure], seed: u64) -> (Vec<Treasure>, Vec<Treasure>) {
    let hero = HeroRecord { pack: pack.to_vec(), ..HeroRecord::new(Hero::QUINN) };
    let setup = Setup::new(Quest::Adventure(adventure), Difficulty::Normal, seed, vec![hero]);
    let cards = treasure_deck(&setup, &mut Dice::new(seed));
    cards.into_iter().partition(|card| card.kind() == TreasureKind::Consumable)
}

#[test]
fn gear_is_a_quarter_of_a_deck_at_most_and_no_card_is_common() {
    for (seed, adventure) in (0..).zip(Adventure::all()) {
        let (consumables, gear) = deck(adventure, &[], seed);
        let size = consumables.len() + gear.len();
        assert!(
            gear.len() >= 6 && 4 * gear.len() <= size,
            "{adventure:?}: {} of {size}",
            gear.len()
        );
        let copies = |card: &Treasure| consumables.iter().filter(|&it| it == card).count();
        let most = consumables.iter().map(copies).max().unwrap();
        assert!(most > 1 && 100 * most <= 6 * size, "{adventure:?}: {most} of {size}");
    }
}

#[test]
fn a_dungeon_has_the_consumables_for_its_own_problems_and_each_is_in_some_deck() {
    let has = |adventure, card| deck(adventure, &[], 0).0.contains(&card);
    assert!(
        has(Adventure::VERDANT_CROWN, Treasure::WEEDKILLER)
            && !has(Adventure::SILENT_ABBEY, Treasure::WEEDKILLER)
    );
    for card in of_kind(true, usize::MAX) {
        assert!(Adventure::all().any(|adventure| has(adventure, card)), "{card:?}");
    }
}

#[test]
fn no_gear_is_dealt_that_the_party_has_outdone_and_an_outgrown_card_only_to_join() {
    let dealt = |adventure, pack: &[Treasure]| {
        (0..20).any(|seed| deck(adventure, pack, seed).1.contains(&Treasure::SWORD_1))
    };
    assert!(dealt(Adventure::GNAWED_CELLARS, &[]));
    assert!(!dealt(Adventure::GNAWED_CELLARS, &[Treasure::STORM_HAMMER]));
    assert!(!dealt(Adventure::EMBERDEEP, &[]));
    assert!(dealt(Adventure::EMBERDEEP, &[Treasure::SWORD_2]));
}

#[test]
fn a_full_pack_is_dealt_two_cards_that_it_must_sell_for() {
    let relics: Vec<Treasure> = Edition::current().relics().take(PACK_SIZE).collect();
    assert_eq!(deck(Adventure::EMBERDEEP, &relics, 1).1.len(), 2);
}

#[test]
fn a_gift_that_finds_no_room_holds_the_party_up_until_it_is_taken_or_sold() {
    let run = SeededRun::expedition(Edition::current(), "gift", &[Hero::QUINN], Rank::default());
    let mut playthrough = Playthrough::seeded(&run.unwrap());
    playthrough.apply(RouteCommand::Choose(0)).unwrap();
    playthrough.growth.gift = Some(Treasure::SWORD_1);
    assert_eq!(playthrough.refusal(RouteCommand::Go(0)), Some(Refusal::GiftFirst));
    assert_eq!(playthrough.route_options(), []);
    playthrough.apply(StudyCommand::SellGift).unwrap();
    playthrough.apply(RouteCommand::Go(0)).unwrap();
}
