use super::staged;
use crate::tests::kit::*;

const SWORD: Treasure = Treasure::SWORD_1;
const POTION: Treasure = Treasure::POTION_HEALING;
const QUINN: Hero = Hero::QUINN;

/// Quinn, with this pack, has just drawn a sword.
fn drawing(edition: Edition, pack: &[Treasure]) -> Scene {
    let mut scene = Scene::in_edition(edition, QUINN, "HA");
    scene.carry(H, pack).hp(A, 1).attack(A).quietly();
    assert_eq!(scene.game.prompt(), Prompt::Treasure { hero: scene.view().active(), card: SWORD });
    scene
}

fn pack(scene: &Scene) -> &[Treasure] {
    scene.view().record(QUINN).unwrap().pack()
}

fn holding(pack: &[Treasure]) -> HeroRecord {
    HeroRecord { pack: pack.to_vec(), ..HeroRecord::under(SECOND, QUINN) }
}

#[test]
fn every_early_weapon_and_armour_combines_into_a_better_card_of_its_kind() {
    let is_gear =
        |card: &Treasure| matches!(card.kind(), TreasureKind::Weapon | TreasureKind::Armor);
    let early: Vec<_> = Treasure::all()
        .filter(|card| is_gear(card) && card.tier() <= 2 && card.parts().len() == 1)
        .collect();
    assert_eq!(early.len(), 13);
    for card in early {
        let better = card.combined().unwrap();
        assert!(
            better.kind() == card.kind()
                && better.worth(Edition::current()) > card.worth(Edition::current()),
            "{card:?}"
        );
    }
}

#[test]
fn a_second_copy_joins_the_first_in_its_slot_even_in_a_full_pack() {
    let mut full = [POTION; PACK_SIZE];
    full[2] = SWORD;
    let mut scene = drawing(SECOND, &full);
    let cards = scene.game.treasure_cards();
    scene.play(Command::Give(QUINN)).expect("sword-2 made");
    full[2] = Treasure::SWORD_2;
    assert_eq!((pack(&scene), scene.game.treasure_cards()), (&full[..], cards));
    assert_eq!((scene.sheet(H).stats.attack_bonus, &scene.view().found[..]), (8, &full[2..3]));
}

#[test]
fn the_first_edition_neither_combines_nor_sells() {
    let mut scene = drawing(FIRST, &[SWORD]);
    scene.play(Command::Sell).expect("refused");
    assert_eq!(pack(scene.play(Command::Give(QUINN))), [SWORD, SWORD]);
}

#[test]
fn whatever_is_not_kept_is_sold() {
    let sale = |commands: &[Command]| {
        let mut scene = drawing(SECOND, &[POTION; PACK_SIZE]);
        for &command in commands {
            scene.play(command);
        }
        (scene.view().gold(), pack(&scene).contains(&SWORD))
    };
    assert_eq!(sale(&[Command::Sell]), (12, false));
    assert_eq!(sale(&[Command::Exchange(QUINN, 3)]), (6, true));
    assert_eq!(sale(&[Command::Give(QUINN), Command::Discard(3)]), (6, true));
    assert_eq!(sale(&[Command::Give(QUINN), Command::Discard(8)]), (12, false));
    assert_eq!(sale(&[Command::Sell, Command::Undo]), (0, false));
}

#[test]
fn no_card_sells_for_more_than_it_or_its_parts_cost() {
    for card in Treasure::all() {
        assert!((1..card.price()).contains(&card.sale_price()), "{card:?}");
        assert!(card.combined().is_none_or(|pair| pair.sale_price() < card.price()), "{card:?}");
    }
}

#[test]
fn a_chest_offers_three_cards_and_the_one_taken_is_the_turns_only_draw() {
    let mut scene = staged("*HA");
    let (cards, top) =
        (scene.game.treasure_cards(), scene.game.state.secrets.treasures.draw_pile[..3].to_vec());
    scene.feature(Feature::CHEST).hp(A, 1).carry(H, &[Treasure::FIRE_FLASK]).operate();
    assert_eq!(
        scene.game.prompt(),
        Prompt::Hoard { hero: scene.view().active(), cards: top.clone() }
    );
    scene.quietly().play(Command::Choose(1)).expect("treasure");
    assert_eq!(scene.game.prompt(), Prompt::Treasure { hero: scene.view().active(), card: top[1] });
    assert_eq!(scene.game.state.secrets.treasures.discard_pile, [top[0], top[2]]);
    scene.play(Command::Give(QUINN)).act(Action::Item(Treasure::FIRE_FLASK), A);
    assert_eq!((scene.view().tally().kills, scene.view().tally().treasures), (1, 1));
    assert_eq!(scene.game.treasure_cards().len(), cards.len() + 1, "only the flask was added");
}

#[test]
fn a_chest_never_offers_one_card_twice() {
    let mut scene = staged("*H");
    let cards = vec![SWORD, Treasure::FIRE_FLASK, Treasure::KINGSBANE];
    scene.game.state.secrets.treasure_deck().draw_pile = [&[SWORD], &cards[..]].concat();
    scene.feature(Feature::CHEST).operate();
    assert_eq!(scene.game.prompt(), Prompt::Hoard { hero: scene.view().active(), cards });
    assert_eq!(scene.game.state.secrets.treasures.discard_pile, [SWORD]);
}

#[test]
fn a_chest_with_too_few_cards_left_gives_one() {
    let mut scene = staged("*H");
    scene.game.state.secrets.treasure_deck().draw_pile.truncate(2);
    scene.feature(Feature::CHEST).operate().expect("H passes strength, treasure");
}

#[test]
fn a_card_goes_first_to_whoever_gains_most_or_to_nobody() {
    let mut scene = staged("HP");
    scene.carry(H, &[Treasure::KINGSBANE]);
    assert_eq!(scene.view().best_taker(SWORD), Some(Hero::TARAK));
    scene.carry(P, &[Treasure::KINGSBANE]);
    assert_eq!(scene.view().best_taker(SWORD), None);
    scene.edit(|view| view.heroes[0].record.pack = vec![SWORD]);
    assert_eq!(scene.view().best_taker(SWORD), Some(QUINN));
}

#[test]
fn a_full_pack_gives_up_its_idlest_card_for_a_better_one() {
    let mut cards = [POTION; PACK_SIZE];
    (cards[0], cards[5]) = (Treasure::KINGSBANE, SWORD);
    let hero = holding(&cards);
    assert_eq!(hero.gain(Treasure::SHIELD_1), Gain::Replaces { slot: 5 });
    assert_eq!(hero.gift(Treasure::SHIELD_1), "AC 17 → 18, pack is full");
    assert_eq!(hero.gain(SWORD), Gain::Nothing, "Kingsbane outdoes a +2 Sword too");
    assert_eq!(holding(&[SWORD]).gain(SWORD), Gain::Combines(Treasure::SWORD_2));
    assert_eq!(holding(&[POTION; PACK_SIZE]).gain(POTION), Gain::Nothing);
    assert_eq!(holding(&[]).gain(POTION), Gain::Helps);
    let relics = Treasure::all().filter(|it| it.is_relic());
    let laden: Vec<Treasure> = relics.take(PACK_SIZE - 1).chain([SWORD]).collect();
    assert_ne!(holding(&laden).gain(POTION), Gain::Replaces { slot: 7 }, "the weapon in use stays");
}
