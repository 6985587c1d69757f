use crate::tests::campaign::{new_campaign, refusal, venture, win_next};
use crate::tests::kit::*;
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
    let mut campaign = new_campaign();
    let quest = campaign.next_quest();
    let paid = [Outcome::Defeat, Outcome::Victory, Outcome::Victory]
        .map(|outcome| (venture(&mut campaign, quest, outcome, rich_day).gold, campaign.gold()));
    let parts = |[sold, xp, torch]: [u32; 3]| {
        vec![("Cards sold", sold), ("Spare XP", xp), ("Spare torch", torch)]
    };
    assert_eq!(paid, [(vec![], 0), (parts([40, 20, 8]), 68), (parts([10, 5, 2]), 85)]);
}

#[test]
fn the_stock_is_new_after_each_victory_and_not_after_a_defeat_or_a_reload() {
    let mut campaign = new_campaign();
    let (quest, first) = (campaign.next_quest(), campaign.stock().to_vec());
    assert!(first.len() >= 4);
    venture(&mut campaign, quest, Outcome::Defeat, |_| {});
    assert_eq!(load(&to_json(&campaign)).unwrap().stock(), first);
    win_next(&mut campaign);
    let second = campaign.stock().to_vec();
    venture(&mut campaign, quest, Outcome::Victory, |_| {});
    assert!(second != first && second != campaign.stock());
}

#[test]
fn buying_takes_the_price_and_the_card_and_selling_gives_a_fifth() {
    let mut campaign = new_campaign();
    (campaign.growth.stock, campaign.growth.gold) = (vec![SWORD, Treasure::SHIELD_1], 119);
    campaign.apply(buy(SWORD, None)).unwrap();
    assert_eq!((campaign.gold(), campaign.hero(QUINN).pack()), (59, &[SWORD][..]));
    assert_eq!(refusal(&mut campaign, buy(SWORD, None)), "The shop does not have that.");
    assert_eq!(refusal(&mut campaign, buy(Treasure::SHIELD_1, None)), "Not enough gold.");
    campaign.apply(Sell { hero: QUINN, card: SWORD }).unwrap();
    assert_eq!((campaign.gold(), campaign.hero(QUINN).pack()), (71, &[][..]));
    assert_eq!(
        refusal(&mut campaign, Sell { hero: QUINN, card: SWORD }),
        "There is no such card in the pack."
    );
}

#[test]
fn a_full_pack_buys_only_what_combines() {
    let mut campaign = new_campaign();
    (campaign.growth.stock, campaign.growth.gold) = (vec![SWORD, Treasure::SHIELD_1], 500);
    campaign.heroes[0].pack = vec![SWORD; PACK_SIZE];
    assert_eq!(refusal(&mut campaign, buy(Treasure::SHIELD_1, None)), "That pack is full.");
    campaign.apply(buy(SWORD, None)).unwrap();
    assert_eq!(campaign.hero(QUINN).pack()[..2], [Treasure::SWORD_2, SWORD]);
}

#[test]
fn selling_to_make_room_and_buying_is_one_command_that_happens_whole_or_not_at_all() {
    let (mut campaign, shield, potion) =
        (new_campaign(), Treasure::SHIELD_1, Treasure::POTION_HEALING);
    (campaign.growth.stock, campaign.growth.gold) = (vec![shield, SWORD], 50);
    campaign.heroes[0].pack = [&[SWORD][..], &[potion; PACK_SIZE - 1]].concat();
    assert_eq!(refusal(&mut campaign, buy(shield, Some(potion))), "Not enough gold.");
    let absent = refusal(&mut campaign, buy(shield, Some(Treasure::PAVISE)));
    assert_eq!(absent, "There is no such card in the pack.");
    assert_eq!(campaign.refusal(buy(SWORD, Some(SWORD))), Some(Refusal::PackHasRoom));
    campaign.apply(buy(shield, Some(SWORD))).unwrap();
    let pack = campaign.hero(QUINN).pack();
    assert!(campaign.gold() == 2 && pack.contains(&shield) && !pack.contains(&SWORD));
}

#[test]
fn loading_never_combines_but_the_study_can() {
    let (mut campaign, potion) = (new_campaign(), Treasure::POTION_HEALING);
    campaign.heroes[0].pack = vec![SWORD, potion, SWORD, potion];
    let mut campaign = load(&to_json(&campaign)).unwrap();
    assert_eq!(campaign.hero(QUINN).pairs(), [SWORD]);
    campaign.apply(Combine { hero: QUINN, card: SWORD }).unwrap();
    assert_eq!(campaign.hero(QUINN).pack(), [Treasure::SWORD_2, potion, potion]);
    for card in [SWORD, potion] {
        let message = refusal(&mut campaign, Combine { hero: QUINN, card });
        assert_eq!(message, "That takes two copies of a card that combines.");
    }
}

#[test]
fn shopping_changes_no_dungeon() {
    let (mut thrifty, mut lavish) = (new_campaign(), new_campaign());
    lavish.growth.restock(SECOND, &[], 1);
    for campaign in [&mut thrifty, &mut lavish] {
        campaign.apply(StudyCommand::Begin(campaign.next_quest())).unwrap();
    }
    assert_eq!(thrifty.game(), lavish.game());
}
