//! What is said of a card in a pack is what the engine does with it, and no default gives up gear.

use crate::content::effect::{Passive, Test};
use crate::tests::kit::*;
use crate::tests::playthrough::new_campaign;
use std::collections::BTreeSet;

const QUINN: Hero = Hero::QUINN;
const VISTRA: Hero = Hero::VISTRA;

fn holding(pack: &[Treasure]) -> HeroRecord {
    HeroRecord { pack: pack.to_vec(), ..HeroRecord::new(QUINN) }
}

/// Drawn from a few neighbouring cards and their pairs, so that copies and rivals are common.
fn some_cards(edition: Edition, dice: &mut Dice, count: usize) -> Vec<Treasure> {
    let all: Vec<Treasure> = edition.treasures.to_vec();
    let mut pool: Vec<Treasure> =
        all.iter().cycle().skip(dice.below(all.len())).take(9).copied().collect();
    pool.extend(pool.clone().into_iter().filter_map(Treasure::combined));
    (0..count).map(|_| pick(dice, &pool)).collect()
}

/// All that the engine gets from a pack: each figure under each condition that a card names, and the other passives.
fn workings(hero: &HeroRecord) -> BTreeSet<String> {
    let passives = |card: Treasure| card.row(hero.edition).passives;
    let total = |stat, test: Option<Test>| {
        let sum = crate::view::summed(|add| hero.modifiers(stat, |it| Some(it) == test, add));
        format!("{stat:?} {test:?} {sum}")
    };
    let figures = Treasure::all().flat_map(passives).filter_map(|passive| match *passive {
        Passive::Bonus(stat, _) => Some(total(stat, None)),
        Passive::BonusIf(test, stat, _) => Some(total(stat, Some(test))),
        _ => None,
    });
    let others = hero.pack.iter().copied().flat_map(passives);
    let others = others.filter(|it| !matches!(it, Passive::Bonus(..) | Passive::BonusIf(..)));
    figures.chain(others.map(|passive| format!("{passive:?}"))).collect()
}

#[test]
fn a_card_is_in_effect_just_when_the_hero_would_miss_it() {
    let mut spare = 0;
    for seed in 0..300 {
        let hero = holding(&some_cards(Edition::current(), &mut Dice::new(seed), 6));
        let items = hero.items();
        let needed = items.iter().filter(|item| item.in_effect || item.hinders);
        let lean = holding(&needed.map(|item| item.card).collect::<Vec<_>>());
        assert_eq!(workings(&lean), workings(&hero), "{items:?}");
        for item in &items {
            let is_missed = || workings(&lean.less(item.card).unwrap()) != workings(&lean);
            assert!(!item.in_effect || is_missed(), "{item:?} of {items:?}");
            assert!(!item.is_spare() || item.caveat().is_some(), "{item:?}");
            spare += usize::from(item.is_spare() && item.rival != Some(item.card));
        }
    }
    assert!(spare > 50, "{spare}");
}

#[test]
fn bonuses_that_do_not_add_up_are_not_promised() {
    let siege = holding(&[Treasure::WALKING_WALL]);
    assert_eq!(siege.gift(Treasure::PAVISE), "No change: has as good");
    assert_eq!(siege.items_with(Treasure::PAVISE)[1].standing(), Some("Not in effect"));
    let dagger = holding(&[Treasure::GLASS_DAGGER]);
    for relic in [Treasure::BLACK_CANDLE, Treasure::RESTLESS_SPURS, Treasure::HERMITS_COWL] {
        assert_eq!(dagger.gift(relic), "Overlaps with Glass Dagger: only the better bonus counts");
        assert!(dagger.items_with(relic).iter().all(|item| item.standing() == Some("Overlaps")));
    }
    let plates = holding(&[Treasure::IRON_PLATE, Treasure::FITTED_PLATE]).items();
    assert_eq!(plates[0].caveat().unwrap(), "Outdone by Fitted Plate, but its drawback counts");
}

/// Returns the promise's first word.
#[track_caller]
fn assert_kept(promise: &str, card: Treasure, before: &HeroRecord, after: &HeroRecord) -> String {
    let story = format!("“{promise}” of {card:?}: {:?} became {:?}", before.pack, after.pack);
    let has_joined = after.pack.len() == before.pack.len();
    let into = before.combination(card).map_or(card, |(_, into)| into).name();
    assert_eq!(promise.starts_with(&format!("Joins into {into}")), has_joined, "{story}");
    let (old, new) = (before.stats(), after.stats());
    for (name, old, new) in [
        ("AC", old.ac, new.ac),
        ("HP", old.max_health, new.max_health),
        ("Speed", old.speed, new.speed),
    ] {
        assert_eq!(promise.contains(&format!("{name} {old} → {new}")), old != new, "{story}");
    }
    let word = promise.split(' ').next().unwrap();
    let is_void = ["No", "Makes", "Has"].contains(&word);
    assert!(has_joined || is_void == (workings(before) == workings(after)), "{story}");
    word.into()
}

