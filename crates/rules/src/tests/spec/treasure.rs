use super::{EDITION, kit::*};
use crate::treasure::{TreasureDeck, draw_treasure, treasure_cards};

const POTION: Treasure = Treasure::POTION_HEALING;
const SWORD: Treasure = Treasure::SWORD_1;
const SHIELD: Treasure = Treasure::SHIELD_1;
const BOOTS: Treasure = Treasure::FLEET_BOOTS;
const DRINK: Action = Action::Item(POTION);

fn discards(scene: &mut Scene) -> Vec<Treasure> {
    scene.game.state.secrets.treasure_deck().discard_pile.clone()
}

#[test]
fn draw_treasure_returns_card_and_updates_deck() {
    let mut deck = TreasureDeck { draw_pile: vec![SWORD, SHIELD], discard_pile: vec![POTION] };
    assert_eq!(draw_treasure(&mut deck, &mut Dice::new(0)), Some(SWORD));
    assert_eq!(deck, TreasureDeck { draw_pile: vec![SHIELD], discard_pile: vec![POTION] });
}

#[test]
fn treasure_is_added_to_hero_inventory() {
    let mut scene = super::scene("HA...P");
    scene.hp(A, 1).attack(A).expect("H hits A, A -2, A falls, treasure");
    assert_eq!(scene.game.prompt(), Prompt::Treasure { hero: scene.view().active(), card: SWORD });
    let gifts = [Hero::QUINN, Hero::TARAK].map(Command::Give);
    assert_eq!(
        scene.game.options(),
        [&gifts, EDITION.loot.selling.then_some(Command::Sell).as_slice()].concat()
    );
    scene.play(Command::Give(Hero::TARAK));
    assert_eq!(scene.view().record(Hero::TARAK).unwrap().pack(), [SWORD]);
    assert_eq!(scene.items(H), []);
}

#[test]
fn only_one_treasure_drawn_per_turn_even_if_multiple_defeats() {
    let mut scene = super::scene_of(Hero::VISTRA, "AHB.C");
    scene.hp(A, 1).hp(B, 1).hp(C, 1).with(C, Condition::POISONED).cast(Power::WIDE_SWING, H);
    scene.expect("H hits A at +2, A -2, A falls, H hits B at +2, B -2, B falls, treasure");
    scene.play(Command::Give(Hero::VISTRA)).mana(H, 4).end_turn();
    scene.expect("H takes sword-1, C -1, C falls, H's turn");
}

#[test]
fn a_card_that_offers_a_second_treasure_in_a_turn_says_that_there_is_none() {
    let warned = |scene: &Scene| {
        let Prompt::Choice { card, .. } = scene.game.prompt() else { panic!("no choice") };
        let choices = scene.view().words().choices(card);
        choices.iter().map(|choice| choice.text.contains("already drawn")).collect::<Vec<_>>()
    };
    assert_eq!(warned(super::scene("H").meet(Encounter::GHOSTLY_PEDLAR)), [false, false]);

    let mut scene = super::scene("HA");
    scene.hp(A, 1).attack(A).play(Command::Give(Hero::QUINN)).meet(Encounter::GHOSTLY_PEDLAR);
    assert_eq!(warned(&scene), [true, false]);
    scene.quietly().play(Command::Choose(0)).expect("-3 torch, already drawn");
}

#[test]
fn deck_reshuffles_when_empty() {
    let discarded: Vec<Treasure> = Treasure::all().take(11).collect();
    let mut deck = TreasureDeck { draw_pile: vec![], discard_pile: discarded.clone() };
    assert_eq!(draw_treasure(&mut deck, &mut Dice::new(7)), Some(discarded[0]));
    let shuffled = [5, 3, 0, 8, 6, 9, 7, 4, 2, 1].map(|place| discarded[1 + place]);
    assert_eq!(deck, TreasureDeck { draw_pile: shuffled.to_vec(), discard_pile: vec![] });
}

