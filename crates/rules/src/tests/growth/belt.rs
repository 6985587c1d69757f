//! The belt, triples, and a chest's one choice.

use crate::engine::Step;
use crate::tests::kit::*;
use crate::tests::playthrough::new_campaign;

const POTION: Treasure = Treasure::POTION_HEALING;
const SWORD: Treasure = Treasure::SWORD_1;
const QUINN: Hero = Hero::QUINN;

pub fn of_kind(is_consumable: bool, count: usize) -> Vec<Treasure> {
    let is_it = |card: &Treasure| (card.kind() == TreasureKind::Consumable) == is_consumable;
    Treasure::all()
        .filter(is_it)
        .filter(|&card| card != POTION && card != SWORD)
        .take(count)
        .collect()
}

/// Quinn, with these cards, has just drawn another.
fn drawn(card: Treasure, held: &[Treasure]) -> Scene {
    let mut scene = Scene::in_edition(Edition::current(), QUINN, "H");
    scene.carry(H, held).game.state.stack.push(Step::Treasure(card));
    scene.game.revive().unwrap();
    scene
}

#[test]
fn consumables_stack_on_the_belt_and_take_no_place_in_the_pack() {
    let mut scene = drawn(POTION, &[of_kind(false, PACK_SIZE), vec![POTION]].concat());
    scene.play(Command::Give(QUINN)).expect("H takes potion-healing");
    assert_eq!(scene.view().record(QUINN).unwrap().belt(), [(POTION, 2)]);

    let held = [of_kind(true, 6), of_kind(false, PACK_SIZE - 1)].concat();
    drawn(SWORD, &held).play(Command::Give(QUINN)).expect("H takes sword-1");
}

#[test]
fn a_preview_counts_the_boon_as_the_heros_card_does() {
    let mut scene = drawn(Treasure::SHIELD_1, &[]);
    scene.game.state.view.boon = Some(crate::BoonId::ALL_IN);
    let ac = scene.view().stats(QUINN).ac;
    assert_eq!(ac, scene.view().record(QUINN).unwrap().stats().ac - 2);
    assert_eq!(
        scene.view().words().gift(QUINN, Treasure::SHIELD_1),
        format!("AC {ac} → {}", ac + 1)
    );
}

#[test]
fn gear_that_overlaps_what_a_hero_wears_gains_them_less() {
    let gain = |held: &[Treasure]| {
        let scene = drawn(Treasure::SHADOW_CLOAK, held);
        scene.view().record(QUINN).unwrap().gain_worth(Treasure::SHADOW_CLOAK)
    };
    assert!(gain(&[Treasure::SHIELD_3]) < gain(&[]));
}

#[test]
fn a_card_that_overflows_the_belt_pays_the_gold_that_the_dialog_promised() {
    for held in [of_kind(true, 6), vec![POTION; 3]] {
        let mut scene = drawn(POTION, &held);
        let cards = scene.game.treasure_cards();
        assert_eq!(scene.game.options(), [Command::Give(QUINN), Command::Sell]);
        assert_eq!(scene.view().words().gift(QUINN, POTION), "Belt is full: sells for 6 gold");
        scene.play(Command::Give(QUINN)).expect("H overflows, potion-healing sold for 6");
        assert_eq!(
            (scene.view().gold(), scene.view().record(QUINN).unwrap().pack()),
            (6, &held[..])
        );
        assert_eq!(scene.game.treasure_cards(), cards);
    }
}

#[test]
fn a_full_pack_makes_room_from_the_pack_and_selling_the_new_card_takes_nothing_from_it() {
    let held = [of_kind(true, 2), of_kind(false, PACK_SIZE)].concat();
    let mut scene = drawn(SWORD, &held);
    scene.play(Command::Give(QUINN));
    assert_eq!(scene.game.options(), (2..=10).map(Command::Discard).collect::<Vec<_>>());
    scene.play(Command::Undo).play(Command::Sell);
    assert_eq!(scene.view().record(QUINN).unwrap().pack(), held);
}

