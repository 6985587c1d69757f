use crate::tests::kit::*;
use crate::tests::playthrough::{new_campaign, refusal, venture, win_next};
use StudyCommand::{Combine, Sell};

const SWORD: Treasure = Treasure::SWORD_1;
const QUINN: Hero = Hero::QUINN;

fn buy(card: Treasure, sell: Option<Treasure>) -> StudyCommand {
    StudyCommand::Take { from: Shelf::Shop, card, hero: QUINN, sell }
}

fn rich_day(view: &mut View) {
    (view.gold, view.xp, view.torch) = (40, 15, 8);
    view.deeds.fell = vec![QUINN];
}

#[test]
fn a_victory_pays_for_sales_spare_xp_and_torch_a_repeat_a_quarter_and_a_defeat_nothing() {
    let mut playthrough = new_campaign();
    let quest = playthrough.next_quest();
    let paid = [Outcome::Defeat, Outcome::Victory, Outcome::Victory].map(|outcome| {
        (venture(&mut playthrough, quest, outcome, rich_day).gold, playthrough.gold())
    });
    let parts = |[sold, xp, torch]: [u32; 3]| {
        vec![("Cards sold", sold), ("Spare XP", xp), ("Spare torch", torch)]
    };
    assert_eq!(paid, [(vec![], 0), (parts([40, 20, 8]), 68), (parts([10, 5, 2]), 85)]);
}

#[test]
fn the_stock_is_new_after_each_victory_and_not_after_a_defeat_or_a_reload() {
    let mut playthrough = new_campaign();
    let (quest, first) = (playthrough.next_quest(), playthrough.stock().to_vec());
    assert!(first.len() >= 4);
    venture(&mut playthrough, quest, Outcome::Defeat, |_| {});
    assert_eq!(load(&to_json(&playthrough)).unwrap().stock(), first);
    win_next(&mut playthrough);
    let second = playthrough.stock().to_vec();
    venture(&mut playthrough, quest, Outcome::Victory, |_| {});
    assert!(second != first && second != playthrough.stock());
}

#[test]
fn buying_takes_the_price_and_the_card_and_selling_gives_a_fifth() {
    let mut playthrough = new_campaign();
    (playthrough.growth.stock, playthrough.growth.gold) = (vec![SWORD, Treasure::SHIELD_1], 119);
    playthrough.apply(buy(SWORD, None)).unwrap();
    assert_eq!((playthrough.gold(), playthrough.hero(QUINN).pack()), (59, &[SWORD][..]));
    assert_eq!(refusal(&mut playthrough, buy(SWORD, None)), "The shop does not have that.");
    assert_eq!(refusal(&mut playthrough, buy(Treasure::SHIELD_1, None)), "Not enough gold.");
    playthrough.apply(Sell { hero: QUINN, card: SWORD }).unwrap();
    assert_eq!((playthrough.gold(), playthrough.hero(QUINN).pack()), (71, &[][..]));
    assert_eq!(
        refusal(&mut playthrough, Sell { hero: QUINN, card: SWORD }),
        "There is no such card in the pack."
    );
}

#[test]
fn a_full_pack_buys_only_what_combines() {
    let mut playthrough = new_campaign();
    (playthrough.growth.stock, playthrough.growth.gold) = (vec![SWORD, Treasure::SHIELD_1], 500);
    playthrough.heroes[0].pack = vec![SWORD; PACK_SIZE];
    assert_eq!(refusal(&mut playthrough, buy(Treasure::SHIELD_1, None)), "That pack is full.");
    playthrough.apply(buy(SWORD, None)).unwrap();
    assert_eq!(playthrough.hero(QUINN).pack()[..2], [Treasure::SWORD_2, SWORD]);
}

#[test]
fn selling_to_make_room_and_buying_is_one_command_that_happens_whole_or_not_at_all() {
    let (mut playthrough, shield, potion) =
        (new_campaign(), Treasure::SHIELD_1, Treasure::POTION_HEALING);
    let filler = Treasure::FLEET_BOOTS;
    (playthrough.growth.stock, playthrough.growth.gold) = (vec![shield, SWORD], 50);
    playthrough.heroes[0].pack = [&[SWORD, potion][..], &[filler; PACK_SIZE - 1]].concat();
    assert_eq!(refusal(&mut playthrough, buy(shield, Some(potion))), "Not enough gold.");
    playthrough.growth.gold = 60;
    assert_eq!(refusal(&mut playthrough, buy(shield, Some(potion))), "That pack is full.");
    playthrough.growth.gold = 50;
    let absent = refusal(&mut playthrough, buy(shield, Some(Treasure::PAVISE)));
    assert_eq!(absent, "There is no such card in the pack.");
    assert_eq!(playthrough.refusal(buy(SWORD, Some(SWORD))), Some(Refusal::PackHasRoom));
    playthrough.apply(buy(shield, Some(SWORD))).unwrap();
    let pack = playthrough.hero(QUINN).pack();
    assert!(playthrough.gold() == 2 && pack.contains(&shield) && !pack.contains(&SWORD));
}

#[test]
fn loading_never_combines_but_the_study_can() {
    let (mut playthrough, potion) = (new_campaign(), Treasure::POTION_HEALING);
    playthrough.heroes[0].pack = vec![SWORD, potion, SWORD, potion];
    let mut playthrough = load(&to_json(&playthrough)).unwrap();
    assert_eq!(playthrough.hero(QUINN).pairs(), [SWORD]);
    playthrough.apply(Combine { hero: QUINN, card: SWORD }).unwrap();
    assert_eq!(playthrough.hero(QUINN).pack(), [Treasure::SWORD_2, potion, potion]);
    for card in [SWORD, potion] {
        let message = refusal(&mut playthrough, Combine { hero: QUINN, card });
        assert_eq!(message, "That takes two copies of a card that combines.");
    }
}

#[test]
fn shopping_changes_no_dungeon() {
    let (mut thrifty, mut lavish) = (new_campaign(), new_campaign());
    lavish.growth.restock(SECOND, &[], 1);
    for playthrough in [&mut thrifty, &mut lavish] {
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    }
    assert_eq!(thrifty.game(), lavish.game());
}