#[test]
fn the_starter_cards_have_their_exact_ids_names_types_and_descriptions() {
    for (id, name, kind, description) in [
        ("potion-healing", "Potion of Healing", TreasureKind::Consumable, "Restore 5 HP"),
        ("sword-1", "+1 Sword", TreasureKind::Weapon, "+1 to attack rolls"),
        ("shield-1", "+1 Shield", TreasureKind::Armor, "+1 AC"),
    ] {
        let card = Treasure::from_key(id).unwrap();
        assert_eq!(
            (card.name(), card.kind(), &*card.description(Edition::current())),
            (name, kind, description)
        );
    }
}

#[test]
fn a_defeat_by_any_cause_draws_a_card_and_the_next_turn_may_draw_another() {
    let mut scene = super::scene("HAB");
    scene.hp(B, 1).with(B, Condition::POISONED).acts(B).expect("B -1, B falls, treasure");
    scene.play(Command::Give(Hero::QUINN)).pass().hp(A, 1).quietly().attack(A);
    assert_eq!(scene.game.prompt(), Prompt::Treasure { hero: scene.view().active(), card: SHIELD });
}

#[test]
fn a_chest_is_not_offered_once_the_turns_card_is_drawn() {
    let mut scene = super::scene("*HA");
    scene.feature(Feature::CHEST).hp(A, 1).carry(H, &[Treasure::FIRE_FLASK]);
    scene.act(Action::Item(Treasure::FIRE_FLASK), A).play(Command::Give(Hero::QUINN));
    scene.quietly().operate().expect("refused");
    let inside = if EDITION.loot.hoards { "hoard" } else { "treasure" };
    assert_eq!(scene.pass().operate().story(), format!("H's turn, H passes strength, {inside}"));
}

#[test]
fn with_both_piles_empty_the_log_says_so_and_play_goes_on() {
    let mut scene = super::scene("HA");
    scene.game.state.secrets.treasure_deck().draw_pile.clear();
    scene.hp(A, 1).attack(A).expect("H hits A, A -2, A falls, no treasure");
    assert_eq!(scene.game.log().last().unwrap(), "No treasure is left to draw.");
    assert_eq!(scene.game.prompt(), Prompt::Turn(Hero::QUINN));
}

#[test]
fn decks_have_copies_of_common_cards_and_better_cards_deeper_in() {
    for card in [POTION, SWORD, SHIELD] {
        assert!(treasure_cards(EDITION, 1).iter().filter(|&&copy| copy == card).count() >= 3);
    }
    for tier in 1..=3 {
        assert_eq!(
            treasure_cards(EDITION, tier).iter().map(|&card| EDITION.tier(card)).max(),
            Some(tier)
        );
    }
    let mut dealt = EDITION.treasures.iter().copied().filter(|&card| card.parts() == [card]);
    assert!(dealt.all(|card| treasure_cards(EDITION, card.tier()).contains(&card)));
    let tiers: Vec<u8> = Adventure::all().map(|adventure| adventure.row(EDITION).tier).collect();
    assert!(tiers.is_sorted() && (tiers[0], tiers[7]) == (1, 3));
}

#[test]
fn the_best_attack_and_defence_bonuses_apply_and_are_marked() {
    let mut scene = super::scene("HA");
    let pack = [SWORD, Treasure::DUELLISTS_BLADE, SHIELD, SHIELD, POTION];
    let sheet = scene.carry(H, &pack).sheet(H);
    assert_eq!((sheet.stats.attack_bonus, sheet.stats.ac), (6 + 2, 17 + 1));
    let marks: Vec<bool> = scene.items(H).iter().map(|item| item.in_effect).collect();
    assert_eq!(marks, [false, true, true, false, false]);
    scene.attack(A).expect("H hits A at +2, A -2");
    assert!(scene.acts(A).story().contains("A hits H vs AC+1"));
}