#[test]
fn a_pass_a_purchase_and_a_gift_in_a_fight_change_what_they_said_they_would() {
    let mut promised = BTreeSet::new();
    for seed in 0..400 {
        let mut pack = some_cards(Edition::current(), &mut Dice::new(seed), 1 + seed as usize % 6);
        let card = pack.pop().unwrap();
        if holding(&pack).would_overflow(card) {
            continue;
        }
        let mut home = new_campaign();
        (home.heroes[0].pack, home.heroes[1].pack) = (pack.clone(), vec![card]);
        (home.growth.stock, home.growth.gold) = (vec![card], 1000);
        let quinn = home.hero(QUINN);

        let pass = StudyCommand::Pass { from: VISTRA, card, to: QUINN };
        let buy = home.deals(Shelf::Shop, Some(QUINN))[0].command(None);
        for (promise, command) in
            [(home.passing(VISTRA, card, QUINN), pass), (quinn.gift(card), buy)]
        {
            let mut after = home.clone();
            after.apply(command).unwrap();
            promised.insert(assert_kept(&promise, card, quinn, after.hero(QUINN)));
        }

        let mut scene = drawn(Edition::current(), card, &pack, &[]);
        let promise = scene.view().words().gift(QUINN, card);
        assert_kept(
            &promise,
            card,
            quinn,
            scene.play(Command::Give(QUINN)).view().record(QUINN).unwrap(),
        );
    }
    for word in ["Joins", "Makes", "Gains", "Overlaps", "No", "Has", "AC"] {
        assert!(promised.contains(word), "{word} is not among {promised:?}");
    }
}

/// Quinn has just drawn the card, and has a partner.
fn drawn(edition: Edition, card: Treasure, own: &[Treasure], partners: &[Treasure]) -> Scene {
    let mut scene = Scene::in_edition(edition, QUINN, "PHA");
    scene.carry(H, own).carry(P, partners);
    scene.game.state.stack.push(crate::engine::Step::Treasure(card));
    scene.game.revive().unwrap();
    scene
}

#[test]
fn the_defaults_settle_any_treasure_and_give_up_no_gear_that_was_held() {
    let gear = |game: &Game| {
        let held = game.view().heroes.iter().flat_map(|hero| &hero.record.pack);
        let gear = held.filter(|card| card.kind() != TreasureKind::Consumable);
        gear.map(|card| card.parts().len().max(1)).sum::<usize>()
    };
    let default = |game: &Game| match game.prompt() {
        Prompt::Treasure { card, .. } => Some(game.view().safe_way_to_take(card)),
        Prompt::Discard { hero, card } => {
            Some(game.view().record(hero)?.safe_way_to_make_room(card, game.can_undo()))
        }
        _ => None,
    };
    let (mut swapped, mut sold) = (0, 0);
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let (own, other) = (
            some_cards(SECOND, dice, PACK_SIZE),
            some_cards(SECOND, dice, PACK_SIZE - seed as usize % 2),
        );
        let card = some_cards(SECOND, dice, 1)[0];
        let mut game = drawn(SECOND, card, &own, &other).game;
        let (before, mut answers) = (gear(&game), Vec::new());
        while let Some(answer) = default(&game).filter(|_| answers.len() < 3) {
            game.apply(answer).unwrap();
            answers.push(answer);
        }
        match answers[..] {
            [Command::Give(_)] => {}
            [Command::Give(_), Command::Discard(slot)] if usize::from(slot) < PACK_SIZE => {
                swapped += 1
            }
            [Command::Sell] if other.len() == PACK_SIZE => sold += 1,
            _ => panic!("{answers:?} for {card:?}, with {own:?} and {other:?}"),
        }
        let is_kept = answers != [Command::Sell] && card.kind() != TreasureKind::Consumable;
        let added = if is_kept { card.parts().len().max(1) } else { 0 };
        assert_eq!(gear(&game), before + added, "{answers:?} for {card:?}");
    }
    assert!(swapped > 5 && sold > 5, "{swapped} swapped, {sold} sold");
}

#[test]
fn a_deal_goes_to_a_hero_with_room_and_never_picks_what_a_full_pack_sells() {
    let (mut playthrough, card) = (new_campaign(), Treasure::SHIELD_1);
    (playthrough.growth.stock, playthrough.growth.gold) = (vec![card], 0);
    playthrough.heroes[0].pack =
        Treasure::all().filter(|it| it.is_relic()).take(PACK_SIZE).collect();
    let deal = playthrough.deals(Shelf::Shop, None)[0];
    assert_eq!(
        (deal.hero, deal.needs_room, deal.refusal),
        (VISTRA, false, Some(Refusal::NotEnoughGold))
    );
    let deal = playthrough.deals(Shelf::Shop, Some(QUINN))[0];
    assert_eq!((deal.needs_room, deal.refusal), (true, None), "a relic's sale would pay for it");
    playthrough.growth.gold = 100;
    assert_eq!(playthrough.refusal(deal.command(None)), Some(Refusal::PackFull));
}