#[test]
fn a_released_pack_of_consumables_moves_onto_the_belt_whole_and_takes_no_more() {
    for held in [of_kind(true, PACK_SIZE), vec![POTION; PACK_SIZE]] {
        let mut playthrough = new_campaign();
        playthrough.heroes[0].pack.clone_from(&held);
        (playthrough.growth.stock, playthrough.growth.gold) = (vec![POTION, SWORD], 500);
        let playthrough = load(&to_json(&playthrough)).unwrap();
        let quinn = playthrough.hero(QUINN);
        assert_eq!((quinn.pack(), quinn.packed_slots().count()), (&held[..], 0));
        let deals = playthrough.deals(Shelf::Shop, Some(QUINN));
        let terms: Vec<_> = deals.iter().map(|deal| (deal.needs_room, deal.refusal)).collect();
        assert_eq!(terms, [(false, Some(Refusal::BeltFull)), (false, None)]);
    }
    let mut playthrough = new_campaign();
    playthrough.heroes[0].pack = of_kind(true, PACK_SIZE + 1);
    assert!(load(&to_json(&playthrough)).unwrap_err().to_string().contains("A belt holds more"));
}

#[test]
fn a_third_copy_joins_the_pair_in_a_fight_and_in_the_study() {
    let mut scene = drawn(SWORD, &[Treasure::SWORD_2]);
    scene.edit(|view| view.found = vec![Treasure::SWORD_2]);
    let cards = scene.game.treasure_cards();
    assert_eq!(scene.view().words().gift(QUINN, SWORD), "Joins into +3 Sword, Attack +8 → +9");
    scene.play(Command::Give(QUINN)).expect("sword-3 made");
    assert_eq!(
        (&scene.view().found[..], scene.game.treasure_cards()),
        (&[Treasure::SWORD_3][..], cards)
    );

    let mut playthrough = new_campaign();
    playthrough.heroes[0].pack = vec![SWORD; 3];
    for _ in 0..2 {
        playthrough.apply(StudyCommand::Combine { hero: QUINN, card: SWORD }).unwrap();
    }
    assert_eq!(playthrough.hero(QUINN).pack(), [Treasure::SWORD_3]);
}

#[test]
fn every_pair_has_a_better_triple() {
    let edition = Edition::current();
    for (card, pair) in Treasure::all().filter_map(|card| Some((card, card.combined()?))) {
        let triple = edition.perfected(card).unwrap();
        assert!(
            triple.kind() == card.kind() && triple.worth(edition) > pair.worth(edition),
            "{card:?}"
        );
    }
}

#[test]
fn a_chests_card_and_its_taker_are_one_choice_that_undo_reopens() {
    let mut scene = Scene::in_edition(Edition::current(), QUINN, "*HP");
    let prompt = scene.feature(Feature::CHEST).operate().game.prompt();
    assert_eq!(scene.game.options().len(), 6);
    let question = scene.view().words().question(&prompt, scene.game.options(), false).unwrap();
    assert_eq!(
        (question.finds.len(), question.finds.iter().filter(|it| it.is_suggested).count()),
        (6, 3)
    );
    let opened = |scene: &Scene| scene.game.pack_opened_by(Command::Pick(0, QUINN));
    assert_eq!(opened(&scene), None);
    let mut laden = Scene::in_edition(Edition::current(), QUINN, "*HP");
    assert_eq!(
        opened(laden.carry(H, &of_kind(false, PACK_SIZE)).feature(Feature::CHEST).operate()),
        Some(QUINN)
    );
    scene.quietly().play(Command::Pick(1, Hero::TARAK)).expect("treasure, P takes shield-1");
    assert_eq!(scene.game.prompt(), Prompt::Turn(QUINN));
    assert_eq!(scene.play(Command::Undo).game.prompt(), prompt);
}