#[test]
fn the_give_dialog_shows_what_a_card_would_change() {
    let mut scene = super::scene("HP");
    let view = scene.carry(P, &[SWORD; PACK_SIZE]).view();
    assert_eq!(view.words().gift(Hero::QUINN, SWORD), "Attack +6 → +7");
    assert_eq!(view.words().gift(Hero::QUINN, SHIELD), "AC 17 → 18");
    assert_eq!(view.words().gift(Hero::QUINN, POTION), "Has none yet");
    let second = match EDITION.loot.combining {
        true => "Joins into +2 Sword, Attack +8 → +9",
        false => "No change: has as good, pack is full",
    };
    assert_eq!(view.words().gift(Hero::TARAK, SWORD), second);
}

#[test]
fn a_potion_heals_up_to_the_maximum_for_no_action_and_is_discarded() {
    let mut scene = super::scene("HA");
    scene.carry(H, &[POTION, POTION]).hp(H, 1).act(DRINK, H).act(DRINK, H).attack(A);
    scene.expect("H +5, H +2, H hits A, A -2");
    assert_eq!((scene.items(H), discards(&mut scene)), (vec![], vec![POTION, POTION]));
}

#[test]
fn a_potion_reaches_an_adjacent_ally_and_is_not_offered_when_it_would_do_nothing() {
    let mut scene = super::scene("H.P");
    scene.carry(H, &[POTION]).hp(P, 0).act(DRINK, H).act(DRINK, P).expect("refused, refused");
    scene.walk(1).act(DRINK, P).expect("H moves x+1, P +5");
}

#[test]
fn a_consumable_is_used_only_in_its_holders_hero_phase() {
    let mut scene = super::scene("HP");
    scene.carry(P, &[POTION]).hp(H, 1).act(DRINK, H).expect("refused");
    scene.pass().act(DRINK, H).expect("P's turn, H +5");
}

#[test]
fn giving_to_a_full_pack_asks_what_to_discard_which_may_be_the_new_card() {
    for (slot, dropped, newest) in [(0, BOOTS, SWORD), (PACK_SIZE as u8, SWORD, BOOTS)] {
        let mut scene = super::scene("HA");
        scene.carry(H, &[BOOTS; PACK_SIZE]).hp(A, 1);
        let cards = scene.game.treasure_cards();
        scene.attack(A).play(Command::Give(Hero::QUINN));
        assert_eq!(scene.game.prompt(), Prompt::Discard { hero: Hero::QUINN, card: SWORD });
        assert_eq!(scene.game.options().len(), PACK_SIZE + 1);
        let pack = scene.play(Command::Discard(slot)).items(H);
        assert_eq!((pack.len(), pack[PACK_SIZE - 1].card), (PACK_SIZE, newest));
        assert_eq!((discards(&mut scene), scene.game.treasure_cards()), (vec![dropped], cards));
    }
}

#[test]
fn a_card_left_in_its_prompt_by_a_retreat_is_not_lost() {
    let mut scene = super::scene("HA");
    scene.hp(A, 1).attack(A).play(Command::Retreat);
    assert_eq!(discards(&mut scene), [SWORD]);
}

#[test]
fn a_card_can_be_sold_or_else_left_when_every_pack_is_full() {
    let selling = EDITION.loot.selling.then_some(Command::Sell);
    let mut scene = super::scene("HA");
    scene.carry(H, &[BOOTS; PACK_SIZE - 1]).hp(A, 1).attack(A);
    assert_eq!(scene.game.options(), [&[Command::Give(Hero::QUINN)], selling.as_slice()].concat());

    let mut scene = super::scene("HA");
    scene.carry(H, &[BOOTS; PACK_SIZE]).hp(A, 1).attack(A).play(selling.unwrap_or(Command::Leave));
    assert_eq!(scene.game.prompt(), Prompt::Turn(Hero::QUINN));
    assert_eq!((discards(&mut scene), scene.items(H).len()), (vec![SWORD], PACK_SIZE));
}
